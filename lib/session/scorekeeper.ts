import { fail, ok, type Result } from '../core/result';
import { isVerified } from '../games/game-record';
import { formatSave, type Save } from '../games/save';
import { orIfUnreadable } from '../repository/disk/files';
import type { ScoreFolder, Submission, TableName } from '../repository/scores/score-folder';
import { both, say, type Language, type Phrase } from '../text/phrase';
import { keptId } from './kept-id';
import { placeRow, type Candidate } from './placing';
import { rankedName, rankingOf } from './ranking';
import { isRowOf, replayOf } from './row-replay';
import { tableOf } from './tables';
import type { Terms } from './terms';

export const UNNAMED = both('Player', 'Jugador');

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
    const table = this.scores.read(name);
    if (!table.ok) return true;
    const { rows } = table.value;
    const id = orIfUnreadable(save.id, () => keptId(save, this.scores, this.names(), rows));
    return placeRow(name, rows, this.candidate({ ...save, id }, ranking.value.score, '')).ok;
  }

  /** Keeps the replay and enters the score. It fails if they cannot be written. */
  async record(save: Save, now: Date, language: Language): Promise<Result<RankResult, Phrase>> {
    const ranking = rankingOf(save, this.terms);
    const written = { id: save.id ?? '', replay: formatSave(save, language) };
    let id = save.id;
    const game: Omit<Submission, 'table'> = {
      ...written,
      language,
      isDaily: save.daily !== undefined,
      identify: (rows) => {
        id = keptId(save, this.scores, this.names(), rows);
        return id === save.id ? written : { id, replay: formatSave({ ...save, id }, language) };
      },
      isTyped: (row) => !isRowOf(replayOf(row, this.scores, [save.mode]), row),
    };
    if (!ranking.ok) {
      // The replay of a race or a contest would show its board to those who are yet to play.
      const kept =
        this.terms.watchers === 'nobody'
          ? undefined
          : await this.scores.submit({ ...game, table: tableOf(save.mode) });
      return kept?.ok === false ? kept : ok(ranking);
    }
    const { tables, score } = ranking.value;
    const today = this.scores.days.today(now);
    const candidate = (): Candidate =>
      this.candidate({ ...save, id }, score, say(UNNAMED, language), today);
    const places = [];
    for (const table of tables) {
      const entered = await this.enter({ ...game, table }, candidate);
      if (!entered.ok) return entered;
      if (entered.value.ok) places.push({ table, place: entered.value.value });
      else if (places.length === 0) return ok(entered.value);
    }
    return ok(ok({ score, places, isVerified: isVerified(save) }));
  }

  /** Gives the place reached, or why there is none. */
  private async enter(
    game: Submission,
    candidate: () => Candidate,
  ): Promise<Result<Result<number, Phrase>, Phrase>> {
    let place: Result<number, Phrase> = fail(UNNAMED);
    const written = await this.scores.submit({
      ...game,
      enter(rows) {
        const placed = placeRow(game.table, rows, candidate());
        place = placed.ok ? ok(placed.value.place) : placed;
        return placed.ok && placed.value.rows !== rows ? placed.value.rows : undefined;
      },
    });
    return written.ok ? ok(place) : written;
  }

  private candidate(save: Save, score: number, standIn: string, date?: string): Candidate {
    const seconds = Math.floor(save.seconds);
    return {
      save,
      row: { name: rankedName(save) ?? standIn, score, seconds, date, id: save.id },
      names: this.names(),
      replayOf: (row) => replayOf(row, this.scores, [save.mode]),
    };
  }
}
