import { cellAt } from '../../../core/grid';
import { clamp } from '../../../core/lists';
import { capitalised } from '../../../text/phrase';
import type { Coach, Verdict } from '../../coach';
import { otherSeat } from '../rules/classic';
import type { ExpeditionEvent, ExpeditionMove } from '../rules/expedition';
import {
  isWon,
  phaseOf,
  type ExpeditionState,
  type ExpeditionView,
} from '../rules/expedition-state';
import { shortestPath } from '../rules/geometry';
import { endingOf, heroesRules, moveFor, reachOf } from '../rules/heroes';
import {
  candidates,
  normalAction,
  rank,
  routesOfMover,
  scoreOf,
  stepsToNearest,
} from '../rules/heroes-bot';
import {
  PICKING,
  type HeroesEvent,
  type HeroesMove,
  type HeroesState,
} from '../rules/heroes-state';
import { explain, inWords, type Tried } from './heroes-words';
import { accuracyOf, chanceOf, FINAL_CHANCES, WEIGHTS } from './odds';

// The hard computer's forecast of the race, fitted to how games end.

/** A lead of this many flags is as good as a win. */
const SURE_LEAD = 9;
/** In flags: about what a wasted turn costs. */
const HALF_ACCURACY = 0.4;

/** Seat 1's lead in flags, held and forecast. */
function leadIn(state: HeroesState): number {
  const last = otherSeat(state.turn);
  const score = clamp(scoreOf(state, last, routesOfMover(state)), -SURE_LEAD, SURE_LEAD);
  return last === 1 ? score : -score;
}

/** As the flags run out, having the move or a lead matters more, and relics and heroes less. */
export function signsInHeroes(state: HeroesState): number[] {
  const { map, turn, teams, perks = [[], []] } = state;
  const root = Math.sqrt(1 + map.tiles.filter((tile) => tile === 'flag').length);
  const more = ([own, rival]: readonly (readonly unknown[])[]): number => own.length - rival.length;
  return [
    (turn === 1 ? 1 : -1) / root,
    leadIn(state) / root,
    more(perks) * root,
    more(teams) * root,
  ];
}

function tryMove(state: HeroesState, move: HeroesMove): Tried {
  const played = heroesRules.play(state, state.turn, move);
  if (!played.ok) throw new Error('The coach needs a legal move');
  const { state: after, events } = played.value;
  const deeds = events.flatMap((event) => ('hero' in event ? event.kind : []));
  if (move.kind !== 'act') return { move, after, deeds, path: [] };
  const [to, ...target] = [move.to, move.target].flatMap(
    (spot) => (spot && cellAt(state.map, ...spot)) ?? [],
  );
  const hero = state.teams[state.turn - 1][move.hero];
  const reach = reachOf(state, hero);
  const path = shortestPath(state.map, hero.cell, [to], (cell) => reach.has(cell)) ?? [hero.cell];
  return { move, after, deeds, path: [...new Set([...path, ...target])] };
}

function judge(
  state: HeroesState,
  turn: HeroesMove,
  chance: (state: HeroesState) => number,
): Verdict<HeroesMove> {
  const flags = routesOfMover(state);
  const actions = [
    rank(state, flags, candidates(state, flags)).at(0)?.action,
    normalAction(state, flags),
  ];
  const moves = actions.map((action): HeroesMove =>
    action ? moveFor(state, action) : { kind: 'pass' },
  );
  const [played, best, obvious] = [turn, ...moves].map((move) => tryMove(state, move));
  const loss = (worthOf: (state: HeroesState) => number, { after }: Tried): number =>
    Math.max(0, (state.turn === 1 ? 1 : -1) * (worthOf(best.after) - worthOf(after)));
  const lost = loss(leadIn, played);
  const stepsAfter = ({ path }: Tried): number =>
    Math.min(...path.slice(1).map((cell) => stepsToNearest(flags, cell)));
  const directness = Number(stepsAfter(played) <= stepsAfter(obvious));
  const [why, flag] = explain(state, played, best);
  return {
    best: [best.move],
    cost: loss(chance, played),
    obviousCost: loss(chance, obvious),
    accuracy:
      actions[0] && (lost < HALF_ACCURACY / 10 ? 1 : accuracyOf(directness, lost, HALF_ACCURACY)),
    why: capitalised(why),
    sketch: { played: played.path, better: best.path, flag },
    words: { played: inWords(state, played), better: inWords(state, best) },
  };
}

function chanceInHeroes(state: HeroesState): number {
  const outcome = heroesRules.outcome(state);
  return outcome ? FINAL_CHANCES[outcome] : chanceOf(signsInHeroes(state), WEIGHTS.heroes);
}

export const heroesCoach: Coach<HeroesState, HeroesMove, HeroesEvent, HeroesState> = {
  leastCosts: [0.12, 0.28],
  isInMatch: (state) => state.round !== PICKING && !endingOf(state),
  chance: chanceInHeroes,
  judge: (state, [move]) => judge(state, move, chanceInHeroes),
};

function chanceInExpedition(match: HeroesState): number {
  return endingOf(match)
    ? Number(isWon(match))
    : chanceOf(signsInHeroes(match), WEIGHTS.expedition);
}

export const expeditionCoach: Coach<
  ExpeditionState,
  ExpeditionMove,
  ExpeditionEvent,
  ExpeditionView
> = {
  leastCosts: heroesCoach.leastCosts,
  isInMatch: (state) => phaseOf(state) === 'match',
  isAfterMatch: ({ match }) => match !== undefined && endingOf(match) !== undefined,
  chance: ({ match }) => (match ? chanceInExpedition(match) : FINAL_CHANCES.draw),
  judge({ match }, [move]) {
    if (!match || (move.kind !== 'act' && move.kind !== 'pass'))
      throw new Error('Not a turn of a match');
    return judge(match, move, chanceInExpedition);
  },
};
