import type { Member } from '../../hub/member';
import type { Presence } from '../../hub/presence';
import { usualPlan } from '../../hub/rooms/plan';
import { Room } from '../../hub/rooms/room';
import { both, counted, type Words } from '../../text/phrase';
import type { PlainCommand, Outline } from '../../ui/outline';
import { Look } from '../../ui/style';
import { LOBBY } from '../menus/titles';
import { askForCode, goToCode } from './code-prompt';
import { ListScreen, type LiveList } from './list-screen';
import { playerItem, roomItem, type LobbyNeeds } from './lobby-rows';
import { PlanForm } from './plan-form';

type LobbyList = LiveList<Room | Presence>;

const OPEN_ROOMS = both('Open rooms', 'Salas abiertas');

/** The rooms that anyone may enter, and who is here. */
export function showLobby(context: LobbyNeeds, self: Member): void {
  const { screens, navigator } = context;
  const list: LobbyList = {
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
      [['n', both('new room', 'sala')], () => planRoom(context, self)],
      [['c', both('code', 'código')], () => askForCode(context, self)],
      [['t', both('contests', 'concursos')], () => navigator.showContests()],
    ],
    heading: () => headingFor(self.hub.members.size - 1),
    subjects: () => [...self.hub.rooms.listed, ...self.others],
    itemOf: (one) =>
      one instanceof Room ? roomItem(context, self, one) : playerItem(context, self, one),
    listen: (onChange) => self.onLobbyChange(onChange),
  };
  screens.push(new ListScreen(context, { ...list, outline: () => outlineOf(context, self, list) }));
}

function planRoom(context: LobbyNeeds, self: Member): void {
  const { screens, navigator, catalog } = context;
  screens.push(
    new PlanForm(context, usualPlan(catalog.modes[0]), {
      label: both('Open the room', 'Abrir la sala'),
      choose: (plan) => navigator.showRoom(self.openRoom(plan)),
    }),
  );
}

function headingFor(others: number): Words {
  if (others === 0) return both('Only you', 'Solo tú');
  return counted(
    others,
    both('other player', 'persona más'),
    both('other players', 'personas más'),
  );
}

/** A short menu that stays the same however many come and go. The lists are told on request. */
function outlineOf(context: LobbyNeeds, self: Member, list: LobbyList): Outline {
  const { screens, navigator } = context;
  const { members, rooms } = self.hub;
  const show = (part: Partial<LobbyList>): void =>
    screens.push(new ListScreen(context, { ...list, ...part }));
  const people = {
    subjects: () => self.others,
    advice: both(
      'Choose someone free to challenge them, or someone who is playing to watch.',
      'Elige a alguien libre para retarle, o a alguien que esté jugando para mirar.',
    ),
  };
  const openRooms = {
    subjects: () => rooms.listed,
    heading: () => OPEN_ROOMS,
    advice: '',
    empty: both('There are none just now.', 'Ahora mismo no hay ninguna.'),
  };
  const join: PlainCommand = {
    name: both('join', 'entrar'),
    aliases: ['code', 'código', 'unirse'],
    argument: both('CODE', 'CÓDIGO'),
    does: both('enter a room or a contest', 'entrar en una sala o en un concurso'),
    run: (code) => (code === '' ? askForCode(context, self) : goToCode(context, self, code)),
  };
  return {
    title: LOBBY,
    commands: [join],
    choices: [
      {
        label: both('Type a code', 'Escribir un código'),
        choose: () => askForCode(context, self),
      },
      {
        label: both('Who is here', 'Quién está'),
        value: headingFor(members.size - 1),
        choose: () => show(people),
      },
      { label: OPEN_ROOMS, value: String(rooms.listed.length), choose: () => show(openRooms) },
      { label: both('New room', 'Sala nueva'), choose: () => planRoom(context, self) },
      { label: both('Contests', 'Concursos'), choose: () => navigator.showContests() },
    ],
  };
}
