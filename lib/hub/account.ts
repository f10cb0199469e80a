import type { Clock } from '../core/clock';
import { orIfUnreadable } from '../repository/disk/files';
import type { ServerFolder } from '../repository/server/server-folder';
import type { Session } from '../session/session';
import { both, phrase, sentence, type Phrase } from '../text/phrase';
import { inert, wrap } from '../text/width';
import { OTHER_KEY, whyGuest, type Identity } from './identity';
import { nameOnArrival, takeName, type Objection } from './names';

/** The lines are shown one after another on the message line. */
const MOTD_LIMITS = { lines: 3, columns: 76 };

/** What an account needs of the hub. */
export interface AccountHost {
  readonly folder: ServerFolder;
  readonly clock: Clock;
  /** Tells the lobby that something in it has changed. */
  notifyLobby(): void;
}

/** Who a connected player is on this server: their name, and their ways of coming back. */
export class Account {
  name = '';
  /** A note that they got another name or identity than expected. It replaces the greeting. */
  private surprise?: Phrase;
  private unfinished?: Session;

  constructor(
    private readonly host: AccountHost,
    private readonly identity: Identity,
  ) {}

  /** For the front menus. */
  get greeting(): Phrase {
    const welcome = sentence(both(`Welcome, ${this.name}`, `Hola, ${this.name}`));
    return this.surprise ?? (this.identity.isNewKey ? phrase`${welcome} ${OTHER_KEY}` : welcome);
  }

  get guestCode(): string | undefined {
    return this.identity.guestCode;
  }

  /** They have never been shown their code before. */
  get isNewGuest(): boolean {
    return this.identity.isNewGuest ?? false;
  }

  get isPupil(): boolean {
    return this.identity.isPupil ?? false;
  }

  get isNameFixed(): boolean {
    return this.identity.fixedName !== undefined;
  }

  /** Settles the player's name, and gives what they should be told, in turn. */
  arrive(chosenName: string | undefined, seesMenu: boolean): Phrase[] {
    const { identity } = this;
    const { name, note } = nameOnArrival(this.host.folder.names, identity, chosenName);
    const notes = [whyGuest(identity), note, note && identity.isNewKey ? OTHER_KEY : undefined];
    const told = notes.filter((one) => one !== undefined);
    this.name = name;
    if (seesMenu) this.surprise = told.shift();
    return [...told, ...this.motd()];
  }

  /** Notes the time of the visit, and keeps a name that a failing disk did not take before. */
  leave(): void {
    const { folder, clock } = this.host;
    const { owner } = this.identity;
    folder.enrol(owner, clock.date());
    const isNameless = orIfUnreadable(false, () => !folder.names.lastUsedBy(owner));
    if (this.name && isNameless) takeName(folder.names, this.identity, this.name);
  }

  rename(name: string): Objection | undefined {
    const objection = takeName(this.host.folder.names, this.identity, name);
    if (!objection) this.showAs(name);
    return objection;
  }

  /** For a name that is already theirs in the register. */
  showAs(name: string): void {
    this.name = name;
    this.surprise = undefined;
    this.host.notifyLobby();
  }

  /** For `ssh HOST link CODE`, or a browser. */
  newLinkCode(): string {
    return this.host.folder.links.newCode(this.identity, this.host.clock.date());
  }

  /** To be called when a game is opened, ends or is left. It counts those that the player finishes. */
  notePlaying(session: Session | undefined): void {
    if (this.unfinished?.match.outcome) this.host.folder.players.countGame(this.identity.owner);
    this.unfinished = session?.match.outcome ? undefined : session;
  }

  private motd(): Phrase[] {
    const { lines, columns } = MOTD_LIMITS;
    const head = this.host.folder.motd().trim().slice(0, 1000);
    return head
      .split(/[\r\n]+/)
      .flatMap((line) => wrap(inert(line.replaceAll('\t', ' ')).trim(), columns))
      .filter((line) => line !== '')
      .slice(0, lines)
      .map((line) => both(line, line));
  }
}
