import fc from 'fast-check';
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIRECTIONS, distancesFrom } from '../../lib/core/grid';
import { Random } from '../../lib/core/random';
import { allSeatsIn, viewOf } from '../../lib/games/mode';
import { withDefaults } from '../../lib/games/options';
import { cellsWith, stepFrom, walkingDistances } from '../../lib/games/maze/rules/geometry';
import { activePiece } from '../../lib/games/maze/rules/classic';
import { formatSave } from '../../lib/games/save';
import { ArcadePilot } from '../../lib/games/ship/rules/arcade-bot';
import { cellAhead } from '../../lib/games/ship/rules/geometry';
import { awaitsAnswer } from '../../lib/games/soup/rules/classic';
import { copiesOf } from '../../lib/games/soup/rules/geometry';
import { Match } from '../../lib/session/match';
import { decode } from '../../lib/repository/disk/files';
import { maze, modeNamed, readSave, ship, soup } from './catalog';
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

/**
 * A move that brings a win nearer, such as a true guess or a step to the nearest flag or debris.
 * Undefined in other modes, where random games use the computer's moves or legal moves alone.
 */
export function goodMove(mode, state) {
  if (mode.game === soup.game) {
    const index = state.numbers.findIndex((number) => !number.found);
    const number = state.numbers[index];
    if (awaitsAnswer(state, number)) return { kind: 'answer', index, value: Number(number.digits) };
    const [placement] = copiesOf(state.board, number.digits ?? number);
    return { kind: 'guess', index, placement };
  }
  if (mode === modeNamed('ship', 'arcade')) {
    const pilot = new ArcadePilot({ tow: 8, reaction: 250 }, new Random(0));
    return { headings: [pilot.steer(state)], ticks: 1 };
  }
  if (mode === maze) {
    const toFlags = walkingDistances(state.map, cellsWith(state.map, 'flag'));
    const step = (cell, direction) => stepFrom(state.map, cell, direction);
    const direction = downhill(toFlags, activePiece(state, state.turn).cell, step);
    return { kind: 'step', direction };
  }
  if (mode !== ship) return undefined;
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

/** What the computer would play now, if the mode has one. */
export function computerMoves(mode, state) {
  const seat = mode.rules.toAct(state);
  if (!mode.ticks?.pilot) return mode.think?.(viewOf(mode, state, [seat]), seat);
  const steer = (one) => mode.ticks.pilot(viewOf(mode, state, [one]), one);
  return [mode.ticks.move(state, allSeatsIn(mode, state).map(steer))];
}

function skilledMoves(mode, state) {
  const move = goodMove(mode, state);
  return move ? [move] : computerMoves(mode, state);
}

/** Every kind of move is as likely, or the soup's hints would be lost among its guesses. */
function anyLegalMove(mode, state, random) {
  const moves = allSeatsIn(mode, state).flatMap((seat) => mode.rules.legalMoves(state, seat));
  const chosen = random.pick([...new Set(moves.map(({ kind }) => kind))]);
  return random.pick(moves.filter(({ kind }) => kind === chosen));
}

/**
 * Plays up to `count` turns of any mode. It mixes skilled moves with any legal ones, so that games
 * are won and lost as well as wandered in. `onStep` is told of each move.
 */
export function playAtRandom(save, luck, count, onStep?) {
  const { mode } = save;
  const { timeLimit } = mode;
  const random = new Random(luck);
  const skill = random.pick([0, 60, 95, 100]);
  const match = matchOf(save);
  let { seconds } = save;
  const timed = (move) => {
    const deadline = timeLimit.deadline(match.state);
    // About twenty moves fit in a game.
    seconds += random.between(0, Math.ceil(deadline / 10_000));
    return seconds * 1000 >= deadline
      ? timeLimit.timeUp(match.state)
      : timeLimit.stamp(move, seconds * 1000);
  };
  let events;
  match.onMove((heard) => (events = heard));
  const play = (move) => {
    const before = match.state;
    assert.ok(submit(match, move).ok, `${mode.notation.format(move)} was refused`);
    onStep?.({ before, move, events, state: match.state });
  };
  for (let turn = 0; turn < count; turn++) {
    if (match.outcome) {
      const [encore] = mode.rules.legalMoves(match.state, 1);
      if (!encore || luck % 2) break;
      play(encore);
    }
    const skilled = random.between(1, 100) <= skill ? skilledMoves(mode, match.state) : undefined;
    for (const move of skilled ?? [anyLegalMove(mode, match.state, random)])
      play(timeLimit ? timed(move) : move);
  }
  return { ...match.snapshot(), seconds };
}

/** Any choices that the set-up offers, and that go together. */
function anyOptions(mode) {
  const anyChoice = ({ choices }) => fc.constantFrom(...choices.map(([value]) => value));
  const rows = Object.entries(mode.options).map(([name, option]) => [name, anyChoice(option)]);
  return fc.record(Object.fromEntries(rows)).filter((options) => !mode.checkOptions?.(options));
}

/** What `reach` takes. Plain data, so that a counterexample is short. */
export function anyPlay(mode) {
  const count = fc.oneof(...[8, 300].map((most) => fc.noBias(fc.nat(most))));
  return fc.record({ seed: anySeed, options: anyOptions(mode), luck: anySeed, count });
}

export function reach(mode, { seed, options, luck, count }, onStep?) {
  return playAtRandom({ ...fresh(mode, seed, options), seconds: 5 }, luck, count, onStep);
}

/** A state as a file holds it: with no hints, crash or puzzles to come, and its loose objects in any order. */
export function written(state) {
  return JSON.stringify(state, (key, value) => {
    if (['hints', 'crash', 'puzzles'].includes(key)) return undefined;
    if (value instanceof Set) return [...value].sort();
    if (['mines', 'comets', 'pickUps'].includes(key)) return value.map(written).sort();
    if (value?.constructor !== Object) return value;
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)));
  });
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
