import type { Cancel, Clock } from '../core/clock';
import { TaskScope } from '../core/task-scope';
import { humanSeatsIn } from '../games/mode';
import type { ModeList } from '../games/mode-list';
import { readSave } from '../games/save';
import type { Written } from '../repository/disk/write';
import type { Owner, ServerFolder } from '../repository/server/server-folder';
import { UptimeFile } from '../repository/server/uptime-file';
import type { DailyDeals } from '../session/new-save';
import type { Phrase } from '../text/phrase';
import { Teachers } from './admin/teachers';
import { Broadcast } from './broadcast';
import { Classes } from './classes/classes';
import { Codes } from './codes';
import { Contests } from './contests/contests';
import type { Presence } from './presence';
import { RemoteMatch } from './remote-match';
import { Rooms } from './rooms/rooms';
import { Uptime } from './uptime';

export interface HubOptions {
  readonly folder: ServerFolder;
  readonly modes: ModeList;
  readonly clock: Clock;
  /** An unpredictable whole number below 2³². */
  readonly entropy: () => number;
  readonly log: (line: string) => void;
  /** Nobody but pupils and admins gets in, and pupils can show each other no text. */
  readonly isClassesOnly?: boolean;
  /** Resolves once the player's games are saved. */
  readonly disconnect?: (owner: Owner, reason: Phrase) => Promise<void>;
}

/** What the players of one server share: who is here, their rooms, matches and contests. */
export class Hub {
  readonly members = new Set<Presence>();
  readonly matches = new Map<string, RemoteMatch>();
  readonly dailyDeals: DailyDeals = new Map();
  /** Set while the server drains: why no game may begin. */
  noNewGames?: Phrase;
  readonly folder: ServerFolder;
  readonly modes: ModeList;
  readonly clock: Clock;
  /** Timers and writes that belong to no one player. The server waits for them before it stops. */
  readonly tasks: TaskScope;
  readonly log: (line: string) => void;
  readonly uptime: Uptime;
  readonly codes: Codes;
  readonly rooms: Rooms;
  readonly classes: Classes;
  readonly teachers: Teachers;
  readonly contests: Contests;
  readonly isClassesOnly: boolean;
  readonly disconnect: NonNullable<HubOptions['disconnect']>;
  /** Where players reach it, for the cards. */
  address: { readonly host: string; readonly port?: number } = { host: 'HOST' };
  /** The same for browsers, if they are let in. It ends in a slash. */
  url?: string;
  readonly entropy: () => number;
  private readonly changes: Broadcast;

  constructor(options: HubOptions) {
    this.folder = options.folder;
    this.modes = options.modes;
    this.clock = options.clock;
    this.log = options.log;
    this.entropy = options.entropy;
    const onError = (error: unknown): void =>
      this.log(`internal error: ${(error as Error | null)?.stack ?? 'unknown'}`);
    this.tasks = new TaskScope(this.clock, onError, this.folder.workers);
    const { path, failures } = this.folder;
    this.uptime = new Uptime(this.tasks, new UptimeFile(path, (write) => failures.watch(write)));
    this.changes = new Broadcast(this.tasks);
    this.codes = new Codes(this.clock, this.entropy);
    this.rooms = new Rooms(this, this.codes);
    this.isClassesOnly = options.isClassesOnly ?? false;
    this.disconnect = options.disconnect ?? (() => Promise.resolve());
    this.classes = new Classes(this.folder);
    this.teachers = new Teachers(this.folder, this.clock);
    this.contests = new Contests(this);
  }

  /** Restores the matches and the contests from when the server last stopped. */
  restore(): void {
    this.uptime.restore();
    this.contests.restore();
    for (const { id, owners, text, modified } of this.folder.storedMatches()) {
      const { value: save } = readSave(text, this.modes);
      const isWhole = save && humanSeatsIn(save.mode, save.state).length === owners.length;
      if (isWhole) new RemoteMatch(this, { ...save, id }, owners, modified);
      else this.log(`match ${id} cannot be read`);
    }
  }

  matchesOf(owner: Owner): RemoteMatch[] {
    return [...this.matches.values()].filter((match) => match.owners.includes(owner));
  }

  isInUse(owner: Owner): boolean {
    const isHere = [...this.members].some((member) => member.owner === owner);
    const hasPlace = this.rooms.all.some(({ attendance }) => attendance.get(owner));
    return isHere || hasPlace || this.matchesOf(owner).length > 0;
  }

  /** Told whenever someone comes, goes, or starts or stops playing. */
  listen(listener: () => void): Cancel {
    return this.changes.listen(listener);
  }

  notifyLobby(): void {
    this.changes.send();
  }

  /** The host is erasing a player, who is no longer connected. Their rivals keep their games. */
  async onForget(...owners: readonly Owner[]): Promise<Written> {
    for (const owner of owners) {
      for (const match of this.matchesOf(owner)) match.dismiss(owner, true);
      for (const room of this.rooms.all) {
        const attendee = room.attendance.get(owner);
        if (attendee) room.leave(attendee);
      }
    }
    const forgotten = await this.contests.forget(owners);
    await this.tasks.idle();
    return forgotten;
  }

  /** The host has renamed a player. An open game would otherwise rank under the old name. */
  onRename(owner: Owner, from: string, to: string): Promise<void> {
    const open = [...this.members].flatMap((member) =>
      member.owner === owner && member.playing ? member.playing.session : [],
    );
    for (const { match } of [...open, ...this.matchesOf(owner).map(({ session }) => session)]) {
      match.rename((name) => name === from, to);
    }
    for (const room of this.rooms.all) {
      const attendee = room.attendance.get(owner);
      if (attendee) attendee.name = to;
    }
    return this.contests.rename(owner, to);
  }

  async close(): Promise<void> {
    this.uptime.stop();
    for (const room of this.rooms.all) room.close();
    for (const match of this.matches.values()) match.shelve();
    await this.contests.stop();
    await this.tasks.idle();
  }
}
