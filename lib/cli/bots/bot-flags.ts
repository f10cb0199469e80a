import { basename, parse } from 'node:path';
import { fullTitleOf, isClassic, type Mode } from '../../games/mode';
import type { Options } from '../../games/options';
import { BOT_LIMITS } from '../../host/bots/bot-process';
import { entropy } from '../../host/system';
import { wholeNumber } from '../../repository/syntax/fields';
import { takesBots, type BotMode } from '../../session/bots/players';
import { optionsOfRequest } from '../../session/new-save';
import { cleanName } from '../../text/names';
import { both, phrase } from '../../text/phrase';
import { UsageError, type Flag, type Invocation } from '../command';
import { requestOf, SEED, valueOfOption } from '../game-flags';
import { forShell } from './find-bot';

// What `--bot` and `games tournament` read from their lines in the same way.

export const MOVE_MS: Flag<number> = {
  name: 'move-ms',
  shape: 'N',
  type: wholeNumber(0, 3_600_000),
  help: both(
    `A bot's time for a move (${BOT_LIMITS.moveMs}). 0 is no limit, for a debugger.`,
    `El tiempo de un bot para cada jugada (${BOT_LIMITS.moveMs}). Con 0 no hay límite, para un depurador.`,
  ),
};

export function asBotMode(mode: Mode): BotMode {
  if (takesBots(mode)) return mode;
  throw new UsageError(
    phrase`${fullTitleOf(mode)} ${both('has many boards, so bots cannot play it', 'tiene muchos tableros, así que no admite bots')}`,
  );
}

export interface BotGame {
  readonly options: Options;
  readonly seed: number;
  readonly moveMs: number;
  /** What `--opponent` says, if it is given. */
  readonly opponent?: unknown;
}

export function botGameOf(mode: BotMode, invocation: Invocation): BotGame {
  const request = requestOf(mode, invocation) ?? {};
  return {
    options: optionsOfRequest(mode, request),
    seed: invocation.value(SEED) ?? entropy(),
    moveMs: invocation.value(MOVE_MS) ?? BOT_LIMITS.moveMs,
    opponent: mode.rivals && request.options?.[mode.rivals.option],
  };
}

/** A command that has `words`, and then the mode and options of this line. */
export function commandFor(
  mode: BotMode,
  invocation: Invocation,
  seed: number,
  words: readonly string[],
): string {
  const options = Object.values(mode.options).flatMap((option) => {
    const { name, type } = option.flag;
    const value = valueOfOption(option, invocation);
    return value === undefined ? [] : type ? `--${name}=${type.write(value, 'en')}` : `--${name}`;
  });
  const moveMs = invocation.value(MOVE_MS);
  const flags = [
    ...(isClassic(mode) ? [] : ['--mode', mode.keyword.en]),
    ...options,
    ...(moveMs === undefined ? [] : [`--${MOVE_MS.name}`, String(moveMs)]),
    ...[`--${SEED.name}`, String(seed)],
  ];
  return ['games', ...words, ...flags].map(forShell).join(' ');
}

/** A name for a save: that of the file, or of the last one in a command. */
export function playerNameOf(typed: string): string {
  const file = typed.match(/[^\s"']+\.\w+(?=$|[\s"'])/g)?.at(-1) ?? typed.split(' ')[0];
  const { dir, name } = parse(file);
  // With a folder for each pupil, every file may have the same name.
  const folder = /^(bot|main|index)$/i.test(name) && /\p{L}/u.test(basename(dir)) && basename(dir);
  return cleanName(folder || name) ?? 'Bot';
}
