// What bends the heroes' rules for one team: an expedition's relics, and its regions' weather.

export const RELICS = [
  'boots',
  'hourglass',
  'spyglass',
  'bell',
  'snowshoes',
  'amulet',
  'ember',
  'skates',
  'rooster',
  'mortar',
  'hammer',
  'pole',
  'gloves',
  'lodestone',
  'gong',
  'chalk',
  'drum',
  'mask',
  'lasso',
  'icicle',
] as const;
export type Relic = (typeof RELICS)[number];

export type Perk = Relic | 'tailwind';

export const EMBER_STEPS = 3;
export const HOURGLASS_TURNS = 3;
export const SPYGLASS_RANGE = 2;
export const POLE_RANGE = 2;
export const GLOVES_RANGE = 3;
export const LASSO_RANGE = 4;
export const GONG_RANGE = 5;
export const HAMMER_RANGE = 4;
