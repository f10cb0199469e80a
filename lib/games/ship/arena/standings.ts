import { clamp } from '../../../core/lists';
import { both } from '../../../text/phrase';
import { clockTime } from '../../../text/time';
import { shorten } from '../../../text/width';
import { drawHeader } from '../../../ui/chrome';
import type { Frame, Span } from '../../../ui/frame';
import { isLarge, isNarrow } from '../../../ui/sizes';
import { BOLD, Look } from '../../../ui/style';
import type { BoardView } from '../../board';
import type { Layout } from '../layout';
import { INK, SHIP_GLYPHS, TITLE } from '../text';
import { towValue } from '../tow/rules';
import { INKS, ownerOf, shipLookOf } from './draw';
import { leadersOf, secondsIn, type ArenaShip, type ArenaView } from './rules';

/** Enough for a ship's points and tow. */
export const LEAST_STANDINGS_WIDTH = 12;
/** With this many columns there is also room to say whose ship it is. */
const FULL_WIDTH = 20;
const LAST_SECONDS = 10;
const TIME_LEFT: Span = [both('Time left ', 'Quedan '), Look.quiet];

function figuresOf({ points, tow }: ArenaShip, leads: boolean, isBrief: boolean): Span[] {
  const [star, gap] = [leads ? '*' : ' ', isBrief ? '' : ' '];
  return [
    [gap + star + gap, leads ? Look.good : Look.text],
    [String(points).padEnd(5), Look.strong],
    [tow.length > 0 ? `${gap}+${towValue(tow.length)}` : '', Look.quiet],
  ];
}

/** The header, and beside the field each ship's name and points. */
export function drawStandings(frame: Frame, layout: Layout, view: BoardView<ArenaView>): void {
  const { state, names, seats } = view;
  const seconds = secondsIn(state.ticksLeft);
  const clock: Span = [clockTime(seconds), seconds <= LAST_SECONDS ? Look.bad : Look.strong];
  drawHeader(frame, [TITLE, INK], isNarrow(frame) ? [] : view.badges, [TIME_LEFT, clock]);

  const x = layout.stage.width + (isLarge(frame) ? 4 : 1);
  const width = frame.width - x;
  const isBrief = width < FULL_WIDTH;
  const rows = layout.messageY - 1;
  const rowsAShip = clamp(Math.floor(rows / state.ships.length), 2, isLarge(frame) ? 4 : 3);
  const leaders = leadersOf(state);
  state.ships.forEach((ship, index) => {
    const [seat, y] = [index + 1, 2 + index * rowsAShip];
    const [isOwn, owner] = [seats.includes(seat), ownerOf(view, seat)];
    const nameX = frame.spans(x, y, [shipLookOf(seat, SHIP_GLYPHS.right, isOwn)]) + 1;
    const name = shorten(frame.say(names[index]), frame.width - nameX);
    frame.put(nameX, y, name, isOwn ? Look.strong : Look.text);
    frame.spans(x, y + 1, figuresOf(ship, ship.points > 0 && leaders.includes(seat), isBrief));
    if (owner && !isBrief) frame.right(frame.width - 1, y + 1, [[owner, INKS[index] | BOLD]]);
  });
}
