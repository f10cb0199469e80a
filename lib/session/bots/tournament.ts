import { range, sum } from '../../core/lists';
import { MAX_SEED, Random } from '../../core/random';
import type { Outcome } from '../../core/rules';
import type { SeatResult } from './referee';

// Who plays whom, and the standings. Entrants are counted from 0.

export interface Fixture {
  readonly seed: number;
  /** By seat. A number past the last entrant is a computer that only fills a seat. */
  readonly entrants: readonly number[];
}

export interface Played extends Fixture {
  readonly results: readonly SeatResult[];
}

/**
 * With one seat each plays `games` seeds, and with two each pair plays `games`, changing sides on each
 * seed. With more, each sits once in every seat on a seed, and the order round the table then changes.
 */
export function schedule(
  entrants: number,
  seats: number,
  games: number,
  firstSeed: number,
): Fixture[] {
  const seedAt = (round: number): number => (firstSeed + round) % (MAX_SEED + 1);
  const all = range(Math.max(entrants, seats));
  if (seats === 1)
    return range(games).flatMap((game) =>
      all.map((one) => ({ seed: seedAt(game), entrants: [one] })),
    );
  if (seats === 2) {
    const pairs = all.flatMap((one) => all.slice(one + 1).map((other) => [one, other]));
    // One side's seeds come before the other's, so that a bot seldom has to start afresh for a seed that it has seen.
    const order = range(games).sort((one, other) => (one % 2) - (other % 2));
    return pairs.flatMap((pair) =>
      order.map((game) => ({
        seed: seedAt(game >> 1),
        entrants: game % 2 ? pair.toReversed() : pair,
      })),
    );
  }
  return range(Math.ceil((games * all.length) / seats)).map((game) => {
    const round = Math.floor(game / all.length);
    const order = round === 0 ? all : new Random(seedAt(round)).sample(all, all.length);
    return {
      seed: seedAt(round),
      entrants: range(seats).map((seat) => order[(game + seat) % all.length]),
    };
  });
}

export interface Standing {
  readonly name: string;
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  /** Faults are among them. */
  readonly losses: number;
  readonly faults: number;
  /** The share of the points, from 0 to 1, with half for a draw. */
  readonly points: number;
  /** The ends of its 95% interval. */
  readonly low: number;
  readonly high: number;
  /** The mean of the game's own score. */
  readonly score: number;
}

function compared(own: SeatResult, other: SeatResult): Outcome {
  if (own.fault || other.fault) return own.fault ? 'lost' : 'won';
  const lead = own.merit.map((figure, at) => figure - other.merit[at]).find((one) => one !== 0);
  return lead === undefined ? 'draw' : lead > 0 ? 'won' : 'lost';
}

/** A game, and the results of the other entrants: at its table or, in a game of one, on its seed. */
type Meeting = readonly [own: SeatResult, others: readonly SeatResult[]];

/** By entrant. */
function meetingsOf(entrants: number, played: readonly Played[]): Meeting[][] {
  const all = range(entrants).map((): Meeting[] => []);
  const gamesAMeeting = played[0].entrants.length === 1 ? entrants : 1;
  for (let first = 0; first < played.length; first += gamesAMeeting) {
    const met = played
      .slice(first, first + gamesAMeeting)
      .flatMap((game) =>
        game.entrants.map((entrant, at) => ({ entrant, result: game.results[at] })),
      )
      .filter(({ entrant }) => entrant < entrants);
    const results = met.map(({ result }) => result);
    met.forEach(({ entrant, result }, at) => all[entrant].push([result, results.toSpliced(at, 1)]));
  }
  return all;
}

/** For 95%. */
const Z = 1.96;

/** Wilson's interval, which still holds when every game is won. */
function intervalOf(share: number, games: number): [number, number] {
  const weight = (Z * Z) / games;
  const reach = Z * Math.sqrt((share * (1 - share) + weight / 4) / games);
  return [(share + weight / 2 - reach) / (1 + weight), (share + weight / 2 + reach) / (1 + weight)];
}

const rounded = (figure: number): number => Math.round(figure * 1000) / 1000 + 0;

/** A game counts once against each other entrant in it. With no other, it counts as it ended. */
function standingOf(name: string, meetings: readonly Meeting[]): Standing {
  const counts = { won: 0, draw: 0, lost: 0 };
  let faults = 0;
  for (const [own, others] of meetings) {
    const outcomes =
      others.length > 0 ? others.map((other) => compared(own, other)) : [own.outcome];
    for (const outcome of outcomes) counts[outcome]++;
    if (own.fault) faults += outcomes.length;
  }
  const { won: wins, draw: draws, lost: losses } = counts;
  const games = wins + draws + losses;
  const share = (wins + draws / 2) / games;
  const mean = sum(meetings.map(([{ score }]) => score)) / meetings.length;
  // One game's comparisons share its luck, so they narrow the interval only once.
  const [points, low, high, score] = [share, ...intervalOf(share, meetings.length), mean].map(
    rounded,
  );
  return { name, games, wins, draws, losses, faults, points, low, high, score };
}

/** Best first. `played` is in the order of the schedule. */
export function standingsOf(names: readonly string[], played: readonly Played[]): Standing[] {
  return meetingsOf(names.length, played)
    .map((meetings, at) => standingOf(names[at], meetings))
    .sort(
      (one, other) =>
        other.points - one.points || one.faults - other.faults || other.score - one.score,
    );
}
