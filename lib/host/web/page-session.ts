import { randomBytes } from 'node:crypto';
import { Alarm, MINUTE_MS } from '../../core/clock';
import type { Size } from '../../core/grid';
import type { Visit } from '../../hub/admin/control';
import type { Identity } from '../../hub/identity';
import type { Room } from '../../hub/rooms/room';
import type { Owner } from '../../repository/server/server-folder';
import { both, type Phrase } from '../../text/phrase';
import type { Connection, ServerContext } from '../server/door';
import { PageChannel } from './page-channel';
import type { PageSocket, Received } from './page-socket';

/** How long a pass outlives its page. */
const PASS_MINUTES = 5;
/** After this long the others in a room are told that the player has dropped out. */
const ROOM_WAIT_MS = 15_000;

export const PAGE_GONE = both(
  'You were away, so the visit has ended. Your games are saved.',
  'Te ausentaste, así que la sesión terminó. Tus partidas están guardadas.',
);
const OTHER_TAB = both('You are now playing in another tab.', 'Ahora juegas en otra pestaña.');

/** One player's stay in a browser. Their pass brings any new page back to the same client. */
export class PageSession implements Connection {
  readonly pass = randomBytes(24).toString('base64url');
  readonly done: Promise<void>;
  private readonly expiry: Alarm;
  private readonly roomWait: Alarm;
  private page?: PageSocket;
  private size?: Size;
  private room?: Room;
  private channel?: PageChannel;
  /** Resolves once the latest client has saved its game. */
  private running = Promise.resolve();
  private onDone?: () => void;
  private isOver = false;

  constructor(
    private readonly server: ServerContext,
    private readonly identity: Identity,
    /** The code of a room or a contest to start in. */
    private join: string | undefined,
  ) {
    this.done = new Promise((resolve) => (this.onDone = resolve));
    this.expiry = new Alarm(server.hub.clock);
    this.roomWait = new Alarm(server.hub.clock);
  }

  get owner(): Owner {
    return this.identity.owner;
  }

  get visits(): Visit[] {
    return this.channel?.visit ? [this.channel.visit] : [];
  }

  get isAway(): boolean {
    return !this.page;
  }

  /** Connects a page, in plain mode if it has no size. False if the session has ended. */
  attach(page: PageSocket, size: Size | undefined, teacherCode?: string): boolean {
    if (this.isOver) return false;
    this.page?.close(OTHER_TAB);
    if (this.page) this.channel?.losePage();
    this.expiry.cancel();
    this.roomWait.cancel();
    // A client that has not begun cannot step aside, and has nothing to keep.
    if (!size !== !this.size || !this.channel?.visit) this.endClient();
    this.page = page;
    this.size = size;
    page.listener = {
      hear: (message) => this.hear(message),
      hearKeys: (bytes) => this.channel?.type(bytes),
      onFlood: (reason) => void this.dismiss(reason),
      onClose: () => this.detach(),
    };
    page.send({ kind: 'welcome', pass: this.pass, teacherCode });
    if (this.channel) this.channel.regainPage(page, size);
    else this.startClient(page);
    return true;
  }

  async dismiss(reason: Phrase): Promise<void> {
    this.isOver = true;
    if (this.channel) this.channel.dismiss(reason);
    else void this.running.then(() => this.finish(reason));
    await this.done;
  }

  kick(reason: Phrase): Promise<void> {
    return this.dismiss(reason);
  }

  /** Also ends a session whose tab is closed, or it could be reopened after its player quit elsewhere. */
  async dropIfDead(): Promise<void> {
    const { page, channel } = this;
    // A channel with no visit yet is the new connection itself.
    if (channel && !channel.visit) return;
    if (!page || (channel?.isInGame && !(await page.answers()))) await this.dismiss(PAGE_GONE);
  }

  private startClient(page: PageSocket): void {
    const channel = new PageChannel(this.server, this.identity, page, this.size);
    const join =
      this.room && this.server.hub.rooms.get(this.room.code) === this.room
        ? this.room.code
        : this.join;
    this.channel = channel;
    this.running = this.running.then(async () => {
      await channel.start(join ? `join ${join}` : '');
      if (this.channel === channel) this.finish(channel.farewell.trim());
    });
  }

  /** Keeps the pass, and the way back to the player's room. */
  private endClient(): void {
    const { channel } = this;
    if (channel?.visit) [this.room, this.join] = [channel.visit.member.room, undefined];
    this.channel = undefined;
    channel?.hangUp();
  }

  private detach(): void {
    this.page = undefined;
    this.channel?.losePage();
    this.expiry.after(PASS_MINUTES * MINUTE_MS, () => void this.dismiss(PAGE_GONE));
    this.roomWait.after(ROOM_WAIT_MS, () => this.channel?.visit?.member.room && this.endClient());
  }

  private hear({ kind, size, bytes }: Received): void {
    const newSize = kind === 'size' && asSize(size);
    if (newSize) this.channel?.resize(newSize);
    if (kind === 'file')
      this.channel?.takeFile(typeof bytes === 'string' ? Buffer.from(bytes, 'base64') : undefined);
  }

  private finish(farewell: Phrase | string): void {
    this.isOver = true;
    this.expiry.cancel();
    this.roomWait.cancel();
    this.page?.close(farewell);
    this.onDone?.();
  }
}

export function asSize(given: unknown): Size | undefined {
  const { width, height } = Object(given) as Size;
  return [width, height].every((side) => Number.isInteger(side) && side > 0)
    ? { width, height }
    : undefined;
}
