import { ok, type Result } from '../core/result';
import { formatSave, type Save } from '../games/save';
import { planWrites, type Entrant } from '../repository/scores/plan-writes';
import {
  scoresAt,
  type ScoreFolder,
  type TableName,
  type WritePlan,
} from '../repository/scores/score-folder';
import type { ScorePlace } from '../repository/scores/table-files';
import { both, say, type Language, type Phrase } from '../text/phrase';
import { keptId } from './kept-id';
import { placeRow, type Candidate } from './placing';
import { rankedName } from './ranking';
import { isRowOf, replayOf } from './row-replay';

export const UNNAMED = both('Player', 'Jugador');

export interface FinishedGame {
  readonly save: Save;
  readonly language: Language;
  /** Its player's other names. */
  readonly names: readonly string[];
  /** Undefined if only its replay is to be kept. */
  readonly score?: number;
  readonly date?: string;
}

export function candidateOf(
  { save, names, score = 0, date }: Omit<FinishedGame, 'language'>,
  scores: ScoreFolder,
  standIn: string,
): Candidate {
  const seconds = Math.floor(save.seconds);
  return {
    save,
    row: { name: rankedName(save) ?? standIn, score, seconds, date, id: save.id },
    names,
    replayOf: (row) => replayOf(row, scores, [save.mode]),
  };
}

/** The job that enters games in a table. `places` has each one's place, or why it has none. */
export function planResults(
  place: ScorePlace,
  table: TableName,
  games: readonly FinishedGame[],
): WritePlan & { places: (Result<number, Phrase> | undefined)[] } {
  const scores = scoresAt(place);
  const places: Result<number, Phrase>[] = [];
  const entrants = games.map((game, index): Entrant => {
    const { language, names } = game;
    let { save } = game;
    const enter: Entrant['enter'] = (rows) => {
      const candidate = candidateOf({ ...game, save }, scores, say(UNNAMED, language));
      const placed = placeRow(table, rows, candidate);
      places[index] = placed.ok ? ok(placed.value.place) : placed;
      return placed.ok && placed.value.rows !== rows ? placed.value.rows : undefined;
    };
    return {
      table,
      language,
      isDaily: save.daily !== undefined,
      identify(rows) {
        const id = keptId(save, scores, names, rows);
        save = { ...save, id };
        return { id, replay: formatSave(save, language) };
      },
      isTyped: (row) => !isRowOf(replayOf(row, scores, [save.mode]), row),
      enter: game.score === undefined ? undefined : enter,
    };
  });
  return { ...planWrites(entrants, scores), places };
}
