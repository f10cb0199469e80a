import { titleOf } from '../../arcade/rooms/plan';
import { Race } from '../../arcade/rooms/race';
import type { ChatLine } from '../../arcade/rooms/chat';
import { both, counted, phrase, type Phrase, type Words } from '../../text/phrase';
import { shorten } from '../../text/width';
import { BANNER_HEIGHT, drawBanner } from '../../ui/banner';
import { below, centred, drawHeader, drawMessage, drawPanel } from '../../ui/chrome';
import type { Frame, Rect } from '../../ui/frame';
import type { Menu } from '../../ui/menu';
import { Look } from '../../ui/style';
import { TALK_KEY } from '../news-line';
import { peopleIn, resultOf, withOwnRow, type Person } from './people';
import { isHost, type RoomContext } from './room-context';

const PEOPLE_PANEL = { x: 0, y: 1, width: 52, height: 15 };
const MENU_PANEL = { x: 52, y: 1, width: 28, height: 15 };
const CHAT_PANEL = { x: 0, y: 16, width: 80, height: 5 };
const ADVICE_ROW = 21;
const COUNTDOWN_BOX = centred(50, 12);
const COLUMNS = { rank: 4, name: 20, detail: 21, wins: 3 };

const HOW_TO_TALK = both(
  `Press ${TALK_KEY} to say something.`,
  `Pulsa ${TALK_KEY} para decir algo.`,
);

export const ROOM = both('Room', 'Sala');

export function drawRoom(frame: Frame, context: RoomContext, menu: Menu): void {
  const { room, catalog, messages } = context;
  const { mode, level, isPrivate, isRace, turnSeconds } = room.plan;
  const badges = [
    titleOf(room.plan),
    ...(level ? [both('custom level', 'nivel a medida')] : []),
    ...(turnSeconds && !isRace
      ? [both(`${turnSeconds} s a move`, `${turnSeconds} s por jugada`)]
      : []),
    ...(isPrivate ? [both('private', 'privada')] : []),
  ];
  drawHeader(frame, [phrase`${ROOM} ${room.code}`, catalog.uiOf(mode).ink], badges);
  drawPeople(frame, context);
  drawMenu(frame, room.code, menu);
  const chat = drawPanel(frame, CHAT_PANEL);
  if (room.chat.lines.length === 0 && room.plan.allowsPhrases) {
    frame.put(chat.x, chat.y, HOW_TO_TALK, Look.quiet);
  }
  linesHeard(context)
    .slice(-chat.height)
    .forEach((line, row) =>
      frame.put(chat.x, chat.y + row, textOf(line), line.speaker ? Look.text : Look.quiet),
    );
  frame.put(1, ADVICE_ROW, adviceFor(context), Look.strong);
  drawMessage(frame, messages.notice);
}

export function drawCountdown(frame: Frame, { room, self }: RoomContext): void {
  frame.fade();
  frame.forgetHotspots();
  const area = drawPanel(frame, COUNTDOWN_BOX, [titleOf(room.plan), Look.accent], Look.key);
  const advice = room.lineUp.includes(self)
    ? both('Get ready!', '¡Prepárate!')
    : both('You are watching this one.', 'Esta vez te toca mirar.');
  drawBanner(frame, below(area, area.y + 1), String(room.countdown), [Look.accent]);
  frame.centre(area.y + BANNER_HEIGHT + 3, [[advice, Look.strong]]);
}

/** Without the phrases, for someone who has muted them. */
export function linesHeard({ room, member }: RoomContext): ChatLine[] {
  return room.chat.lines.filter(({ speaker }) => speaker === undefined || !member.mutesPhrases);
}

export function textOf({ speaker, text }: ChatLine): Phrase {
  return speaker === undefined ? text : phrase`${speaker}: ${text}`;
}

export function headcount(count: number): Phrase {
  return counted(count, both('person', 'persona'), both('people', 'personas'));
}

function drawPeople(frame: Frame, { room, self }: RoomContext): void {
  const title = headcount(room.attendance.all.length);
  const area = drawPanel(frame, PEOPLE_PANEL, [title, Look.strong]);
  const people = peopleIn(room);
  const isOwn = ({ owner }: Person): boolean => owner === self.owner;
  const hasTally = room.gamesPlayed > 0;
  if (hasTally) frame.right(area.x + area.width, area.y, [[both('wins', 'victorias'), Look.quiet]]);
  withOwnRow(people, area.height - 1, isOwn).forEach((person, row) =>
    drawPerson(frame, below(area, area.y + 1 + row), person, { isOwn: isOwn(person), hasTally }),
  );
}

function drawPerson(
  frame: Frame,
  { x, y, width }: Rect,
  { name, status, racer, attendee }: Person,
  { isOwn, hasTally }: { isOwn: boolean; hasTally: boolean },
): void {
  const detail = racer && !attendee?.isReady ? resultOf(racer) : status;
  const nameX = x + COLUMNS.rank;
  const detailX = nameX + COLUMNS.name + 1;
  if (racer) frame.right(nameX - 1, y, [[String(racer.rank), Look.quiet]]);
  frame.put(nameX, y, name, isOwn ? Look.accent : attendee?.presence ? Look.text : Look.quiet);
  frame.put(detailX, y, shorten(frame.say(detail), COLUMNS.detail - 1), Look.quiet);
  if (hasTally && attendee) frame.right(x + width, y, [[String(attendee.wins), Look.strong]]);
}

function drawMenu(frame: Frame, code: string, menu: Menu): void {
  const area = drawPanel(frame, MENU_PANEL);
  const foot = area.y + area.height - 3;
  menu.draw(frame, { x: area.x - 1, y: area.y + 1, width: area.width + 2, height: 8 });
  const howToJoin = both('Join with the code', 'Se entra con el código');
  frame.centre(foot, [[howToJoin, Look.quiet]], area.x - 1, area.width + 2);
  frame.centre(foot + 1, [[code, Look.accent]], area.x, area.width);
}

function adviceFor(context: RoomContext): Words {
  const { round, isPlaying, attendance, obstacle } = context.room;
  if (isPlaying && round instanceof Race) {
    const left = round.standings.filter(({ status }) => status === 'playing').length;
    return both(
      `The race is on. Still playing: ${left}.`,
      `Carrera en curso. Siguen jugando: ${left}.`,
    );
  }
  if (isPlaying) return both('A game is being played.', 'Hay una partida en curso.');
  if (obstacle && isHost(context)) return obstacle;
  const name = attendance.host?.name ?? '';
  const next = isHost(context)
    ? both('Start when everyone is here.', 'Empieza cuando estén todos.')
    : both(`${name} starts the game.`, `${name} dará la salida.`);
  const seed = round instanceof Race ? round.seed : undefined;
  if (seed === undefined) return next;
  return phrase`${next} ${both(`The seed was ${seed}.`, `La semilla era ${seed}.`)}`;
}
