import type { Cell } from '../../../core/grid';
import { clamp } from '../../../core/lists';
import type { Seat } from '../../../core/rules';
import { both, phrase, type Words } from '../../../text/phrase';
import { clockTime } from '../../../text/time';
import { drawHeader } from '../../../ui/chrome';
import type { Frame, Span } from '../../../ui/frame';
import { keyLabel } from '../../../ui/hints';
import { BOLD, Ink, INVERSE, Look } from '../../../ui/style';
import type { BoardView } from '../../board';
import { stageFor, type Canvas } from '../canvas';
import { INK, LOOKS, SHIP_GLYPHS, TITLE } from '../text';
import { drawTerrain, OWN_TOW } from '../tow/draw';
import { towValue } from '../tow/rules';
import { ARENA_SIZE } from './generate';
import { leadersOf, secondsIn, type ArenaShip, type ArenaView } from './rules';

export const STAGE = stageFor(ARENA_SIZE);
const STANDINGS = { x: STAGE.width + 1, y: 2, rowsAShip: 3 };
const LAST_SECONDS = 10;

/** By seat. Yellow, green and red belong to debris, the station and hazards. */
const INKS = [Ink.cyan, Ink.orange, Ink.pink, Ink.blue, Ink.violet, Ink.plain];
/** Not the other modes' stars, which in ASCII would pass for the debris that a crash drops. */
const WRECK: Span = ['%%', Look.bad];
export const RIVAL_TOW = '[]';

type View = BoardView<ArenaView>;

/** The viewer's own ship is the only thing on the field in inverse. */
export function shipLookOf(seat: Seat, glyph: string, isOwn: boolean): Span {
  return [`${glyph}${seat}`, INKS[seat - 1] | (isOwn ? INVERSE : 0)];
}

/** What tells people at this keyboard that a ship is theirs. */
function ownerOf({ seats, keys }: View, seat: Seat): Words | undefined {
  if (!seats.includes(seat)) return undefined;
  if (seats.length === 1) return both('YOU', 'TÚ');
  return [keys.movementLabel, keyLabel('arrows')].at(seats.indexOf(seat));
}

export function drawArena(
  canvas: Canvas,
  { state, seats }: View,
  wrecks: readonly { cell: Cell }[],
): void {
  const { terrain, debris, ships } = state;
  drawTerrain(canvas, terrain);
  for (const { cell } of wrecks) canvas.put(cell, WRECK);
  for (const cell of debris) canvas.put(cell, LOOKS.debris);
  ships.forEach(({ tow }, index) => {
    const look: Span = seats.includes(index + 1)
      ? [OWN_TOW[0], INKS[index] | BOLD]
      : [RIVAL_TOW, INKS[index]];
    for (const cell of tow) canvas.put(cell, look);
  });
  const drawShip = (seat: Seat): void => {
    const { cell, heading } = ships[seat - 1];
    canvas.put(cell, shipLookOf(seat, SHIP_GLYPHS[heading], seats.includes(seat)));
  };
  ships.forEach((_, index) => drawShip(index + 1));
  // Ships with a shield can overlap, and the viewer's must stay in sight.
  seats.forEach(drawShip);
}

/** Over each of the viewer's ships while it stands still: whose it is, and when it launches. */
export function drawTags(frame: Frame, canvas: Canvas, view: View): void {
  for (const seat of view.state.ticksLeft > 0 ? view.seats : []) {
    const { cell, wait } = view.state.ships[seat - 1];
    const owner = ownerOf(view, seat);
    if (!owner || (wait === 0 && view.isTicking)) continue;
    const text = view.isTicking ? phrase`${owner} ${secondsIn(wait)}s` : owner;
    const tag: Span[] = [[text, INKS[seat - 1] | BOLD]];
    const [{ x, y }, width] = [canvas.placeOf(cell), frame.measure(tag)];
    frame.spans(clamp(x + 1 - Math.floor(width / 2), 0, STAGE.width - width), y - 1, tag);
  }
}

function figuresOf({ points, tow }: ArenaShip, leads: boolean): Span[] {
  return [
    [leads ? '* ' : '  ', Look.good],
    [String(points).padEnd(5), Look.strong],
    [tow.length > 0 ? ` +${towValue(tow.length)}` : '', Look.quiet],
  ];
}

export function drawStandings(frame: Frame, view: View): void {
  const { state, names, seats, badges } = view;
  const seconds = secondsIn(state.ticksLeft);
  const clock: Span[] = [
    [both('Time left ', 'Quedan '), Look.quiet],
    [clockTime(seconds), seconds <= LAST_SECONDS ? Look.bad : Look.strong],
  ];
  drawHeader(frame, [TITLE, INK], badges, clock);
  const leaders = leadersOf(state);
  state.ships.forEach((ship, index) => {
    const [seat, y] = [index + 1, STANDINGS.y + index * STANDINGS.rowsAShip];
    const [isOwn, owner] = [seats.includes(seat), ownerOf(view, seat)];
    frame.spans(STANDINGS.x, y, [
      shipLookOf(seat, SHIP_GLYPHS.right, isOwn),
      [' ', Look.text],
      [names[index], isOwn ? Look.strong : Look.text],
    ]);
    frame.spans(STANDINGS.x + 1, y + 1, figuresOf(ship, ship.points > 0 && leaders.includes(seat)));
    if (owner) frame.right(frame.width - 1, y + 1, [[owner, INKS[index] | BOLD]]);
  });
}
