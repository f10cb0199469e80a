import { readSave, type Save } from '../../games/save';
import { readText, type FoundFile } from '../../repository/disk/files';
import { describeProblem, unreadable, type Reading } from '../../repository/syntax/problems';
import type { Best } from '../../session/level-bests';
import { textAt } from '../../session/save-summary';
import { both, phrase, type Phrase } from '../../text/phrase';
import { below, bodyOf, drawExcerpt, drawHeader, drawMessage, drawPanel } from '../../ui/chrome';
import type { Frame, Span } from '../../ui/frame';
import { BACK, type Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import type { Outline } from '../../ui/outline';
import type { Screen } from '../../ui/screen';
import { Scroller, textRows, type TextRow } from '../../ui/scroller';
import { listSize } from '../../ui/sizes';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { outlineProblems } from './problems-outline';
import { afterReading } from './waiting';

const READ_AGAIN = both('Read again.', 'Leído de nuevo.');
const PATH_ROWS = 2;
const EXCERPT_MARK = '  │ ';

type Needs = Pick<
  ClientContext,
  'screens' | 'navigator' | 'tasks' | 'messages' | 'catalog' | 'storage' | 'say'
>;

interface How {
  /** The game then goes on in that same file. */
  readonly isAutosave?: boolean;
  /** As it was read. An autosave that has changed since is not played from this. */
  readonly text?: string;
  readonly note?: Phrase;
  /** For a file in a pack, which plays it in its own way. */
  readonly usualTitle?: string;
  readonly play?: (save: Save) => void;
}

/** Plays a file, or lists what is wrong with it. */
export function openFile(context: Needs, file: FoundFile, asked: How): void {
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

export function replayBest(
  context: Pick<Needs, 'screens' | 'navigator' | 'tasks' | 'catalog'>,
  { path }: Best,
): void {
  afterReading(context, readSave, [textAt(path), context.catalog], ({ value }) => {
    if (value) context.navigator.showReplay(value);
  });
}

function play(context: Needs, file: FoundFile, how: How, save: Save): void {
  const { isAutosave, note } = how;
  if (how.play) return how.play(save);
  const slot = isAutosave ? context.storage.autosaves.reopen(file.path, how.text) : undefined;
  if (slot || !isAutosave) return context.navigator.playSave(save, note ? [note] : [], slot);
  const text = both(
    'That game has been opened somewhere else.',
    'Esa partida se ha abierto en otro lugar.',
  );
  context.messages.notice = { text, tone: 'warning' };
  context.screens.redraw();
}

/** The list that `games check` prints. The player mends the file elsewhere and presses one key. */
class ProblemsScreen implements Screen {
  readonly purpose = both(
    'These lines of the file need a look. An error stops it from loading, and a warning does not. Fix the file in an editor, then press r.',
    'Hay que revisar estas líneas del archivo. Un error impide cargarlo; un aviso, no. Corrige el archivo en un editor y pulsa r.',
  );
  readonly sizeIn = listSize;
  private readonly scroller = new Scroller();

  constructor(
    private readonly context: Needs,
    private readonly file: FoundFile,
    private readonly how: How,
    private readonly reading: Reading<Save>,
    private readonly isSecondLook: boolean,
  ) {}

  update(input: Input): void {
    const { context, file, how, reading } = this;
    const name = nameOf(input);
    if (name === 'escape') context.screens.remove(this);
    else if (name === 'enter' && reading.value) play(context, file, how, reading.value);
    else if (name === 'r' || name === 'enter') openFile(context, file, how);
    else this.scroller.update(input);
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
          'Corrige el archivo en tu editor y pulsa r.',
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

  outline(): Outline {
    const { context, file, how, reading } = this;
    const { value, problems } = reading;
    const again = {
      label: both(
        'Read it again, after you have fixed it',
        'Leerlo de nuevo, cuando lo hayas corregido',
      ),
      choose: () => openFile(context, file, how),
    };
    const label = both('Play it as it is', 'Jugarlo tal como está');
    const anyway = value ? [{ label, choose: () => play(context, file, how, value) }] : [];
    const path = context.storage.show(file.path);
    return { ...outlineProblems(file.name, path, problems), choices: [...anyway, again] };
  }

  hints(): Hint[] {
    return [
      ['vertical', both('scroll', 'desplazar')],
      ...(this.reading.value ? [['enter', both('play', 'jugar')] as const] : []),
      ['r', both('read again', 'leer de nuevo')],
      BACK,
    ];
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
