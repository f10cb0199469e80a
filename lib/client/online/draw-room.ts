import { titleOf } from '../../hub/rooms/plan';
import { NAME_WIDTH } from '../../text/names';
import { both, joined } from '../../text/phrase';
import { shorten, widthOf } from '../../text/width';
import { BANNER_HEIGHT, drawBanner } from '../../ui/banner';
import { below, centredIn, drawHeader, drawMessage, drawPanel } from '../../ui/chrome';
import type { Frame, Rect, Span } from '../../ui/frame';
import type { Menu } from '../../ui/menu';
import { textRows } from '../../ui/scroller';
import { isNarrow } from '../../ui/sizes';
import { Look } from '../../ui/style';
import { TALK_KEY } from '../news-line';
import { activityIn, peopleIn, resultOf, withOwnRow } from './people';
import type { RoomContext } from './room-context';
import { narrowRoom, wideRoom } from './room-layout';
import {
  adviceFor,
  badgesOf,
  headcount,
  linesHeard,
  roomTitle,
  textOf,
  WATCHING_THIS_ONE,
} from './room-text';

const COUNTDOWN_BOX = { width: 50, height: 12 };
const COLUMNS = { rank: 4, wins: 3, leastDetail: 5 };
const CODE_ROWS = 3;

const HOW_TO_TALK = both(
  `Press ${TALK_KEY} to say something.`,
  `Presiona ${TALK_KEY} para decir algo.`,
);

export function drawRoom(frame: Frame, context: RoomContext, menu: Menu): void {
  const { room, catalog, messages } = context;
  const title: Span = [roomTitle(room), catalog.uiOf(room.plan.mode).ink];
  if (isNarrow(frame)) drawNarrowRoom(frame, context, title, menu);
  else drawWideRoom(frame, context, title, menu);
  drawMessage(frame, messages.notice);
}

export function drawCountdown(frame: Frame, { room, self }: RoomContext): void {
  frame.fade();
  frame.forgetHotspots();
  const box = centredIn(frame, COUNTDOWN_BOX.width, COUNTDOWN_BOX.height);
  const area = drawPanel(frame, box, [titleOf(room.plan), Look.accent], Look.key);
  const advice = room.lineUp.includes(self) ? both('Get ready!', '¡Prepárate!') : WATCHING_THIS_ONE;
  const y = area.y + BANNER_HEIGHT + 3;
  drawBanner(frame, below(area, area.y + 1), String(room.countdown), [Look.accent]);
  frame.centre(y, [[advice, Look.strong]]);
  frame.focus = { x: Math.floor(frame.width / 2), y };
}

function drawWideRoom(frame: Frame, context: RoomContext, title: Span, menu: Menu): void {
  const { room } = context;
  const layout = wideRoom(frame);
  drawHeader(frame, title, badgesOf(room.plan));
  const count: Span = [headcount(room.attendance.size), Look.strong];
  drawPeople(frame, drawPanel(frame, layout.people, count), context, true);
  drawMenu(frame, drawPanel(frame, layout.menu), room.code, menu);
  drawChat(frame, drawPanel(frame, layout.chat), context);
  frame.paragraphs(layout.advice, [[adviceFor(context), Look.strong]]);
}

function drawNarrowRoom(frame: Frame, context: RoomContext, title: Span, menu: Menu): void {
  const { room } = context;
  const plan = joined(badgesOf(room.plan), ' · ');
  const advice = adviceFor(context);
  const layout = narrowRoom(frame, {
    plan: frame.wrap(plan, frame.width - 2).length,
    menu: menu.rows().length,
    advice: frame.wrap(advice, frame.width - 2).length,
  });
  const inside = (box: Rect): Rect => (layout.hasBorders ? drawPanel(frame, box) : box);
  drawHeader(frame, title, [], [[headcount(room.attendance.size), Look.strong]]);
  frame.paragraphs(layout.plan, [[plan, Look.warning]]);
  drawPeople(frame, inside(layout.people), context, layout.hasBorders && room.gamesPlayed > 0);
  menu.draw(frame, layout.menu);
  drawChat(frame, inside(layout.chat), context);
  frame.paragraphs(layout.advice, [[advice, Look.strong]]);
}

/** As many as fit. "Everyone here" lists them all, in full. */
function drawPeople(frame: Frame, box: Rect, context: RoomContext, hasHeading: boolean): void {
  const { room, self } = context;
  const area = hasHeading ? below(box, box.y + 1) : box;
  const end = area.x + area.width;
  const hasTally = room.gamesPlayed > 0;
  if (hasTally && hasHeading) frame.right(end, box.y, [[both('wins', 'victorias'), Look.quiet]]);
  const people = withOwnRow(peopleIn(room), area.height, ({ owner }) => owner === self.owner);
  const isTight = isNarrow(frame);
  const nameX = area.x + (isTight && !people.at(0)?.racer ? 0 : COLUMNS.rank);
  const nameWidth = isTight ? Math.max(0, ...people.map(({ name }) => widthOf(name))) : NAME_WIDTH;
  const detailX = nameX + nameWidth + 1;
  const detailWidth = end - detailX - (hasTally || !isTight ? COLUMNS.wins : 0);
  const activityOf = activityIn(room);
  people.forEach(({ owner, name, racer, attendee }, row) => {
    const y = area.y + row;
    const detail = racer && !attendee?.isReady ? resultOf(racer) : activityOf(attendee);
    const ownStyle = attendee?.presence ? Look.text : Look.quiet;
    if (racer) frame.right(nameX - 1, y, [[String(racer.rank), Look.quiet]]);
    frame.put(nameX, y, name, owner === self.owner ? Look.accent : ownStyle);
    if (detailWidth >= COLUMNS.leastDetail)
      frame.put(detailX, y, shorten(frame.say(detail), detailWidth), Look.quiet);
    if (hasTally && attendee) frame.right(end, y, [[String(attendee.wins), Look.strong]]);
  });
}

/** The code is in the header too, so a short panel does without it. */
function drawMenu(frame: Frame, inside: Rect, code: string, menu: Menu): void {
  const area = { ...inside, x: inside.x - 1, width: inside.width + 2 };
  const spare = area.height - menu.rows().length;
  menu.draw(frame, below(area, area.y + (spare > 1 ? 1 : 0)));
  if (spare <= CODE_ROWS + 1) return;
  const foot = area.y + area.height - CODE_ROWS;
  const howToJoin = both('Join with the code', 'Se entra con el código');
  frame.centre(foot, [[howToJoin, Look.quiet]], area.x, area.width);
  frame.centre(foot + 1, [[code, Look.accent]], area.x, area.width);
}

function drawChat(frame: Frame, area: Rect, context: RoomContext): void {
  const { chat, plan } = context.room;
  if (chat.lines.length === 0 && plan.allowsPhrases)
    frame.put(area.x, area.y, HOW_TO_TALK, Look.quiet);
  const lines = linesHeard(context)
    .slice(-area.height)
    .map((line): Span => [textOf(line), line.speaker ? Look.text : Look.quiet]);
  // Drop whole messages, oldest first, so that none is shown cut in half.
  while (lines.length > 1 && textRows(frame, lines, area.width).length > area.height) lines.shift();
  textRows(frame, lines, area.width)
    .slice(0, area.height)
    .forEach(({ spans }, row) => frame.spans(area.x, area.y + row, spans));
}
