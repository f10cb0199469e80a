import { sum } from '../../core/lists';
import { MEDALS } from '../../games/level';
import { isClassic, type Mode } from '../../games/mode';
import type { MedalCount } from '../../session/levels';
import type { ModeSummary } from '../../session/record/summary';
import { both, phrase, type Words } from '../../text/phrase';
import { padEnd } from '../../text/width';
import { below } from '../../ui/chrome';
import type { Frame, Rect, Span } from '../../ui/frame';
import type { Menu, MenuItem } from '../../ui/menu';
import { isNarrow } from '../../ui/sizes';
import { Look, type Style } from '../../ui/style';
import { shortTitle } from '../menus/titles';
import { MEDAL_LOOKS } from '../packs/medals';
import { days, STREAK } from './today';

const PLAYED = both('Played', 'Jugadas');
const WON = both('Won', 'Ganadas');
const COLUMN_WIDTH = 8;
const MEDALS_WIDTH = 12;

export interface ModeItem extends MenuItem, ModeSummary {
  readonly mode: Mode;
}

export interface Figures {
  readonly streak: number;
  readonly longestStreak: number;
  readonly modes: readonly ModeItem[];
  /** Undefined while they are being counted. */
  readonly medals?: MedalCount;
}

type Figure = readonly [label: Span, value: Words | number];

/** The medals go under the other figures, or beside them in a short area. */
export function drawSummary(frame: Frame, area: Rect, figures: Figures): void {
  const { streak, longestStreak, modes, medals } = figures;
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

/** A row for each mode. The column titles go on the panel's border if that saves scrolling. */
export function drawModes(frame: Frame, area: Rect, menu: Menu<ModeItem>): void {
  const narrow = isNarrow(frame);
  const drawCells = (y: number, cells: readonly (Words | number)[], look: Style): void =>
    cells.forEach((cell, index) => {
      const fromEnd = (cells.length - 1 - index) * COLUMN_WIDTH;
      const end = area.x + area.width - Math.max(0, narrow ? fromEnd - 1 : fromEnd);
      frame.right(end, y, [[phrase`${cell}`, look]]);
    });
  const titlesRow = area.height === menu.items().length ? area.y - 1 : area.y;
  drawCells(titlesRow, [PLAYED, WON, both('Best', 'Récord')], Look.quiet);
  menu.layOut(frame, below(area, titlesRow + 1), ({ mode, label, total }, row) => {
    const { x, y, width, isHighlighted } = row;
    const look = isHighlighted ? Look.selected : total.games > 0 ? Look.text : Look.quiet;
    const indent = ' '.repeat(isClassic(mode) ? 1 : narrow ? 2 : 3);
    const name = frame.say(narrow ? shortTitle(mode.game, mode) : label);
    frame.put(x, y, padEnd(`${isHighlighted ? '►' : ' '}${indent}${name}`, width), look);
    drawCells(y, [total.games, total.wins, total.score ?? '–'], look);
  });
}
