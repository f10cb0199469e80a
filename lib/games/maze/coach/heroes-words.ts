import { cellAt, type Cell } from '../../../core/grid';
import { both, joined, phrase, type Phrase } from '../../../text/phrase';
import { describeLegs, legsBetween, stepCount } from '../../spoken-ways';
import { HERO_NAMES, theHero } from '../format/hero-names';
import { otherSeat } from '../rules/classic';
import { BLOCKED, cheapest, NOWHERE } from '../rules/geometry';
import { endingOf } from '../rules/heroes';
import { couldRob, routesOfMover } from '../rules/heroes-bot';
import { flagCounts, type Deed, type HeroesMove, type HeroesState } from '../rules/heroes-state';

/** A turn, and what comes of it. */
export interface Tried {
  readonly move: HeroesMove;
  readonly after: HeroesState;
  readonly deeds: readonly Deed[];
  /** The cells walked over, and then any target. Empty for a pass. */
  readonly path: readonly Cell[];
}

function heroIn(state: HeroesState, { move }: Tried): Phrase {
  return theHero(state.teams[state.turn - 1][move.kind === 'act' ? move.hero : 0].kind);
}

/** Each ability: as a word, and as something that a hero could have done. */
const USES: Readonly<Partial<Record<Deed, readonly [word: Phrase, done: Phrase]>>> = {
  break: [both('break', 'rompe'), both('broken a wall', 'romper una pared')],
  swap: [both('swap', 'cambia'), both('swapped places', 'cambiarse de sitio')],
  leap: [both('leap', 'salta'), both('leapt', 'saltar')],
  trap: [
    both('trap', 'trampa'),
    both("laid a trap in the rival's way", 'poner una trampa al rival'),
  ],
  disarm: [both('disarm', 'desactiva'), both('disarmed a trap', 'desactivar una trampa')],
  freeze: [both('freeze', 'congela'), both('frozen a rival', 'congelar a un rival')],
  steal: [both('steal', 'roba'), both('stolen a flag', 'robar una bandera')],
};

function useIn({ deeds }: Tried): (typeof USES)[Deed] {
  return deeds.map((deed) => USES[deed]).find((use) => use !== undefined);
}

export function inWords(state: HeroesState, tried: Tried): Phrase {
  const { move, path } = tried;
  if (move.kind !== 'act') return both('pass', 'pasar');
  const { map, teams, turn } = state;
  const to = cellAt(map, ...move.to) ?? NOWHERE;
  const way = (from: Cell, end: Cell): Phrase => describeLegs(legsBetween(map, from, end));
  const walk = to === path[0] ? both('stays', 'se queda') : way(path[0], to);
  const [word] = useIn(tried) ?? [both('ability', 'poder')];
  const use = move.target ? [phrase`${word} ${way(to, cellAt(map, ...move.target) ?? to)}`] : [];
  return joined([phrase`${HERO_NAMES[teams[turn - 1][move.hero].kind]} ${walk}`, ...use], '; ');
}

/** A rival that is this many steps further from a flag is still in the race for it. */
const CLOSE_RACE = 8;

/** Why `best` is better, and any flag that the sentence points to. */
export function explain(
  state: HeroesState,
  played: Tried,
  best: Tried,
): [why: Phrase, flag?: Cell] {
  const { turn: seat, teams } = state;
  const rival = otherSeat(seat);
  const [hero, other] = [heroIn(state, best), heroIn(state, played)];
  const could = (done: Phrase): Phrase => phrase`${hero} ${both('could have', 'podía')} ${done}.`;
  const flagsAfter = ({ after }: Tried, one = seat): number => flagCounts(after)[one - 1];
  const isExposed = ({ after }: Tried): boolean =>
    couldRob(after.map, after.teams[rival - 1], after.teams[seat - 1]);
  const [, use] = useIn(best) ?? [];
  const count = best.deeds.filter((deed) => deed === 'flag').length;
  const taken =
    count > 1
      ? both(`taken ${count} flags`, `recoger ${count} banderas`)
      : both('taken a flag', 'recoger una bandera');
  const parts = [use ?? [], count > 0 ? taken : []].flat();
  const isFlagFirst = best.deeds.indexOf('flag') < best.deeds.findIndex((deed) => USES[deed]);
  const done = joined(isFlagFirst ? parts.toReversed() : parts, both(' and then ', ' y luego '));
  if (best.move.kind !== 'act')
    return [both('there was nothing else to do.', 'no había otra cosa que hacer.')];
  if (endingOf(best.after) && flagsAfter(best) > flagsAfter(best, rival))
    return [could(both('won the game there and then', 'ganar la partida en ese momento'))];
  if (endingOf(played.after))
    return [
      both(
        'that move ended the game before it was won.',
        'esa jugada acabó la partida sin tenerla ganada.',
      ),
    ];
  if (played.deeds.includes('caught'))
    return [phrase`${other} ${both('walked into a trap', 'cayó en una trampa')}.`];
  if (flagsAfter(best) > flagsAfter(played)) return [could(done)];
  if (isExposed(played) && !isExposed(best))
    return [
      both(
        "that left a flag within reach of the rival's Bandit.",
        'eso dejó una bandera al alcance de la Bandida rival.',
      ),
    ];

  const tookFlag = played.deeds.includes('flag');
  const couldWait = tookFlag ? both('your flag could wait: ', 'tu bandera podía esperar: ') : '';
  const end = best.after.teams[seat - 1][best.move.hero].cell;
  const goal = cheapest(routesOfMover(state), ({ costs }) => costs[end]);
  const hasJumped = end !== cellAt(state.map, ...best.move.to);
  if (!goal || goal.costs[end] >= BLOCKED)
    return [could(use ?? both('found a better place', 'buscar mejor sitio'))];
  if (use && (count > 0 || !hasJumped)) return [phrase`${couldWait}${could(done)}`];
  const toGo = phrase`${both('to end', 'y quedar a')} ${stepCount(goal.costs[end])} ${both('from that flag', 'de esa bandera')}`;
  if (use) return [could(phrase`${use}, ${toGo}`), goal.cell];

  const own = goal.costs[teams[seat - 1][best.move.hero].cell];
  const mover = played.move.kind === 'act' ? played.move.hero : best.move.hero;
  if (mover !== best.move.hero && !tookFlag) {
    const [from, to] = [state, played.after].map(
      (one) => goal.costs[one.teams[seat - 1][mover].cell],
    );
    const nearer = phrase`${stepCount(from - own)} ${both('nearer to that flag', 'más cerca de esa bandera')}`;
    if (to < from && from > own && from <= own + CLOSE_RACE)
      return [phrase`${hero} ${both('was', 'estaba')} ${nearer}.`, goal.cell];
  }
  const theirs = Math.min(...teams[rival - 1].map(({ cell }) => goal.costs[cell]));
  const race =
    theirs <= own + CLOSE_RACE ? both(`, and the rival ${theirs}`, `, y el rival a ${theirs}`) : '';
  const which = race
    ? both('from that flag', 'de esa bandera')
    : both('from a better flag', 'de una bandera mejor');
  return [
    phrase`${couldWait}${hero} ${both('was', 'estaba a')} ${stepCount(own)} ${which}${race}.`,
    goal.cell,
  ];
}
