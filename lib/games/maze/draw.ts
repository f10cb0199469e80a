import type { Cell } from '../../core/grid';
import type { Seat } from '../../core/rules';
import { both, phrase, type Phrase, type Words } from '../../text/phrase';
import { drawPanel } from '../../ui/chrome';
import type { Frame, Rect, Span } from '../../ui/frame';
import { drawLegend } from '../../ui/page';
import { Backdrop, BOLD, INVERSE, Look, UNDERLINE, type Style } from '../../ui/style';
import type { BoardView } from '../board';
import { NOWHERE, type MazeMap } from './geometry';
import { panelAt, putCell } from './layout';
import { flagsToWin, mazeRules, type MazeEvent, type MazeState } from './rules';
import { otherSeat, SEATS } from './seats';
import { HAPPENINGS, LEGEND, NEWS, pieceGlyph, SIDE_INKS, stepCount, TILE_LOOKS } from './text';

export const SIDES_PANEL = panelAt(0, 7);
const LEGEND_PANEL = panelAt(7, 8);
const EVENTS_PANEL = panelAt(15);
export const RESULT_AREA = panelAt(7);
export const EVENTS_SHOWN = EVENTS_PANEL.height - 2;

/** More than this many are shown as a number alone. */
const MOST_FLAGS_DRAWN = 4;

/** A piece that a trap has just moved. Either cell may be NOWHERE, if it was not seen. */
export interface Jump {
  readonly from: Cell;
  readonly to: Cell;
}

export function drawTiles(frame: Frame, map: MazeMap): void {
  map.tiles.forEach(
    (tile, cell) => tile !== 'floor' && putCell(frame, map, cell, TILE_LOOKS[tile]),
  );
}

export function drawPieces(frame: Frame, state: MazeState, jumps: ReadonlyMap<Seat, Jump>): void {
  const { map, turn } = state;
  for (const [seat, { from }] of jumps) {
    putCell(frame, map, from, ['()', SIDE_INKS[seat] | Backdrop.guide]);
  }
  // Where pieces share a cell the last drawn shows: an active one, and best the one about to move.
  for (const isActive of [false, true]) {
    for (const seat of [otherSeat(turn), turn]) {
      const { pieces, active } = state.sides[seat];
      pieces.forEach(({ cell }, index) => {
        if ((index === active) !== isActive || cell === NOWHERE) return;
        const emphasis = isActive ? BOLD | (seat === turn ? INVERSE : UNDERLINE) : 0;
        const landed: Style = jumps.get(seat)?.to === cell ? Backdrop.marked : 0;
        const label = `${pieceGlyph(seat, isActive, frame.ascii)}${index + 1}`;
        putCell(frame, map, cell, [label, SIDE_INKS[seat] | emphasis | landed]);
      });
    }
  }
}

export function goalOf(flags: number): Phrase {
  return both(`First to ${flags}`, `Gana quien llegue a ${flags}`);
}

export function nameSpans(name: Words, seat: Seat, toMove: boolean): Span[] {
  const ink = SIDE_INKS[seat] | BOLD;
  return [
    [toMove ? '► ' : '  ', ink],
    [phrase` ${name} `, ink | (toMove ? INVERSE : 0)],
  ];
}

/** Gives the row that is left for advice. */
export function drawSides(frame: Frame, { state, names, keys, seats }: BoardView<MazeState>): Rect {
  const needed = flagsToWin(state);
  const area = drawPanel(frame, SIDES_PANEL, [goalOf(needed), Look.strong]);
  const end = area.x + area.width;
  for (const seat of SEATS) {
    const { flags, active, skips } = state.sides[seat];
    const y = area.y + (seat - 1) * 2;
    const toMove = seat === state.turn && !mazeRules.outcome(state);
    frame.spans(area.x, y, nameSpans(names[seat - 1], seat, toMove));
    if (skips > 0) frame.right(end, y, [[`Zz ${skips}`, TILE_LOOKS.skip[1]]]);

    const drawn = Math.max(needed, flags) <= MOST_FLAGS_DRAWN;
    frame.spans(area.x + 3, y + 1, [
      [`${flags} `, Look.strong],
      [frame.say(TILE_LOOKS.flag[0]).repeat(drawn ? flags : 1), TILE_LOOKS.flag[1]],
      [drawn ? '· '.repeat(Math.max(0, needed - flags)) : '', Look.quiet],
    ]);
    frame.right(end, y + 1, [
      [both('piece ', 'ficha '), Look.quiet],
      [
        `${pieceGlyph(seat, true, frame.ascii)}${active === NOWHERE ? '?' : active + 1}`,
        SIDE_INKS[seat] | BOLD,
      ],
      [seats.includes(seat) ? ` (${keys.actionLabel(seat)})` : '    ', Look.key],
    ]);
  }
  return { ...area, y: area.y + area.height - 1, height: 1 };
}

/** If the way is not `isKnown`, there may be walls on it, and the count is only the least. */
export function nearestFlagSpans(steps: number | undefined, isKnown = true): Span[] {
  if (steps === undefined)
    return [[both('No way to a flag', 'Sin camino a una bandera'), Look.quiet]];
  return [
    [both('Nearest flag: ', 'Bandera más cercana: '), Look.quiet],
    [isKnown ? stepCount(steps) : phrase`${steps}+ ${both('steps', 'pasos')}`, Look.text],
  ];
}

/** On the bottom border of `panel`. */
export function drawExitWarning(frame: Frame, panel: Rect, mark: string, steps: number): void {
  const warning = both('can win by the exit in', 'puede salir y ganar en');
  frame.centre(
    panel.y + panel.height - 1,
    [[phrase` ! ${mark} ${warning} ${steps} `, Look.bad | INVERSE]],
    panel.x,
    panel.width,
  );
}

export function drawNews(
  frame: Frame,
  panel: Rect,
  items: readonly (readonly [who: Span, did: Words])[],
): void {
  const area = drawPanel(frame, panel, [NEWS, Look.quiet]);
  items.slice(-area.height).forEach(([who, did], row, shown) => {
    frame.spans(area.x, area.y + row, [
      who,
      [did, row === shown.length - 1 ? Look.strong : Look.quiet],
    ]);
  });
}

export function drawGuide(frame: Frame, events: readonly MazeEvent[]): void {
  drawLegend(
    frame,
    drawPanel(frame, LEGEND_PANEL, [both('Legend', 'Leyenda'), Look.quiet]),
    LEGEND,
  );
  drawNews(
    frame,
    EVENTS_PANEL,
    events.map(({ seat, kind }) => [
      [`${pieceGlyph(seat, true, frame.ascii)}  `, SIDE_INKS[seat]],
      HAPPENINGS[kind] ?? '',
    ]),
  );
}
