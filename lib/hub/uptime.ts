import { Alarm, HOUR_MS } from '../core/clock';
import { clamp } from '../core/lists';
import type { TaskScope } from '../core/task-scope';
import type { UptimeFile } from '../repository/server/uptime-file';

/** A crash forgets at most this share of the time since a try was last opened. */
const SHARE_AT_RISK = 1 / 20;
const BETWEEN_WRITES_MS = { least: 1000, most: HOUR_MS };

/** A clock that runs only while the server is up, and that setting the date does not move. */
export class Uptime {
  private readonly startedAt: number;
  private readonly nextWrite: Alarm;
  private stoppedAt?: number;
  private before = 0;
  /** Undefined until a try has been timed. Until then the uptime is not stored. */
  private lastMark?: number;

  constructor(
    private readonly tasks: TaskScope,
    private readonly file: UptimeFile,
  ) {
    this.startedAt = tasks.now();
    this.nextWrite = new Alarm(tasks);
  }

  /** The server is shutting down, so a game that stops now is not charged a stop. */
  get isStopped(): boolean {
    return this.stoppedAt !== undefined;
  }

  /** Goes on from where the last server on this folder stopped. */
  restore(): void {
    this.lastMark = this.file.read();
    this.before = this.lastMark ?? 0;
    if (this.lastMark !== undefined) this.writeAfter(BETWEEN_WRITES_MS.least);
  }

  /** In whole milliseconds. */
  now(): number {
    return this.stoppedAt ?? this.before + Math.round(this.tasks.now() - this.startedAt);
  }

  /** `now`, for a reading that will be stored. */
  mark(): number {
    this.lastMark = this.now();
    this.writeAfter(0);
    return this.lastMark;
  }

  stop(): void {
    if (this.isStopped) return;
    this.stoppedAt = this.now();
    this.nextWrite.cancel();
    if (this.lastMark !== undefined) this.tasks.await(this.file.write(() => this.now()));
  }

  private writeAfter(delay: number): void {
    const { least, most } = BETWEEN_WRITES_MS;
    const again = (): void =>
      this.writeAfter(clamp((this.now() - (this.lastMark ?? 0)) * SHARE_AT_RISK, least, most));
    const write = (): void =>
      this.tasks.await(
        this.file.write(() => this.now()),
        again,
      );
    if (!this.isStopped) this.nextWrite.after(delay, write);
  }
}
