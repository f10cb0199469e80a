import { range, sum } from '../../../lib/core/lists';
import { generateSums, GRADES } from '../../../lib/games/soup/rules/sums-deal';
import {
  parseOperation,
  valueOf,
  type Expression,
} from '../../../lib/games/soup/format/arithmetic';
import { percentile, printTable } from '../figures';

/** What it takes to work an operation out by the methods taught at school. */
export interface Effort {
  /** Each is a sum, a difference or a product of two single digits. */
  readonly steps: number;
  /** Every number met on the way, the answer included. */
  readonly values: readonly number[];
}

/** A scrap of paper holds this much. Multiplying two 3-digit numbers takes up to 21 steps. */
const SCRAP = { steps: 15, largest: 9999 };

/** Zeros at the end take no work. */
const digitsOf = (value: number): number => String(value).replace(/0+$/, '').length;

/** Long multiplication: each digit by each digit, then the rows are added up. */
function productSteps(one: number, other: number): number {
  const rows = Math.min(digitsOf(one), digitsOf(other));
  return digitsOf(one) * digitsOf(other) + (rows - 1) * digitsOf(one * other);
}

export function effortOf(expression: Expression): Effort {
  if (expression.kind === 'number') return { steps: 0, values: [valueOf(expression)] };
  if (expression.kind === 'brackets') return effortOf(expression.inner);
  const parts = [effortOf(expression.left), effortOf(expression.right)];
  const [left, right, value] = [expression.left, expression.right, expression].map(valueOf);
  const own = (): number => {
    switch (expression.kind) {
      case '+':
      case '-':
        return String(Math.max(left, right)).length;
      case '÷':
        return String(value).length * (digitsOf(right) + 1);
      case '^':
        return sum(range(right - 1).map((done) => productSteps(left ** (done + 1), left)));
      default:
        return productSteps(left, right);
    }
  };
  return {
    steps: own() + sum(parts.map(({ steps }) => steps)),
    values: [value, ...parts.flatMap(({ values }) => values)],
  };
}

export function fitsOnAScrap({ steps, values }: Effort): boolean {
  const isPlain = (value: number): boolean =>
    Number.isInteger(value) && value > 0 && value <= SCRAP.largest;
  return steps <= SCRAP.steps && values.every(isPlain);
}

export function measureSums(games: number): void {
  const rows = GRADES.map((grade) => {
    const boards = range(games).map((seed) =>
      generateSums(grade, seed).sums.map(({ operation }) => {
        const parsed = parseOperation(operation);
        if (!parsed.ok) throw new Error(`Seed ${seed} deals "${operation}": ${parsed.error}`);
        return { operation, ...effortOf(parsed.value) };
      }),
    );
    const all = boards.flat();
    const totals = boards.map((board) => sum(board.map(({ steps }) => steps)));
    const hardest = all.reduce((one, other) => (other.steps > one.steps ? other : one));
    return [
      String(grade),
      [0, 0.5, 1].map((share) => percentile(totals, share)).join(' / '),
      `${hardest.operation} (${hardest.steps})`,
      `${all.filter(fitsOnAScrap).length} of ${all.length}`,
    ];
  });
  printTable([
    ['Sums, grade', 'Steps a board: least / median / most', 'Longest (steps)', 'Fit on a scrap'],
    ...rows,
  ]);
}
