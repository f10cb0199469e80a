import { columnOf, neighbour, rowOf, type Cell } from '../../core/grid';
import { both, phrase } from '../../text/phrase';
import { clockTime } from '../../text/time';
import { drawHeader, drawNotice, MESSAGE_ROW, type Notice } from '../../ui/chrome';
import type { Frame, Rect } from '../../ui/frame';
import { LEAVE, type Hint } from '../../ui/hints';
import { directionIn, type Input, type Key, type Pointer } from '../../ui/input';
import { Look } from '../../ui/style';
import type { Board, Controls, BoardView } from '../board';
import { BOARD_PANEL, cellUnder, drawBoard, drawHiddenBoard, type Focus } from './draw-board';
import { drawEntry, drawList, drawScore, ENTRY_ROW, SCORE_PANEL } from './draw-panels';
import { TypedGuess } from './typed-guess';
import { BOARD, runBetween, runCells, SIDE } from './geometry';
import {
  MAX_HINTS,
  moveForRun,
  soupRules,
  type SoupEvent,
  type SoupMove,
  type SoupState,
} from './rules';
import * as text from './text';

const MIDDLE: Cell = Math.floor((SIDE * SIDE) / 2);

/** Just the first, unless the two are in line. */
function cellsBetween(first: Cell, last: Cell): Cell[] {
  const line = runBetween(first, last);
  return line ? runCells(line.placement, line.length) : [first];
}

/** The cursor and the five typed entries both work at all times: there is no mode. */
export class SoupBoard implements Board<SoupMove, SoupEvent> {
  private readonly entry = new TypedGuess();
  private cursor = MIDDLE;
  private anchor?: Cell;
  /** Enter marks an end, and does not answer, straight after a cursor move. */
  private cursorJustMoved = false;
  private missed: readonly Cell[] = [];
  private hidden = false;

  constructor(private readonly view: BoardView<SoupState>) {}

  update(input: Input, controls: Controls<SoupMove>): void {
    if (input.kind === 'paste') return;
    if (input.kind !== 'key') return this.point(input, controls);
    const direction = directionIn(input);
    if (direction) this.cursor = neighbour(BOARD, this.cursor, direction) ?? this.cursor;
    else this.press(input, controls);
    this.cursorJustMoved = direction !== undefined;
  }

  observe([event]: readonly SoupEvent[]): void {
    const { state } = this.view;
    this.view.notice = text.feedback(event, state);
    this.missed =
      event.kind === 'miss'
        ? runCells(event.placement, state.numbers[event.index].digits.length)
        : [];
  }

  setActive(active: boolean): void {
    this.hidden = !active;
  }

  draw(frame: Frame): void {
    const { state, names, seconds, badges, seats } = this.view;
    const isOver = soupRules.outcome(state) !== undefined;
    const isPlaying = seats.length > 0 && !isOver;
    drawHeader(frame, [text.TITLE, text.INK], badges, [
      [phrase`${names[0]}  `, Look.strong],
      [clockTime(seconds), Look.quiet],
    ]);
    if (isPlaying && this.hidden) drawHiddenBoard(frame);
    else drawBoard(frame, state, isPlaying ? this.focus() : { run: [], missed: this.missed });
    drawList(frame, state, this.entry.index);
    drawScore(frame, state);
    if (isPlaying) drawEntry(frame, state, this.entry);

    const welcome: Notice | undefined = isPlaying
      ? { text: text.WELCOME, tone: 'text' }
      : undefined;
    const notice = this.view.notice ?? welcome;
    const y = isPlaying ? ENTRY_ROW + 2 : ENTRY_ROW;
    const width = (isOver ? BOARD_PANEL.width : frame.width) - 2;
    if (notice) drawNotice(frame, { x: 1, y, width, height: MESSAGE_ROW + 1 - y }, notice);
  }

  hints(): Hint[] {
    return [
      ['arrows', both('move', 'mover')],
      ['space', both('mark', 'marcar')],
      ['0-9', both('answer', 'teclear')],
      [this.view.keys.choose('i', 'tab'), both('hint', 'pista')],
      LEAVE,
    ];
  }

  resultArea(): Rect {
    return { ...SCORE_PANEL, height: MESSAGE_ROW + 1 - SCORE_PANEL.y };
  }

  private press(key: Key, controls: Controls<SoupMove>): void {
    switch (key.name) {
      case 'escape':
      case 'q':
        return this.anchor === undefined ? controls.askToLeave() : this.dropMark(text.UNMARKED);
      case 'space':
        return this.mark(controls);
      case 'enter':
        return this.cursorJustMoved ? this.mark(controls) : this.answer(controls);
      case 'backspace':
        return this.entry.erase();
      case 'i':
      case 'tab':
        return this.askForHint(controls);
      default:
        if (key.char !== undefined) this.entry.type(key.char);
    }
  }

  /** A drag marks a run, and so do two clicks. */
  private point({ kind, x, y }: Pointer, controls: Controls<SoupMove>): void {
    const cell = cellUnder(x, y);
    if (cell === undefined || (kind !== 'press' && this.anchor === undefined)) return;
    this.cursor = cell;
    if (kind === 'press' || (kind === 'release' && cell !== this.anchor)) this.mark(controls);
  }

  private mark(controls: Controls<SoupMove>): void {
    const { anchor, cursor } = this;
    if (anchor === undefined) {
      this.anchor = cursor;
      this.view.notice = { text: text.MARKED, tone: 'text' };
      return;
    }
    this.dropMark(anchor === cursor ? text.UNMARKED : text.NOT_A_RUN);
    const move = moveForRun(this.view.state, anchor, cursor);
    if (!move) return;
    if (move.kind === 'guess' && move.index === this.entry.index) this.entry.reset();
    controls.submit(1, move);
    // A history does not say where a stray run was, so only the player who marked it is shown.
    if (move.kind === 'stray') this.missed = cellsBetween(anchor, cursor);
  }

  private dropMark(why: Notice['text']): void {
    this.anchor = undefined;
    this.view.notice = { text: why, tone: 'warning' };
  }

  private answer(controls: Controls<SoupMove>): void {
    const reply = this.entry.answer();
    switch (reply.kind) {
      case 'leave':
        return controls.askToLeave();
      case 'invalid':
        this.view.notice = text.invalidAnswer(this.entry.question, reply.typed);
        return;
      case 'complete':
        controls.submit(1, { kind: 'guess', index: reply.index, placement: reply.placement });
        return;
      case 'accepted':
        this.view.notice = { text: '', tone: 'text' };
        if (reply.question !== 'number' || !this.view.state.numbers[reply.value - 1].found) return;
        this.entry.reset();
        controls.submit(1, { kind: 'repeat', index: reply.value - 1 });
    }
  }

  /** For the number being typed, or else the first that a hint can still narrow down. */
  private askForHint(controls: Controls<SoupMove>): void {
    const { numbers } = this.view.state;
    const open = numbers.map((number) => !number.found && number.hints < MAX_HINTS);
    const index = this.entry.index ?? open.indexOf(true);
    const take = (): void => void controls.submit(1, { kind: 'hint', index });
    if (!open[index]) this.view.notice = { text: text.NO_MORE_HINTS, tone: 'warning' };
    else if (numbers.some((number) => number.hints > 0)) take();
    else controls.confirm(text.HINT_WARNING, both('Show the hint', 'Ver la pista'), take);
  }

  private focus(): Focus {
    const { cursor, anchor, missed, entry } = this;
    const length = this.view.state.numbers[entry.index ?? 0].digits.length;
    const typed = this.cursorJustMoved || anchor !== undefined ? undefined : entry.preview(length);
    if (typed) return { ...typed, missed };
    const run = anchor === undefined ? [] : cellsBetween(anchor, cursor);
    return {
      row: rowOf(BOARD, cursor),
      column: columnOf(BOARD, cursor),
      cursor,
      anchor,
      run,
      missed,
    };
  }
}
