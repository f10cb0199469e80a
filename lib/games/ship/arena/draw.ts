import type { Cell } from '../../../core/grid';
import { clamp } from '../../../core/lists';
import type { Seat } from '../../../core/rules';
import { both, phrase, type Words } from '../../../text/phrase';
import { contains, type Frame, type Span } from '../../../ui/frame';
import { keyLabel } from '../../../ui/hints';
import { BOLD, Ink, INVERSE, Look } from '../../../ui/style';
import type { BoardView } from '../../board';
import type { Canvas } from '../canvas';
import { CELLS } from '../layout';
import { LOOKS, SHIP_GLYPHS, type Sprite } from '../text';
import { drawTerrain } from '../tow/draw';
import { OWN_TOW } from '../tow/text';
import { secondsIn, type ArenaView } from './rules';

/** By seat. Yellow, green and red belong to debris, the station and hazards. */
export const INKS = [Ink.cyan, Ink.orange, Ink.pink, Ink.blue, Ink.violet, Ink.plain];
/** Not the other modes' stars, which in ASCII would pass for the debris that a crash drops. */
const WRECK: Sprite = ['%%', Look.bad];
export const RIVAL_TOW = '[]';

type View = BoardView<ArenaView>;

/** The viewer's own ship is the only thing on the field in inverse. */
export function shipLookOf(seat: Seat, glyph: string, isOwn: boolean): Sprite {
  return [`${glyph}${seat}`, INKS[seat - 1] | (isOwn ? INVERSE : 0)];
}

/** What tells people at this keyboard that a ship is theirs. */
export function ownerOf({ seats, keys }: View, seat: Seat): Words | undefined {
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
  drawTerrain(canvas, terrain, debris, () =>
    ships.filter((_, index) => !seats.includes(index + 1)).map(({ cell }) => cell),
  );
  for (const { cell } of wrecks) canvas.put(cell, WRECK);
  for (const cell of debris) canvas.put(cell, LOOKS.looseDebris);
  ships.forEach(({ tow }, index) => {
    const look: Sprite = seats.includes(index + 1)
      ? [OWN_TOW[0], INKS[index] | BOLD]
      : [RIVAL_TOW, INKS[index]];
    for (const cell of tow) canvas.put(cell, look);
  });
  const drawShip = (seat: Seat): void => {
    const { cell, heading } = ships[seat - 1];
    const isOwn = seats.includes(seat);
    // A narrow cell holds one character, and a rival's number says more than its arrow.
    const arrow = canvas.cell === CELLS.narrow && !isOwn ? '' : SHIP_GLYPHS[heading];
    canvas.put(cell, shipLookOf(seat, arrow, isOwn));
  };
  ships.forEach((_, index) => drawShip(index + 1));
  // Ships with a shield can overlap, and the viewer's must stay in sight.
  seats.forEach(drawShip);
}

/** By one of the viewer's ships while it stands still: whose it is, and when it launches. */
export function drawTag(frame: Frame, canvas: Canvas, view: View, seat: Seat): void {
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
