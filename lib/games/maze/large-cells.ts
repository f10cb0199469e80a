import { drawPanel } from '../../ui/chrome';
import type { Frame, Point, Rect, Span } from '../../ui/frame';
import type { LegendEntry } from '../../ui/page';
import { Look, UNDERLINE } from '../../ui/style';
import { LEGEND_TITLE } from './panels';

const ROWS_AN_ENTRY = 3;

/** How each two-column look is drawn in four columns and two rows. */
const PICTURES: Readonly<Record<string, readonly [top: string, bottom: string]>> = {
  '▒▒': ['▒▒▒▒', '▒▒▒▒'],
  '░░': ['░░░░', '░░░░'],
  '  ': ['    ', '    '],
  ' ·': ['  · ', '    '],
  ' •': [' •• ', '    '],
  '|►': [' ║█►', ' ║  '],
  '[]': ['╔══╗', '║  ║'],
  Zz: ['  zZ', 'Zz  '],
  '««': [' «« ', ' «« '],
  '»»': [' »» ', ' »» '],
  '@@': ['/@@\\', '\\@@/'],
  '()': ['╭  ╮', '╰  ╯'],
  '<>': [' /\\ ', ' \\/ '],
  '><': [' \\/ ', ' /\\ '],
};

/** A look with no picture is a piece's label, and goes on a token. */
export function putLargeCell(frame: Frame, { x, y }: Point, [look, style]: Span): void {
  const glyphs = typeof look === 'string' ? look : frame.say(look);
  const [top, bottom] = PICTURES[glyphs] ?? [`╭${glyphs}╮`, '╰──╯'];
  // An underline on the top row would strike the picture through.
  frame.put(x, y, top, style & ~UNDERLINE);
  frame.put(x, y + 1, bottom, style);
}

/** A panel at the top of `column`, with the samples as large as they are in the maze. */
export function drawLargeLegend(frame: Frame, column: Rect, entries: readonly LegendEntry[]): void {
  const height = entries.length * ROWS_AN_ENTRY + 3;
  const area = drawPanel(frame, { ...column, height }, LEGEND_TITLE);
  entries.forEach(([sample, meaning], index) => {
    const y = area.y + 1 + index * ROWS_AN_ENTRY;
    putLargeCell(frame, { x: area.x, y }, sample);
    const beside = { x: area.x + 6, y, width: area.width - 6, height: 2 };
    frame.paragraphs(beside, [[meaning, Look.text]]);
  });
}
