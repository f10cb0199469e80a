import { sum } from '../../core/lists';
import { MEDALS } from '../../games/level';
import { isClassic, type Mode } from '../../games/mode';
import type { MedalCount } from '../../session/levels';
import type { ModeSummary, WholeRecord } from '../../session/record/summary';
import { both, phrase, type Words } from '../../text/phrase';
import { below } from '../../ui/chrome';
import { Table, type Column } from '../../ui/columns';
import type { Frame, Rect, Span } from '../../ui/frame';
import type { Picker } from '../../ui/picker';
import { isNarrow } from '../../ui/sizes';
import { Look, type Style } from '../../ui/style';
import { days } from '../text/dailies';
import { MEDAL_LOOKS } from '../text/medals';
import { shortTitle, STREAK } from '../text/titles';

const PLAYED = both('Played', 'Jugadas');
const WON = both('Won', 'Ganadas');
const MEDALS_WIDTH = 12;

type Figure = readonly [label: Span, value: Words | number];

/** The medals go under the other figures, or beside them in a short area. They are blank until counted. */
export function drawSummary(
  frame: Frame,
  area: Rect,
  whole: WholeRecord,
  medals?: MedalCount,
): void {
  const { streak, longestStreak, modes } = whole;
  const totals: Figure[] = [
    [[STREAK, Look.quiet], days(streak)],
    [[both('Longest', 'Mejor racha'), Look.quiet], days(longestStreak)],
    [[PLAYED, Look.quiet], sum(modes.map(({ total }) => total.games))],
    [[WON, Look.quiet], sum(modes.map(({ total }) => total.wins))],
  ];
  const won = MEDALS.map((medal): Figure => [MEDAL_LOOKS[medal], medals?.[medal] ?? '']);
  const drawColumn = (x: number, width: number, column: readonly Figure[]): void =>
    column.forEach(([label, value], row) => {
      frame.spans(x, area.y + row, [label]);
      frame.right(x + width, area.y + row, [[phrase`${value}`, Look.strong]]);
    });
  if (area.height >= totals.length + won.length)
    return drawColumn(area.x, area.width, [...totals, ...won]);
  drawColumn(area.x, area.width - MEDALS_WIDTH - 3, totals);
  drawColumn(area.x + area.width - MEDALS_WIDTH, MEDALS_WIDTH, won);
}

const look = ({ total }: ModeSummary): Style => (total.games > 0 ? Look.text : Look.quiet);

function modeColumns(frame: Frame): Column<ModeSummary>[] {
  const name = (mode: Mode): Words => {
    if (!isClassic(mode)) return phrase`${isNarrow(frame) ? ' ' : '  '}${mode.title}`;
    return isNarrow(frame) ? shortTitle(mode.game) : mode.game.title;
  };
  const figure = { width: 7, align: 'right', look } as const;
  return [
    { text: ({ total }) => name(total.mode), look },
    { ...figure, title: PLAYED, text: ({ total }) => total.games },
    { ...figure, title: WON, text: ({ total }) => total.wins },
    { ...figure, title: both('Best', 'Récord'), text: ({ total }) => total.score ?? '–', width: 6 },
  ];
}

/** A row for each mode. The column titles go on the panel's border if that saves scrolling. */
export function drawModes(frame: Frame, area: Rect, picker: Picker<ModeSummary>): void {
  const table = new Table(frame, modeColumns(frame), area.width);
  const y = area.height === picker.rows().length ? area.y - 1 : area.y;
  table.drawTitles({ ...area, y });
  picker.layOut(frame, below(area, y + 1), (row, place) => table.drawRow(row, place));
}
