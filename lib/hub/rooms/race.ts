import { Alarm, MINUTE_MS } from '../../core/clock';
import type { TaskScope } from '../../core/task-scope';
import type { Save } from '../../games/save';
import type { ScoreFolder } from '../../repository/scores/score-folder';
import type { Owner } from '../../repository/server/server-folder';
import { openGame } from '../../session/open-game';
import type { Session } from '../../session/session';
import { ranked, statusOf, tallyOf, type Entrant } from '../../session/standings';
import type { Phrase } from '../../text/phrase';
import type { Playing } from '../presence';
import { ROOM_LIMITS, SMALL_CROWD } from './limits';
import { withNames } from './plan';
import type { Round } from './round';

/** However many moves are made, everyone is sent the standings no more often than this. */
const STANDINGS_EVERY_MS = 1000;

export interface Racer extends Entrant {
  readonly owner: Owner;
  readonly rank: number;
  /** How their game stands, in the mode's own few words. Only the rows on show need it. */
  readonly summary: () => Phrase;
}

interface Try {
  readonly name: string;
  readonly session: Session;
  /** Seconds from the start of the race, so that stopping the game's own clock saves no time. */
  endedAfter?: number;
}

/** Everyone plays their own copy of one board. No copy is written anywhere, so its seed is secret. */
export class Race implements Round {
  onChange?: () => void;
  stillPlaying: number;
  private readonly tries = new Map<Owner, Try>();
  private readonly startedAt: number;
  private readonly nextStandings: Alarm;
  private readonly timeLimit: Alarm;
  private latest?: Racer[];

  constructor(
    private readonly tasks: TaskScope,
    private readonly scores: ScoreFolder,
    private readonly opening: Save & { id: string },
    racers: readonly { owner: Owner; name: string }[],
  ) {
    this.stillPlaying = racers.length;
    this.startedAt = tasks.now();
    this.nextStandings = new Alarm(tasks);
    this.timeLimit = new Alarm(tasks);
    this.timeLimit.after(ROOM_LIMITS.raceMinutes * MINUTE_MS, () => this.stop());
    for (const { owner, name } of racers) this.tries.set(owner, this.begin(name));
  }

  get isOver(): boolean {
    return this.stillPlaying === 0;
  }

  /** Undefined until it is over. */
  get seed(): number | undefined {
    return this.isOver && !this.opening.edited ? this.opening.seed : undefined;
  }

  /** Best first. It is worked out once for everyone, and is the same array until it changes. */
  get standings(): readonly Racer[] {
    // The clock is read once, or a millisecond would part racers who are level.
    const { elapsed } = this;
    this.latest ??= ranked([...this.tries].map((entry) => this.entrantOf(...entry, elapsed)));
    return this.latest;
  }

  /** Those in first place. If everyone tied without winning, there are none. */
  get winners(): Owner[] {
    const { standings } = this;
    const first = standings.filter(({ rank }) => rank === 1);
    const isEarned = first.length < standings.length || first[0].status === 'won';
    return isEarned ? first.map(({ owner }) => owner) : [];
  }

  has(owner: Owner): boolean {
    return this.tries.has(owner);
  }

  seatsOf(owner: Owner): Playing | undefined {
    const own = this.tries.get(owner);
    if (!own || own.endedAfter !== undefined) return undefined;
    return { session: own.session, seats: own.session.seating.humanSeats };
  }

  dismiss(owner: Owner): void {
    const own = this.tries.get(owner);
    if (own) this.finish(own);
  }

  /** Ends it now. Those who have not finished are placed by how far they got. */
  stop(): void {
    const { elapsed } = this;
    for (const own of this.tries.values()) this.finish(own, elapsed);
  }

  private begin(name: string): Try {
    const { tasks, scores, opening } = this;
    const save = { ...withNames(opening, [name]), id: opening.id };
    const session = openGame(save, 'race', 'dealt', { tasks, scores, language: () => 'en' });
    const own = { name, session };
    session.match.onMove(() => {
      if (session.match.outcome) this.finish(own);
      else this.publishLater();
    });
    session.runIfReady();
    return own;
  }

  private finish(own: Try, elapsed = this.elapsed): void {
    if (own.endedAfter !== undefined) return;
    own.endedAfter = elapsed;
    this.stillPlaying--;
    this.tasks.await(own.session.close());
    if (this.isOver) this.timeLimit.cancel();
    if (this.isOver || this.tries.size <= SMALL_CROWD) return this.publish();
    // A hundred ships can crash in one tick.
    this.publishLater();
    this.onChange?.();
  }

  private publishLater(): void {
    if (!this.nextStandings.isSet)
      this.nextStandings.after(STANDINGS_EVERY_MS, () => this.publish());
  }

  private publish(): void {
    this.nextStandings.cancel();
    this.latest = undefined;
    this.onChange?.();
  }

  private get elapsed(): number {
    return Math.round(this.tasks.now() - this.startedAt) / 1000;
  }

  private entrantOf(
    owner: Owner,
    { name, session, endedAfter }: Try,
    elapsed: number,
  ): Omit<Racer, 'rank'> {
    const { mode, state, outcome } = session.match;
    const status = endedAfter === undefined || outcome ? statusOf(mode, state) : 'left';
    const seconds = endedAfter ?? elapsed;
    const { score, progress, figures } = tallyOf(mode, state);
    const summary = (): Phrase => mode.progress(state);
    return { owner, name, status, seconds, score, progress, figures, summary };
  }
}
