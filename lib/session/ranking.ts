import { fail, ok, type Result } from '../core/result';
import { humanSeatsIn, rankedSeatIn } from '../games/mode';
import { isVerified } from '../games/game-record';
import { isLevel, type Save } from '../games/save';
import type { TableName } from '../repository/scores/score-folder';
import { both, phrase, type Phrase } from '../text/phrase';
import { tableOf } from './tables';

// What ranks, and where, is decided in this file alone.

/** What a game is played under. */
export interface Terms {
  /** Others play for the same tables. */
  readonly sharesScores: boolean;
  /** Its players are on several connections. It outlives each of them, and none can pause it. */
  readonly isRemote: boolean;
  /** A race or a contest: it has standings of its own, no hints and no encore, and its seed is secret. */
  readonly isEvent?: boolean;
}

export const NOT_ALONE = both('more than one person played', 'jugó más de una persona');
export const IS_LEVEL = both('a level keeps its own best', 'cada nivel guarda su propio récord');

type TableTerms = Pick<Terms, 'sharesScores' | 'isEvent'>;

/** Where others play for the same table, a board that could be learnt beforehand is practice. */
export function isPracticeFromStart(seedWasChosen: boolean, terms: TableTerms): boolean {
  return seedWasChosen && terms.sharesScores;
}

/** Not against others, nor in the one try at a shared table's daily game. Elsewhere it means practice. */
export function allowsUndo({ mode, daily, practice }: Save, terms: Terms): boolean {
  const isOneTry = terms.sharesScores && daily !== undefined && !practice;
  return mode.undo !== undefined && !terms.isRemote && !terms.isEvent && !isOneTry;
}

/** Pauses by choice that a ticking or timed game may have on a shared table. With more it would be turn-based. */
export const FREE_PAUSES = 3;

/** The tables that a game may try for and its score, or why it may not. Each table leads to the next. */
export function rankingOf(
  save: Save,
  terms: TableTerms,
  today = save.daily,
): Result<{ tables: TableName[]; score: number }, Phrase> {
  if (terms.isEvent)
    return fail(both('it has standings of its own', 'tiene su propia clasificación'));
  if (isLevel(save)) return fail(IS_LEVEL);
  const score = save.mode.score(save.state);
  const reason = save.mode.practiceReason(save.state);
  if (!score.ok) return score;
  if (reason) return fail(phrase`${both('practice', 'práctica')} (${reason})`);
  if (terms.sharesScores && humanSeatsIn(save.mode, save.state).length > 1) return fail(NOT_ALONE);
  if (terms.sharesScores && !isVerified(save)) {
    return fail(
      both(
        'a shared table takes no edited game',
        'una tabla compartida no admite partidas editadas',
      ),
    );
  }
  if (save.practice) return fail(both('a practice game', 'partida de práctica'));
  const daily = save.daily === undefined ? [] : [tableOf(save.mode, save.daily)];
  const isSecret = save.hasSecretSeed && save.daily === today;
  const couldBeLearnt = isPracticeFromStart(daily.length > 0 && !isSecret, terms);
  return ok({
    tables: [...daily, ...(couldBeLearnt ? [] : [tableOf(save.mode)])],
    score: score.value,
  });
}

export function rankedName({ mode, state, names }: Save): string | undefined {
  return names[rankedSeatIn(mode, state) - 1];
}

export function withRankedName<One extends Save>(save: One, name: string): One {
  return { ...save, names: save.names.with(rankedSeatIn(save.mode, save.state) - 1, name) };
}
