import { both, type Words } from '../text/phrase';
import { drawPanel, PANEL_INSET, type Notice } from './chrome';
import type { Frame, Rect, Span } from './frame';
import { Look } from './style';

/** As many items of news as the tallest panel shows. */
export const NEWS_KEPT = 40;

export type NewsItem = readonly [who: Span, did: Words];

/** The latest items that fit, in a panel at the top of `column` that is no taller than they are. */
export function drawNews(
  frame: Frame,
  column: Rect,
  title: Words,
  news: readonly NewsItem[],
): void {
  const room = column.height - 2;
  const rows: Span[][] = [];
  for (const [who, did] of news.toReversed()) {
    const indent = frame.measure([who]);
    const lines = frame.wrap(did, column.width - PANEL_INSET - indent);
    if (rows.length + lines.length > room) break;
    const style = rows.length === 0 ? Look.strong : Look.quiet;
    const leadOf = (row: number): Span => (row === 0 ? who : [' '.repeat(indent), Look.text]);
    rows.unshift(...lines.map((line, row): Span[] => [leadOf(row), [line, style]]));
  }
  if (rows.length === 0) return;
  const area = drawPanel(frame, { ...column, height: rows.length + 2 }, [title, Look.quiet]);
  rows.forEach((spans, row) => frame.spans(area.x, area.y + row, spans));
}

const MARKS = { good: '+ ', bad: '! ', warning: '! ', text: '  ' };

export function drawNotices(frame: Frame, column: Rect, notices: readonly Notice[]): void {
  const news = notices.map(({ text, tone }): NewsItem => [[MARKS[tone], Look[tone]], text]);
  drawNews(frame, column, both('News', 'Noticias'), news);
}
