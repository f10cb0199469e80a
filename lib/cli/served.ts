import type { Browser } from '../client/browser';
import { ok } from '../core/result';
import { runJob } from '../core/workers';
import type { ServerControl } from '../hub/admin/control';
import { whyGuest } from '../hub/identity';
import type { AdminReply, AdminRequest } from '../host/server/admin-socket';
import type { Caller, CommandRunner } from '../host/server/caller';
import { classWorksheets } from '../print/class-worksheets';
import { both } from '../text/phrase';
import { Exit, type Command, type CommandContext } from './command';
import { adminCommand } from './commands/admin';
import { classCommand } from './commands/class';
import { contestCommand, watchCommand } from './commands/contest';
import { linkCommand } from './commands/link';
import { joinCommand, roomCommand } from './commands/room';
import { HARMLESS_FLAGS, ifValid, type DisplayOptions } from './flags';
import { CommandLine, type Grammar } from './parse';
import { askIfReturning } from './returning-guest';
import { printerForFailure, reportDeparture, run, type CommandHost } from './run';
import { wordsAfterHost } from './ssh-command';

// How `games serve` carries out what its callers type.

const COPIERS = ['scp', 'sftp', 'rsync'];
const USE_GET_AND_PUT = both(
  'This server has no scp, sftp or rsync. To copy a save, use get and put:\n  ssh HOST get FILE > FILE\n  ssh HOST put FILE < FILE',
  'Este servidor no tiene scp, sftp ni rsync. Para copiar una partida, usa get y put:\n  ssh SERVIDOR get ARCHIVO > ARCHIVO\n  ssh SERVIDOR put ARCHIVO < ARCHIVO',
);

/** The commands that need to know who is calling. The rest are in `servedGrammar`. */
export function commandsOf(
  caller: Pick<Caller, 'hub' | 'identity' | 'control' | 'enter' | 'sendFile' | 'log'>,
): Command[] {
  const { hub, identity, control } = caller;
  const isAdmin = identity.isAdmin ?? false;
  return [
    roomCommand(hub, identity),
    joinCommand(hub, identity),
    classCommand(caller),
    contestCommand(hub.modes, caller),
    watchCommand(caller),
    linkCommand(hub, identity),
    adminCommand(hub.modes, { control, isAdmin, log: (line) => caller.log(line) }),
  ];
}

/** The server's `--lang` and `--theme` are its players' defaults. Its locale is not passed on. */
export function commandRunnerFor(
  { engine, overrides, catalog }: CommandContext,
  served: Grammar,
): CommandRunner {
  const defaults = { language: overrides.language, theme: overrides.theme };
  const base: DisplayOptions = { engine, ascii: false, defaults, overrides: {} };
  const runCommand: CommandRunner = async (command, caller) => {
    const { identity } = caller;
    const grammar = { ...served, commands: [...served.commands, ...commandsOf(caller)] };
    const host: CommandHost = {
      base,
      catalog,
      env: caller.env,
      storage: caller.storage,
      out: { isTerminal: caller.hasTerminal, write: (text) => caller.out(text) },
      err: { isTerminal: caller.hasTerminal, write: (text) => caller.err(text) },
      upload: caller.isKnown ? () => caller.upload() : undefined,
      hasTerminal: () => caller.hasTerminal,
      async play(launch, printer) {
        const answer = await askIfReturning(caller, printer);
        if (answer.refusal) printer.complain(answer.refusal, 'yellow');
        if (!answer.goesOn) return Exit.failed;
        // They logged in as an earlier guest, so start again with that guest's settings and files.
        if (caller.identity !== identity) return runCommand(command, caller);
        const { error, unsaved, refusal, farewell } = await caller.play({
          ...launch,
          browser: browserOf(caller, served, host),
        });
        // The error's message may hold a path on the server, so null reports it without one.
        const status = reportDeparture(printer, {
          unsaved,
          error: error === undefined ? undefined : null,
        });
        if (refusal) printer.complain(refusal, 'yellow');
        for (const line of farewell) printer.print(line);
        return refusal ? Exit.failed : status;
      },
    };
    const words = wordsAfterHost(command);
    const isCopier = COPIERS.includes(words[0]);
    const line = new CommandLine(isCopier ? [] : words, grammar);
    // Only a known command is logged: any other word may be a name or a code.
    const name = isCopier ? words[0] : ifValid(() => line.command().names.at(0) ?? '(menu)');
    caller.log(`command: ${name ?? '(unknown)'}`);
    if (isCopier) printerForFailure(line, host).complain(USE_GET_AND_PUT);
    const status = isCopier ? Exit.usage : await run(line, host);
    if (caller.identity !== identity) return status;
    // The note about their key is printed last, so that it stays on the screen.
    const needsAdmin = status === Exit.failed && name === 'admin';
    const keyNote = identity.keyFault ? whyGuest(identity) : needsAdmin && identity.whyNotAdmin;
    if (keyNote) printerForFailure(line, host).complain(keyNote, 'yellow');
    return status;
  };
  return runCommand;
}

/** The commands that a browser's menus run. They go as they would over SSH, with no terminal. */
function browserOf(caller: Caller, served: Grammar, host: CommandHost): Browser | undefined {
  const { files, hub, identity, control } = caller;
  if (!files) return undefined;
  return {
    download: (name, bytes) => files.download(name, bytes),
    askForFile: (title) => files.askForFile(title),
    worksheets: (...args) => runJob(host.storage.workers, classWorksheets, ...args),
    async run(words, language, input) {
      const parts: Uint8Array[] = [];
      let complaints = '';
      const sendFile = (bytes: Uint8Array): void => void parts.push(bytes);
      const asker = {
        hub,
        identity,
        control,
        sendFile,
        enter: () => caller.enter(),
        log: (line: string) => caller.log(line),
      };
      const grammar = { ...served, commands: [...served.commands, ...commandsOf(asker)] };
      caller.log(`command: ${words[0]}`);
      const status = await run(new CommandLine(words, grammar), {
        ...host,
        env: { GAMES_LANG: language, GAMES_PLAIN: '0' },
        out: { isTerminal: false, write: (text) => sendFile(Buffer.from(text)) },
        err: { isTerminal: false, write: (text) => (complaints += text) },
        upload: () => Promise.resolve(ok(Buffer.from(input ?? []))),
      });
      return { isDone: status === Exit.done, out: Buffer.concat(parts), complaints };
    },
  };
}

/** Carries out what `games admin` sends from the server's own machine. */
export async function answerAdmin(
  { catalog, storage, engine }: CommandContext,
  control: ServerControl,
  { words, language, ascii }: AdminRequest,
  complain: (text: string) => void,
): Promise<AdminReply> {
  const log = (line: string): void => control.hub.log(`local ${line}`);
  const admin = adminCommand(catalog, { control, isAdmin: true, isLocal: true, log });
  const grammar = { commands: [admin], globalFlags: HARMLESS_FLAGS };
  let out = '';
  const status = await run(new CommandLine(words, grammar), {
    catalog,
    storage,
    env: {},
    base: { engine, ascii, defaults: {}, overrides: { language } },
    out: { isTerminal: false, write: (text) => (out += text) },
    err: { isTerminal: false, write: complain },
    hasTerminal: () => false,
    play: () => Promise.resolve(Exit.usage),
  });
  return { out, status };
}
