import {
  cellAt,
  columnOf,
  isDirection,
  neighbour,
  placeOf,
  rowOf,
  type Cell,
  type Direction,
  type Size,
} from '../../core/grid';
import { clamp, cycle } from '../../core/lists';
import type { Brush, MapEditing } from '../../games/editing';
import { SMALLEST_SIDE } from '../../repository/syntax/drawn-map';
import type { Problem } from '../../repository/syntax/problems';
import { both, type Phrase } from '../../text/phrase';
import type { Frame, Span } from '../../ui/frame';
import type { Hint } from '../../ui/hints';
import type { Input, Key, Pointer } from '../../ui/input';
import { isNarrow, isPhone } from '../../ui/sizes';
import { Look } from '../../ui/style';
import type { MessageLine } from '../message-line';
import type { Document } from './document';
import {
  canPaint,
  cellOfProblem,
  FLOOR,
  paint,
  readDrawing,
  resize,
  type Drawing,
} from './drawing';
import { mapLayout } from './layout';
import { MapView } from './map-view';
import { BRUSH_KEYS, drawBrushList, drawBrushStrip, drawTools } from './palette';
import type { Pane, Tool } from './pane';
import { block, line, rectangle, type Shape } from './shapes';
import {
  KEYBOARD_TEXTS,
  NEXT_BRUSH,
  NO_PASTED_MAP,
  NOT_ON_BORDER,
  PHONE_TEXTS,
  TOOL_TEXTS,
} from './text';

/** An unfinished drag, shape or resize. The document shows its result as a preview. */
type Gesture =
  | { readonly kind: 'shape'; readonly shape: Shape; anchor: Cell; pressed?: Cell }
  | { readonly kind: 'drag'; readonly cells: Cell[] }
  | { readonly kind: 'resize'; size: Size };

const WHEEL: Readonly<Record<string, Direction>> = { 'wheel-up': 'up', 'wheel-down': 'down' };

/** A cursor and a palette, over a map. */
export class MapPane implements Pane {
  readonly tools: readonly Tool[] = [
    { key: 'l', ...TOOL_TEXTS.line, run: () => this.beginShape(line) },
    { key: 'r', ...TOOL_TEXTS.rectangle, run: () => this.beginShape(rectangle) },
    { key: 'f', ...TOOL_TEXTS.block, run: () => this.beginShape(block) },
    {
      key: 'z',
      ...TOOL_TEXTS.resize,
      run: () => this.begin({ kind: 'resize', size: this.drawing }),
    },
    { key: 'x', ...TOOL_TEXTS.erase, run: () => this.erase() },
  ];
  private readonly view: MapView;
  private texts = KEYBOARD_TEXTS;
  private brush: Brush;
  /** A row and a column, and not a cell, since the map may change its width. */
  private place = { row: 0, column: 0 };
  private gesture?: Gesture;
  private read?: { text: string; drawing: Drawing };

  constructor(
    private readonly document: Document,
    private readonly editing: MapEditing,
    private readonly messages: MessageLine,
  ) {
    this.view = new MapView(editing.brushes);
    [this.brush] = editing.brushes;
    const { width, height, cells } = this.drawing;
    const middle = Math.floor(height / 2) * width + Math.floor(width / 2);
    // Start on an empty cell, so that a first experimental key overwrites nothing.
    this.cursor = Math.max(middle, cells.indexOf(FLOOR, middle));
  }

  get isBusy(): boolean {
    return this.gesture !== undefined;
  }

  get prompt(): Phrase | undefined {
    return this.gesture && this.texts.prompts[this.gesture.kind];
  }

  update(input: Input): void {
    if (input.kind === 'key') this.press(input);
    else if (input.kind === 'paste') this.messages.warn(NO_PASTED_MAP);
    else this.point(input);
  }

  fit(frame: Size): void {
    this.texts = isPhone(frame) ? PHONE_TEXTS : KEYBOARD_TEXTS;
  }

  draw(frame: Frame, end: number, tools: readonly Tool[]): void {
    const { drawing, cursor } = this;
    const { brushes } = this.editing;
    const problems = new Set(
      this.document.reading.problems.flatMap((one) => cellOfProblem(drawing, one) ?? []),
    );
    const layout = mapLayout(frame, end, drawing, { brushes: brushes.length, tools: tools.length });
    this.view.draw(frame, layout, drawing, { cursor, problems });
    const palette = { brushes, chosen: this.brush, choose: (brush: Brush) => this.choose(brush) };
    (layout.isStrip ? drawBrushStrip : drawBrushList)(frame, layout.palette, palette);
    if (layout.tools) drawTools(frame, layout.tools, tools);
    if (isNarrow(frame)) frame.right(frame.width - 1, 1, this.figures());
  }

  figures(): Span[] {
    const { drawing } = this;
    return [
      [`${placeOf(drawing, this.cursor)}  `, Look.text],
      [`${drawing.width}×${drawing.height}`, Look.quiet],
    ];
  }

  hints(): Hint[] {
    const { move, paint, brush } = this.texts.keys;
    if (!this.prompt) return [paint, brush];
    return [move, [paint[0], both('finish', 'terminar')], ['escape', both('cancel', 'cancelar')]];
  }

  keys(): Hint[] {
    return Object.values(this.texts.keys);
  }

  isAt(problem: Problem): boolean {
    return cellOfProblem(this.drawing, problem) === this.cursor;
  }

  goTo(problem: Problem): void {
    this.cursor = cellOfProblem(this.drawing, problem) ?? this.cursor;
  }

  private get drawing(): Drawing {
    const text = this.document.shown;
    if (this.read?.text !== text) this.read = { text, drawing: readDrawing(text, this.editing) };
    return this.read.drawing;
  }

  private get cursor(): Cell {
    const { drawing, place } = this;
    const [row, column] = [
      Math.min(place.row, drawing.height - 1),
      Math.min(place.column, drawing.width - 1),
    ];
    return cellAt(drawing, row, column) ?? 0;
  }

  private set cursor(cell: Cell) {
    this.place = { row: rowOf(this.drawing, cell), column: columnOf(this.drawing, cell) };
  }

  private press({ name, shift }: Key): void {
    const { brushes } = this.editing;
    // A terminal may never tell of a button that was released outside its window.
    if (this.gesture?.kind === 'drag') this.finish();
    const numbered = name.length === 1 ? brushes[BRUSH_KEYS.indexOf(name)] : undefined;
    if (isDirection(name)) this.move(name, shift);
    else if (name in WHEEL) this.move(WHEEL[name]);
    else if (numbered) this.choose(numbered);
    else if (name === 'tab' || name === NEXT_BRUSH)
      this.choose(brushes[cycle(brushes.indexOf(this.brush) + 1, brushes.length)]);
    else if (name === 'escape') this.cancel();
    else if (name === 'space' || name === 'enter') {
      if (this.gesture) this.finish();
      else this.paintCells([this.cursor]);
    } else if (!this.gesture && (name === 'delete' || name === 'backspace')) this.erase();
  }

  private move(direction: Direction, paints = false): void {
    const { gesture, cursor: from } = this;
    if (gesture?.kind === 'resize')
      gesture.size = grown(gesture.size, direction, this.editing.largest);
    else this.cursor = neighbour(this.drawing, from, direction) ?? from;
    if (gesture) this.preview();
    else if (paints) this.paintCells([from, this.cursor]);
  }

  private point(pointer: Pointer): void {
    if (pointer.kind === 'press' && this.gesture?.kind === 'drag') this.finish();
    const { gesture, drawing, cursor: from } = this;
    if (gesture?.kind === 'resize') return;
    if (pointer.kind === 'release') {
      if (gesture?.kind === 'drag' || gesture?.pressed !== undefined) this.finish();
      return;
    }
    const cell = this.view.cellUnder(pointer);
    if (cell === undefined || (pointer.kind === 'drag' && !gesture)) return;
    this.cursor = cell;
    if (!gesture) this.gesture = { kind: 'drag', cells: [cell] };
    else if (gesture.kind === 'drag') {
      // Keep each cell once, newest last, so that a long drag never outgrows the map.
      const added = line(drawing, from, cell);
      this.gesture = {
        kind: 'drag',
        cells: [...gesture.cells.filter((one) => !added.includes(one)), ...added],
      };
    }
    // A click ends the shape that a key began. A drag draws one from where the button went down.
    else if (pointer.kind === 'press') gesture.pressed = cell;
    else gesture.anchor = gesture.pressed ?? gesture.anchor;
    this.preview();
  }

  private choose(brush: Brush): void {
    this.brush = brush;
    this.preview();
  }

  private beginShape(shape: Shape): void {
    this.begin({ kind: 'shape', shape, anchor: this.cursor });
  }

  private begin(gesture: Gesture): void {
    this.gesture = gesture;
    this.preview();
  }

  private preview(): void {
    const { gesture, document, editing } = this;
    if (gesture?.kind === 'resize') document.preview = resize(document.text, editing, gesture.size);
    else if (gesture) {
      const cells =
        gesture.kind === 'drag'
          ? gesture.cells
          : gesture.shape(this.drawing, gesture.anchor, this.cursor);
      document.preview = paint(document.text, editing, this.brush, cells);
    }
  }

  private finish(): void {
    const { document, gesture } = this;
    if (gesture?.kind !== 'resize' && document.shown === document.text)
      this.explainBorder(this.brush);
    this.gesture = undefined;
    document.change(document.shown);
  }

  private cancel(): void {
    this.gesture = undefined;
    this.document.preview = undefined;
  }

  private paintCells(cells: readonly Cell[], brush = this.brush): void {
    this.explainBorder(brush);
    this.document.change(paint(this.document.text, this.editing, brush, cells));
  }

  private erase(): void {
    this.paintCells([this.cursor], this.editing.brushes[1]);
  }

  private explainBorder(brush: Brush): void {
    if (!canPaint(this.drawing, brush, this.cursor)) this.messages.warn(NOT_ON_BORDER);
  }
}

/** The size one step in `direction`, clamped to the limits even if it began outside them. */
function grown({ width, height }: Size, direction: Direction, largest: Size): Size {
  const [across, down] = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] }[direction];
  return {
    width: clamp(width + across, SMALLEST_SIDE, largest.width),
    height: clamp(height + down, SMALLEST_SIDE, largest.height),
  };
}
