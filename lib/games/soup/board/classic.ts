import { columnOf, neighbour, rowOf, type Cell, type Size } from '../../../core/grid';
import { both, joined, phrase, type Phrase } from '../../../text/phrase';
import { below, drawHeader, drawNotice, drawPanel, type Notice } from '../../../ui/chrome';
import type { Frame, Rect, Span } from '../../../ui/frame';
import { LEAVE, type Hint } from '../../../ui/hints';
import { directionIn, nameOf, type Input, type Key, type Pointer } from '../../../ui/input';
import { drawNotices, NEWS_KEPT } from '../../../ui/news-panel';
import { Scroller } from '../../../ui/scroller';
import { isLarge, isNarrow, isPhone } from '../../../ui/sizes';
import { Look } from '../../../ui/style';
import type { Board, BoardView, Controls } from '../../board';
import { inWords } from '../format/arithmetic';
import { SHORT_ANSWERS } from '../format/paper';
import { awaitsAnswer, hasClues, isSecret, type SoupMove } from '../rules/classic';
import { runBetween, runCells, sizeOf, spotOf } from '../rules/geometry';
import type { SoupView } from '../rules/view';
import {
  INK,
  invalidAnswer,
  MARKING_EITHER_WAY,
  MARKING_IN_ORDER,
  notARun,
  PAUSED,
  READ_CLUES,
  UNMARKED,
  WELCOME_TO_ANSWERS,
  WELCOME_TO_CLUES,
  WELCOME_TO_SHORT_ANSWERS,
} from '../ui/text';
import { ANSWER_BEFORE_SEARCH, answerEntry, askForHint, TypedGuess } from '../ui/typed-guess';
import type { AnyEvent, Variant } from '../ui/variant';
import { Grid, type Highlights } from './grid';
import { layoutOf, type Layout } from './layout';
import { drawFigures, drawFiguresLine, drawList, figuresHeight, listRows } from './list';
import { drawEntry, drawGuidance, ERASE_LETTER, LIGHT_KEYS } from './prompt';

const SCROLLS = new Map<string | undefined, number>([
  ['up', -1],
  ['wheel-up', -1],
  ['down', 1],
  ['wheel-down', 1],
]);

/** The cells from one to the other, or just the first if they are not in line. */
function cellsBetween(size: Size, first: Cell, last: Cell): Cell[] {
  const line = runBetween(spotOf(size, first), spotOf(size, last));
  return line ? runCells(size, line.placement, line.length) : [first];
}

/** The screen of every mode. The cursor and the five typed entries both work at all times. */
export class SoupBoard<View extends SoupView, Move, Event extends AnyEvent> implements Board<
  Move | SoupMove,
  Event
> {
  /** The feedback of the latest moves, oldest first. */
  readonly news: Notice[] = [];
  private readonly entry: TypedGuess;
  private readonly grid: Grid;
  private readonly list = new Scroller();
  private readonly size: Size;
  private cursor: Cell;
  private anchor?: Cell;
  /** The digit whose copies are lit. */
  private lit?: string;
  /** Enter marks an end, and does not answer, straight after a cursor move. */
  private cursorJustMoved = false;
  private missed: readonly Cell[] = [];
  private lastFind: readonly Cell[] = [];
  /** A history does not say where a stray run was, so only the player who marked it is shown. */
  private justMarked: readonly Cell[] = [];
  /** Whether the button went down on a cell, and not on an arrow that scrolls. */
  private isPressed = false;
  private hidden = false;

  constructor(
    private readonly view: BoardView<View>,
    private readonly variant: Variant<View, Move, Event>,
  ) {
    this.size = sizeOf(view.state.board);
    this.grid = new Grid(this.size);
    this.cursor = Math.floor(this.size.height / 2) * (this.size.width + 1);
    this.entry = new TypedGuess(view);
  }

  update(input: Input, controls: Controls<Move | SoupMove>): void {
    if (input.kind === 'paste') return;
    if (input.kind !== 'key') return this.point(input, controls);
    if (this.variant.hasLight && LIGHT_KEYS.some((key) => key === input.name)) return this.light();
    const direction = directionIn(input);
    if (direction) this.moveCursor(neighbour(this.size, this.cursor, direction) ?? this.cursor);
    else this.press(input, controls);
    this.cursorJustMoved = direction !== undefined;
  }

  browse(input: Input): boolean {
    const rows = SCROLLS.get(nameOf(input));
    if (rows) this.grid.scroll(rows);
    return rows !== undefined || this.list.turnPage(input);
  }

  observe([event]: readonly Event[]): void {
    this.view.notice = this.variant.feedback(event, this.view.state);
    if (this.news.push(this.view.notice) > NEWS_KEPT) this.news.shift();
    this.showOnBoard(event);
    this.entry.follow(event);
  }

  setActive(active: boolean): void {
    this.hidden = !active;
  }

  draw(frame: Frame): void {
    const { view, grid } = this;
    const layout = this.layoutIn(frame);
    const isPlaying = view.seats.length > 0 && !view.state.isOver;
    const isHidden = isPlaying && this.hidden;
    const hasFigures = layout.kind === 'panels' || layout.figuresRow !== undefined;
    drawSoupHeader(frame, view, this.variant, !hasFigures);
    this.drawAroundBoard(frame, layout, isHidden);
    grid.aim(layout.grid, this.cursor);
    if (isHidden) grid.drawHidden(frame);
    else {
      const { missed, lastFind } = this;
      const pointedAt = isPlaying ? { ...this.pointedAt(), lit: this.lit } : { run: [] };
      grid.draw(frame, view.state, { ...pointedAt, missed, lastFind });
    }

    const { prompt, result } = layout;
    if (isPlaying) {
      const caret = drawEntry(frame, prompt, view.state, this.entry);
      drawGuidance(frame, prompt, this.entry, this.noticeInPlay(frame, layout));
      if (!frame.focus || (this.isTyping && !this.entry.isEmpty)) frame.focus = caret;
      return;
    }
    frame.focus = prompt;
    const width = view.state.isOver && result.x > 0 ? result.x - 2 : prompt.width;
    if (view.notice) drawNotice(frame, { ...prompt, width }, view.notice);
  }

  hints({ noHints }: Controls<Move | SoupMove>): Hint[] {
    const hint: Hint = [this.view.keys.choose('i', 'tab'), both('hint', 'pista')];
    const light: Hint = [this.view.keys.choose(...LIGHT_KEYS), both('light', 'iluminar')];
    return [
      ['arrows', both('move', 'mover')],
      ['space', both('mark', 'marcar')],
      ...(this.variant.hasLight ? [light] : []),
      // There is no room for both, and the prompt already asks for digits.
      ['0-9', this.variant.hasLight ? '' : both('type', 'escribir')],
      ...(this.variant.mostHints > 0 && !noHints ? [hint] : []),
      LEAVE,
    ];
  }

  resultArea(frame: Size): Rect {
    return this.layoutIn(frame).result;
  }

  private get isTyping(): boolean {
    return !this.cursorJustMoved && this.anchor === undefined;
  }

  private get marking(): typeof MARKING_IN_ORDER {
    const { numbers, answerFirst } = this.view.state;
    return !answerFirst && numbers.some(isSecret) ? MARKING_IN_ORDER : MARKING_EITHER_WAY;
  }

  private layoutIn(frame: Size): Layout {
    const { state } = this.view;
    return layoutOf(frame, state, this.variant.lengths(state).longest);
  }

  private drawAroundBoard(frame: Frame, layout: Layout, isPaused: boolean): void {
    const { state } = this.view;
    const figures = this.variant.figures(this.view);
    if (layout.kind === 'panels') {
      drawPanel(frame, layout.board, isPaused ? [PAUSED, Look.quiet] : undefined);
      drawList(frame, layout, state, this.entry.index);
      // A large frame has rows to spare for the news, until the result takes them.
      const height = isLarge(frame) ? figuresHeight(figures) : Infinity;
      const panel = { ...layout.figures, height: Math.min(height, layout.figures.height) };
      drawFigures(frame, panel, figures);
      if (!state.isOver)
        drawNotices(frame, below(layout.figures, panel.y + panel.height), this.news);
    } else {
      this.list.draw(frame, layout.list, listRows(frame, layout, state, this.entry.index));
      if (layout.figuresRow !== undefined) drawFiguresLine(frame, layout.figuresRow, figures);
    }
  }

  private noticeInPlay(frame: Size, layout: Layout): Notice {
    const { entry, view, variant } = this;
    if (entry.question === 'answer' && !view.notice?.text) {
      const { clue, operation = '' } = view.state.numbers[entry.index ?? 0];
      return { text: clue ?? phrase`${inWords(operation)} = ?`, tone: 'text' };
    }
    const isChoosing = entry.question === 'number' && entry.index !== undefined;
    const clue = isChoosing ? view.state.numbers[entry.index].clue : undefined;
    if (clue !== undefined) return { text: clue, tone: 'text' };
    const { marked, markedOnPhone, howToTap } = this.marking;
    if (view.notice?.text === marked && isPhone(frame))
      return { text: markedOnPhone, tone: 'text' };
    if (view.notice) return view.notice;
    const { answerFirst, hasShortAnswer } = view.state;
    if (answerFirst) return { text: WELCOME_TO_ANSWERS, tone: 'text' };
    if (isPhone(frame)) {
      const text = hasShortAnswer
        ? phrase`${howToTap} ${SHORT_ANSWERS}`
        : phrase`${variant.task} ${howToTap}`;
      return { text, tone: 'text' };
    }
    if (hasShortAnswer) return { text: WELCOME_TO_SHORT_ANSWERS, tone: 'text' };
    const cutsClues = layout.kind === 'panels' && layout.cutsClues;
    const welcome = hasClues(view.state) ? WELCOME_TO_CLUES : variant.welcome;
    return { text: cutsClues ? READ_CLUES : welcome, tone: 'text' };
  }

  private showOnBoard(event: AnyEvent): void {
    this.lastFind =
      event.kind === 'replaced' ? runCells(this.size, event.placement, event.digits.length) : [];
    this.missed = event.kind === 'stray' ? this.justMarked : [];
    if (event.kind === 'miss')
      this.missed = runCells(this.size, event.placement, this.lengthOf(event.index));
    const isFind = event.kind === 'hit' || event.kind === 'replaced';
    if (isFind && event.index === this.entry.index) this.entry.reset();
    this.grid.show([...this.lastFind, ...this.missed]);
    if (event.kind !== 'hit' && event.kind !== 'hint') return;
    const { found, hinted } = this.view.state.numbers[event.index];
    this.grid.show(found ? runCells(this.size, found, this.lengthOf(event.index)) : hinted);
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
        return this.anchor === undefined ? controls.askToLeave() : this.dropMark(UNMARKED);
      case 'space':
        return this.mark(controls);
      case 'enter':
        return this.cursorJustMoved || (this.anchor !== undefined && this.entry.isEmpty)
          ? this.mark(controls)
          : this.answer(controls);
      case 'backspace':
      case ERASE_LETTER:
        return this.entry.erase();
      case 'i':
      case 'tab':
        return this.askForHint(controls);
      default:
        if (this.browse(key) || key.char === undefined) return;
        this.entry.type(/^[-\d]$/.test(key.name) ? key.name : key.char);
        this.grid.show(this.typedRun()?.run ?? []);
    }
  }

  private light(): void {
    const digit = this.view.state.board[this.cursor];
    this.lit = digit === this.lit ? undefined : digit;
  }

  private moveCursor(cell: Cell): void {
    this.cursor = cell;
    this.grid.followCursor();
  }

  /** A drag marks a run, and so do two clicks. */
  private point({ kind, ...point }: Pointer, controls: Controls<Move | SoupMove>): void {
    const cell = this.grid.cellUnder(point);
    const isDrag = this.isPressed && this.anchor !== undefined;
    if (kind !== 'drag') this.isPressed = kind === 'press' && cell !== undefined;
    if (cell === undefined || (kind !== 'press' && !isDrag)) return;
    this.moveCursor(cell);
    if (kind === 'press' || (kind === 'release' && cell !== this.anchor)) this.mark(controls);
  }

  private mark(controls: Controls<Move | SoupMove>): void {
    const { anchor, cursor } = this;
    const { state } = this.view;
    if (state.numbers.every((number) => number.found ?? awaitsAnswer(state, number))) {
      this.view.notice = { text: ANSWER_BEFORE_SEARCH, tone: 'warning' };
      return;
    }
    if (anchor === undefined) {
      this.anchor = cursor;
      this.grid.followCursor();
      this.view.notice = { text: this.marking.marked, tone: 'text' };
      return;
    }
    this.dropMark(anchor === cursor ? UNMARKED : notARun(this.variant.lengths(this.view.state)));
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
    const { entry, view } = this;
    // Enter alone goes on to the next question that lacks its answer.
    const isSkip = entry.question === 'answer' && entry.typed === '';
    const waiting = view.state.numbers.map((number) => awaitsAnswer(view.state, number));
    const later = waiting.indexOf(true, isSkip ? entry.answers[0] : 0);
    const next = later < 0 ? waiting.indexOf(true) : later;
    if (isSkip) entry.reset();
    if (entry.isEmpty && next >= 0) entry.typed = String(next + 1);
    const reply = answerEntry(entry, view.state, controls);
    if (reply.kind === 'invalid' && entry.question === 'number' && entry.hasUnanswered)
      view.notice = { text: ANSWER_BEFORE_SEARCH, tone: 'warning' };
    else if (reply.kind === 'invalid')
      view.notice = invalidAnswer(entry, reply.typed, this.variant.costsNothing);
    else if (reply.kind === 'accepted') view.notice = { text: '', tone: 'text' };
  }

  private askForHint(controls: Controls<Move | SoupMove>): void {
    const { mostHints } = this.variant;
    const text =
      mostHints > 0 && askForHint(this.view.state, this.entry.index, mostHints, controls);
    if (text) this.view.notice = { text, tone: 'warning' };
  }

  private typedRun(): ReturnType<TypedGuess['preview']> {
    return this.entry.preview(this.lengthOf(this.entry.index ?? 0));
  }

  private pointedAt(): Omit<Highlights, 'missed' | 'lastFind'> {
    const { cursor, anchor } = this;
    const typed = this.isTyping ? this.typedRun() : undefined;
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

/** The spaces in and around the title's tab, and at the ends of the line. */
const SPACES = 6;

/** In a narrow frame the title is short, and the player's name gives way to the badges. */
function drawSoupHeader<View>(
  frame: Frame,
  view: BoardView<View>,
  variant: Variant<View, unknown, never>,
  withScore: boolean,
): void {
  const title: Span = [isNarrow(frame) ? variant.shortTitle : variant.title, INK];
  const name: Span = [phrase`${view.names[0]}  `, Look.strong];
  const figures: Span[] = withScore
    ? [variant.score(view.state), ['  ', Look.text], variant.clock(view)]
    : [variant.clock(view)];
  const badges: Span = [joined(view.badges, ' · '), Look.text];
  const showsName =
    (!isNarrow(frame) && !withScore) ||
    frame.measure([title, badges, name, ...figures]) + SPACES <= frame.width;
  drawHeader(frame, title, view.badges, showsName ? [name, ...figures] : figures);
}
