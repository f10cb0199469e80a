import type { Hub } from '../../hub/hub';
import { CONTEST_LIMITS } from '../../hub/contests/limits';
import type { Identity } from '../../hub/identity';
import { fail, ok, type Result } from '../../core/result';
import { MINUTE_MS } from '../../core/clock';
import { runJob } from '../../core/workers';
import type { ModeList } from '../../games/mode-list';
import { withDefaults } from '../../games/options';
import type { Save } from '../../games/save';
import { readUpload } from '../../games/upload';
import { wholeNumber } from '../../repository/syntax/fields';
import { dealSave } from '../../session/new-save';
import { both, phrase, type Phrase } from '../../text/phrase';
import { closingTime } from '../closing-time';
import {
  Exit,
  failed,
  refuseBoth,
  UsageError,
  type CommandContext,
  type Flag,
  type Invocation,
} from '../command';
import { anyText, readValue } from '../flags';
import { flagsOfAllGames, modeToPlay, requestOf, SEED } from '../game-flags';

const MINUTES: Flag<number> = {
  name: 'minutes',
  shape: 'N',
  type: wholeNumber(1, CONTEST_LIMITS.mostDays * 24 * 60),
  help: both('How long it stays open (a day).', 'Cuánto tiempo queda abierto (un día).'),
};
const untilFlag = (now: Date, zone: string): Flag<number> => ({
  name: 'until',
  shape: both('TIME', 'HORA'),
  type: closingTime(now, zone),
  help: both(
    "When it closes, in the server's time zone: 17:30 or 2026-12-25T17:30.",
    'Cuándo cierra, en la zona horaria del servidor: 17:30 o 2026-12-25T17:30.',
  ),
});
const TITLE: Flag<string> = {
  name: 'title',
  shape: both('TEXT', 'TEXTO'),
  type: anyText,
  help: both('Shown above the standings.', 'Aparece sobre la clasificación.'),
};

const NOT_OPENED = both('No contest was opened.', 'No se abrió ningún concurso.');

export function flagsOfNewContest(modes: ModeList): Flag[] {
  return [MINUTES, untilFlag(new Date(), 'UTC'), TITLE, SEED, ...flagsOfAllGames(modes)];
}

/** `contest new GAME`, or with `-` for the game, a level from standard input. */
export async function newContest(
  what: string,
  invocation: Invocation,
  context: CommandContext,
  { hub, identity: { owner, isAdmin } }: { hub: Hub; identity: Identity },
): Promise<number> {
  const { printer } = context;
  const now = hub.clock.date();
  const closesAt = untilFlag(now, hub.folder.scores.days.zone);
  refuseBoth(invocation, MINUTES, closesAt);
  const minutes = invocation.value(MINUTES) ?? CONTEST_LIMITS.usualMinutes;
  const closes = invocation.value(closesAt) ?? now.getTime() + minutes * MINUTE_MS;
  const level =
    what === '-'
      ? await uploadedLevel(invocation, context)
      : ok(await dealtLevel(what, invocation, context, hub));
  if (!level.ok) return failed(context, level.error);
  const title = invocation.value(TITLE);
  const contest = await hub.contests.open({ owner, isAdmin, level: level.value, closes, title });
  if (!contest.ok) return failed(context, contest.error);
  printer.print(contest.value.code);
  return Exit.done;
}

function dealtLevel(
  what: string,
  invocation: Invocation,
  { storage }: CommandContext,
  { modes, clock, entropy }: Hub,
): Promise<Save> {
  const mode = modeToPlay(modes, readValue('contest new', modes.gameKeyword, what), invocation);
  const request = requestOf(mode, invocation);
  // As in a daily game, the default rival is the computer.
  const options = withDefaults(mode.options, request?.options ?? {}, 'inDaily');
  return dealSave(storage, mode, { ...request, options }, clock.date(), entropy());
}

async function uploadedLevel(
  invocation: Invocation,
  { catalog, printer, storage, upload }: CommandContext,
): Promise<Result<Save, Phrase>> {
  const stray = [SEED, ...flagsOfAllGames(catalog)].find(({ name }) => invocation.has(name));
  if (stray) {
    throw new UsageError(
      phrase`--${stray.name} ${both('does not apply to a level: put it in the file', 'no se aplica a un nivel: ponlo en el archivo')}`,
    );
  }
  const bytes = await upload?.();
  if (!bytes?.ok) return fail(bytes?.error ?? NOT_OPENED);
  const { value, problems } = await runJob(storage.workers, readUpload, bytes.value, catalog);
  printer.listProblems(printer.say(both('level', 'nivel')), problems);
  return value ? ok(value) : fail(NOT_OPENED);
}
