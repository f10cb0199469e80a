import type { ContestRow } from '../../hub/contests/contest';
import type { Attendee } from '../../hub/rooms/attendance';
import { Race, type Racer } from '../../hub/rooms/race';
import type { Room } from '../../hub/rooms/room';
import type { Owner } from '../../repository/server/server-folder';
import { both, joined, phrase, type Words } from '../../text/phrase';
import { clockTime } from '../../text/time';

export const STATUS_MARKS: Readonly<Record<ContestRow['status'], string>> = {
  won: '✓',
  lost: 'x',
  left: 'x',
  draw: '=',
  playing: ' ',
  unfinished: 'x',
  practice: ' ',
  struck: '-',
  unreadable: '?',
};

/** One line of a room's list. */
export interface Person {
  readonly owner: Owner;
  readonly name: string;
  /** Absent for a racer who has left the room since. */
  readonly attendee?: Attendee;
  /** In the race that is being run, or was run last. */
  readonly racer?: Racer;
}

/** Any racers first, best first. Then the others, in the order in which they came. */
export function peopleIn({ attendance, round }: Room): Person[] {
  const race = round instanceof Race ? round : undefined;
  const racers = (race?.standings ?? []).map((racer) => {
    const attendee = attendance.get(racer.owner);
    return { owner: racer.owner, name: attendee?.name ?? racer.name, attendee, racer };
  });
  const others = attendance.all
    .filter(({ owner }) => !race?.has(owner))
    .map((attendee) => ({ owner: attendee.owner, name: attendee.name, attendee }));
  return [...racers, ...others];
}

/** Returns a function that says what an attendee is doing now, or '' if nothing. */
export function activityIn(room: Room): (attendee: Attendee | undefined) => Words {
  const { attendance, round, isPlaying } = room;
  const lineUp = isPlaying ? [] : room.lineUp;
  return (attendee) => {
    if (!attendee) return both('has left', 'se ha ido');
    if (!attendee.presence) return both('away', 'ausente');
    const plays = isPlaying ? round?.seatsOf(attendee.owner) : lineUp.includes(attendee);
    const parts = [
      attendee === attendance.host && both('owner', 'dirige'),
      !plays && both('watching', 'mira'),
      plays && isPlaying && both('playing', 'juega'),
      attendee.isReady && both('ready', 'quiere jugar'),
    ];
    const said = parts.filter((part) => !!part);
    return said.length > 0 ? joined(said, ', ') : '';
  };
}

/** "✓ 50 · 02:11" for a winner, and for the others how far they have got. */
export function resultOf({ status, score, seconds, summary }: Racer): Words {
  const detail = status === 'won' ? `${score} · ${clockTime(seconds)}` : summary();
  return phrase`${STATUS_MARKS[status]} ${detail}`;
}

/** The first `count` rows, with the player's own in the last place if it would be left out. */
export function withOwnRow<Row>(
  rows: readonly Row[],
  count: number,
  isOwn: (row: Row) => boolean,
): Row[] {
  if (count < 1) return [];
  const own = rows.slice(count).find(isOwn);
  return own ? [...rows.slice(0, count - 1), own] : rows.slice(0, count);
}
