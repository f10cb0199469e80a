export const ENGINES = ['blessed', 'neo-blessed'] as const;
export type Engine = (typeof ENGINES)[number];

export type BlessedCell = [attributes: number, glyph: string];

/** The few members of blessed's screen that we use. Its published typings leave most of them out. */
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

type ScreenClass = new (options: { program: object }) => BlessedScreen;

/** Only the screen is loaded. The widgets would cost a third of a launch, and none is used. */
export function loadScreen(engine: Engine): ScreenClass {
  return engine === 'neo-blessed'
    ? (require('neo-blessed/lib/widgets/screen') as ScreenClass)
    : (require('blessed/lib/widgets/screen') as ScreenClass);
}
