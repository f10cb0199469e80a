import { rowOf, columnOf, type Direction } from '../../core/grid';
import type { Seat } from '../../core/rules';
import { Alarm } from '../../core/clock';
import { both, joined, phrase, type Phrase } from '../../text/phrase';
import { clockTime } from '../../text/time';
import { drawHeader, drawMessage, type Notice } from '../../ui/chrome';
import type { Frame, Rect } from '../../ui/frame';
import { LEAVE, type Hint } from '../../ui/hints';
import { directionIn, type Input } from '../../ui/input';
import { Look } from '../../ui/style';
import type { Board, Controls, BoardView } from '../board';
import { drawGuide, drawMaze, drawSides, EVENTS_SHOWN, RESULT_AREA, type Jump } from './draw';
import { stepFrom } from './geometry';
import {
  activePiece,
  leadOf,
  mazeRules,
  type MazeEvent,
  type MazeMove,
  type MazeState,
} from './rules';
import { BUMP, exitWarning, HAPPENINGS, INK, TITLE } from './text';
import { SEATS } from './seats';

/** The same key again sooner than this is being held down, not tapped. */
const HELD_KEY_MS = 90;
/** For this many steps the message line also says what to do. */
const FIRST_STEPS = 4;
const ADVICE = both(
  ' Walk the highlighted piece to a flag.',
  ' Lleva la ficha resaltada a una bandera.',
);

export class MazeBoard implements Board<MazeMove, MazeEvent> {
  private latest: MazeEvent[] = [];
  /** Shown until that side steps again, so that the rival's quick reply does not wipe it. */
  private readonly jumps = new Map<Seat, Jump>();
  /** A step tapped while the computer was moving, to be taken when it has. */
  private tappedAhead?: () => void;
  private lastStepKey = { direction: '', at: -Infinity };
  private readonly nextTurn: Alarm;

  constructor(private readonly view: BoardView<MazeState>) {
    this.nextTurn = new Alarm(view.clock);
  }

  update(input: Input, controls: Controls<MazeMove>): void {
    if (input.kind !== 'key') return;
    const { state, seats, keys } = this.view;
    const direction = directionIn(input);
    const switched = SEATS.find((seat) => keys.actionKey(seat) === input.name);
    const picker = seats.length > 1 ? state.turn : seats[0];
    this.tappedAhead = undefined;
    if (direction) this.pressStep(direction, input.char === undefined ? 2 : 1, controls);
    else if (switched) this.pickNext(switched, controls);
    else if (input.name === 'tab') this.pickNext(picker, controls);
    else if (/^[1-5]$/.test(input.name)) this.pick(picker, Number(input.name) - 1, controls);
    else if (input.name === 'n' && state.steps === 0) controls.redeal?.();
    else if (input.name === 'escape') controls.askToLeave();
  }

  observe(events: readonly MazeEvent[]): void {
    for (const event of events) {
      if (event.kind === 'step') this.jumps.delete(event.seat);
      if (event.kind === 'teleport' || event.kind === 'back') this.jumps.set(event.seat, event);
    }
    const told = events.filter((event) => HAPPENINGS[event.kind]);
    this.latest = [...this.latest, ...told].slice(-EVENTS_SHOWN);
    this.view.notice = told.length > 0 ? this.announce(told[0]) : undefined;
    if (this.tappedAhead && this.view.seats.includes(this.view.state.turn)) {
      this.nextTurn.after(0, () => this.tappedAhead?.());
    }
  }

  setActive(): void {
    this.tappedAhead = undefined;
  }

  draw(frame: Frame): void {
    const { state, badges, seconds, notice } = this.view;
    drawHeader(frame, [TITLE, INK], badges, [[clockTime(seconds), Look.quiet]]);
    drawMaze(frame, state, this.jumps);
    drawSides(frame, this.view);
    drawGuide(frame, this.latest);
    const isLearning = state.steps < FIRST_STEPS && this.view.seats.includes(state.turn);
    const prompt: Notice = {
      text: phrase`${this.whoseTurn()}${isLearning ? ADVICE : ''}`,
      tone: 'text',
    };
    drawMessage(frame, notice ?? (mazeRules.outcome(state) ? undefined : prompt));
  }

  hints(controls: Controls<MazeMove>): Hint[] {
    const { state, seats, keys } = this.view;
    const canRedeal = state.steps === 0 && controls.redeal !== undefined;
    return [
      ['arrows', both('step', 'mover')],
      [seats.map((seat) => keys.actionKey(seat)).join(' '), both('next piece', 'otra ficha')],
      canRedeal ? ['n', both('new maze', 'otro laberinto')] : ['1-5', both('pick', 'elegir')],
      LEAVE,
    ];
  }

  resultArea(): Rect {
    return RESULT_AREA;
  }

  private get keysAreSplit(): boolean {
    return this.view.splitKeys && this.view.seats.length > 1;
  }

  /** With split keys, letters belong to player 1 and arrows to player 2. */
  private pressStep(direction: Direction, keyOwner: Seat, controls: Controls<MazeMove>): void {
    const { state, seats, clock } = this.view;
    const { lastStepKey: last } = this;
    const isHeld = last.direction === direction && clock.now() - last.at < HELD_KEY_MS;
    this.lastStepKey = { direction, at: clock.now() };
    if (this.keysAreSplit ? keyOwner === state.turn : seats.includes(state.turn)) {
      this.step(direction, controls);
    } else if (state.opponent === 'human') {
      const wait = both('Not your turn.', 'No es tu turno.');
      this.view.notice = { text: phrase`${wait} ${this.whoseTurn()}`, tone: 'warning' };
    } else if (!isHeld) {
      this.tappedAhead = () => this.step(direction, controls);
    }
  }

  private step(direction: Direction, controls: Controls<MazeMove>): void {
    const { state } = this.view;
    const to = stepFrom(state.map, activePiece(state, state.turn).cell, direction);
    const lead = leadOf(state, state.turn);
    const take = (): void => void controls.submit(state.turn, { kind: 'step', direction });
    this.tappedAhead = undefined;
    if (to === undefined) this.view.notice = { text: BUMP, tone: 'warning' };
    else if (state.map.tiles[to] !== 'exit' || lead > 0) take();
    else controls.confirm(exitWarning(lead), both('Take the exit', 'Tomar la salida'), take);
  }

  private pickNext(seat: Seat, controls: Controls<MazeMove>): void {
    const { active, pieces } = this.view.state.sides[seat];
    this.pick(seat, (active + 1) % pieces.length, controls);
  }

  private pick(seat: Seat, piece: number, controls: Controls<MazeMove>): void {
    const { state, seats, keys } = this.view;
    if (!seats.includes(seat)) {
      const own = keys.actionKey(seats[0]).toUpperCase();
      const text = both(
        `Your key for the next piece is ${own}.`,
        `Tu tecla para cambiar de ficha es ${own}.`,
      );
      this.view.notice = { text, tone: 'warning' };
    } else if (piece >= state.sides[seat].pieces.length) {
      const text = both(`There is no piece ${piece + 1}.`, `No hay ficha ${piece + 1}.`);
      this.view.notice = { text, tone: 'warning' };
    } else if (piece !== state.sides[seat].active) {
      controls.submit(seat, { kind: 'pick', seat, piece });
    }
  }

  private whoseTurn(): Phrase {
    const { state, names, keys } = this.view;
    const name = names[state.turn - 1];
    const turn = both(phrase`${name} to move`.en, phrase`Turno de ${name}`.es);
    const own = state.turn === 1 ? keys.movementLabel : both('arrows', 'flechas');
    return this.keysAreSplit ? phrase`${turn} (${own}).` : phrase`${turn}.`;
  }

  private announce(event: MazeEvent): Notice {
    const { state, names } = this.view;
    const parts = [names[event.seat - 1], HAPPENINGS[event.kind] ?? ''];
    if (event.kind === 'teleport' || event.kind === 'back') {
      const [row, column] = [rowOf(state.map, event.to) + 1, columnOf(state.map, event.to) + 1];
      parts.push(both(`to row ${row}, column ${column}`, `a la fila ${row}, columna ${column}`));
    }
    return {
      text: phrase`${joined(parts, ' ')}.`,
      tone: event.kind === 'flag' ? 'good' : 'warning',
    };
  }
}
