import type { Clock } from '../../core/clock';
import type { Size } from '../../core/grid';
import { medalFor } from '../../games/level';
import { costText, labelsOf, parText } from '../../games/level-text';
import { humanSeatsIn, seatNames } from '../../games/mode';
import { isLevel, type Save } from '../../games/save';
import type { Best } from '../../session/level-bests';
import { NAME_WIDTH } from '../../text/names';
import { both, joined, phrase, type Phrase, type Words } from '../../text/phrase';
import { timeAgo } from '../../text/time';
import { padEnd, shorten, widthOf } from '../../text/width';
import { drawHeader } from '../../ui/chrome';
import type { Frame, Span } from '../../ui/frame';
import { BACK, MOVE, type Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import { Menu, type MenuItem, type MenuRow } from '../../ui/menu';
import type { Screen } from '../../ui/screen';
import { isNarrow } from '../../ui/sizes';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { confirm } from '../dialog';
import { MEDAL_LOOKS } from '../packs/medals';
import { drawListPanel, padded, sizeForList } from './list-panel';

const NOTHING = both('Nothing here.', 'Aquí no hay nada.');
const FOOT_ROWS = 4;
const WIDTHS = { label: 15, progress: 22, age: 14 };

export interface SavedItem extends MenuItem {
  /** Undefined if the file has errors. */
  readonly save?: Save;
  /** The player's, at a level. */
  readonly best?: Best;
  /** Undefined for an example, whose age means nothing. */
  readonly modified?: number;
  /** Shown under the list while it is highlighted: its full path, above all. */
  readonly about: Words;
  choose(): void;
  remove?(): Promise<void>;
}

export function ageOf(clock: Clock, modified: number): Phrase {
  return timeAgo(clock.date().getTime() - modified);
}

/** Who plays it. Empty if nobody has been named. */
export function playersOf({ mode, state, names }: Save): Words {
  const seats = humanSeatsIn(mode, state);
  if (seats.every((seat) => names[seat - 1] === undefined)) return '';
  const shown = seatNames(mode, state, names);
  return joined(
    seats.map((seat) => shown[seat - 1]),
    ', ',
  );
}

function progressOf({ save, best }: SavedItem): Words {
  if (!save) return both('has errors', 'tiene errores');
  const { mode, par } = save;
  if (!isLevel(save)) return mode.progress(save.state);
  if (!best) return par === undefined ? both('level', 'nivel') : parText(mode, par);
  const medal = medalFor(best.cost, par);
  return phrase`${costText(mode, best.cost)} ${medal ? MEDAL_LOOKS[medal][0] : '✓'}`;
}

/** A narrow row has only a name and an age, so the rest of it is told here. */
function footOf(item: SavedItem, isRowNarrow: boolean): Span[] {
  const { save, about } = item;
  const players = save && !save.title ? playersOf(save) : '';
  const rest = [...(players === '' ? [] : [players]), progressOf(item)];
  const labels = save ? labelsOf(save.mode, save) : [];
  return [
    ...(isRowNarrow ? [[joined(rest, ' · '), Look.strong] as const] : []),
    ...(labels.length > 0 ? [[joined(labels, ', '), Look.text] as const] : []),
    [about, Look.quiet],
  ];
}

type Needs = Pick<ClientContext, 'screens' | 'navigator' | 'tasks' | 'settings' | 'messages'>;

/** Load and Continue: each game's player, score and age. */
export class SavedList implements Screen {
  readonly purpose = both(
    'Each line is a game that you can pick up where it was left. The file of the highlighted one is shown below the list.',
    'Cada línea es una partida que puedes retomar donde quedó. Bajo la lista aparece el archivo de la que está resaltada.',
  );
  private readonly menu = new Menu<SavedItem>(() => this.items);
  private items: readonly SavedItem[] = [];

  constructor(
    private readonly context: Needs,
    private readonly title: Span,
    private readonly subtitle: Words,
    private readonly list: () => readonly SavedItem[],
  ) {}

  update(input: Input): void {
    const name = nameOf(input);
    const item = this.menu.highlighted;
    if (name === 'escape') this.context.screens.remove(this);
    else if ((name === 'x' || name === 'delete') && item?.remove) this.askToRemove(item);
    else if (name === 'r' && item?.best) this.context.navigator.showReplay(item.best.replay);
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
    frame.centre(frame.focus.y, [[NOTHING, Look.quiet]]);
  }

  hints(): Hint[] {
    const remove: Hint = [
      this.context.settings.keys.choose('x', 'delete'),
      both('delete', 'borrar'),
    ];
    return [
      MOVE,
      ['enter', both('play', 'jugar')],
      ...(this.menu.highlighted?.best ? [['r', both('your best', 'tu récord')] as const] : []),
      ...(this.menu.highlighted?.remove ? [remove] : []),
      BACK,
    ];
  }

  setActive(active: boolean): void {
    if (active) this.items = this.list();
  }

  private drawRow(frame: Frame, item: SavedItem, { x, y, width, isHighlighted }: MenuRow): void {
    const { save, modified } = item;
    const cell = (words: Words, room: number): string =>
      padEnd(shorten(frame.say(words), room), room + 1);
    const players = save && !save.title ? playersOf(save) : '';
    const who =
      players === ''
        ? cell(save?.title ?? item.label, WIDTHS.label + 1 + NAME_WIDTH)
        : cell(item.label, WIDTHS.label) + cell(players, NAME_WIDTH);
    const age = frame.say(
      modified === undefined ? both('example', 'ejemplo') : ageOf(this.context.tasks, modified),
    );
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
        this.items = this.list();
        screens.redraw();
      }),
    );
  }
}
