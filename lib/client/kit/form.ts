import type { Size } from '../../core/grid';
import type { Mode } from '../../games/mode';
import type { Options } from '../../games/options';
import { both, phrase, type Words } from '../../text/phrase';
import {
  below,
  bodyOf,
  centredIn,
  drawHeader,
  drawMessage,
  drawPanel,
  PANEL_INSET,
  POSTER_HEIGHT,
} from '../../ui/chrome';
import type { Frame, Rect, Span } from '../../ui/frame';
import { CHOOSE, MOVE, type Hint } from '../../ui/hints';
import type { Input } from '../../ui/input';
import { dial, fitItem, Menu, type MenuItem } from '../../ui/menu';
import type { Choice, Outline } from '../../ui/outline';
import type { Page } from '../../ui/page';
import type { Actions, Screen } from '../../ui/screen';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { aboutCommand, backFrom } from './actions';

export interface FormItem extends MenuItem {
  /** Shown at the foot while the item is highlighted. Plain mode says it for `about`. */
  readonly about: Words;
  /** Plain mode leaves it out. */
  readonly needsScreen?: boolean;
}

/** The description of a form. Write a property that changes as a getter. */
export interface Form {
  /** Shown at the left of the top line. A form without one is a dialog over the screen below. */
  title?(frame: Size): Span;
  readonly badges?: readonly Words[];
  /** The panel's title. */
  readonly heading: Words;
  readonly purpose?: Words;
  help?(): Page;
  /** Shown over the panel, if there is room. */
  drawPicture?(frame: Frame, area: Rect): void;
  /** Said by plain mode on arrival. */
  readonly lines?: readonly Words[];
  items(): readonly FormItem[];
}

const WIDTH = 72;
const LEAST_HEIGHT = 12;
const LEAST_FOOT = 2;
const BORDER_ROWS = 2;
/** Above and below the items, if there is room. */
const BLANK_ROWS = 2;
const CHANGE: Hint = ['sideways', both('change', 'cambiar')];

type Needs = Pick<ClientContext, 'screens' | 'messages'>;

export function showForm(context: Needs, form: Form): Screen {
  const screen = new FormScreen(context, form);
  context.screens.push(screen);
  return screen;
}

class FormScreen implements Screen {
  readonly overlay?: 'dialog';
  readonly purpose?: Words;
  readonly help?: () => Page;
  private readonly menu = new Menu(() => this.form.items());

  constructor(
    private readonly context: Needs,
    private readonly form: Form,
  ) {
    this.overlay = form.title ? undefined : 'dialog';
    this.purpose = form.purpose;
    this.help = form.help?.bind(form);
  }

  actions(): Actions {
    return [MOVE, CHANGE, CHOOSE, backFrom(this.context.screens, this)];
  }

  update(input: Input): void {
    this.menu.update(input);
  }

  draw(frame: Frame): void {
    const { form, menu } = this;
    const { notice } = this.context.messages;
    const width = Math.min(WIDTH, frame.width);
    const feet = form.items().map((item) => footOf(frame, item, width - PANEL_INSET));
    // Enough for the longest, so that nothing jumps as the highlight moves.
    const footRows = Math.max(
      LEAST_FOOT,
      ...feet.map((foot) => frame.wrap(foot, width - PANEL_INSET).length),
    );
    const least = feet.length + footRows + BORDER_ROWS;
    const box = form.title
      ? this.drawSurroundings(frame, form.title(frame), width, least)
      : dialogBox(frame, width, least + BLANK_ROWS);
    const area = drawPanel(frame, box, [form.heading, Look.strong]);
    const rows = area.height - footRows;
    const gap = rows > feet.length ? 1 : 0;
    menu.draw(frame, { ...area, y: area.y + gap, height: rows - gap });
    frame.paragraphs(below(area, area.y + rows), [[feet[menu.index], Look.quiet]]);
    if (form.title) drawMessage(frame, notice);
  }

  outline(): Outline {
    const { heading: title, lines } = this.form;
    const items = this.form.items().filter(({ needsScreen }) => !needsScreen);
    return { title, lines, choices: explained(items) };
  }

  /** Draws the top line and the picture, and gives the box for a panel of at least `least` rows. */
  private drawSurroundings(frame: Frame, title: Span, width: number, least: number): Rect {
    const { form } = this;
    const body = bodyOf(frame, this.context.messages.notice);
    const hasPicture = form.drawPicture && body.height >= POSTER_HEIGHT + least;
    const pictureRows = hasPicture ? POSTER_HEIGHT : 0;
    const gap = body.height >= pictureRows + least + 2 ? 1 : 0;
    const column = { ...body, x: Math.floor((frame.width - width) / 2), width };
    drawHeader(frame, title, form.badges);
    if (hasPicture) form.drawPicture?.(frame, { ...column, y: body.y + gap, height: pictureRows });
    const room = below(column, body.y + gap + (hasPicture ? pictureRows + gap : 0));
    return { ...room, height: Math.min(room.height, Math.max(LEAST_HEIGHT, least + BLANK_ROWS)) };
  }
}

/** It leaves the top line of the screen below in sight. */
function dialogBox(frame: Frame, width: number, height: number): Rect {
  const box = centredIn(frame, width, height);
  return below(box, Math.max(box.y, 1));
}

/** A value that does not fit its row is given in full. */
function footOf(frame: Frame, item: FormItem, width: number): Words {
  const { value = '', about } = item;
  return fitItem(frame, item, width).isCut ? phrase`${value}. ${about}` : about;
}

export function explained(items: readonly FormItem[]): Choice[] {
  return items.map((item) => ({ ...item, actions: [aboutCommand(() => [item.about])] }));
}

export type Choices<Value> = readonly (readonly [Value, Words])[];

/** A row that cycles through `choices`, or no row if there is only one. */
export function dialRow<Value>(
  [label, about]: readonly [label: Words, about: Words],
  choices: Choices<Value>,
  current: Value,
  set: (value: Value) => void,
): FormItem[] {
  return choices.length > 1 ? [{ ...dial(label, choices, current, set), about }] : [];
}

export function toggle(
  label: Words,
  about: Words,
  value: boolean,
  set: (value: boolean) => void,
): FormItem {
  const choices: Choices<boolean> = [
    [true, both('yes', 'sí')],
    [false, 'no'],
  ];
  return { ...dial(label, choices, value, set), about };
}

/** A row for each option of the mode that applies. `allows` filters the values on offer. */
export function optionRows(
  mode: Mode,
  options: Options,
  set: (options: Options) => void,
  allows: (changed: Options, name: string) => boolean = () => true,
): FormItem[] {
  return Object.entries(mode.options)
    .filter(([, option]) => option.applies?.(options) ?? true)
    .flatMap(([name, { label, help, choices }]) =>
      dialRow(
        [label, help],
        choices.filter(([value]) => allows({ ...options, [name]: value }, name)),
        options[name],
        (value) => set({ ...options, [name]: value }),
      ),
    );
}
