import type { Clock } from '../../core/clock';
import { RateLimiter } from '../../core/rate-limiter';
import { both, type Phrase } from '../../text/phrase';

/** docs/hosting.md states each of these. */
export interface Limits {
  readonly sessions: number;
  readonly perAddress: number;
  /** Connections that have not logged in yet. */
  readonly logins: number;
  readonly loginSeconds: number;
  readonly idleSeconds: number;
}

export const USUAL_LIMITS: Limits = {
  sessions: 400,
  perAddress: 64,
  logins: 256,
  loginSeconds: 120,
  idleSeconds: 30 * 60,
};

/** New connections a minute from one address, for each session that it may have. */
export const CONNECTIONS_A_MINUTE = 3;
export const LOGIN_ATTEMPTS = 20;
export const LARGEST_WINDOW = 1000;
export const UPLOAD = { bytes: 128 * 1024, seconds: 30 };
/** Each packet counts as a few bytes at least, since each one may cost a frame. */
export const INPUT = { burstBytes: 64 * 1024, bytesASecond: 4096, bytesAPacket: 16 };
/** Input that has come and is still waiting for its turn. */
export const MOST_WAITING_BYTES = 64 * 1024;
/** For a whole connection, SSH's own messages included. */
export const WIRE = {
  burstBytes: 512 * 1024,
  bytesASecond: 32 * 1024,
  unreadBytes: 4 * 1024 * 1024,
  smallestPacket: 256,
};

export const TOO_SLOW = both('Too slow to log in.', 'Se agotó el tiempo para entrar.');
export const FLOODED = both(
  'Too much input: the visit was ended.',
  'Se recibieron demasiados datos: se cerró la sesión.',
);

const FULL = both(
  'The server is full. Try again later.',
  'El servidor está lleno. Inténtalo más tarde.',
);
const CROWDED = both(
  'Too many sessions from your address.',
  'Demasiadas sesiones desde tu dirección.',
);
const HASTY = both(
  'Too many new connections from your address. Wait a minute.',
  'Demasiadas conexiones nuevas desde tu dirección. Espera un minuto.',
);

/** Counts sessions, in all and by address. */
export class ConnectionLimiter {
  private readonly addresses = new Map<string, { open: number; arrivals: RateLimiter }>();
  private open = 0;

  constructor(
    private readonly clock: Clock,
    private readonly limits: Pick<Limits, 'sessions' | 'perAddress'>,
  ) {}

  /** Gives the reason for a refusal. Whoever is let in must `leave` once. */
  enter(address: string): Phrase | undefined {
    const aMinute = this.limits.perAddress * CONNECTIONS_A_MINUTE;
    const from = this.addresses.get(address) ?? {
      open: 0,
      arrivals: new RateLimiter(this.clock, aMinute, aMinute / 60),
    };
    if (this.open >= this.limits.sessions) return FULL;
    if (from.open >= this.limits.perAddress) return CROWDED;
    if (!from.arrivals.spend(1)) return HASTY;
    this.addresses.set(address, from);
    from.open++;
    this.open++;
    return undefined;
  }

  /** For a session that follows another on one connection: only the rate of arrivals applies. */
  reenter(address: string): Phrase | undefined {
    return this.addresses.get(address)?.arrivals.spend(1) ? undefined : HASTY;
  }

  leave(address: string): void {
    const from = this.addresses.get(address);
    if (from) from.open--;
    this.open--;
  }

  /** Forgets addresses that have no session and their whole allowance. */
  tidy(): void {
    for (const [address, { open, arrivals }] of this.addresses) {
      if (open === 0 && arrivals.isUntouched) this.addresses.delete(address);
    }
  }
}
