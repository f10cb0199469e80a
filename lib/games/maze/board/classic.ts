import type { Cell, Size } from '../../../core/grid';
import type { Seat } from '../../../core/rules';
import { both, joined, phrase, type Phrase } from '../../../text/phrase';
import type { Notice } from '../../../ui/chrome';
import type { Frame, Rect } from '../../../ui/frame';
import { LEAVE, type Hint } from '../../../ui/hints';
import { directionIn, type Input, type Key } from '../../../ui/input';
import { isNarrow } from '../../../ui/sizes';
import type { Board, BoardView, Controls } from '../../board';
import { mazeRules, SEATS, type MazeEvent, type MazeMove, type MazeState } from '../rules/classic';
import { NOWHERE } from '../rules/geometry';
import { Lookout, ownSeatIn } from '../ui/advice';
import {
  BUMP,
  EVENT_TEXTS,
  LEGEND,
  NO_WAY_ON,
  NO_WAY_THERE,
  notYourTurn,
  rowAndColumn,
  TITLE,
  turnOf,
  WALK_ON,
  WALK_ON_KEYS,
} from '../ui/text';
import { Walker, type Walk } from '../ui/walker';
import type { Scenery } from './canvas';
import { MazeDrawing, SIDES_HEIGHT } from './classic-draw';
import { resultAreaIn } from './layout';

/** The same key again sooner than this is being held down, not tapped. */
const HELD_KEY_MS = 90;
/** Between people, a walk's steps wait this long, so that both can follow them. */
const WALKING_PACE_MS = 120;
/** For this many steps the message line also says what to do. */
const FIRST_STEPS = 4;
const ADVICE = both(
  ' Walk the highlighted piece to a flag.',
  ' Lleva la ficha resaltada a una bandera.',
);

export class MazeBoard<View extends MazeState> implements Board<MazeMove, MazeEvent> {
  private readonly walker: Walker<View>;
  private readonly drawing: MazeDrawing<View>;
  /** Shown until that side steps again, in a narrow frame, which has no panel of news. */
  private lastNews?: { seat: Seat; notice: Notice };
  private lastStepKey = { name: '', at: -Infinity };

  constructor(
    private readonly view: BoardView<View>,
    scenery: Scenery<View>,
  ) {
    const lookout = new Lookout(view);
    const pace = view.state.opponent === 'human' ? WALKING_PACE_MS : 0;
    this.drawing = new MazeDrawing(view, scenery, lookout);
    this.walker = new Walker(view, lookout, pace, (walk) => this.onStop(walk));
  }

  update(input: Input, controls: Controls<MazeMove>): void {
    const { state, keys } = this.view;
    if (input.kind === 'press') this.click(this.drawing.camera.cellUnder(input), controls);
    if (input.kind !== 'key') return;
    const switched = SEATS.find((seat) => keys.actionKey(seat) === input.name);
    const seat = this.ownerOf(input);
    this.walker.cancel(switched ?? seat);
    if (directionIn(input) || WALK_ON_KEYS.includes(input.name))
      this.pressStep(input, seat, controls);
    else if (switched) this.pickNext(switched, controls);
    else if (input.name === 'tab') this.pickNext(seat, controls);
    else if (/^[1-5]$/.test(input.name)) this.pick(seat, Number(input.name) - 1, controls);
    else if (input.name === 'n' && state.steps === 0) controls.redeal?.();
    else if (input.name === 'escape') controls.askToLeave();
  }

  observe(events: readonly MazeEvent[]): void {
    this.drawing.observe(events);
    const told = events.filter((event) => EVENT_TEXTS[event.kind]);
    const notice = told.length > 0 ? this.announce(told[0]) : undefined;
    this.view.notice = notice;
    if (notice) this.lastNews = { seat: told[0].seat, notice };
    else if (events.at(0)?.seat === this.lastNews?.seat) this.lastNews = undefined;
    this.walker.observe(events);
  }

  setActive(): void {
    for (const seat of SEATS) this.walker.cancel(seat);
  }

  draw(frame: Frame, isLegendShown = false): void {
    const news = isNarrow(frame) ? this.lastNews?.notice : undefined;
    this.drawing.draw(frame, this.view.notice ?? news ?? this.prompt(), isLegendShown);
  }

  hints(controls: Controls<MazeMove>): Hint[] {
    const { state, seats, keys } = this.view;
    const canRedeal = state.steps === 0 && controls.redeal !== undefined;
    return [
      ['arrows', both('step', 'mover')],
      WALK_ON,
      [seats.map((seat) => keys.actionKey(seat)).join(' '), both('next piece', 'ficha')],
      canRedeal ? ['n', both('new maze', 'otro mapa')] : ['1-5', both('pick', 'elegir')],
      LEAVE,
    ];
  }

  resultArea(frame: Size): Rect {
    return resultAreaIn(frame, SIDES_HEIGHT);
  }

  private get keysAreSplit(): boolean {
    return this.view.splitKeys && this.view.seats.length > 1;
  }

  /** With split keys, letters belong to player 1 and arrows to player 2. */
  private ownerOf(key: Key): Seat {
    if (!this.keysAreSplit || !directionIn(key)) return ownSeatIn(this.view);
    return key.char === undefined ? 2 : 1;
  }

  private pressStep(key: Key, seat: Seat, controls: Controls<MazeMove>): void {
    const { state, clock } = this.view;
    const { lastStepKey: last } = this;
    const isHeld = last.name === key.name && clock.now() - last.at < HELD_KEY_MS;
    this.lastStepKey = { name: key.name, at: clock.now() };
    const direction = directionIn(key);
    const until = direction && !key.shift ? 'count' : 'junction';
    if (seat === state.turn || state.opponent === 'human' || !isHeld) {
      this.startWalk(seat, { direction, until }, controls);
    }
  }

  private click(cell: Cell | undefined, controls: Controls<MazeMove>): void {
    if (cell === undefined) return;
    const seat = ownSeatIn(this.view);
    const { map, sides } = this.view.state;
    const piece = sides[seat].pieces.findIndex((one) => one.cell === cell);
    this.walker.cancel(seat);
    if (piece >= 0) this.pick(seat, piece, controls);
    else if (map.tiles[cell] === 'wall') this.warn(NO_WAY_THERE);
    else this.startWalk(seat, { until: cell }, controls);
  }

  private startWalk(seat: Seat, walk: Walk, controls: Controls<MazeMove>): void {
    const { turn, opponent } = this.view.state;
    if (seat !== turn && opponent === 'human') this.view.notice = notYourTurn(this.whoseTurn());
    else this.walker.start(seat, walk, controls);
  }

  private onStop({ isUnderWay, direction, until }: Walk): void {
    if (isUnderWay) return;
    if (direction) this.warn(BUMP);
    else this.warn(until === 'junction' ? NO_WAY_ON : NO_WAY_THERE);
  }

  private pickNext(seat: Seat, controls: Controls<MazeMove>): void {
    const { active, pieces } = this.view.state.sides[seat];
    this.pick(seat, (active + 1) % pieces.length, controls);
  }

  private pick(seat: Seat, piece: number, controls: Controls<MazeMove>): void {
    const { state, seats, keys } = this.view;
    if (!seats.includes(seat)) {
      const own = keys.actionLabel(seats[0]);
      this.warn(
        both(`Your key for the next piece is ${own}.`, `Tu tecla para cambiar de ficha es ${own}.`),
      );
    } else if (piece >= state.sides[seat].pieces.length) {
      this.warn(both(`There is no piece ${piece + 1}.`, `No hay ficha ${piece + 1}.`));
    } else if (piece !== state.sides[seat].active) {
      controls.submit(seat, { kind: 'pick', seat, piece });
    }
  }

  /** It redraws, since a walk's timer may be the caller. */
  private warn(text: Phrase): void {
    this.view.notice = { text, tone: 'warning' };
    this.view.redraw();
  }

  private prompt(): Notice | undefined {
    const { state, seats } = this.view;
    if (mazeRules.outcome(state)) return undefined;
    const isLearning = state.steps < FIRST_STEPS && seats.includes(state.turn);
    return { text: phrase`${this.whoseTurn()}${isLearning ? ADVICE : ''}`, tone: 'text' };
  }

  private whoseTurn(): Phrase {
    const { state, names, keys } = this.view;
    const turn = turnOf(names[state.turn - 1]);
    const own = state.turn === 1 ? keys.movementLabel : both('arrows', 'flechas');
    return this.keysAreSplit ? phrase`${turn} (${own}).` : phrase`${turn}.`;
  }

  private announce(event: MazeEvent): Notice {
    const { state, names } = this.view;
    const parts = [names[event.seat - 1], EVENT_TEXTS[event.kind] ?? ''];
    if ((event.kind === 'teleport' || event.kind === 'back') && event.to !== NOWHERE)
      parts.push(both('to', 'a la'), rowAndColumn(state.map, event.to));
    return {
      text: phrase`${joined(parts, ' ')}.`,
      tone: event.kind === 'flag' ? 'good' : 'warning',
    };
  }
}

export const DAYLIGHT: Scenery<MazeState> = {
  title: TITLE,
  legend: LEGEND,
  shortTitle: both('Maze', 'Laberinto'),
  draw: (canvas) => canvas.drawTiles(),
};
