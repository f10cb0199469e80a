import type { Cell } from '../../../core/grid';
import type { Seat } from '../../../core/rules';
import type { Tile } from '../geometry';
import { flagsToWin, type MazeState } from '../rules';
import { otherSeat } from '../seats';
import type { TeleportGuess } from './teleports';

/** A piece: where it is, and where a go-back trap one step ahead would send it. */
interface Piece {
  cell: Cell;
  last: Cell;
}

interface Side {
  readonly pieces: readonly Piece[];
  flags: number;
  skips: number;
}

/**
 * A game that the computer imagines. It repeats the rules, but changes its state in place, since one
 * decision takes many thousands of steps. It holds no seed, so `landingOf` guesses each teleport.
 */
export class Simulation {
  steps = 0;
  isOver = false;

  private constructor(
    readonly tiles: Tile[],
    private readonly sides: readonly Side[],
    public turn: Seat,
    private readonly majority: number,
    private readonly landingOf: TeleportGuess,
  ) {}

  static from(state: MazeState, landingOf: TeleportGuess): Simulation {
    const sides = [state.sides[1], state.sides[2]].map(({ pieces, flags, skips }) => ({
      pieces: pieces.map(({ cell, path }) => ({ cell, last: path.at(0) ?? cell })),
      flags,
      skips,
    }));
    return new Simulation([...state.map.tiles], sides, state.turn, flagsToWin(state), landingOf);
  }

  copy(): Simulation {
    const sides = this.sides.map(({ pieces, flags, skips }) => ({
      pieces: pieces.map(({ cell, last }) => ({ cell, last })),
      flags,
      skips,
    }));
    const copy = new Simulation(
      this.tiles.slice(),
      sides,
      this.turn,
      this.majority,
      this.landingOf,
    );
    copy.steps = this.steps;
    copy.isOver = this.isOver;
    return copy;
  }

  side(seat: Seat): Side {
    return this.sides[seat - 1];
  }

  leadOf(seat: Seat): number {
    return this.side(seat).flags - this.side(otherSeat(seat)).flags;
  }

  /** Moves a piece of the side to move, and returns what it stepped on. */
  step(index: number, to: Cell): Tile {
    const side = this.side(this.turn);
    const piece = side.pieces[index];
    const tile = this.tiles[to];
    this.tiles[to] = 'floor';
    this.steps++;

    if (tile === 'back') {
      piece.cell = piece.last;
    } else if (tile === 'teleport') {
      piece.cell = piece.last = this.landingOf(to);
    } else {
      piece.last = piece.cell;
      piece.cell = to;
    }
    if (tile === 'flag') side.flags++;
    if (tile === 'skip') side.skips++;
    this.isOver = tile === 'exit' || side.flags >= this.majority;
    if (tile !== 'double') this.passTurn();
    return tile;
  }

  passTurn(): void {
    const own = this.side(this.turn);
    const rival = this.side(otherSeat(this.turn));
    const cancelled = Math.min(own.skips, rival.skips);
    own.skips -= cancelled;
    rival.skips -= cancelled;
    if (rival.skips > 0) rival.skips--;
    else this.turn = otherSeat(this.turn);
  }
}
