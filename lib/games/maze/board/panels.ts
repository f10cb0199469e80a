import type { Size } from '../../../core/grid';
import type { Seat } from '../../../core/rules';
import { both, phrase, type Phrase, type Words } from '../../../text/phrase';
import { shorten } from '../../../text/width';
import { drawMessage, drawNotice, drawPanel, messageArea, type Notice } from '../../../ui/chrome';
import type { Frame, Rect, Span } from '../../../ui/frame';
import { LEGEND, type LegendEntry } from '../../../ui/page';
import { LARGE_CELL } from '../../../ui/sprite';
import { BOLD, INVERSE, Look } from '../../../ui/style';
import { stepCount } from '../../spoken-ways';
import { SIDE_INKS, TILE_LOOKS } from '../ui/text';
import { putLargeCell } from './canvas';
import { layoutOf, type Layout, type Rows } from './layout';

// What every mode's board draws around the maze.

export const LEGEND_TITLE: Span = [LEGEND, Look.quiet];
const LEAST_NAME_WIDTH = 4;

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

const ROWS_AN_ENTRY = 3;

/** A panel at the top of `column`, with the samples as large as they are in the maze. */
export function drawLargeLegend(frame: Frame, column: Rect, entries: readonly LegendEntry[]): void {
  const height = entries.length * ROWS_AN_ENTRY + 3;
  const area = drawPanel(frame, { ...column, height }, LEGEND_TITLE);
  entries.forEach(([sample, meaning], index) => {
    const y = area.y + 1 + index * ROWS_AN_ENTRY;
    putLargeCell(frame, { x: area.x, y, ...LARGE_CELL }, sample);
    const beside = { x: area.x + 6, y, width: area.width - 6, height: 2 };
    frame.paragraphs(beside, [[meaning, Look.text]]);
  });
}
