import { blocksApart, columnOf, rowOf, type Cell, type Direction } from '../../../core/grid';
import { cycle } from '../../../core/lists';
import { both, phrase, type Phrase } from '../../../text/phrase';
import { cheapest } from '../costs';
import { stepFrom, wayOn } from '../geometry';
import { BUMP, NO_WAY_ON, NO_WAY_THERE } from '../text';
import { stepTowardsCell } from '../walks';
import { canStopAt, reachOf, speedOf, targetsOf } from './geometry';
import type { Action, Hero, HeroesState } from './state';
import { turnCount } from './text';

const TOO_FAR = both(
  'This hero cannot go further that way this turn.',
  'Este héroe no puede avanzar más por ahí en este turno.',
);
export const OCCUPIED = both(
  'A hero can walk past another, but cannot stop there.',
  'Un héroe puede pasar por donde hay otro, pero no quedarse ahí.',
);
const NO_TARGET = both(
  'This ability has no target from here.',
  'Desde aquí no hay dónde usar este poder.',
);

/** A turn that the player to move is putting together. A change that is refused gives the reason. */
export class Plan {
  readonly hero: Hero;
  readonly reach: ReadonlyMap<Cell, number>;
  /** Where the hero would stop. */
  to: Cell;
  /** Set while the player is aiming the ability. */
  target?: Cell;
  private cameFrom?: Cell;

  constructor(
    readonly state: HeroesState,
    readonly index: number,
  ) {
    this.hero = state.teams[state.turn - 1][index];
    this.reach = reachOf(state, this.hero);
    this.to = this.hero.cell;
  }

  get action(): Action {
    return { hero: this.index, to: this.to, target: this.target };
  }

  get isEmpty(): boolean {
    return this.to === this.hero.cell && this.target === undefined;
  }

  get canStop(): boolean {
    return canStopAt(this.state, this.hero, this.to);
  }

  /** A flag or a trap ends the walk. */
  get stepsLeft(): number {
    const taken = this.reach.get(this.to);
    const isStopped = taken === undefined || this.state.map.tiles[this.to] !== 'floor';
    return isStopped ? 0 : speedOf(this.state, this.hero) - taken;
  }

  get targets(): Cell[] {
    return this.hero.frozen === 0 && this.canStop ? targetsOf(this.state, this.hero, this.to) : [];
  }

  step(direction: Direction): Phrase | undefined {
    const next = stepFrom(this.state.map, this.to, direction);
    if (next === undefined) return BUMP;
    return this.enter(next) ? undefined : this.whyNoFurther();
  }

  /** To the next junction, or as far as the hero can go. It stops on a flag and short of a trap. */
  walkOn(): Phrase | undefined {
    const { map } = this.state;
    const next = wayOn(map, this.to, this.cameFrom);
    if (next === undefined) return NO_WAY_ON;
    if (!this.enter(next)) return this.whyNoFurther();
    this.followCorridor();
    return undefined;
  }

  followCorridor(): void {
    const { map } = this.state;
    // A small loop with no junction would otherwise be walked for ever.
    for (let left = this.reach.size; left > 0 && map.tiles[this.to] === 'floor'; left--) {
      const next = wayOn(map, this.to, this.cameFrom);
      if (next === undefined || map.tiles[next] === 'skip' || !this.enter(next)) return;
    }
  }

  /** To `goal`, or as near to it as this turn allows. */
  goTowards(goal: Cell): Phrase | undefined {
    const { map } = this.state;
    if (this.enter(goal)) return undefined;
    const first = stepTowardsCell(map, this.hero.cell, goal);
    if (first === undefined || map.tiles[goal] === 'wall') return NO_WAY_THERE;
    let next: Cell | undefined = first;
    this.to = this.hero.cell;
    while (next !== undefined && map.tiles[next] !== 'skip' && this.enter(next)) {
      next = stepTowardsCell(map, next, goal);
    }
    return this.isEmpty ? this.whyNoFurther() : undefined;
  }

  /** Aims at the nearest target, or goes on to the next. */
  aim(): Phrase | undefined {
    const { targets, hero } = this;
    if (hero.frozen > 0) return this.whyNoFurther();
    if (hero.cooldown > 0) {
      return phrase`${both('This ability is ready in', 'Este poder se recarga en')} ${turnCount(hero.cooldown)}.`;
    }
    if (targets.length === 0) return this.canStop ? NO_TARGET : OCCUPIED;
    this.target =
      this.target === undefined
        ? cheapest(targets, (cell) => blocksApart(this.state.map, cell, this.to))
        : targets[cycle(targets.indexOf(this.target) + 1, targets.length)];
    return undefined;
  }

  /** Moves the aim to the nearest target that lies that way, if any does. */
  aimTowards(direction: Direction): void {
    const { map } = this.state;
    const from = this.target ?? this.to;
    const offsetOf = (cell: Cell): [ahead: number, aside: number] => {
      const down = rowOf(map, cell) - rowOf(map, from);
      const right = columnOf(map, cell) - columnOf(map, from);
      const ahead = { up: -down, down, left: -right, right }[direction];
      return [ahead, Math.abs(down) + Math.abs(right) - Math.abs(ahead)];
    };
    const thatWay = this.targets.filter((cell) => offsetOf(cell)[0] > 0);
    this.target =
      cheapest(thatWay, (cell) => offsetOf(cell)[0] + 3 * offsetOf(cell)[1]) ?? this.target;
  }

  private enter(cell: Cell): boolean {
    if (!this.reach.has(cell)) return false;
    [this.cameFrom, this.to] = [this.to, cell];
    return true;
  }

  whyNoFurther(): Phrase {
    const { frozen } = this.hero;
    if (frozen === 0) return TOO_FAR;
    return phrase`${both('This hero can move again in', 'Este héroe podrá moverse dentro de')} ${turnCount(frozen)}.`;
  }
}
