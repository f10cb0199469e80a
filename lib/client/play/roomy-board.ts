import type { Size } from '../../core/grid';
import type { Board, Controls } from '../../games/board';
import { below, drawPanel, messageRow, PANEL_INSET } from '../../ui/chrome';
import { Frame, type Rect, type Span } from '../../ui/frame';
import type { Hint } from '../../ui/hints';
import type { Input } from '../../ui/input';
import { drawNotices } from '../../ui/news-panel';
import { LEGEND, legendRows, type LegendEntry } from '../../ui/page';
import { boardSize, holds } from '../../ui/sizes';
import { LARGE_CELL, spriteRows } from '../../ui/sprite';
import { Look } from '../../ui/style';

const GAP = 3;
const ZIGZAG = 5;

/** Wraps a board, and fills any room that it leaves with its legend and recent messages. */
export class RoomyBoard implements Board {
  private part?: Frame;

  constructor(
    private readonly board: Board,
    private readonly legend: readonly LegendEntry[],
  ) {}

  update(input: Input, controls: Controls): void {
    this.board.update(input, controls);
  }

  browse(input: Input): boolean {
    return this.board.browse?.(input) ?? false;
  }

  observe(events: readonly unknown[]): void {
    this.board.observe(events);
  }

  hints(controls: Controls): Hint[] {
    return this.board.hints(controls);
  }

  setActive(active: boolean): void {
    this.board.setActive?.(active);
  }

  resultArea(frame: Size): Rect {
    return this.board.resultArea(boardSize(frame));
  }

  draw(frame: Frame): void {
    const own = boardSize(frame);
    if (holds(own, frame)) return this.board.draw(frame);
    if (this.part?.height !== own.height) this.part = new Frame(own.width, own.height, frame.ascii);
    frame.within(this.part, (part) => this.board.draw(part, true));
    if (frame.width === own.width) return this.drawUnder(frame, own.height - 1);
    const x = own.width + 1;
    this.drawBeside(frame, { x, y: 1, width: frame.width - x, height: messageRow(frame) });
  }

  private drawBeside(frame: Frame, column: Rect): void {
    const [width, room] = [column.width - PANEL_INSET, column.height - 2];
    let entries = legendRows(frame, this.legend, width, frame.showsSprites);
    if (frame.showsSprites && entries.flat().length > room) {
      // With no row between them, sprites are kept apart by a zigzag.
      const step: Span = [' '.repeat(ZIGZAG), Look.text];
      entries = legendRows(frame, this.legend, width - ZIGZAG, true).map((rows, index) =>
        rows.slice(0, LARGE_CELL.height).map((spans) => (index % 2 ? [step, ...spans] : spans)),
      );
    }
    const rows = entries.flat().slice(0, room);
    const area = drawPanel(frame, { ...column, height: rows.length + 2 }, [LEGEND, Look.quiet]);
    rows.forEach((spans, row) => frame.spans(area.x, area.y + row, spans));
    drawNotices(frame, below(column, area.y + area.height + 1), this.board.news ?? []);
  }

  /** As many entries as fit, one after another. */
  private drawUnder(frame: Frame, top: number): void {
    let [x, y] = [1, top];
    const height = frame.showsSprites ? LARGE_CELL.height : 1;
    for (const [sample, meaning] of this.legend) {
      const rows = frame.showsSprites && sample[2] ? spriteRows(sample[2], sample[1]) : [[sample]];
      const spans: Span[] = [...rows[0], [' ', Look.text], [meaning, Look.quiet]];
      if (x + frame.measure(spans) > frame.width) [x, y] = [1, y + height];
      if (y + height - 1 > messageRow(frame)) return;
      frame.spans(x, y + 1, rows.at(1) ?? []);
      x = frame.spans(x, y, spans) + GAP;
    }
  }
}
