import { sum } from '../../../core/lists';
import type { Seat } from '../../../core/rules';
import { FULL_MARK, markOf, markOfMatch } from '../../marking';
import { flagsToWin, leadOf, mazeRules, type MazeState } from '../rules/classic';
import { phaseOf, STOPS, type Journey } from '../rules/expedition-state';
import { cellsWith } from '../rules/geometry';
import { heroesRules } from '../rules/heroes';
import { flagCounts, flagsLeft, majorityOf, type HeroesState } from '../rules/heroes-state';
import { bestOf, type PuzzleState } from '../rules/puzzle';

const LEAST_FOR_SOLVED = 6;

/** For classic and shadows. */
export function duelMark(state: MazeState, opening: MazeState, seat: Seat): number {
  const isWon = mazeRules.outcome(state) !== undefined && leadOf(state, seat) > 0;
  const held = opening.sides[seat].flags;
  return markOfMatch(isWon, state.sides[seat].flags - held, flagsToWin(opening) - held);
}

/** Out of one flag more than an even share, since a majority is rare among three or four. */
export function heroesMark(state: HeroesState, opening: HeroesState): number {
  const [[flags], held] = [flagCounts(state), flagCounts(opening)];
  const all = cellsWith(opening.map, 'flag').length + sum(held);
  const needed = Math.floor(all / state.players) + 1;
  return markOfMatch(heroesRules.outcome(state) === 'won', flags - held[0], needed - held[0]);
}

export function puzzleMark(state: PuzzleState): number {
  const best = bestOf(state);
  const flags = flagsLeft(state.opening);
  if (best === undefined) return markOf(flags - flagsLeft(state.position), 2 * flags);
  const overPar = Math.max(0, best - (state.par ?? best));
  const earlierAttempts = state.results.indexOf(best);
  return Math.max(LEAST_FOR_SOLVED, FULL_MARK - overPar - earlierAttempts / 2);
}

/** A lost match also moves the team on, so each defeat is taken off the stops passed. */
function stopsWon(journey: Journey): number {
  const { stop, defeats, match } = journey;
  const phase = phaseOf(journey);
  if (phase === 'match' && match) return stop - defeats + flagCounts(match)[0] / majorityOf(match);
  const isStopOver = phase === 'prize' || phase === 'setback' || phase === 'lost';
  return stop - defeats + Number(isStopOver);
}

export function expeditionMark(state: Journey, opening: Journey): number {
  const before = stopsWon(opening);
  return markOfMatch(phaseOf(state) === 'won', stopsWon(state) - before, STOPS - before);
}
