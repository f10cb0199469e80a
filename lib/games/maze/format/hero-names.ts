import { both, counted, phrase, type Phrase } from '../../../text/phrase';
import { hasPerk, TRAITS, type HeroesState, type HeroKind } from '../rules/heroes-state';
import type { Perk } from '../rules/perks';

/** Each starts with the same letter in both languages, and that letter stands for it on the map. */
export const HERO_NAMES: Readonly<Record<HeroKind, Phrase>> = {
  giant: both('Giant', 'Gigante'),
  illusionist: both('Illusionist', 'Ilusionista'),
  acrobat: both('Acrobat', 'Acróbata'),
  trapper: both('Trapper', 'Trampera'),
  yeti: both('Yeti', 'Yeti'),
  bandit: both('Bandit', 'Bandida'),
};

/** "the Giant", with the right gender in Spanish. */
export function theHero(kind: HeroKind): Phrase {
  const isFeminine = kind === 'trapper' || kind === 'bandit';
  return phrase`${both('the', isFeminine ? 'la' : 'el')} ${HERO_NAMES[kind]}`;
}

export const ABILITY_TEXTS: Readonly<Record<HeroKind, Phrase>> = {
  giant: both('breaks into a wall', 'rompe una pared'),
  illusionist: both('swaps with a hero', 'se cambia por otro héroe'),
  acrobat: both('leaps, even over walls', 'salta, incluso paredes'),
  trapper: both('lays or disarms a trap', 'pone o quita una trampa'),
  yeti: both('freezes a rival', 'congela a un rival'),
  bandit: both('steals a flag', 'roba una bandera'),
};

export const DISARMS = both('disarms a trap', 'quita una trampa');

/** The relics that make an ability do something else. */
const CHANGED_ABILITIES: Readonly<Partial<Record<HeroKind, [Perk, Phrase]>>> = {
  giant: ['mortar', both('goes through a wall', 'atraviesa una pared')],
  illusionist: ['mask', both('swaps, or takes a flag', 'cambio, o toma bandera')],
  trapper: ['lasso', both('traps, or pulls a flag', 'trampa, o atrae bandera')],
  yeti: ['icicle', both('freezes and robs', 'congela y roba')],
};

/** What the ability of one of seat 1's heroes does in this game. */
export function abilityIn(state: HeroesState, kind: HeroKind): Phrase {
  if (state.isPuzzle && kind === 'trapper') return DISARMS;
  const changed = CHANGED_ABILITIES[kind];
  return changed && hasPerk(state, 1, changed[0]) ? changed[1] : ABILITY_TEXTS[kind];
}

export function flagCount(flags: number): Phrase {
  return counted(flags, both('flag', 'bandera'), both('flags', 'banderas'));
}

/** "Giant: breaks into a wall. Speed 5, range 1, cooldown 2 turns." */
export function describeKind(kind: HeroKind, ability = ABILITY_TEXTS[kind]): Phrase {
  const { speed, range, cooldown } = TRAITS[kind];
  const figures = both(
    `Speed ${speed}, range ${range}, cooldown ${cooldown} turns`,
    `Velocidad ${speed}, alcance ${range}, recarga ${cooldown} turnos`,
  );
  return phrase`${HERO_NAMES[kind]}: ${ability}. ${figures}.`;
}

export function initialOf(kind: HeroKind): string {
  return HERO_NAMES[kind].en[0];
}
