import { fail, ok, type Result } from '../core/result';
import { humanSeatsIn, rankedSeatIn } from '../games/mode';
import { isVerified } from '../games/game-record';
import { isLevel, type Save } from '../games/save';
import type { TableName } from '../repository/scores/score-folder';
import { both, phrase, type Phrase } from '../text/phrase';
import { tableOf } from './tables';
import type { Terms } from './terms';

// Which tables a finished game may enter, given where its terms send its result.

export const NOT_ALONE = both('more than one person played', 'jugó más de una persona');
export const IS_LEVEL = both('a level keeps its own best', 'cada nivel guarda su propio récord');

/** A game's score and the tables that it may enter, or why not. It must enter each to reach the next. */
export function rankingOf(
  save: Save,
  { result }: Pick<Terms, 'result'>,
): Result<{ tables: TableName[]; score: number }, Phrase> {
  const isShared = result === 'shared tables';
  if (result === 'standings')
    return fail(both('it has standings of its own', 'tiene su propia clasificación'));
  if (result === 'nowhere') return fail(both('a bot played in it', 'jugó un bot'));
  if (isLevel(save)) return fail(IS_LEVEL);
  const score = save.mode.score(save.state);
  const reason = save.mode.practiceReason(save.state);
  if (!score.ok) return score;
  if (reason) return fail(phrase`${both('practice', 'práctica')} (${reason})`);
  if (isShared && humanSeatsIn(save.mode, save.state).length > 1) return fail(NOT_ALONE);
  if (isShared && !isVerified(save)) {
    return fail(
      both(
        'a shared table takes no edited game',
        'una tabla compartida no admite partidas editadas',
      ),
    );
  }
  if (save.practice) return fail(both('a practice game', 'partida de práctica'));
  const daily = save.daily === undefined ? [] : [tableOf(save.mode, save.daily)];
  // A daily board that is dealt from its date can be learnt beforehand.
  const couldBeLearnt = isShared && daily.length > 0 && !save.hasSecretSeed;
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
