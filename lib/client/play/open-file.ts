import { readSave, type Save } from '../../games/save';
import { readText, type FoundFile } from '../../repository/disk/files';
import {
  describeProblem,
  unreadable,
  type Problem,
  type Reading,
} from '../../repository/syntax/problems';
import { allOf, both, counted, phrase, type Phrase } from '../../text/phrase';
import { below, bodyOf, drawExcerpt, drawHeader, drawMessage, drawPanel } from '../../ui/chrome';
import type { Frame, Span } from '../../ui/frame';
import type { Input } from '../../ui/input';
import type { Outline } from '../../ui/outline';
import type { Actions, Screen } from '../../ui/screen';
import { Scroller, textRows, type TextRow } from '../../ui/scroller';
import { listSize } from '../../ui/sizes';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { backFrom } from '../kit/actions';
import { afterReading } from '../kit/waiting';

const READ_AGAIN = both('Read again.', 'Leído de nuevo.');
const PATH_ROWS = 2;
const EXCERPT_MARK = '  │ ';
/** Plain mode says this many problems at first, and the rest for `look`. */
const TOLD_AT_FIRST = 5;
const ERROR = [both('error', 'error'), both('errors', 'errores')] as const;
const WARNING = [both('warning', 'aviso'), both('warnings', 'avisos')] as const;

type Needs = Pick<
  ClientContext,
  'screens' | 'navigator' | 'tasks' | 'messages' | 'catalog' | 'storage'
>;

interface OpenOptions {
  /** An autosave is continued in place. */
  readonly isAutosave?: boolean;
  /** The text as it was read, to detect an autosave that has changed since. */
  readonly text?: string;
  readonly note?: Phrase;
  /** A pack passes these to title and play its levels. */
  readonly usualTitle?: string;
  readonly play?: (save: Save) => void;
}

/** Plays a file, or lists what is wrong with it. */
export function openFile(context: Needs, file: FoundFile, asked: OpenOptions): void {
  const from = context.screens.top;
  const text = readText(file.path);
  const how = { ...asked, text: text.ok ? text.value : undefined };
  const onReading = (reading: Reading<Save>): void => {
    if (from instanceof ProblemsScreen) context.screens.remove(from);
    if (reading.value && reading.problems.length === 0) play(context, file, how, reading.value);
    else
      context.screens.push(
        new ProblemsScreen(context, file, how, reading, from instanceof ProblemsScreen),
      );
  };
  if (text.ok)
    afterReading(context, readSave, [text.value, context.catalog, how.usualTitle], onReading);
  else onReading(unreadable(text.error));
}

function play(context: Needs, file: FoundFile, how: OpenOptions, save: Save): void {
  const { isAutosave, note } = how;
  if (how.play) return how.play(save);
  const slot = isAutosave ? context.storage.autosaves.reopen(file.path, how.text) : undefined;
  if (slot || !isAutosave) return context.navigator.playSave(save, note ? [note] : [], slot);
  const text = both(
    'That game has been opened somewhere else.',
    'Esa partida se ha abierto en otro lugar.',
  );
  context.messages.warn(text);
}

/** The list that `games check` prints. The player mends the file elsewhere and presses one key. */
class ProblemsScreen implements Screen {
  readonly purpose = both(
    'These lines of the file need a look. An error stops it from loading, and a warning does not. Fix the file in an editor, then press r.',
    'Hay que revisar estas líneas del archivo. Un error impide cargarlo; un aviso, no. Corrige el archivo en un editor y presiona r.',
  );
  readonly sizeIn = listSize;
  private readonly scroller = new Scroller();

  constructor(
    private readonly context: Needs,
    private readonly file: FoundFile,
    private readonly how: OpenOptions,
    private readonly reading: Reading<Save>,
    private readonly isSecondLook: boolean,
  ) {}

  actions(): Actions {
    const { context, file, how } = this;
    const save = this.reading.value;
    return [
      ['vertical', both('scroll', 'desplazar')],
      save && {
        keys: ['enter'],
        label: both('play', 'jugar'),
        choice: { label: both('Play it as it is', 'Jugarlo tal como está') },
        run: () => play(context, file, how, save),
      },
      {
        keys: ['r', 'enter'],
        label: both('read again', 'leer de nuevo'),
        choice: {
          label: both(
            'Read it again, after you have fixed it',
            'Leerlo de nuevo, cuando lo hayas corregido',
          ),
        },
        run: () => openFile(context, file, how),
      },
      backFrom(context.screens, this),
    ];
  }

  update(input: Input): void {
    this.scroller.update(input);
  }

  draw(frame: Frame): void {
    const { context, file, reading } = this;
    const title: Span = reading.value
      ? [both('Warnings', 'Avisos'), Look.warning]
      : [both('Errors', 'Errores'), Look.bad];
    drawHeader(frame, title);
    const advice = reading.value
      ? both('It can be played as it is.', 'Se puede jugar tal como está.')
      : both(
          'Fix the file in your editor, then press r.',
          'Corrige el archivo en tu editor y presiona r.',
        );
    const text = this.isSecondLook ? phrase`${READ_AGAIN} ${advice}` : advice;
    const notice = context.messages.notice ?? { text, tone: 'text' };
    const body = bodyOf(frame, notice);
    const pathArea = { x: 1, y: body.y, width: body.width - 2, height: PATH_ROWS };
    drawExcerpt(frame, pathArea, [context.storage.show(file.path), Look.quiet]);
    const area = drawPanel(frame, below(body, body.y + PATH_ROWS));
    this.scroller.draw(frame, area, this.rowsIn(frame, area.width));
    drawMessage(frame, notice);
  }

  /** Errors come first, since they stop the file from loading. */
  outline(): Outline {
    const { context, file, reading } = this;
    const errors = reading.problems.filter(({ severity }) => severity === 'error');
    const warnings = reading.problems.filter(({ severity }) => severity === 'warning');
    const counts = [
      ...(errors.length > 0 ? [counted(errors.length, ...ERROR)] : []),
      ...(warnings.length > 0 ? [counted(warnings.length, ...WARNING)] : []),
    ];
    const all = [...errors, ...warnings].map(tellProblem);
    const where = phrase`${both('The file is', 'El archivo es')} ${context.storage.show(file.path)}`;
    const more = both('Type look to hear them all.', 'Escribe mirar para oírlos todos.');
    return {
      title: phrase`${file.name} ${both('has', 'tiene')} ${allOf(counts)}`,
      lines: all.slice(0, TOLD_AT_FIRST),
      details: [...all.slice(TOLD_AT_FIRST), where],
      question: all.length > TOLD_AT_FIRST ? more : undefined,
    };
  }

  private rowsIn(frame: Frame, width: number): TextRow[] {
    return this.reading.problems.flatMap((problem) => {
      const look = problem.severity === 'error' ? Look.strong : Look.warning;
      const quoted = problem.excerpt
        ? frame.wrap(problem.excerpt, width - EXCERPT_MARK.length)
        : [];
      return [
        ...textRows(frame, [[describeProblem(this.file.name, problem), look]], width),
        ...quoted.map((line): TextRow => ({ spans: [[EXCERPT_MARK + line, Look.quiet]] })),
      ];
    });
  }
}

function tellProblem({ severity, line, message }: Problem): Phrase {
  const place = line === undefined ? '' : both(` in line ${line}`, ` en la línea ${line}`);
  return phrase`${severity === 'error' ? 'Error' : both('Warning', 'Aviso')}${place}: ${message}`;
}
