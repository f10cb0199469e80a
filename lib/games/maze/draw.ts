import { columnOf, rowOf, type Cell } from '../../core/grid';
import type { Seat } from '../../core/rules';
import { both, phrase } from '../../text/phrase';
import { drawPanel } from '../../ui/chrome';
import type { Frame, Rect, Span } from '../../ui/frame';
import { drawLegend } from '../../ui/page';
import { Backdrop, BOLD, INVERSE, Look, UNDERLINE, type Style } from '../../ui/style';
import type { BoardView } from '../board';
import { MAZE_SIZE } from './generate';
import { flagsToWin, mazeRules, type MazeEvent, type MazeState } from './rules';
import { HAPPENINGS, LEGEND, pieceGlyph, SIDE_INKS, TILE_LOOKS } from './text';
import { otherSeat, SEATS } from './seats';

const SIDES_PANEL = { x: 44, y: 1, width: 36, height: 7 };
const LEGEND_PANEL = { x: 44, y: 8, width: 36, height: 8 };
const EVENTS_PANEL = { x: 44, y: 16, width: 36, height: 6 };
export const RESULT_AREA: Rect = { ...LEGEND_PANEL, height: 14 };
export const EVENTS_SHOWN = EVENTS_PANEL.height - 2;

/** More than this many are shown as a number alone. */
const MOST_FLAGS_DRAWN = 4;

/** A piece that a trap has just moved. */
export interface Jump {
  readonly from: Cell;
  readonly to: Cell;
}

export function drawMaze(frame: Frame, state: MazeState, jumps: ReadonlyMap<Seat, Jump>): void {
  const { map, turn } = state;
  const left = 1 + MAZE_SIZE.width - map.width;
  const top = 1 + Math.floor((MAZE_SIZE.height - map.height) / 2);
  const put = (cell: Cell, look: Span): void =>
    void frame.put(left + columnOf(map, cell) * 2, top + rowOf(map, cell), look[0], look[1]);

  map.tiles.forEach((tile, cell) => tile !== 'floor' && put(cell, TILE_LOOKS[tile]));
  for (const [seat, { from }] of jumps) put(from, ['()', SIDE_INKS[seat] | Backdrop.guide]);
  // Where pieces share a cell the last drawn shows: an active one, and best the one about to move.
  for (const isActive of [false, true]) {
    for (const seat of [otherSeat(turn), turn]) {
      const { pieces, active } = state.sides[seat];
      pieces.forEach(({ cell }, index) => {
        if ((index === active) !== isActive) return;
        const emphasis = isActive ? BOLD | (seat === turn ? INVERSE : UNDERLINE) : 0;
        const landed: Style = jumps.get(seat)?.to === cell ? Backdrop.marked : 0;
        const label = `${pieceGlyph(seat, isActive, frame.ascii)}${index + 1}`;
        put(cell, [label, SIDE_INKS[seat] | emphasis | landed]);
      });
    }
  }
}

export function drawSides(frame: Frame, { state, names, keys, seats }: BoardView<MazeState>): void {
  const needed = flagsToWin(state);
  const goal = both(`First to ${needed}`, `Gana quien llegue a ${needed}`);
  const area = drawPanel(frame, SIDES_PANEL, [goal, Look.strong]);
  const end = area.x + area.width;
  for (const seat of SEATS) {
    const { flags, active, skips } = state.sides[seat];
    const y = area.y + (seat - 1) * 3;
    const toMove = seat === state.turn && !mazeRules.outcome(state);
    const ink = SIDE_INKS[seat];
    frame.spans(area.x, y, [
      [toMove ? '► ' : '  ', ink | BOLD],
      [phrase` ${names[seat - 1]} `, ink | BOLD | (toMove ? INVERSE : 0)],
    ]);
    if (skips > 0) frame.right(end, y, [[`Zz ${skips}`, TILE_LOOKS.skip[1]]]);

    const drawn = Math.max(needed, flags) <= MOST_FLAGS_DRAWN;
    frame.spans(area.x + 3, y + 1, [
      [`${flags} `, Look.strong],
      [frame.say(TILE_LOOKS.flag[0]).repeat(drawn ? flags : 1), TILE_LOOKS.flag[1]],
      [drawn ? '· '.repeat(Math.max(0, needed - flags)) : '', Look.quiet],
    ]);
    frame.right(end, y + 1, [
      [both('piece ', 'ficha '), Look.quiet],
      [`${pieceGlyph(seat, true, frame.ascii)}${active + 1}`, ink | BOLD],
      [seats.includes(seat) ? ` (${keys.actionKey(seat).toUpperCase()})` : '    ', Look.key],
    ]);
  }
}

export function drawGuide(frame: Frame, events: readonly MazeEvent[]): void {
  drawLegend(
    frame,
    drawPanel(frame, LEGEND_PANEL, [both('Legend', 'Leyenda'), Look.quiet]),
    LEGEND,
  );
  const area = drawPanel(frame, EVENTS_PANEL, [both('Latest', 'Lo último'), Look.quiet]);
  events.forEach(({ seat, kind }, row) => {
    frame.spans(area.x, area.y + row, [
      [`${pieceGlyph(seat, true, frame.ascii)}  `, SIDE_INKS[seat]],
      [HAPPENINGS[kind] ?? '', row === events.length - 1 ? Look.strong : Look.quiet],
    ]);
  });
}
