import type { Cancel } from '../../core/clock';
import type { Size } from '../../core/grid';
import { labelsOf } from '../../games/level';
import { NAME_WIDTH } from '../../text/names';
import { both, joined, phrase, type Words } from '../../text/phrase';
import { figuresAloud } from '../../text/spoken-figures';
import { padEnd, shorten, widthOf } from '../../text/width';
import { drawHeader } from '../../ui/chrome';
import type { Frame, Span } from '../../ui/frame';
import { BACK, MOVE, type Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import { drawListPanel, padded, sizeForList } from '../../ui/list-panel';
import { Menu, type MenuRow } from '../../ui/menu';
import type { Choice, PlainCommand, Outline } from '../../ui/outline';
import type { Screen } from '../../ui/screen';
import { isNarrow } from '../../ui/sizes';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { confirm } from '../dialog';
import { REPLAY_BEST } from '../packs/medals';
import { aboutAction } from './form';
import { replayBest } from './open-file';
import { ageOf, playersShown, progressOf, type SavedItem } from './saved-item';
import { holdKeys, READING } from './waiting';

const NOTHING = both('Nothing here.', 'Aquí no hay nada.');
const DELETE = both('delete', 'borrar');
const FOOT_ROWS = 4;
const WIDTHS = { label: 15, progress: 22, age: 14 };

/** A narrow row has only a name and an age, so the rest of it is told here. */
function footOf(item: SavedItem, isRowNarrow: boolean): Span[] {
  const { save, about } = item;
  const rest = [...playersShown(item), progressOf(item)];
  const labels = save ? labelsOf(save.mode, save) : [];
  return [
    ...(isRowNarrow ? [[joined(rest, ' · '), Look.strong] as const] : []),
    ...(labels.length > 0 ? [[joined(labels, ', '), Look.text] as const] : []),
    [about, Look.quiet],
  ];
}

type Needs = Pick<
  ClientContext,
  'screens' | 'navigator' | 'tasks' | 'settings' | 'messages' | 'catalog'
>;

/** Tells the items that there are so far, until it has told them all. */
export type ReadItems = (tell: (items: readonly SavedItem[], isAll: boolean) => unknown) => Cancel;

/** Load and Continue: each game's player, score and age. */
export class SavedList implements Screen {
  readonly purpose = both(
    'Each line is a game that you can pick up where it was left. The file of the highlighted one is shown below the list.',
    'Cada línea es una partida que puedes retomar donde quedó. Bajo la lista aparece el archivo de la que está resaltada.',
  );
  private readonly menu = new Menu<SavedItem>(() => this.items);
  private items: readonly SavedItem[] = [];
  private choices?: readonly Choice[];
  private isWhole = false;
  private stopReading?: Cancel;

  constructor(
    private readonly context: Needs,
    private readonly title: Span,
    private readonly subtitle: Words,
    private readonly list: ReadItems,
  ) {}

  update(input: Input): void {
    const name = nameOf(input);
    const item = this.menu.highlighted;
    if (name === 'escape') this.context.screens.remove(this);
    else if ((name === 'x' || name === 'delete') && item?.remove) this.askToRemove(item);
    else if (name === 'r' && item?.best) replayBest(this.context, item.best);
    else this.menu.update(input);
  }

  sizeIn(window: Size): Size {
    return sizeForList(window, this.items.length);
  }

  draw(frame: Frame): void {
    const item = this.menu.highlighted;
    drawHeader(frame, this.title);
    const area = drawListPanel(frame, {
      title: [this.subtitle, Look.strong],
      foot: item ? footOf(item, isNarrow(frame)) : [],
      footRows: FOOT_ROWS,
      notice: this.context.messages.notice,
    });
    const rows = padded(area, this.items.length);
    this.menu.layOut(frame, rows, (each, row) => this.drawRow(frame, each, row));
    if (item) return;
    frame.focus = { x: area.x, y: area.y + Math.min(5, Math.floor(area.height / 2)) };
    frame.centre(frame.focus.y, [[this.isWhole ? NOTHING : READING, Look.quiet]]);
  }

  outline(): Outline {
    if (!this.isWhole) return { title: this.subtitle, isBusy: true };
    // Kept, or each age would be told again as it changed.
    this.choices ??= this.items.map((item) => this.choiceOf(item));
    const lines = this.items.length === 0 ? [NOTHING] : [];
    return { title: this.subtitle, lines, choices: this.choices };
  }

  hints(): Hint[] {
    const remove: Hint = [this.context.settings.keys.choose('x', 'delete'), DELETE];
    return [
      MOVE,
      ['enter', both('play', 'jugar')],
      ...(this.menu.highlighted?.best ? [['r', both('your best', 'tu récord')] as const] : []),
      ...(this.menu.highlighted?.remove ? [remove] : []),
      BACK,
    ];
  }

  setActive(active: boolean): void {
    if (active) this.refresh();
    else this.stopReading?.();
  }

  /** Keys wait until the highlighted row has been read again. */
  private refresh(): void {
    this.stopReading?.();
    this.isWhole = false;
    const release = holdKeys(this.context);
    const place = this.items.findIndex((item) => item === this.menu.highlighted);
    const stop = this.list((items, isAll) => {
      if (!isAll && items.length <= Math.max(0, place)) return;
      this.items = items;
      this.isWhole = isAll;
      this.choices = undefined;
      release();
    });
    this.stopReading = () => {
      stop();
      release();
    };
  }

  private choiceOf(item: SavedItem): Choice {
    const { tasks } = this.context;
    const { save, best, modified } = item;
    const remove: PlainCommand = {
      name: DELETE,
      does: both('delete a game for good', 'borrar una partida para siempre'),
      run: () => this.askToRemove(item),
    };
    const replay: PlainCommand = {
      ...REPLAY_BEST,
      run: () => best && replayBest(this.context, best),
    };
    const about = aboutAction(...footOf(item, false).map(([words]) => words));
    return {
      label: save?.title ?? item.label,
      value: joined(
        [...playersShown(item), progressOf(item), figuresAloud(ageOf(tasks, modified))],
        ', ',
      ),
      choose: () => item.choose(),
      actions: [about, ...(item.remove ? [remove] : []), ...(best ? [replay] : [])],
    };
  }

  private drawRow(frame: Frame, item: SavedItem, { x, y, width, isHighlighted }: MenuRow): void {
    const { save, modified } = item;
    const cell = (words: Words, room: number): string =>
      padEnd(shorten(frame.say(words), room), room + 1);
    const [players = ''] = playersShown(item);
    const who =
      players === ''
        ? cell(save?.title ?? item.label, WIDTHS.label + 1 + NAME_WIDTH)
        : cell(item.label, WIDTHS.label) + cell(players, NAME_WIDTH);
    const age = frame.say(ageOf(this.context.tasks, modified));
    const cells = isNarrow(frame)
      ? cell(save?.title ?? item.label, width - widthOf(age) - 4)
      : who + cell(progressOf(item), WIDTHS.progress);
    const start = `${isHighlighted ? '►' : ' '} ${cells}`;
    frame.spans(x, y, [
      [start, isHighlighted ? Look.selected : save ? Look.text : Look.warning],
      [
        `${shorten(age, WIDTHS.age)} `.padStart(width - widthOf(start)),
        isHighlighted ? Look.selected : Look.quiet,
      ],
    ]);
  }

  private askToRemove(item: SavedItem): void {
    const { screens, tasks } = this.context;
    const question = phrase`${both('This deletes the game for good:', 'La partida se borrará para siempre:')} ${item.about}`;
    confirm(screens, question, both('Delete it', 'Borrarla'), () =>
      tasks.await(item.remove?.() ?? Promise.resolve(), () => {
        this.refresh();
        screens.redraw();
      }),
    );
  }
}
