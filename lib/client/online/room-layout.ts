import type { Size } from '../../core/grid';
import { clamp } from '../../core/lists';
import { messageRow } from '../../ui/chrome';
import type { Rect } from '../../ui/frame';

const MENU_WIDTH = 28;
const BORDER_ROWS = 2;
/** Enough for the longest name and the longest phrase. */
const LEAST_CHAT_ROWS = 2;
const MOST_CHAT_ROWS = 6;
const LEAST_ROWS_FOR_BORDERS = 10;

export interface RoomLayout {
  readonly people: Rect;
  readonly menu: Rect;
  readonly chat: Rect;
  readonly advice: Rect;
}

/** The people beside the menu, and the chat below both. Each is a panel. */
export function wideRoom(frame: Size): RoomLayout {
  const { width } = frame;
  const advice = { x: 1, y: messageRow(frame) - 1, width: width - 1, height: 1 };
  const chatHeight = BORDER_ROWS + clamp(frame.height - 17, 1, 3);
  const chat = { x: 0, y: advice.y - chatHeight, width, height: chatHeight };
  const people = { x: 0, y: 1, width: width - MENU_WIDTH, height: chat.y - 1 };
  return { people, menu: { ...people, x: people.width, width: MENU_WIDTH }, chat, advice };
}

/** One under another, with borders if there are rows to spare. `rows` is what each part needs. */
export function narrowRoom(
  frame: Size,
  rows: { plan: number; menu: number; advice: number },
): RoomLayout & { readonly plan: Rect; readonly hasBorders: boolean } {
  const spare = messageRow(frame) - rows.plan - rows.menu - rows.advice;
  const hasBorders = spare >= LEAST_ROWS_FOR_BORDERS;
  const chatRows = hasBorders
    ? BORDER_ROWS + clamp(Math.floor(spare / 4), LEAST_CHAT_ROWS, MOST_CHAT_ROWS)
    : LEAST_CHAT_ROWS;
  let y = 1;
  const next = (height: number, x = 1): Rect => {
    y += height;
    return { x, y: y - height, width: frame.width - x * 2, height };
  };
  const inset = hasBorders ? 0 : 1;
  return {
    plan: next(rows.plan),
    people: next(spare - chatRows, inset),
    menu: next(rows.menu),
    chat: next(chatRows, inset),
    advice: next(rows.advice),
    hasBorders,
  };
}
