import type { Seat } from '../../../core/rules';
import { both, type Phrase } from '../../../text/phrase';
import type { BoardView, Controls } from '../../board';
import { OCCUPIED, Plan } from './plan';
import { endingOf, moveFor } from './rules';
import { PICKING, type Hero, type HeroesMove, type HeroesState } from './state';

/** Which hero each seat has chosen, and the turn being planned. What is refused gives the reason. */
export class Planner {
  /** Each seat's hero, from 0, kept from turn to turn. */
  private readonly chosen = new Map<Seat, number>();
  private latest?: Plan;

  constructor(private readonly view: BoardView<HeroesState>) {}

  get isMyTurn(): boolean {
    const { state, seats } = this.view;
    return seats.includes(state.turn) && !endingOf(state);
  }

  /** Whom the keyboard serves, or for a spectator, the player to move. */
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
    if (!plan.canStop) return OCCUPIED;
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

  /** The hero being planned for, or else the one last chosen, unless another is free and it is not. */
  private heroOf(seat: Seat): number {
    const { state } = this.view;
    if (this.latest?.state === state && seat === state.turn) return this.latest.index;
    const team = state.teams[seat - 1];
    const index = this.chosen.get(seat) ?? 0;
    const free = team.findIndex(({ frozen }) => frozen === 0);
    return team[index].frozen === 0 ? index : Math.max(0, free);
  }
}
