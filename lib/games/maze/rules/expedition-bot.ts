import { blocksApart, type Cell } from '../../../core/grid';
import { isHero, isRelic, laneOf, type ExpeditionMove } from './expedition';
import {
  hasHandicap,
  isChampionsStop,
  livesAt,
  phaseOf,
  placeIn,
  type Choice,
  type ExpeditionView,
  type Place,
  type Rival,
} from './expedition-state';
import type { Skill } from './classic-bot';
import { cellsWith, cheapest, walkingDistances } from './geometry';
import { targetsOf, walksOf } from './heroes';
import {
  chooseHeroesMove,
  nextStepsOfRivals,
  randomFor,
  routesToFlags,
  type Leaning,
} from './heroes-bot';
import { marginOf, type Action, type HeroesMove, type HeroesState } from './heroes-state';
import type { Relic } from './perks';
import { solvePuzzle } from './puzzle';

// A rival is seat 2, and its habit is about its first hero.

type Habit = (match: HeroesState) => Leaning | 'rests';

const GUARD_POST = 2;
const SHY_DISTANCE = 4;
const PROUD_LEAD = 2;

const usesAbilityOn =
  (cells?: readonly Cell[]) =>
  ({ hero, target }: Action): boolean =>
    hero === 0 && target !== undefined && (cells?.includes(target) ?? true);

const playersCells = ({ teams }: HeroesState): Cell[] => teams[0].map(({ cell }) => cell);

function guardsTheCentre(match: HeroesState): Leaning {
  const { map, teams } = match;
  const [guard] = teams[1];
  const centre = map.tiles.length >> 1;
  const others = cellsWith(map, 'flag').filter((cell) => cell !== centre);
  if (map.tiles[centre] !== 'flag' || others.length === 0) return {};
  if (guard.frozen === 0 && blocksApart(map, guard.cell, centre) > GUARD_POST)
    return { flags: [centre], allows: ({ hero, to }) => hero === 0 && to !== centre };
  if (guard.frozen === 0 && targetsOf(match, guard, guard.cell).length > 0)
    return { allows: (action) => action.to === guard.cell && usesAbilityOn()(action) };
  return { flags: others, allows: ({ hero }) => hero !== 0 };
}

function huntsTheRichest(match: HeroesState): Leaning {
  const { map, teams } = match;
  const [hunter] = teams[1];
  const prey = cheapest(teams[0], ({ flags }) => -flags);
  if (!prey?.flags || hunter.cooldown > 1) return {};
  const walks = walksOf(match).filter(({ hero }) => hero === 0);
  if (walks.some(({ to }) => targetsOf(match, hunter, to).includes(prey.cell)))
    return { allows: usesAbilityOn([prey.cell]) };
  const steps = walkingDistances(map, [prey.cell]);
  const nearest = cheapest(walks, ({ to }) => steps[to]);
  return { allows: ({ hero, to }) => hero === 0 && to === nearest?.to };
}

const HABITS: Readonly<Record<Rival, Habit>> = {
  pim: ({ round }) => (round % 3 === 0 ? 'rests' : {}),
  orla: guardsTheCentre,
  tolo(match) {
    const steps = walkingDistances(match.map, playersCells(match));
    const flags = cellsWith(match.map, 'flag').sort((one, other) => steps[one] - steps[other]);
    return { flags: flags.slice(0, 1) };
  },
  berke: () => ({ allows: usesAbilityOn() }),
  sable: huntsTheRichest,
  nuka: (match) => ({ allows: usesAbilityOn(nextStepsOfRivals(match, routesToFlags(match.map))) }),
  twins: ({ round, teams }) => ({ allows: ({ hero }) => hero === (round - 1) % teams[1].length }),
  isolda: () => ({ allows: usesAbilityOn() }),
  mirza: (match) => ({ allows: usesAbilityOn(playersCells(match)) }),
  odo: ({ map }) => ({ flags: cellsWith(map, 'flag').slice(0, 1) }),
  vesper(match) {
    const isLonely = (cell: Cell): boolean =>
      playersCells(match).every((other) => blocksApart(match.map, cell, other) > SHY_DISTANCE);
    return {
      flags: cellsWith(match.map, 'flag').filter(isLonely),
      allows: ({ to }) => isLonely(to),
    };
  },
  shadow: (match) => (marginOf(match, 2) >= PROUD_LEAD ? 'rests' : {}),
};

/** At 0 a rival always plays as the easy computer, at 100 as the normal one, and at 200 as the hard. */
const SHARPNESS = { first: 35, aStop: 18, harder: 30, champion: 40, alert: 20, cunning: 40 };

function sharpnessOf(view: ExpeditionView, isHard: boolean): number {
  const { first, aStop, harder, champion, alert, cunning } = SHARPNESS;
  return (
    first +
    aStop * view.stop +
    harder * Number(isHard) +
    champion * Number(isChampionsStop(view.stop)) +
    alert * Number(hasHandicap(view, 'alertRivals')) +
    cunning * Number(hasHandicap(view, 'cunningRivals'))
  );
}

export function rivalMove(match: HeroesState, rival: Rival, sharpness: number): HeroesMove {
  const habit = HABITS[rival](match);
  if (habit === 'rests') return { kind: 'pass' };
  const random = randomFor(match);
  // The first draw is skipped, since the easy computer uses it to decide whether to wander.
  const [, roll] = [random.between(0, 99), random.between(0, 99)];
  const skill = sharpness + roll >= 200 ? 'hard' : sharpness + roll >= 100 ? 'normal' : 'easy';
  return chooseHeroesMove(match, skill, habit);
}

/** Best first, as the tournament measures them. */
const RELICS_BY_WORTH: readonly Relic[] = [
  'mask',
  'lodestone',
  'icicle',
  'lasso',
  'rooster',
  'boots',
  'gong',
  'chalk',
  'amulet',
  'gloves',
  'pole',
  'mortar',
  'hammer',
  'snowshoes',
  'spyglass',
  'skates',
  'ember',
  'drum',
  'hourglass',
  'bell',
];
/** A recruit's place in that list, for a team of one, two or three. A full team never swaps. */
const RECRUIT_RANKS = [1.5, 5.5, Infinity];

/** Lower is better. */
function rankOfPlace(view: ExpeditionView, place: Place, skill: Skill): number {
  const spareLives = livesAt(view) - view.defeats - 1;
  if (place.kind === 'camp') return view.defeats > 0 ? 0 : 4;
  if (place.kind === 'puzzle') return skill === 'hard' ? 1 : 5;
  return place.isHard && spareLives < 2 ? 6 : place.isHard ? 3 : 2;
}

function rankOf(view: ExpeditionView, choice: Choice, skill: Skill): number {
  if (isRelic(choice)) return RELICS_BY_WORTH.indexOf(choice);
  if (isHero(choice)) return RECRUIT_RANKS.at(view.team.length - 1) ?? 0;
  if (choice === 'rest') return view.defeats > 0 ? -1 : RELICS_BY_WORTH.length;
  if (choice === 'onward') return 0;
  return rankOfPlace(view, view.roads[view.stop][laneOf(choice)], skill);
}

/** The move of whoever is to act. `skill` is for the player's own seat, as in the tournament. */
export function chooseExpeditionMove(view: ExpeditionView, skill: Skill): ExpeditionMove {
  const { match, puzzle, choices } = view;
  const place = placeIn(view);
  const phase = phaseOf(view);
  if (match && phase === 'match') {
    if (match.turn === 1 || place?.kind !== 'match') return chooseHeroesMove(match, skill);
    return rivalMove(match, place.rival, sharpnessOf(view, place.isHard));
  }
  if (puzzle && phase === 'puzzle') {
    if (puzzle.results.length > 0) return { kind: 'finish' };
    const solution = skill === 'hard' ? solvePuzzle(puzzle.position) : undefined;
    return solution?.ok ? solution.value[0] : chooseHeroesMove(puzzle.position, 'normal');
  }
  const choice = cheapest(choices, (one) => rankOf(view, one, skill)) ?? 'onward';
  return { kind: 'choose', choice };
}
