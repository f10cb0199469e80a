import { isSideways, type Cell, type Size } from '../../../core/grid';
import { both, joined, phrase, type Phrase } from '../../../text/phrase';
import type { Notice } from '../../../ui/chrome';
import type { Frame, Rect, Span } from '../../../ui/frame';
import { isNarrow } from '../../../ui/sizes';
import { Look, type Style } from '../../../ui/style';
import type { BoardView } from '../../board';
import { outcomeOf, periodOf, type ArcadeEvent, type ArcadeView } from '../rules/arcade';
import { laneOf } from '../rules/arcade-hazards';
import { FIELD_SIZE } from '../rules/classic-deal';
import { fixturesOf } from '../rules/geometry';
import { towValue, type TowMove } from '../rules/tow';
import { ARCADE_CRASHES, cutBy, DELIVER, delivery, newWave, PICKED_UP, timersIn } from '../ui/text';
import { Canvas, drawTerrain } from './canvas';
import { FlightBoard } from './flight';
import { drawFigures, drawPlates } from './labels';
import { resultBeside, type Layout, type Needs } from './layout';
import {
  COMET,
  cometLook,
  LOOKS,
  MINES,
  OWN_TOW,
  paletteOf,
  PICK_UPS,
  shieldedLook,
  shipLook,
  STATION,
} from './sprites';

export class ArcadeBoard extends FlightBoard<ArcadeView, TowMove, ArcadeEvent> {
  /** Shown until the ship flies again. */
  private wreck?: Cell;

  protected onTick(events: readonly ArcadeEvent[]): void {
    const { bulletin } = this;
    const { state, seats, effects } = this.view;
    const setback: Phrase[] = [];
    this.wreck = undefined;
    if (seats.length === 0) this.view.notice = undefined;
    for (const event of events) {
      switch (event.kind) {
        case 'delivered':
          bulletin.tell(delivery(event.pieces));
          effects.play([{ burst: 'collect', cells: fixturesOf(state.terrain).stations }]);
          break;
        case 'cut':
          bulletin.tell({ text: cutBy(event.by, event.pieces), tone: 'warning' });
          break;
        case 'picked-up':
          bulletin.tell({ text: PICKED_UP[event.pickUp], tone: 'good' });
          break;
        case 'crashed':
          this.wreck = event.cell;
          this.explode(event.cell);
          setback.push(ARCADE_CRASHES[event.into]);
          this.halt(setback, 'bad');
          break;
        case 'new-wave':
          this.wreck = undefined;
          this.halt([...setback, newWave(state.wave)], setback.length > 0 ? 'bad' : 'good');
      }
    }
  }

  protected get needs(): Needs {
    return { map: this.view.state.terrain, largest: FIELD_SIZE };
  }

  protected drawField(frame: Frame, layout: Layout): Rect[] {
    const { view, wreck } = this;
    const { state } = view;
    const canvas = new Canvas(frame, layout, state.terrain, state.ship.cell);
    drawWave(canvas, view);
    if (wreck !== undefined) canvas.put(wreck, LOOKS.crash);
    canvas.putEffects(view.effects, state.lives > 0 ? [state.ship.cell] : []);
    drawFigures(frame, layout, figuresOf(view, isNarrow(frame)));
    return [canvas.areaOf(state.ship.cell)];
  }

  protected drawLabels(frame: Frame, layout: Layout): void {
    const { names, badges, ghost, state, scoreToBeat: best } = this.view;
    const goal =
      best !== undefined && state.ship.points > best
        ? both(`${best} beaten!`, `¡${best} superado!`)
        : both(`to beat: ${best}`, `a batir: ${best}`);
    const all = best === undefined ? badges : [...badges, goal];
    drawPlates(frame, layout, { names, ghost, badges: all }, timersOf(state));
  }

  protected message(): Notice | undefined {
    return this.view.notice ?? this.commentary();
  }

  resultArea(frame: Size): Rect {
    return resultBeside(frame, this.needs, this.wreck ?? this.view.state.ship.cell);
  }

  private halt(reasons: readonly Phrase[], tone: Notice['tone']): void {
    const { state, seats } = this.view;
    this.awaitFreshKey(1);
    this.bulletin.clear();
    const notice = { text: joined(reasons, ' '), tone };
    if (seats.length === 0) this.bulletin.tell(notice);
    else if (outcomeOf(state)) this.view.notice = notice;
    else this.explainStop(reasons, tone);
  }

  private commentary(): Notice | undefined {
    const { debris, ship } = this.view.state;
    if (outcomeOf(this.view.state)) return undefined;
    // A newcomer is told until the first delivery, and anyone once there is nothing else to do.
    const shouldDeliver = ship.tow.length > 0 && (ship.points === 0 || debris.length === 0);
    return this.prompt() ?? this.bulletin.notice ?? (shouldDeliver ? DELIVER : undefined);
  }
}

const WAVE = both('Wave', 'Oleada');
const LIVES = both('Lives', 'Vidas');

function drawWave(canvas: Canvas, { state, effects, ghost }: BoardView<ArcadeView>): void {
  const { terrain, ship, comets } = state;
  const { wall, star } = paletteOf(state.wave);
  if (effects.isOn) canvas.stars(state.wave, star);
  for (const comet of comets) {
    const look = isSideways(comet.heading) ? COMET.row : COMET.column;
    // Every other cell, counted from the far end, so that the dashes stand still as it flies.
    const lane = laneOf(terrain, comet);
    for (let at = lane.length - 1; at >= 0; at -= 2) canvas.put(lane[at], look);
  }
  canvas.putGhost(ghost);
  drawTerrain(canvas, terrain, wall, state.debris, () =>
    [...state.mines, ...comets].map(({ cell }) => cell),
  );
  for (const cell of ship.tow) canvas.put(cell, OWN_TOW);
  for (const cell of state.debris) canvas.put(cell, LOOKS.looseDebris);
  for (const { cell, kind } of state.pickUps) canvas.put(cell, PICK_UPS[kind]);
  for (const { cell, heading } of state.mines) canvas.put(cell, MINES[heading]);
  for (const { cell, wait, heading } of comets)
    canvas.put(cell, wait > 0 ? COMET.warning : cometLook(heading));
  canvas.put(ship.cell, (ship.shield > 0 ? shieldedLook : shipLook)(ship.heading));
}

/** Each figure keeps its width, so that one of them changing does not move the rest. */
function figure(label: Phrase, value: string | number, width: number, style: Style): Span[] {
  return [
    [phrase` ${label} `, Look.quiet],
    [String(value).padEnd(width), style],
  ];
}

function figuresOf({ state, isLevel }: BoardView<ArcadeView>, isBrief: boolean): Span[] {
  const { wave, lives, debris, ship } = state;
  const tow = `+${towValue(ship.tow.length)}`;
  if (isBrief) {
    return [
      [isLevel ? '' : WAVE, Look.quiet],
      [isLevel ? '' : ` ${wave} `, Look.strong],
      [LIVES, Look.quiet],
      [` ${lives} `, Look.strong],
      [LOOKS.debris[0] + String(debris.length).padEnd(2), LOOKS.debris[1]],
      [String(ship.points).padStart(6), Look.strong],
      [' pts', Look.quiet],
      [` ${tow}`.padEnd(6), STATION[1]],
    ];
  }
  return [
    ...(isLevel ? [] : figure(WAVE, wave, 2, Look.strong)),
    ...figure(LIVES, lives, 2, Look.strong),
    ...figure(both('Debris', 'Desechos'), debris.length, 3, LOOKS.debris[1]),
    ...figure(both('Tow', 'Remolque'), tow, 5, STATION[1]),
    ...figure(both('Points', 'Puntos'), ship.points, 5, Look.strong),
  ];
}

/** The seconds left of the shield and the magnet. */
function timersOf(state: ArcadeView): Phrase | undefined {
  const running = timersIn(state).map(
    ([name, ticks]) => phrase`${name} ${Math.ceil((ticks * periodOf(state)) / 1000)}`,
  );
  return running.length > 0 && state.lives > 0 ? joined(running, ' · ') : undefined;
}
