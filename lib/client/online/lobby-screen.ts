import type { Member } from '../../arcade/member';
import { isBusy, isOnView, type Presence } from '../../arcade/presence';
import { canShareBoard, titleOf, usualPlan } from '../../arcade/rooms/plan';
import type { Room } from '../../arcade/rooms/room';
import { fullTitleOf, type Mode } from '../../games/mode';
import { both, counted, phrase, type Words } from '../../text/phrase';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { ask } from '../dialog';
import { LOBBY } from '../menus/titles';
import { CodePrompt } from './code-prompt';
import { ListScreen, type ListItem } from './list-screen';
import { PlanForm } from './plan-form';
import { watchPlayer } from './watch-screen';

type Needs = Omit<ClientContext, 'entropy' | 'reportUnsaved'>;

const JOIN = both('join', 'entrar');

/** The rooms that anyone may enter, and who is here. */
export function showLobby(context: Needs, self: Member): void {
  const { screens, navigator, catalog } = context;
  const openRoom = (): void =>
    screens.push(
      new PlanForm(context, usualPlan(catalog.modes[0]), {
        label: both('Open the room', 'Abrir la sala'),
        choose: (plan) => navigator.showRoom(self.openRoom(plan)),
      }),
    );
  const list = new ListScreen(context, {
    title: LOBBY,
    corner: [self.name, Look.strong],
    purpose: both(
      'Everyone who is on this server now, under any rooms that are open to all. In a room, people share one board or race on copies of one. To enter a private room or a contest, press c and type its code.',
      'Quienes están ahora en este servidor y, encima, las salas abiertas a todos. En una sala se comparte un tablero o se corre una carrera. Para entrar en una sala privada o en un concurso, pulsa c y escribe su código.',
    ),
    empty: both(
      'Nobody else is here yet. Whoever comes will show up.',
      'Aún no hay nadie más. Quien llegue aparecerá aquí.',
    ),
    advice: both(
      'Challenge a free player, watch one who is playing, or open a room.',
      'Reta a quien esté libre, mira a quien esté jugando o abre una sala.',
    ),
    keys: [
      [['n', both('new room', 'sala')], openRoom],
      [['c', both('code', 'código')], () => screens.push(new CodePrompt(context, self))],
      [['t', both('contests', 'concursos')], () => navigator.showContests()],
    ],
    heading: () => headingFor(self.arcade.members.size - 1),
    items: () => [
      ...self.arcade.rooms.listed.map((room) => roomItem(context, self, room)),
      ...self.others.map((other) => playerItem(context, self, other)),
    ],
    listen: (onChange) => self.onLobbyChange(onChange),
  });
  screens.push(list);
}

function headingFor(others: number): Words {
  if (others === 0) return both('Only you', 'Solo tú');
  return counted(
    others,
    both('other player', 'persona más'),
    both('other players', 'personas más'),
  );
}

function roomItem({ navigator }: Needs, self: Member, room: Room): ListItem {
  const { code, plan, attendance } = room;
  return {
    subject: room,
    label: both(`Room ${code}`, `Sala ${code}`),
    value: phrase`${titleOf(plan)} · ${attendance.present.length}`,
    verb: JOIN,
    choose: () => navigator.showRoom(self.enterRoom(room)),
  };
}

function playerItem(context: Needs, self: Member, other: Presence): ListItem {
  const row = { subject: other, label: other.name, value: activityOf(other) };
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

function challenge({ screens, navigator, catalog }: Needs, self: Member, other: Presence): void {
  const send = (mode: Mode): void => navigator.showRoom(self.challenge(other, mode));
  const modes = catalog.modes.filter(canShareBoard);
  if (modes.length === 1) return send(modes[0]);
  ask(screens, {
    title: both(`Challenge ${other.name} to…`, `Retar a ${other.name} a…`),
    text: [],
    answers: modes.map((mode) => ({ label: fullTitleOf(mode), choose: () => send(mode) })),
  });
}
