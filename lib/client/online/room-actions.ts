import { isBusy, type Presence } from '../../hub/presence';
import type { Attendee } from '../../hub/rooms/attendance';
import { PHRASES } from '../../hub/rooms/chat';
import type { Race } from '../../hub/rooms/race';
import type { Owner } from '../../repository/server/server-folder';
import { both, counted, joined, phrase, type Phrase } from '../../text/phrase';
import type { PlainCommand } from '../../ui/outline';
import { ask, confirm } from '../dialog';
import { ListScreen, type ListItem } from './list-screen';
import { activityIn, peopleIn, resultOf, type Person } from './people';
import { PlanForm } from './plan-form';
import { isHost, type RoomContext } from './room-context';
import { headcount, roomTitle } from './room-text';
import { spokenResult } from './spoken';

// What the items of a room's menu do. Another may own the room by the time a dialog is answered.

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
  if (text) messages.notice = { text, tone: 'warning' };
}

/** The owner starts the next game. Anyone else says that they are ready for it. */
export function playNext(context: RoomContext): void {
  const { room, self } = context;
  if (room.isPlaying) warn(context, STILL_PLAYING);
  else if (isHost(context)) warn(context, room.start());
  else if (!room.canPlay(self)) warn(context, NEEDS_SCREEN);
  else {
    room.setReady(self);
    context.say?.(both('You are ready.', 'Has avisado de que quieres jugar.'));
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
  const { screens, room } = context;
  screens.push(
    new PlanForm(context, room.plan, {
      label: both('Use these options', 'Usar estas opciones'),
      choose: (plan) => isHost(context) && room.changePlan(plan),
    }),
  );
}

export function showInvitations(context: RoomContext): void {
  const { screens, member, room } = context;
  const itemOf = (other: Presence): ListItem => ({
    label: other.name,
    verb: both('invite', 'invitar'),
    choose() {
      screens.remove(list);
      warn(context, member.invite(other));
    },
  });
  const advice = both(
    'The invitation waits for a minute on their message line.',
    'La invitación espera un minuto en su línea de mensajes.',
  );
  const list = new ListScreen(context, {
    title: roomTitle(room),
    purpose: advice,
    advice,
    empty: both('Nobody is free just now.', 'Ahora mismo no hay nadie libre.'),
    heading: () => both('Invite someone', 'Invitar a alguien'),
    subjects: () =>
      member.others.filter(
        (one) => !isBusy(one) && one.owner !== member.owner && !room.reasonNotToInvite(one),
      ),
    itemOf,
    listen: (onChange) => member.onLobbyChange(onChange),
  });
  screens.push(list);
}

export function showPeople(context: RoomContext): void {
  const { screens, room } = context;
  // Kept after they have gone, since plain mode's list stays as it was told.
  const known = new Map<Owner, Person>();
  const owners = (): Owner[] =>
    peopleIn(room).map((person) => {
      known.set(person.owner, person);
      return person.owner;
    });
  const advice = both(
    'The owner of the room can remove anyone from it.',
    'Quien dirige la sala puede expulsar a cualquiera.',
  );
  screens.push(
    new ListScreen(context, {
      title: roomTitle(room),
      purpose: advice,
      advice: context.say && !isHost(context) ? '' : advice,
      empty: '',
      heading: () => headcount(room.attendance.size),
      subjects: owners,
      itemOf: (owner) => personItem(context, known.get(owner) as Person),
      listen: (onChange) => room.changes.listen(onChange),
    }),
  );
}

function personItem(context: RoomContext, { name, attendee, racer }: Person): ListItem {
  const { room, self, say } = context;
  const mayRemove = attendee && attendee !== self && isHost(context);
  const result =
    racer &&
    (say
      ? phrase`${both('place', 'puesto')} ${racer.rank}, ${spokenResult(racer)}`
      : resultOf(racer));
  const wins = attendee?.wins
    ? [counted(attendee.wins, both('win', 'victoria'), both('wins', 'victorias'))]
    : [];
  const parts = [result ?? activityIn(room)(attendee), ...wins].filter((part) => part !== '');
  return {
    label: racer && !say ? `${name} (${racer.rank})` : name,
    value: parts.length > 0 ? joined(parts, ' · ') : undefined,
    verb: mayRemove ? both('remove', 'expulsar') : undefined,
    choose: mayRemove ? () => askToRemove(context, attendee) : undefined,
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
