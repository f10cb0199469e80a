import { isDirection, type Direction } from '../core/grid';
import { plainForm } from '../text/layouts';

export interface Key {
  readonly kind: 'key';
  /** What it means: `enter`, `ctrl-c`, `up` for an arrow or a movement letter, or the character. */
  readonly name: string;
  /** What it types, for a text field, which takes every letter. */
  readonly char?: string;
  /** Set on an arrow that was pressed with Shift. */
  readonly shift?: boolean;
}

export interface Paste {
  readonly kind: 'paste';
  readonly text: string;
  /** Whether the paste was too long, and was cut. */
  readonly isCut?: boolean;
}

/** The left mouse button, at a cell of the frame. */
export interface Pointer {
  readonly kind: 'press' | 'drag' | 'release';
  readonly x: number;
  readonly y: number;
}

export type Input = Key | Paste | Pointer;

/** The key with this name, or the one that types this character. */
export function keyNamed(name: string): Key {
  const isCharacter = [...name].length === 1;
  const plain = isCharacter ? plainForm(name).toLowerCase() : name;
  if (plain === 'space' || plain === ' ') return { kind: 'key', name: 'space', char: ' ' };
  return isCharacter ? { kind: 'key', name: plain, char: name } : { kind: 'key', name };
}

export function nameOf(input: Input): string | undefined {
  return input.kind === 'key' ? input.name : undefined;
}

export function directionIn(input: Input): Direction | undefined {
  return input.kind === 'key' && isDirection(input.name) ? input.name : undefined;
}

/** What a field of one line takes of a paste. */
export function onOneLine(pasted: string): string {
  return pasted
    .trimStart()
    .split(/[\r\n]+/)
    .filter((line) => line !== '')
    .join(' ');
}
