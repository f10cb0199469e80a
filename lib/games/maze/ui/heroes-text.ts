import type { Seat } from '../../../core/rules';
import { both, phrase, type Phrase } from '../../../text/phrase';
import type { Span } from '../../../ui/frame';
import type { LegendEntry } from '../../../ui/page';
import { Backdrop, BOLD, Ink, wallOf } from '../../../ui/style';
import type { BoardView } from '../../board';
import { HERO_NAMES, initialOf } from '../format/hero-names';
import { FROZEN_TURNS } from '../rules/heroes';
import {
  HERO_KINDS,
  lastRoundOf,
  PICKING,
  type HeroesEvent,
  type HeroesState,
  type HeroKind,
} from '../rules/heroes-state';
import { ART, HERO_SPRITES } from './sprites';
import { SIDE_INKS, TILE_LOOKS } from './text';

/** What a hero did, to follow its mark or its player's name. A walk is not announced. */
export const EVENT_TEXTS: Readonly<Partial<Record<HeroesEvent['kind'], Phrase>>> = {
  pass: both('passes', 'pasa el turno'),
  flag: both('takes a flag', 'recoge una bandera'),
  caught: both('is caught in a trap', 'cae en una trampa'),
  exit: both('leaves by the exit', 'sale del laberinto'),
  break: both('breaks a wall', 'rompe una pared'),
  swap: both('swaps places with a hero', 'se cambia por otro héroe'),
  leap: both('leaps', 'da un salto'),
  trap: both('lays a trap', 'pone una trampa'),
  disarm: both('disarms a trap', 'desactiva una trampa'),
  freeze: both('freezes a rival', 'congela a un rival'),
  steal: both('steals a flag', 'roba una bandera'),
};

export const HEROES_WALL = wallOf(Ink.stone);
export const PUZZLE_WALL = wallOf(Ink.sea);
export const REACHABLE: Span = [' •', Ink.plain | Backdrop.guide];
export const TARGET: Span = ['<>', Ink.yellow | BOLD, ART.target];

export const HEROES_LEGEND: readonly LegendEntry[] = [
  [
    TILE_LOOKS.skip,
    both(`trap: frozen for ${FROZEN_TURNS} turns`, `trampa: congela ${FROZEN_TURNS} turnos`),
  ],
  [REACHABLE, both('where the hero can go', 'adónde puede ir el héroe')],
  [TARGET, both("the ability's targets", 'objetivos del poder')],
  [['()', SIDE_INKS[2], ART.trail], both('where a hero came from', 'de dónde vino un héroe')],
];

/** A shape for each seat, or in ASCII its number. */
export function seatMark(seat: Seat, ascii: boolean): string {
  return (ascii ? '1234' : '●■▲◆')[seat - 1];
}

export function heroLabel(seat: Seat, kind: HeroKind, ascii: boolean): string {
  return seatMark(seat, ascii) + initialOf(kind);
}

export function heroLook(seat: Seat, kind: HeroKind, ascii: boolean): Span {
  return [heroLabel(seat, kind, ascii), SIDE_INKS[seat] | BOLD, HERO_SPRITES[kind]];
}

/** Every hero, with its name and what it does. */
export function rosterOf(abilityOf: (kind: HeroKind) => Phrase): LegendEntry[] {
  return HERO_KINDS.map((kind) => [
    [` ${initialOf(kind)}`, SIDE_INKS[1] | BOLD, HERO_SPRITES[kind]],
    phrase`${HERO_NAMES[kind]}: ${abilityOf(kind)}`,
  ]);
}

export function stepsLeft(steps: number): Phrase {
  return steps === 1
    ? both('1 step left', 'queda 1 paso')
    : both(`${steps} steps left`, `quedan ${steps} pasos`);
}

const LAST_ROUNDS = 10;

/** A level counts its own turns, and tells the round only when few are left. */
export function hidesRound({ state, isLevel }: BoardView<HeroesState>): boolean {
  const isFarFromEnd = lastRoundOf(state) - state.round >= LAST_ROUNDS;
  return state.round === PICKING || (isLevel && !state.isPuzzle && isFarFromEnd);
}
