import { fail, ok, type Result } from '../../../core/result';
import { quoted } from '../../../repository/syntax/problems';
import { normalized } from '../../../text/normal-form';
import { both, phrase, type Phrase } from '../../../text/phrase';

/** In digits and signs. A longer one would not fit in the list. */
export const LONGEST_OPERATION = 21;

type Operator = '+' | '-' | '×' | '÷' | '^' | 'of' | '% of';

export type Expression =
  | { readonly kind: 'number'; readonly text: string }
  | { readonly kind: 'brackets'; readonly inner: Expression }
  | { readonly kind: Operator; readonly left: Expression; readonly right: Expression };

/** Why some text is no operation. `separator` is a number such as 1.250, which reads two ways. */
export type OperationFault = 'unreadable' | 'too-long' | 'separator' | 'bare-number';

/** The ways in which people type each sign, in the order in which they are replaced. */
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/\*\*/g, '^'],
  [/[x*·⋅∙•✕✖]/g, '×'],
  [/[:/⁄∕∶]/g, '÷'],
  [/[−–—‐]/g, '-'],
  [/[[{]/g, '('],
  [/[\]}]/g, ')'],
  [/del?/g, 'of'],
  [/% ?(of|×)/g, '% of'],
];

const NUMBER = /^\d+([.,]\d+)?$/;

/** Reads an operation as a teacher would type it: `37 x 24`, `12²`, `25% de 80`. */
export function parseOperation(text: string): Result<Expression, OperationFault> {
  // Spaces and spelling aside, nothing this long can fit, so it is not worth reading.
  if (text.replace(/\s/g, '').length > 2 * LONGEST_OPERATION) return fail('too-long');
  if (/\d[., ]\d{3}(?!\d)/.test(inPlainSigns(text))) return fail('separator');
  const expression = expressionOf(text);
  if (!expression) return fail('unreadable');
  if (!/[^\d.,()]/.test(formatOperation(expression))) return fail('bare-number');
  return squeeze(formatOperation(expression)).length > LONGEST_OPERATION
    ? fail('too-long')
    : ok(expression);
}

/** Parses without the limits of `parseOperation`. A point or a comma is a decimal separator. */
function expressionOf(text: string): Expression | undefined {
  return new Parser(inPlainSigns(text).match(/\d+([.,]\d+)?|% of|of|\S/g) ?? []).whole();
}

function inPlainSigns(text: string): string {
  const raised = normalized(text.replace(/[⁰¹²³⁴-⁹]+/g, '^$&'), 'NFKC');
  return SPELLINGS.reduce(
    (soFar, [spelling, sign]) => soFar.replace(spelling, sign),
    raised.toLowerCase().replace(/\s+/g, ' '),
  );
}

/** By the usual precedence. Each method gives undefined where the tokens make no sense. */
class Parser {
  constructor(private readonly tokens: string[]) {}

  whole(): Expression | undefined {
    const expression = this.sum();
    return this.tokens.length === 0 ? expression : undefined;
  }

  private sum(): Expression | undefined {
    let left = this.product();
    for (let sign; left && (sign = this.take('+', '-'));) left = join(sign, left, this.product());
    return left;
  }

  private product(): Expression | undefined {
    let left = this.power();
    // 3(40 + 2) is a product too.
    const next = (): Operator | undefined =>
      this.tokens[0] === '(' ? '×' : this.take('×', '÷', 'of');
    for (let sign; left && (sign = next());) left = join(sign, left, this.power());
    return left;
  }

  private power(): Expression | undefined {
    const left = this.operand();
    if (!left) return undefined;
    if (this.take('^')) return join('^', left, this.power());
    return this.take('% of') ? join('% of', left, this.power()) : left;
  }

  private operand(): Expression | undefined {
    const text = this.tokens.shift() ?? '';
    if (text !== '(') return NUMBER.test(text) ? { kind: 'number', text } : undefined;
    const inner = this.sum();
    return inner && this.take(')') ? { kind: 'brackets', inner } : undefined;
  }

  private take<Token extends string>(...wanted: Token[]): Token | undefined {
    const token = wanted.find((one) => one === this.tokens[0]);
    if (token) this.tokens.shift();
    return token;
  }
}

function join(kind: Operator, left: Expression, right?: Expression): Expression | undefined {
  return right && { kind, left, right };
}

/** The one spelling that the state holds. Powers keep `^`, since some terminals show 12² as 122. */
export function formatOperation(expression: Expression): string {
  if (expression.kind === 'number') return expression.text;
  if (expression.kind === 'brackets') return `(${formatOperation(expression.inner)})`;
  const { kind, left, right } = expression;
  const sign = kind === '^' ? kind : kind === '% of' ? `${kind} ` : ` ${kind} `;
  return formatOperation(left) + sign + formatOperation(right);
}

/** An operation as the state holds it, with its one word translated. */
export function inWords(operation: string): Phrase {
  return both(operation, operation.replaceAll('of', 'de'));
}

/** An operation without the spaces around its signs. */
export function squeeze(operation: string): string {
  return operation.replace(/ ([-+×÷]) /g, '$1');
}

const APPLY: Readonly<Record<Operator, (left: number, right: number) => number>> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '×': (left, right) => left * right,
  '÷': (left, right) => left / right,
  '^': (left, right) => left ** right,
  of: (left, right) => left * right,
  '% of': (left, right) => (left * right) / 100,
};

/** Rounded to 12 figures, so that 1.1 × 100 is whole. Not finite after a division by zero. */
export function valueOf(expression: Expression): number {
  return Number(evaluate(expression).toPrecision(12));
}

function evaluate(expression: Expression): number {
  if (expression.kind === 'number') return Number(expression.text.replace(',', '.'));
  if (expression.kind === 'brackets') return evaluate(expression.inner);
  const value = APPLY[expression.kind](evaluate(expression.left), evaluate(expression.right));
  // An infinity could turn finite again, as in 1 ÷ (1 ÷ 0).
  return Number.isFinite(value) ? value : NaN;
}

// Clues that are arithmetic, and so can be checked against their numbers.

const ASKING = /^¿?(?:(?:what is|work out|calculate|bonus|extra|cu[aá]nto es|calcula):? )?|\?$/gi;
/** A longer clue is not checked, since it does not fit in the list anyway. */
const LONGEST = 100;

/** A clue's values: none if it is not arithmetic, and two if it has a number like 1.250. */
export function valuesOf(clue: string): number[] {
  if (clue.length > LONGEST) return [];
  const asked = clue.replace(ASKING, '').replace(/^[-−]/, '0-');
  const readings = new Set([asked.replace(/(?<=\d)[., ](?=\d{3}(?!\d))/g, ''), asked]);
  return [...readings].flatMap((reading) => {
    const expression = expressionOf(reading);
    return expression ? valueOf(expression) : [];
  });
}

/** Arithmetic with something to work out. */
export function isSum(clue: string): boolean {
  return /[^\d\s.,]/.test(clue) && valuesOf(clue).length > 0;
}

export function gives(clue: string, digits: string | undefined): boolean {
  return valuesOf(clue).includes(Number(digits));
}

/** Undefined for a clue that is right, or is no arithmetic. */
export function arithmeticFault(clue: string, digits: string): Phrase | undefined {
  const value = valuesOf(clue).at(0);
  if (value === undefined || gives(clue, digits)) return undefined;
  return Number.isFinite(value)
    ? phrase`${quoted(clue)} ${both('gives', 'da')} ${Number(value.toPrecision(8))}, ${both('not', 'no')} ${Number(digits)}`
    : phrase`${quoted(clue)} ${both('does not give', 'no da')} ${digits}`;
}
