import type { Size } from '../../../core/grid';
import type { Seat } from '../../../core/rules';
import { both, phrase, type Phrase, type Words } from '../../../text/phrase';
import { shorten } from '../../../text/width';
import { drawMessage, drawNotice, drawPanel, messageArea, type Notice } from '../../../ui/chrome';
import type { Frame, Rect, Span } from '../../../ui/frame';
import type { LegendEntry } from '../../../ui/page';
import { BOLD, INVERSE, Look } from '../../../ui/style';
import { NEWS, SIDE_INKS, stepCount, TILE_LOOKS } from '../ui/text';
import { putLargeCell } from './canvas';
import { layoutOf, type Layout, type Rows } from './layout';

// What the boards of all three modes draw around the maze.

export const LEGEND_TITLE: Span = [both('Legend', 'Leyenda'), Look.quiet];
export const LEAST_NEWS_HEIGHT = 3;
/** As many items of news as the tallest panel shows. */
export const NEWS_KEPT = 40;
const LEAST_NAME_WIDTH = 4;

export type NewsItem = readonly [who: Span, did: Words];

/** Draws the message, and shares out the rest of the frame. */
export function layOut(
  frame: Frame,
  map: Size,
  notice: Notice | undefined,
  rows: Omit<Rows, 'message'>,
): Layout {
  const message = messageArea(frame, notice?.text).height;
  const layout = layoutOf(frame, map, { ...rows, message });
  if (notice && layout.message) drawNotice(frame, layout.message, notice);
  else drawMessage(frame, notice);
  return layout;
}

export function goalOf(flags: number): Phrase {
  return both(`First to ${flags}`, `Gana quien llegue a ${flags}`);
}

export function nameSpans(name: Words, seat: Seat, toMove: boolean): Span[] {
  const ink = SIDE_INKS[seat] | BOLD;
  return [
    [toMove ? '► ' : '  ', ink],
    [phrase` ${name} `, ink | (toMove ? INVERSE : 0)],
  ];
}

interface Score {
  readonly mark: string;
  readonly name: Words;
  readonly flags: number;
  readonly toMove: boolean;
  readonly skips?: number;
}

/** "►● Ana 2/4   ■ Luis 1/4": every seat on one line, with as much of its name as fits. */
export function drawScoreLine(frame: Frame, line: Rect, scores: Score[], needed: number): void {
  const width = Math.floor(line.width / scores.length);
  scores.forEach(({ mark, name, flags, toMove, skips }, index) => {
    const ink = SIDE_INKS[index + 1] | BOLD;
    const figures: Span[] = [
      [` ${flags}`, Look.strong],
      [`/${needed}`, Look.quiet],
      [skips ? ` Zz${skips}` : '', TILE_LOOKS.skip[1]],
    ];
    const room = width - frame.measure(figures) - '►● '.length;
    const label = room < LEAST_NAME_WIDTH ? mark : `${mark} ${shorten(frame.say(name), room)}`;
    frame.spans(line.x + index * width, line.y, [
      [toMove ? '►' : ' ', ink],
      [label, ink | (toMove ? INVERSE : 0)],
      ...figures,
    ]);
  });
}

/** If the way is not `isKnown`, there may be walls on it, and the count is only the least. */
export function nearestFlagSpans(steps: number | undefined, isKnown = true): Span[] {
  if (steps === undefined)
    return [[both('No way to a flag', 'Sin camino a una bandera'), Look.quiet]];
  return [
    [both('Nearest flag: ', 'Bandera más cercana: '), Look.quiet],
    [isKnown ? stepCount(steps) : phrase`${steps}+ ${both('steps', 'pasos')}`, Look.text],
  ];
}

/** On the last row of `area`, which for a panel is its border. */
export function drawExitWarning(frame: Frame, area: Rect, mark: string, steps: number): void {
  const warning = both('can win by the exit in', 'puede salir y ganar en');
  frame.centre(
    area.y + area.height - 1,
    [[phrase` ! ${mark} ${warning} ${steps} `, Look.bad | INVERSE]],
    area.x,
    area.width,
  );
}

/** The latest of `events`, if there is room for any. */
export function drawNews<Event>(
  frame: Frame,
  panel: Rect,
  events: readonly Event[],
  itemOf: (event: Event) => NewsItem,
): void {
  if (panel.height < LEAST_NEWS_HEIGHT) return;
  const area = drawPanel(frame, panel, [NEWS, Look.quiet]);
  events.slice(-area.height).forEach((event, row, shown) => {
    const [who, did] = itemOf(event);
    frame.spans(area.x, area.y + row, [
      who,
      [did, row === shown.length - 1 ? Look.strong : Look.quiet],
    ]);
  });
}

const ROWS_AN_ENTRY = 3;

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
