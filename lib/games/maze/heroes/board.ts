import type { Cell, Direction, Size } from '../../../core/grid';
import { cycle } from '../../../core/lists';
import type { Seat } from '../../../core/rules';
import { both, joined, phrase, type Phrase } from '../../../text/phrase';
import type { Notice } from '../../../ui/chrome';
import type { Frame, Rect } from '../../../ui/frame';
import { BACK, type Hint } from '../../../ui/hints';
import { directionIn, type Input, type Key } from '../../../ui/input';
import { isNarrow } from '../../../ui/sizes';
import type { Board, BoardView, Controls } from '../../board';
import { resultAreaIn } from '../layout';
import { SEATS } from '../seats';
import { notYourTurn, turnOf, WALK_ON_KEYS } from '../text';
import { HeroesDrawing } from './draw';
import { abilityKey, narrowPlanHints, PANELS_KEY, pickerHints, planHints } from './keys';
import { humanSeats } from './mode';
import { teamsHeight } from './panels';
import { OCCUPIED, Plan } from './plan';
import { endingOf, moveFor } from './rules';
import { PICKING, type HeroesEvent, type HeroesMove, type HeroesState } from './state';
import { TeamPicker } from './team-picker';
import { HAPPENINGS } from './text';

/** For this many rounds the message line also says what to do. */
const FIRST_ROUNDS = 2;

export class HeroesBoard implements Board<HeroesMove, HeroesEvent> {
  private readonly drawing: HeroesDrawing;
  private wasNarrow = false;
  /** Each seat's hero, from 0, kept from turn to turn. */
  private readonly chosen = new Map<Seat, number>();
  private latestPlan?: Plan;
  private latestPicker?: TeamPicker;

  constructor(private readonly view: BoardView<HeroesState>) {
    this.drawing = new HeroesDrawing(view, (index) => this.warn(this.choose(index)));
  }

  update(input: Input, controls: Controls<HeroesMove>): void {
    const { plan, picker } = this;
    if (input.kind === 'press' && plan)
      this.click(this.drawing.camera.cellUnder(input), plan, controls);
    if (input.kind !== 'key') return;
    if (this.wasNarrow && !picker && (this.drawing.showsPanels || input.name === PANELS_KEY))
      this.drawing.showsPanels = !this.drawing.showsPanels;
    else if (input.name === 'escape') this.goBack(controls);
    else if (input.name === 'n' && picker) controls.redeal?.();
    else if (!this.isMyTurn || this.isRivalsKey(input)) this.askToWait();
    else if (plan) this.warn(this.press(input, plan, controls));
    else if (input.name === 'enter' && picker)
      controls.submit(picker.state.turn, { kind: 'team', heroes: [...picker.team] });
    else picker?.press(input.name);
  }

  observe(events: readonly HeroesEvent[]): void {
    this.drawing.observe(events);
    const told = events.filter(({ kind }) => HAPPENINGS[kind]);
    if (told.length === 0) {
      this.view.notice = undefined;
      return;
    }
    const deeds = joined(
      told.map(({ kind }) => HAPPENINGS[kind] ?? ''),
      ', ',
    );
    const isFlag = told.every(({ kind }) => kind === 'flag');
    this.view.notice = {
      text: phrase`${this.view.names[told[0].seat - 1]} ${deeds}.`,
      tone: isFlag ? 'good' : 'warning',
    };
  }

  draw(frame: Frame): void {
    const { state, seats } = this.view;
    const { picker, drawing } = this;
    const notice = this.view.notice ?? this.prompt();
    const seat = seats.length === 1 ? seats[0] : state.turn;
    this.wasNarrow = isNarrow(frame);
    if (picker) drawing.drawPicking(frame, notice, picker, this.isMyTurn);
    else drawing.draw(frame, notice, seat, state.teams[seat - 1][this.heroOf(seat)], this.plan);
  }

  hints(): Hint[] {
    const { wasNarrow, drawing, plan, view } = this;
    if (this.picker) return pickerHints(wasNarrow);
    if (!wasNarrow) return planHints(plan, view.keys);
    return drawing.showsPanels ? [BACK] : narrowPlanHints(plan, view.keys);
  }

  resultArea(frame: Size): Rect {
    // With more than two teams, the result needs the whole column.
    const { state } = this.view;
    return resultAreaIn(frame, state.players === 2 ? teamsHeight(state) : 0);
  }

  private get isMyTurn(): boolean {
    const { state, seats } = this.view;
    return seats.includes(state.turn) && !endingOf(state);
  }

  private get picker(): TeamPicker | undefined {
    const { state } = this.view;
    if (state.round !== PICKING || endingOf(state)) return undefined;
    if (this.latestPicker?.state !== state) this.latestPicker = new TeamPicker(state);
    return this.latestPicker;
  }

  private get plan(): Plan | undefined {
    const { state } = this.view;
    if (state.round === PICKING || !this.isMyTurn) return undefined;
    if (this.latestPlan?.state !== state)
      this.latestPlan = new Plan(state, this.heroOf(state.turn));
    return this.latestPlan;
  }

  /** The hero being planned for, or else the one last chosen, unless another is free and it is not. */
  private heroOf(seat: Seat): number {
    const { state } = this.view;
    if (this.latestPlan?.state === state && seat === state.turn) return this.latestPlan.index;
    const team = state.teams[seat - 1];
    const index = this.chosen.get(seat) ?? 0;
    return team[index].frozen === 0
      ? index
      : Math.max(
          0,
          team.findIndex(({ frozen }) => frozen === 0),
        );
  }

  /** With split keys, letters belong to player 1 and arrows to player 2. */
  private isRivalsKey(key: Key): boolean {
    const { state, seats, splitKeys } = this.view;
    const owner = key.char === undefined ? 2 : 1;
    return (
      splitKeys && seats.length === 2 && directionIn(key) !== undefined && owner !== state.turn
    );
  }

  /** The computer answers too soon for a message to be read. */
  private askToWait(): void {
    const { state } = this.view;
    if (humanSeats(state).includes(state.turn)) this.view.notice = notYourTurn(this.whoseTurn());
  }

  private goBack(controls: Controls<HeroesMove>): void {
    const { plan } = this;
    if (!plan || plan.isEmpty) controls.askToLeave();
    else if (plan.target === undefined) this.choose(plan.index);
    else plan.target = undefined;
  }

  private press(key: Key, plan: Plan, controls: Controls<HeroesMove>): Phrase | undefined {
    const { keys } = this.view;
    const direction = directionIn(key);
    const isNext = key.name === 'tab' || SEATS.some((seat) => keys.actionKey(seat) === key.name);
    if (key.name === 'enter') return this.commit(plan, controls);
    if (key.name === abilityKey(keys)) return plan.aim();
    if (direction) return this.steer(plan, direction, key.shift);
    if (WALK_ON_KEYS.includes(key.name))
      return plan.target === undefined ? plan.walkOn() : plan.aim();
    if (isNext)
      return this.choose(cycle(plan.index + 1, plan.state.teams[plan.state.turn - 1].length));
    return /^[1-3]$/.test(key.name) ? this.choose(Number(key.name) - 1) : undefined;
  }

  private steer(plan: Plan, direction: Direction, walksOn = false): Phrase | undefined {
    if (plan.target !== undefined) return void plan.aimTowards(direction);
    const refusal = plan.step(direction);
    if (!refusal && walksOn) plan.followCorridor();
    return refusal;
  }

  /** A first click shows what would happen, and a second on the same cell does it. */
  private click(cell: Cell | undefined, plan: Plan, controls: Controls<HeroesMove>): void {
    if (cell === undefined) return;
    const hero = plan.state.teams[plan.state.turn - 1].findIndex((one) => one.cell === cell);
    if (cell === (plan.target ?? plan.to) && !plan.isEmpty) this.warn(this.commit(plan, controls));
    else if (plan.target !== undefined)
      plan.target = plan.targets.includes(cell) ? cell : plan.target;
    else this.warn(hero >= 0 ? this.choose(hero) : plan.goTowards(cell));
  }

  private choose(index: number): Phrase | undefined {
    const { state } = this.view;
    if (index >= state.teams[state.turn - 1].length) {
      return both(`There is no hero ${index + 1}.`, `No hay héroe ${index + 1}.`);
    }
    this.chosen.set(state.turn, index);
    this.latestPlan = new Plan(state, index);
    return undefined;
  }

  private commit(plan: Plan, controls: Controls<HeroesMove>): Phrase | undefined {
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

  private get isAllFrozen(): boolean {
    const { teams, turn } = this.view.state;
    return teams[turn - 1].every(({ frozen }) => frozen > 0);
  }

  /** With nothing to say, it takes the last warning away, unless a move has just been announced. */
  private warn(text: Phrase | undefined): void {
    if (text) this.view.notice = { text, tone: 'warning' };
    else if (this.latestPlan?.state === this.view.state) this.view.notice = undefined;
  }

  private whoseTurn(): Phrase {
    const { state, names } = this.view;
    return phrase`${turnOf(names[state.turn - 1])}.`;
  }

  private prompt(): Notice | undefined {
    if (endingOf(this.view.state)) return undefined;
    const advice = this.isMyTurn ? this.advice() : undefined;
    const text = advice ? phrase`${this.whoseTurn()} ${advice}` : this.whoseTurn();
    return { text, tone: 'text' };
  }

  private advice(): Phrase | undefined {
    const { round } = this.view.state;
    if (round === PICKING)
      return both(
        'Pick your heroes, or keep those marked.',
        'Elige tus héroes o deja los marcados.',
      );
    if (this.isAllFrozen)
      return both('No hero can move. Press Enter.', 'Nadie puede moverse. Pulsa Intro.');
    return round <= FIRST_ROUNDS
      ? both('Walk with the arrows, then press Enter.', 'Avanza con las flechas y pulsa Intro.')
      : undefined;
  }
}
