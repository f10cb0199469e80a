import type { Cell, Size } from '../../../core/grid';
import { range } from '../../../core/lists';
import { both, type Phrase } from '../../../text/phrase';
import type { Controls } from '../../board';
import { awaitsAnswer, type SoupMove } from '../rules/classic';
import { ORIENTATIONS, placementOf, runCells, SENSES, sizeOf } from '../rules/geometry';
import type { SoupView } from '../rules/view';

/** The five entries of a turn, in the order asked. */
export const QUESTIONS = ['number', 'orientation', 'row', 'column', 'sense'] as const;
/** A number that awaits its answer asks for that, in place of the other four. */
export type Question = (typeof QUESTIONS)[number] | 'answer';

const LEAVE = '-1';
const LONGEST_ENTRY = 4;
const LONGEST_ANSWER = 8;

/** What AZERTY's top row types without Shift, in France and in Belgium. Its `-` stays a minus. */
const AZERTY_DIGITS = new Map(
  ['à', '&', 'é', '"', "'", '(', '§', 'è', '_!', 'ç'].flatMap((characters, digit) =>
    [...characters].map((character) => [character, String(digit)] as const),
  ),
);

type Reply =
  | { readonly kind: 'leave' }
  | { readonly kind: 'invalid'; readonly typed: string }
  | { readonly kind: 'accepted'; readonly question: Question; readonly value: number }
  | Extract<SoupMove, { kind: 'answer' | 'guess' }>;

/** A guess being typed. */
export class TypedGuess {
  answers: number[] = [];
  typed = '';

  constructor(private readonly view: { readonly state: SoupView }) {}

  get question(): Question {
    const { answers, view } = this;
    const isAsked =
      answers.length === 1 && awaitsAnswer(view.state, view.state.numbers[answers[0] - 1]);
    return isAsked ? 'answer' : QUESTIONS[answers.length];
  }

  get hasUnanswered(): boolean {
    const { state } = this.view;
    return state.numbers.some((number) => awaitsAnswer(state, number));
  }

  get isEmpty(): boolean {
    return this.answers.length === 0 && this.typed === '';
  }

  /** The highest answer that the question takes. */
  get highest(): number {
    return {
      number: this.view.state.numbers.length,
      answer: 10 ** LONGEST_ANSWER - 1,
      orientation: ORIENTATIONS.length,
      row: this.size.height,
      column: this.size.width,
      sense: SENSES.length,
    }[this.question];
  }

  /** The listed number being asked about, from 0, even while it is only typed. */
  get index(): number | undefined {
    const [number] = this.soFar();
    return number === undefined ? undefined : number - 1;
  }

  /** A minus starts the answer again, and so does a digit after nothing but stray keys. */
  type(key: string): void {
    const character = AZERTY_DIGITS.get(key) ?? key;
    if (character === '-' || (/\d/.test(character) && !/[-\d]/.test(this.typed))) this.typed = '';
    const longest = this.question === 'answer' ? LONGEST_ANSWER : LONGEST_ENTRY;
    if (this.typed.length < longest) this.typed += character;
  }

  /** On an empty entry, reopens the one before. */
  erase(): void {
    if (this.typed === '') this.answers.pop();
    this.typed = [...this.typed].slice(0, -1).join('');
  }

  copy(): TypedGuess {
    const copy = new TypedGuess(this.view);
    copy.answers = [...this.answers];
    return copy;
  }

  reset(): void {
    this.answers = [];
    this.typed = '';
  }

  /** After a wrong answer, what is typed next is a correction. */
  follow(event: { readonly kind: string; readonly index?: number }): void {
    const { state } = this.view;
    const { kind, index = 0 } = event;
    if (kind === 'answer' && this.isEmpty && awaitsAnswer(state, state.numbers[index]))
      this.answers = [index + 1];
  }

  answer(): Reply {
    const { typed, question } = this;
    const value = this.typedValue();
    this.typed = '';
    if (typed === LEAVE) return { kind: 'leave' };
    if (value === undefined) return { kind: 'invalid', typed };
    if (question === 'answer') {
      const index = this.answers[0] - 1;
      this.reset();
      return { kind: 'answer', index, value };
    }
    this.answers.push(value);
    const [number, orientation, row, column, sense] = this.answers;
    const placement = placementOf(orientation, row, column, sense);
    if (!placement) return { kind: 'accepted', question, value };
    this.reset();
    return { kind: 'guess', index: number - 1, placement };
  }

  /** What the answers so far point at. Until the sense is known, the run goes both ways. */
  preview(length: number): { row: number; column?: number; run: Cell[] } | undefined {
    const [, orientation, row, column, sense] = this.soFar();
    if (row === undefined) return undefined;
    if (column === undefined)
      return {
        row: row - 1,
        run: range(this.size.width).map((at) => (row - 1) * this.size.width + at),
      };
    const run = (sense === undefined ? SENSES : [sense]).flatMap((one) => {
      const placement = placementOf(orientation ?? 0, row, column, one);
      return placement ? runCells(this.size, placement, length) : [];
    });
    return { row: row - 1, column: column - 1, run };
  }

  private get size(): Size {
    return sizeOf(this.view.state.board);
  }

  private soFar(): (number | undefined)[] {
    return [...this.answers, this.typedValue()];
  }

  private typedValue(): number | undefined {
    const value = /^\d+$/.test(this.typed) ? Number(this.typed) : NaN;
    return value >= (this.question === 'answer' ? 0 : 1) && value <= this.highest
      ? value
      : undefined;
  }
}

const NO_MORE_HINTS = both(
  'There are no more hints for that number.',
  'No quedan más pistas para ese número.',
);
export const ANSWER_BEFORE_SEARCH = both(
  "First type the question's number, and then its answer.",
  'Antes escribe el número de la pregunta y luego su respuesta.',
);
const HINT_WARNING = both(
  'A hint makes this a practice game: it will not enter the best scores.',
  'Con una pista la partida pasa a ser de práctica: no entrará en los mejores puntajes.',
);

// What a player asks for in the same way on the screen and in plain mode.

type SoupControls = Controls<SoupMove>;

/** Takes what is typed as the next entry. A number that is found already is a move by itself. */
export function answerEntry(
  entry: TypedGuess,
  { numbers }: SoupView,
  controls: SoupControls,
): Reply | { readonly kind: 'repeat' } {
  const reply = entry.answer();
  if (reply.kind === 'leave') controls.askToLeave();
  if (reply.kind === 'answer' || reply.kind === 'guess') controls.submit(1, reply);
  if (reply.kind !== 'accepted' || reply.question !== 'number' || !numbers[reply.value - 1].found)
    return reply;
  entry.reset();
  controls.submit(1, { kind: 'repeat', index: reply.value - 1 });
  return { kind: 'repeat' };
}

/** For the chosen number, or else the first that a hint can narrow down. Gives why not, if it has none. */
export function askForHint(
  state: SoupView,
  chosen: number | undefined,
  mostHints: number,
  controls: SoupControls,
): Phrase | undefined {
  const { numbers } = state;
  const waiting = numbers.map((number) => awaitsAnswer(state, number));
  const open = numbers.map(({ found, hints }, at) => !found && !waiting[at] && hints < mostHints);
  const index = chosen ?? open.indexOf(true);
  if (!open[index])
    return waiting[chosen ?? waiting.indexOf(true)] ? ANSWER_BEFORE_SEARCH : NO_MORE_HINTS;
  const take = (): void => void controls.submit(1, { kind: 'hint', index });
  // Where hints are not allowed, the refusal says so, and there is nothing to warn of.
  if (controls.noHints || numbers.some((number) => number.hints > 0)) take();
  else controls.confirm(HINT_WARNING, both('Show the hint', 'Ver la pista'), take);
  return undefined;
}
