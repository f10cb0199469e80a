import type { Seat } from '../../../core/rules';
import { both, capitalised, phrase, type Phrase } from '../../../text/phrase';
import type { BoardView } from '../../board';
import type { Summary } from '../../mode-ui';
import { EXPEDITION_TITLE, pointsOf, stopReached } from '../expedition-game';
import { HOMECOMING, TURNING_BACK } from '../format/expedition-text';
import { HEROES_TITLE, MAZE } from '../game';
import { PUZZLE_TITLE, puzzleMaze } from '../puzzle-game';
import { hasLeftByExit, leadOf, mazeRules, SEATS, type MazeState } from '../rules/classic';
import { phaseOf, type ExpeditionView } from '../rules/expedition-state';
import { endingOf } from '../rules/heroes';
import { flagCounts, leadersOf, marginOf, type HeroesState } from '../rules/heroes-state';
import { bestOf, isAtPar, puzzleRules, type PuzzleState } from '../rules/puzzle';
import { lastWordsOf } from '../ui/expedition-scene';
import { attemptOf, goalOfPuzzle } from '../ui/puzzle-text';
import { winnerIs } from '../ui/text';

const ENDED_AT_EXIT = both('Ended at the exit', 'Terminó en la salida');

/** With no `winner` it is a draw. */
function verdictOf(
  { names, seats }: BoardView,
  winner: Seat | undefined,
): Omit<Summary, 'details'> {
  if (!winner) return { headline: both('A DRAW', 'EMPATE'), tone: 'strong' };
  const tone = seats.length === 0 || seats.includes(winner) ? 'good' : 'bad';
  return { headline: winnerIs(names[winner - 1]), tone };
}

const pointCount = (count: number): Phrase => both(`${count} points`, `${count} puntos`);

function duelScore(first: number, second: number): Phrase {
  return both(`Flags: ${first} to ${second}`, `Banderas: ${first} a ${second}`);
}

export function duelSummary(view: BoardView<MazeState>): Summary {
  const { state } = view;
  const details = [duelScore(state.sides[1].flags, state.sides[2].flags)];
  if (hasLeftByExit(state)) details.push(ENDED_AT_EXIT);
  if (!mazeRules.outcome(state)) return { headline: MAZE.title, tone: 'strong', details };
  return {
    ...verdictOf(
      view,
      SEATS.find((seat) => leadOf(state, seat) > 0),
    ),
    details,
  };
}

export function heroesSummary(view: BoardView<HeroesState>): Summary {
  const { state, names } = view;
  const ending = endingOf(state);
  const counts = flagCounts(state);
  const details =
    state.players === 2
      ? [duelScore(counts[0], counts[1])]
      : counts.map((count, index) => phrase`${names[index]}: ${count}`);
  if (!ending) return { headline: HEROES_TITLE, tone: 'strong', details };
  if (ending === 'exit') details.push(ENDED_AT_EXIT);
  if (ending === 'last-round') details.push(both('The rounds ran out', 'Se acabaron las rondas'));
  const leaders = leadersOf(state);
  const winner = leaders.length === 1 ? leaders[0] : undefined;
  if (winner && marginOf(state, winner) === 0)
    details.push(both('The best hero broke the tie', 'Desempató el mejor héroe'));
  return { ...verdictOf(view, winner), details };
}

export function puzzleSummary({ state }: BoardView<PuzzleState>): Summary {
  const { par } = state;
  const best = bestOf(state);
  if (!puzzleRules.outcome(state))
    return { headline: PUZZLE_TITLE, tone: 'strong', details: [goalOfPuzzle(state)] };
  if (best === undefined)
    return {
      headline: both('NOT SOLVED', 'SIN RESOLVER'),
      tone: 'bad',
      details: [goalOfPuzzle(state)],
    };
  const turns = phrase`${both('Turns', 'Turnos')}: ${best}${par ? `, par ${par}` : ''}`;
  const score = puzzleMaze.score(state);
  const details = [
    turns,
    ...(state.attempts === 1 ? [] : [attemptOf(state)]),
    ...(score.ok && state.grade ? [pointCount(score.value)] : []),
  ];
  return isAtPar(state) && par
    ? { headline: both('SOLVED AT PAR', 'RESUELTO EN EL PAR'), tone: 'good', details }
    : { headline: both('SOLVED', 'RESUELTO'), tone: 'strong', details };
}

export function expeditionSummary({ state }: BoardView<ExpeditionView>): Summary {
  const phase = phaseOf(state);
  const reached = capitalised(stopReached(state));
  if (phase === 'lost') {
    const details = [...lastWordsOf(state), TURNING_BACK, reached];
    return { headline: both('THE NIGHT GOES ON', 'SIGUE LA NOCHE'), tone: 'bad', details };
  }
  if (phase !== 'won') return { headline: EXPEDITION_TITLE, tone: 'strong', details: [reached] };
  const won = phrase`${pointCount(pointsOf(state))}.`;
  return {
    headline: both('DAWN', 'AMANECE'),
    tone: 'good',
    details: [...lastWordsOf(state), HOMECOMING, won],
  };
}
