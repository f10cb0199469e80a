import type { Seat } from '../../core/rules';
import { humanSeatsIn, type Game } from '../../games/game';
import type { Save } from '../../games/save';
import { Match } from '../../session/match';
import type { AutosaveSlot } from '../../repository/saves/autosaves';
import { both, phrase } from '../../text/phrase';
import type { Notice } from '../../ui/chrome';
import type { Client } from '../client';
import { Autosaver, type Written } from '../../session/autosaver';
import { ComputerPlayer } from '../../session/computer-player';
import { startAnother } from './launch';
import type { Sitting, Tempo } from './sitting';

/** A game that belongs to one visit: alone, against the computer, or two at one keyboard. */
export class OwnSitting implements Sitting {
  readonly match: Match<Game>;
  readonly seats: readonly Seat[];
  readonly mayRedeal: boolean;
  onNotice?: (notice: Notice) => void;
  private readonly autosaver: Autosaver;
  private readonly computer: ComputerPlayer;
  private autosaveWorks = true;

  constructor(
    private readonly visit: Client,
    save: Save & { id: string },
    slot?: AutosaveSlot,
  ) {
    const { tasks: clock } = visit;
    this.match = new Match(save.game, save, clock);
    this.seats = humanSeatsIn(save.game, save.state);
    this.mayRedeal = save.daily === undefined;
    this.computer = new ComputerPlayer(this.match, this.seats, clock);
    const onWrite = (write: Promise<Written>): void =>
      clock.await(write, (written) => this.report(written));
    // Claimed on first use, which keeps the disk out of the way of the first frame.
    const ownSlot = (): AutosaveSlot => (slot ??= visit.storage.autosaves.create(save.id));
    this.autosaver = new Autosaver(this.match, ownSlot, clock, () => visit.language, onWrite);
  }

  setTempo(tempo: Tempo): void {
    this.match.stopwatch.run(tempo !== 'paused');
    this.computer.run(tempo !== 'paused');
    this.autosaver.setInFlight(tempo === 'ticks');
  }

  forget(): Promise<void> {
    return this.autosaver.discard();
  }

  close(): Promise<Written> {
    this.setTempo('paused');
    return this.autosaver.close();
  }

  playAgain(): void {
    startAnother(this.visit, this.match.snapshot());
  }

  /** Said when it starts to fail, and not again after every turn. */
  private report(written: Written): void {
    if (!written.ok && this.autosaveWorks) {
      const text = phrase`${both('No autosave.', 'Sin autoguardado.')} ${written.error}`;
      this.onNotice?.({ text, tone: 'bad' });
    }
    this.autosaveWorks = written.ok;
  }
}
