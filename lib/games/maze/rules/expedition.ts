import { depthOf } from '../../../core/grid';
import { fail, ok } from '../../../core/result';
import type { Played, Rules, Seat } from '../../../core/rules';
import {
  dealMatch,
  dealRoads,
  prizesAt,
  puzzleOfRegion,
  recruitAt,
  withPuzzlesAhead,
} from './expedition-deal';
import {
  hasHandicap,
  isChampionsStop,
  isWon,
  lanesFrom,
  phaseOf,
  placeIn,
  regionAt,
  REGIONS,
  type Choice,
  type ExpeditionOptions,
  type ExpeditionState,
  type ExpeditionView,
} from './expedition-state';
import type { Tile } from './geometry';
import { endingOf, heroesRules } from './heroes';
import {
  HERO_KINDS,
  isDark,
  isOccupied,
  marginOf,
  TEAM_SIZE,
  type HeroesState,
  type HeroKind,
} from './heroes-state';
import { roleOf } from './loops';
import { RELICS, type Relic } from './perks';
import {
  DAILY_ATTEMPTS,
  puzzleRules,
  setPuzzle,
  type PuzzleEvent,
  type PuzzleMove,
} from './puzzle';

interface Chosen {
  readonly kind: 'choose';
  readonly choice: Choice;
}
export type ExpeditionMove = PuzzleMove | Chosen;
export type ExpeditionEvent = PuzzleEvent | Chosen;

export const roadTo = (lane: number): Choice => `road${lane + 1}`;
export const laneOf = (choice: Choice): number => Number(choice.slice('road'.length)) - 1;

export function isHero(choice: Choice): choice is HeroKind {
  return (HERO_KINDS as readonly string[]).includes(choice);
}

export function isRelic(choice: Choice): choice is Relic {
  return (RELICS as readonly string[]).includes(choice);
}

/** What can be chosen now. There is nothing during a match or a puzzle. */
function choicesIn(state: ExpeditionState): Choice[] {
  const { stop, path } = state;
  const place = placeIn(state);
  switch (phaseOf(state)) {
    case 'hero':
      return [...HERO_KINDS];
    case 'road':
      return lanesFrom(state, stop, path.at(-1)).map(roadTo);
    case 'camp':
      return ['rest', ...recruitAt(state)];
    case 'prize': {
      const prizes = place ? prizesAt(state, place) : [];
      return prizes.length > 0 ? prizes : ['onward'];
    }
    case 'setback':
      return ['onward'];
    default:
      return [];
  }
}

export function arriveAt(before: ExpeditionState, lane: number): ExpeditionState {
  const state = { ...before, lane };
  const place = state.roads[state.stop][lane];
  if (place.kind === 'camp') return state;
  if (place.kind === 'match') return { ...state, match: dealMatch(state, place) };
  const region = REGIONS.indexOf(regionAt(state.stop));
  const puzzle = state.puzzles?.[region] ?? puzzleOfRegion(state.seed, region);
  const attempts = hasHandicap(state, 'oneAttempt') ? 1 : DAILY_ATTEMPTS;
  return { ...state, puzzle: setPuzzle({ ...puzzle, grade: region + 1, attempts }) };
}

function choose(state: ExpeditionState, choice: Choice): ExpeditionState {
  const phase = phaseOf(state);
  if (phase === 'road') return arriveAt(state, laneOf(choice));
  const { stop, path, lane = 0, team, relics, defeats } = state;
  // Nobody gets past a champion without beating them.
  const stays = phase === 'hero' || (phase === 'setback' && isChampionsStop(stop));
  return {
    ...state,
    ...(!stays && { stop: stop + 1, path: [...path, lane] }),
    lane: undefined,
    match: undefined,
    puzzle: undefined,
    // At a camp, a full team can change its last recruit for another.
    team: isHero(choice) ? [...team.slice(0, TEAM_SIZE - 1), choice] : team,
    relics: isRelic(choice) ? [...relics, choice] : relics,
    defeats: choice === 'rest' ? Math.max(0, defeats - 1) : defeats,
  };
}

function toAct(state: ExpeditionState): Seat {
  return state.match && !endingOf(state.match) ? state.match.turn : 1;
}

function outcome(state: ExpeditionState): 'won' | 'lost' | undefined {
  const phase = phaseOf(state);
  return phase === 'won' || phase === 'lost' ? phase : undefined;
}

function play(
  state: ExpeditionState,
  seat: Seat,
  move: ExpeditionMove,
): Played<ExpeditionState, ExpeditionEvent> {
  const { match, puzzle, defeats, lead } = state;
  if (outcome(state)) return fail('over');
  if (seat !== toAct(state)) return fail('not-your-turn');
  if (move.kind === 'choose') {
    if (!choicesIn(state).includes(move.choice)) return fail('invalid');
    return ok({ state: choose(state, move.choice), events: [move] });
  }
  if (puzzle) {
    const played = puzzleRules.play(puzzle, seat, move);
    if (!played.ok) return played;
    return ok({ ...played.value, state: { ...state, puzzle: played.value.state } });
  }
  if (!match || move.kind === 'again' || move.kind === 'finish') return fail('invalid');
  const played = heroesRules.play(match, seat, move);
  if (!played.ok) return played;
  const { state: after, events } = played.value;
  const result = isWon(after) ? { lead: lead + marginOf(after, 1) } : { defeats: defeats + 1 };
  return ok({ state: { ...state, match: after, ...(endingOf(after) && result) }, events });
}

function legalMoves(state: ExpeditionState, seat: Seat): ExpeditionMove[] {
  const { match, puzzle } = state;
  const phase = phaseOf(state);
  if (match && phase === 'match') return heroesRules.legalMoves(match, seat);
  if (puzzle && phase === 'puzzle') return puzzleRules.legalMoves(puzzle, seat);
  return seat === 1 ? choicesIn(state).map((choice) => ({ kind: 'choose', choice })) : [];
}

export const expeditionRules: Rules<
  ExpeditionOptions,
  ExpeditionState,
  ExpeditionMove,
  ExpeditionEvent
> = {
  start: ({ tier }, seed) =>
    withPuzzlesAhead({
      tier,
      seed,
      roads: dealRoads({ tier }, seed),
      stop: 0,
      path: [],
      defeats: 0,
      lead: 0,
      team: [],
      relics: [],
    }),
  optionsOf: ({ tier }) => ({ tier }),
  toAct,
  legalMoves,
  play,
  outcome,
};

/** The match as seat 1 knows it. A dark cell is guessed: wall for a pillar, and otherwise floor. */
function asSeen(match: HeroesState): HeroesState {
  const { map, lit } = match;
  if (!lit) return match;
  if (endingOf(match)) return { ...match, lit: undefined };
  const guess = (cell: number): Tile => {
    const isPillar = roleOf(cell, map) === 'pillar' && !isOccupied(match, cell);
    return isPillar || depthOf(map, cell) === 0 ? 'wall' : 'floor';
  };
  const tiles = map.tiles.map((tile, cell) => (isDark(match, cell) ? guess(cell) : tile));
  return { ...match, map: { ...map, tiles } };
}

/** It hides the seed, and so all that is to come. The palace's rivals know their way in the dark. */
export function expeditionView(state: ExpeditionState, seats: readonly Seat[]): ExpeditionView {
  const { tier, roads, stop, lane, path, defeats, lead, team, relics, match, puzzle } = state;
  const journey = { tier, roads, stop, lane, path, defeats, lead, team, relics, puzzle };
  const seen = match && !seats.includes(2) ? asSeen(match) : match;
  return { ...journey, match: seen, choices: choicesIn(state) };
}
