import type { Direction } from '../../core/grid';
import type { Seat } from '../../core/rules';
import { both } from '../../text/phrase';
import type { Notice } from '../../ui/chrome';
import type { Frame, Rect } from '../../ui/frame';
import { LEAVE, type Hint } from '../../ui/hints';
import { directionIn, nameOf, type Input } from '../../ui/input';
import type { Board, BoardView, Controls } from '../board';
import { HeldKeyFilter } from './held-key';
import { PAUSED, READY } from './text';

const KEYPAD = new Map<string | undefined, Direction>([
  ['8', 'up'],
  ['4', 'left'],
  ['6', 'right'],
  ['2', 'down'],
]);

/** What the boards of all three modes do alike: steer, pause and leave. */
export abstract class FlightBoard<View, Move, Event> implements Board<Move, Event> {
  /** One for each of `view.seats`. */
  private readonly heldKeys: HeldKeyFilter[];
  /** Why the ticks have stopped. */
  private stopNotice?: Notice;

  constructor(protected readonly view: BoardView<View>) {
    this.heldKeys = view.seats.map(() => new HeldKeyFilter(view.clock));
  }

  abstract draw(frame: Frame): void;
  abstract resultArea(): Rect;
  protected abstract onTick(events: readonly Event[]): void;

  update(input: Input, controls: Controls<Move>): void {
    const name = nameOf(input);
    const direction = directionIn(input) ?? KEYPAD.get(name);
    if (direction) {
      const isLetter = input.kind === 'key' && input.char !== undefined && !KEYPAD.has(name);
      // Of two people at one keyboard, the first has the letters.
      this.steer(isLetter || this.view.seats.length === 1 ? 0 : 1, direction, controls);
    } else if (name === 'p' || name === 'space') {
      if (controls.pause()) this.explainStop({ text: PAUSED, tone: 'text' });
    } else if (name === 'escape' || name === 'q') controls.askToLeave();
  }

  observe(events: readonly Event[]): void {
    // It may be someone else, or a room, that has started the ticks again.
    if (this.stopNotice && this.view.notice === this.stopNotice) this.view.notice = undefined;
    this.onTick(events);
  }

  setActive(active: boolean): void {
    if (!active && this.view.isTicking) this.explainStop({ text: PAUSED, tone: 'text' });
  }

  hints({ noPause }: Controls<Move>): Hint[] {
    const pause: Hint = [this.view.keys.choose('p', 'space'), both('pause', 'pausa')];
    return [['arrows', both('steer', 'girar')], ...(noPause ? [] : [pause]), LEAVE];
  }

  /** A ship is back at a start, from which an arrow that is still down must not send it. */
  protected awaitFreshKey(seat: Seat): void {
    const person = this.view.seats.indexOf(seat);
    if (person >= 0) this.heldKeys[person].suspectLastKey();
  }

  /** Shown until the next tick. */
  protected explainStop(notice: Notice): void {
    this.view.notice = this.stopNotice = notice;
  }

  /** Asks for an arrow, if the game is waiting for one from this keyboard. */
  protected prompt(): Notice | undefined {
    const { seats, isTicking } = this.view;
    return seats.length > 0 && !isTicking ? { text: READY, tone: 'text' } : undefined;
  }

  private steer(person: number, direction: Direction, controls: Controls<Move>): void {
    if (!this.heldKeys[person].accepts(direction)) return;
    if (!this.view.isTicking) this.view.notice = undefined;
    controls.steer(this.view.seats[person], direction);
  }
}
