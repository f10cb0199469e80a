import { fail, ok, type Result } from '../core/result';
import { runJob } from '../core/workers';
import { isVerified } from '../games/game-record';
import type { Save } from '../games/save';
import { orIfUnreadable, tryReading } from '../repository/disk/files';
import type {
  ScoreFolder,
  Submission,
  TableName,
  WritePlan,
} from '../repository/scores/score-folder';
import type { Language, Phrase } from '../text/phrase';
import { candidateOf, planResults, UNNAMED, type FinishedGame } from './enter-results';
import { keptId } from './kept-id';
import { placeRow } from './placing';
import { rankedName, rankingOf } from './ranking';
import { tableOf } from './tables';
import type { Terms } from './terms';

export { UNNAMED };

/** A longer table is not read between two ticks, just to spare its player a question. */
const QUICK_TABLE_BYTES = 16 * 1024;

interface WaitingGame extends Submission {
  readonly game: FinishedGame;
  place?: Result<number, Phrase>;
}

export interface Rank {
  readonly score: number;
  /** A place, counted from 1, in each table that the game entered. */
  readonly places: readonly { readonly table: TableName; readonly place: number }[];
  readonly isVerified: boolean;
}

/** The rank that a game reached, or why it has none. */
export type RankResult = Result<Rank, Phrase>;

/** Enters games in the tables of one scores folder. */
export class Scorekeeper {
  constructor(
    private readonly scores: ScoreFolder,
    private readonly terms: Terms,
    /** The player's other names, where a server knows them. */
    private readonly names: () => readonly string[] = () => [],
  ) {}

  hasScore(save: Save): boolean {
    return rankingOf(save, this.terms).ok;
  }

  /** Whether the game has no name yet, and would enter a table if it had. */
  needsName(save: Save): boolean {
    const ranking = rankingOf(save, this.terms);
    if (!ranking.ok || rankedName(save) !== undefined) return false;
    const [name] = ranking.value.tables;
    if (this.scores.bytesOf(name) > QUICK_TABLE_BYTES) return true;
    const table = this.scores.read(name);
    if (!table.ok) return true;
    const { rows } = table.value;
    const id = orIfUnreadable(save.id, () => keptId(save, this.scores, this.names(), rows));
    const game = { save: { ...save, id }, names: this.names(), score: ranking.value.score };
    return placeRow(name, rows, candidateOf(game, this.scores, '')).ok;
  }

  /** Keeps the replay and enters the score. It fails if they cannot be written. */
  async record(save: Save, now: Date, language: Language): Promise<Result<RankResult, Phrase>> {
    const ranking = rankingOf(save, this.terms);
    const names = tryReading(this.names);
    if (!names.ok) return names;
    const game = { save, language, names: names.value };
    if (!ranking.ok) {
      // The replay of a race or a contest would show its board to those who are yet to play.
      const kept =
        this.terms.watchers === 'nobody' ? undefined : await this.enter(game, tableOf(save.mode));
      return kept?.ok === false ? kept : ok(ranking);
    }
    const { tables, score } = ranking.value;
    const date = this.scores.days.today(now);
    const places = [];
    for (const table of tables) {
      const entered = await this.enter({ ...game, score, date }, table);
      if (!entered.ok) return entered;
      if (entered.value.ok) places.push({ table, place: entered.value.value });
      else if (places.length === 0) return ok(entered.value);
    }
    return ok(ok({ score, places, isVerified: isVerified(save) }));
  }

  /** Gives the place reached, or why there is none. */
  private async enter(
    game: FinishedGame,
    table: TableName,
  ): Promise<Result<Result<number, Phrase>, Phrase>> {
    const waiting: WaitingGame = { id: game.save.id ?? '', table, game, plan: planOnWorker };
    const written = await this.scores.submit(waiting);
    return written.ok ? ok(waiting.place ?? fail(UNNAMED)) : written;
  }
}

async function planOnWorker(
  waiting: readonly WaitingGame[],
  { workers, place }: ScoreFolder,
): Promise<WritePlan> {
  const games = waiting.map(({ game }) => game);
  const plan = await runJob(workers, planResults, place, waiting[0].table, games);
  for (const [index, one] of waiting.entries()) one.place = plan.places[index];
  return plan;
}
