import { isDirection } from '../../core/grid';
import { keyNamed, type Input } from '../../ui/input';

export const ESC = '\x1b';

/** What some bytes meant: a player's input, the terminal's own doing, or nothing to us. */
export type Meaning = Input | 'status-report' | 'paste-start' | undefined;

export interface Token {
  readonly length: number;
  readonly meaning: Meaning;
}

const CONTROLS: Readonly<Record<string, string>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\x7f': 'backspace',
  '\b': 'backspace',
  '\x03': 'ctrl-c',
  '\f': 'ctrl-l',
  '\x15': 'ctrl-u',
  '\x1a': 'ctrl-z',
};

/** The last character of `ESC [ …` or `ESC O …`, with any modifiers before it ignored. */
const CURSOR_KEYS: Readonly<Record<string, string>> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
};
const NUMBERED_KEYS: Readonly<Record<string, string>> = {
  1: 'home',
  7: 'home',
  4: 'end',
  8: 'end',
  3: 'delete',
  5: 'pageup',
  6: 'pagedown',
};
/** In application mode the keypad sends `ESC O` and the character 64 above the one on the key. */
const KEYPAD = { finals: /[Mj-y]/, offset: 64 };

/* eslint-disable no-control-regex -- terminals speak in control characters */
// In order: an old-style mouse report, a Linux console function key, CSI, and SS3.
const SEQUENCE =
  /^\x1b(?:\[M[^]{3}|\[\[[A-E]|\[([0-?]{0,32})[ -/]{0,2}((?![M[])[@-~]|(?<!\[)M)|O([\d;]{0,4})([@-~]))/;
const UNFINISHED = /^\x1b(?:\[M[^]{0,2}|\[\[|\[[0-?]{0,32}[ -/]{0,2}|O[\d;]{0,4})?$/;
/* eslint-enable no-control-regex */

/** The first thing in `text`, or undefined if it is an escape sequence that may yet go on. */
export function readToken(text: string): Token | undefined {
  if (text[0] !== ESC) {
    const [character] = text;
    return { length: character.length, meaning: plainKey(character) };
  }
  const match = SEQUENCE.exec(text);
  if (!match) return UNFINISHED.test(text) ? undefined : { length: 1, meaning: keyNamed('escape') };
  const [{ length }, parameters, csiFinal, ss3Parameters = '', ss3Final] = match;
  if (csiFinal) return { length, meaning: csiMeaning(parameters, csiFinal) };
  if (ss3Final && KEYPAD.finals.test(ss3Final)) {
    return {
      length,
      meaning: plainKey(String.fromCharCode(ss3Final.charCodeAt(0) - KEYPAD.offset)),
    };
  }
  return { length, meaning: cursorKey(ss3Parameters, ss3Final) };
}

/** The last parameter is one more than the sum of the modifiers, of which Shift is 1. */
function cursorKey(parameters: string, final: string): Input | undefined {
  const name = CURSOR_KEYS[final];
  const modifiers = Number(parameters.split(';').at(-1) || 1) - 1;
  return isDirection(name) && modifiers & 1 ? { ...keyNamed(name), shift: true } : named(name);
}

function named(name: string | undefined): Input | undefined {
  return name === undefined ? undefined : keyNamed(name);
}

function plainKey(character: string): Input | undefined {
  return /[\p{Cc}\p{Cf}]/u.test(character) ? named(CONTROLS[character]) : keyNamed(character);
}

function csiMeaning(parameters: string, final: string): Meaning {
  if (parameters.startsWith('<')) return mouseMeaning(parameters.slice(1), final);
  if (final === 'n') return 'status-report';
  // rxvt sends Shift with an arrow as the arrow's letter in lower case.
  if (parameters === '' && /[a-d]/.test(final)) return cursorKey('2', final.toUpperCase());
  if (final !== '~') return cursorKey(parameters, final);
  return parameters === '200' ? 'paste-start' : named(NUMBERED_KEYS[parameters.split(';')[0]]);
}

const MOUSE = { left: 0, leftHeld: 32, wheelUp: 64, wheelDown: 65 };

/** In the window's cells, counted from 0. */
function mouseMeaning(parameters: string, final: string): Input | undefined {
  const [button, column, row] = parameters.split(';').map(Number);
  if (button === MOUSE.wheelUp) return keyNamed('wheel-up');
  if (button === MOUSE.wheelDown) return keyNamed('wheel-down');
  if ((button !== MOUSE.left && button !== MOUSE.leftHeld) || !(column > 0 && row > 0))
    return undefined;
  const kind = final === 'm' ? 'release' : button === MOUSE.leftHeld ? 'drag' : 'press';
  return { kind, x: column - 1, y: row - 1 };
}
