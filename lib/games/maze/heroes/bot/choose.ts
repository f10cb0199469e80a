import { sum } from '../../../../core/lists';
import { Random } from '../../../../core/random';
import type { Skill } from '../../bot/choose';
import { cellsWith } from '../../geometry';
import { HERO_KINDS } from '../roster';
import { moveFor } from '../rules';
import { PICKING, type Action, type HeroesMove, type HeroesState } from '../state';
import { hardAction } from './hard';
import { easyAction, normalAction } from './simple';

/** It follows from the state alone, so a saved game plays on the same. */
export function chooseHeroesMove(state: HeroesState, skill: Skill): HeroesMove {
  const { map, teams, round, turn, players } = state;
  // A player's view has no seed, so the walls seed its random choices.
  const random = new Random(
    sum(cellsWith(map, 'wall').map((cell) => cell * cell)),
    round * players + turn,
  );
  if (round === PICKING) {
    return { kind: 'team', heroes: random.sample(HERO_KINDS, teams[turn - 1].length) };
  }
  const action = chooseAction(state, skill, random);
  return action ? moveFor(state, action) : { kind: 'pass' };
}

function chooseAction(state: HeroesState, skill: Skill, random: Random): Action | undefined {
  switch (skill) {
    case 'easy':
      return easyAction(state, random);
    case 'normal':
      return normalAction(state);
    case 'hard':
      return hardAction(state);
  }
}
