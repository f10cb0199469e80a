import type { Seat } from '../../../lib/core/rules';
import type { Skill } from '../../../lib/games/maze/rules/classic-bot';
import type { Opponent } from '../../../lib/games/maze/rules/classic';
import type { Mode } from '../../../lib/games/mode';
import type { Contestant } from '../../../lib/session/bots/players';
import { schedule } from '../../../lib/session/bots/tournament';
import { mean, percent, percentile, printTable } from '../figures';
import { inTurn, playGame, type Ending } from '../games';

export type Player = Skill | 'nearest flag';

/** Plays one mode's games through its own `view` and `think`, and times the thinking. */
export class Series<
  Options extends object,
  State,
  Move,
  Event,
  View extends { opponent: Opponent },
> {
  private readonly timings = new Map<Skill, number[]>();

  constructor(
    private readonly mode: Mode<Options, State, Move, Event, View>,
    private readonly baseline: (view: View) => Move[],
  ) {}

  play(options: Options, seed: number, players: readonly Player[]): Promise<Ending<State>> {
    const contestants = players.map((player): Contestant => ({
      answer: ({ state, seat }) => this.movesOf(player, state as State, seat),
    }));
    return playGame(this.mode, options, seed, contestants);
  }

  /** Each seed is played from both sides. A draw is not a win. */
  async printPairings(
    options: Options,
    pairings: readonly (readonly [Player, Player])[],
    games: number,
  ): Promise<void> {
    const rowOf = async (pair: readonly [Player, Player]): Promise<string[]> => {
      const [player, rival] = pair;
      const ends = await inTurn(schedule(2, 2, games, 0), async ({ seed, entrants }) => {
        const { shares, turns } = await this.play(
          options,
          seed,
          entrants.map((one) => pair[one]),
        );
        return { share: shares[entrants.indexOf(0)], turns };
      });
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
      ...(await inTurn(pairings, rowOf)),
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
