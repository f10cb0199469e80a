import { columnOf, neighbour, rowOf, type Cell } from '../../core/grid';
import { both, phrase, type Phrase } from '../../text/phrase';
import { drawHeader, drawNotice, MESSAGE_ROW, type Notice } from '../../ui/chrome';
import type { Frame, Rect } from '../../ui/frame';
import { LEAVE, type Hint } from '../../ui/hints';
import { directionIn, type Input, type Key, type Pointer } from '../../ui/input';
import { Look } from '../../ui/style';
import type { Board, BoardView, Controls } from '../board';
import { BOARD_PANEL, cellUnder, drawBoard, drawHiddenBoard, type Focus } from './draw-board';
import { drawEntry, drawFigures, drawList, ENTRY_ROW, figuresPanel } from './draw-panels';
import { BOARD, CELL_COUNT, runBetween, runCells } from './geometry';
import type { SoupMove } from './rules';
import * as text from './text';
import { TypedGuess } from './typed-guess';
import type { AnyEvent, Variant } from './variant';
import type { SoupView } from './view';

const MIDDLE: Cell = Math.floor(CELL_COUNT / 2);

/** Just the first, unless the two are in line. */
function cellsBetween(first: Cell, last: Cell): Cell[] {
  const line = runBetween(first, last);
  return line ? runCells(line.placement, line.length) : [first];
}

/** The screen of every mode. The cursor and the five typed entries both work at all times. */
export class SoupBoard<View extends SoupView, Move, Event extends AnyEvent> implements Board<
  Move | SoupMove,
  Event
> {
  private readonly entry: TypedGuess;
  private cursor = MIDDLE;
  private anchor?: Cell;
  /** Enter marks an end, and does not answer, straight after a cursor move. */
  private cursorJustMoved = false;
  private missed: readonly Cell[] = [];
  private lastFind: readonly Cell[] = [];
  /** A history does not say where a stray run was, so only the player who marked it is shown. */
  private justMarked: readonly Cell[] = [];
  private hidden = false;

  constructor(
    private readonly view: BoardView<View>,
    private readonly variant: Variant<View, Move, Event>,
  ) {
    this.entry = new TypedGuess(view.state.numbers.length);
  }

  update(input: Input, controls: Controls<Move | SoupMove>): void {
    if (input.kind === 'paste') return;
    if (input.kind !== 'key') return this.point(input, controls);
    const direction = directionIn(input);
    if (direction) this.cursor = neighbour(BOARD, this.cursor, direction) ?? this.cursor;
    else this.press(input, controls);
    this.cursorJustMoved = direction !== undefined;
  }

  observe([event]: readonly Event[]): void {
    this.view.notice = this.variant.feedback(event, this.view.state);
    this.showOnBoard(event);
  }

  setActive(active: boolean): void {
    this.hidden = !active;
  }

  draw(frame: Frame): void {
    const { view, variant } = this;
    const { state } = view;
    const isPlaying = view.seats.length > 0 && !state.isOver;
    drawHeader(frame, [variant.title, text.INK], view.badges, [
      [phrase`${view.names[0]}  `, Look.strong],
      variant.clock(view),
    ]);
    if (isPlaying && this.hidden) drawHiddenBoard(frame);
    else
      drawBoard(frame, state, {
        ...(isPlaying ? this.pointedAt() : { run: [] }),
        missed: this.missed,
        lastFind: this.lastFind,
      });
    drawList(frame, state, this.entry.index);
    drawFigures(frame, figuresPanel(state), variant.figures(view));
    if (isPlaying) drawEntry(frame, state, this.entry);

    const welcome: Notice | undefined = isPlaying
      ? { text: variant.welcome, tone: 'text' }
      : undefined;
    const notice = this.view.notice ?? welcome;
    const y = isPlaying ? ENTRY_ROW + 2 : ENTRY_ROW;
    const width = (state.isOver ? BOARD_PANEL.width : frame.width) - 2;
    if (notice) drawNotice(frame, { x: 1, y, width, height: MESSAGE_ROW + 1 - y }, notice);
  }

  hints({ noHints }: Controls<Move | SoupMove>): Hint[] {
    const hint: Hint = [this.view.keys.choose('i', 'tab'), both('hint', 'pista')];
    return [
      ['arrows', both('move', 'mover')],
      ['space', both('mark', 'marcar')],
      ['0-9', both('type', 'escribir')],
      ...(this.variant.mostHints > 0 && !noHints ? [hint] : []),
      LEAVE,
    ];
  }

  resultArea(): Rect {
    const panel = figuresPanel(this.view.state);
    return { ...panel, height: MESSAGE_ROW + 1 - panel.y };
  }

  private showOnBoard(event: AnyEvent): void {
    this.lastFind = event.kind === 'replaced' ? runCells(event.placement, event.digits.length) : [];
    this.missed = event.kind === 'stray' ? this.justMarked : [];
    if (event.kind === 'miss') this.missed = runCells(event.placement, this.lengthOf(event.index));
    const isFind = event.kind === 'hit' || event.kind === 'replaced';
    if (isFind && event.index === this.entry.index) this.entry.reset();
  }

  /** A secret number is drawn as long as any may be, so that its own length is not given away. */
  private lengthOf(index: number): number {
    return this.view.state.numbers[index].digits?.length ?? this.variant.lengths.longest;
  }

  private press(key: Key, controls: Controls<Move | SoupMove>): void {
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
        if (key.char !== undefined) this.entry.type(/^[-\d]$/.test(key.name) ? key.name : key.char);
    }
  }

  /** A drag marks a run, and so do two clicks. */
  private point({ kind, x, y }: Pointer, controls: Controls<Move | SoupMove>): void {
    const cell = cellUnder(x, y);
    if (cell === undefined || (kind !== 'press' && this.anchor === undefined)) return;
    this.cursor = cell;
    if (kind === 'press' || (kind === 'release' && cell !== this.anchor)) this.mark(controls);
  }

  private mark(controls: Controls<Move | SoupMove>): void {
    const { anchor, cursor } = this;
    if (anchor === undefined) {
      this.anchor = cursor;
      this.view.notice = { text: text.MARKED, tone: 'text' };
      return;
    }
    this.dropMark(anchor === cursor ? text.UNMARKED : text.notARun(this.variant.lengths));
    const move = this.variant.moveForRun(this.view.state, anchor, cursor);
    if (!move) return;
    this.justMarked = cellsBetween(anchor, cursor);
    controls.submit(1, move);
  }

  private dropMark(why: Phrase): void {
    this.anchor = undefined;
    this.view.notice = { text: phrase`${why} ${this.variant.costsNothing}`, tone: 'warning' };
  }

  private answer(controls: Controls<Move | SoupMove>): void {
    const reply = this.entry.answer();
    switch (reply.kind) {
      case 'leave':
        return controls.askToLeave();
      case 'invalid':
        this.view.notice = text.invalidAnswer(this.entry, reply.typed, this.variant.costsNothing);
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
  private askForHint(controls: Controls<Move | SoupMove>): void {
    const { numbers } = this.view.state;
    const { mostHints } = this.variant;
    if (mostHints === 0) return;
    const open = numbers.map((number) => !number.found && number.hints < mostHints);
    const index = this.entry.index ?? open.indexOf(true);
    const take = (): void => void controls.submit(1, { kind: 'hint', index });
    if (!open[index]) this.view.notice = { text: text.NO_MORE_HINTS, tone: 'warning' };
    // Where hints are not allowed, the refusal says so, and there is nothing to warn of.
    else if (controls.noHints || numbers.some((number) => number.hints > 0)) take();
    else controls.confirm(text.HINT_WARNING, both('Show the hint', 'Ver la pista'), take);
  }

  private pointedAt(): Omit<Focus, 'missed' | 'lastFind'> {
    const { cursor, anchor, entry } = this;
    const isTyping = !this.cursorJustMoved && anchor === undefined;
    const typed = isTyping ? entry.preview(this.lengthOf(entry.index ?? 0)) : undefined;
    if (typed) return typed;
    const run = anchor === undefined ? [] : cellsBetween(anchor, cursor);
    return { row: rowOf(BOARD, cursor), column: columnOf(BOARD, cursor), cursor, anchor, run };
  }
}
