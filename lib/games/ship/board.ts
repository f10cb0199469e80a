import type { Cell, Direction, Size } from '../../core/grid';
import type { Notice } from '../../ui/chrome';
import type { Frame, Rect } from '../../ui/frame';
import { isNarrow } from '../../ui/sizes';
import { Canvas } from './canvas';
import { drawLevel, figuresOf } from './draw';
import { FlightBoard } from './flight-board';
import { FIELD_SIZE } from './generate';
import { drawFigures, drawPlates } from './labels';
import { resultBeside, type Layout, type Needs } from './layout';
import { shipRules, type ShipEvent, type ShipMove, type ShipState } from './rules';
import { CRASHES, newLevel } from './text';

const TRAIL_LENGTH = 3;
const FLASH_TICKS = 3;

export class ShipBoard extends FlightBoard<ShipState, ShipMove, ShipEvent> {
  private heading: Direction = 'up';
  private trail: Cell[] = [];
  private flash?: { cell: Cell; ticksLeft: number };
  /** Read once a tick, so that in flight nothing changes on screen between ticks. */
  private seconds = this.view.seconds;

  protected onTick(events: readonly ShipEvent[]): void {
    const { state } = this.view;
    this.seconds = this.view.seconds;
    if (this.flash && --this.flash.ticksLeft === 0) this.flash = undefined;
    for (const event of events) {
      switch (event.kind) {
        case 'flew':
          this.heading = event.direction;
          this.trail = [...this.trail.slice(1 - TRAIL_LENGTH), event.from];
          if (this.view.seats.length === 0) this.view.notice = undefined;
          break;
        case 'collected':
          this.flash = { cell: event.cell, ticksLeft: FLASH_TICKS };
          break;
        case 'new-level':
          this.beginLevel(state.level);
          break;
        case 'crashed':
          this.heading = event.direction;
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
    drawLevel(canvas, view, { heading, trail, flash: this.flash?.cell });
    drawFigures(frame, layout, figuresOf(view.state, this.seconds, isNarrow(frame)));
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

  private beginLevel(level: number): void {
    this.awaitFreshKey(1);
    this.trail = [];
    this.flash = undefined;
    if (this.view.seats.length > 0) this.explainStop([newLevel(level)], 'good');
  }
}
