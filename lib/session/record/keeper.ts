import type { Seat } from '../../core/rules';
import type { PlayerRecord } from './player-record';
import { entryOfGame } from './entries';
import type { Session } from '../session';

/**
 * Notes one player's game in their record as it ends. A game that was over when it was opened is
 * only being looked at, and a level has a medal instead.
 */
export class RecordKeeper {
  private hasMoved = false;
  /** Signing a score may change the game's own. */
  private id?: string;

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
  }

  private note(): void {
    const { record, session } = this;
    const save = session.match.snapshot();
    if (save.opening !== undefined) return;
    this.id ??= save.id;
    record.add(entryOfGame({ ...save, id: this.id }, this.seats, session.terms, record.today));
  }
}
