import {
  CARD_COLUMNS,
  describeAdded,
  describeDamage,
  MARK_COLUMNS,
  NO_CLASSES,
  pupilCount,
  taskHeading,
  whatDeletingErases,
} from '../../client/classes/text';
import { fail, ok, type Result } from '../../core/result';
import { runJob } from '../../core/workers';
import type { Caller } from '../../host/server/caller';
import { readClassList } from '../../hub/classes/class-list';
import { findPupil, rollOf, type Pupil, type SchoolClass } from '../../hub/classes/classes';
import { markBookOf, type MarkBook, type PupilMarks } from '../../hub/classes/marks';
import {
  cardsOf,
  deleteClass,
  removePupil,
  renamePupil,
  resetCode,
} from '../../hub/classes/teacher';
import { cardsAsPdf } from '../../print/cards';
import { keyword, type ValueType } from '../../repository/syntax/fields';
import { both, counted, phrase, sentence, type Words } from '../../text/phrase';
import type { Column } from '../../ui/columns';
import {
  checkAction,
  Exit,
  failed,
  type ActionLine,
  type Command,
  type CommandContext,
  type Flag,
  type Invocation,
} from '../command';
import { CSV_FLAG, rowsFormatAsked, JSON_FLAG, printJson, printRows, XLSX_FLAG } from '../export';
import { readValue } from '../flags';
import { printTable } from '../table';

type Asker = Pick<Caller, 'hub' | 'identity' | 'enter' | 'sendFile'>;

const CLASS = both('CLASS', 'CLASE');
const NAME = both('NAME', 'NOMBRE');
export const CLASS_ACTIONS = {
  new: both('new', 'nueva'),
  cards: both('cards', 'tarjetas'),
  marks: both('marks', 'notas'),
  list: both('list', 'lista'),
  show: both('show', 'ver'),
  reset: both('reset', 'renovar'),
  rename: both('rename', 'renombrar'),
  remove: both('remove', 'quitar'),
  delete: both('delete', 'borrar'),
};
type Action = keyof typeof CLASS_ACTIONS;

const AS_JSON = { ...JSON_FLAG, help: both('Print JSON.', 'Escribe JSON.') };
const YES: Flag<true> = {
  name: 'yes',
  help: both('With delete: really erase it.', 'Con borrar: confirma que se borra.'),
};
const address: ValueType<{ host: string; port?: number }> = {
  expected: both('a host, with or without :PORT', 'un servidor, con o sin :PUERTO'),
  read(text) {
    const [, host, port] = (/^([\w.-]{1,80})(?::(\d{1,5}))?$/.exec(text) ?? []) as (
      string | undefined
    )[];
    return host === undefined ? undefined : { host, ...(port && { port: Number(port) }) };
  },
  write: ({ host }) => host,
};
const ADDRESS: Flag<{ host: string; port?: number }> = {
  name: 'address',
  shape: both('HOST[:PORT]', 'SERVIDOR[:PUERTO]'),
  type: address,
  help: both(
    'With cards: where the pupils connect, if not as the server says.',
    'Con tarjetas: adónde se conectan los alumnos, si no es lo que dice el servidor.',
  ),
};

const LINES: Readonly<Record<Action, ActionLine>> = {
  new: { operands: [CLASS] },
  cards: { operands: [CLASS], flags: [AS_JSON, ADDRESS] },
  marks: { operands: [CLASS], flags: [AS_JSON, CSV_FLAG, XLSX_FLAG] },
  list: { operands: [], flags: [AS_JSON] },
  show: { operands: [CLASS], flags: [AS_JSON] },
  reset: { operands: [CLASS, NAME], endsInText: true },
  rename: { operands: [CLASS, NAME, both('NEW', 'NUEVO')], endsInText: true },
  remove: { operands: [CLASS, NAME], endsInText: true },
  delete: { operands: [CLASS], flags: [YES] },
};

const ONLY_TEACHERS = both(
  "Only a teacher can do that. A teacher's key is in the server's --admin-keys.",
  'Solo un docente puede hacer eso. Su clave debe estar en --admin-keys del servidor.',
);
const NEEDS_A_LIST = both(
  "Send the school's list on standard input: ssh HOST class new 1A < list.csv",
  'Envía la lista de la escuela por la entrada estándar: ssh SERVIDOR clase nueva 1A < lista.csv',
);
const WHICH_WORDS = both(
  "It is not clear where the new name starts. Give the pupil's number first, which class show prints.",
  'No está claro dónde empieza el nombre nuevo. Indica primero el número del alumno, que aparece en clase ver.',
);

/** What to print, if anything is left to, or why it failed. */
type Done = Result<Words | undefined, Words>;

class ClassCommand {
  constructor(
    private readonly invocation: Invocation,
    private readonly context: CommandContext,
    private readonly asker: Asker,
  ) {}

  async run(action: Action, name: string, rest: readonly string[]): Promise<Done> {
    const { hub, identity } = this.asker;
    if (action === 'list') return this.list();
    if (action === 'new') return this.enrol(name);
    const found = hub.classes.find(identity.owner, name);
    if (!found.ok) return found;
    const group = found.value;
    if (action === 'cards') return this.cards(group);
    if (action === 'marks' || action === 'show')
      return this[action](group, await this.markBook(group));
    if (action === 'delete') return this.delete(group);
    if (action === 'rename') return this.rename(group, rest);
    const pupil = findPupil(group, rest.join(' '));
    if (!pupil.ok) return pupil;
    return action === 'reset'
      ? resetCode(hub, group, pupil.value)
      : this.remove(group, pupil.value);
  }

  private list(): Done {
    const { printer } = this.context;
    const list = this.asker.hub.classes.listOf(this.asker.identity.owner);
    if (!list.ok) return list;
    const { classes, damaged } = list.value;
    if (damaged.length > 0) printer.complain(describeDamage(damaged), 'yellow');
    const rows = classes.map((group) => ({
      name: group.name,
      pupils: rollOf(group).length,
      tasks: group.tasks.length,
    }));
    if (this.invocation.has(AS_JSON.name)) return ok(void printJson(printer, rows));
    for (const { name, pupils, tasks } of rows) {
      const set = counted(tasks, both('task', 'tarea'), both('tasks', 'tareas'));
      printer.print(phrase`${name}: ${pupilCount(pupils)}, ${set}`);
    }
    return ok(rows.length === 0 ? NO_CLASSES : undefined);
  }

  private async enrol(name: string): Promise<Done> {
    const { upload, storage, printer } = this.context;
    const { hub, identity } = this.asker;
    const bytes = printer.isTerminal ? undefined : await upload?.();
    if (!bytes?.ok) return fail(bytes?.error ?? NEEDS_A_LIST);
    const list = await runJob(storage.workers, readClassList, bytes.value);
    if (!list.ok) return list;
    const enrolled = await hub.classes.enrol(identity.owner, name, list.value.names);
    if (!enrolled.ok) return enrolled;
    const { group, added } = enrolled.value;
    printer.print(list.value.how);
    if (added.length > 0)
      printTable(
        printer,
        CARD_COLUMNS.slice(0, 2),
        added.map((pupil) => ({ ...pupil, code: '' })),
      );
    return ok(describeAdded(group, added));
  }

  private async cards(group: SchoolClass): Promise<Done> {
    const { invocation, asker } = this;
    const { printer, storage } = this.context;
    const cards = cardsOf(asker.hub, group);
    if (!cards.ok) return cards;
    if (invocation.has(AS_JSON.name)) printJson(printer, cards.value);
    else if (printer.isTerminal || printer.options.plain)
      printTable(printer, CARD_COLUMNS, cards.value);
    else {
      const about = {
        ...asker.hub.address,
        ...invocation.value(ADDRESS),
        url: asker.hub.url,
        className: group.name,
        language: printer.options.language,
      };
      asker.sendFile(await runJob(storage.workers, cardsAsPdf, cards.value, about));
    }
    return ok(undefined);
  }

  private async markBook(group: SchoolClass): Promise<MarkBook> {
    const { printer, storage } = this.context;
    const book = await markBookOf(this.asker.hub, group, storage.workers);
    if (book.damaged.length > 0) printer.complain(describeDamage(book.damaged), 'yellow');
    return book;
  }

  private async marks(group: SchoolClass, { tasks, rows }: MarkBook): Promise<Done> {
    const { context, asker } = this;
    const { printer } = context;
    const format = rowsFormatAsked(this.invocation);
    if (format === 'json') {
      const marksOf = ({ marks }: PupilMarks): object =>
        Object.fromEntries(tasks.map(({ code }, at) => [code, marks[at]]));
      return ok(
        void printJson(
          printer,
          rows.map((row) => ({ id: row.pupil.id, name: row.pupil.name, marks: marksOf(row) })),
        ),
      );
    }
    if (format !== 'text') {
      const headings = tasks.map(({ code, title }) => phrase`${code} ${title}`);
      const columns = ['id', both('name', 'nombre'), ...headings, both('mean', 'media')].map(
        (one) => printer.say(one),
      );
      const cells = rows.map(({ pupil, marks, mean }) => [pupil.id, pupil.name, ...marks, mean]);
      return printRows(context, asker, format, { name: group.name, columns, rows: cells });
    }
    const [number, name, mean] = MARK_COLUMNS;
    const ofTasks = tasks.map(({ code }, at): Column<PupilMarks> => ({
      title: code,
      text: ({ marks }) => marks[at] ?? '–',
      align: 'right',
    }));
    printTable(printer, [number, name, ...ofTasks, mean], rows);
    if (tasks.length > 0) printer.print();
    for (const task of tasks) printer.print(phrase`${task.code}: ${taskHeading(task, asker.hub)}`);
    return ok(undefined);
  }

  private show(_: SchoolClass, { rows }: MarkBook): Done {
    const { printer } = this.context;
    const asData = ({ pupil: { id, name }, mean, weakest }: PupilMarks): object => ({
      id,
      name,
      mean,
      weakest: weakest.map(([question, times]) => ({ question: printer.say(question), times })),
    });
    if (this.invocation.has(AS_JSON.name)) printJson(printer, rows.map(asData));
    else printTable(printer, MARK_COLUMNS, rows);
    return ok(undefined);
  }

  /** A shell takes the quotes off both names before ssh sends them. */
  private async rename(group: SchoolClass, words: readonly string[]): Promise<Done> {
    // Anything less exact could be the start of the new name, as in `John Smith, Jon`.
    const wholeNames = rollOf(group)
      .map(({ name }) => name.split(' '))
      .filter((name) => words.length > name.length + 1)
      .filter((name) => name.every((word, at) => word.toLowerCase() === words[at].toLowerCase()));
    const isPlain = words.length === 2 || /^\d+$/.test(words[0]);
    const count = isPlain ? 1 : wholeNames.length === 1 ? wholeNames[0].length : undefined;
    if (count === undefined) return fail(WHICH_WORDS);
    const pupil = findPupil(group, words.slice(0, count).join(' '));
    if (!pupil.ok) return pupil;
    const renamed = await renamePupil(
      this.asker.hub,
      group,
      pupil.value,
      words.slice(count).join(' '),
    );
    return renamed.ok
      ? ok(phrase`${pupil.value.name} ${both('is now', 'ahora es')} ${sentence(renamed.value)}`)
      : renamed;
  }

  private async remove(group: SchoolClass, pupil: Pupil): Promise<Done> {
    const removed = await removePupil(this.asker.hub, group, pupil);
    return removed.ok
      ? ok(phrase`${pupil.name} ${both('is no longer in', 'ya no está en')} ${group.name}.`)
      : removed;
  }

  private async delete(group: SchoolClass): Promise<Done> {
    const howTo = both('To go ahead, add --yes.', 'Para seguir adelante, agrega --yes.');
    if (!this.invocation.has(YES.name)) return fail(phrase`${whatDeletingErases(group)} ${howTo}`);
    const deleted = await deleteClass(this.asker.hub, group);
    return deleted.ok
      ? ok(both(`${group.name} is deleted.`, `La clase ${group.name} está borrada.`))
      : deleted;
  }
}

export function classCommand(asker: Asker): Command {
  const flags = [AS_JSON, CSV_FLAG, XLSX_FLAG, ADDRESS, YES];
  return {
    names: ['class', 'clase'],
    operands: both('ACTION', 'ACCIÓN'),
    operandCount: [1, Infinity],
    summary: both(
      "A teacher's classes: their pupils, cards and marks.",
      'Las clases de un docente: sus alumnos, tarjetas y notas.',
    ),
    flags,
    examples: [
      'ssh HOST class new 1A < list.csv',
      'ssh HOST class cards 1A > cards.pdf',
      'ssh HOST class marks 1A --xlsx > marks.xlsx',
      'ssh HOST class list',
      'ssh HOST class show 1A',
      'ssh HOST class reset 1A NAME',
      'ssh HOST class rename 1A NAME NEW',
      'ssh HOST class remove 1A NAME',
      'ssh HOST class delete 1A --yes',
    ],
    async run(invocation, context) {
      const { printer } = context;
      const { isAdmin, whyNotAdmin } = asker.identity;
      const [verb, name, ...rest] = invocation.operands;
      const action = readValue('class', keyword(CLASS_ACTIONS), verb);
      checkAction(`class ${action}`, invocation, LINES[action], flags);
      const refusal = isAdmin ? await asker.enter() : ONLY_TEACHERS;
      const done = refusal
        ? fail(refusal)
        : await new ClassCommand(invocation, context, asker).run(action, name, rest);
      if (done.ok && done.value !== undefined) printer.print(done.value);
      if (done.ok) return Exit.done;
      const status = failed(context, done.error);
      if (!isAdmin && whyNotAdmin) printer.complain(whyNotAdmin, 'yellow');
      return status;
    },
  };
}
