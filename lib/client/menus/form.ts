import { both, type Words } from '../../text/phrase';
import { below, drawPanel } from '../../ui/chrome';
import type { Frame, Rect } from '../../ui/frame';
import { BACK, CHOOSE, MOVE, type Hint } from '../../ui/hints';
import { dial, type Menu, type MenuItem } from '../../ui/menu';
import type { Choice, PlainCommand } from '../../ui/outline';
import { Look } from '../../ui/style';

const LEAST_FOOT = 2;
/** The border, and a gap above and below the items. */
const MARGIN_ROWS = 4;

export interface FormItem extends MenuItem {
  readonly about: Words;
}

export const FORM_HINTS: readonly Hint[] = [
  MOVE,
  ['sideways', both('change', 'cambiar')],
  CHOOSE,
  BACK,
];

export function toggle(
  label: Words,
  about: Words,
  value: boolean,
  set: (value: boolean) => void,
): FormItem {
  const choices = [
    [true, both('yes', 'sí')],
    [false, 'no'],
  ] as const;
  return { ...dial<boolean>(label, choices, value, set), about };
}

/** The rows for the words about an item: enough for the longest, so that nothing jumps. */
function footRows(frame: Frame, width: number, items: readonly FormItem[]): number {
  return Math.max(LEAST_FOOT, ...items.map(({ about }) => frame.wrap(about, width).length));
}

/** The height of a box of this width in which a form needs no scrolling. */
export function formHeight(frame: Frame, width: number, items: readonly FormItem[]): number {
  return items.length + footRows(frame, width - 4, items) + MARGIN_ROWS;
}

/** Rows of choices, with words at the foot about the highlighted one. In a short box they scroll. */
export function drawForm(frame: Frame, box: Rect, title: Words, menu: Menu<FormItem>): void {
  const area = drawPanel(frame, box, [title, Look.strong]);
  const items = menu.items();
  const rows = area.height - footRows(frame, area.width, items);
  const gap = rows > items.length ? 1 : 0;
  menu.draw(frame, { ...area, y: area.y + gap, height: rows - gap });
  frame.paragraphs(below(area, area.y + rows), [[menu.highlighted?.about ?? '', Look.quiet]]);
}

/** Items as plain mode's choices: `about 2` says what the screen shows of the highlighted one. */
export function explained(items: readonly FormItem[]): Choice[] {
  return items.map((item) => ({ ...item, actions: [aboutAction(item.about)] }));
}

export function aboutAction(...lines: Words[]): PlainCommand {
  return {
    name: both('about', 'info'),
    does: both('hear more about an item', 'oír más sobre una opción'),
    run: (_, say) => say(...lines),
  };
}
