import { cached } from '../../../core/cached';
import { DIRECTIONS } from '../../../core/grid';
import type { Seat } from '../../../core/rules';
import { drawMap } from '../../../repository/syntax/drawn-map';
import { placeFor, type BotRules, type Choice, type Place, type Starter } from '../../bots';
import { letterOf } from '../../format';
import { flagsToWin, otherSeat, SEATS, type MazeOptions, type MazeState } from '../rules/classic';
import { movesFor } from '../rules/classic-bot';
import { NOWHERE, stepFrom, type MazeMap } from '../rules/geometry';
import { endingOf, heroesRules, moveFor } from '../rules/heroes';
import { normalAction } from '../rules/heroes-bot';
import { flagCounts, TRAITS, type HeroesOptions, type HeroesState } from '../rules/heroes-state';
import {
  ANY_NUMBER,
  puzzleRules,
  solvePuzzle,
  type PuzzleMove,
  type PuzzleOptions,
  type PuzzleState,
} from '../rules/puzzle';
import type { ShadowsState, ShadowsView } from '../rules/shadows';
import { mazeLines, SYMBOLS } from './map';
import { puzzleNotation } from './puzzle';

const STARTER: Starter = { kind: 'walk', goal: 'F', avoid: 'E' };
const DARK = '?';

/** A map changes only when a flag or a trap goes. */
const rowsOf = cached((map: MazeMap) => mazeLines(map));

function describeDuel(state: MazeState, seat: Seat): { map: string[] } & Record<string, unknown> {
  const { map, sides } = state;
  const [own, rival] = [sides[seat], sides[otherSeat(seat)]];
  const [pieces, rivals] = [own, rival].map((side): (Place | null)[] =>
    side.pieces.map(({ cell }) => (cell === NOWHERE ? null : placeFor(map, cell))),
  );
  return {
    map: rowsOf(map),
    pieces,
    rivals,
    flags: own.flags,
    rivalFlags: rival.flags,
    flagsToWin: flagsToWin(state),
  };
}

/** A piece and its step go in one line, so that every line is a whole turn. */
function stepsIn(state: MazeState, seat: Seat): Choice[] {
  const { map, sides } = state;
  const choices: Choice[] = [];
  sides[seat].pieces.forEach(({ cell }, piece) => {
    for (const direction of DIRECTIONS) {
      const to = stepFrom(map, cell, direction);
      if (to === undefined) continue;
      const text = `${piece + 1}${letterOf(direction)}`;
      choices.push({ text, to: placeFor(map, to), answer: movesFor(state, { piece, to }) });
    }
  });
  return choices;
}

export const classicBots: BotRules<MazeOptions, MazeState, MazeState> = {
  describe: describeDuel,
  choices: stepsIn,
  seated: () => ({ opponent: 'human', computer: 2 }),
  scores: ({ sides }) => SEATS.map((seat) => sides[seat].flags),
  mostTurns: 1000,
  starter: STARTER,
};

export const shadowsBots: BotRules<MazeOptions, ShadowsState, ShadowsView> = {
  ...classicBots,
  describe(view, seat) {
    const { map, light } = view;
    const symbolAt = (cell: number): string =>
      light[cell] === 'dark' && map.tiles[cell] !== 'flag' ? DARK : SYMBOLS[map.tiles[cell]];
    return { ...describeDuel(view, seat), map: drawMap(map, symbolAt) };
  },
};

function describeHeroes({
  map,
  teams,
  round,
}: HeroesState): { map: string[] } & Record<string, unknown> {
  const described = teams.map((team) =>
    team.map(({ kind, cell, ...counts }) => ({
      kind,
      at: placeFor(map, cell),
      speed: TRAITS[kind].speed,
      ...counts,
    })),
  );
  return { map: rowsOf(map), round, teams: described };
}

function choiceOf(move: PuzzleMove): Choice {
  return {
    text: puzzleNotation.format(move),
    to: move.kind === 'act' ? move.to : undefined,
    answer: [move],
  };
}

export const heroesBots: BotRules<HeroesOptions, HeroesState, HeroesState> = {
  describe: describeHeroes,
  choices: (state, seat) => heroesRules.legalMoves(state, seat).map(choiceOf),
  seated: ({ players }) => ({ players, opponent: 'human', people: 1 }),
  scores: flagCounts,
  // The rules end it after its last round.
  mostTurns: Infinity,
  starter: STARTER,
};

const solutionOf = cached((opening: HeroesState) => solvePuzzle(opening));

export const puzzleBots: BotRules<PuzzleOptions, PuzzleState, PuzzleState> = {
  describe: ({ position, par }) => ({ ...describeHeroes(position), par }),
  choices: (state) => puzzleRules.legalMoves(state, 1).map(choiceOf),
  seated: ({ grade, attempts }) => ({ grade, attempts: attempts === ANY_NUMBER ? 1 : attempts }),
  computer({ opening, position, turns }, level) {
    if (endingOf(position)) return [{ kind: 'finish' }];
    const solution = level === 'hard' ? solutionOf(opening) : undefined;
    if (solution?.ok) return [solution.value[turns.length]];
    const action = normalAction(position);
    return [action ? moveFor(position, action) : { kind: 'pass' }];
  },
  mostTurns: 1000,
  starter: STARTER,
};
