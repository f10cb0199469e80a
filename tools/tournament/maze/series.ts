import { range } from '../../../lib/core/lists';
import type { Seat } from '../../../lib/core/rules';
import type { Skill } from '../../../lib/games/maze/rules/classic-bot';
import { SEATS, type Opponent } from '../../../lib/games/maze/rules/classic';
import type { Mode } from '../../../lib/games/mode';
import { mean, percent, percentile, printTable } from '../figures';

export type Player = Skill | 'nearest flag';

const MOST_TURNS = 5000;

export interface Ending<State> {
  readonly state: State;
  readonly turns: number;
  /** By seat, from seat 1: its part of the win, which those who draw share. */
  readonly shares: readonly number[];
}

/** Plays one mode's games through its own `view` and `think`, and times the thinking. */
export class Series<Options, State, Move, Event, View extends { opponent: Opponent }> {
  private readonly timings = new Map<Skill, number[]>();

  constructor(
    private readonly mode: Mode<Options, State, Move, Event, View>,
    private readonly baseline: (view: View) => Move[],
  ) {}

  play(options: Options, seed: number, players: readonly Player[]): Ending<State> {
    const { rules } = this.mode;
    let state = rules.start(options, seed);
    let turns = 0;
    for (; !rules.outcome(state); turns++) {
      if (turns >= MOST_TURNS) throw new Error(`Seed ${seed} does not end`);
      const seat = rules.toAct(state);
      for (const move of this.movesOf(players[seat - 1], state, seat)) {
        const played = rules.play(state, seat, move);
        if (!played.ok) throw new Error(`Seed ${seed}: a move of seat ${seat} is ${played.error}`);
        state = played.value.state;
      }
    }
    const winners = this.mode.winners?.(state) ?? [];
    const shareOf = (seat: Seat): number =>
      winners.length === 0 ? 1 / players.length : Number(winners.includes(seat)) / winners.length;
    return { state, turns, shares: players.map((_, index) => shareOf(index + 1)) };
  }

  /** Each seed is played from both sides. A draw is not a win. */
  printPairings(
    options: Options,
    pairings: readonly (readonly [Player, Player])[],
    games: number,
  ): void {
    const rowOf = ([player, rival]: readonly [Player, Player]): string[] => {
      const ends = range(Math.ceil(games / SEATS.length)).flatMap((seed) =>
        SEATS.map((side) => {
          const { shares, turns } = this.play(
            options,
            seed,
            side === 1 ? [player, rival] : [rival, player],
          );
          return { share: shares[side - 1], turns };
        }),
      );
      const counts = [1, 0.5, 0].map((share) => ends.filter((end) => end.share === share).length);
      const lengths = spread(
        ends.map(({ turns }) => turns),
        0,
      );
      return [
        `${player} v ${rival}`,
        percent(counts[0] / ends.length),
        ...counts.map(String),
        lengths,
      ];
    };
    printTable([
      ['Pairing', 'Wins', 'Won', 'Drawn', 'Lost', 'Turns a game'],
      ...pairings.map(rowOf),
    ]);
  }

  printTimings(): void {
    printTable([
      ['Level', 'Mean ms', 'ms a decision'],
      ...[...this.timings].map(([skill, decisions]) => [
        skill,
        mean(decisions).toFixed(2),
        spread(decisions, 2),
      ]),
    ]);
  }

  private movesOf(player: Player, state: State, seat: Seat): Move[] {
    const view = this.mode.view?.(state, [seat]) ?? (state as unknown as View);
    if (player === 'nearest flag') return this.baseline(view);
    const before = performance.now();
    const moves = this.mode.think?.({ ...view, opponent: player }, seat) ?? [];
    const timings = this.timings.get(player) ?? [];
    timings.push(performance.now() - before);
    this.timings.set(player, timings);
    return moves;
  }
}

/** Median, 99th percentile and maximum. */
function spread(values: readonly number[], digits: number): string {
  return [0.5, 0.99, 1].map((share) => percentile(values, share).toFixed(digits)).join(' / ');
}

/** Each seat's share of the wins, in games between equal players. */
export function printSeats(
  series: readonly (readonly [Player, readonly Ending<unknown>[]])[],
): void {
  const rowOf = ([player, ends]: (typeof series)[number]): string[] => {
    const shares = ends[0].shares.map((_, seat) => mean(ends.map((end) => end.shares[seat])));
    const draws = ends.filter((end) => !end.shares.includes(1)).length;
    return [
      `${shares.length} × ${player}`,
      shares.map(percent).join(' / '),
      percent(draws / ends.length),
    ];
  };
  printTable([['Players', 'Share of wins, by seat', 'Draws'], ...series.map(rowOf)]);
}
