import {
  blocksApart,
  columnOf,
  neighbour,
  rowOf,
  type Cell,
  type Direction,
} from '../../../core/grid';
import { cycle } from '../../../core/lists';
import type { Seat } from '../../../core/rules';
import { both, phrase, type Phrase } from '../../../text/phrase';
import type { BoardView, Controls } from '../../board';
import { turnCount } from '../../spoken-ways';
import { cheapest, stepFrom, wayOn } from '../rules/geometry';
import {
  canStopAt,
  catches,
  endingOf,
  endsWalk,
  moveFor,
  reachOf,
  speedOf,
  targetsOf,
} from '../rules/heroes';
import {
  isDark,
  PICKING,
  type Action,
  type Hero,
  type HeroesMove,
  type HeroesState,
} from '../rules/heroes-state';
import { BUMP, NO_WAY_ON, NO_WAY_THERE } from './text';
import { stepTowardsCell } from './walker';

const TOO_FAR = both(
  'This hero cannot go further that way this turn.',
  'Este héroe no puede avanzar más por ahí en este turno.',
);
const OCCUPIED = both(
  'A hero can walk past another, but cannot stop there.',
  'Un héroe puede pasar por donde hay otro, pero no quedarse ahí.',
);
const IN_A_WALL = both(
  'A hero cannot stop inside a wall.',
  'Un héroe no puede quedarse dentro de una pared.',
);
const TOO_DARK = both(
  'It is too dark that way. End the turn nearer, and you will see.',
  'Por ahí está muy oscuro. Termina el turno más cerca y lo verás.',
);
const NO_TARGET = both(
  'This ability has no target from here.',
  'Desde aquí no hay dónde usar este poder.',
);

/** A turn that the player to move is putting together. A method that refuses returns why. */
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
    const isStopped = taken === undefined || endsWalk(this.state, this.to);
    return isStopped ? 0 : speedOf(this.state, this.hero) - taken;
  }

  get targets(): Cell[] {
    return this.hero.frozen === 0 && this.canStop ? targetsOf(this.state, this.hero, this.to) : [];
  }

  /** Where a step would lead. Undefined into a wall, unless a relic lets the hero through it. */
  ahead(direction: Direction): Cell | undefined {
    const { map } = this.state;
    const next = neighbour(map, this.to, direction);
    return next !== undefined && this.reach.has(next) ? next : stepFrom(map, this.to, direction);
  }

  step(direction: Direction): Phrase | undefined {
    const next = this.ahead(direction);
    if (next === undefined) return BUMP;
    if (this.stepsLeft > 0 && isDark(this.state, next)) return TOO_DARK;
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
    for (let left = this.reach.size; left > 0 && !endsWalk(this.state, this.to); left--) {
      const next = wayOn(map, this.to, this.cameFrom);
      if (next === undefined || catches(this.state, next) || !this.enter(next)) return;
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
    while (next !== undefined && !catches(this.state, next) && this.enter(next)) {
      next = stepTowardsCell(map, next, goal);
    }
    return this.isEmpty ? this.whyNoFurther() : undefined;
  }

  /** Aims at the nearest target, a flag if there is one, or goes on to the next. */
  aim(): Phrase | undefined {
    const { targets, hero } = this;
    const { map } = this.state;
    if (hero.frozen > 0) return this.whyNoFurther();
    if (hero.cooldown > 0) {
      return phrase`${both('This ability is ready in', 'Este poder se recarga en')} ${turnCount(hero.cooldown)}.`;
    }
    if (targets.length === 0) return this.canStop ? NO_TARGET : this.whyNoStop();
    this.target =
      this.target === undefined
        ? cheapest(
            targets,
            (cell) =>
              blocksApart(map, cell, this.to) + (map.tiles[cell] === 'flag' ? 0 : map.width),
          )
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

  whyNoStop(): Phrase {
    return this.state.map.tiles[this.to] === 'wall' ? IN_A_WALL : OCCUPIED;
  }

  whyNoFurther(): Phrase {
    const { frozen } = this.hero;
    if (frozen === 0) return TOO_FAR;
    return phrase`${both('This hero can move again in', 'Este héroe podrá moverse dentro de')} ${turnCount(frozen)}.`;
  }
}

/** Which hero each seat has chosen, and the turn being planned. A method that refuses returns why. */
export class Planner {
  /** Each seat's hero, from 0, kept from turn to turn. */
  private readonly chosen = new Map<Seat, number>();
  private latest?: Plan;

  constructor(private readonly view: BoardView<HeroesState>) {}

  get isMyTurn(): boolean {
    const { state, seats } = this.view;
    return seats.includes(state.turn) && !endingOf(state);
  }

  /** A lone player's own seat. Otherwise, the seat to move. */
  get seat(): Seat {
    const { state, seats } = this.view;
    return seats.length === 1 ? seats[0] : state.turn;
  }

  get hero(): Hero {
    return this.view.state.teams[this.seat - 1][this.heroOf(this.seat)];
  }

  get plan(): Plan | undefined {
    const { state } = this.view;
    if (state.round === PICKING || !this.isMyTurn) return undefined;
    if (this.latest?.state !== state) this.latest = new Plan(state, this.heroOf(state.turn));
    return this.latest;
  }

  /** False from when a plan is played until the next one is begun. */
  get isPlanning(): boolean {
    return this.latest?.state === this.view.state;
  }

  get isAllFrozen(): boolean {
    const { teams, turn } = this.view.state;
    return teams[turn - 1].every(({ frozen }) => frozen > 0);
  }

  /** Starts the plan afresh, with that hero. */
  choose(index: number): Phrase | undefined {
    const { state } = this.view;
    if (index >= state.teams[state.turn - 1].length) {
      return both(`There is no hero ${index + 1}.`, `No hay héroe ${index + 1}.`);
    }
    this.chosen.set(state.turn, index);
    this.latest = new Plan(state, index);
    return undefined;
  }

  commit(plan: Plan, controls: Controls<HeroesMove>): Phrase | undefined {
    const { state } = plan;
    const pass = (): void => void controls.submit(state.turn, { kind: 'pass' });
    if (!plan.canStop) return plan.whyNoStop();
    this.chosen.set(state.turn, plan.index);
    if (!plan.isEmpty) controls.submit(state.turn, moveFor(state, plan.action));
    else if (this.isAllFrozen) pass();
    else
      controls.confirm(
        both('End your turn without moving?', '¿Terminar el turno sin moverte?'),
        both('Pass', 'Pasar'),
        pass,
      );
    return undefined;
  }

  /** The hero being planned for, or else the one last chosen, or if it is frozen a free one. */
  private heroOf(seat: Seat): number {
    const { state } = this.view;
    if (this.latest?.state === state && seat === state.turn) return this.latest.index;
    const team = state.teams[seat - 1];
    const index = this.chosen.get(seat) ?? 0;
    const free = team.findIndex(({ frozen }) => frozen === 0);
    return team[index].frozen === 0 ? index : Math.max(0, free);
  }
}
