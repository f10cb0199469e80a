import type { Seat } from '../../core/rules';
import type { View } from '../../games/board';
import type { Game } from '../../games/game';
import { Alarm, type Clock } from '../../core/clock';
import type { Match } from '../../session/match';
import type { GameRecord } from '../../games/record';
import { both, phrase, type Words } from '../../text/phrase';
import type { Notice } from '../../ui/chrome';
import type { KeyMap } from '../../ui/key-map';
import type { Client } from '../client';

/** A live match, or a replay standing in for one. */
export interface Source {
  readonly game: Game;
  readonly state: unknown;
  readonly header: Pick<GameRecord, 'names' | 'daily' | 'edited' | 'practice'>;
  readonly stopwatch: { readonly seconds: number };
}

export function namesOf(game: Game, state: unknown, names: GameRecord['names']): Words[] {
  return names.map((name, index) => name ?? game.seatName?.(state, (index + 1) as Seat) ?? '');
}

/** A game as one visit sees it, in that visit's own settings. */
export class GameView implements View {
  notice?: Notice;

  constructor(
    private readonly visit: Client,
    private readonly source: Source,
    readonly seats: readonly Seat[],
    /** What to show in place of the game's own badges, if anything. */
    private readonly caption: () => Words | undefined,
  ) {}

  get state(): unknown {
    return this.source.state;
  }

  get names(): Words[] {
    return namesOf(this.source.game, this.state, this.source.header.names);
  }

  get seconds(): number {
    return this.source.stopwatch.seconds;
  }

  get badges(): Words[] {
    const caption = this.caption();
    if (caption) return [caption];
    const { game, header } = this.source;
    const isPractice = header.practice || game.practiceReason(this.state) !== undefined;
    return [
      ...(header.daily ? [both('daily', 'del día')] : []),
      ...(isPractice ? [both('practice', 'práctica')] : []),
      ...(header.edited ? [both('edited', 'editada')] : []),
    ];
  }

  get keys(): KeyMap {
    return this.visit.keys;
  }

  get splitKeys(): boolean {
    return this.visit.settings.splitKeys;
  }

  get effects(): boolean {
    return this.visit.settings.effects;
  }

  get clock(): Clock {
    return this.visit.tasks;
  }
}

/** For someone who only watches, and so gets no result screen. */
export function announceEnd(view: View, game: Game): void {
  const { headline, tone } = game.verdict(view);
  const text = phrase`${both('The end:', 'Fin:')} ${headline}`;
  view.notice = { text, tone: tone === 'strong' ? 'text' : tone };
}

/** Redraws as each second of playing time passes, for a board that has no tick to do it. */
export class SecondHand {
  private readonly alarm: Alarm;

  constructor(
    private readonly visit: Client,
    private readonly match: Match<Game>,
  ) {
    this.alarm = new Alarm(visit.tasks);
  }

  run(running: boolean): void {
    if (!running) return this.alarm.cancel();
    if (this.alarm.isSet) return;
    const untilNext = 1000 - ((this.match.stopwatch.seconds * 1000) % 1000);
    // A stopped clock may stand just short of a second, and must not be polled in a spin.
    this.alarm.after(Math.max(untilNext + 2, 100), () => {
      this.visit.redraw();
      this.run(true);
    });
  }
}
