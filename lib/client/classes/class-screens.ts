import type { Result } from '../../core/result';
import { readClassList, readClassText } from '../../hub/classes/class-list';
import { CLASS_LIMITS, rollOf, type Pupil, type SchoolClass } from '../../hub/classes/classes';
import { markBookOf, type MarkBook, type PupilMarks, type Task } from '../../hub/classes/marks';
import {
  cardsOf,
  deleteClass,
  removePupil,
  renamePupil,
  resetCode,
  type Card,
} from '../../hub/classes/teacher';
import { describeClosing } from '../../hub/contests/results';
import type { Member } from '../../hub/member';
import { both, capitalised, phrase, type Phrase, type Words } from '../../text/phrase';
import { labelAndValue } from '../../ui/columns';
import type { Span } from '../../ui/frame';
import { CHOOSE } from '../../ui/hints';
import type { MenuItem } from '../../ui/menu';
import type { Action, Screen } from '../../ui/screen';
import { Look } from '../../ui/style';
import { TextField } from '../../ui/text-field';
import type { ClientContext } from '../context';
import { ask, CANCEL, confirm, tell } from '../kit/dialog';
import { askForFile, downloadOutput } from '../kit/files';
import { showForm, type FormItem } from '../kit/form';
import { showList } from '../kit/list';
import { showPrompt } from '../kit/prompt';
import { afterReading, afterWaiting } from '../kit/waiting';
import { CLASSES, MARK, NAME, TASKS } from '../text/titles';
import {
  CARD_COLUMNS,
  describeAdded,
  describeDamage,
  MARK_COLUMNS,
  pupilCount,
  whatDeletingErases,
} from './text';

// A teacher's menus. Each does what a `class` command does.

const NAME_COLUMNS = 80;
const NEW_CLASS = both('New class', 'Nueva clase');
const ADD_PUPILS = both('Add pupils', 'Agregar alumnos');
const THE_LIST = both(
  "The school's list: CSV or .xlsx, or a name on each line",
  'La lista de la escuela: CSV o .xlsx, o un nombre por línea',
);
const PUPILS = both('Pupils and marks', 'Alumnos y notas');
const CARDS = both('Cards', 'Tarjetas');
const DELETE = both('Delete the class', 'Borrar la clase');

type Row = Pick<MenuItem, 'label' | 'value'> & { readonly run: () => void };

export function showClasses(context: ClientContext, member: Member): void {
  const { screens, messages } = context;
  const askForName = (): void =>
    showPrompt(screens, {
      title: NEW_CLASS,
      advice: both("Type the class's name, such as 1A.", 'Escribe el nombre de la clase, como 1A.'),
      fields: [new TextField('', CLASS_LIMITS.nameColumns)],
      takesText: true,
      check:
        ([{ text }]) =>
        () =>
          afterWaiting(context, member.hub.classes.enrol(member.owner, text.trim(), []), (made) =>
            made.ok
              ? new ClassMenu(context, member, made.value.group).askForPupils()
              : messages.warn(made.error),
          ),
    });
  showList<Row>(context, {
    title: [CLASSES, Look.accent],
    heading: both('Your classes', 'Tus clases'),
    load(show) {
      const list = member.hub.classes.listOf(member.owner);
      const { classes = [], damaged = [] } = list.ok ? list.value : {};
      if (!list.ok || damaged.length > 0)
        messages.warn(list.ok ? describeDamage(damaged) : list.error);
      const rows = classes.map((group) => ({
        label: group.name,
        value: pupilCount(rollOf(group).length),
        run: () => void new ClassMenu(context, member, group),
      }));
      show([...rows, { label: phrase`${NEW_CLASS}…`, run: askForName }]);
    },
    columns: labelAndValue((row) => row),
    choose: ({ run }) => ({ label: CHOOSE[1], run }),
  });
}

class ClassMenu {
  private readonly screen: Screen;
  private readonly title: Span;

  constructor(
    private readonly context: ClientContext,
    private readonly member: Member,
    private readonly opened: SchoolClass,
  ) {
    this.title = [phrase`${both('Class', 'Clase')} ${opened.name}`, Look.accent];
    this.screen = showForm(context, {
      title: () => this.title,
      heading: opened.name,
      items: () => this.items(),
    });
  }

  askForPupils(): void {
    const { context } = this;
    const { screens, messages, browser } = context;
    if (browser)
      return askForFile(context, browser, THE_LIST, (bytes) =>
        afterReading(context, readClassList, [bytes], (list) => this.enrol(list, true)),
      );
    const enrol = (text: string) => (): void =>
      this.enrol(readClassText(text), text.trim().includes('\n'));
    const tooLong = (): void =>
      messages.warn(
        both('That is too much to paste at once.', 'Es demasiado para pegarlo de una vez.'),
      );
    showPrompt(screens, {
      title: ADD_PUPILS,
      advice: both(
        "Paste the school's list, or type one name.",
        'Pega la lista de la escuela, o escribe un nombre.',
      ),
      fields: [new TextField('', NAME_COLUMNS)],
      takesText: true,
      intercept(input) {
        if (input.kind !== 'paste' || !/[\r\n]./.test(input.text.trim())) return input;
        return input.isCut ? tooLong : enrol(input.text.replace(/\r\n?/g, '\n'));
      },
      check: ([{ text }]) => enrol(text),
    });
  }

  private enrol(list: ReturnType<typeof readClassText>, asksFirst: boolean): void {
    const { screens, messages } = this.context;
    if (!list.ok) return tell(screens, ADD_PUPILS, [[list.error, Look.warning]]);
    const { names, how } = list.value;
    const add = (): void =>
      this.carryOut(
        this.member.hub.classes.enrol(this.member.owner, this.group.name, names),
        ({ group, added }) => {
          messages.notice = { text: describeAdded(group, added), tone: 'good' };
        },
      );
    if (!asksFirst) return add();
    ask(screens, {
      title: ADD_PUPILS,
      text: [
        [how, Look.quiet],
        [names.join('; '), Look.text],
      ],
      answers: [
        {
          label:
            rollOf(this.group).length > 0
              ? both('Add those who are new', 'Agregar a los nuevos')
              : phrase`${both('Add', 'Agregar')} ${pupilCount(names.length)}`,
          choose: add,
        },
        { label: CANCEL },
      ],
    });
  }

  private downloadItems(): FormItem[] {
    const { context } = this;
    const { browser } = context;
    const { name } = this.group;
    if (!browser) return [];
    return [
      {
        label: both('Download the cards', 'Descargar las tarjetas'),
        about: both(
          'A PDF to print and cut, with a card for each pupil.',
          'Un PDF para imprimir y recortar, con una tarjeta por alumno.',
        ),
        choose: () =>
          downloadOutput(context, browser, phrase`${both('cards', 'tarjetas')}-${name}.pdf`, [
            'class',
            '--',
            'cards',
            name,
          ]),
      },
      {
        label: both('Download the marks', 'Descargar las notas'),
        about: both('A workbook, for Excel or LibreOffice.', 'Un libro, para Excel o LibreOffice.'),
        choose: () =>
          downloadOutput(context, browser, phrase`${both('marks', 'notas')}-${name}.xlsx`, [
            'class',
            '--xlsx',
            '--',
            'marks',
            name,
          ]),
      },
    ];
  }

  /** As it now stands. */
  private get group(): SchoolClass {
    return this.member.hub.classes.withId(this.opened.id) ?? this.opened;
  }

  private items(): FormItem[] {
    const { context, group } = this;
    const remove = (): void =>
      this.carryOut(deleteClass(this.member.hub, group), () => context.screens.remove(this.screen));
    return [
      {
        label: phrase`${both('New task', 'Nueva tarea')}…`,
        about: both(
          "It waits on each pupil's first screen until it closes.",
          'Espera en la primera pantalla de cada alumno hasta que cierra.',
        ),
        choose: () => context.navigator.showNewTask(group),
      },
      {
        label: TASKS,
        value: String(group.tasks.length),
        about: both(
          'Follow a task, project it, read its report, or give it more time.',
          'Sigue una tarea, proyéctala, lee su informe o dale más tiempo.',
        ),
        choose: () => this.showTasks(),
      },
      {
        label: PUPILS,
        value: String(rollOf(group).length),
        about: both(
          "Each pupil's marks and weakest facts. Also to rename or remove one, or reset a code.",
          'Las notas y dificultades de cada alumno. También para renombrar, quitar o renovar un código.',
        ),
        choose: () => this.showPupils(),
      },
      {
        label: CARDS,
        about: both(
          "Every pupil's code. Do not show it to the class.",
          'El código de cada alumno. No lo muestres a la clase.',
        ),
        choose: () => this.showCards(),
      },
      ...this.downloadItems(),
      {
        label: phrase`${ADD_PUPILS}…`,
        about: both(
          'From a newer list. Nobody is removed.',
          'Desde una lista más reciente. No se quita a nadie.',
        ),
        choose: () => this.askForPupils(),
      },
      {
        label: phrase`${DELETE}…`,
        about: both(
          'At the end of the year, once you have the marks.',
          'Al final del curso, cuando ya tengas las notas.',
        ),
        choose: () => confirm(context.screens, whatDeletingErases(group), DELETE, remove),
      },
    ];
  }

  private withMarks(show: (book: MarkBook) => void): () => void {
    const { context, member } = this;
    return afterWaiting(
      context,
      markBookOf(member.hub, this.group, context.storage.workers),
      (book) => {
        if (book.damaged.length > 0) context.messages.warn(describeDamage(book.damaged));
        show(book);
      },
    );
  }

  private showTasks(): void {
    const { context } = this;
    showList<Task>(context, {
      title: this.title,
      heading: TASKS,
      empty: both('This class has no tasks yet.', 'Esta clase aún no tiene tareas.'),
      load: (show) => this.withMarks(({ tasks }) => show(tasks.toReversed())),
      idOf: ({ code }) => code,
      columns: [
        { text: ({ title }) => title },
        { text: ({ code }) => code, width: 6, only: 'wide' },
        { text: (task) => describeClosing(task, context.tasks.date()), width: 18, align: 'right' },
      ],
      choose: ({ code }) => ({
        label: both('open', 'abrir'),
        run: () => context.navigator.showContest(code),
      }),
      plain: { isPaged: true },
    });
  }

  private showPupils(): void {
    const { context } = this;
    const { hub } = this.member;
    let tasks: readonly Task[] = [];
    const action = (key: string, name: Phrase, does: Phrase, run: () => void): Action => ({
      keys: [key],
      label: name,
      command: { name, does },
      run,
    });
    const list = showList<PupilMarks>(context, {
      title: this.title,
      heading: PUPILS,
      empty: both('This class has no pupils yet.', 'Esta clase aún no tiene alumnos.'),
      advice: context.browser
        ? undefined
        : both(
            `For a spreadsheet: ssh HOST class marks ${this.group.name} --xlsx > marks.xlsx`,
            `Para Excel: ssh SERVIDOR clase notas ${this.group.name} --xlsx > notas.xlsx`,
          ),
      load: (show) =>
        this.withMarks((book) => {
          ({ tasks } = book);
          show(book.rows);
        }),
      idOf: ({ pupil }) => pupil.id,
      columns: MARK_COLUMNS,
      choose: (row) => ({ label: both('marks', 'notas'), run: () => this.showMarks(row, tasks) }),
      rowActions: ({ pupil }) => [
        action(
          'r',
          both('rename', 'renombrar'),
          both("change a pupil's name", 'cambiar el nombre de un alumno'),
          () => this.askToRename(pupil, () => list.reload()),
        ),
        action(
          'c',
          both('reset', 'renovar'),
          both('give a pupil a new code', 'dar un código nuevo a un alumno'),
          () => this.askToReset(pupil),
        ),
        action(
          'x',
          both('remove', 'quitar'),
          both('take a pupil out of the class', 'sacar a un alumno de la clase'),
          () => {
            const question = both(
              `${pupil.name} will not be able to come in. Their marks come back if you add them again.`,
              `${pupil.name} ya no podrá entrar. Sus notas vuelven si se agrega de nuevo.`,
            );
            confirm(context.screens, question, both('Remove', 'Quitar'), () =>
              this.carryOut(removePupil(hub, this.group, pupil), () => list.reload()),
            );
          },
        ),
      ],
      plain: { isPaged: true },
    });
  }

  private showMarks({ pupil, marks }: PupilMarks, tasks: readonly Task[]): void {
    showList<Task>(this.context, {
      title: this.title,
      heading: pupil.name,
      load: (show) => show(tasks.toReversed()),
      columns: [
        { text: ({ title }) => title },
        {
          title: MARK,
          text: (task) => marks[tasks.indexOf(task)] ?? both('not begun', 'sin empezar'),
          width: 11,
          align: 'right',
        },
      ],
      choose: ({ code }) => ({
        label: both('open', 'abrir'),
        run: () => this.context.navigator.showContest(code),
      }),
      plain: { isPaged: true },
    });
  }

  private showCards(): void {
    const cards = cardsOf(this.member.hub, this.group);
    if (!cards.ok) return this.context.messages.warn(cards.error);
    showList<Card>(this.context, {
      title: this.title,
      heading: CARDS,
      advice: this.context.browser
        ? undefined
        : both(
            `To print them: ssh HOST class cards ${this.group.name} > cards.pdf`,
            `Para imprimirlas: ssh SERVIDOR clase tarjetas ${this.group.name} > tarjetas.pdf`,
          ),
      load: (show) => show(cards.value),
      columns: CARD_COLUMNS,
      choose: () => undefined,
      plain: { isPaged: true },
    });
  }

  private askToRename(pupil: Pupil, then: () => void): void {
    showPrompt(this.context.screens, {
      title: capitalised(NAME),
      advice: both('Type the whole name.', 'Escribe el nombre completo.'),
      fields: [new TextField(pupil.name, NAME_COLUMNS)],
      takesText: true,
      check:
        ([{ text }]) =>
        () =>
          this.carryOut(renamePupil(this.member.hub, this.group, pupil, text), then),
    });
  }

  private askToReset(pupil: Pupil): void {
    const { screens } = this.context;
    const question = both(
      `The card of ${pupil.name} will stop working. Their marks stay.`,
      `La tarjeta de ${pupil.name} dejará de servir. Sus notas se conservan.`,
    );
    confirm(screens, question, both('Give a new code', 'Dar un código nuevo'), () =>
      this.carryOut(resetCode(this.member.hub, this.group, pupil), (code) =>
        tell(screens, pupil.name, [[code, Look.strong]]),
      ),
    );
  }

  private carryOut<Value>(
    change: Promise<Result<Value, Words>>,
    then: (value: Value) => void,
  ): void {
    afterWaiting(this.context, change, (done) =>
      done.ok ? then(done.value) : this.context.messages.warn(done.error),
    );
  }
}
