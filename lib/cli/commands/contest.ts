import type { Hub } from '../../hub/hub';
import { asCode } from '../../hub/codes';
import { CLOSED, isStranger, manages, NOT_FOR_STRANGERS } from '../../hub/contests/access';
import type { Contest, ContestRow } from '../../hub/contests/contest';
import { closingDate } from '../../hub/contests/results';
import { nameOnArrival } from '../../hub/names';
import { fail, ok, type Result } from '../../core/result';
import type { ModeList } from '../../games/mode-list';
import type { Caller } from '../../host/server/caller';
import { findPupil, ownerOfPupil } from '../../hub/classes/classes';
import { orIfUnreadable } from '../../repository/disk/files';
import type { Written } from '../../repository/disk/write';
import { isSameName } from '../../repository/server/name-register';
import { keyword } from '../../repository/syntax/fields';
import { quoted } from '../../repository/syntax/problems';
import { both, oneOf, phrase, type Phrase } from '../../text/phrase';
import {
  checkAction,
  Exit,
  failed,
  missingOperand,
  type ActionLine,
  type Command,
  type CommandContext,
  type Flag,
  type Invocation,
} from '../command';
import { CSV_FLAG, JSON_FLAG, XLSX_FLAG } from '../export';
import { readValue } from '../flags';
import { printList, printReport, printResults } from './contest-lists';
import { CLOSING_FLAGS, closingAsked, flagsOfNewContest, newContest } from './contest-new';

type Asker = Pick<Caller, 'hub' | 'identity' | 'enter' | 'sendFile'>;

const CODE = both('CODE', 'CÓDIGO');
export const ACTIONS = {
  new: both('new', 'nuevo'),
  results: both('results', 'resultados'),
  report: both('report', 'informe'),
  list: both('list', 'lista'),
  extend: both('extend', 'ampliar'),
  close: both('close', 'cerrar'),
  strike: both('strike', 'anular'),
  delete: both('delete', 'borrar'),
};
type Action = keyof typeof ACTIONS;

const AGAIN: Flag<true> = {
  name: 'again',
  help: both('With strike: grant another try.', 'Con anular: concede otro intento.'),
};

const WHO_ARE_YOU = both(
  'A contest needs an owner. Log in with your key, or with your guest code as the login name.',
  'Un concurso necesita a alguien que lo organice. Entra con tu clave, o con tu código de invitado como usuario.',
);
const NOT_YOURS = both(
  'Only whoever opened a contest, or an admin, can do that. A task is only for its teacher.',
  'Solo puede hacer eso quien abrió el concurso, o un administrador. Una tarea es solo de su docente.',
);
const IS_A_ROOM = both(
  "That is a room's code, and not a contest's.",
  'Ese código es de una sala, no de un concurso.',
);
const DAMAGED = both(
  'The files of that contest cannot be read. An admin can mend them, or delete it.',
  'No se pueden leer los archivos de ese concurso. Un administrador puede repararlos o borrarlo.',
);

async function findContest(
  typed: string,
  { hub, identity }: Asker,
): Promise<Result<Contest, Phrase>> {
  const found = hub.codes.find(typed, identity);
  if (!found.ok) return found;
  const contest = await hub.contests.find(found.value.code);
  if (!contest) return fail(found.value.kind === 'room' ? IS_A_ROOM : DAMAGED);
  return isStranger(contest, identity) ? fail(NOT_FOR_STRANGERS) : ok(contest);
}

async function findManaged(typed: string, asker: Asker): Promise<Result<Contest, Phrase>> {
  const contest = await findContest(typed, asker);
  if (!contest.ok && contest.error !== NOT_FOR_STRANGERS) return contest;
  return contest.ok && manages(contest.value, asker.identity) ? contest : fail(NOT_YOURS);
}

/** `name` may be the row's name, another name of its player, the player's id, or a pupil's number. */
async function findRow(
  contest: Contest,
  name: string,
  { folder, classes }: Hub,
): Promise<Result<ContestRow, Phrase>> {
  const rows = await contest.standings();
  const group = classes.withId(contest.classId);
  const pupil = group && findPupil(group, name);
  const holder =
    group && pupil?.ok
      ? ownerOfPupil(group, pupil.value)
      : orIfUnreadable(undefined, () => folder.names.ownerOf(name));
  const named = rows.filter((row) => isSameName(row.name, name) || row.owner === name);
  const found = named.length > 0 ? named : rows.filter(({ owner }) => owner === holder);
  if (found.length === 1) return ok(found[0]);
  if (pupil?.ok === false) return pupil;
  const who = quoted(name);
  const ids = found.map(({ owner }) => owner).join(', ');
  return fail(
    found.length === 0
      ? both(`Nobody called ${who} has played it.`, `No lo ha jugado nadie que se llame ${who}.`)
      : both(
          `Several rows are called ${who}. Give one of their ids: ${ids}`,
          `Varias filas se llaman ${who}. Indica uno de sus id: ${ids}`,
        ),
  );
}

async function strike(
  contest: Contest,
  typedName: string,
  again: boolean,
  { hub, identity }: Asker,
): Promise<Result<Phrase, Phrase>> {
  const row = await findRow(contest, typedName, hub);
  if (!row.ok) return row;
  if (again && !contest.isOpen) return fail(CLOSED);
  const { owner, name } = row.value;
  const done = both(`The try of ${name} is struck out.`, `El intento de ${name} queda anulado.`);
  const more = both('They may begin another.', 'Puede empezar otro.');
  const written = hub.contests.strike(contest, owner, again, identity);
  return saying(again ? phrase`${done} ${more}` : done, written);
}

async function saying(done: Phrase, change: Promise<Written>): Promise<Result<Phrase, Phrase>> {
  const written = await change;
  return written.ok ? ok(done) : written;
}

/** Returns the message to print. */
async function manage(
  action: 'close' | 'extend' | 'strike' | 'delete',
  [typed, ...name]: readonly string[],
  invocation: Invocation,
  asker: Asker,
): Promise<Result<Phrase, Phrase>> {
  const { hub, identity } = asker;
  const { contests } = hub;
  const code = asCode(typed) ?? typed;
  const remove = (): Promise<Result<Phrase, Phrase>> =>
    saying(both(`${code} is deleted.`, `${code} está borrado.`), contests.delete(code, identity));
  // An admin can also delete a contest whose files cannot be read.
  const mayBeDamaged =
    action === 'delete' && identity.isAdmin && asCode(typed) && contests.has(code);
  if (mayBeDamaged && !(await contests.find(code))) return remove();
  const contest = await findManaged(typed, asker);
  if (!contest.ok) return contest;
  if (action === 'extend') {
    const closes = closingAsked(invocation, hub, contest.value.extendsFrom);
    if (closes === undefined)
      throw missingOperand('contest extend', oneOf(['--until', '--minutes']));
    const date = closingDate({ closes, isOpen: true }, hub.folder.scores.days.zone);
    const done = both(`${code} is open until ${date}.`, `${code} está abierto hasta el ${date}.`);
    return saying(done, contests.extend(contest.value, closes, identity));
  }
  if (action === 'delete') return remove();
  if (action === 'strike')
    return strike(contest.value, name.join(' '), invocation.has(AGAIN.name), asker);
  const closed = both(`${code} is closed.`, `${code} está cerrado.`);
  return saying(closed, contests.close(contest.value, identity));
}

/** Fails, and tells a caller whose admin key was not accepted why. */
function refuse(context: CommandContext, reason: Phrase, { identity }: Asker): number {
  const status = failed(context, reason);
  if (identity.whyNotAdmin) context.printer.complain(identity.whyNotAdmin, 'yellow');
  return status;
}

export function contestCommand(modes: ModeList, asker: Asker): Command {
  const forNew = flagsOfNewContest(modes);
  const flags = [CSV_FLAG, JSON_FLAG, XLSX_FLAG, AGAIN, ...forNew];
  const lines: Readonly<Record<Action, ActionLine>> = {
    new: { operands: [both('GAME, or - for a level', 'JUEGO, o - para un nivel')], flags: forNew },
    results: { operands: [CODE], flags: [CSV_FLAG, JSON_FLAG, XLSX_FLAG] },
    report: { operands: [CODE], flags: [JSON_FLAG] },
    list: { operands: [], flags: [CSV_FLAG, JSON_FLAG] },
    extend: { operands: [CODE], flags: CLOSING_FLAGS },
    close: { operands: [CODE] },
    strike: { operands: [CODE, both('NAME', 'NOMBRE')], endsInText: true, flags: [AGAIN] },
    delete: { operands: [CODE] },
  };
  return {
    names: ['contest', 'concurso'],
    operands: both('ACTION', 'ACCIÓN'),
    operandCount: [1, Infinity],
    summary: both(
      'Give everyone the same board, once each, and collect the results.',
      'Da a todos el mismo tablero, una vez a cada uno, y recoge los resultados.',
    ),
    flags,
    examples: [
      `ssh HOST contest new ${modes.games[0].keyword.en} --minutes 20`,
      'ssh HOST contest new - < level.txt',
      'ssh HOST contest results CODE --csv > marks.csv',
      'ssh HOST contest new soup --table 7 --class 1A --tries 3',
      'ssh HOST contest report CODE',
      'ssh HOST contest extend CODE --until 17:30',
      'ssh HOST contest list',
      'ssh HOST contest close CODE',
      'ssh HOST contest strike CODE NAME --again',
      'ssh HOST contest delete CODE',
    ],
    async run(invocation, context) {
      const [verb, ...operands] = invocation.operands;
      const action = readValue('contest', keyword(ACTIONS), verb);
      checkAction(`contest ${action}`, invocation, lines[action], flags);
      if (action === 'list') return printList(invocation, context, asker);
      if (action === 'new') {
        const refusal = asker.identity.isNewGuest ? WHO_ARE_YOU : await asker.enter();
        if (refusal) return failed(context, refusal);
        // Registers a name, so that the host can see who wrote the title.
        if (!asker.identity.isAdmin)
          nameOnArrival(asker.hub.folder.names, asker.identity, undefined);
        return newContest(operands[0], invocation, context, asker);
      }
      if (action === 'report') {
        const contest = await findManaged(operands[0], asker);
        return contest.ok
          ? printReport(contest.value, invocation, context, asker)
          : refuse(context, contest.error, asker);
      }
      if (action === 'results') {
        const contest = await findContest(operands[0], asker);
        if (!contest.ok) return refuse(context, contest.error, asker);
        return printResults(contest.value, invocation, context, asker);
      }
      const done = await manage(action, operands, invocation, asker);
      if (!done.ok) return refuse(context, done.error, asker);
      context.printer.print(done.value);
      return Exit.done;
    },
  };
}

export function watchCommand(asker: Asker): Command {
  return {
    names: ['watch', 'mirar'],
    operands: CODE,
    operandCount: [1, 1],
    summary: both(
      "Show a contest's standings, large, for a projector.",
      'Muestra en grande la clasificación de un concurso, para proyectarla.',
    ),
    flags: [],
    examples: ['ssh -t HOST watch CODE'],
    async run({ operands: [typed] }, context) {
      const contest = await findContest(typed, asker);
      if (!contest.ok) return refuse(context, contest.error, asker);
      return context.play({ kind: 'projector', code: contest.value.code });
    },
  };
}
