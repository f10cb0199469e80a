export const HERO_KINDS = ['giant', 'illusionist', 'acrobat', 'trapper', 'yeti', 'bandit'] as const;
export type HeroKind = (typeof HERO_KINDS)[number];

export type Ability = 'break' | 'swap' | 'leap' | 'trap' | 'freeze' | 'steal';

export interface Traits {
  /** Cells a turn. */
  readonly speed: number;
  readonly ability: Ability;
  /** How many cells away its target may be, counted through walls. */
  readonly range: number;
  /** How many of its player's turns pass before the ability can be used again. */
  readonly cooldown: number;
}

export const TRAITS: Readonly<Record<HeroKind, Traits>> = {
  giant: { speed: 5, ability: 'break', range: 1, cooldown: 2 },
  illusionist: { speed: 4, ability: 'swap', range: 5, cooldown: 4 },
  acrobat: { speed: 4, ability: 'leap', range: 2, cooldown: 3 },
  trapper: { speed: 5, ability: 'trap', range: 5, cooldown: 2 },
  yeti: { speed: 5, ability: 'freeze', range: 5, cooldown: 4 },
  bandit: { speed: 4, ability: 'steal', range: 2, cooldown: 6 },
};

export const TEAM_SIZE = 3;
export const MOST_PLAYERS = 4;
