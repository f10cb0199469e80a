import type { Cell } from '../../../core/grid';
import type { Seat } from '../../../core/rules';
import {
  allOf,
  both,
  capitalised,
  joined,
  phrase,
  type Phrase,
  type Words,
} from '../../../text/phrase';
import type { BoardView } from '../../board';
import { turnCount } from '../../spoken-ways';
import { describeKind, flagCount, HERO_NAMES, theHero } from '../format/hero-names';
import { FROZEN_TURNS, SAFE_TURNS } from '../rules/heroes';
import { HERO_COSTS } from '../rules/heroes-bot';
import {
  cellAfter,
  flagCounts,
  flagsLeft,
  HERO_KINDS,
  isDark,
  LAST_ROUND,
  majorityOf,
  type Hero,
  type HeroesEvent,
  type HeroesState,
  type HeroKind,
} from '../rules/heroes-state';
import { EVENT_TEXTS } from '../ui/heroes-text';
import {
  DARKNESS,
  aimOf,
  describeScores,
  nearnessFrom,
  offsetOf,
  THINGS,
  type Standpoint,
} from './places';

export type View = BoardView<HeroesState>;

const TRAP = both('a trap', 'una trampa');

export const RULES: readonly Phrase[] = [
  both(
    'On your turn one hero walks up to its speed, and may then use its power, which reaches through walls and takes some turns to be ready again.',
    'En tu turno, un héroe avanza según su velocidad y luego puede usar su poder, que atraviesa paredes y tarda unos turnos en recargarse.',
  ),
  both(
    `A flag or a trap ends the walk. A trap freezes the hero for ${FROZEN_TURNS} turns. A hero who was frozen or robbed is then safe from rivals for ${SAFE_TURNS} turns.`,
    `Una bandera o una trampa lo detiene. La trampa lo congela ${FROZEN_TURNS} turnos. Un héroe al que han congelado o robado queda luego a salvo de los rivales ${SAFE_TURNS} turnos.`,
  ),
  both(
    `If the flags or the ${LAST_ROUND} rounds run out, the most flags win. In a tie, the hero who carries most decides.`,
    `Si se acaban las banderas o las ${LAST_ROUND} rondas, gana quien tenga más. Desempata el héroe que lleve más.`,
  ),
];

export const ROSTER = HERO_KINDS.map((kind) => describeKind(kind));

function teamOf({ teams }: HeroesState, seat: Seat): Phrase {
  return allOf(teams[seat - 1].map(({ kind }) => HERO_NAMES[kind]));
}

function isLonePlayer({ seats }: View, seat: Seat): boolean {
  return seats.length === 1 && seats[0] === seat;
}

/** Against one rival, a lone player need not hear that rival's name every turn. */
export function nameOf(view: View, seat: Seat): Words {
  if (isLonePlayer(view, seat)) return both('you', 'tú');
  const isDuel = view.seats.length === 1 && view.state.players === 2;
  return isDuel ? both('your rival', 'tu rival') : view.names[seat - 1];
}

export function aimIn(state: HeroesState): Phrase {
  return state.isPuzzle
    ? both('Take every flag.', 'Recoge todas las banderas.')
    : aimOf(majorityOf(state));
}

export function scoresIn(view: View): Phrase {
  if (view.state.isPuzzle)
    return phrase`${both('Flags left:', 'Banderas que faltan:')} ${flagsLeft(view.state)}.`;
  return describeScores(
    flagCounts(view.state).map((flags, index) => [nameOf(view, index + 1), flags]),
  );
}

/** "your Giant", "Luis's Yeti" */
export function heroOf(view: View, seat: Seat, kind: HeroKind): Phrase {
  const hero = HERO_NAMES[kind];
  if (isLonePlayer(view, seat)) return phrase`${both('your', 'tu')} ${hero}`;
  const owner = phrase`${nameOf(view, seat)}`;
  return both(`${owner.en}'s ${hero.en}`, `${theHero(kind).es} de ${owner.es}`);
}

function heroesAt(view: View, cell: Cell, except?: Hero): Phrase[] {
  return view.state.teams.flatMap((team, index) =>
    team
      .filter((hero) => hero.cell === cell && hero !== except)
      .map(({ kind }) => heroOf(view, index + 1, kind)),
  );
}

/** At `cell`, which `hero` may only be planning to walk to. */
export function standpointOf(view: View, hero: Hero, cell: Cell): Standpoint {
  const { map } = view.state;
  const thingsAt = (one: Cell): Words[] => {
    if (isDark(view.state, one)) return [DARKNESS, ...heroesAt(view, one, hero)];
    const thing = map.tiles[one] === 'skip' ? TRAP : THINGS[map.tiles[one]];
    return [...(thing ? [thing] : []), ...heroesAt(view, one, hero)];
  };
  const tiles = map.tiles.map((tile, one) => (isDark(view.state, one) ? 'wall' : tile));
  return { map, certainMap: { ...map, tiles }, costs: HERO_COSTS, cell, thingsAt };
}

/** All that the teams' panel shows of a hero, and where it is. */
export function describeHero(name: Words, hero: Hero, from: Standpoint): Phrase {
  const { map, cell } = from;
  const { flags, frozen, safe, cooldown } = hero;
  const facts = [
    hero.cell === cell ? both('here', 'aquí') : offsetOf(map, cell, hero.cell),
    nearnessFrom(from)(hero.cell),
    ...(flags > 0 ? [phrase`${both('carries', 'lleva')} ${flagCount(flags)}`] : []),
    ...(frozen > 0
      ? [phrase`${both('frozen for', 'sin moverse durante')} ${turnCount(frozen)}`]
      : []),
    ...(safe > 0 ? [phrase`${both('safe for', 'a salvo durante')} ${turnCount(safe)}`] : []),
    ...(cooldown > 0
      ? [phrase`${both('power ready in', 'poder listo en')} ${turnCount(cooldown)}`]
      : []),
  ];
  return phrase`${name}: ${joined(facts, ', ')}.`;
}

function describeDeed(view: View, event: HeroesEvent, from: Cell): Words[] {
  if (!('hero' in event)) return [];
  const { kind, to } = event;
  // After a swap the other hero stands where this one stood.
  const other = allOf(heroesAt(view, kind === 'swap' ? event.from : to));
  if (kind === 'swap') return [phrase`${both('swaps places with', 'se cambia por')} ${other}`];
  const victim = other.es.replace(/^el /, 'al ').replace(/^(?!al )/, 'a ');
  if (kind === 'freeze') return [both(`freezes ${other.en}`, `congela ${victim}`)];
  if (kind === 'steal')
    return [both(`steals a flag from ${other.en}`, `le roba una bandera ${victim}`)];
  const deed = EVENT_TEXTS[kind];
  if (!deed) return [];
  const isAtRange = kind === 'trap' || kind === 'disarm';
  return [isAtRange ? phrase`${deed} ${offsetOf(view.state.map, from, to)}` : deed];
}

/** A whole turn as one sentence. A lone player hears of places as seen from `from`. */
export function describeTurn(view: View, events: readonly HeroesEvent[], from: Cell): Phrase {
  const { state, seats } = view;
  const [first] = events;
  const { seat } = first;
  const isOwn = isLonePlayer(view, seat);
  if (!('hero' in first)) {
    if (first.kind === 'pass')
      return isOwn
        ? both('You pass.', 'Pasas el turno.')
        : phrase`${view.names[seat - 1]} ${EVENT_TEXTS.pass ?? ''}.`;
    const picks = isOwn
      ? both('Your team:', 'Tu equipo:')
      : phrase`${view.names[seat - 1]} ${both('picks', 'elige a')}`;
    return phrase`${picks} ${teamOf(state, seat)}.`;
  }
  const cell = cellAfter(events);
  const origin = seats.length === 1 ? from : cell;
  const deeds = events.flatMap((event) => describeDeed(view, event, origin));
  const name = heroOf(view, seat, first.hero);
  if (isOwn || seats.length !== 1) {
    const hasWalked = first.from !== first.to;
    const way = hasWalked
      ? phrase`${both('walks', 'avanza')} ${offsetOf(state.map, first.from, first.to)}`
      : both('stands still', 'no se mueve');
    // Whoever planned the walk has just heard it.
    const isNews = deeds.length === 0 || (hasWalked && !seats.includes(seat));
    return capitalised(phrase`${name} ${allOf([...(isNews ? [way] : []), ...deeds])}.`);
  }
  const place = phrase`${both('is now', 'queda')} ${offsetOf(state.map, from, cell)}`;
  return capitalised(
    phrase`${name} ${allOf([...deeds, ...(cell === first.from && deeds.length > 0 ? [] : [place])])}.`,
  );
}
