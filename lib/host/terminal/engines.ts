import type { EventEmitter } from 'node:events';

export const ENGINES = ['blessed', 'neo-blessed'] as const;
export type Engine = (typeof ENGINES)[number];

// The members of blessed that we use. Its published typings leave out many of them.

/** A compiled terminfo entry. */
export interface Tput {
  compile(entry: object): object;
  inject(compiled: object): void;
  // The bytes that move the cursor to a cell, left and right, and that hide and show it.
  cup(y: number, x: number): string;
  cub(columns: number): string;
  cuf(columns: number): string;
  civis(): string;
  cnorm(): string;
  // Those that switch to the alternate screen and back, and that clear it.
  smcup(): string;
  rmcup(): string;
  clear(): string;
}

export interface Program {
  tput: Tput;
  /** Each capability, as a function that sends it. */
  put: object;
  useBuffer: boolean;
  setupTput(): void;
  write(text: string): void;
}

export interface Screen {
  /** Each cell of each row. */
  readonly lines: readonly (readonly (readonly [attributes: number, glyph: string])[])[];
  /** A cell's attributes and glyph, in the rectangle from (left, top) to before (right, bottom). */
  fillRegion(
    attributes: number,
    glyph: string,
    left: number,
    right: number,
    top: number,
    bottom: number,
  ): void;
  render(): void;
  destroy(): void;
}

export interface Blessed {
  Tput: new (options: { forceUnicode: boolean }) => Tput;
  Program: new (options: { input: EventEmitter; output: EventEmitter }) => Program;
  Screen: new (options: { program: Program }) => Screen;
}

/** Only these files, which can be bundled. The package's index would make a launch a quarter slower. */
export function loadEngine(engine: Engine): Blessed {
  return engine === 'neo-blessed'
    ? {
        Tput: require('neo-blessed/lib/tput') as Blessed['Tput'],
        Program: require('neo-blessed/lib/program') as Blessed['Program'],
        Screen: require('neo-blessed/lib/widgets/screen') as Blessed['Screen'],
      }
    : {
        Tput: require('blessed/lib/tput') as Blessed['Tput'],
        Program: require('blessed/lib/program') as Blessed['Program'],
        Screen: require('blessed/lib/widgets/screen') as Blessed['Screen'],
      };
}
