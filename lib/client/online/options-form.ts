import { phrase, type Words } from '../../text/phrase';
import { shorten, widthOf } from '../../text/width';
import { bodyOf, centredIn, drawMessage, type Notice } from '../../ui/chrome';
import type { Frame, Rect } from '../../ui/frame';
import type { Input } from '../../ui/input';
import { Menu } from '../../ui/menu';
import { isNarrow } from '../../ui/sizes';
import { drawForm, type FormItem } from '../menus/form';

const WIDTH = 68;
/** What a row of a narrow form spends on its border, its digit and the marks around its value. */
const ROW_MARGINS = 13;

export interface OptionItem extends FormItem {
  /** For a narrow frame. */
  readonly shortLabel?: Words;
}

/** The options of a room or a contest. Their values can be long: a game's title, a file's name. */
export class OptionsForm {
  private fit = (item: OptionItem): FormItem => item;
  private readonly menu = new Menu(() => this.items().map(this.fit));

  constructor(
    private readonly title: Words,
    private readonly usualHeight: number,
    private readonly items: () => readonly OptionItem[],
  ) {}

  update(input: Input): void {
    this.menu.update(input);
  }

  draw(frame: Frame, notice: Notice | undefined): void {
    this.fit = (item) => (isNarrow(frame) ? narrowed(frame, item) : item);
    drawForm(frame, this.boxIn(frame, notice), this.title, this.menu);
    drawMessage(frame, notice);
  }

  private boxIn(frame: Frame, notice: Notice | undefined): Rect {
    const body = bodyOf(frame, notice);
    if (isNarrow(frame)) return body;
    const box = centredIn(frame, WIDTH, this.usualHeight);
    return this.usualHeight < body.height ? box : { ...box, y: body.y, height: body.height };
  }
}

/** A value that does not fit its row is given in full at the foot. */
function narrowed(frame: Frame, item: OptionItem): FormItem {
  const { shortLabel: label = item.label, value = '', about } = item;
  const room = frame.width - ROW_MARGINS - widthOf(frame.say(label));
  const text = frame.say(value);
  if (text === '' || widthOf(text) <= room) return { ...item, label };
  return { ...item, label, value: shorten(text, room), about: phrase`${value}. ${about}` };
}
