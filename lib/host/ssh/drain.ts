import { announce } from '../../arcade/admin/announce';
import type { Arcade } from '../../arcade/arcade';
import { Alarm } from '../../core/clock';
import { MINUTE_MS } from '../../core/time';
import { both, type Phrase } from '../../text/phrase';

const LOOK_EVERY_MS = 1000;

const stopsWithin = (minutes: number): Phrase =>
  both(
    `The server will stop within ${minutes} min.`,
    `El servidor se detendrá en ${minutes} min o menos.`,
  );
const CALLED_OFF = both(
  'The server will not stop after all.',
  'Al final, el servidor no se detendrá.',
);

/** Waits for the games in play to end, for a while at most, and then has the server stop. */
export class Drain {
  isOn = false;
  private readonly alarm: Alarm;

  constructor(
    private readonly arcade: Arcade,
    private readonly stop: () => void,
  ) {
    this.alarm = new Alarm(arcade.clock);
  }

  get gamesInPlay(): number {
    const sessions = [...this.arcade.members].flatMap(({ playing }) => playing?.session ?? []);
    return new Set(sessions.filter(({ match }) => !match.outcome)).size;
  }

  /** A second call replaces the time of the first. */
  start(minutes: number): void {
    const { arcade } = this;
    const deadline = arcade.clock.now() + minutes * MINUTE_MS;
    let isWarned = minutes <= 1;
    const look = (): void => {
      const left = deadline - arcade.clock.now();
      const isQuiet = this.gamesInPlay === 0 && !arcade.rooms.all.some((room) => room.isPlaying);
      if (left <= 0 || isQuiet) return this.stop();
      if (left <= MINUTE_MS && !isWarned) announce(arcade, stopsWithin(1));
      isWarned ||= left <= MINUTE_MS;
      this.alarm.after(LOOK_EVERY_MS, look);
    };
    this.isOn = true;
    if (minutes > 0) announce(arcade, stopsWithin(minutes));
    this.alarm.after(LOOK_EVERY_MS, look);
  }

  cancel(): void {
    if (this.isOn) announce(this.arcade, CALLED_OFF);
    this.isOn = false;
    this.alarm.cancel();
  }
}
