import { both, type Words } from '../../text/phrase';
import { below, drawPanel } from '../../ui/chrome';
import type { Frame, Rect } from '../../ui/frame';
import { BACK, CHOOSE, MOVE, type Hint } from '../../ui/hints';
import { dial, type Menu, type MenuItem } from '../../ui/menu';
import { Look } from '../../ui/style';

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

/** Rows of choices, with a line or two at the foot about the highlighted one. */
export function drawForm(frame: Frame, box: Rect, title: Words, menu: Menu<FormItem>): void {
  const area = drawPanel(frame, box, [title, Look.strong]);
  const foot = area.y + area.height - 2;
  menu.draw(frame, { ...area, y: area.y + 1, height: area.height - 3 });
  frame.paragraphs(below(area, foot), [[menu.highlighted?.about ?? '', Look.quiet]]);
}
