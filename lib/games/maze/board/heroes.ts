import type { Cell, Direction, Size } from '../../../core/grid';
import { cycle } from '../../../core/lists';
import { both, joined, phrase, type Phrase } from '../../../text/phrase';
import type { Notice } from '../../../ui/chrome';
import type { Frame, Rect } from '../../../ui/frame';
import { BACK, LEAVE, MOVE, type Hint } from '../../../ui/hints';
import { directionIn, type Input, type Key } from '../../../ui/input';
import type { KeyMap } from '../../../ui/key-map';
import { isNarrow, isPhone } from '../../../ui/sizes';
import type { Board, BoardView, Controls } from '../../board';
import { humanSeats } from '../game';
import { SEATS } from '../rules/classic';
import { endingOf } from '../rules/heroes';
import {
  PICKING,
  type HeroesEvent,
  type HeroesMove,
  type HeroesState,
} from '../rules/heroes-state';
import { EVENT_TEXTS } from '../ui/heroes-text';
import { Planner, type Plan } from '../ui/planner';
import { notYourTurn, WALK_ON, WALK_ON_KEYS, whoseTurn, YOUR_TURN } from '../ui/text';
import { HeroesDrawing, teamsHeight, type Staging } from './heroes-draw';
import { resultAreaIn } from './layout';
import { TeamPicker } from './team-picker';

/** Lays the panels over the maze, in a frame too narrow for both. */
export const PANELS_KEY = '9';

const WALK: Hint = ['arrows', both('walk', 'mover')];
const AIM: Hint = ['arrows', both('aim', 'apuntar')];
const ABILITY = both('ability', 'poder');

/** F, unless the player has given that letter another job. */
export function abilityKey(keys: KeyMap): string {
  return freeKey(keys, 'fxcvghj');
}

/** The first of `letters` that is free, and is not the ability's. */
export function otherKey(keys: KeyMap, letters: string): string {
  return freeKey(keys, letters.replace(abilityKey(keys), ''));
}

/** The first of `letters` that has no other job. */
function freeKey(keys: KeyMap, letters: string): string {
  const isFree = (letter: string): boolean =>
    keys.isFree(letter) && SEATS.every((seat) => keys.actionKey(seat) !== letter);
  return [...letters].filter(isFree)[0];
}

/** A narrow frame shows only the first keys. */
function pickerHints(isNarrow: boolean): Hint[] {
  const pick: Hint = ['space', both('pick', 'elegir')];
  const place: Hint = ['1-3', both('place', 'puesto')];
  const done: Hint = ['enter', both('done', 'listo')];
  return isNarrow ? [done, place, MOVE, LEAVE] : [MOVE, pick, place, done, LEAVE];
}

function planHints(plan: Plan | undefined, keys: KeyMap): Hint[] {
  if (plan?.target !== undefined)
    return [AIM, ['enter', both('use the ability', 'usar el poder')], BACK];
  const isMoving = plan?.isEmpty === false;
  return [
    isMoving ? ['enter', both('go there', 'ir ahí')] : WALK,
    WALK_ON,
    [abilityKey(keys), ABILITY],
    ['tab', both('next hero', 'otro héroe')],
    isMoving ? BACK : LEAVE,
  ];
}

/** What cannot be done by tapping the maze comes first. */
function narrowPlanHints(plan: Plan | undefined, keys: KeyMap): Hint[] {
  if (plan?.target !== undefined) return [['enter', both('use it', 'usarlo')], AIM, BACK];
  const ability: Hint = [abilityKey(keys), ABILITY];
  const hero: Hint = ['1-3', both('hero', 'héroe')];
  return plan?.isEmpty === false
    ? [['enter', both('go', 'ir')], ability, WALK, hero, BACK]
    : [ability, [PANELS_KEY, both('teams', 'equipos')], WALK, hero, LEAVE];
}

/** For this many rounds the message line also says what to do. */
const FIRST_ROUNDS = 2;

export class HeroesBoard implements Board<HeroesMove, HeroesEvent> {
  private readonly drawing: HeroesDrawing;
  private wasNarrow = false;
  private readonly planner: Planner;
  private latestPicker?: TeamPicker;

  constructor(
    private readonly view: BoardView<HeroesState>,
    private readonly stage?: (plan: Plan | undefined) => Staging,
  ) {
    this.planner = new Planner(view);
    const choose = (index: number): void => this.warn(this.planner.choose(index));
    this.drawing = new HeroesDrawing(view, choose, stage && (() => stage(this.planner.plan)));
  }

  update(input: Input, controls: Controls<HeroesMove>): void {
    const { picker } = this;
    const { plan } = this.planner;
    if (input.kind === 'press' && plan)
      this.click(this.drawing.camera.cellUnder(input), plan, controls);
    if (input.kind !== 'key') return;
    if (this.wasNarrow && !picker && (this.drawing.showsPanels || input.name === PANELS_KEY))
      this.drawing.showsPanels = !this.drawing.showsPanels;
    else if (input.name === 'escape') this.goBack(controls);
    else if (input.name === 'n' && picker) controls.redeal?.();
    else if (!this.planner.isMyTurn || this.isRivalsKey(input)) this.askToWait();
    else if (plan) this.warn(this.press(input, plan, controls));
    else if (input.name === 'enter' && picker)
      controls.submit(picker.state.turn, { kind: 'team', heroes: [...picker.team] });
    else picker?.press(input.name);
  }

  observe(events: readonly HeroesEvent[]): void {
    this.drawing.observe(events);
    const told = events.filter(({ kind }) => EVENT_TEXTS[kind]);
    if (told.length === 0) {
      this.view.notice = undefined;
      return;
    }
    const deeds = joined(
      told.map(({ kind }) => EVENT_TEXTS[kind] ?? ''),
      ', ',
    );
    const isFlag = told.every(({ kind }) => kind === 'flag');
    const { state, names } = this.view;
    const { seat } = told[0];
    const movesAgain = state.turn === seat && !state.isPuzzle && !endingOf(state);
    this.view.notice = {
      text: phrase`${names[seat - 1]} ${deeds}${movesAgain ? both(', and moves again', ' y repite turno') : ''}.`,
      tone: isFlag ? 'good' : 'warning',
    };
  }

  draw(frame: Frame, isLegendShown = false): void {
    const { picker, drawing } = this;
    const { seat, hero, plan } = this.planner;
    const notice = this.view.notice ?? this.prompt(frame);
    this.wasNarrow = isNarrow(frame);
    drawing.showsRoster = !isLegendShown;
    if (picker) drawing.drawPicking(frame, notice, picker, this.planner.isMyTurn);
    else drawing.draw(frame, notice, seat, hero, plan);
  }

  hints(): Hint[] {
    const { wasNarrow, drawing, view } = this;
    const { plan } = this.planner;
    if (this.picker) return pickerHints(wasNarrow);
    if (wasNarrow && drawing.showsPanels) return [BACK];
    const usual = (wasNarrow ? narrowPlanHints : planHints)(plan, view.keys);
    const own = this.stage?.(plan).hints;
    if (!own || plan?.isEmpty === false) return usual;
    if (endingOf(view.state)) return [...own, LEAVE];
    // The mode's keys take the place of the one for Space.
    return usual.filter((hint) => hint !== WALK_ON).toSpliced(wasNarrow ? 1 : -1, 0, ...own);
  }

  resultArea(frame: Size): Rect {
    // With more than two teams, the result needs the whole column.
    const { state } = this.view;
    return resultAreaIn(frame, state.players === 2 ? teamsHeight(state) : 0);
  }

  private get picker(): TeamPicker | undefined {
    const { state } = this.view;
    if (state.round !== PICKING || endingOf(state)) return undefined;
    if (this.latestPicker?.state !== state) this.latestPicker = new TeamPicker(state);
    return this.latestPicker;
  }

  /** With split keys, letters belong to player 1 and arrows to player 2. */
  private isRivalsKey(key: Key): boolean {
    const { state, seats, splitKeys } = this.view;
    const owner = key.char === undefined ? 2 : 1;
    return (
      splitKeys && seats.length === 2 && directionIn(key) !== undefined && owner !== state.turn
    );
  }

  /** Says nothing on the computer's turn, which ends too soon for a message to be read. */
  private askToWait(): void {
    const { state } = this.view;
    if (humanSeats(state).includes(state.turn))
      this.view.notice = notYourTurn(whoseTurn(this.view));
  }

  private goBack(controls: Controls<HeroesMove>): void {
    const { plan } = this.planner;
    if (!plan || plan.isEmpty) controls.askToLeave();
    else if (plan.target === undefined) this.planner.choose(plan.index);
    else plan.target = undefined;
  }

  private press(key: Key, plan: Plan, controls: Controls<HeroesMove>): Phrase | undefined {
    const { keys } = this.view;
    const direction = directionIn(key);
    const isNext = key.name === 'tab' || SEATS.some((seat) => keys.actionKey(seat) === key.name);
    if (key.name === 'enter') return this.planner.commit(plan, controls);
    if (key.name === abilityKey(keys)) return plan.aim();
    if (direction) return this.steer(plan, direction, key.shift);
    if (WALK_ON_KEYS.includes(key.name))
      return plan.target === undefined ? plan.walkOn() : plan.aim();
    if (isNext)
      return this.planner.choose(
        cycle(plan.index + 1, plan.state.teams[plan.state.turn - 1].length),
      );
    return /^[1-3]$/.test(key.name) ? this.planner.choose(Number(key.name) - 1) : undefined;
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
    if (cell === (plan.target ?? plan.to) && !plan.isEmpty)
      this.warn(this.planner.commit(plan, controls));
    else if (plan.target !== undefined)
      plan.target = plan.targets.includes(cell) ? cell : plan.target;
    else this.warn(hero >= 0 ? this.planner.choose(hero) : plan.goTowards(cell));
  }

  /** With no text it clears the last warning, but not the news of a move just made. */
  private warn(text: Phrase | undefined): void {
    if (text) this.view.notice = { text, tone: 'warning' };
    else if (this.planner.isPlanning) this.view.notice = undefined;
  }

  private prompt(frame: Size): Notice | undefined {
    const { plan } = this.planner;
    const own = plan?.target === undefined && this.stage?.(plan).advice;
    if (own) return { text: own, tone: 'text' };
    if (endingOf(this.view.state)) return undefined;
    const advice = this.planner.isMyTurn ? this.advice(frame) : undefined;
    const turn = this.stage && this.planner.isMyTurn ? YOUR_TURN : whoseTurn(this.view);
    const text = advice ? phrase`${turn} ${advice}` : turn;
    return { text, tone: 'text' };
  }

  private advice(frame: Size): Phrase | undefined {
    const { round } = this.view.state;
    if (round === PICKING)
      return both(
        'Pick your heroes, or keep those marked.',
        'Elige tus héroes o deja los marcados.',
      );
    if (this.planner.isAllFrozen)
      return both('No hero can move. Press Enter.', 'Nadie puede moverse. Presiona Enter.');
    if (this.planner.plan?.target !== undefined)
      return both('Choose a target, then press Enter.', 'Elige un objetivo y presiona Enter.');
    if (round > FIRST_ROUNDS) return undefined;
    const letters = this.view.keys.movementLabel;
    return isPhone(frame)
      ? both(
          `Tap a cell twice, or use ${letters} and Enter.`,
          `Toca el destino dos veces o usa ${letters} y Enter.`,
        )
      : both('Walk with the arrows, then press Enter.', 'Avanza con las flechas y presiona Enter.');
  }
}
