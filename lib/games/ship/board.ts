import type { Cell, Direction } from '../../core/grid';
import { both } from '../../text/phrase';
import type { Notice } from '../../ui/chrome';
import { SCREEN, type Frame, type Rect } from '../../ui/frame';
import { LEAVE, type Hint } from '../../ui/hints';
import { directionIn, nameOf, type Input } from '../../ui/input';
import type { Board, Controls, BoardView } from '../board';
import { drawField, drawStatus, screenColumnOf } from './draw';
import { HeldKeyFilter } from './held-key';
import { shipRules, type ShipEvent, type ShipMove, type ShipState } from './rules';
import { CRASHES, newLevel, PAUSED, READY } from './text';

const TRAIL_LENGTH = 3;
const FLASH_TICKS = 3;
const RESULT_SIZE = { width: 38, height: 17 };

export class ShipBoard implements Board<ShipMove, ShipEvent> {
  private readonly heldKey: HeldKeyFilter;
  private heading: Direction = 'up';
  private trail: Cell[] = [];
  private flash?: { cell: Cell; ticksLeft: number };
  /** Read once a tick, so that in flight nothing changes on screen between ticks. */
  private seconds: number;

  constructor(private readonly view: BoardView<ShipState>) {
    this.heldKey = new HeldKeyFilter(view.clock);
    this.seconds = view.seconds;
  }

  update(input: Input, controls: Controls<ShipMove>): void {
    const direction = directionIn(input);
    const name = nameOf(input);
    if (direction && this.heldKey.accepts(direction)) this.steer(direction, controls);
    else if (name === 'p' || name === 'space') this.pause(controls);
    else if (name === 'escape' || name === 'q') controls.askToLeave();
  }

  observe(events: readonly ShipEvent[]): void {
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

  setActive(active: boolean): void {
    if (!active && this.view.isTicking) this.view.notice = { text: PAUSED, tone: 'text' };
  }

  draw(frame: Frame): void {
    const { state, seats } = this.view;
    const waiting = seats.length > 0 && !this.view.isTicking && !shipRules.outcome(state);
    const { heading, trail } = this;
    drawField(frame, this.view, { heading, trail, flash: this.flash?.cell });
    const crash: Notice | undefined = state.crash && {
      text: CRASHES[state.crash.into],
      tone: 'bad',
    };
    const ready: Notice | undefined = waiting ? { text: READY, tone: 'text' } : undefined;
    drawStatus(frame, this.view, this.seconds, crash ?? this.view.notice ?? ready);
  }

  hints(): Hint[] {
    return [
      ['arrows', both('steer', 'dirigir')],
      [this.view.keys.choose('p', 'space'), both('pause', 'pausa')],
      LEAVE,
    ];
  }

  /** Inside the walls, on the half of the field where the flight did not end. */
  resultArea(): Rect {
    const { field, crash } = this.view.state;
    const middle = SCREEN.width / 2;
    const endedLeft = screenColumnOf(field, crash?.cell ?? field.ship) < middle;
    return { ...RESULT_SIZE, x: endedLeft ? middle : middle - RESULT_SIZE.width, y: 3 };
  }

  private steer(direction: Direction, controls: Controls<ShipMove>): void {
    if (!this.view.isTicking) this.view.notice = undefined;
    controls.steer(1, direction);
  }

  private pause(controls: Controls<ShipMove>): void {
    if (controls.pause()) this.view.notice = { text: PAUSED, tone: 'text' };
  }

  private beginLevel(level: number): void {
    this.heldKey.suspectLastKey();
    this.trail = [];
    this.flash = undefined;
    if (this.view.seats.length > 0) this.view.notice = { text: newLevel(level), tone: 'good' };
  }
}
