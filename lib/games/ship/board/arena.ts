import type { Cell, Size } from '../../../core/grid';
import { clamp } from '../../../core/lists';
import type { Seat } from '../../../core/rules';
import { both, phrase, type Words } from '../../../text/phrase';
import { clockTime } from '../../../text/time';
import { shorten } from '../../../text/width';
import { drawHeader, type Notice } from '../../../ui/chrome';
import { contains, type Frame, type Rect, type Span, type Sprite } from '../../../ui/frame';
import { keyLabel } from '../../../ui/hints';
import { isLarge, isNarrow } from '../../../ui/sizes';
import { BOLD, Ink, INVERSE, Look, wallOf } from '../../../ui/style';
import type { BoardView } from '../../board';
import { SHIP } from '../game';
import {
  leadersOf,
  secondsIn,
  type ArenaEvent,
  type ArenaShip,
  type ArenaView,
} from '../rules/arena';
import { ARENA_SIZE } from '../rules/arena-deal';
import { fixturesOf } from '../rules/geometry';
import { towValue, type TowMove } from '../rules/tow';
import { aboutShip, ARENA_CRASHES, DELIVER, delivery } from '../ui/text';
import { Canvas, drawTerrain } from './canvas';
import { FlightBoard } from './flight';
import { drawPlates } from './labels';
import { CELLS, panesOf, resultBeside, resultOver, type Layout, type Needs } from './layout';
import { arenaSprite, INK, LOOKS, OWN_TOW, SHIP_GLYPHS, type Tile } from './sprites';

const WRECK_TICKS = 8;
const LAST_CALL_S = 6;

export class ArenaBoard extends FlightBoard<ArenaView, TowMove, ArenaEvent> {
  private wrecks: { cell: Cell; ticksLeft: number }[] = [];

  protected onTick(events: readonly ArenaEvent[]): void {
    const { seats, state, effects } = this.view;
    this.wrecks = this.wrecks.filter((wreck) => --wreck.ticksLeft > 0);
    for (const event of events) {
      if (event.kind === 'crashed') {
        this.wrecks.push({ cell: event.cell, ticksLeft: WRECK_TICKS });
        this.awaitFreshKey(event.seat);
      }
      if (event.kind === 'ticked' || !seats.includes(event.seat)) continue;
      if (event.kind === 'crashed') effects.play([{ burst: 'crash', cells: [event.cell] }]);
      else effects.play([{ burst: 'collect', cells: fixturesOf(state.terrain).stations }]);
      const { text, tone }: Notice =
        event.kind === 'crashed'
          ? { text: ARENA_CRASHES[event.into], tone: 'bad' }
          : delivery(event.pieces);
      this.bulletin.tell({ text: aboutShip(text, event.seat, seats), tone });
    }
  }

  protected get needs(): Needs {
    return { map: this.view.state.terrain, largest: ARENA_SIZE, side: LEAST_STANDINGS_WIDTH };
  }

  protected drawField(frame: Frame, layout: Layout): Rect[] {
    const { view } = this;
    const { terrain, ships } = view.state;
    // Someone who only watches follows the first ship.
    const followed = view.seats.length > 0 ? view.seats.slice(0, 2) : [1];
    const canvases = panesOf(layout, terrain, followed.length).map((pane, index) => {
      const canvas = new Canvas(frame, pane, terrain, ships[followed[index] - 1].cell);
      drawArena(canvas, view, this.wrecks);
      for (const seat of view.seats) drawTag(frame, canvas, view, seat);
      return canvas;
    });
    drawStandings(frame, layout, view);
    return followed.map((seat, index) =>
      (canvases[index] ?? canvases[0]).areaOf(ships[seat - 1].cell),
    );
  }

  /** Only a narrow frame needs it, since a wide one has the badges in its header. */
  protected drawLabels(frame: Frame, layout: Layout): void {
    const across = { ...layout, stage: { ...layout.stage, width: frame.width } };
    if (isNarrow(frame)) drawPlates(frame, across, { names: [''], badges: this.view.badges });
  }

  protected message(): Notice | undefined {
    return this.view.notice ?? this.commentary();
  }

  resultArea(frame: Size): Rect {
    // In a narrow window it goes low, so that the standings at the top stay in sight.
    return isNarrow(frame) ? resultBeside(frame, this.needs, 0) : resultOver(frame, this.needs);
  }

  private commentary(): Notice | undefined {
    const { state, seats } = this.view;
    if (state.ticksLeft === 0) return undefined;
    // A newcomer is told until the first delivery, and anyone when time is nearly up.
    const isLastCall = secondsIn(state.ticksLeft) <= LAST_CALL_S;
    const shouldDeliver = seats
      .map((seat) => state.ships[seat - 1])
      .some(({ tow, points }) => tow.length > 0 && (points === 0 || isLastCall));
    return this.prompt() ?? this.bulletin.notice ?? (shouldDeliver ? DELIVER : undefined);
  }
}

/** By seat. Yellow, green and red belong to debris, the station and hazards. */
const INKS = [Ink.cyan, Ink.orange, Ink.pink, Ink.blue, Ink.violet, Ink.plain];
const WALL = wallOf(Ink.sea);

type View = BoardView<ArenaView>;

/** The viewer's own ship is the only thing on the field in inverse. */
export function shipLookOf(seat: Seat, glyph: string, isOwn: boolean, sprite?: Sprite): Tile {
  return [`${glyph}${seat}`, INKS[seat - 1] | (isOwn ? INVERSE : 0), sprite];
}

/** What tells people at this keyboard that a ship is theirs. */
function ownerOf({ seats, keys }: View, seat: Seat): Words | undefined {
  if (!seats.includes(seat)) return undefined;
  if (seats.length === 1) return both('YOU', 'TÚ');
  return [keys.movementLabel, keyLabel('arrows')].at(seats.indexOf(seat));
}

function drawArena(
  canvas: Canvas,
  { state, seats, effects }: View,
  wrecks: readonly { cell: Cell }[],
): void {
  const { terrain, debris, ships } = state;
  drawTerrain(canvas, terrain, WALL, debris, () =>
    ships.filter((_, index) => !seats.includes(index + 1)).map(({ cell }) => cell),
  );
  for (const { cell } of wrecks) canvas.put(cell, LOOKS.wreck);
  for (const cell of debris) canvas.put(cell, LOOKS.looseDebris);
  ships.forEach(({ tow }, index) => {
    const [glyphs, , sprite] = seats.includes(index + 1) ? OWN_TOW : LOOKS.rivalTow;
    for (const cell of tow) canvas.put(cell, [glyphs, INKS[index], sprite]);
  });
  const drawShip = (seat: Seat): void => {
    const { cell, heading } = ships[seat - 1];
    const isOwn = seats.includes(seat);
    // A narrow cell holds one character, and a rival's number says more than its arrow.
    const arrow = canvas.cell === CELLS.narrow && !isOwn ? '' : SHIP_GLYPHS[heading];
    canvas.put(cell, shipLookOf(seat, arrow, isOwn, arenaSprite(heading, seat, isOwn)));
  };
  ships.forEach((_, index) => drawShip(index + 1));
  // Ships with a shield can overlap, and the viewer's must stay in sight.
  seats.forEach(drawShip);
  canvas.putEffects(
    effects,
    ships.flatMap(({ cell, tow }) => [cell, ...tow]),
  );
}

/** By one of the viewer's ships while it stands still: whose it is, and when it launches. */
function drawTag(frame: Frame, canvas: Canvas, view: View, seat: Seat): void {
  const { cell, wait, heading } = view.state.ships[seat - 1];
  if (view.state.ticksLeft === 0 || (wait === 0 && view.isTicking)) return;
  const [owner, place] = [ownerOf(view, seat), canvas.placeOf(cell)];
  if (!owner || !place) return;
  const text = view.isTicking ? phrase`${owner} ${secondsIn(wait)}s` : owner;
  const tag: Span[] = [[text, INKS[seat - 1] | BOLD]];
  const [{ area }, width] = [canvas, frame.measure(tag)];
  const middle = place.x + (canvas.cell.width >> 1);
  const x = clamp(middle - (width >> 1), area.x, area.x + area.width - width);
  // It must not hide where the ship will go.
  const y = heading === 'up' ? place.y + canvas.cell.height : place.y - 1;
  if (contains(area, { x, y })) frame.spans(x, y, tag);
}

/** Enough for a ship's points and tow. */
const LEAST_STANDINGS_WIDTH = 12;
/** With this many columns there is also room to say whose ship it is. */
const FULL_WIDTH = 20;
const LAST_SECONDS = 10;
const TIME_LEFT: Span = [both('Time left ', 'Quedan '), Look.quiet];

function figuresOf({ points, tow }: ArenaShip, leads: boolean, isBrief: boolean): Span[] {
  const [star, gap] = [leads ? '*' : ' ', isBrief ? '' : ' '];
  return [
    [gap + star + gap, leads ? Look.good : Look.text],
    [String(points).padEnd(5), Look.strong],
    [tow.length > 0 ? `${gap}+${towValue(tow.length)}` : '', Look.quiet],
  ];
}

/** The header, and beside the field each ship's name and points. */
function drawStandings(frame: Frame, layout: Layout, view: BoardView<ArenaView>): void {
  const { state, names, seats } = view;
  const seconds = secondsIn(state.ticksLeft);
  const clock: Span = [clockTime(seconds), seconds <= LAST_SECONDS ? Look.bad : Look.strong];
  drawHeader(frame, [SHIP.title, INK], isNarrow(frame) ? [] : view.badges, [TIME_LEFT, clock]);

  const x = layout.stage.width + (isLarge(frame) ? 4 : 1);
  const width = frame.width - x;
  const isBrief = width < FULL_WIDTH;
  const rows = layout.messageY - 1;
  const rowsAShip = clamp(Math.floor(rows / state.ships.length), 2, isLarge(frame) ? 4 : 3);
  const leaders = leadersOf(state);
  state.ships.forEach((ship, index) => {
    const [seat, y] = [index + 1, 2 + index * rowsAShip];
    const [isOwn, owner] = [seats.includes(seat), ownerOf(view, seat)];
    const nameX = frame.spans(x, y, [shipLookOf(seat, SHIP_GLYPHS.right, isOwn)]) + 1;
    const name = shorten(frame.say(names[index]), frame.width - nameX);
    frame.put(nameX, y, name, isOwn ? Look.strong : Look.text);
    frame.spans(x, y + 1, figuresOf(ship, ship.points > 0 && leaders.includes(seat), isBrief));
    if (owner && !isBrief) frame.right(frame.width - 1, y + 1, [[owner, INKS[index] | BOLD]]);
  });
}
