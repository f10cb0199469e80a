import { Alarm } from '../../core/clock';
import { ok, type Result } from '../../core/result';
import type { TaskScope } from '../../core/task-scope';
import type { ContestFile } from '../../repository/contests/contest-file';
import type { ContestFolder } from '../../repository/contests/contest-folder';
import { tryReading } from '../../repository/disk/files';
import type { Written } from '../../repository/disk/write';
import type { AutosaveSlot } from '../../repository/saves/autosaves';
import type { Owner } from '../../repository/server/server-folder';
import type { Phrase } from '../../text/phrase';

export const RETRY_MS = 30_000;

/**
 * One contest's files. A failed write is kept in memory and tried again. Otherwise a result would
 * be lost, and its player could continue from an earlier position.
 */
export class ContestStore {
  isErased = false;
  /** One for each player, so that their writes happen in order. */
  private readonly slots = new Map<Owner, AutosaveSlot>();
  private readonly unwritten = new Map<Owner, string>();
  private isFileBehind = false;
  private readonly retry: Alarm;

  constructor(
    private readonly code: string,
    private readonly folder: ContestFolder,
    private readonly tasks: TaskScope,
    private readonly currentFile: () => ContestFile,
  ) {
    this.retry = new Alarm(tasks);
  }

  /** Whether a write has failed, and has not been made good. */
  get isBehind(): boolean {
    return this.isFileBehind || this.unwritten.size > 0;
  }

  slotOf(player: Owner): AutosaveSlot {
    const slot = this.slots.get(player) ?? this.folder.slotOf(this.code, player);
    this.slots.set(player, slot);
    return slot;
  }

  readTry(player: Owner): Result<string, Phrase> {
    const held = this.unwritten.get(player);
    return held === undefined ? tryReading(() => this.folder.readTry(this.code, player)) : ok(held);
  }

  /** If this fails, the try stays as it was. */
  async writeTry(player: Owner, text: string): Promise<Written> {
    const held = this.unwritten.get(player);
    const written = await this.slotOf(player).write(text);
    if (written.ok && this.unwritten.get(player) === held) this.unwritten.delete(player);
    return written;
  }

  /** Like `writeTry`, but if the write fails the text is kept in memory and tried again. */
  async keepTry(player: Owner, text: string): Promise<void> {
    this.unwritten.set(player, text);
    if (!(await this.writeTry(player, text)).ok) this.retryLater();
  }

  async removeTry(player: Owner): Promise<Written> {
    this.unwritten.delete(player);
    await this.slotOf(player).release();
    return this.folder.removeTry(this.code, player);
  }

  async editLevel(edit: (text: string) => string): Promise<Written> {
    const text = tryReading(() => this.folder.readLevel(this.code));
    return text.ok ? this.folder.writeLevel(this.code, edit(text.value)) : text;
  }

  async writeFile(): Promise<Written> {
    if (this.isErased) return ok(undefined);
    const written = await this.folder.write(this.code, this.currentFile());
    this.isFileBehind = !written.ok;
    if (!written.ok) this.retryLater();
    return written;
  }

  /** Tries again each write that failed. */
  async flush(): Promise<void> {
    for (const [player, text] of this.unwritten) await this.keepTry(player, text);
    if (this.isFileBehind) await this.writeFile();
  }

  /** Gives up on the writes that failed. */
  stop(): void {
    this.retry.cancel();
    this.unwritten.clear();
    this.isFileBehind = false;
  }

  async erase(): Promise<Written> {
    this.isErased = true;
    await Promise.all([...this.slots.values()].map((slot) => slot.release()));
    this.stop();
    return this.folder.remove(this.code);
  }

  private retryLater(): void {
    if (!this.retry.isSet) this.retry.after(RETRY_MS, () => this.tasks.await(this.flush()));
  }
}
