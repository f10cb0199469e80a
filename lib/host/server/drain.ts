import { announce } from '../../hub/admin/control';
import type { Hub } from '../../hub/hub';
import type { Room } from '../../hub/rooms/room';
import { Alarm, MINUTE_MS } from '../../core/clock';
import { both, type Phrase } from '../../text/phrase';

const LOOK_EVERY_MS = 1000;

const stopsWithin = (minutes: number): Phrase =>
  both(
    `The server will stop within ${minutes} min.`,
    `El servidor se detendrá en ${minutes} min o menos.`,
  );
const NO_NEW_GAMES = both(
  'The server is about to stop, so no game can begin.',
  'El servidor está a punto de detenerse: no se puede empezar ninguna partida.',
);
const CALLED_OFF = both(
  'The server will not stop after all.',
  'Al final, el servidor no se detendrá.',
);

/** Waits for the games in play to end, for a while at most, and then has the server stop. */
export class Drain {
  private readonly alarm: Alarm;

  constructor(
    private readonly hub: Hub,
    private readonly stop: () => void,
  ) {
    this.alarm = new Alarm(hub.clock);
  }

  get isOn(): boolean {
    return this.hub.noNewGames !== undefined;
  }

  get gamesInPlay(): number {
    const sessions = [...this.hub.members].flatMap(({ playing }) => playing?.session ?? []);
    return new Set(sessions.filter(({ match }) => !match.outcome)).size;
  }

  /** Matches and races that only wait for players who have dropped out. */
  get gamesOnHold(): number {
    const isPlayed = ({ attendance }: Room): boolean =>
      attendance.present.some(
        ({ presence }) => presence?.playing && !presence.playing.session.match.outcome,
      );
    return this.hub.rooms.all.filter((room) => room.isPlaying && !isPlayed(room)).length;
  }

  /** A second call replaces the time of the first. */
  start(minutes: number): void {
    const { hub } = this;
    const deadline = hub.clock.now() + minutes * MINUTE_MS;
    let isWarned = minutes <= 1;
    const look = (): void => {
      const left = deadline - hub.clock.now();
      const isQuiet = this.gamesInPlay === 0 && this.gamesOnHold === 0;
      if (left <= 0 || isQuiet) return this.stop();
      if (left <= MINUTE_MS && !isWarned) announce(hub, stopsWithin(1));
      isWarned ||= left <= MINUTE_MS;
      this.alarm.after(LOOK_EVERY_MS, look);
    };
    hub.noNewGames = NO_NEW_GAMES;
    if (minutes > 0) announce(hub, stopsWithin(minutes));
    this.alarm.after(LOOK_EVERY_MS, look);
  }

  cancel(): void {
    if (this.isOn) announce(this.hub, CALLED_OFF);
    this.hub.noNewGames = undefined;
    this.alarm.cancel();
  }
}
