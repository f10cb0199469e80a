import { Member } from '../../lib/arcade/member';
import { join } from '../../lib/session/join';
import { ownerOf } from './arcade';

/** Someone on a `TestArcade` with no client: they hear events and give commands, and draw nothing. */
export class Headless {
  member;
  /** The seat that they have taken last, or the game that they watch. */
  game;
  heard = [];

  constructor(
    private readonly hall,
    login,
  ) {
    const { arcade, clock } = hall;
    this.member = new Member(arcade, { owner: ownerOf(login), login });
    arcade.folder.enrol(this.member.owner, clock.date());
    const hear = (event) => event.kind === 'match-started' && this.takeSeat(event);
    this.member.arrive({ chosenName: undefined, allowsSpectators: () => true, hear }, true);
  }

  get storage() {
    return this.hall.arcade.folder.storageOf(this.member.owner);
  }

  /** The rules' own events, as far as they have been told of them. */
  get moves() {
    return this.heard.flatMap((event) => event.events ?? []);
  }

  takeSeat({ matchId, seat }) {
    this.sit(this.member.sessionWithSeat(matchId, seat), [seat]);
  }

  sit(session, seats) {
    this.game = join(session, seats, (event) => this.heard.push(event));
    this.game.setActive(true);
    this.member.setPlaying({ session, seats });
  }

  watch(other) {
    const hear = (event) => this.heard.push(event);
    this.game = this.member.watch(other.member.playing, hear, () => undefined).value.spectator;
  }

  /** A move for their own seat. */
  play(move) {
    return this.game.submit(this.game.seats[0], move);
  }
}
