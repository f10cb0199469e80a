import { isSideways } from '../../../core/grid';
import { both, joined, phrase, type Phrase } from '../../../text/phrase';
import type { Span } from '../../../ui/frame';
import { Ink, INVERSE, Look, type Style } from '../../../ui/style';
import type { BoardView } from '../../board';
import type { Canvas } from '../canvas';
import { LOOKS, SHIP_GLYPHS, shipLook, type Sprite } from '../text';
import { drawTerrain } from '../tow/draw';
import { towValue } from '../tow/rules';
import { OWN_TOW, STATION } from '../tow/text';
import { laneOf } from './geometry';
import { periodOf, type ArcadeView } from './rules';
import { COMET, MINES, PICK_UPS, timersIn } from './text';

const WAVE = both('Wave', 'Oleada');
const LIVES = both('Lives', 'Vidas');

export function drawWave(canvas: Canvas, { state, effects }: BoardView<ArcadeView>): void {
  const { terrain, ship, comets } = state;
  if (effects) canvas.stars(state.wave);
  for (const comet of comets) {
    const look = isSideways(comet.heading) ? COMET.row : COMET.column;
    // Every other cell, counted from the far end, so that the dashes stand still as it flies.
    const lane = laneOf(terrain, comet);
    for (let at = lane.length - 1; at >= 0; at -= 2) canvas.put(lane[at], look);
  }
  drawTerrain(canvas, terrain, state.debris, () =>
    [...state.mines, ...comets].map(({ cell }) => cell),
  );
  for (const cell of ship.tow) canvas.put(cell, OWN_TOW);
  for (const cell of state.debris) canvas.put(cell, LOOKS.looseDebris);
  for (const { cell, kind } of state.pickUps) canvas.put(cell, PICK_UPS[kind]);
  for (const { cell, heading } of state.mines) canvas.put(cell, MINES[heading]);
  for (const { cell, wait } of comets) canvas.put(cell, wait > 0 ? COMET.warning : COMET.flying);
  const shielded: Sprite = [`${SHIP_GLYPHS[ship.heading]}O`, Ink.violet | INVERSE];
  canvas.put(ship.cell, ship.shield > 0 ? shielded : shipLook(ship.heading));
}

/** Each figure keeps its width, so that one of them changing does not move the rest. */
function figure(label: Phrase, value: string | number, width: number, style: Style): Span[] {
  return [
    [phrase` ${label} `, Look.quiet],
    [String(value).padEnd(width), style],
  ];
}

export function figuresOf({ wave, lives, debris, ship }: ArcadeView, isBrief: boolean): Span[] {
  const tow = `+${towValue(ship.tow.length)}`;
  if (isBrief) {
    return [
      [WAVE, Look.quiet],
      [` ${wave} `, Look.strong],
      [LIVES, Look.quiet],
      [` ${lives} `, Look.strong],
      [LOOKS.debris[0] + String(debris.length).padEnd(2), LOOKS.debris[1]],
      [String(ship.points).padStart(6), Look.strong],
      [' pts', Look.quiet],
      [` ${tow}`.padEnd(6), STATION[1]],
    ];
  }
  return [
    ...figure(WAVE, wave, 2, Look.strong),
    ...figure(LIVES, lives, 2, Look.strong),
    ...figure(both('Debris', 'Desechos'), debris.length, 3, LOOKS.debris[1]),
    ...figure(both('Tow', 'Remolque'), tow, 5, STATION[1]),
    ...figure(both('Points', 'Puntos'), ship.points, 5, Look.strong),
  ];
}

/** The seconds left of the shield and the magnet. */
export function timersOf(state: ArcadeView): Phrase | undefined {
  const running = timersIn(state).map(
    ([name, ticks]) => phrase`${name} ${Math.ceil((ticks * periodOf(state)) / 1000)}`,
  );
  return running.length > 0 && state.lives > 0 ? joined(running, ' · ') : undefined;
}
