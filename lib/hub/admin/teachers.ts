import { randomInt } from 'node:crypto';
import { MINUTE_MS, type Clock } from '../../core/clock';
import { fail, ok, type Result } from '../../core/result';
import { idOf } from '../../repository/server/player-register';
import { randomCode } from '../../repository/server/secret-codes';
import type { Owner, ServerFolder } from '../../repository/server/server-folder';
import { both, type Phrase } from '../../text/phrase';
import { asGuestCode, newGuestCode } from '../guest-code';

export const ADMIN_LINK_MINUTES = 10;
/** 130 bits. */
const TOKEN_LENGTH = 26;
const PREFIX = 't';
/** Holds the id of the one code that makes this player an admin. */
const CODE_NOTE = '.teacher';

const SPENT = both(
  `This link has been used, or is over ${ADMIN_LINK_MINUTES} minutes old. For another, run this on the server: games admin link`,
  `Este enlace ya se usó, o tiene más de ${ADMIN_LINK_MINUTES} minutos. Para obtener otro, ejecuta en el servidor: games admin link`,
);
export const NO_NEW_PLAYERS = both(
  'This server has no room for new players.',
  'Este servidor no tiene sitio para más jugadores.',
);

/** Admins who have a code in place of a key, and the links that make them. The reads throw as `fs` does. */
export class Teachers {
  /** By token. A link with an owner gives that player a new code. */
  private readonly links = new Map<string, { owner?: Owner; expires: number }>();

  constructor(
    private readonly folder: ServerFolder,
    private readonly clock: Clock,
  ) {}

  async exist(): Promise<boolean> {
    const { players } = this.folder;
    return (await players.list()).some((owner) => owner.startsWith('teacher-'));
  }

  ownerOfCode(typed: string): Owner | undefined {
    const code = asGuestCode(typed, PREFIX);
    if (!code) return undefined;
    const id = idOf('teacher', code);
    const owner = this.folder.links.ownerOf(id);
    return this.folder.players.readNote(owner, CODE_NOTE).includes(id) ? owner : undefined;
  }

  newToken(owner?: Owner): string {
    const token = randomCode(TOKEN_LENGTH, randomInt);
    this.links.set(token, { owner, expires: this.clock.now() + ADMIN_LINK_MINUTES * MINUTE_MS });
    return token;
  }

  /** Gives the lasting code. If it cannot be stored, the link can be used again. */
  spend(token: string): Result<{ owner: Owner; code: string }, Phrase> {
    const { folder, links, clock } = this;
    const link = links.get(token);
    if (!link || link.expires <= clock.now()) return fail(SPENT);
    const code = newGuestCode(randomInt, PREFIX);
    const id = idOf('teacher', code);
    const { owner = id } = link;
    if (!folder.enrol(owner, clock.date())) return fail(NO_NEW_PLAYERS);
    const linked = owner === id ? ok(undefined) : folder.links.link(id, owner);
    const noted = linked.ok ? folder.players.changeNote(owner, CODE_NOTE, () => [id]) : linked;
    if (!noted.ok) return noted;
    links.delete(token);
    return ok({ owner, code });
  }
}
