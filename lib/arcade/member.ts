import type { Game } from '../games/game';
import type { Match } from '../session/match';
import { orIfUnreadable } from '../repository/disk/files';
import { NAMES_A_PLAYER } from '../repository/server/name-register';
import type { Owner } from '../repository/server/server-folder';
import { cleanName, isName } from '../text/names';
import { both, joined, phrase, type Phrase } from '../text/phrase';
import { shortTitle } from '../client/menus/saved-games';
import type { SavedItem } from '../client/menus/saved-list';
import type { Objection } from '../client/name-prompt';
import type { Client } from '../client/client';
import type { Arcade } from './arcade';
import { takeSeat } from '../client/online/duel-sitting';
import { asGuestCode, guestCodeNote, holdsGuestCode } from './guest-code';

export interface Identity {
  readonly owner: Owner;
  /** Only a suggestion for a name. Absent when the login name was a guest's code. */
  readonly login?: string;
  readonly guestCode?: string;
  /** A guest who has not been here before, and has nothing stored. */
  readonly isNewGuest?: boolean;
  readonly codeWasUnknown?: boolean;
}

/** One visit as the rest of the server sees it. */
export class Member {
  name = '';
  visit?: Client;
  playing?: Match<Game>;
  /** Asking or being asked, so that nobody has two challenges at once. */
  inChallenge = false;
  /** Until when this player may not challenge again, after one that was not accepted. */
  restsUntil = 0;

  constructor(
    readonly arcade: Arcade,
    private readonly identity: Identity,
  ) {}

  get owner(): Owner {
    return this.identity.owner;
  }

  /** Always on the front menus, so that a guest can copy the code at any time. */
  get greeting(): Phrase {
    const { guestCode } = this.identity;
    if (guestCode) return phrase`${this.name} · ${guestCodeNote(guestCode)}`;
    return both(`Welcome, ${this.name}.`, `Hola, ${this.name}.`);
  }

  get allowsSpectators(): boolean {
    return this.visit?.settings.spectators ?? false;
  }

  arrive(visit: Client, seesMenu: boolean): void {
    const { login, guestCode } = this.identity;
    const { names } = this.arcade.folder;
    const latest = orIfUnreadable([], () => names.ownedBy(this.owner)).at(-1);
    const wanted =
      visit.settings.player ?? (login === undefined ? latest : cleanName(login)) ?? 'Anon';
    const offered = names.offer(wanted, this.owner);
    this.name = names.claim(offered, this.owner) ? offered : (latest ?? offered);
    this.visit = visit;
    this.arcade.members.add(this);
    this.arcade.announce();

    const notes = guestCode && !seesMenu ? [guestCodeNote(guestCode)] : [];
    if (this.identity.codeWasUnknown) {
      notes.push(
        both(
          'That code is unknown or has expired: you are a new guest.',
          'Ese código no existe o ha caducado: entras con uno nuevo.',
        ),
      );
    } else if (offered !== wanted && this.name !== latest) {
      notes.push(
        both(
          `${wanted} is taken: you are ${this.name}.`,
          `${wanted} ya existe: eres ${this.name}.`,
        ),
      );
    } else if (login !== undefined && !isName(login) && visit.settings.player === undefined) {
      notes.push(
        both(
          `Your login is no valid name: you are ${this.name}.`,
          `Tu usuario no vale como nombre: eres ${this.name}.`,
        ),
      );
    }
    if (notes.length > 0) visit.notice = { text: joined(notes, '. '), tone: 'warning' };
  }

  leave(): void {
    this.visit = this.playing = undefined;
    this.arcade.members.delete(this);
    this.arcade.announce();
  }

  /** Not while looking at the result of a game for two: that is the time for a rematch. */
  get isBusy(): boolean {
    return this.playing !== undefined && !(this.playing.outcome && this.playing.game.duelOptions);
  }

  setPlaying(match: Match<Game> | undefined): void {
    this.playing = match;
    this.arcade.announce();
  }

  /** Takes the name, unless there is an objection to it. */
  rename(name: string): Objection | undefined {
    if (holdsGuestCode(name) || asGuestCode(name) === (this.identity.guestCode ?? '')) {
      const reason = both(
        'That looks like a guest code, which is a secret. Everyone sees your name.',
        'Eso parece un código de invitado, que es secreto. Tu nombre lo ve todo el mundo.',
      );
      return { reason };
    }
    const { names } = this.arcade.folder;
    const instead = names.offer(name, this.owner);
    if (instead !== name) {
      const reason = both(
        'That name belongs to someone else. This one is free.',
        'Ese nombre es de otra persona. Este está libre.',
      );
      return { reason, instead };
    }
    if (!names.claim(name, this.owner)) {
      const reason = both(
        `You already have ${NAMES_A_PLAYER} names here. Use one of them.`,
        `Ya tienes ${NAMES_A_PLAYER} nombres aquí. Usa uno de ellos.`,
      );
      return { reason };
    }
    this.name = name;
    this.arcade.announce();
    return undefined;
  }

  /** Matches against other connections that this player can go back to. */
  heldSeats(): SavedItem[] {
    return [...this.arcade.duels].flatMap((duel) =>
      duel.seatsHeldFor(this.owner).map((seat) => ({
        label: shortTitle(duel.match.game),
        save: duel.match.snapshot(),
        modified: duel.lastPlayed,
        about: both(
          'A match against another player. Your seat is held.',
          'Una partida contra otra persona. Tu puesto está reservado.',
        ),
        choose: () => this.visit && takeSeat(this.visit, duel, seat),
      })),
    );
  }
}
