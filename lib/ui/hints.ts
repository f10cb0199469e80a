import { both, type Words } from '../text/phrase';
import type { Frame } from './frame';
import { Look } from './style';

/** A key and what it does. The key is a name from `Key`, or just a label such as `1-5`. */
export type Hint = readonly [key: string, does: Words];

const LABELS: Readonly<Record<string, Words>> = {
  arrows: '←↑↓→',
  vertical: '↑↓',
  sideways: '←→',
  enter: both('enter', 'intro'),
  escape: 'esc',
  space: both('space', 'espacio'),
  backspace: both('backspace', 'retroceso'),
};
const PRESSABLE = /^(.|enter|escape|space|tab)$/;

export const MOVE: Hint = ['vertical', both('move', 'mover')];
export const CHOOSE: Hint = ['enter', both('choose', 'elegir')];
export const BACK: Hint = ['escape', both('back', 'volver')];
export const LEAVE: Hint = ['escape', both('leave', 'salir')];
export const HELP: Hint = ['?', both('help', 'ayuda')];

export function keyLabel(key: string): Words {
  return LABELS[key] ?? key;
}

/** The last line of every screen. Clicking a hint presses its key. */
export function drawHints(
  frame: Frame,
  hints: readonly Hint[],
  press: (key: string) => void,
): void {
  const y = frame.height - 1;
  let x = 1;
  for (const [key, does] of hints) {
    if (x > 1) x = frame.put(x, y, ' · ', Look.border);
    const end = frame.put(frame.put(x, y, keyLabel(key), Look.key) + 1, y, does, Look.quiet);
    if (PRESSABLE.test(key)) frame.onClick({ x, y, width: end - x, height: 1 }, () => press(key));
    x = end;
  }
}
