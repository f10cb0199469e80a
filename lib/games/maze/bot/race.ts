import type { Cell } from '../../../core/grid';
import type { Seat } from '../../../core/rules';
import type { Tile } from '../geometry';
import { flagsToWin, type MazeState } from '../rules';
import type { Luck } from './luck';
import { otherSeat } from '../seats';

/** A piece: where it is, and where a go-back trap one step ahead would send it. */
export interface Runner {
  cell: Cell;
  last: Cell;
}

export interface Team {
  readonly runners: readonly Runner[];
  flags: number;
  skips: number;
}

/**
 * An imagined game: the rules over again, but changed in place, since a decision imagines many
 * thousands of steps. It holds no seed, so it cannot know where a teleport lands: `luck` guesses.
 */
export class Race {
  steps = 0;
  isOver = false;

  private constructor(
    readonly tiles: Tile[],
    private readonly teams: readonly Team[],
    public turn: Seat,
    private readonly majority: number,
    private readonly luck: Luck,
  ) {}

  static from(state: MazeState, luck: Luck): Race {
    const teams = [state.sides[1], state.sides[2]].map(({ pieces, flags, skips }) => ({
      runners: pieces.map(({ cell, path }) => ({ cell, last: path.at(0) ?? cell })),
      flags,
      skips,
    }));
    return new Race([...state.map.tiles], teams, state.turn, flagsToWin(state), luck);
  }

  copy(): Race {
    const teams = this.teams.map(({ runners, flags, skips }) => ({
      runners: runners.map(({ cell, last }) => ({ cell, last })),
      flags,
      skips,
    }));
    const copy = new Race(this.tiles.slice(), teams, this.turn, this.majority, this.luck);
    copy.steps = this.steps;
    copy.isOver = this.isOver;
    return copy;
  }

  team(seat: Seat): Team {
    return this.teams[seat - 1];
  }

  leadOf(seat: Seat): number {
    return this.team(seat).flags - this.team(otherSeat(seat)).flags;
  }

  /** Moves a piece of the side to move, and returns what it stepped on. */
  step(piece: number, to: Cell): Tile {
    const team = this.team(this.turn);
    const runner = team.runners[piece];
    const tile = this.tiles[to];
    this.tiles[to] = 'floor';
    this.steps++;

    if (tile === 'back') {
      runner.cell = runner.last;
    } else if (tile === 'teleport') {
      runner.cell = runner.last = this.luck(to);
    } else {
      runner.last = runner.cell;
      runner.cell = to;
    }
    if (tile === 'flag') team.flags++;
    if (tile === 'skip') team.skips++;
    this.isOver = tile === 'exit' || team.flags >= this.majority;
    if (tile !== 'double') this.passTurn();
    return tile;
  }

  passTurn(): void {
    const own = this.team(this.turn);
    const rival = this.team(otherSeat(this.turn));
    const cancelled = Math.min(own.skips, rival.skips);
    own.skips -= cancelled;
    rival.skips -= cancelled;
    if (rival.skips > 0) rival.skips--;
    else this.turn = otherSeat(this.turn);
  }
}
