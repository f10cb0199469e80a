import type { ChatLine } from '../../hub/rooms/chat';
import { titleOf, type RoomPlan } from '../../hub/rooms/plan';
import { Race } from '../../hub/rooms/race';
import type { Room } from '../../hub/rooms/room';
import { aloud, both, counted, phrase, type Phrase, type Words } from '../../text/phrase';
import { figuresAloud } from '../../text/spoken-figures';
import { isHost, type RoomContext } from './room-context';

// What a room says of itself, on a screen and in plain mode alike.

export const ROOM = both('Room', 'Sala');
export const WATCHING_THIS_ONE = both('You are watching this one.', 'Esta vez te toca mirar.');

export function roomTitle({ code }: Room): Phrase {
  return phrase`${ROOM} ${code}`;
}

export function headcount(count: number): Phrase {
  return counted(count, both('person', 'persona'), both('people', 'personas'));
}

export function tellSeed(seed: number): Phrase {
  return both(`The seed was ${seed}.`, `La semilla era ${seed}.`);
}

/** The game, and whatever is special about it. */
export function badgesOf(plan: RoomPlan): Words[] {
  const { level, isPrivate, isRace, turnSeconds } = plan;
  const aMove = both('a move', 'por jugada');
  return [
    titleOf(plan),
    ...(level ? [both('custom level', 'nivel a medida')] : []),
    ...(turnSeconds && !isRace ? [phrase`${figuresAloud(`${turnSeconds} s`)} ${aMove}`] : []),
    ...(isPrivate ? [both('private', 'privada')] : []),
  ];
}

/** Without the phrases, for someone who has muted them. */
export function linesHeard({ room, member }: RoomContext): ChatLine[] {
  return room.chat.lines.filter(({ speaker }) => speaker === undefined || !member.mutesPhrases);
}

export function textOf({ speaker, text }: ChatLine): Phrase {
  return speaker === undefined ? text : phrase`${speaker}: ${text}`;
}

/** What the room is doing, or waiting for. */
export function adviceFor(context: RoomContext): Words {
  const { room } = context;
  const { round, isPlaying, attendance } = room;
  if (isPlaying && round instanceof Race) {
    const left = round.stillPlaying;
    return both(
      `The race is on. Still playing: ${left}.`,
      `Carrera en curso. Siguen jugando: ${left}.`,
    );
  }
  if (isPlaying) return both('A game is being played.', 'Hay una partida en curso.');
  const obstacle = isHost(context) ? room.obstacle : undefined;
  if (obstacle) return obstacle;
  const name = attendance.host?.name ?? '';
  const next = isHost(context)
    ? both('Start when everyone is here.', 'Empieza cuando estén todos.')
    : both(`${name} starts the game.`, `${name} dará la salida.`);
  const seed = round instanceof Race ? round.seed : undefined;
  if (seed === undefined) return next;
  return aloud(phrase`${next} ${tellSeed(seed)}`, next);
}
