import type { Clock } from '../../core/clock';
import { medalFor } from '../../games/level';
import { costText, labelsOf, parText } from '../../games/level-text';
import { humanSeatsIn, seatNames } from '../../games/mode';
import { isLevel, type Save } from '../../games/save';
import type { Best } from '../../session/level-bests';
import { NAME_WIDTH } from '../../text/names';
import { both, joined, phrase, type Phrase, type Words } from '../../text/phrase';
import { timeAgo } from '../../text/time';
import { padEnd, shorten, widthOf } from '../../text/width';
import { below, drawExcerpt, drawHeader, drawMessage, drawPanel } from '../../ui/chrome';
import type { Frame, Span } from '../../ui/frame';
import { BACK, MOVE, type Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import { Menu, type MenuItem, type MenuRow } from '../../ui/menu';
import type { Screen } from '../../ui/screen';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { confirm } from '../dialog';
import { MEDAL_LOOKS } from '../packs/medals';

const PANEL = { x: 0, y: 2, width: 80, height: 16 };
const FOOT = { x: 2, y: 18, width: 76, height: 4 };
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

  draw(frame: Frame): void {
    drawHeader(frame, this.title);
    const area = drawPanel(frame, PANEL, [this.subtitle, Look.strong]);
    const rows = { ...area, y: area.y + 1, height: area.height - 2 };
    this.menu.layOut(frame, rows, (item, row) => this.drawRow(frame, item, row));
    if (this.items.length === 0)
      frame.centre(area.y + 5, [[both('Nothing here.', 'Aquí no hay nada.'), Look.quiet]]);
    const { save, about = '' } = this.menu.highlighted ?? {};
    const labels = save ? labelsOf(save.mode, save) : [];
    drawExcerpt(frame, { ...FOOT, height: 1 }, [joined(labels, ', '), Look.text]);
    drawExcerpt(frame, labels.length > 0 ? below(FOOT, FOOT.y + 1) : FOOT, [about, Look.quiet]);
    drawMessage(frame, this.context.messages.notice);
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
    const start = `${isHighlighted ? '►' : ' '} ${who}${cell(progressOf(item), WIDTHS.progress)}`;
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
