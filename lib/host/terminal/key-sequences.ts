import { isDirection } from '../../core/grid';
import { keyNamed, type Input } from '../../ui/input';

export const ESC = '\x1b';
/** No sequence that means anything to us is longer. */
export const LONGEST_SEQUENCE = 48;

/** What the terminal says when it is asked. */
export type Answer =
  | { readonly kind: 'answer'; readonly about: 'status' }
  | { readonly kind: 'answer'; readonly about: 'synchronized-output' }
  | { readonly kind: 'answer'; readonly about: 'background'; readonly rgb: readonly number[] }
  | { readonly kind: 'answer'; readonly about: 'cursor'; readonly column: number }
  | { readonly kind: 'answer'; readonly about: 'alternate-scroll'; readonly isOn: boolean };

/** What some bytes meant: a player's input, the terminal's own doing, or nothing to us. */
export type Meaning = Input | Answer | { readonly kind: 'paste-start' } | undefined;

export interface Token {
  readonly length: number;
  readonly meaning: Meaning;
}

export const STATUS: Answer = { kind: 'answer', about: 'status' };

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

/** By the last character of `ESC [ …` or `ESC O …`. */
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
/** Each kind of sequence, without its Esc: whole, and as it is before its end has come. */
const FORMS = [
  // An old-style mouse report, a Linux console function key, and rxvt's Shift-Delete and the like.
  { whole: /\[M[^\0-\x1f]{3}/, start: /\[M[^\0-\x1f]{0,2}/ },
  { whole: /\[\[[A-Z]/, start: /\[\[/ },
  { whole: /\[\d\d?\$/, start: /\[\d\d?/ },
  // CSI and SS3.
  { whole: /\[(?![M[])[ -?]*[@-~]/, start: /\[[ -?]*/ },
  { whole: /O[\d;]*[@-~]/, start: /O[\d;]*/ },
  // The strings: OSC, DCS, APC, PM and SOS.
  { whole: /[\]P_^X][^\0-\x1f]*(?:\x07|\x1b\\)/, start: /[\]P_^X][^\0-\x1f]*\x1b?/ },
];
const anyOf = (part: 'whole' | 'start'): string => FORMS.map((form) => form[part].source).join('|');
const WHOLE = new RegExp(`^${ESC}(?:${anyOf('whole')})`);
const UNFINISHED = new RegExp(`^${ESC}(?:${anyOf('start')})?$`);

/** The sequences before which rxvt and PuTTY put an Esc when Alt is held. */
const KEY_SEQUENCE = /^\x1b(?:O|\[\[|\[[\d;]*[A-Ha-dZ]$|\[(?!200~)[\d;]+[~$^@]$)/;
const BACKGROUND = /^\x1b\]11;rgba?:([\da-f]{1,4})\/([\da-f]{1,4})\/([\da-f]{1,4})/i;
/* eslint-enable no-control-regex */

/**
 * The first thing in `text`, or undefined if it is an escape sequence that may yet go on. It is
 * called after each character, so only the last character can have ended or broken a sequence.
 */
export function readToken(text: string): Token | undefined {
  if (text[0] !== ESC) return { length: text.length, meaning: plainKey(text) };
  if (text[1] === ESC) return afterSpareEscape(text.slice(1));
  const whole = WHOLE.exec(text)?.[0];
  if (whole) {
    const meaning = whole.length > LONGEST_SEQUENCE ? undefined : meaningOf(whole);
    return { length: whole.length, meaning };
  }
  if (UNFINISHED.test(text)) return undefined;
  const last = [...text.slice(-2)].at(-1) ?? '';
  // Alt with a character means nothing to us, but Ctrl-C must always get through.
  if (text === ESC + last) return { length: last === '\x03' ? 1 : text.length, meaning: undefined };
  // The sequence was cut short. What cut it still counts, be it a key or another sequence.
  const next = text.indexOf(ESC, 1);
  return { length: next > 0 ? next : text.length - last.length, meaning: undefined };
}

/** An Esc is Alt if a key's sequence follows it. Before a mouse report or an answer it is itself. */
function afterSpareEscape(rest: string): Token | undefined {
  const escape = { length: 1, meaning: keyNamed('escape') };
  if (rest[1] === ESC) return escape;
  const next = readToken(rest);
  if (!next) return undefined;
  return KEY_SEQUENCE.test(rest) ? { length: 1, meaning: undefined } : escape;
}

function named(name: string | undefined): Input | undefined {
  return name === undefined ? undefined : keyNamed(name);
}

function plainKey(character: string): Input | undefined {
  if (character >= ' ' && character <= '~') return keyNamed(character);
  return /[\p{Cc}\p{Cf}]/u.test(character) ? named(CONTROLS[character]) : keyNamed(character);
}

function meaningOf(sequence: string): Meaning {
  const [parameters, final] = [sequence.slice(2, -1), sequence.slice(-1)];
  if (sequence[1] === '[') return csiMeaning(parameters, final);
  if (sequence[1] === 'O') return ss3Meaning(parameters, final);
  const levels = BACKGROUND.exec(sequence)?.slice(1);
  const rgb = levels?.map((hex) => parseInt(hex, 16) / (16 ** hex.length - 1));
  return rgb && { kind: 'answer', about: 'background', rgb };
}

function ss3Meaning(parameters: string, final: string): Meaning {
  if (KEYPAD.finals.test(final)) {
    return plainKey(String.fromCharCode(final.charCodeAt(0) - KEYPAD.offset));
  }
  // rxvt sends Ctrl with an arrow as the arrow's letter in lower case.
  return cursorKey(parameters, /[a-d]/.test(final) ? final.toUpperCase() : final);
}

function csiMeaning(parameters: string, final: string): Meaning {
  if (parameters[0] === '<') return mouseMeaning(parameters.slice(1), final);
  if (final === 'y' && /^\?1007;[12]\$$/.test(parameters)) {
    return { kind: 'answer', about: 'alternate-scroll', isOn: parameters.endsWith('1$') };
  }
  if (/^\?2026;[12]\$y$/.test(parameters + final))
    return { kind: 'answer', about: 'synchronized-output' };
  // Private forms, and kitty's reports of a key's release, are not for us.
  if (!/^(\d+(;\d+)?)?$/.test(parameters)) return undefined;
  const [first, second] = parameters.split(';');
  if (final === 'n') return STATUS;
  if (final === 'R') return { kind: 'answer', about: 'cursor', column: Number(second) - 1 };
  if (parameters + final === '200~') return { kind: 'paste-start' };
  if ('~$^@'.includes(final)) return named(NUMBERED_KEYS[first]);
  // rxvt sends Shift with an arrow as the arrow's letter in lower case.
  if (parameters === '' && /[a-d]/.test(final)) return cursorKey('2', final.toUpperCase());
  return cursorKey(parameters, final);
}

/** The last parameter is one more than the sum of the modifiers, of which Shift is 1. */
function cursorKey(parameters: string, final: string): Input | undefined {
  const name = CURSOR_KEYS[final];
  const modifiers = Number(parameters.split(';').at(-1) || 1) - 1;
  return isDirection(name) && modifiers & 1 ? { ...keyNamed(name), shift: true } : named(name);
}

const MOUSE = { left: 0, leftHeld: 32, wheelUp: 64, wheelDown: 65 };

/** In the window's cells, counted from 0. */
function mouseMeaning(parameters: string, final: string): Input | undefined {
  if (final !== 'M' && final !== 'm') return undefined;
  const [button, column, row] = parameters.split(';').map(Number);
  if (button === MOUSE.wheelUp) return keyNamed('wheel-up');
  if (button === MOUSE.wheelDown) return keyNamed('wheel-down');
  if ((button !== MOUSE.left && button !== MOUSE.leftHeld) || !(column > 0 && row > 0))
    return undefined;
  const kind = final === 'm' ? 'release' : button === MOUSE.leftHeld ? 'drag' : 'press';
  return { kind, x: column - 1, y: row - 1 };
}
