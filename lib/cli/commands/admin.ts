import type { ServerControl } from '../../hub/admin/control';
import { ownerNamed } from '../../hub/admin/players';
import type { ModeList } from '../../games/mode-list';
import { askServer } from '../../host/server/admin-socket';
import { causeOf, codeOf } from '../../repository/disk/files';
import { both, phrase, type Phrase } from '../../text/phrase';
import { inert } from '../../text/width';
import { NAME, type Action } from '../admin/action';
import {
  banAction,
  forgetAction,
  kickAction,
  players,
  renameAction,
  unban,
} from '../admin/player-actions';
import { scoreActions } from '../admin/score-actions';
import { announceAction, drain, link, who } from '../admin/server-actions';
import {
  Exit,
  failed,
  missingOperand,
  notAnOptionOf,
  unexpectedOperand,
  unknownWord,
  UsageError,
  type Command,
  type CommandContext,
  type Flag,
  type Invocation,
} from '../command';
import { PLAIN } from '../flags';

const NOT_ADMIN = both(
  'Only the host may use admin, with a key that is in --admin-keys.',
  'Solo el anfitrión puede usar admin, con una clave que esté en --admin-keys.',
);
const NO_ANSWER = both(
  'games: the server stopped before it answered. To finish, give the order again once it is up.',
  'games: el servidor se detuvo antes de responder. Para terminar, repite la orden cuando vuelva.',
);

/** Who is giving an order to the running server. */
export interface Requester {
  readonly control: ServerControl;
  readonly isAdmin: boolean;
  readonly isLocal?: boolean;
  log(line: string): void;
}

interface Chosen {
  readonly action: Action;
  readonly invocation: Invocation;
  /** The order as a command line, with `--` before its operands. */
  readonly line: readonly string[];
}

/** `admin` inside the server. */
export function adminCommand(modes: ModeList, requester: Requester): Command {
  const command = commandWith(modes, async ({ action, invocation, line }, { printer }) => {
    const words = invocation.operands.slice(1);
    const { control, isLocal } = requester;
    const order = {
      control,
      isLocal,
      printer,
      flags: invocation,
      words,
      text: words.join(' ').trim(),
    };
    // The log has an id in place of the operands, which may hold names.
    const asked = line.slice(0, line.indexOf('--'));
    let status: number = Exit.usage;
    try {
      const subject = action.operands === NAME ? order.text : action.subject?.(order);
      const owner = subject && ownerNamed(control.hub.folder, subject);
      if (owner) asked.push(owner);
      status = await action.run(order);
    } catch (error) {
      if (error instanceof UsageError) throw error;
      status = failed(order, phrase`games: ${causeOf(error)}`);
    } finally {
      requester.log(`${asked.join(' ')}: ${status === Exit.done ? 'done' : 'failed'}`);
    }
    return status;
  });
  if (requester.isAdmin) return command;
  return {
    ...command,
    run(_, context) {
      requester.log('refused: admin, with no admin key');
      return failed(context, NOT_ADMIN);
    },
  };
}

/** `games admin` in a shell, which passes the order to the server that has the saves folder. */
export function localAdminCommand(modes: ModeList): Command {
  return commandWith(modes, async ({ line }, { printer, folders }) => {
    const folder = folders?.saves ?? '';
    const { language, ascii, plain } = printer.options;
    const words = plain ? [`--${PLAIN.name}`, ...line] : line;
    try {
      const reply = await askServer(folder, { words, language, ascii }, (text) =>
        printer.complain(text),
      );
      if (!reply) return failed({ printer }, NO_ANSWER);
      if (reply.out) printer.printFile(reply.out);
      return reply.status;
    } catch (error) {
      return failed({ printer }, phrase`games: ${whyUnreached(error, inert(folder))}`);
    }
  });
}

function whyUnreached(error: unknown, folder: string): Phrase {
  if (codeOf(error) === 'EACCES') {
    return both(
      `only the account that runs the server on ${folder} may give it orders`,
      `solo la cuenta que ejecuta el servidor de ${folder} puede darle órdenes`,
    );
  }
  if (!['ENOENT', 'ECONNREFUSED'].includes(codeOf(error) ?? ''))
    return phrase`${folder}: ${causeOf(error)}`;
  return both(
    `no server is running on ${folder}; name its folder with --saves`,
    `no hay ningún servidor en marcha en ${folder}; indica su carpeta con --saves`,
  );
}

function commandWith(
  modes: ModeList,
  run: (chosen: Chosen, context: CommandContext) => Promise<number>,
): Command {
  const actions = [
    who,
    players,
    announceAction,
    kickAction,
    banAction,
    unban,
    renameAction,
    ...scoreActions(modes),
    forgetAction,
    link,
    drain,
  ];
  const flags = [...new Set(actions.flatMap((action) => action.flags ?? []))];
  return {
    names: ['admin'],
    operands: both('ACTION', 'ACCIÓN'),
    operandCount: [1, Infinity],
    summary: both(
      'Manage a running server. For its host only.',
      'Administra un servidor en marcha. Solo para su anfitrión.',
    ),
    actions: actions.map(({ name, operands, summary }) => [
      operands ? phrase`${name} ${operands}` : name,
      summary,
    ]),
    flags,
    examples: ['games admin who', 'games admin announce Five minutes left'],
    run: (invocation, context) => run(choose(actions, flags, invocation), context),
  };
}

function choose(
  actions: readonly Action[],
  flags: readonly Flag[],
  invocation: Invocation,
): Chosen {
  const [word, ...words] = invocation.operands;
  const action = actions.find(({ name }) => name === word.toLowerCase());
  if (!action) {
    const known = actions.map(({ name }) => name);
    throw unknownWord(both('unknown action', 'acción desconocida'), word, known);
  }
  const given = flags.filter(({ name }) => invocation.has(name));
  const foreign = given.find((flag) => !action.flags?.includes(flag));
  if (foreign) throw notAnOptionOf(action.name, foreign);
  if (action.operands && !action.mayStandAlone && words.join('').trim() === '')
    throw missingOperand(action.name, action.operands);
  if (!action.operands && words.length > 0) throw unexpectedOperand(words[0]);
  const options = given.map((flag) =>
    flag.type
      ? `--${flag.name}=${flag.type.write(invocation.value(flag), 'en')}`
      : `--${flag.name}`,
  );
  return { action, invocation, line: ['admin', action.name, ...options, '--', ...words] };
}
