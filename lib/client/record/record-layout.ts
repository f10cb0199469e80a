import type { Rect } from '../../ui/frame';
import { isNarrow } from '../../ui/sizes';

export type Part = 'calendar' | 'summary' | 'modes' | 'chart';
/** The panels that are on show together. */
export type RecordPage = ReadonlyMap<Part, Rect>;

const LEFT_WIDTH = 54;
const CALENDAR_HEIGHT = 9;
const NARROW_SUMMARY_HEIGHT = 6;
const CHART_HEIGHT = { least: 8, most: 12 };

/** A row of panels: one in a narrow frame, and two side by side in a wide one. */
interface Band {
  readonly parts: readonly Part[];
  readonly least: number;
  readonly most: number;
}

/** The record's panels, on as few pages as `body` allows. */
export function recordPages(body: Rect, modeCount: number): RecordPage[] {
  const band = (parts: Part[], least: number, most = least): Band => ({ parts, least, most });
  // The column titles can share the border's row.
  const [least, most] = [modeCount + 2, modeCount + 3];
  const halves = isNarrow(body)
    ? [
        [band(['calendar'], CALENDAR_HEIGHT), band(['summary'], NARROW_SUMMARY_HEIGHT)],
        [band(['modes'], most), band(['chart'], CHART_HEIGHT.least, CHART_HEIGHT.most)],
      ]
    : [
        [band(['calendar', 'summary'], CALENDAR_HEIGHT)],
        [
          band(
            ['modes', 'chart'],
            Math.min(least, CHART_HEIGHT.most),
            Math.max(most, CHART_HEIGHT.most),
          ),
        ],
      ];
  const fits = (bands: readonly Band[]): boolean =>
    bands.reduce((rows, { least }) => rows + least, 0) <= body.height;
  const pages = fits(halves.flat())
    ? [halves.flat()]
    : halves.flatMap((half) => (fits(half) ? [half] : half.map((one) => [one])));
  return pages.map((bands) => stack(body, bands));
}

function stack(body: Rect, bands: readonly Band[]): RecordPage {
  const page = new Map<Part, Rect>();
  let { y } = body;
  for (const { parts, most } of bands) {
    const row = { ...body, y, height: Math.min(most, body.y + body.height - y) };
    page.set(parts[0], parts.length > 1 ? { ...row, width: LEFT_WIDTH } : row);
    if (parts.length > 1)
      page.set(parts[1], { ...row, x: LEFT_WIDTH, width: body.width - LEFT_WIDTH });
    y += row.height;
  }
  return page;
}
