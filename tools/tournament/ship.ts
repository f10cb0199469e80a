import { range } from '../../lib/core/lists';
import { Random } from '../../lib/core/random';
import { seatsUpTo, type Played } from '../../lib/core/rules';
import { ArcadePilot, type Reflexes } from '../../lib/games/ship/rules/arcade-bot';
import { arcadeRules, periodOf } from '../../lib/games/ship/rules/arcade';
import { HABITS, pilot, type Habits } from '../../lib/games/ship/rules/arena-bot';
import { arenaRules, leadersOf, type ArenaState } from '../../lib/games/ship/rules/arena';
import { mean, percent, percentile, printTable } from './figures';

const REACTION_MS = 250;
const USUAL_TOW = 12;
const ARCADE_TOWS = [1, 6, USUAL_TOW, Infinity];
const ARENA_TOWS = [1, 4, 8, 12, 20, Infinity];
/** A flight that lasts this long is stopped. */
const LONGEST_FLIGHT_S = 1200;

function stateAfter<State>(played: Played<State, unknown>): State {
  if (!played.ok) throw new Error(`A pilot's move was refused: ${played.error}`);
  return played.value.state;
}

const towLabel = (tow: number): string => (tow === Infinity ? 'longest' : String(tow));

function flyArcade(
  seed: number,
  reflexes: Reflexes,
): Record<'seconds' | 'wave' | 'points', number> {
  const flier = new ArcadePilot(reflexes, new Random(seed));
  let state = arcadeRules.start({ speed: 'normal', firstWave: 1 }, seed);
  let seconds = 0;
  while (!arcadeRules.outcome(state) && seconds < LONGEST_FLIGHT_S) {
    seconds += periodOf(state) / 1000;
    state = stateAfter(arcadeRules.play(state, 1, { headings: [flier.steer(state)], ticks: 1 }));
  }
  return { seconds, wave: state.wave, points: state.ship.points };
}

function arcadeRow(games: number, reflexes: Reflexes): string[] {
  const flights = range(games).map((seed) => flyArcade(seed, reflexes));
  const times = flights.map(({ seconds }) => seconds);
  const waves = flights.map(({ wave }) => wave);
  return [
    reflexes.reaction === undefined ? 'ignores what moves' : `reacts in ${reflexes.reaction} ms`,
    towLabel(reflexes.tow),
    ...[0.1, 0.5, 0.9].map((share) => percentile(times, share).toFixed(0)),
    String(percentile(waves, 0.5)),
    mean(flights.map(({ points }) => points)).toFixed(0),
  ];
}

function flyArena(seed: number, pilots: readonly Habits[]): ArenaState {
  let state = arenaRules.start({ players: pilots.length, people: 1, opponent: 'hard' }, seed);
  while (!arenaRules.outcome(state)) {
    const headings = pilots.map((habits, index) => pilot(state, index + 1, habits));
    state = stateAfter(arenaRules.play(state, 1, { headings, ticks: 1 }));
  }
  return state;
}

/** By seat. A tie shares its win. */
function arenaResults(
  games: number,
  pilots: readonly Habits[],
): { wins: string; points: string }[] {
  const ends = range(games).map((seed) => flyArena(seed, pilots));
  const leaders = ends.map(leadersOf);
  return seatsUpTo(pilots.length).map((seat) => ({
    wins: percent(mean(leaders.map((best) => (best.includes(seat) ? 1 / best.length : 0)))),
    points: mean(ends.map(({ ships }) => ships[seat - 1].points)).toFixed(0),
  }));
}

/**
 * A stand-in for a newcomer: it presses at most one key in `gap` ticks, and `late` turns in a hundred
 * come a tick late, even at a wall. It delivers three pieces at a time, and ignores other ships' moves.
 */
export function flyAsNewcomer(
  seed: number,
  gap: number,
  late: number,
): { state: ArenaState; crashes: number } {
  const random = new Random(seed);
  let state = arenaRules.start({ players: 4, people: 1, opponent: 'easy' }, seed);
  let [busy, crashes] = [0, 0];
  while (!arenaRules.outcome(state)) {
    const [{ heading, wait }] = state.ships;
    const wanted = pilot(state, 1, { tow: 3, lapses: 0, isWary: false });
    const turns = --busy <= 0 && wanted !== heading && random.between(0, 99) >= late;
    if (turns) busy = gap;
    const headings = [turns ? wanted : heading, ...[2, 3, 4].map((seat) => pilot(state, seat))];
    state = stateAfter(arenaRules.play(state, 1, { headings, ticks: 1 }));
    if (state.ships[0].wait > wait) crashes++;
  }
  return { state, crashes };
}

function newcomerRow(games: number, gap: number, late: number): string[] {
  const ends = range(games).map((seed) => flyAsNewcomer(seed, gap, late));
  return [
    `a key in ${gap} ticks, ${late}% late`,
    percent(mean(ends.map(({ state }) => Number(arenaRules.outcome(state) === 'won')))),
    mean(ends.map(({ crashes }) => crashes)).toFixed(1),
    [0, 1]
      .map((seat) => mean(ends.map(({ state }) => state.ships[seat].points)).toFixed(0))
      .join(' to '),
  ];
}

export function measureNewcomers(games: number): void {
  printTable([
    ['Arena, a newcomer against three easy pilots', 'Wins', 'Crashes', 'Mean points'],
    newcomerRow(games, 2, 30),
    newcomerRow(games, 3, 40),
    newcomerRow(games, 4, 50),
  ]);
}

export function measureShip(games: number): void {
  printTable([
    ['Arcade pilot', 'Tow', '10% (s)', 'Median (s)', '90% (s)', 'Median wave', 'Mean points'],
    ...ARCADE_TOWS.map((tow) => arcadeRow(games, { tow, reaction: REACTION_MS })),
    arcadeRow(games, { tow: USUAL_TOW }),
  ]);
  printTable([
    ['Arena, hard pilots', "Each seat's share of wins"],
    ...[2, 3, 4, 5, 6].map((ships) => {
      const results = arenaResults(games, new Array<Habits>(ships).fill(HABITS.hard));
      return [`${ships} ships`, results.map(({ wins }) => wins).join('  ')];
    }),
  ]);
  const pairings = [
    ['normal', 'easy'],
    ['hard', 'normal'],
  ] as const;
  printTable([
    ['Arena, two ships', 'Wins', 'Mean points'],
    ...pairings.map(([better, worse]) => {
      const [own, other] = arenaResults(games, [HABITS[better], HABITS[worse]]);
      return [`${better} against ${worse}`, own.wins, `${own.points} to ${other.points}`];
    }),
  ]);
  const byTow = ARENA_TOWS.map((tow) => ({ ...HABITS.hard, tow }));
  printTable([
    ['Arena, six hard pilots: tow', 'Wins', 'Mean points'],
    ...arenaResults(games, byTow).map(({ wins, points }, index) => [
      towLabel(ARENA_TOWS[index]),
      wins,
      points,
    ]),
  ]);
}
