import type { Cell } from '../../core/grid';
import { range } from '../../core/lists';
import { NUMBER_COUNT, placementOf, runCells, SENSES, SIDE, type Placement } from './geometry';

/** The five entries of a turn, in the order asked. */
export const QUESTIONS = ['number', 'orientation', 'row', 'column', 'sense'] as const;
export type Question = (typeof QUESTIONS)[number];

export const HIGHEST: Readonly<Record<Question, number>> = {
  number: NUMBER_COUNT,
  orientation: 4,
  row: SIDE,
  column: SIDE,
  sense: 2,
};

const LEAVE = '-1';
const LONGEST_ANSWER = 4;

export type Reply =
  | { readonly kind: 'leave' }
  | { readonly kind: 'invalid'; readonly typed: string }
  | { readonly kind: 'accepted'; readonly question: Question; readonly value: number }
  | { readonly kind: 'complete'; readonly index: number; readonly placement: Placement };

/** A guess being typed. */
export class TypedGuess {
  answers: number[] = [];
  typed = '';

  get question(): Question {
    return QUESTIONS[this.answers.length];
  }

  /** The listed number being asked about, from 0, even while it is only typed. */
  get index(): number | undefined {
    const [number] = this.soFar();
    return number === undefined ? undefined : number - 1;
  }

  type(character: string): void {
    if (this.typed.length < LONGEST_ANSWER) this.typed += character;
  }

  /** On an empty entry, reopens the one before. */
  erase(): void {
    if (this.typed === '') this.answers.pop();
    this.typed = [...this.typed].slice(0, -1).join('');
  }

  reset(): void {
    this.answers = [];
    this.typed = '';
  }

  answer(): Reply {
    const { typed, question } = this;
    const value = this.typedValue();
    this.typed = '';
    if (typed === LEAVE) return { kind: 'leave' };
    if (value === undefined) return { kind: 'invalid', typed };
    this.answers.push(value);
    const [number, orientation, row, column, sense] = this.answers;
    const placement = placementOf(orientation, row, column, sense);
    if (!placement) return { kind: 'accepted', question, value };
    this.reset();
    return { kind: 'complete', index: number - 1, placement };
  }

  /** What the answers so far point at. Until the sense is known, the run goes both ways. */
  preview(length: number): { row: number; column?: number; run: Cell[] } | undefined {
    const [, orientation, row, column, sense] = this.soFar();
    if (row === undefined) return undefined;
    if (column === undefined)
      return { row: row - 1, run: range(SIDE).map((at) => (row - 1) * SIDE + at) };
    const run = (sense === undefined ? SENSES : [sense]).flatMap((one) => {
      const placement = placementOf(orientation ?? 0, row, column, one);
      return placement ? runCells(placement, length) : [];
    });
    return { row: row - 1, column: column - 1, run };
  }

  private soFar(): (number | undefined)[] {
    return [...this.answers, this.typedValue()];
  }

  private typedValue(): number | undefined {
    const value = /^\d+$/.test(this.typed) ? Number(this.typed) : 0;
    return value >= 1 && value <= HIGHEST[this.question] ? value : undefined;
  }
}
