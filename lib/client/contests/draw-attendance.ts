import { batchesOf } from '../../core/lists';
import type { Attendance } from '../../hub/classes/tasks';
import type { Contest } from '../../hub/contests/contest';
import { both, phrase, type Phrase } from '../../text/phrase';
import { widthOf } from '../../text/width';
import { below, drawHeader, messageRow } from '../../ui/chrome';
import type { Frame, Span } from '../../ui/frame';
import { BOLD, Ink, Look, type Style } from '../../ui/style';
import { contestTitle } from './contest-text';
import { drawAddress, type PageAddress } from './draw-address';

const GROUPS: readonly (readonly [keyof Attendance, Phrase, Style])[] = [
  ['missing', both('Missing', 'Faltan'), Ink.orange],
  ['in', both('In', 'Dentro'), Ink.cyan],
  ['finished', both('Finished', 'Terminaron'), Ink.green],
];
const GAP = 3;

export function describeAttendance(
  attendance: Attendance,
): { heading: Phrase; names: readonly string[]; ink: Style }[] {
  return GROUPS.map(([key, title, ink]) => ({
    heading: phrase`${title} (${attendance[key].length})`,
    names: attendance[key],
    ink,
  }));
}

/** A task on a projector: who is missing, who is in and who has finished, and no marks. */
export function drawAttendance(
  frame: Frame,
  task: Contest,
  attendance: Attendance,
  closing: Phrase,
  turns: number,
  page?: PageAddress,
): void {
  drawHeader(frame, [contestTitle(task), Look.accent]);
  const whole = { x: 1, y: 1, width: frame.width - 2, height: messageRow(frame) };
  const end = frame.paragraphs(
    whole,
    [
      [task.title, Look.strong],
      [closing, Look.quiet],
    ],
    'centre',
  );
  const area = drawAddress(frame, below(whole, end), page);
  const top = area.y;
  const groups = describeAttendance(attendance);
  const width = GAP + Math.max(0, ...groups.flatMap(({ names }) => names.map(widthOf)));
  const across = Math.max(1, Math.floor((area.width + GAP) / width));
  const rows = groups.flatMap(({ heading, names, ink }): Span[][] => [
    [],
    [[heading, ink | BOLD]],
    ...batchesOf(names, across).map((some) => some.map((name): Span => [name, ink])),
  ]);
  const pages = batchesOf(rows, messageRow(frame) + 1 - top);
  pages[turns % pages.length].forEach((spans, row) => {
    spans.forEach((span, column) => frame.spans(area.x + column * width, top + row, [span]));
  });
  frame.focus = { x: area.x, y: top };
}
