import { fail, ok, type Result } from '../core/result';
import type { Mode } from '../games/mode';
import { isPractice, type Save } from '../games/save';
import type { Storage } from '../repository/storage';
import { both, type Phrase } from '../text/phrase';
import { Tries, type DailyTry } from './tries';

// What a screen or a command may ask about a player's tries at shared tables.

type Player = Pick<Storage, 'sharesScores' | 'tryLog' | 'scores'>;

const PLAY_FIRST = both(
  'You can see this daily game once you have finished your own.',
  'Podrás ver esta partida del día cuando termines la tuya.',
);
const SECRET_TODAY = both(
  "That is today's daily game. You can fetch it once the day is over.",
  'Es la partida del día de hoy. Podrás descargarla cuando acabe el día.',
);
const FINISH_FIRST = both(
  'That is a daily game. Finish it, or give it up, before you fetch it.',
  'Es una partida del día. Termínala o abandónala antes de descargarla.',
);
const TRY_IS_OPEN = both(
  'the coach waits until you have finished your own try at this board',
  'el entrenador espera a que termines tu intento en este tablero',
);
const CANNOT_MARK = both(
  'The server cannot note that this game becomes practice. Try again later.',
  'El servidor no puede anotar que esta partida pasa a ser de práctica. Prueba más tarde.',
);

/** Undefined for a player with private tables, where tries are not tracked. */
function triesOf({ sharesScores, tryLog }: Player): Tries | undefined {
  return sharesScores ? new Tries(tryLog) : undefined;
}

/** Undefined where a daily game can be played as often as one likes. */
export function dailyTryOf(player: Player, mode: Mode, daily: string): DailyTry | undefined {
  return triesOf(player)?.dailyTry({ mode, daily });
}

/** Whether the game has been played on, or has ended, since this save of it was made. */
export function isRewound(player: Player, save: Save): boolean {
  return triesOf(player)?.isRewound(save) ?? false;
}

/** Whether the game of this save could still enter a shared table. */
export function isAtStake(player: Player, save: Save): boolean {
  const isOpen = save.id !== undefined && triesOf(player)?.isOver(save.id) === false;
  return isOpen && !save.edited && !isPractice(save);
}

/**
 * The player is about to see what is to come in a game of theirs, so no copy of it ranks from now
 * on. If this fails, they must not be shown it.
 */
export function noteSecretsShown(player: Player, { id }: Pick<Save, 'id'>): Result<void, Phrase> {
  const isNoted = id === undefined || (triesOf(player)?.forfeit(id) ?? true);
  return isNoted ? ok(undefined) : fail(CANNOT_MARK);
}

/** Whether others could still use this game's seed to win their day. */
export function hasLiveSeed(
  { scores }: Pick<Player, 'scores'>,
  game: Pick<Save, 'daily' | 'hasSecretSeed'>,
  now: Date,
): boolean {
  return !!game.hasSecretSeed && game.daily !== undefined && !scores.days.isOver(game.daily, now);
}

/** Why a player may not have the file of a save, which holds its seed and so all of its answers. */
export function reasonToKeepBack(player: Player, save: Save, now: Date): Phrase | undefined {
  if (hasLiveSeed(player, save, now)) return SECRET_TODAY;
  const isOpen = save.daily !== undefined && !player.scores.days.isOver(save.daily, now);
  return isOpen && isAtStake(player, save) ? FINISH_FIRST : undefined;
}

/** Why a player may not yet see a game, live or replayed: it would show them their own daily board. */
export function reasonToHide(
  { mode, daily, id }: Pick<Save, 'mode' | 'daily' | 'id'>,
  player: Player,
  now: Date,
): Phrase | undefined {
  if (daily === undefined || player.scores.days.isOver(daily, now)) return undefined;
  const own = dailyTryOf(player, mode, daily);
  const isToCome = own?.status === 'unused' || (own?.status === 'open' && own.id !== id);
  return isToCome ? PLAY_FIRST : undefined;
}

/** Why a player may not yet be coached on a game: they have an open try at its board. */
export function reasonToWithhold(player: Player, save: Save): Phrase | undefined {
  const { mode, daily, id, state } = save;
  const own = daily === undefined ? undefined : dailyTryOf(player, mode, daily);
  const isAnothers = own?.status === 'open' && own.id !== id;
  const isOwn = isAtStake(player, save) && mode.coach?.isInMatch(state);
  return isAnothers || isOwn ? TRY_IS_OPEN : undefined;
}
