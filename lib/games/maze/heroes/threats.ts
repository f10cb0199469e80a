import type { Seat } from '../../../core/rules';
import { exitThreats, type ExitThreat } from '../advice';
import { endingOf } from './rules';
import { marginOf, type HeroesState } from './state';

export function threatsIn(state: HeroesState, ownSeats: readonly Seat[]): ExitThreat[] {
  if (endingOf(state)) return [];
  const sides = state.teams.map((pieces, index) => ({ pieces, lead: marginOf(state, index + 1) }));
  return exitThreats(state.map, sides, ownSeats);
}
