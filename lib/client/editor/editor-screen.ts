import type { Size } from '../../core/grid';
import type { Editing } from '../../games/editing';
import type { Mode } from '../../games/mode';
import type { LevelFile } from '../../repository/levels/level-files';
import type { Problem } from '../../repository/syntax/problems';
import { parseSheet } from '../../repository/syntax/sheet';
import { both, counted, phrase, type Phrase } from '../../text/phrase';
import { inert, shorten } from '../../text/width';
import { drawHeader, drawMessage, messageArea, type Notice } from '../../ui/chrome';
import type { Frame, Span } from '../../ui/frame';
import type { Hint } from '../../ui/hints';
import { keyNamed, nameOf, type Input } from '../../ui/input';
import type { Outline } from '../../ui/outline';
import { keyEntries, type Page } from '../../ui/page';
import type { Actions, Screen } from '../../ui/screen';
import { boardSize, isNarrow, usualSize } from '../../ui/sizes';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { showForm, type FormItem } from '../kit/form';
import { tryLevel } from '../play/play-level';
import { detailItems, titleField, valueIn } from './details';
import { Document } from './document';
import { LevelSaver } from './level-saver';
import { ListPane } from './list-pane';
import { MapPane } from './map-pane';
import { MOST_PROBLEMS_TOLD, NO_CANVAS, whereToEdit, withLineNumber } from './outline';
import type { Pane, Tool } from './pane';
import { EDITOR, TOOL_TEXTS, UNSAVED } from './text';
import { offerPar, PROVE_PAR, provePar, tellWhyUnplayable } from './trial';

const HEADING_WIDTH = 24;
const MENU: Hint = ['escape', both('menu', 'menú')];

export interface Opened {
  readonly file: LevelFile;
  readonly mode: Mode;
  readonly editing: Editing;
  /** What the file holds, if there is one. */
  readonly saved?: string;
  /** What the file holds, or else a new level. */
  readonly text: string;
  /** Unsaved work to go on with. */
  readonly draft?: string;
}

export class EditorScreen implements Screen {
  private readonly document: Document;
  private readonly saver: LevelSaver;
  private readonly pane: Pane;
  private readonly save: Tool = { key: 'v', ...TOOL_TEXTS.save, run: () => this.saver.save() };
  private readonly play: Tool = { key: 'p', ...TOOL_TEXTS.play, run: () => this.tryOut() };
  private readonly tools: readonly Tool[];
  /** The problem that the player last jumped to. Cleared by any edit. */
  private sought?: Problem;

  constructor(
    private readonly context: ClientContext,
    private readonly opened: Opened,
  ) {
    const { file, mode, editing, text, draft } = opened;
    const document = new Document(text, mode, context, () => this.saver.noteChange());
    this.document = document;
    this.saver = new LevelSaver(context, file, () => document.text, opened);
    // Applied as an edit, so that undo goes back to the saved file.
    if (draft !== undefined) document.change(draft);
    this.pane =
      editing.kind === 'map'
        ? new MapPane(document, editing, context.messages)
        : new ListPane(document, editing, context);
    const orSay = (isDone: boolean, excuse: Phrase): void => {
      context.messages.notice = isDone ? undefined : { text: excuse, tone: 'text' };
    };
    this.tools = [
      ...this.pane.tools,
      {
        key: 'n',
        ...TOOL_TEXTS.problem,
        run: () => document.whenChecked(({ problems }) => this.seekProblem(problems)),
      },
      {
        key: 'u',
        ...TOOL_TEXTS.undo,
        run: () =>
          orSay(document.undo(), both('There is nothing to undo.', 'No hay nada que deshacer.')),
      },
      {
        key: 'y',
        ...TOOL_TEXTS.redo,
        run: () =>
          orSay(document.redo(), both('There is nothing to redo.', 'No hay nada que rehacer.')),
      },
    ];
  }

  update(input: Input): void {
    const name = nameOf(input);
    const tool = [this.save, this.play, ...this.tools].find(({ key }) => key === name);
    if (input.kind === 'press') this.context.messages.notice = undefined;
    if (name !== 'n') this.sought = undefined;
    if (this.pane.isBusy) this.pane.update(input);
    else if (name === 'escape') this.showMenu();
    else if (tool) tool.run();
    else this.pane.update(input);
  }

  sizeIn(window: Size): Size {
    return this.opened.editing.kind === 'map' ? boardSize(window) : usualSize(window);
  }

  draw(frame: Frame): void {
    const { pane } = this;
    pane.fit?.(frame);
    const notice = this.context.messages.notice ?? this.advice();
    const click = (tool: Tool) => (): void => this.update(keyNamed(tool.key));
    const tools = this.withKeys(this.tools).map((tool) => ({ ...tool, run: click(tool) }));
    this.drawTopLine(frame);
    pane.draw(frame, messageArea(frame, notice?.text).y, tools);
    drawMessage(frame, notice);
  }

  outline(): Outline {
    const { document, saver } = this;
    const does = both('leave the editor', 'salir del editor');
    const reread = (): void => {
      const text = saver.reread();
      if (text === document.text)
        this.context.say(both('The file has not changed.', 'El archivo no ha cambiado.'));
      else if (text !== undefined) document.change(text);
      else if (!saver.hasFile)
        this.context.say(both('There is no file yet.', 'Aún no hay archivo.'));
    };
    return {
      title: EDITOR,
      isBusy: !document.isChecked,
      lines: [
        NO_CANVAS,
        whereToEdit(this.context, saver.file, saver.hasFile),
        ...document.reading.problems.slice(0, MOST_PROBLEMS_TOLD).map(withLineNumber),
      ],
      choices: [
        { label: this.play.label, choose: () => this.tryOut() },
        { label: this.save.label, choose: () => saver.save() },
        { label: both('Read the file again', 'Volver a leer el archivo'), choose: reread },
        ...(document.mode.solving
          ? [{ label: PROVE_PAR.label, choose: () => provePar(this.context, document) }]
          : []),
      ],
      commands: [{ name: both('back', 'volver'), does, run: () => this.leave() }],
    };
  }

  actions(): Actions {
    const own = this.pane.hints();
    return this.pane.prompt
      ? own
      : [...own, ...this.withKeys([this.play, this.save]).map(hintOf), MENU];
  }

  help(): Page {
    const { catalog } = this.context;
    return {
      title: [EDITOR, catalog.uiOf(this.document.mode).ink],
      paragraphs: [
        this.opened.editing.advice,
        both(
          'A ! marks a problem: move onto it to read why. The menu has the title, the author and the par.',
          'Un ! señala un problema: ponte encima para leerlo. El título, el autor y el par están en el menú.',
        ),
        both(
          'The file changes only when you save. If you are cut off, your work is offered back the next time that you open it.',
          'El archivo solo cambia cuando guardas. Si se corta la conexión, podrás recuperar tu trabajo al abrirlo de nuevo.',
        ),
      ],
      legendTitle: both('Tools', 'Herramientas'),
      legend: keyEntries(this.withKeys(this.tools).map(hintOf)),
      keys: [...this.pane.keys(), ...this.withKeys([this.play, this.save]).map(hintOf), MENU],
    };
  }

  close(): void {
    this.saver.writeDraft();
  }

  /** The tools whose key is still free: the player may have made it a movement key. */
  private withKeys(tools: readonly Tool[]): Tool[] {
    return tools.filter(({ key }) => this.context.settings.keys.isFree(key));
  }

  private drawTopLine(frame: Frame): void {
    const { document, saver } = this;
    const sheet = parseSheet(document.text);
    const title = valueIn(sheet, titleField(sheet, frame.language)) ?? inert(saver.file.name);
    const badges = [shorten(title, HEADING_WIDTH), ...(saver.isSaved ? [] : [UNSAVED])];
    const tab: Span = [EDITOR, this.context.catalog.uiOf(document.mode).ink];
    if (isNarrow(frame)) drawHeader(frame, tab, badges.slice(-1), [this.verdict()]);
    else
      drawHeader(frame, tab, badges, [this.verdict(), ['  ', Look.text], ...this.pane.figures()]);
  }

  private leave(): void {
    this.saver.askToLeave(() => this.context.screens.remove(this));
  }

  private verdict(): Span {
    const { problems, value } = this.document.reading;
    if (!value && problems.length === 0) return ['…', Look.quiet];
    if (problems.length === 0) return [phrase`✓ ${both('ready', 'listo')}`, Look.good];
    const count = counted(
      problems.length,
      both('problem', 'problema'),
      both('problems', 'problemas'),
    );
    return [phrase`! ${count}`, value ? Look.warning : Look.bad];
  }

  private advice(): Notice | undefined {
    const { pane } = this;
    if (pane.prompt) return { text: pane.prompt, tone: 'text' };
    const { problems } = this.document.reading;
    const problem =
      problems.find((one) => one === this.sought) ??
      problems.find((one) => pane.isAt(one)) ??
      problems.find(isError) ??
      problems.at(0);
    return problem && { text: problem.message, tone: isError(problem) ? 'bad' : 'warning' };
  }

  private seekProblem(problems: readonly Problem[]): void {
    const index = problems.findIndex((one) => one === this.sought);
    this.sought = problems.at(index + 1) ?? problems.at(0);
    if (this.sought) this.pane.goTo(this.sought);
    else
      this.context.messages.notice = {
        text: both('There are no problems.', 'No hay problemas.'),
        tone: 'good',
      };
  }

  private showMenu(): void {
    const { context, document } = this;
    const { screens } = context;
    const closing = (run: () => void) => (): void => {
      screens.uncover(this);
      run();
    };
    const itemOf = (tool: Tool): FormItem => ({
      ...tool,
      value: this.withKeys([tool]).at(0)?.key,
      choose: closing(() => tool.run()),
    });
    const leave = {
      label: both('Leave', 'Salir'),
      about: both('Close the editor.', 'Cierra el editor.'),
      choose: closing(() => this.leave()),
    };
    showForm(context, {
      heading: EDITOR,
      purpose: both(
        'Save or try the level, set its title, author and par, or pick a tool. A win in par or less earns gold.',
        'Guarda o prueba el nivel, ponle título, autor y par, o elige una herramienta. Ganar en el par o menos da el oro.',
      ),
      items: () => [
        itemOf(this.save),
        itemOf(this.play),
        leave,
        ...detailItems(context, document, this.opened.editing),
        ...(document.mode.solving
          ? [{ ...PROVE_PAR, choose: closing(() => provePar(context, document)) }]
          : []),
        ...this.tools.map(itemOf),
      ],
    });
  }

  private tryOut(): void {
    const { context, document } = this;
    const onBack = (cost: number | undefined): void => {
      if (cost !== undefined && context.screens.has(this))
        offerPar(context.screens, document, cost);
    };
    tryLevel(context, document.text, this, onBack, (errors) => {
      this.pane.goTo(errors[0]);
      tellWhyUnplayable(context.screens, errors);
    });
  }
}

function isError({ severity }: Problem): boolean {
  return severity === 'error';
}

function hintOf({ key, label }: Tool): Hint {
  return [key, both(label.en.toLowerCase(), label.es.toLowerCase())];
}
