export const ENGINES = ['blessed', 'neo-blessed'] as const;
export type Engine = (typeof ENGINES)[number];

export type BlessedCell = [attributes: number, glyph: string];

/** The few members of blessed's that we use. Its published typings leave most of them out. */
export interface BlessedProgram {
  cols: number;
  rows: number;
  isAlt: boolean;
  tput: object;
  put: object;
  setupTput(): void;
  _write(text: string): void;
  clear(): void;
  flush(): void;
}

export interface BlessedScreen {
  /** What is to be shown, and what is shown. */
  lines: (BlessedCell[] & { dirty?: boolean })[];
  olines: BlessedCell[][];
  /** The attributes of a blank cell. */
  dattr: number;
  fullUnicode: boolean;
  _reduceColor(colour: number): number;
  enter(): void;
  leave(): void;
  alloc(): void;
  draw(firstRow: number, lastRow: number): void;
  destroy(): void;
}

interface Library {
  Program: new (options: object) => BlessedProgram;
  Screen: new (options: object) => BlessedScreen;
}

/** Only the screen is loaded. The widgets would cost a third of a launch, and none is used. */
export function loadEngine(engine: Engine): Library {
  if (engine === 'neo-blessed') {
    return {
      Program: require('neo-blessed/lib/program') as Library['Program'],
      Screen: require('neo-blessed/lib/widgets/screen') as Library['Screen'],
    };
  }
  return {
    Program: require('blessed/lib/program') as Library['Program'],
    Screen: require('blessed/lib/widgets/screen') as Library['Screen'],
  };
}
