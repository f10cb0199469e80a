import { range } from '../core/lists';
import { both, say, type Words } from '../text/phrase';
import { drawHeader, drawPanel, messageRow } from './chrome';
import type { Frame, Rect, Span } from './frame';
import { isPressable, keyLabel, type Hint } from './hints';
import type { KeyMap } from './key-map';
import { Scroller, textRows, type TextRow } from './scroller';
import { isNarrow, isPhone } from './sizes';
import { spriteRows } from './sprite';
import { Look } from './style';

/** A sample of something on the board, and what it is. */
export type LegendEntry = readonly [sample: Span, meaning: Words];

/** One screen of help. */
export interface Page {
  readonly title: Span;
  readonly paragraphs: readonly Words[];
  /** The title of the lower left panel, if it is not the board's legend. */
  readonly legendTitle?: Words;
  readonly legend: readonly LegendEntry[];
  /** For beside the board, if it says more there. */
  readonly longLegend?: readonly LegendEntry[];
  /** Set if the board that it explains is drawn in sprites. */
  readonly showsSprites?: boolean;
  readonly keys: readonly Hint[];
  /** Extra keys listed on a phone: stand-ins for missing keys, and keys for hidden panels. */
  readonly phoneKeys?: readonly Hint[];
  /** Extra legend entries on a phone, where the board scrolls: the arrows on its edges. */
  readonly pointers?: readonly LegendEntry[];
  /** What a sample of the legend looks like in a narrow frame, if cells are narrower there. */
  readonly narrowed?: (glyphs: string) => string;
  /** Set for a screen on which letters are typed, and so stand for no other key. */
  readonly typesLetters?: boolean;
}

export function keyEntries(hints: readonly Hint[], labelOf = keyLabel): LegendEntry[] {
  return hints.map(([key, does]) => [[labelOf(key), Look.key], does]);
}

export function drawLegend(frame: Frame, area: Rect, entries: readonly LegendEntry[]): void {
  const indent = Math.max(...entries.map(([sample]) => frame.measure([sample]))) + 2;
  entries.forEach(([sample, meaning], row) => {
    frame.spans(area.x, area.y + row, [sample]);
    const rest = { x: area.x + indent, y: area.y + row, width: area.width - indent, height: 1 };
    frame.paragraphs(rest, [[meaning, Look.text]]);
  });
}

/** Each entry's rows, wrapped to `width`. */
export function legendRows(
  frame: Frame,
  entries: readonly LegendEntry[],
  width: number,
  asSprites = false,
): Span[][][] {
  const samples = entries.map(([sample]) =>
    asSprites && sample[2] ? spriteRows(sample[2], sample[1]) : [[sample]],
  );
  const indent = Math.max(...samples.map(([spans]) => frame.measure(spans))) + 2;
  return entries.map(([, meaning], index) => {
    const [sample, lines] = [samples[index], frame.wrap(meaning, width - indent)];
    // Sprites that touched would run into one.
    const height = Math.max(lines.length, sample.length + Number(asSprites));
    return range(height).map((row): Span[] => {
      const lead = sample.at(row) ?? [];
      const text = ' '.repeat(indent - frame.measure(lead)) + (lines.at(row) ?? '');
      return [...lead, [text, Look.text]];
    });
  });
}

export const LEGEND = both('Legend', 'Leyenda');
const KEYS = both('Keys', 'Teclas');
const BLANK_ROW: TextRow = { spans: [] };

/** Shows a page: with its two panels side by side where it all fits, or else as a list that scrolls. */
export class PageView {
  readonly scroller = new Scroller();

  /** A tap on a key calls `press`, since a phone's last line has no room for them all. */
  constructor(
    private readonly page: Page,
    private readonly keys: KeyMap,
    private readonly press: (key: string) => void,
  ) {}

  draw(frame: Frame): void {
    const { page } = this;
    const label: Span = [both('Help', 'Ayuda'), Look.quiet];
    const hasRoom = frame.measure([page.title, label]) + 5 <= frame.width;
    drawHeader(frame, page.title, [], hasRoom ? [label] : []);
    const text = page.paragraphs.flatMap((words, index): Span[] => [
      ...(index > 0 ? [['', Look.text] as const] : []),
      [words, index === 0 ? Look.strong : Look.text],
    ]);
    const margin = isNarrow(frame) ? 1 : 2;
    const all = { x: margin, y: 2, width: frame.width - 2 * margin, height: messageRow(frame) - 1 };
    const rows = textRows(frame, text, all.width);
    const height = Math.max(page.legend.length, page.keys.length) + 2;
    if (isNarrow(frame) || page.showsSprites || rows.length + height > all.height) {
      this.scroller.draw(frame, all, [...rows, ...this.listRows(frame, all.width)]);
      return;
    }

    this.scroller.draw(frame, all, rows);
    const [y, width] = [all.y + all.height - height, frame.width / 2];
    const panel = (x: number, title: Words): Rect =>
      drawPanel(frame, { x, y, width, height }, [title, Look.strong]);
    drawLegend(frame, panel(0, page.legendTitle ?? LEGEND), page.legend);
    drawLegend(frame, panel(width, KEYS), keyEntries(page.keys));
  }

  private listRows(frame: Frame, width: number): TextRow[] {
    const { page, keys } = this;
    const section = (
      title: Words,
      entries: readonly LegendEntry[],
      taps: readonly Hint[] = [],
    ): TextRow[] => {
      const asSprites = page.showsSprites && taps.length === 0;
      const rows = legendRows(frame, entries, width, asSprites).flatMap((lines, index) => {
        const key = taps.at(index)?.[0] ?? '';
        const onClick = isPressable(key) ? (): void => this.press(key) : undefined;
        return lines.map((spans): TextRow => ({ spans, onClick }));
      });
      return [BLANK_ROW, { spans: [[title, Look.accent] as const] }, ...rows];
    };
    const all = isPhone(frame) ? [...page.keys, ...(page.phoneKeys ?? [])] : page.keys;
    const usesLetters = isPhone(frame) && !page.typesLetters;
    const labelOf = usesLetters ? (key: string): Words => keys.phoneLabel(key) : keyLabel;
    const narrowed = isNarrow(frame) ? page.narrowed : undefined;
    const legend = page.legend.map(([[glyphs, style, sprite], meaning]): LegendEntry => [
      [narrowed?.(say(glyphs, frame.language)) ?? glyphs, style, sprite],
      meaning,
    ]);
    if (isPhone(frame)) legend.push(...(page.pointers ?? []));
    return [
      ...section(KEYS, keyEntries(all, labelOf), all),
      ...section(page.legendTitle ?? LEGEND, legend),
    ];
  }
}
