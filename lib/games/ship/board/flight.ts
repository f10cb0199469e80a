import type { Clock } from '../../../core/clock';
import { DIRECTIONS, neighbour, type Cell, type Direction, type Size } from '../../../core/grid';
import type { Seat } from '../../../core/rules';
import { both, joined, type Phrase } from '../../../text/phrase';
import { messageArea, type Notice } from '../../../ui/chrome';
import { contains, type Frame, type Point, type Rect } from '../../../ui/frame';
import { LEAVE, type Hint } from '../../../ui/hints';
import { directionIn, nameOf, type Input } from '../../../ui/input';
import { NEWS_KEPT } from '../../../ui/news-panel';
import { isPhone } from '../../../ui/sizes';
import type { Board, BoardView, Controls } from '../../board';
import { PAUSED, PRESS_AN_ARROW, tapOrPress } from '../ui/text';
import { drawFlightMessage } from './labels';
import { layoutOf, type Layout, type Needs } from './layout';

/** A notice that the ship stands still: the reasons, and then how to start it. */
interface Stop extends Notice {
  readonly reasons: readonly Phrase[];
}

function stop(reasons: readonly Phrase[], tone: Notice['tone'], howToGoOn: Phrase): Stop {
  return { reasons, tone, text: joined([...reasons, howToGoOn], ' ') };
}

const READY = stop([], 'text', PRESS_AN_ARROW.launch);
const PAUSE = stop([PAUSED], 'text', PRESS_AN_ARROW.resume);

const KEYPAD = new Map<string | undefined, Direction>([
  ['8', 'up'],
  ['4', 'left'],
  ['6', 'right'],
  ['2', 'down'],
]);

/** What the boards of all three modes do alike: lay out the screen, steer, pause and leave. */
export abstract class FlightBoard<View, Move, Event> implements Board<Move, Event> {
  protected readonly bulletin = new Bulletin();
  /** One for each of `view.seats`. */
  private readonly heldKeys: HeldKeyFilter[];
  /** Why the ticks have stopped. */
  private stop?: Stop;
  /** Where the ship of each of `view.seats` was last drawn. */
  private places: readonly Rect[] = [];

  constructor(protected readonly view: BoardView<View>) {
    this.heldKeys = view.seats.map(() => new HeldKeyFilter(view.clock));
  }

  abstract resultArea(frame: Size): Rect;
  protected abstract get needs(): Needs;
  protected abstract onTick(events: readonly Event[]): void;
  /** What the message line says. */
  protected abstract message(): Notice | undefined;
  /** Draws the field and its figures, and gives the place of each ship that it follows. */
  protected abstract drawField(frame: Frame, layout: Layout): Rect[];
  /** Draws the name and the badges. */
  protected abstract drawLabels(frame: Frame, layout: Layout): void;

  get news(): readonly Notice[] {
    return this.bulletin.log;
  }

  draw(frame: Frame): void {
    const notice = this.withStanding(frame, this.wordedFor(frame, this.message()));
    const layout = layoutOf(frame, this.needs, messageArea(frame, notice?.text).height);
    this.places = this.drawField(frame, layout);
    frame.focus = this.places[0];
    if (!notice || layout.fit === 'roomy') this.drawLabels(frame, layout);
    if (notice) drawFlightMessage(frame, layout, notice);
  }

  update(input: Input, controls: Controls<Move>): void {
    const name = nameOf(input);
    const direction = directionIn(input) ?? KEYPAD.get(name);
    if (input.kind === 'press') this.tap(input, controls);
    else if (direction) {
      const isLetter = input.kind === 'key' && input.char !== undefined && !KEYPAD.has(name);
      // Of two people at one keyboard, the first has the letters.
      const person = isLetter || this.view.seats.length === 1 ? 0 : 1;
      if (this.heldKeys[person].accepts(direction)) this.steer(person, direction, controls);
    } else if (name === 'p' || name === 'space') {
      if (controls.pause()) this.view.notice = this.stop = PAUSE;
    } else if (name === 'escape' || name === 'q') controls.askToLeave();
  }

  observe(events: readonly Event[]): void {
    // It may be someone else, or a room, that has started the ticks again.
    if (this.stop && this.view.notice === this.stop) this.view.notice = undefined;
    this.bulletin.tick();
    this.onTick(events);
  }

  setActive(active: boolean): void {
    if (!active && this.view.isTicking) this.view.notice = this.stop = PAUSE;
  }

  hints({ noPause }: Controls<Move>): Hint[] {
    const pause: Hint = [this.view.keys.choose('p', 'space'), both('pause', 'pausa')];
    return [['arrows', both('steer', 'girar')], ...(noPause ? [] : [pause]), LEAVE];
  }

  /** For a ship back at its start, so that an arrow still held down does not launch it. */
  protected awaitFreshKey(seat: Seat): void {
    const person = this.view.seats.indexOf(seat);
    if (person >= 0) this.heldKeys[person].suspectLastKey();
  }

  /** Shown until the next tick. */
  protected explainStop(reasons: readonly Phrase[], tone: Notice['tone']): void {
    this.view.notice = this.stop = stop(reasons, tone, PRESS_AN_ARROW.launch);
    this.bulletin.note({ text: reasons[reasons.length - 1], tone });
  }

  /** On a cell and all round it. */
  protected explode(cell: Cell): void {
    const around = DIRECTIONS.flatMap((way) => neighbour(this.needs.map, cell, way) ?? []);
    this.view.effects.play([{ burst: 'crash', cells: [cell, ...around] }]);
  }

  /** Asks for an arrow, if the game is waiting for one from this keyboard. */
  protected prompt(): Notice | undefined {
    const { seats, isTicking } = this.view;
    return seats.length > 0 && !isTicking ? READY : undefined;
  }

  private wordedFor(frame: Size, notice: Notice | undefined): Notice | undefined {
    const standing = isPhone(frame) && [READY, this.stop].find((one) => one === notice);
    if (!standing) return notice;
    return stop(standing.reasons, standing.tone, tapOrPress(this.view.keys.movementLabel));
  }

  /** In a short frame a message takes the place of the labels, and so of the lead over a ghost. */
  private withStanding(frame: Size, notice: Notice | undefined): Notice | undefined {
    const standing = this.view.isTicking && this.view.ghost?.standing;
    if (!notice || !standing || layoutOf(frame, this.needs).fit === 'roomy') return notice;
    return { ...notice, text: joined([standing.text, notice.text], ' · ') };
  }

  private tap(point: Point, controls: Controls<Move>): void {
    if (this.places.length === 0) return;
    const person = nearestTo(point, this.places);
    const direction = sideOf(this.places[person], point);
    if (direction) this.steer(person, direction, controls);
  }

  private steer(person: number, direction: Direction, controls: Controls<Move>): void {
    if (!this.view.isTicking) this.view.notice = undefined;
    controls.steer(this.view.seats[person], direction);
  }
}

/** A key that is held down first repeats after up to 750 ms, and then much faster. */
const FIRST_REPEAT_MS = 800;
const NEXT_REPEAT_MS = 300;
/** No finger presses a key twice in this time. */
const FASTER_THAN_A_FINGER_MS = 100;

/** Keeps an arrow that is still held down from launching the next level, life or wave. */
class HeldKeyFilter {
  /** If the key does not repeat before `heldUntil`, it has been let go. */
  private lastKey?: { direction: Direction; at: number; heldUntil: number };
  private suspect?: Direction;

  constructor(private readonly clock: Clock) {}

  /** Whether this arrow counts. */
  accepts(direction: Direction): boolean {
    const now = this.clock.now();
    const same = this.lastKey?.direction === direction ? this.lastKey : undefined;
    const isHeld = direction === this.suspect && now < (same?.heldUntil ?? now);
    const isRepeating = isHeld || now - (same?.at ?? -Infinity) < FASTER_THAN_A_FINGER_MS;
    const heldUntil = now + (isRepeating ? NEXT_REPEAT_MS : FIRST_REPEAT_MS);
    this.lastKey = { direction, at: now, heldUntil };
    if (!isHeld) this.suspect = undefined;
    return !isHeld;
  }

  /** Ignores the last arrow from now until it is let go. */
  suspectLastKey(): void {
    this.suspect = this.lastKey?.direction;
  }
}

/** A row is about as high as two columns are wide. */
const ROW_IN_COLUMNS = 2;

/** From the middle of `ship` to the middle of the tapped character, as the eye measures it. */
function offsetOf(ship: Rect, { x, y }: Point): Point {
  return {
    x: x - ship.x - (ship.width - 1) / 2,
    y: (y - ship.y - (ship.height - 1) / 2) * ROW_IN_COLUMNS,
  };
}

/** The side of a ship that was tapped, or nothing for a tap on the ship itself. */
function sideOf(ship: Rect, tap: Point): Direction | undefined {
  if (contains(ship, tap)) return undefined;
  const { x, y } = offsetOf(ship, tap);
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? 'left' : 'right';
  return y < 0 ? 'up' : 'down';
}

/** The index of the ship that a tap is meant for. */
function nearestTo(tap: Point, ships: readonly Rect[]): number {
  const gaps = ships.map((ship) => offsetOf(ship, tap)).map(({ x, y }) => Math.hypot(x, y));
  return gaps.indexOf(Math.min(...gaps));
}

const NEWS_TICKS = 20;

/** A message about the flight. It expires after some ticks, so it needs no timer. */
class Bulletin {
  /** All that has been told lately, oldest first. */
  log: readonly Notice[] = [];
  private latest?: { notice: Notice; ticksLeft: number };

  get notice(): Notice | undefined {
    return this.latest?.notice;
  }

  tell(notice: Notice): void {
    this.latest = { notice, ticksLeft: NEWS_TICKS };
    this.note(notice);
  }

  /** For the log alone. */
  note(notice: Notice): void {
    this.log = [...this.log, notice].slice(-NEWS_KEPT);
  }

  clear(): void {
    this.latest = undefined;
  }

  tick(): void {
    if (this.latest && --this.latest.ticksLeft === 0) this.latest = undefined;
  }
}
