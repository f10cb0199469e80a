import type { Attendee } from '../../arcade/rooms/attendance';
import { Race, type Racer } from '../../arcade/rooms/race';
import type { Room } from '../../arcade/rooms/room';
import type { Owner } from '../../repository/server/server-folder';
import type { TryStatus } from '../../session/standings';
import { both, joined, phrase, type Words } from '../../text/phrase';
import { clockTime } from '../../text/time';

export const STATUS_MARKS: Readonly<Record<TryStatus, string>> = {
  won: '✓',
  lost: 'x',
  left: 'x',
  draw: '=',
  playing: ' ',
  unfinished: 'x',
  practice: ' ',
};

/** One line of a room's list. */
export interface Person {
  readonly owner: Owner;
  readonly name: string;
  /** Absent for a racer who has left the room since. */
  readonly attendee?: Attendee;
  /** In the race that is being run, or was run last. */
  readonly racer?: Racer;
  /** What they are doing in the room. Empty if there is nothing to say. */
  readonly status: Words;
}

/** Any racers first, best first. Then the others, in the order in which they came. */
export function peopleIn(room: Room): Person[] {
  const { attendance, round, isPlaying } = room;
  const { host } = attendance;
  const lineUp = new Set(room.lineUp);
  const statusOf = (attendee: Attendee | undefined): Words => {
    if (!attendee) return both('has left', 'se ha ido');
    if (!attendee.presence) return both('away', 'ausente');
    const plays = isPlaying ? round?.seatsOf(attendee.owner) : lineUp.has(attendee);
    const parts = [
      attendee === host && both('owner', 'dirige'),
      !plays && both('watching', 'mira'),
      plays && isPlaying && both('playing', 'juega'),
      attendee.isReady && both('ready', 'quiere jugar'),
    ];
    return joined(
      parts.filter((part) => !!part),
      ', ',
    );
  };
  const racers = round instanceof Race ? round.standings : [];
  const raced = new Set(racers.map(({ owner }) => owner));
  const personOf = ({ owner, name }: Attendee | Racer): Person => {
    const attendee = attendance.get(owner);
    return { owner, name: attendee?.name ?? name, attendee, status: statusOf(attendee) };
  };
  return [
    ...racers.map((racer) => ({ ...personOf(racer), racer })),
    ...attendance.all.filter(({ owner }) => !raced.has(owner)).map(personOf),
  ];
}

/** "✓ 50 points · 02:11" for a winner, and for the others how far they have got. */
export function resultOf({ status, score, seconds, summary }: Racer): Words {
  const detail = status === 'won' ? `${score} · ${clockTime(seconds)}` : summary;
  return phrase`${STATUS_MARKS[status]} ${detail}`;
}

/** The first `count` rows, with the player's own in the last place if it would be left out. */
export function withOwnRow<Row>(
  rows: readonly Row[],
  count: number,
  isOwn: (row: Row) => boolean,
): Row[] {
  const own = rows.slice(count).find(isOwn);
  return own ? [...rows.slice(0, count - 1), own] : rows.slice(0, count);
}
