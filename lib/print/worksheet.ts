import { isDeepStrictEqual } from 'node:util';
import { MAX_SEED } from '../core/random';
import type { Paper, Puzzle } from '../games/paper';
import type { Save } from '../games/save';
import { both, joined, phrase, type Phrase, type Words } from '../text/phrase';

/** One page: a puzzle, or its answer key. */
export interface Worksheet {
  readonly title: Words;
  readonly author?: string;
  /** Its sheet number and its seed, by which a puzzle and its key are matched. */
  readonly label: Phrase;
  readonly puzzle: Puzzle;
  readonly isKey: boolean;
}

/** A position, with the seed that dealt it unless it was made by hand. */
export interface Dealt {
  readonly state: unknown;
  readonly seed?: number;
}

export const NAME = both('Name', 'Nombre');
export const DATE = both('Date', 'Fecha');
export const ANSWER_KEY = both('Answer key', 'Soluciones');

export const TOO_FEW_BOARDS = both(
  'This list nearly fills its board, so there are not enough different ones. Give the file a larger size.',
  'Esta lista casi llena el tablero, así que no hay suficientes distintos. Pon un tamaño mayor en el archivo.',
);

/** Seeds tried for each copy. A list that nearly fills its board has few different layouts. */
const SEEDS_A_COPY = 3;

/**
 * The save's own board, or that of `seed`, and then those of the following seeds. Undefined if too
 * few of them differ. A map from a file is never dealt again, and is simply repeated.
 */
export function copiesOf(
  save: Save,
  paper: Paper<unknown>,
  { count, isFile, seed: asked }: { count: number; isFile: boolean; seed?: number },
  onBoard?: (done: number) => void,
): Dealt[] | undefined {
  const { mode, state } = save;
  const seed = asked ?? save.seed ?? 0;
  const start = save.opening ?? state;
  // A list with neither a board nor a seed was dealt from seed 0.
  const isOfSeed = save.seed !== undefined || isDeepStrictEqual(paper.redeal?.(start, seed), start);
  const own = { state: start, seed: isOfSeed ? seed : undefined };
  if (isFile && !paper.redeal) return new Array<Dealt>(count).fill(own);
  const deal = (next: number): unknown =>
    paper.redeal ? paper.redeal(state, next) : mode.rules.start(mode.rules.optionsOf(state), next);
  const first = asked === undefined ? own : { state: deal(seed), seed };
  if (first.state === undefined) return undefined;

  const boardOf = (state: unknown): string => paper.puzzleOf(state).cells.join();
  const copies = new Map([[boardOf(first.state), first]]);
  for (let step = 1; copies.size < count && step <= count * SEEDS_A_COPY; step++) {
    const next = (seed + step) % (MAX_SEED + 1);
    const state = deal(next);
    if (state !== undefined && !copies.has(boardOf(state)))
      copies.set(boardOf(state), { state, seed: next });
    onBoard?.(copies.size);
  }
  return copies.size === count ? [...copies.values()] : undefined;
}

/** Every puzzle, and then the keys. A copy that is there several times has one key. */
export function worksheetsOf(
  heading: Pick<Worksheet, 'title' | 'author'>,
  copies: readonly Dealt[],
  paper: Paper<unknown>,
): Worksheet[] {
  const distinct = [...new Set(copies)];
  const pageOf = (copy: Dealt, isKey: boolean): Worksheet => {
    const parts = [
      distinct.length > 1 && phrase`${both('Sheet', 'Hoja')} ${distinct.indexOf(copy) + 1}`,
      copy.seed !== undefined && phrase`${both('Seed', 'Semilla')} ${copy.seed}`,
    ].filter((part) => part !== false);
    return { ...heading, label: joined(parts, ', '), puzzle: paper.puzzleOf(copy.state), isKey };
  };
  return [
    ...copies.map((copy) => pageOf(copy, false)),
    ...distinct.map((copy) => pageOf(copy, true)),
  ];
}
