import type { Hub } from '../../hub/hub';
import { optionsOfContest } from '../../hub/contests/plan';
import { CONTEST_LIMITS } from '../../hub/contests/limits';
import type { Identity } from '../../hub/identity';
import { fail, ok, type Result } from '../../core/result';
import { MINUTE_MS } from '../../core/clock';
import { runJob } from '../../core/workers';
import type { ModeList } from '../../games/mode-list';
import type { Save } from '../../games/save';
import { readLevelUpload } from '../../games/upload';
import { CLASS_LIMITS } from '../../hub/classes/classes';
import { wholeNumber } from '../../repository/syntax/fields';
import { dealSave } from '../../session/new-save';
import { both, phrase, type Phrase } from '../../text/phrase';
import { closingTime } from '../closing-time';
import {
  Exit,
  failed,
  missingOperand,
  refuseBoth,
  UsageError,
  type CommandContext,
  type Flag,
  type Invocation,
} from '../command';
import { anyText, readValue } from '../flags';
import { flagsOfAllGames, modeToPlay, requestOf, SEED, valueOfOption } from '../game-flags';

const MINUTES: Flag<number> = {
  name: 'minutes',
  shape: 'N',
  type: wholeNumber(1, CLASS_LIMITS.mostDays * 24 * 60),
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

const CLASS: Flag<string> = {
  name: 'class',
  shape: both('CLASS', 'CLASE'),
  type: anyText,
  help: both(
    'Set it as a task for one of your classes.',
    'Lo pone como tarea de una de tus clases.',
  ),
};
const TRIES: Flag<number> = {
  name: 'tries',
  shape: 'N',
  type: wholeNumber(1, CLASS_LIMITS.tries),
  help: both(
    'With --class: each pupil has N tries, and the best counts (1).',
    'Con --class: cada alumno tiene N intentos, y cuenta el mejor (1).',
  ),
};
const ANSWER_FIRST = 'answer-first';

/** Either says when a contest closes. */
export const CLOSING_FLAGS: readonly Flag[] = [MINUTES, untilFlag(new Date(0), 'UTC')];

/** Undefined if the line does not say. `--minutes` counts from `from`. */
export function closingAsked(
  invocation: Invocation,
  { clock, folder }: Hub,
  from = clock.date().getTime(),
): number | undefined {
  const now = clock.date();
  const closesAt = untilFlag(now, folder.scores.days.zone);
  refuseBoth(invocation, MINUTES, closesAt);
  const minutes = invocation.value(MINUTES);
  return minutes === undefined ? invocation.value(closesAt) : from + minutes * MINUTE_MS;
}

const NOT_OPENED = both('No contest was opened.', 'No se abrió ningún concurso.');

export function flagsOfNewContest(modes: ModeList): Flag[] {
  return [...CLOSING_FLAGS, TITLE, CLASS, TRIES, SEED, ...flagsOfAllGames(modes)];
}

/** `contest new GAME`, or with `-` for the game, a level from standard input. */
export async function newContest(
  what: string,
  invocation: Invocation,
  context: CommandContext,
  { hub, identity: { owner, isAdmin } }: { hub: Hub; identity: Identity },
): Promise<number> {
  const { printer } = context;
  const closes =
    closingAsked(invocation, hub) ??
    hub.clock.date().getTime() + CONTEST_LIMITS.usualMinutes * MINUTE_MS;
  const [className, tries] = [invocation.value(CLASS), invocation.value(TRIES)];
  if (tries !== undefined && className === undefined)
    throw missingOperand(`--${TRIES.name}`, `--${CLASS.name}`);
  const group = className === undefined ? ok(undefined) : hub.classes.find(owner, className);
  if (!group.ok) return failed(context, group.error);
  const level =
    what === '-'
      ? await uploadedLevel(invocation, context)
      : ok(await dealtLevel(what, invocation, context, hub, group.value !== undefined));
  if (!level.ok) return failed(context, level.error);
  const title = invocation.value(TITLE);
  const asked = hub.modes.modes
    .flatMap(({ options }) => Object.values(options))
    .find(({ flag }) => flag.name === ANSWER_FIRST);
  const answerFirst = asked && (valueOfOption(asked, invocation) as boolean | undefined);
  const task = { group: group.value, tries, answerFirst };
  const contest = await hub.contests.open({
    owner,
    isAdmin,
    level: level.value,
    closes,
    title,
    ...task,
  });
  if (!contest.ok) return failed(context, contest.error);
  printer.print(contest.value.code);
  return Exit.done;
}

function dealtLevel(
  what: string,
  invocation: Invocation,
  { storage }: CommandContext,
  { modes, clock, entropy }: Hub,
  isTask: boolean,
): Promise<Save> {
  const mode = modeToPlay(modes, readValue('contest new', modes.gameKeyword, what), invocation);
  const request = requestOf(mode, invocation);
  const options = optionsOfContest(mode, request?.options ?? {}, isTask);
  return dealSave(storage, mode, { ...request, options }, clock.date(), entropy());
}

async function uploadedLevel(
  invocation: Invocation,
  { catalog, printer, storage, upload }: CommandContext,
): Promise<Result<Save, Phrase>> {
  const stray = [SEED, ...flagsOfAllGames(catalog)].find(
    ({ name }) => name !== ANSWER_FIRST && invocation.has(name),
  );
  if (stray) {
    throw new UsageError(
      phrase`--${stray.name} ${both('does not apply to a level: put it in the file', 'no se aplica a un nivel: ponlo en el archivo')}`,
    );
  }
  const bytes = await upload?.();
  if (!bytes?.ok) return fail(bytes?.error ?? NOT_OPENED);
  const { value, problems } = await runJob(storage.workers, readLevelUpload, bytes.value, catalog);
  printer.listProblems(printer.say(both('level', 'nivel')), problems);
  return value ? ok(value) : fail(NOT_OPENED);
}
