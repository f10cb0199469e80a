import type { ScreenDescription } from '../lib/host/web/messages';
import { byId } from './elements';

// Playing by touch: keys under the screen, taps and swipes on it, and a field for the keyboard.

const SEQUENCES: Readonly<Record<string, string>> = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  enter: '\r',
  escape: '\x1b',
  space: ' ',
  tab: '\t',
  backspace: '\x7f',
};
/** In CSS pixels. A finger that moves less has tapped. */
const SWIPE = 24;

type Send = (text: string) => void;

const pad = byId('pad');
const field = byId<HTMLInputElement>('field');
let typed = '';

export const isTyping = (): boolean => document.activeElement === field;

export function listenToPad(send: Send): void {
  const keyAt = ({ target }: Event): string | undefined => (target as HTMLElement).dataset.key;
  const press = (key: string): void => {
    if (key === 'enter' || key === 'tab') typed = field.value = '';
    if (key === 'backspace') typed = field.value = [...typed].slice(0, -1).join('');
    send(SEQUENCES[key] ?? key);
  };
  // A ship cannot wait for the finger to lift. Nor may a key take the focus, and lower the keyboard.
  pad.addEventListener('pointerdown', (event) => {
    const key = keyAt(event);
    if (key) event.preventDefault();
    if (key && byId('arrows').contains(event.target as Node)) press(key);
  });
  pad.addEventListener('click', (event) => {
    const key = keyAt(event);
    const isSent = event.detail > 0 && byId('arrows').contains(event.target as Node);
    if (key && !isSent) press(key);
  });
  // A phone's keyboard rewrites whole words, so what is sent is how the field has changed.
  field.addEventListener('input', () => {
    const [before, after] = [[...typed], [...field.value]];
    const firstChange = before.findIndex((letter, at) => letter !== after[at]);
    const kept = firstChange < 0 ? before.length : firstChange;
    send(SEQUENCES.backspace.repeat(before.length - kept) + after.slice(kept).join(''));
    typed = field.value;
  });
  field.addEventListener('keydown', ({ key }) => {
    if (key === 'Enter' || key === 'Escape' || (key === 'Backspace' && typed === ''))
      press(key.toLowerCase());
  });
}

/** A range such as `0-9` gets a key for each digit. */
function buttonsFor([key, does]: readonly [string, string]): HTMLElement[] {
  const button = (name: string, label: string, className = ''): HTMLElement => {
    const made = Object.assign(document.createElement('button'), { textContent: label, className });
    made.dataset.key = name;
    return made;
  };
  if (!/^\d-\d$/.test(key)) return key.length === 1 || key in SEQUENCES ? [button(key, does)] : [];
  const digits = [...'0123456789'].filter((digit) => digit >= key[0] && digit <= key[2]);
  const entry =
    key[0] === '0' ? [button('backspace', '⌫', 'digit'), button('enter', '↵', 'digit')] : [];
  return [...digits.map((digit) => button(digit, digit, 'digit')), ...entry];
}

export function showKeys({ keys, hasField }: ScreenDescription): void {
  const erase = hasField ? [['backspace', '⌫'] as const] : [];
  byId('keys').replaceChildren(...[...keys, ...erase].flatMap(buttonsFor));
  typed = field.value = '';
  field.hidden = !hasField;
  // iOS raises its keyboard only for a tap, so the field is in sight to take one.
  if (hasField) field.focus();
}

/** `tap` is given a point of the window. A long swipe steers again at each turn that it makes. */
export function listenToScreen(
  screen: HTMLElement,
  send: Send,
  tap: (x: number, y: number) => void,
): void {
  let from = { clientX: 0, clientY: 0 };
  let heading: string | undefined;
  const on = (name: 'touchstart' | 'touchmove' | 'touchend', act: (touch: Touch) => void): void =>
    screen.addEventListener(
      name,
      (event) => {
        event.preventDefault();
        event.stopPropagation();
        act(event.changedTouches[0]);
      },
      { capture: true, passive: false },
    );
  on('touchstart', (touch) => ([from, heading] = [touch, undefined]));
  on('touchmove', (touch) => {
    const [across, down] = [touch.clientX - from.clientX, touch.clientY - from.clientY];
    if (Math.hypot(across, down) < SWIPE) return;
    const sideways = across > 0 ? 'right' : 'left';
    const way = Math.abs(across) > Math.abs(down) ? sideways : down > 0 ? 'down' : 'up';
    if (way !== heading) send(SEQUENCES[way]);
    [from, heading] = [touch, way];
  });
  on('touchend', () => heading ?? tap(from.clientX, from.clientY));
}
