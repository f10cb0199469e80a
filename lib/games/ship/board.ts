import type { Cell, Direction } from '../../core/grid';
import type { Notice } from '../../ui/chrome';
import type { Frame, Rect } from '../../ui/frame';
import { Canvas, resultBeside } from './canvas';
import { drawField, drawStatus } from './draw';
import { FlightBoard } from './flight-board';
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

  draw(frame: Frame): void {
    const { view, heading, trail } = this;
    const { state } = view;
    const canvas = new Canvas(frame, state.field);
    drawField(canvas, view, { heading, trail, flash: this.flash?.cell });
    drawStatus(frame, state, this.seconds);
    canvas.nameplates(view);
    const crash: Notice | undefined = state.crash && {
      text: CRASHES[state.crash.into],
      tone: 'bad',
    };
    canvas.message(crash ?? view.notice ?? (shipRules.outcome(state) ? undefined : this.prompt()));
  }

  resultArea(): Rect {
    const { field, crash } = this.view.state;
    return resultBeside(field, crash?.cell ?? field.ship);
  }

  private beginLevel(level: number): void {
    this.awaitFreshKey(1);
    this.trail = [];
    this.flash = undefined;
    if (this.view.seats.length > 0) this.explainStop({ text: newLevel(level), tone: 'good' });
  }
}
