import type { Clock } from '../core/clock';
import { RateLimiter } from '../core/rate-limiter';
import { fail, ok, type Result } from '../core/result';
import { normalized } from '../text/normal-form';
import { both, type Phrase } from '../text/phrase';
import type { Identity } from './identity';

/** No vowels, so that a code spells no word, and one letter of each pair that sounds alike. */
const LETTERS = 'FGHJKLMPQRSXZ';
const HALF = 3;

/** A whole class may share one address, and some of them will mistype. */
export const WRONG_CODES = {
  player: { atOnce: 5, aMinute: 2 },
  address: { atOnce: 40, aMinute: 6 },
};

/** What a login with a card's code waits, once its address has given too many wrong ones. */
const SLOW_LOGIN_MS = 3000;

export const CODE_EXAMPLE = 'KFX472';

const NOT_A_CODE = both(
  `A code is three letters and three digits, such as ${CODE_EXAMPLE}.`,
  `Un código tiene tres letras y tres cifras, como ${CODE_EXAMPLE}.`,
);
const TOO_MANY = both(
  'Too many wrong codes. Wait a minute and try again.',
  'Demasiados códigos incorrectos. Espera un minuto y vuelve a intentarlo.',
);
const unknown = (code: string): Phrase =>
  both(
    `No room or contest has the code ${code}.`,
    `No hay ninguna sala ni concurso con el código ${code}.`,
  );

/** What a code leads to. */
export interface Destination {
  readonly kind: 'room' | 'contest';
  readonly code: string;
}

type Guesser = Pick<Identity, 'owner'> & { readonly address?: string };

/** The code that `text` would be, forgiving case, spaces, hyphens, O for 0, and I or L for 1. */
export function asCode(text: string): string | undefined {
  const plain = normalized(text, 'NFKC').toUpperCase();
  const [, letters, digits] =
    /^([A-Z]{3})([\dOIL]{3})$/.exec(plain.replace(/[\s\p{P}]/gu, '')) ?? [];
  return digits && letters + digits.replaceAll('O', '0').replace(/[IL]/g, '1');
}

/** The short codes of one server. It makes them, finds what they lead to, and slows down guessing. */
export class Codes {
  private readonly kinds = new Map<Destination['kind'], (code: string) => boolean>();
  /** By owner or by address. */
  private readonly allowances = new Map<string, RateLimiter>();

  constructor(
    private readonly clock: Clock,
    private readonly entropy: () => number,
  ) {}

  /** `exists` says whether something of this kind has a code just now. */
  register(kind: Destination['kind'], exists: (code: string) => boolean): void {
    this.kinds.set(kind, exists);
  }

  /** A code that is not in use. No letter comes twice in it. */
  create(): string {
    const unused = [...LETTERS];
    const letter = (): string => unused.splice(this.entropy() % unused.length, 1)[0];
    const digits = String(this.entropy() % 10 ** HALF).padStart(HALF, '0');
    const code = Array.from({ length: HALF }, letter).join('') + digits;
    return this.kindOf(code) ? this.create() : code;
  }

  /** After too many wrong guesses even a right code is refused, or guessing would still work. */
  find(text: string, guesser: Guesser): Result<Destination, Phrase> {
    const code = asCode(text);
    if (!code) return fail(NOT_A_CODE);
    const allowances = this.allowancesOf(guesser);
    if (!allowances.every((allowance) => allowance.allows(1))) return fail(TOO_MANY);
    const kind = this.kindOf(code);
    if (kind) return ok({ kind, code });
    for (const allowance of allowances) allowance.spend(1);
    return fail(unknown(code));
  }

  /** A card's code is slowed and never refused, so that one pupil cannot lock a class out. */
  delayAt(address: string): number {
    this.forgetRested();
    return this.allowanceOf(`card ${address}`, WRONG_CODES.address).allows(1) ? 0 : SLOW_LOGIN_MS;
  }

  noteWrongAt(address: string): void {
    this.allowanceOf(`card ${address}`, WRONG_CODES.address).spend(1);
  }

  private kindOf(code: string): Destination['kind'] | undefined {
    return [...this.kinds].find(([, exists]) => exists(code))?.[0];
  }

  private allowancesOf({ owner, address }: Guesser): RateLimiter[] {
    this.forgetRested();
    const own = this.allowanceOf(owner, WRONG_CODES.player);
    return address === undefined ? [own] : [own, this.allowanceOf(address, WRONG_CODES.address)];
  }

  private allowanceOf(key: string, { atOnce, aMinute }: typeof WRONG_CODES.player): RateLimiter {
    const allowance = this.allowances.get(key) ?? new RateLimiter(this.clock, atOnce, aMinute / 60);
    this.allowances.set(key, allowance);
    return allowance;
  }

  private forgetRested(): void {
    for (const [key, allowance] of this.allowances)
      if (allowance.isUntouched) this.allowances.delete(key);
  }
}
