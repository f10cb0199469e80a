import { isBusy, type Presence } from '../../hub/presence';
import type { Attendee } from '../../hub/rooms/attendance';
import { PHRASES } from '../../hub/rooms/chat';
import type { Race } from '../../hub/rooms/race';
import type { Room } from '../../hub/rooms/room';
import { aloud, both, counted, joined, phrase, type Phrase } from '../../text/phrase';
import { labelAndValue } from '../../ui/columns';
import type { MenuItem } from '../../ui/menu';
import type { PlainCommand } from '../../ui/outline';
import type { Screen } from '../../ui/screen';
import { Look } from '../../ui/style';
import { ask, confirm } from '../kit/dialog';
import { showList } from '../kit/list';
import { live } from '../kit/live';
import { activityIn, peopleIn, resultOf, type Person } from './people';
import { showPlanForm } from './plan-form';
import { isHost, type RoomContext } from './room-context';
import { headcount, roomTitle } from './room-text';
import { spokenResult } from './spoken';

// The actions of a room's menu. The owner may change while a dialog is open, so each checks again.

const STILL_PLAYING = both(
  'Wait until the others have finished.',
  'Espera a que terminen los demás.',
);
const NEEDS_SCREEN = both(
  'This game cannot be played in plain mode.',
  'Este juego no se puede jugar en modo de texto.',
);
const NO_PHRASES = both('Phrases are off in this room.', 'En esta sala no se usan las frases.');

function warn({ messages }: RoomContext, text: Phrase | undefined): void {
  if (text) messages.warn(text);
}

/** The owner starts the next game. Anyone else says that they are ready for it. */
export function playNext(context: RoomContext): void {
  const { room, self } = context;
  if (room.isPlaying) warn(context, STILL_PLAYING);
  else if (isHost(context)) warn(context, room.start());
  else if (!room.canPlay(self)) warn(context, NEEDS_SCREEN);
  else {
    room.setReady(self);
    context.say(both('You are ready.', 'Has avisado de que quieres jugar.'));
  }
}

function sayPhrase({ news, room, self }: RoomContext, index: number): void {
  const refusal = room.plan.allowsPhrases ? room.chat.say(self, index) : NO_PHRASES;
  if (refusal) news.flash(refusal);
}

/** Plain mode's `say`, in a room that allows it. Without a phrase's number, it lists them. */
export function talkCommands(context: RoomContext): PlainCommand[] {
  const talk: PlainCommand = {
    name: both('say', 'decir'),
    argument: 'N',
    does: both('say phrase N to the others, or list them', 'decir la frase N, o enumerarlas'),
    run(number) {
      const index = PHRASES.findIndex((_, at) => String(at + 1) === number);
      if (index < 0) askWhatToSay(context);
      else sayPhrase(context, index);
    },
  };
  return context.room.plan.allowsPhrases ? [talk] : [];
}

export function askWhatToSay(context: RoomContext): void {
  const { screens, news, room, member } = context;
  if (!room.plan.allowsPhrases) return news.flash(NO_PHRASES);
  const mute = {
    label: member.mutesPhrases
      ? both('(Show phrases again)', '(Volver a mostrar las frases)')
      : both('(Mute all phrases)', '(Silenciar todas las frases)'),
    choose: () => (member.mutesPhrases = !member.mutesPhrases),
  };
  ask(screens, {
    title: both('Say something', 'Decir algo'),
    text: [],
    answers: [
      ...PHRASES.map((label, index) => ({ label, choose: () => sayPhrase(context, index) })),
      mute,
    ],
  });
}

export function askToEndRace(context: RoomContext, race: Race): void {
  const question = both(
    'Those who are still playing will be placed by how far they have got.',
    'Quienes siguen jugando quedarán clasificados por lo que llevan hecho.',
  );
  confirm(context.screens, question, both('End the race', 'Terminar la carrera'), () => {
    if (isHost(context)) race.stop();
  });
}

export function editPlan(context: RoomContext): void {
  const { room } = context;
  showPlanForm(context, room.plan, {
    label: both('Use these options', 'Usar estas opciones'),
    choose: (plan) => isHost(context) && room.changePlan(plan),
  });
}

export function showInvitations(context: RoomContext): void {
  const { screens, member, room } = context;
  const advice = both(
    'The invitation waits for a minute on their message line.',
    'La invitación espera un minuto en su línea de mensajes.',
  );
  const mayCome = (one: Presence): boolean =>
    !isBusy(one) && one.owner !== member.owner && !room.reasonNotToInvite(one);
  const list: Screen = showList<Presence>(context, {
    title: [roomTitle(room), Look.accent],
    heading: both('Invite someone', 'Invitar a alguien'),
    purpose: advice,
    advice,
    load: live(
      context,
      () => member.others.filter(mayCome),
      (onChange) => member.onLobbyChange(onChange),
    ),
    columns: labelAndValue(({ name }) => ({ label: name })),
    empty: both('Nobody is free just now.', 'Ahora mismo no hay nadie libre.'),
    choose: (other) => ({
      label: both('invite', 'invitar'),
      run() {
        screens.remove(list);
        warn(context, member.invite(other));
      },
    }),
    plain: { isPaged: true },
  });
}

export function showPeople(context: RoomContext): void {
  const { room, self } = context;
  const advice = both(
    'The owner of the room can remove anyone from it.',
    'Quien dirige la sala puede expulsar a cualquiera.',
  );
  showList<Person>(context, {
    title: [roomTitle(room), Look.accent],
    get heading() {
      return headcount(room.attendance.size);
    },
    purpose: advice,
    advice: isHost(context) ? advice : aloud(advice, ''),
    load: live(
      context,
      () => peopleIn(room),
      (onChange) => room.changes.listen(onChange),
    ),
    idOf: ({ owner }) => owner,
    columns: labelAndValue((person) => describePerson(room, person)),
    choose: ({ attendee }) =>
      attendee && attendee !== self && isHost(context)
        ? { label: both('remove', 'expulsar'), run: () => askToRemove(context, attendee) }
        : undefined,
    // A voice would say the heading again for each arrival.
    plain: { title: headcount(room.attendance.size), isPaged: true },
  });
}

function describePerson(room: Room, { name, attendee, racer }: Person): MenuItem {
  const result =
    racer &&
    aloud(
      resultOf(racer),
      phrase`${both('place', 'puesto')} ${racer.rank}, ${spokenResult(racer)}`,
    );
  const wins = attendee?.wins
    ? [counted(attendee.wins, both('win', 'victoria'), both('wins', 'victorias'))]
    : [];
  const parts = [result ?? activityIn(room)(attendee), ...wins].filter((part) => part !== '');
  return {
    label: racer ? aloud(`${name} (${racer.rank})`, name) : name,
    value: joined(parts, ' · '),
  };
}

function askToRemove(context: RoomContext, attendee: Attendee): void {
  const { name } = attendee;
  const question = both(
    `${name} will not be able to come back to this room.`,
    `${name} no podrá volver a esta sala.`,
  );
  confirm(context.screens, question, both(`Remove ${name}`, `Expulsar a ${name}`), () => {
    // They may have left and come back meanwhile, as a new attendee.
    const current = context.room.attendance.get(attendee.owner) ?? attendee;
    if (isHost(context)) context.room.remove(current);
  });
}
