import type { Socket } from 'node:net';
import type { Connection, ServerChannel, Session } from 'ssh2';
import type { Arcade } from '../../app/online/arcade';
import type { Identity } from '../../app/online/member';
import { Alarm } from '../../match/clock';
import type { Phrase } from '../../text/phrase';
import { authenticate, type Policy } from './authenticate';
import type { Attendant } from './caller';
import { LOGIN_ATTEMPTS, type Door, type Limits } from './limits';
import { PlayerSession } from './session';

const GOODBYE_MS = 1000;

export interface Premises {
  readonly arcade: Arcade;
  readonly door: Door;
  readonly limits: Limits;
  readonly policy: Policy;
  readonly attend: Attendant;
}

/** One admitted socket, from its first byte until its last session has saved its game. */
export class PlayerConnection {
  /** Resolves when the socket is closed and nothing is left to write. */
  readonly done: Promise<void>;
  private readonly sessions = new Set<PlayerSession>();
  private readonly commands = new Set<Promise<void>>();
  /** Runs whenever the connection is doing nothing: before the login, and between commands. */
  private readonly deadline: Alarm;
  private client?: Connection;
  private identity?: Identity;
  private attempts = 0;

  constructor(
    private readonly socket: Socket,
    private readonly address: string,
    private readonly premises: Premises,
    private readonly log: (event: string) => void,
  ) {
    this.deadline = new Alarm(premises.arcade.clock);
    this.allowTime();
    this.done = new Promise((resolve) => socket.once('close', resolve)).then(() => this.cleanUp());
  }

  /** The other end has turned out to speak SSH. */
  greet(client: Connection): void {
    this.client = client;
    client
      .on('error', (error) => {
        this.log(`error: ${error.message}`);
        this.closeSoon();
      })
      .on('authentication', (context) => {
        if (++this.attempts > LOGIN_ATTEMPTS) return this.close('too many attempts to log in');
        this.identity ??= authenticate(context, this.premises.policy);
      })
      .on('ready', () => this.log(`logged in: ${this.identity?.owner}`))
      .on('session', (accept, reject) => {
        // The connection was counted as one session. Each further one is counted by itself.
        const isExtra = this.sessions.size > 0;
        if (!this.identity || (isExtra && this.premises.door.enter(this.address))) return reject();
        this.open(accept(), this.identity, isExtra);
      });
  }

  /** Lets every session save and say goodbye, and then closes. */
  async dismiss(reason: Phrase): Promise<void> {
    for (const session of this.sessions) session.dismiss(reason);
    await Promise.all(this.commands);
    this.closeSoon();
    await this.done;
  }

  private open(channelSession: Session, identity: Identity, isExtra: boolean): void {
    const { arcade, limits, door } = this.premises;
    const host = { arcade, limits, identity, socket: this.socket, log: this.log };
    const session = new PlayerSession(channelSession, host, (command, channel) => {
      const running = this.run(session, command, channel).finally(() => {
        this.commands.delete(running);
        this.allowTime();
      });
      this.commands.add(running);
      this.deadline.cancel();
    });
    this.sessions.add(session);
    session.onClose = () => {
      if (this.sessions.delete(session) && isExtra) door.leave(this.address);
    };
  }

  private async run(
    session: PlayerSession,
    command: string,
    channel: ServerChannel,
  ): Promise<void> {
    let status = 1;
    this.log(`command: ${command.slice(0, 80) || '(menu)'}`);
    try {
      status = await this.premises.attend(command, session);
    } catch (error) {
      this.log(`internal error: ${(error as Error | null)?.stack ?? 'unknown'}`);
    }
    if (this.socket.destroyed || !channel.writable) return;
    channel.resume().exit(status);
    channel.end();
  }

  private allowTime(): void {
    if (this.commands.size > 0 || this.socket.destroyed || this.deadline.isSet) return;
    const why = this.identity ? 'no command' : 'too slow to log in';
    this.deadline.after(this.premises.limits.loginSeconds * 1000, () => this.close(why));
  }

  private close(why: string): void {
    this.log(`closing: ${why}`);
    this.client?.end();
    this.socket.end();
    this.closeSoon();
  }

  /** A well-behaved client closes first, once it has read all that it was sent. */
  private closeSoon(): void {
    if (!this.socket.destroyed) this.deadline.after(GOODBYE_MS, () => this.socket.destroy());
  }

  private async cleanUp(): Promise<void> {
    this.deadline.cancel();
    for (const session of [...this.sessions]) session.hangUp();
    this.premises.door.leave(this.address);
    this.log(this.identity ? 'closed' : 'closed without logging in');
    await Promise.all(this.commands);
  }
}
