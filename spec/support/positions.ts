import fc from 'fast-check';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIRECTIONS, distancesFrom } from '../../lib/core/grid';
import { Random } from '../../lib/core/random';
import { withDefaults } from '../../lib/games/options';
import { cellsWith, stepFrom, walkingDistances } from '../../lib/games/maze/rules/geometry';
import { activePiece } from '../../lib/games/maze/rules/classic';
import { formatSave } from '../../lib/games/save';
import { cellAhead } from '../../lib/games/ship/rules/geometry';
import { copiesOf } from '../../lib/games/soup/rules/geometry';
import { Match } from '../../lib/session/match';
import { decode } from '../../lib/repository/disk/files';
import { maze, readSave, ship, soup } from './catalog';
import { FakeClock } from './fake-clock';
import { runs } from './runs';

export const FIXTURES = join(__dirname, '..', 'fixtures');
export const caseText = (name) => decode(readFileSync(join(FIXTURES, 'cases', name)));

export const anySeed = fc.integer({ min: 0, max: 0xffffffff });

/** Asserts a property, on the same inputs at every run. */
export const holds = (t, property, usualRuns = 100) => holdsFor(t, property, runs(usualRuns));

/** With the same cases in the quick specs too, for a spec that counts what they reached. */
export function holdsFor(t, property, numRuns) {
  const run = fc.check(property, { seed: 20261225, numRuns });
  const failure = { counterexample: fc.stringify(run.counterexample), why: `${run.errorInstance}` };
  t.notOk(run.failed, `holds for ${numRuns} inputs`, run.failed ? failure : {});
}

/** "5 error: what is wrong", one a problem. */
export function listed({ problems }) {
  return problems.map(({ line, severity, message }) => `${line} ${severity}: ${message.en}`);
}

/** A save that must load. */
export function open(text) {
  const reading = readSave(text);
  if (!reading.value) throw new Error(listed(reading).join('\n'));
  return reading.value;
}

export function fresh(mode, seed, options = {}) {
  const state = mode.rules.start(withDefaults(mode.options, options), seed);
  const names = mode.format.names.map((_, seat) => ['Íñigo Muñoz', "O'Neil"][seat]);
  const header = { id: 'a3f91c07be52', seed, daily: undefined, seconds: 95, names };
  return { ...header, mode, edited: false, practice: false, state, moves: [] };
}

export const matchOf = (save) => new Match(save, new FakeClock());

export function submit(match, move) {
  const { notation, rules } = match.mode;
  return match.submit(notation.seatOf?.(move) ?? rules.toAct(match.state), move);
}

/** The save after some tokens of `[moves]`, none of which may be refused. */
export function after(save, tokens) {
  const match = matchOf(save);
  for (const token of tokens.split(' ')) {
    const played = submit(match, save.mode.notation.parse(token));
    if (!played.ok) throw new Error(`${token} was refused: ${played.error}`);
  }
  return match.snapshot();
}

export function refusalOf(save, token) {
  return submit(matchOf(save), save.mode.notation.parse(token)).error;
}

/** The rows of one section, as the save would be written. */
export function sectionOf(save, name) {
  return formatSave(save, 'en').split(`[${name}]\n`)[1].split('\n\n')[0].trim().split('\n');
}

function downhill(distances, from, step) {
  const isNearer = (direction) => distances[step(from, direction)] === distances[from] - 1;
  return DIRECTIONS.find(isNearer) ?? 'up';
}

/** Most ticks move only the ship, so the way to the debris is still the same. */
let lastSearch = { layout: [], toDebris: undefined };

/** A move that brings a win nearer: a true guess, or a step to the nearest flag or debris. */
export function goodMove(mode, state) {
  if (mode.game === soup.game) {
    const index = state.numbers.findIndex((number) => !number.found);
    const [placement] = copiesOf(state.board, state.numbers[index].digits);
    return { kind: 'guess', index, placement };
  }
  if (mode === maze) {
    const toFlags = walkingDistances(state.map, cellsWith(state.map, 'flag'));
    const step = (cell, direction) => stepFrom(state.map, cell, direction);
    const direction = downhill(toFlags, activePiece(state, state.turn).cell, step);
    return { kind: 'step', direction };
  }
  const { field, wrap } = state;
  const step = (cell, direction) => {
    const next = cellAhead(field, cell, direction, wrap);
    return field.walls.has(next) || field.hazards.includes(next) ? undefined : next;
  };
  const layout = [field.debris, field.hazards, field.walls, wrap];
  if (layout.some((part, index) => part !== lastSearch.layout[index]))
    lastSearch = { layout, toDebris: distancesFrom(field, field.debris, step) };
  return { kind: 'fly', direction: downhill(lastSearch.toDebris, field.ship, step), ticks: 1 };
}

function anyMove(mode, random) {
  const n = (highest) => random.between(1, highest);
  const letter = random.pick([...'UDLR']);
  const tokens = new Map([
    [soup, ['x', `${n(7)}`, `?${n(7)}`, `${n(7)}:${n(4)},${n(15)},${n(15)},${n(2)}`]],
    [maze, [letter, letter, letter, `${n(2)}:${n(5)}`]],
    [ship, [letter, letter, `${letter}${n(6)}`, `${letter}${n(90)}`]],
  ]);
  return mode.notation.parse(random.pick(tokens.get(mode)));
}

/** Mixes good moves with any at all, so that games are won and lost as well as wandered in. */
export function playAtRandom(save, luck, count) {
  const { mode } = save;
  const random = new Random(luck);
  const skill = random.pick([0, 60, 95, 100]);
  const match = matchOf(save);
  for (let turn = 0; turn < count; turn++) {
    if (match.outcome) {
      if (!mode.encore || luck % 2 || !submit(match, mode.encore.move).ok) break;
    }
    const isGood = random.between(1, 100) <= skill;
    submit(match, isGood ? goodMove(mode, match.state) : anyMove(mode, random));
  }
  return match.snapshot();
}

const OPTIONS = {
  soup: fc.constant({}),
  maze: fc.record({
    opponent: fc.constantFrom('human', 'easy', 'normal', 'hard'),
    computer: fc.constantFrom(1, 2),
  }),
  ship: fc.record({
    speed: fc.constantFrom('normal', 'slow', 'fast'),
    wrap: fc.boolean(),
    firstLevel: fc.constantFrom(1, 1, 3, 14),
  }),
};

/** What `reach` takes. Plain data, so that a counterexample is short. */
export function anyPlay(mode) {
  const count = fc.noBias(fc.nat(mode === soup ? 14 : 300));
  return fc.record({ seed: anySeed, options: OPTIONS[mode.game.keyword.en], luck: anySeed, count });
}

export function reach(mode, { seed, options, luck, count }) {
  return playAtRandom(fresh(mode, seed, options), luck, count);
}

/** Stands for a board in a table of pinned ones. */
export function digestOf(rows) {
  return createHash('sha256').update(rows.join('\n')).digest('hex').slice(0, 16);
}

/** Asserts that a save is refused, with one error for each pattern and in that order. */
export function refused(t, text, ...patterns) {
  const reading = readSave(text);
  const errors = listed(reading).filter((problem) => problem.includes(' error: '));
  t.equal(reading.value, undefined, 'refused');
  t.equal(errors.length, patterns.length, `errors: ${errors.join(' | ')}`);
  t.match(errors, patterns);
}
