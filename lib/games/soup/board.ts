import { columnOf, neighbour, rowOf, type Cell, type Size } from '../../core/grid';
import { both, phrase, type Phrase } from '../../text/phrase';
import { drawHeader, drawNotice, MESSAGE_ROW, type Notice } from '../../ui/chrome';
import type { Frame, Rect } from '../../ui/frame';
import { LEAVE, type Hint } from '../../ui/hints';
import { directionIn, type Input, type Key, type Pointer } from '../../ui/input';
import { Look } from '../../ui/style';
import type { Board, BoardView, Controls } from '../board';
import { cellUnder, drawBoard, drawHiddenBoard, type Focus } from './draw-board';
import { drawEntry, drawFigures, drawList } from './draw-panels';
import { runBetween, runCells, spotOf } from './geometry';
import { layoutOf, type Layout } from './layout';
import type { SoupMove } from './rules';
import * as text from './text';
import { TypedGuess } from './typed-guess';
import type { AnyEvent, Variant } from './variant';
import type { SoupView } from './view';

/** Just the first, unless the two are in line. */
function cellsBetween(size: Size, first: Cell, last: Cell): Cell[] {
  const line = runBetween(spotOf(size, first), spotOf(size, last));
  return line ? runCells(size, line.placement, line.length) : [first];
}

/** The screen of every mode. The cursor and the five typed entries both work at all times. */
export class SoupBoard<View extends SoupView, Move, Event extends AnyEvent> implements Board<
  Move | SoupMove,
  Event
> {
  private readonly entry: TypedGuess;
  private readonly layout: Layout;
  private readonly size: Size;
  private cursor: Cell;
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
    this.layout = layoutOf(view.state);
    this.size = this.layout.size;
    this.cursor = Math.floor(this.size.height / 2) * (this.size.width + 1);
    this.entry = new TypedGuess(view.state.numbers.length, this.size);
  }

  update(input: Input, controls: Controls<Move | SoupMove>): void {
    if (input.kind === 'paste') return;
    if (input.kind !== 'key') return this.point(input, controls);
    const direction = directionIn(input);
    if (direction) this.cursor = neighbour(this.size, this.cursor, direction) ?? this.cursor;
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
    const { view, variant, layout } = this;
    const { state } = view;
    const isPlaying = view.seats.length > 0 && !state.isOver;
    drawHeader(frame, [variant.title, text.INK], view.badges, [
      [phrase`${view.names[0]}  `, Look.strong],
      variant.clock(view),
    ]);
    if (isPlaying && this.hidden) drawHiddenBoard(frame, layout);
    else
      drawBoard(frame, layout, state, {
        ...(isPlaying ? this.pointedAt() : { run: [] }),
        missed: this.missed,
        lastFind: this.lastFind,
      });
    drawList(frame, layout, state, this.entry.index);
    drawFigures(frame, layout.figures, variant.figures(view));
    if (isPlaying) drawEntry(frame, layout.entryRow, state, this.entry);

    const notice = isPlaying ? this.noticeInPlay() : view.notice;
    if (!notice) return;
    const width = (state.isOver ? layout.board.width : frame.width) - 2;
    // Under a large board, a notice of two rows takes that of the entry's choices.
    const rows = Math.min(2, frame.wrap(notice.text, width).length);
    const y = isPlaying ? Math.min(layout.entryRow + 2, MESSAGE_ROW + 1 - rows) : layout.entryRow;
    frame.put(1, y, ' '.repeat(width));
    drawNotice(frame, { x: 1, y, width, height: MESSAGE_ROW + 1 - y }, notice);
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
    return this.layout.result;
  }

  private noticeInPlay(): Notice {
    const { entry, view, layout } = this;
    const isChoosing = entry.question === 'number' && entry.index !== undefined;
    const clue = isChoosing ? view.state.numbers[entry.index].clue : undefined;
    if (clue !== undefined) return { text: clue, tone: 'text' };
    return (
      view.notice ?? {
        text: layout.cutsClues ? text.READ_CLUES : this.variant.welcome,
        tone: 'text',
      }
    );
  }

  private showOnBoard(event: AnyEvent): void {
    this.lastFind =
      event.kind === 'replaced' ? runCells(this.size, event.placement, event.digits.length) : [];
    this.missed = event.kind === 'stray' ? this.justMarked : [];
    if (event.kind === 'miss')
      this.missed = runCells(this.size, event.placement, this.lengthOf(event.index));
    const isFind = event.kind === 'hit' || event.kind === 'replaced';
    if (isFind && event.index === this.entry.index) this.entry.reset();
  }

  /** A secret number is drawn as long as any may be, so that its own length is not given away. */
  private lengthOf(index: number): number {
    return (
      this.view.state.numbers[index].digits?.length ?? this.variant.lengths(this.view.state).longest
    );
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
    const cell = cellUnder(this.layout, x, y);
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
    this.dropMark(
      anchor === cursor ? text.UNMARKED : text.notARun(this.variant.lengths(this.view.state)),
    );
    const move = this.variant.moveForRun(
      this.view.state,
      spotOf(this.size, anchor),
      spotOf(this.size, cursor),
    );
    if (!move) return;
    this.justMarked = cellsBetween(this.size, anchor, cursor);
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
    const run = anchor === undefined ? [] : cellsBetween(this.size, anchor, cursor);
    return {
      row: rowOf(this.size, cursor),
      column: columnOf(this.size, cursor),
      cursor,
      anchor,
      run,
    };
  }
}
