import {
  depthOf,
  DIRECTIONS,
  isSideways,
  neighbour,
  type Cell,
  type Direction,
  type Size,
} from '../../../core/grid';
import { both } from '../../../text/phrase';
import { clockTime } from '../../../text/time';
import type { Notice } from '../../../ui/chrome';
import type { Frame, Rect, Span } from '../../../ui/frame';
import { isNarrow } from '../../../ui/sizes';
import { Look } from '../../../ui/style';
import type { BoardView } from '../../board';
import { shipRules, type ShipEvent, type ShipMove, type ShipState } from '../rules/classic';
import { FIELD_SIZE } from '../rules/classic-deal';
import { CRASHES, newLevel } from '../ui/text';
import { Canvas } from './canvas';
import { FlightBoard } from './flight';
import { drawFigures, drawPlates } from './labels';
import { resultBeside, type Layout, type Needs } from './layout';
import { LOOKS, shipLook } from './sprites';

const TRAIL_LENGTH = 3;

export class ShipBoard extends FlightBoard<ShipState, ShipMove, ShipEvent> {
  private heading: Direction = 'up';
  private trail: Cell[] = [];
  /** Read once a tick, so that in flight nothing changes on screen between ticks. */
  private seconds = this.view.seconds;

  protected onTick(events: readonly ShipEvent[]): void {
    const { state } = this.view;
    this.seconds = this.view.seconds;
    for (const event of events) {
      switch (event.kind) {
        case 'flew':
          this.heading = event.direction;
          this.trail = [...this.trail.slice(1 - TRAIL_LENGTH), event.from];
          if (this.view.seats.length === 0) this.view.notice = undefined;
          break;
        case 'collected':
          this.sparkle(event.cell);
          break;
        case 'new-level':
          this.beginLevel(state.level);
          break;
        case 'crashed':
          this.heading = event.direction;
          if (state.crash) this.explode(state.crash.cell);
      }
    }
  }

  protected get needs(): Needs {
    return { map: this.view.state.field, largest: FIELD_SIZE };
  }

  protected drawField(frame: Frame, layout: Layout): Rect[] {
    const { view, heading, trail } = this;
    const { field } = view.state;
    const canvas = new Canvas(frame, layout, field, field.ship);
    drawLevel(canvas, view, { heading, trail });
    drawFigures(frame, layout, figuresOf(view, this.seconds, isNarrow(frame)));
    return [canvas.areaOf(field.ship)];
  }

  protected drawLabels(frame: Frame, layout: Layout): void {
    drawPlates(frame, layout, this.view);
  }

  protected message(): Notice | undefined {
    const { state, notice } = this.view;
    if (state.crash) return { text: CRASHES[state.crash.into], tone: 'bad' };
    return notice ?? (shipRules.outcome(state) ? undefined : this.prompt());
  }

  resultArea(frame: Size): Rect {
    const { field, crash } = this.view.state;
    return resultBeside(frame, this.needs, crash?.cell ?? field.ship);
  }

  /** To each side of the ship, where that hides nothing. */
  private sparkle(cell: Cell): void {
    const { field } = this.view.state;
    const cells = DIRECTIONS.filter((way) => isSideways(way) !== isSideways(this.heading))
      .flatMap((way) => neighbour(field, cell, way) ?? [])
      .filter((one) => !field.walls.has(one) && ![...field.hazards, ...field.debris].includes(one));
    this.view.effects.play([{ burst: 'collect', cells }]);
  }

  private beginLevel(level: number): void {
    this.awaitFreshKey(1);
    this.trail = [];
    this.view.effects.stop();
    if (this.view.seats.length > 0) this.explainStop([newLevel(level)], 'good');
  }
}

/** What the screen knows of a flight that the rules do not. */
interface Motion {
  readonly heading: Direction;
  readonly trail: readonly Cell[];
}

function drawLevel(
  canvas: Canvas,
  { state, effects, ghost }: BoardView<ShipState>,
  motion: Motion,
): void {
  const { field } = state;
  if (effects.isOn) {
    canvas.stars(state.level, LOOKS.star);
    for (const cell of motion.trail) canvas.put(cell, LOOKS.trail);
  }
  canvas.border(state.wrap ? LOOKS.openBorder : LOOKS.wall);
  canvas.pointTo(() => ({ debris: field.debris, dangers: field.hazards }));
  canvas.putGhost(ghost);
  for (const cell of field.walls) {
    if (depthOf(field, cell) > 0) canvas.put(cell, LOOKS.wall);
  }
  for (const cell of field.hazards) canvas.put(cell, LOOKS.hazard);
  for (const cell of field.debris) canvas.put(cell, LOOKS.debris);
  canvas.put(field.ship, shipLook(motion.heading));
  if (state.crash) canvas.put(state.crash.cell, LOOKS.crash);
  canvas.putEffects(effects, state.crash ? [] : [field.ship]);
}

const LEVEL: Span = [both('Level ', 'Nivel '), Look.quiet];
const DEBRIS_LEFT: Span = [both('Debris left ', 'Desechos '), Look.quiet];
const COLLECTED: Span = [both('Collected ', 'Recogidos '), Look.quiet];

function figuresOf(
  { state, isLevel }: BoardView<ShipState>,
  seconds: number,
  isBrief: boolean,
): Span[] {
  const gap = isBrief ? '  ' : '   ';
  return [
    ...(isLevel ? [] : [LEVEL, [state.level + gap, Look.strong] as const]),
    isBrief ? LOOKS.debris : DEBRIS_LEFT,
    [state.field.debris.length + gap, LOOKS.debris[1]],
    COLLECTED,
    [state.collected + gap, Look.strong],
    [clockTime(seconds), Look.quiet],
  ];
}
