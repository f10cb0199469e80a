import { ok } from '../core/result';
import { formatSave } from '../games/save';
import { Alarm, type Clock } from '../core/clock';
import type { Written } from '../repository/disk/write';
import type { Match } from './match';
import type { AutosaveSlot } from '../repository/saves/autosaves';
import type { Language } from '../text/phrase';

const AFTER_A_TURN_MS = 200;
/** Not a whole number of ticks, so that the work falls between two of them. */
const WHILE_TICKING_MS = 5025;

/** Keeps a match's slot up to date, a little behind the play. */
export class Autosaver {
  private readonly alarm: Alarm;
  private isTicking = false;
  private wanted = true;

  constructor(
    private readonly match: Match,
    private readonly slot: AutosaveSlot,
    clock: Clock,
    private readonly language: () => Language,
    private readonly isBegun: () => boolean,
    private readonly onWrite: (write: Promise<Written>) => void,
    /** For a game whose every answer is marked. */
    private readonly isPrompt = false,
  ) {
    this.alarm = new Alarm(clock);
    match.onMove(() => this.changed());
    this.changed();
  }

  setTicking(isTicking: boolean): void {
    if (isTicking === this.isTicking) return;
    this.isTicking = isTicking;
    if (isTicking || !this.alarm.isSet) return;
    this.alarm.cancel();
    this.changed();
  }

  /** Deletes the autosave. A later move writes it again. */
  discard(): Promise<void> {
    this.alarm.cancel();
    this.wanted = false;
    return this.slot.remove();
  }

  async close(): Promise<Written> {
    this.alarm.cancel();
    const [written] = await Promise.all([
      this.wanted ? this.write() : ok(undefined),
      this.slot.release(),
    ]);
    return written;
  }

  changed(): void {
    this.wanted = true;
    if (this.alarm.isSet) return;
    const afterATurn = this.isPrompt ? 0 : AFTER_A_TURN_MS;
    this.alarm.after(this.isTicking ? WHILE_TICKING_MS : afterATurn, () =>
      this.onWrite(this.write()),
    );
  }

  private write(): Promise<Written> {
    if (!this.isBegun()) return Promise.resolve(ok(undefined));
    return this.slot.write(formatSave(this.match.snapshot(), this.language()));
  }
}
