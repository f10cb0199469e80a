import type { Clock } from '../../core/clock';
import { RateLimiter } from '../../core/rate-limiter';
import type { Owner } from '../../repository/server/server-folder';
import { both, type Phrase } from '../../text/phrase';
import { ROOM_LIMITS } from './limits';

/** All that anyone can say. Children play here, so there is no free text. */
export const PHRASES: readonly Phrase[] = [
  both('Hello!', '¡Hola!'),
  both('Good luck!', '¡Suerte!'),
  both('Well played!', '¡Bien jugado!'),
  both('Good game!', '¡Buena partida!'),
  both('Again?', '¿Otra?'),
  both('One moment, please.', 'Un momento, por favor.'),
  both('Thanks!', '¡Gracias!'),
  both('I have to go. Bye!', 'Me tengo que ir. ¡Adiós!'),
];

const LINES_KEPT = 10;
const TOO_FAST = both(
  'Wait a few seconds before you say something else.',
  'Espera unos segundos antes de decir otra cosa.',
);

export interface ChatLine {
  /** Who said it. Absent for the room's own news. */
  readonly speaker?: string;
  readonly text: Phrase;
  /** Not worth telling to someone who is looking at a game. */
  readonly isMinor?: boolean;
}

/** What has been said in a room lately, and what has happened there. */
export class Chat {
  /** Oldest first. */
  lines: readonly ChatLine[] = [];
  private readonly roomAllowance: RateLimiter;
  /** Kept after someone leaves, so that coming back does not renew it. */
  private readonly allowances = new Map<Owner, RateLimiter>();

  constructor(
    private readonly clock: Clock,
    private readonly onChange: () => void,
  ) {
    this.roomAllowance = this.limiter(ROOM_LIMITS.phrasesARoom);
  }

  /** Says one of `PHRASES`, or gives the reason why not. */
  say({ owner, name }: { owner: Owner; name: string }, index: number): Phrase | undefined {
    const own = this.allowances.get(owner) ?? this.limiter(ROOM_LIMITS.phrasesAPlayer);
    this.allowances.set(owner, own);
    if (!own.spend(1) || !this.roomAllowance.spend(1)) return TOO_FAST;
    this.add({ speaker: name, text: PHRASES[index] });
    return undefined;
  }

  report(text: Phrase, isMinor = false): void {
    this.add({ text, isMinor });
  }

  private add(line: ChatLine): void {
    this.lines = [...this.lines, line].slice(-LINES_KEPT);
    this.onChange();
  }

  private limiter({ atOnce, aMinute }: typeof ROOM_LIMITS.phrasesARoom): RateLimiter {
    return new RateLimiter(this.clock, atOnce, aMinute / 60);
  }
}
