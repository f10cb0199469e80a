import { fail, ok, type Result } from '../core/result';
import { isVerified } from '../games/record';
import { formatSave, type Save } from '../games/save';
import type { ScoreFolder } from '../repository/scores/score-folder';
import type { ScoreRow } from '../repository/scores/score-rows';
import { both, say, type Language, type Phrase } from '../text/phrase';
import { utcDate } from '../text/time';
import { placeRow, rankedName, rankingOf, type Terms } from './ranking';
import { tableOf } from './tables';

export const UNNAMED = both('Player', 'Jugador');

export interface Rank {
  /** Counted from 1. */
  readonly place: number;
  readonly isDaily: boolean;
  readonly isVerified: boolean;
}

/** The rank that a game reached, or why it has none. */
export type Standing = Result<Rank, Phrase>;

/** Enters games in the tables of one scores folder. */
export class Scorekeeper {
  constructor(
    private readonly scores: ScoreFolder,
    private readonly terms: Terms,
  ) {}

  hasScore(save: Save): boolean {
    return rankingOf(save, this.terms).ok;
  }

  /** Whether the game has no name yet, and would enter a table if it had. */
  needsName(save: Save): boolean {
    const ranking = rankingOf(save, this.terms);
    if (!ranking.ok || rankedName(save) !== undefined) return false;
    const table = this.scores.read(ranking.value.table);
    return !table.ok || placeRow(table.value.rows, rowOf(save, ranking.value.score, ''), save).ok;
  }

  /** Keeps the replay and enters the score. It fails if they cannot be written. */
  async record(save: Save, now: Date, language: Language): Promise<Result<Standing, Phrase>> {
    const ranking = rankingOf(save, this.terms);
    let standing: Standing = ranking.ok ? fail(UNNAMED) : ranking;
    const enter = (score: number) => (rows: readonly ScoreRow[]) => {
      const row = { ...rowOf(save, score, say(UNNAMED, language)), date: utcDate(now) };
      const placed = placeRow(rows, row, save);
      const marks = { isDaily: save.daily !== undefined, isVerified: isVerified(save) };
      standing = placed.ok ? ok({ place: placed.value.rank, ...marks }) : placed;
      return placed.ok ? placed.value.rows : undefined;
    };
    const written = await this.scores.submit({
      id: save.id ?? '',
      replay: formatSave(save, language),
      language,
      table: tableOf(save.mode, save.daily),
      enter: ranking.ok ? enter(ranking.value.score) : undefined,
    });
    return written.ok ? ok(standing) : written;
  }
}

function rowOf(save: Save, score: number, standIn: string): ScoreRow {
  return { name: rankedName(save) ?? standIn, score, seconds: save.seconds, id: save.id };
}
