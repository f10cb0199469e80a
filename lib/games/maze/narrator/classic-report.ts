import { blocksApart, type Cell, type Direction } from '../../../core/grid';
import type { Seat } from '../../../core/rules';
import { allOf, both, phrase, type Phrase, type Words } from '../../../text/phrase';
import type { BoardView } from '../../board';
import { describeLegs, stepCount } from '../../spoken-ways';
import {
  activePiece,
  mazeRules,
  otherSeat,
  SEATS,
  type MazeEvent,
  type MazeState,
} from '../rules/classic';
import { cellsWith, cheapest, directionTo, NOWHERE } from '../rules/geometry';
import { ownSeatIn, type Lookout } from '../ui/advice';
import { EVENT_TEXTS } from '../ui/text';
import { asSentence, describeScores, describeThreat, legsOf, offsetOf } from './places';

/** A longer walk is told as a number of steps. */
const MOST_LEGS_TOLD = 3;

const OWN_EVENT_TEXTS: Readonly<Partial<Record<MazeEvent['kind'], Phrase>>> = {
  flag: both('you take a flag', 'recoges una bandera'),
  exit: both('you leave by the exit', 'sales del laberinto'),
  skip: both('a trap costs you a turn', 'una trampa te quita un turno'),
  back: both('a trap sends you back', 'una trampa te hace retroceder'),
  teleport: both('a trap teleports you', 'una trampa te teletransporta'),
  double: both('you get a double move', 'tienes movimiento doble'),
};
const SKIPS_CANCEL = both('The lost turns cancel out.', 'Los turnos perdidos se anulan entre sí.');

/** One piece's steps since the last report. */
interface Walked {
  readonly seat: Seat;
  readonly piece: number;
  readonly directions: Direction[];
}

/** What to call a seat. Someone who plays one side alone is "you". */
export function nameOf({ seats, names }: BoardView<MazeState>, seat: Seat): Words {
  if (seats.length !== 1) return names[seat - 1];
  return seat === seats[0] ? both('you', 'tú') : both('your rival', 'tu rival');
}

export function scoresIn(view: BoardView<MazeState>): Phrase {
  return describeScores(SEATS.map((seat) => [nameOf(view, seat), view.state.sides[seat].flags]));
}

export function rivalPiece(index: number): Phrase {
  return both(`rival piece ${index + 1}`, `la ficha rival ${index + 1}`);
}

/** Gathers moves until the player must act again, and then tells them in a few sentences. */
export class Report<View extends MazeState> {
  private steps: Walked[] = [];
  private happenings: MazeEvent[] = [];
  /** A lone player's rivals, where they were last told to be, and where they were last seen since. */
  private told: Cell[];
  private glimpsed: Cell[];
  private exitsTold: Cell[];
  private threatsTold: string[];

  constructor(
    private readonly view: BoardView<View>,
    private readonly lookout: Lookout<View>,
  ) {
    this.told = this.glimpsed = this.rivals;
    this.exitsTold = cellsWith(view.state.map, 'exit');
    this.threatsTold = this.threats.map(({ en }) => en);
  }

  get threats(): Phrase[] {
    return this.lookout.threats.map(({ seat, steps }) =>
      describeThreat(nameOf(this.view, seat), stepCount(steps)),
    );
  }

  hasMoved(seat: Seat): boolean {
    return this.steps.some((walk) => walk.seat === seat);
  }

  add(events: readonly MazeEvent[]): void {
    for (const event of events) {
      if (event.kind === 'step') this.addStep(event.seat, event.from, event.to);
      // The trap that cost the turn has been told already.
      else if (EVENT_TEXTS[event.kind] && event.kind !== 'skipped') this.happenings.push(event);
    }
    this.glimpsed = this.rivals.map((cell, index) =>
      cell === NOWHERE ? this.glimpsed[index] : cell,
    );
  }

  /** The sentences for all that has happened since the last call. */
  take(): Phrase[] {
    const { threats, happenings, view } = this;
    const lines = [
      ...this.steps.map((walk) => this.describeWalk(walk)),
      ...happenings.map((event) => this.describeHappening(event)),
      ...(happenings.some(({ kind }) => kind === 'flag') ? [scoresIn(view)] : []),
      ...threats.filter(({ en }) => !this.threatsTold.includes(en)),
      ...this.newExits(),
      ...this.describeRivals(),
    ];
    this.steps = [];
    this.happenings = [];
    this.told = this.glimpsed = this.rivals;
    this.exitsTold = cellsWith(view.state.map, 'exit');
    this.threatsTold = threats.map(({ en }) => en);
    return lines;
  }

  /** Empty for spectators and for two people at one keyboard, who hear every step instead. */
  private get rivals(): Cell[] {
    const { state, seats } = this.view;
    return seats.length === 1
      ? state.sides[otherSeat(seats[0])].pieces.map(({ cell }) => cell)
      : [];
  }

  private isLoneRival(seat: Seat): boolean {
    const { seats } = this.view;
    return seats.length === 1 && seat !== seats[0];
  }

  private get ownCell(): Cell {
    return activePiece(this.view.state, ownSeatIn(this.view)).cell;
  }

  private offsetTo(cell: Cell): Phrase {
    return offsetOf(this.view.state.map, this.ownCell, cell);
  }

  private addStep(seat: Seat, from: Cell, to: Cell): void {
    const { map, sides } = this.view.state;
    const piece = sides[seat].active;
    const direction = piece === NOWHERE ? undefined : directionTo(map, from, to);
    if (!direction || this.isLoneRival(seat)) return;
    const last = this.steps.findLast((walk) => walk.seat === seat);
    if (last?.piece === piece) last.directions.push(direction);
    else this.steps.push({ seat, piece, directions: [direction] });
  }

  private describeWalk({ seat, piece, directions }: Walked): Phrase {
    const { seats, names } = this.view;
    const legs = legsOf(directions);
    const way = legs.length > MOST_LEGS_TOLD ? stepCount(directions.length) : describeLegs(legs);
    if (seats.length === 1) return phrase`${both('You walk', 'Avanzas')} ${way}.`;
    return phrase`${names[seat - 1]}, ${both('piece', 'ficha')} ${piece + 1}: ${way}.`;
  }

  private describeHappening(event: MazeEvent): Phrase {
    const { view } = this;
    const { kind, seat } = event;
    if (!('from' in event)) return SKIPS_CANCEL;
    const own =
      view.seats.length === 1 && seat === view.seats[0] ? OWN_EVENT_TEXTS[kind] : undefined;
    const what = own ?? phrase`${nameOf(view, seat)} ${EVENT_TEXTS[kind] ?? ''}`;
    const { from, to } = event;
    if (this.isLoneRival(seat))
      return asSentence(kind === 'flag' ? phrase`${what}, ${this.offsetTo(to)}` : what);
    const isThrown = from !== to && kind !== 'exit' && from !== NOWHERE && to !== NOWHERE;
    const full = isThrown ? phrase`${what}, ${offsetOf(view.state.map, from, to)}` : what;
    // A name stays as its owner wrote it.
    return own ? asSentence(full) : phrase`${full}.`;
  }

  private newExits(): Phrase[] {
    const { state, seats } = this.view;
    // The end of the game lights the whole maze.
    if (seats.length === 0 || mazeRules.outcome(state)) return [];
    return cellsWith(state.map, 'exit')
      .filter((cell) => !this.exitsTold.includes(cell))
      .map(
        (cell) => phrase`${both('You see an exit,', 'Ves una salida,')} ${this.offsetTo(cell)}.`,
      );
  }

  /** Who has come into sight, who has gone out of it, and of those that moved, the nearest. */
  private describeRivals(): Phrase[] {
    const { state } = this.view;
    if (mazeRules.outcome(state)) return [];
    const changes = this.rivals
      .map((now, index) => ({
        now,
        was: this.told[index],
        last: this.glimpsed[index],
        piece: rivalPiece(index),
      }))
      .filter(({ now, was, last }) => now !== was || last !== was);
    const seen = changes.filter(({ now, was }) => was === NOWHERE && now !== NOWHERE);
    const lost = changes.filter(({ now }) => now === NOWHERE);
    const moved = changes.filter(({ now, was }) => was !== NOWHERE && now !== NOWHERE);
    const lines = seen.map(
      ({ piece, now }) => phrase`${both('You see', 'Ves')} ${piece}, ${this.offsetTo(now)}.`,
    );
    const gone = lost.map(({ piece, was, last }) =>
      was === last
        ? piece
        : phrase`${piece}, ${both('last seen', 'que estaba')} ${this.offsetTo(last)}`,
    );
    if (gone.length > 0)
      lines.push(phrase`${both('You lose sight of', 'Pierdes de vista')} ${allOf(gone)}.`);
    const nearest = cheapest(moved, ({ now }) => blocksApart(state.map, this.ownCell, now));
    if (!nearest) return lines;
    const { length } = moved;
    const who =
      length === 1
        ? nearest.piece
        : both(
            `your rival moves ${length} pieces, and the nearest`,
            `tu rival mueve ${length} fichas, y la más cercana`,
          );
    return [
      ...lines,
      asSentence(phrase`${who} ${both('is now', 'queda')} ${this.offsetTo(nearest.now)}`),
    ];
  }
}
