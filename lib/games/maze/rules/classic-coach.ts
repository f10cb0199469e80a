import type { Cell } from '../../../core/grid';
import { range, sum } from '../../../core/lists';
import { Random } from '../../../core/random';
import type { Seat } from '../../../core/rules';
import type { MazeState } from './classic';
import { firstStepOf, type Step } from './classic-bot';
import { NOWHERE } from './geometry';
import {
  errandsOf,
  findTargets,
  guessTeleports,
  playOut,
  runErrand,
  Simulation,
  type Errand,
  type Target,
} from './simulation';

// What the coach knows of a classic maze: how it ends when it is played out many times.

const MOST_FLAGS = 20;
const MOST_LEGS = 30;
/** An errand is tried only by the pieces nearest to its target, and only the shortest are tried. */
const PIECES_A_TARGET = 2;
const MOST_ERRANDS = 10;

const LAPSE_PERCENT = 18;
const STEPS_WITH_LAPSES = 300;
/** Each playout's `Simulation.lapses`. They are drawn on first use, so as not to slow every launch. */
const LAPSES: boolean[][] = [];

function lapsesOf(playout: number): boolean[] {
  const random = new Random(playout);
  return (LAPSES[playout] ??= range(STEPS_WITH_LAPSES).map(
    () => random.between(1, 100) <= LAPSE_PERCENT,
  ));
}

interface Outlook {
  /** The share of the playouts that were won. A draw is half. */
  readonly wins: number;
  /** The mean of `Simulation.pace`. It still moves when every playout ends alike. */
  readonly pace: number;
}

export function meanOf(outlooks: readonly Outlook[]): Outlook {
  const mean = (key: keyof Outlook): number =>
    sum(outlooks.map((outlook) => outlook[key])) / outlooks.length;
  return { wins: mean('wins'), pace: mean('pace') };
}

/** Keeps the odds finite when every playout is won. */
const DOUBT = 0.05;

export function logOddsOf({ wins }: Outlook): number {
  return Math.log((wins + DOUBT) / (1 - wins + DOUBT));
}

/** Every step is tried with the same teleports and lapses, so that chance favours none of them. */
export class Playouts {
  private readonly targets: readonly Target[];
  private readonly games: readonly Simulation[];

  /** Each `batch` has lapses of its own. */
  constructor(
    private readonly state: MazeState,
    count: number,
    batch = 0,
  ) {
    this.targets = findTargets(state, MOST_FLAGS);
    this.games = guessTeleports(state.map, count).map((guess, index) => {
      const game = Simulation.from(state, guess);
      game.lapses = lapsesOf(batch * count + index);
      return game;
    });
  }

  /** After `step` and then `errand`, both sides go for whatever is nearest. */
  outlook(seat: Seat, step?: Step, errand?: Errand): Outlook {
    return meanOf(
      this.games.map((start) => {
        const game = after(start, step);
        if (errand && !game.isOver) runErrand(game, seat, errand, this.targets);
        playOut(game, this.targets, MOST_LEGS);
        const wins = (Math.sign(game.leadOf(seat)) + 1) / 2;
        return { wins, pace: seat === 1 ? game.pace : -game.pace };
      }),
    );
  }

  /** The same if `seat` chooses its next errand well. */
  bestOutlook(seat: Seat, step?: Step): Outlook & { errand?: Errand } {
    const all = errandsOf(after(this.games[0], step), seat, this.targets);
    const isNear = ({ target }: Errand, index: number): boolean =>
      all.slice(0, index).filter((other) => other.target === target).length < PIECES_A_TARGET;
    return [...all.filter(isNear).slice(0, MOST_ERRANDS), undefined]
      .map((errand) => ({ ...this.outlook(seat, step, errand), errand }))
      .sort((one, other) => other.wins - one.wins || other.pace - one.pace)[0];
  }

  /** The first step of the best errand of the side to move. */
  bestStep(): Step | undefined {
    const { errand } = this.bestOutlook(this.state.turn);
    return errand && firstStepOf(this.state, errand);
  }

  /** The way to the nearest goal that a step heads for, from the piece's own cell. */
  routeOf({ piece, to }: Step): Cell[] {
    const { sides, turn } = this.state;
    const { cell } = sides[turn].pieces[piece];
    const errand = errandsOf(this.games[0], turn, this.targets).find(
      (one) => one.piece === piece && one.target.routes.next[cell] === to,
    );
    const route = [cell];
    for (let next = to; next !== NOWHERE; next = errand?.target.routes.next[next] ?? NOWHERE)
      route.push(next);
    return route;
  }
}

function after(start: Simulation, step?: Step): Simulation {
  const game = start.copy();
  if (step) game.step(step.piece, step.to);
  return game;
}
