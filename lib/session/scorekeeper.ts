import { fail, ok, type Result } from '../core/result';
import { runJob } from '../core/workers';
import { continues, isVerified } from '../games/game-record';
import { formatSave, type Save } from '../games/save';
import { orIfUnreadable } from '../repository/disk/files';
import {
  scoresAt,
  type ScoreFolder,
  type Submission,
  type TableName,
  type WritePlan,
} from '../repository/scores/score-folder';
import { planWrites, type PlannedGame } from '../repository/scores/write-plan';
import { compareRows, type ScoreRow } from '../repository/scores/score-rows';
import type { ScorePlace } from '../repository/scores/table-files';
import { nameKey } from '../text/names';
import { both, say, type Language, type Phrase } from '../text/phrase';
import { keptId } from './game-id';
import { rankedName, rankingOf } from './ranking';
import { isRowOf, replayOf } from './row-replay';
import { TABLE_LENGTH, tableOf } from './tables';
import type { Terms } from './terms';

/** Reading a larger table would delay ticks, so the player is asked for a name without reading it. */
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
    const game = { save, language, names: this.names() };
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

function candidateOf(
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
  const planned = games.map((game, index): PlannedGame => {
    const { language, names } = game;
    let { save } = game;
    const enter: PlannedGame['enter'] = (rows) => {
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
  return { ...planWrites(planned, scores), places };
}

// Where a game that may rank goes in a table, and which earlier row it replaces.

const FIRST_STANDS = both(
  'only your first result today counts',
  'solo cuenta tu primer resultado de hoy',
);
const NO_BETTER = both(
  'you have an equal or better score on this board',
  'ya tienes un resultado igual o mejor en este tablero',
);
const OUTSIDE = both('outside the ten best', 'fuera de los diez mejores');

/** A game that tries for a table, and what is known of the rows that are there. */
interface Candidate {
  readonly save: Save;
  readonly row: ScoreRow;
  /** Every name that its player has had. */
  readonly names: readonly string[];
  replayOf(row: ScoreRow): Save | undefined;
}

/** The table with the game in it and its place from 1, or why the table stays as it is. */
function placeRow(
  table: TableName,
  rows: readonly ScoreRow[],
  candidate: Candidate,
): Result<{ rows: readonly ScoreRow[]; place: number }, Phrase> {
  const { row } = candidate;
  const earlier = earlierRow(table, rows, candidate);
  // A retry may find that the row was already written.
  const isRepeat = earlier?.id === row.id && earlier && compareRows(row, earlier) === 0;
  if (isRepeat) return ok({ rows, place: rows.indexOf(earlier) + 1 });
  if (earlier && table.isDaily && !playsOn(earlier, candidate)) return fail(FIRST_STANDS);
  if (earlier && compareRows(row, earlier) >= 0) return fail(NO_BETTER);

  const others = rows.filter((other) => other !== earlier);
  const index = others.findLastIndex((other) => compareRows(other, row) <= 0) + 1;
  const placed = others.toSpliced(index, 0, row);
  if (table.isDaily) return ok({ rows: placed, place: index + 1 });
  return index < TABLE_LENGTH
    ? ok({ rows: placed.slice(0, TABLE_LENGTH), place: index + 1 })
    : fail(OUTSIDE);
}

/** The row that this game would replace: its own, or its player's on the same day or seed. */
function earlierRow(
  table: TableName,
  rows: readonly ScoreRow[],
  candidate: Candidate,
): ScoreRow | undefined {
  const { save, row } = candidate;
  const keys = [row.name, ...candidate.names].map(nameKey);
  const isOwn = ({ name }: ScoreRow): boolean => keys.includes(nameKey(name));
  const hasSameSeed = (other: ScoreRow): boolean => {
    const replay = save.edited ? undefined : candidate.replayOf(other);
    return replay?.edited === false && replay.seed === save.seed;
  };
  const isSameGame = (other: ScoreRow): boolean => {
    if (other.id !== row.id) return false;
    // The row of a game that was never signed has a placeholder name.
    const replay = isOwn(other) ? undefined : candidate.replayOf(other);
    return replay === undefined || rankedName(replay) === undefined;
  };
  return (
    rows.find(isSameGame) ??
    (table.isDaily ? rows.find(isOwn) : rows.slice(0, TABLE_LENGTH).filter(isOwn).find(hasSameSeed))
  );
}

/** Whether this is the very game of an earlier row, played further. */
function playsOn(earlier: ScoreRow, candidate: Candidate): boolean {
  const { mode, id, moves, state } = candidate.save;
  if (earlier.id !== id) return false;
  const before = candidate.replayOf(earlier)?.moves;
  if (moves && before?.length) return continues(mode.notation, before, moves);
  return mode.encore?.follows(state, earlier.score) ?? false;
}
