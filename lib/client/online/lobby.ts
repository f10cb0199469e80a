import { fullTitleOf, type Mode } from '../../games/mode';
import type { Member } from '../../hub/member';
import { isBusy, isOnView, type Presence } from '../../hub/presence';
import { canShareBoard, titleOf, usualPlan } from '../../hub/rooms/plan';
import { Room } from '../../hub/rooms/room';
import { aloud, both, counted, phrase, type Words } from '../../text/phrase';
import { labelAndValue } from '../../ui/columns';
import type { PlainCommand } from '../../ui/outline';
import type { Action } from '../../ui/screen';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { ask } from '../kit/dialog';
import { showList, type List } from '../kit/list';
import { live } from '../kit/live';
import { playsLive } from '../play/board-view';
import { LOBBY } from '../text/titles';
import { askForCode, goToCode } from './code-prompt';
import { showPlanForm } from './plan-form';
import { headcount, roomTitle } from './room-text';
import { watchPlayer } from './watch-screen';

type Needs = Omit<ClientContext, 'entropy' | 'reportUnsaved'>;
type Row = Room | Presence;

const JOIN = both('join', 'entrar');
const OPEN_ROOMS = both('Open rooms', 'Salas abiertas');
const COLUMNS = labelAndValue((row: Row) => {
  if (!(row instanceof Room)) return { label: row.name, value: activityOf(row) };
  const { length } = row.attendance.present;
  const value = phrase`${titleOf(row.plan)} · ${aloud(String(length), headcount(length))}`;
  return { label: roomTitle(row), value };
});

/** The rooms that anyone may enter, and who is here. */
export function showLobby(context: Needs, self: Member): void {
  const { navigator } = context;
  const { members, rooms } = self.hub;
  const company = (): Words => headingFor(members.size - 1);
  const listOf = (rows: () => readonly Row[]): Omit<List<Row>, 'heading'> => ({
    title: [LOBBY, Look.accent],
    columns: COLUMNS,
    load: live(context, rows, (onChange) => self.onLobbyChange(onChange)),
    choose: (row: Row) => actionOn(context, self, row),
    plain: { isPaged: true },
  });
  const empty = both(
    'Nobody else is here yet. Whoever comes will show up.',
    'Aún no hay nadie más. Quien llegue aparecerá aquí.',
  );
  // Plain mode has a short menu that stays the same however many come and go, and these on request.
  const listPeople = (): unknown =>
    showList(context, {
      ...listOf(() => self.others),
      heading: company(),
      empty,
      advice: both(
        'Choose someone free to challenge them, or someone who is playing to watch.',
        'Elige a alguien libre para retarle, o a alguien que esté jugando para mirar.',
      ),
    });
  const listRooms = (): unknown =>
    showList(context, {
      ...listOf(() => rooms.listed),
      heading: OPEN_ROOMS,
      empty: both('There are none just now.', 'Ahora mismo no hay ninguna.'),
    });
  const join: PlainCommand = {
    name: JOIN,
    aliases: ['code', 'código', 'unirse'],
    argument: both('CODE', 'CÓDIGO'),
    does: both('enter a room or a contest', 'entrar en una sala o en un concurso'),
    run: (code) => (code === '' ? askForCode(context, self) : goToCode(context, self, code)),
  };
  showList(context, {
    ...listOf(() => [...rooms.listed, ...self.others]),
    corner: () => [[self.name, Look.strong]],
    get heading() {
      return company();
    },
    purpose: both(
      'Everyone who is on this server now, under any rooms that are open to all. In a room, people share one board or race on copies of one. To enter a private room or a contest, press c and type its code.',
      'Quienes están ahora en este servidor y, encima, las salas abiertas a todos. En una sala se comparte un tablero o se corre una carrera. Para entrar en una sala privada o en un concurso, presiona c y escribe su código.',
    ),
    empty,
    advice: both(
      'Challenge a free player, watch one who is playing, or open a room.',
      'Reta a quien esté libre, mira a quien esté jugando o abre una sala.',
    ),
    actions: () => [
      {
        keys: ['c'],
        label: both('code', 'código'),
        choice: { label: both('Type a code', 'Escribir un código') },
        run: () => askForCode(context, self),
      },
      { choice: { label: both('Who is here', 'Quién está'), value: company() }, run: listPeople },
      { choice: { label: OPEN_ROOMS, value: String(rooms.listed.length) }, run: listRooms },
      {
        keys: ['n'],
        label: both('new room', 'sala'),
        choice: { label: both('New room', 'Sala nueva') },
        run: () => planRoom(context, self),
      },
      {
        keys: ['t'],
        label: both('contests', 'concursos'),
        choice: { label: both('Contests', 'Concursos') },
        run: () => navigator.showContests(),
      },
    ],
    plain: { title: LOBBY, lines: [], commands: [join], hasNoRows: true },
  });
}

function actionOn(context: Needs, self: Member, row: Row): Action | undefined {
  const { navigator } = context;
  if (row instanceof Room)
    return { label: JOIN, run: () => navigator.showRoom(self.enterRoom(row)) };
  const { room } = row;
  if (room && !room.plan.isPrivate)
    return { label: JOIN, run: () => navigator.goTo({ kind: 'room', code: room.code }) };
  if (!isBusy(row))
    return { label: both('challenge', 'retar'), run: () => challenge(context, self, row) };
  return (
    row.playing && { label: both('watch', 'mirar'), run: () => watchPlayer(context, self, row) }
  );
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

function challenge(context: Needs, self: Member, other: Presence): void {
  const { screens, navigator, catalog } = context;
  const send = (mode: Mode): void => navigator.showRoom(self.challenge(other, mode));
  const modes = catalog.modes.filter((mode) => canShareBoard(mode) && playsLive(context, mode));
  if (modes.length === 1) return send(modes[0]);
  ask(screens, {
    title: both(`Challenge ${other.name} to…`, `Retar a ${other.name} a…`),
    text: [],
    answers: modes.map((mode) => ({ label: fullTitleOf(mode), choose: () => send(mode) })),
  });
}

function planRoom(context: Needs, self: Member): void {
  const { navigator, catalog } = context;
  showPlanForm(context, usualPlan(catalog.modes[0]), {
    label: both('Open the room', 'Abrir la sala'),
    choose: (plan) => navigator.showRoom(self.openRoom(plan)),
  });
}

function headingFor(others: number): Words {
  if (others === 0) return both('Only you', 'Solo tú');
  return counted(
    others,
    both('other player', 'persona más'),
    both('other players', 'personas más'),
  );
}
