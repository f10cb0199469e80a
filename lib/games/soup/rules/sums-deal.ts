import { range } from '../../../core/lists';
import { MAX_SEED, Random } from '../../../core/random';
import { boardWith, canJoin, dealBoard } from './classic-deal';
import { hiddenAs, LENGTHS } from './geometry';

export const GRADES = [1, 2, 3] as const;
export type Grade = (typeof GRADES)[number];

export interface Sum {
  readonly operation: string;
  /** Its answer. */
  readonly digits: string;
}

type Recipe = (random: Random) => readonly [operation: string, answer: number];

/** Never a multiple of ten, which would leave little to work out. */
function operand(random: Random, lowest: number, highest: number): number {
  for (;;) {
    const value = random.between(lowest, highest);
    if (value % 10 !== 0) return value;
  }
}

const add =
  (lowest: number, highest: number): Recipe =>
  (random) => {
    const [a, b] = [operand(random, 101, 899), operand(random, lowest, highest)];
    return [`${a} + ${b}`, a + b];
  };

const subtract =
  (lowest: number, highest: number): Recipe =>
  (random) => {
    const [a, b] = [random.between(200, 999), operand(random, lowest, highest)];
    return [`${a} - ${b}`, a - b];
  };

const addThree: Recipe = (random) => {
  const [a, b, c] = [operand(random, 21, 99), operand(random, 21, 99), operand(random, 21, 99)];
  return [`${a} + ${b} + ${c}`, a + b + c];
};

const timesDigit =
  (lowest: number, highest: number): Recipe =>
  (random) => {
    const [a, b] = [operand(random, lowest, highest), random.between(3, 9)];
    return [`${a} × ${b}`, a * b];
  };

const longProduct: Recipe = (random) => {
  const [a, b] = [operand(random, 13, 59), operand(random, 12, 29)];
  return [`${a} × ${b}`, a * b];
};

const divide =
  (lowest: number, highest: number): Recipe =>
  (random) => {
    const [answer, divisor] = [operand(random, 102, 499), random.between(lowest, highest)];
    return [`${answer * divisor} ÷ ${divisor}`, answer];
  };

const sumTimes: Recipe = (random) => {
  const [a, b, c] = [operand(random, 12, 89), operand(random, 12, 89), random.between(3, 9)];
  return [`(${a} + ${b}) × ${c}`, (a + b) * c];
};

const timesDifference: Recipe = (random) => {
  const [a, b, c] = [operand(random, 12, 25), random.between(51, 99), operand(random, 12, 39)];
  return [`${a} × (${b} - ${c})`, a * (b - c)];
};

const square: Recipe = (random) => {
  const base = operand(random, 12, 39);
  return [`${base}^2`, base ** 2];
};

const powerPlus: Recipe = (random) => {
  const base = random.between(2, 9);
  const exponent = base === 2 ? random.between(5, 8) : base <= 4 ? 4 : 3;
  const extra = operand(random, 12, 199);
  return [`${base}^${exponent} + ${extra}`, base ** exponent + extra];
};

const percentage: Recipe = (random) => {
  const [rate, whole] = [random.pick([15, 20, 25, 30, 40, 60, 75]), 20 * random.between(8, 99)];
  return [`${rate}% of ${whole}`, (rate * whole) / 100];
};

/** One operation of each, so that every board of a grade is about as much work as the next. */
const RECIPES: Readonly<Record<Grade, readonly Recipe[]>> = {
  1: [
    add(12, 99),
    add(101, 499),
    add(301, 899),
    addThree,
    subtract(12, 99),
    subtract(101, 399),
    subtract(201, 699),
  ],
  2: [
    add(101, 899),
    subtract(101, 699),
    timesDigit(23, 99),
    timesDigit(102, 499),
    longProduct,
    divide(2, 5),
    divide(6, 9),
  ],
  3: [longProduct, divide(3, 9), sumTimes, timesDifference, square, powerPlus, percentage],
};

/** A board on which each answer can be read exactly once. */
export function generateSums(grade: Grade, seed: number): { board: string; sums: Sum[] } {
  const random = new Random(seed, grade);
  for (;;) {
    const sums: Sum[] = [];
    for (const recipe of random.sample(RECIPES[grade])) sums.push(drawSum(recipe, sums, random));
    const answers = sums.map(({ digits }) => digits);
    const board = boardWith(answers, random);
    if (board !== undefined) return { board, sums };
  }
}

function drawSum(recipe: Recipe, others: readonly Sum[], random: Random): Sum {
  const answers = others.map(({ digits }) => digits);
  for (;;) {
    const [operation, answer] = recipe(random);
    const sum = { operation, digits: String(answer) };
    const fits = answer >= 10 ** (LENGTHS.shortest - 1) && answer < 10 ** LENGTHS.longest;
    if (fits && canJoin(answers, sum.digits) && !showsAnAnswer([...others, sum])) return sum;
  }
}

/** An operand must not give an answer away by chance. */
function showsAnAnswer(sums: readonly Sum[]): boolean {
  return sums.some(({ operation }) => sums.some(({ digits }) => operation.includes(digits)));
}

export const TABLES = { lowest: 2, highest: 12, facts: 12, side: 10 };
/** Each table has a random stream of its own, after those of the grades. */
const FIRST_TABLE_STREAM = 0x10;

/** Shuffled, or each answer could be had by adding to the one before. */
export function generateTable(table: number, seed: number): { board: string; sums: Sum[] } {
  const random = new Random(seed, FIRST_TABLE_STREAM + table);
  const sums = random.sample(range(TABLES.facts + 1).slice(1)).map((factor) => ({
    operation: `${table} × ${factor}`,
    digits: hiddenAs(String(table * factor)),
  }));
  const answers = sums.map(({ digits }) => digits);
  for (;;) {
    const board = dealBoard(answers, TABLES.side, random.between(0, MAX_SEED));
    if (board !== undefined) return { board, sums };
  }
}
