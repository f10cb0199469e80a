import { classCommand } from '../../lib/cli/commands/class';
import { contestCommand, watchCommand } from '../../lib/cli/commands/contest';
import { HARMLESS_FLAGS } from '../../lib/cli/flags';
import { CommandLine } from '../../lib/cli/parse';
import { run } from '../../lib/cli/run';
import { wordsAfterHost } from '../../lib/cli/ssh-command';
import { ok } from '../../lib/core/result';
import { ownerOf } from './hub';

/** `ssh LOGIN@HOST COMMAND < input`, on a `TestHub`. `opening` is what it would have shown. */
export async function askServer(hall, login, command, { input = '', identity = {} } = {}) {
  const { hub, catalog } = hall;
  const enter = () => void hub.folder.enrol(asker.identity.owner, hall.clock.date());
  const sendFile = (bytes) => void (result.file = Buffer.from(bytes));
  const asker = { hub, identity: { owner: ownerOf(login), login, ...identity }, enter, sendFile };
  const commands = [contestCommand(catalog, asker), watchCommand(asker), classCommand(asker)];
  const grammar = { commands, globalFlags: HARMLESS_FLAGS };
  const result = { stdout: '', stderr: '', opening: undefined, file: undefined };
  const stream = (name) => ({ isTerminal: false, write: (text) => void (result[name] += text) });
  const status = await run(new CommandLine(wordsAfterHost(command), grammar), {
    catalog,
    env: {},
    storage: hub.folder.storageOf(asker.identity.owner),
    out: stream('stdout'),
    err: stream('stderr'),
    hasTerminal: () => true,
    upload: async () => ok(Buffer.from(input)),
    play: async ({ opening }) => ((result.opening = opening), 0),
  });
  await hall.wait();
  return { ...result, status };
}

export const AS_ADMIN = { identity: { isAdmin: true } };

/** Opens a contest of the teacher's, and gives its code. */
export async function openContest(hall, words = 'soup', options?) {
  const { stdout, stderr } = await askServer(hall, 'Teacher', `contest new ${words}`, options);
  if (!/^[A-Z]{3}\d{3}\n$/.test(stdout)) throw new Error(`No code in: ${stdout}${stderr}`);
  return stdout.trim();
}

/** `ssh -t LOGIN@HOST join CODE` */
export function enter(hall, login, code, options?) {
  const opening = { kind: 'code', destination: { kind: 'contest', code } };
  return hall.join(login, { opening, ...options });
}

export async function resultsOf(hall, code, login = 'Teacher', options?) {
  return JSON.parse(
    (await askServer(hall, login, `contest results ${code} --json`, options)).stdout,
  );
}

/** One line for each row of `resultsOf`. */
export const summary = (rows) =>
  rows.map((row) => `${row.rank} ${row.name} ${row.score} ${row.status}`);
