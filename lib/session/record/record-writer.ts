import type { Seat } from '../../core/rules';
import type { PlayerRecord } from './player-record';
import { entryOfGame, type FiledEntry } from './entries';
import { rankedName } from '../ranking';
import type { Session } from '../session';

/**
 * Notes one player's game in their record as it ends. A game that was over when it was opened is
 * only being looked at, and a level has a medal instead.
 */
export class RecordWriter {
  private hasMoved = false;
  /** The id that was recorded. The game's own id may change when its score is signed. */
  private id?: string;
  /** Entries that wait for a name: their game's id is taken, and the new one depends on the name. */
  private readonly unsigned: FiledEntry[] = [];

  private recorded?: FiledEntry;

  constructor(
    private readonly record: PlayerRecord,
    private readonly session: Session,
    private readonly seats: readonly Seat[],
  ) {}

  moved(): void {
    this.hasMoved = true;
    if (this.session.match.outcome) this.note();
  }

  /** A game that is played on after a win has a score at every moment. */
  left(): void {
    const { mode, state, outcome } = this.session.match;
    if (this.hasMoved && !outcome && mode.encore && mode.score(state).ok) this.note();
    for (const entry of this.unsigned.splice(0)) {
      this.id ??= this.record.idOf(this.session.match.snapshot());
      this.add({ ...entry, id: this.id });
    }
  }

  /** The coach gives the accuracy a moment after the game ends, so the game gets a second line. */
  noteAccuracy(accuracy: number): void {
    const waiting = this.unsigned.pop();
    if (waiting) this.unsigned.push({ ...waiting, accuracy });
    else if (this.recorded) this.add({ ...this.recorded, accuracy });
  }

  private add(entry: FiledEntry): void {
    this.recorded = entry;
    this.record.add(entry);
  }

  private note(): void {
    const { record, session } = this;
    const save = session.match.snapshot();
    if (save.opening !== undefined || session.terms.result === 'nowhere') return;
    const id = this.id ?? record.idOf(save);
    const entry = entryOfGame({ ...save, id }, this.seats, session.terms, record);
    if (this.id === undefined && id !== save.id && rankedName(save) === undefined) {
      this.unsigned.push(entry);
    } else {
      this.id = id;
      this.add(entry);
    }
  }
}
