import { shownLine } from '../../session/bots/faults';
import { both } from '../../text/phrase';
import { drawPanel, PANEL_INSET } from '../../ui/chrome';
import type { Frame, Rect } from '../../ui/frame';
import { Look } from '../../ui/style';

/** For one step. A panel shows no more. */
const MOST_LINES = 46;
const MOST_CHARACTERS = 8192;

const TITLE = both('Standard error', 'Salida de errores');
const EMPTY = both(
  'What the bot prints there shows here.',
  'Aquí aparece lo que el bot escriba en ella.',
);

/** What a bot has printed to its standard error, by the step of the game that followed it. */
export class StderrLog {
  private readonly texts: (string | undefined)[] = [];

  add(step: number, text: string): void {
    this.texts[step] = ((this.texts[step] ?? '') + text).slice(-MOST_CHARACTERS);
  }

  linesAt(step: number): string[] {
    return (this.texts[step]?.split(/\r?\n/) ?? [])
      .filter((line) => line !== '')
      .slice(-MOST_LINES)
      .map(shownLine);
  }

  latestBy(step: number): string | undefined {
    return this.linesAt(this.texts.findLastIndex((text, at) => at <= step && text?.trim())).at(-1);
  }

  /** Up to that step, with the latest lines bright. */
  draw(frame: Frame, column: Rect, step: number): void {
    const area = drawPanel(frame, column, [TITLE, Look.quiet]);
    const rows: [string, number][] = [];
    for (let at = step; at >= 0 && rows.length < area.height; at--) {
      const look = rows.length === 0 ? Look.strong : Look.quiet;
      const wrapped = this.linesAt(at).flatMap((line) =>
        frame.wrap(line, column.width - PANEL_INSET),
      );
      rows.unshift(...wrapped.map((row): [string, number] => [row, look]));
    }
    if (rows.length === 0) frame.paragraphs(area, [[EMPTY, Look.quiet]]);
    rows.slice(-area.height).forEach(([row, look], y) => frame.put(area.x, area.y + y, row, look));
  }
}
