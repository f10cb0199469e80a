import { Member } from '../../lib/hub/member';
import { RemoteMatch } from '../../lib/hub/remote-match';
import { deal, optionsFor, usualPlan, withNames } from '../../lib/hub/rooms/plan';
import { join } from '../../lib/session/join';
import { ownerOf } from './hub';

/** Someone on a `TestHub` with no client: they hear updates and give commands, and draw nothing. */
export class Headless {
  member;
  /** The seat that they have taken last, or the game that they watch. */
  game;
  heard = [];

  constructor(
    private readonly hall,
    login,
  ) {
    const { hub, clock } = hall;
    this.member = new Member(hub, { owner: ownerOf(login), login });
    hub.folder.enrol(this.member.owner, clock.date());
    const hear = () => undefined;
    this.member.arrive({ chosenName: undefined, allowsSpectators: () => true, hear }, true);
  }

  get storage() {
    return this.hall.hub.folder.storageOf(this.member.owner);
  }

  /** The rules' own events, as far as they have been told of them. */
  get moves() {
    return this.heard.flatMap((event) => event.events ?? []);
  }

  /** In a match or a race. */
  takeSeat(round = this.member.room.round) {
    const { session, seats } = round.seatsOf(this.member.owner);
    this.sit(session, seats);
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

/** Seats `people` at one board, with no room around it. */
export function startMatch({ hub, clock }, mode, people) {
  const plan = usualPlan(mode);
  const members = people.map(({ member }) => member);
  const opening = deal(plan, optionsFor(plan, people.length).value, clock.date(), hub.entropy());
  const named = withNames(
    opening,
    members.map(({ name }) => name),
  );
  const match = RemoteMatch.start(hub, { ...named, id: '0123456789ab' }, members);
  for (const one of people) one.takeSeat(match);
  return match;
}
