import type { Size } from '../core/grid';
import { both, type Words } from '../text/phrase';
import { widthOf } from '../text/width';
import type { Frame } from './frame';
import { isNarrow } from './sizes';
import { Look } from './style';

/**
 * A key and what it does. The key is a name from `Key`, or just a label such as `1-5`. One with no
 * words is left out of the last line, and is only a page's touch key.
 */
export type Hint = readonly [key: string, does: Words];

const LABELS: Readonly<Record<string, Words>> = {
  arrows: '←↑↓→',
  vertical: '↑↓',
  sideways: '←→',
  escape: 'esc',
  space: both('space', 'espacio'),
  tap: both('tap', 'toque'),
  backspace: both('backspace', 'retroceso'),
};
const PRESSABLE = /^(.|enter|escape|space|tab)$/;
const ALWAYS_SHOWN = ['escape', '?'];
const NARROW_GAP = '  ';
const ROWS_FOR_TWO = 28;

export const MOVE: Hint = ['vertical', both('move', 'mover')];
export const CHOOSE: Hint = ['enter', both('choose', 'elegir')];
export const BACK: Hint = ['escape', both('back', 'volver')];
export const LEAVE: Hint = ['escape', both('leave', 'salir')];
export const HELP: Hint = ['?', both('help', 'ayuda')];

export function keyLabel(key: string): Words {
  return LABELS[key] ?? key;
}

/** Whether a tap can stand for this key. */
export function isPressable(key: string): boolean {
  return PRESSABLE.test(key);
}

/** A phone held upright has rows to spare, and too few columns for the keys. */
export function hintRows(frame: Size): number {
  return isNarrow(frame) && frame.height >= ROWS_FOR_TWO ? 2 : 1;
}

/** The foot of every screen. Clicking a hint presses its key. */
export function drawHints(
  frame: Frame,
  hints: readonly Hint[],
  press: (key: string) => void,
  labelOf: (key: string) => Words = keyLabel,
): void {
  const rows = isNarrow(frame) ? fitHints(frame, hints, labelOf) : [hints];
  const gap = isNarrow(frame) ? NARROW_GAP : ' · ';
  rows.forEach((row, index) => {
    const y = frame.height - rows.length + index;
    let x = 1;
    for (const [key, does] of row) {
      if (x > 1) x = frame.put(x, y, gap, Look.border);
      const end = frame.put(frame.put(x, y, labelOf(key), Look.key) + 1, y, does, Look.quiet);
      if (isPressable(key)) frame.onClick({ x, y, width: end - x, height: 1 }, () => press(key));
      x = end;
    }
  });
}

/** Keeps the hints that fit: the way out first, and obvious keys last. Help lists them all. */
function fitHints(frame: Frame, hints: readonly Hint[], labelOf: (key: string) => Words): Hint[][] {
  const widths = hints.map(([key, does]) =>
    widthOf(`${frame.say(labelOf(key))} ${frame.say(does)}`),
  );
  const rowsOf = (shown: readonly Hint[]): Hint[][] => {
    const rows: Hint[][] = [];
    let x = Infinity;
    hints.forEach((hint, index) => {
      if (!shown.includes(hint)) return;
      if (x + NARROW_GAP.length + widths[index] > frame.width) {
        rows.push([]);
        x = 1 - NARROW_GAP.length;
      }
      rows[rows.length - 1].push(hint);
      x += NARROW_GAP.length + widths[index];
    });
    return rows;
  };
  const isEvident = ([key, does]: Hint): number => Number(key === MOVE[0] || does === CHOOSE[1]);
  const shown = hints.filter(([key]) => ALWAYS_SHOWN.includes(key));
  for (const hint of hints.toSorted((one, other) => isEvident(one) - isEvident(other))) {
    if (rowsOf([...shown, hint]).length <= hintRows(frame)) shown.push(hint);
  }
  return rowsOf(shown);
}
