import type { Member } from '../../hub/member';
import { isBusy, isOnView, type Presence } from '../../hub/presence';
import { canShareBoard, titleOf } from '../../hub/rooms/plan';
import type { Room } from '../../hub/rooms/room';
import { fullTitleOf, type Mode } from '../../games/mode';
import { both, phrase, type Words } from '../../text/phrase';
import type { ClientContext } from '../context';
import { ask } from '../dialog';
import type { ListItem } from './list-screen';
import { headcount } from './room-text';
import { watchPlayer } from './watch-screen';

export type LobbyNeeds = Omit<ClientContext, 'entropy' | 'reportUnsaved'>;

const JOIN = both('join', 'entrar');

export function roomItem({ navigator, say }: LobbyNeeds, self: Member, room: Room): ListItem {
  const { code, plan, attendance } = room;
  const { length } = attendance.present;
  return {
    label: both(`Room ${code}`, `Sala ${code}`),
    value: phrase`${titleOf(plan)} · ${say ? headcount(length) : length}`,
    verb: JOIN,
    choose: () => navigator.showRoom(self.enterRoom(room)),
  };
}

export function playerItem(context: LobbyNeeds, self: Member, other: Presence): ListItem {
  const row = { label: other.name, value: activityOf(other) };
  const room = other.room?.plan.isPrivate ? undefined : other.room;
  if (room) {
    const choose = (): void => context.navigator.goTo({ kind: 'room', code: room.code });
    return { ...row, verb: JOIN, choose };
  }
  if (other.playing && isBusy(other)) {
    return {
      ...row,
      verb: both('watch', 'mirar'),
      choose: () => watchPlayer(context, self, other),
    };
  }
  const verb = isBusy(other) ? undefined : both('challenge', 'retar');
  return { ...row, verb, choose: verb && (() => challenge(context, self, other)) };
}

function activityOf(other: Presence): Words {
  const { playing, room } = other;
  if (room && !room.plan.isPrivate) return both(`in room ${room.code}`, `en la sala ${room.code}`);
  if (!isBusy(other)) return both('free', 'libre');
  if (other.isProjecting) return both('showing a contest', 'proyecta un concurso');
  if (!playing) return both('in a private room', 'en una sala privada');
  const doing = isOnView(other) ? both('playing', 'juega a') : both('in private:', 'en privado:');
  return phrase`${doing} ${playing.session.match.mode.game.title}`;
}

function challenge(context: LobbyNeeds, self: Member, other: Presence): void {
  const { screens, navigator, catalog, say } = context;
  const send = (mode: Mode): void => navigator.showRoom(self.challenge(other, mode));
  const modes = catalog.modes.filter((mode) => canShareBoard(mode) && !(say && mode.ticks));
  if (modes.length === 1) return send(modes[0]);
  ask(screens, {
    title: both(`Challenge ${other.name} to…`, `Retar a ${other.name} a…`),
    text: [],
    answers: modes.map((mode) => ({ label: fullTitleOf(mode), choose: () => send(mode) })),
  });
}
