import type { Direction } from '../../lib/core/grid';
import { range } from '../../lib/core/lists';
import { Random } from '../../lib/core/random';
import { arcadeShip, arenaShip } from '../../lib/games/ship/game';
import { ArcadePilot, type Reflexes } from '../../lib/games/ship/rules/arcade-bot';
import { periodOf, type ArcadeState } from '../../lib/games/ship/rules/arcade';
import { HABITS, pilot, type Habits } from '../../lib/games/ship/rules/arena-bot';
import type { ArenaState } from '../../lib/games/ship/rules/arena';
import type { Contestant, Turn } from '../../lib/session/bots/players';
import { mean, percent, percentile, printTable } from './figures';
import { inTurn, onSeeds, playGame, type Ending } from './games';

const REACTION_MS = 250;
const USUAL_TOW = 12;
const ARCADE_TOWS = [1, 6, USUAL_TOW, Infinity];
const ARENA_TOWS = [1, 4, 8, 12, 20, Infinity];
/** A flight that lasts this long is stopped. */
const LONGEST_FLIGHT_S = 1200;

const towLabel = (tow: number): string => (tow === Infinity ? 'longest' : String(tow));

async function flyArcade(
  seed: number,
  reflexes: Reflexes,
): Promise<Record<'seconds' | 'wave' | 'points', number>> {
  const flier = new ArcadePilot(reflexes, new Random(seed));
  let seconds = 0;
  const answer = ({ state }: Turn): Direction[] => {
    seconds += periodOf(state as ArcadeState) / 1000;
    return [flier.steer(state as ArcadeState)];
  };
  const options = { speed: 'normal', firstWave: 1 };
  const goesOn = (): boolean => seconds < LONGEST_FLIGHT_S;
  const { state } = await playGame<ArcadeState>(arcadeShip, options, seed, [{ answer }], goesOn);
  return { seconds, wave: state.wave, points: state.ship.points };
}

async function arcadeRow(games: number, reflexes: Reflexes): Promise<string[]> {
  const flights = await onSeeds(games, (seed) => flyArcade(seed, reflexes));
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

const pilotWith = (habits: Habits): Contestant => ({
  answer: ({ state, seat }) => [pilot(state as ArenaState, seat, habits)],
});

/** By seat. A tie shares its win. */
async function arenaResults(
  games: number,
  pilots: readonly Habits[],
): Promise<{ wins: string; points: string }[]> {
  const options = { players: pilots.length, opponent: 'hard' };
  const ends = await onSeeds(games, (seed) =>
    playGame<ArenaState>(arenaShip, options, seed, pilots.map(pilotWith)),
  );
  return pilots.map((_, at) => ({
    wins: percent(mean(ends.map(({ shares }) => shares[at]))),
    points: mean(ends.map(({ state }) => state.ships[at].points)).toFixed(0),
  }));
}

/**
 * A stand-in for a newcomer: it presses at most one key in `gap` ticks, and `late` turns in a hundred
 * come a tick late, even at a wall. It delivers three pieces at a time, and ignores other ships' moves.
 */
export async function flyAsNewcomer(
  seed: number,
  gap: number,
  late: number,
): Promise<Ending<ArenaState> & { crashes: number }> {
  const random = new Random(seed);
  let [busy, crashes, waited] = [0, 0, Infinity];
  const answer = ({ state }: Turn): Direction[] => {
    const [{ heading, wait }] = (state as ArenaState).ships;
    if (wait > waited) crashes++;
    waited = wait;
    const wanted = pilot(state as ArenaState, 1, { tow: 3, lapses: 0, isWary: false });
    const turns = --busy <= 0 && wanted !== heading && random.between(0, 99) >= late;
    if (turns) busy = gap;
    return [turns ? wanted : heading];
  };
  const players = [{ answer }, ...range(3).map(() => pilotWith(HABITS.easy))];
  const ending = await playGame<ArenaState>(
    arenaShip,
    { players: 4, opponent: 'easy' },
    seed,
    players,
  );
  return { ...ending, crashes };
}

async function newcomerRow(games: number, gap: number, late: number): Promise<string[]> {
  const ends = await onSeeds(games, (seed) => flyAsNewcomer(seed, gap, late));
  return [
    `a key in ${gap} ticks, ${late}% late`,
    percent(mean(ends.map(({ shares }) => Number(shares[0] === 1)))),
    mean(ends.map(({ crashes }) => crashes)).toFixed(1),
    [0, 1]
      .map((seat) => mean(ends.map(({ state }) => state.ships[seat].points)).toFixed(0))
      .join(' to '),
  ];
}

export async function measureNewcomers(games: number): Promise<void> {
  printTable([
    ['Arena, a newcomer against three easy pilots', 'Wins', 'Crashes', 'Mean points'],
    await newcomerRow(games, 2, 30),
    await newcomerRow(games, 3, 40),
    await newcomerRow(games, 4, 50),
  ]);
}

export async function measureShip(games: number): Promise<void> {
  printTable([
    ['Arcade pilot', 'Tow', '10% (s)', 'Median (s)', '90% (s)', 'Median wave', 'Mean points'],
    ...(await inTurn(ARCADE_TOWS, (tow) => arcadeRow(games, { tow, reaction: REACTION_MS }))),
    await arcadeRow(games, { tow: USUAL_TOW }),
  ]);
  printTable([
    ['Arena, hard pilots', "Each seat's share of wins"],
    ...(await inTurn([2, 3, 4, 5, 6], async (ships) => {
      const results = await arenaResults(games, new Array<Habits>(ships).fill(HABITS.hard));
      return [`${ships} ships`, results.map(({ wins }) => wins).join('  ')];
    })),
  ]);
  const pairings = [
    ['normal', 'easy'],
    ['hard', 'normal'],
  ] as const;
  printTable([
    ['Arena, two ships', 'Wins', 'Mean points'],
    ...(await inTurn(pairings, async ([better, worse]) => {
      const [own, other] = await arenaResults(games, [HABITS[better], HABITS[worse]]);
      return [`${better} against ${worse}`, own.wins, `${own.points} to ${other.points}`];
    })),
  ]);
  const byTow = ARENA_TOWS.map((tow) => ({ ...HABITS.hard, tow }));
  printTable([
    ['Arena, six hard pilots: tow', 'Wins', 'Mean points'],
    ...(await arenaResults(games, byTow)).map(({ wins, points }, index) => [
      towLabel(ARENA_TOWS[index]),
      wins,
      points,
    ]),
  ]);
}
