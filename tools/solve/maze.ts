// The computer's move follows from the position, so trying every move of the person's, a turn at a
// time, finds the shortest win that there is.
import { DIRECTIONS } from '../../lib/core/grid';
import { isCleared } from '../../lib/games/level';
import { moveFor, reachOf, targetsOf } from '../../lib/games/maze/rules/heroes';
import type { HeroesMove, HeroesState } from '../../lib/games/maze/rules/heroes-state';
import type { MazeMove, MazeState } from '../../lib/games/maze/rules/classic';
import { humanSeatsIn, viewOf, type Mode } from '../../lib/games/mode';
import type { Save } from '../../lib/games/save';
import type { Solution } from './solution';

/** It gives up here, as an open map can have more positions than there is time for. */
const MOST_POSITIONS = 200_000;
const MOST_TURNS = 60;

type Position = MazeState | HeroesState;

type Moves = readonly (MazeMove | HeroesMove)[];

/** A position, and the person's moves that lead to it. */
interface Branch {
  readonly state: Position;
  readonly moves: Moves;
}

function stepsIn({ sides, turn: seat }: MazeState): Moves[] {
  const { pieces, active } = sides[seat];
  return pieces.flatMap((_, piece) =>
    DIRECTIONS.map((direction): Moves => {
      const step = { kind: 'step', direction } as const;
      return piece === active ? [step] : [{ kind: 'pick', seat, piece }, step];
    }),
  );
}

function actionsIn(state: HeroesState): Moves[] {
  const actions = state.teams[state.turn - 1].flatMap((hero, index) =>
    [...reachOf(state, hero).keys()].flatMap((to) =>
      [undefined, ...targetsOf(state, hero, to)].map((target) => ({ hero: index, to, target })),
    ),
  );
  return [...actions.map((action) => [moveFor(state, action)]), [{ kind: 'pass' }]];
}

/** Each is a step or an action, after the pick of a piece if need be. The rules may refuse some. */
function choicesIn(state: Position): Moves[] {
  return 'teams' in state ? actionsIn(state) : stepsIn(state);
}

function play(
  mode: Mode,
  before: Position,
  moves: readonly unknown[],
): { state: Position; endsTurn: boolean } | undefined {
  let [state, endsTurn] = [before, true];
  for (const move of moves) {
    const played = mode.rules.play(state, before.turn, move);
    if (!played.ok) return undefined;
    state = played.value.state as Position;
    endsTurn = mode.levels?.unit === 'turns' && mode.levels.endsTurn(played.value.events);
  }
  return { state, endsTurn };
}

/** The position once the computer has played every turn that is its own. */
function afterComputer(mode: Mode, state: Position): Position {
  const { turn } = state;
  if (mode.rules.outcome(state) || humanSeatsIn(mode, state).includes(turn)) return state;
  const moves = mode.think ? mode.think(viewOf(mode, state, [turn]), turn) : [];
  const next = moves.length > 0 ? play(mode, state, moves) : undefined;
  if (!next) throw new Error('The computer has no move');
  return afterComputer(mode, next.state);
}

/** The par is the fewest turns that win. */
export function solveMaze(level: Save): Solution | undefined {
  const { mode } = level;
  const seen = new Set<string>();
  let played: Branch[] = [{ state: level.state as Position, moves: [] }];
  for (let turns = 0; turns <= MOST_TURNS; turns++) {
    // A win on the person's own move is looked for first, which spares the computer's thinking.
    const isWin = ({ state }: Branch): boolean => isCleared({ ...level, state });
    const branches = played.some(isWin)
      ? played
      : played.map(({ state, moves }) => ({ state: afterComputer(mode, state), moves }));
    const win = branches.find(isWin);
    if (win) return { moves: win.moves, par: turns };
    played = [];
    // A double move does not end the turn, so `branches` grows while it is walked.
    for (const { state, moves } of branches) {
      if (seen.size > MOST_POSITIONS) return undefined;
      for (const choice of mode.rules.outcome(state) ? [] : choicesIn(state)) {
        const next = play(mode, state, choice);
        const key = JSON.stringify(next?.state);
        if (!next || seen.has(key)) continue;
        seen.add(key);
        (next.endsTurn ? played : branches).push({
          state: next.state,
          moves: [...moves, ...choice],
        });
      }
    }
  }
  return undefined;
}
