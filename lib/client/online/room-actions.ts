import { isBusy } from '../../arcade/presence';
import type { Attendee } from '../../arcade/rooms/attendance';
import { PHRASES } from '../../arcade/rooms/chat';
import type { Race } from '../../arcade/rooms/race';
import { both, counted, phrase, type Phrase } from '../../text/phrase';
import { ask, confirm } from '../dialog';
import { headcount, ROOM } from './draw-room';
import { ListScreen, type ListItem } from './list-screen';
import { peopleIn, resultOf, type Person } from './people';
import { PlanForm } from './plan-form';
import { isHost, type RoomContext } from './room-context';

// What the items of a room's menu do. Another may own the room by the time a dialog is answered.

const STILL_PLAYING = both(
  'Wait until the others have finished.',
  'Espera a que terminen los demás.',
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
  else room.setReady(self);
}

export function askWhatToSay({ screens, news, room, self, member }: RoomContext): void {
  if (!room.plan.allowsPhrases) return news.flash(NO_PHRASES);
  const say = (index: number): void => {
    const refusal = room.plan.allowsPhrases ? room.chat.say(self, index) : NO_PHRASES;
    if (refusal) news.flash(refusal);
  };
  const mute = {
    label: member.mutesPhrases
      ? both('(Show phrases again)', '(Volver a mostrar las frases)')
      : both('(Mute all phrases)', '(Silenciar todas las frases)'),
    choose: () => (member.mutesPhrases = !member.mutesPhrases),
  };
  ask(screens, {
    title: both('Say something', 'Decir algo'),
    text: [],
    answers: [...PHRASES.map((label, index) => ({ label, choose: () => say(index) })), mute],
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
  const items = (): ListItem[] =>
    member.others
      .filter((other) => !isBusy(other) && other.owner !== member.owner)
      .map((other) => ({
        subject: other,
        label: other.name,
        verb: both('invite', 'invitar'),
        choose() {
          screens.remove(list);
          warn(context, member.invite(other));
        },
      }));
  const advice = both(
    'The invitation waits for a minute on their message line.',
    'La invitación espera un minuto en su línea de mensajes.',
  );
  const list = new ListScreen(context, {
    title: phrase`${ROOM} ${room.code}`,
    purpose: advice,
    advice,
    empty: both('Nobody is free just now.', 'Ahora mismo no hay nadie libre.'),
    heading: () => both('Invite someone', 'Invitar a alguien'),
    items,
    listen: (onChange) => member.onLobbyChange(onChange),
  });
  screens.push(list);
}

export function showPeople(context: RoomContext): void {
  const { screens, room, self } = context;
  const itemOf = ({ owner, name, attendee, racer, status }: Person): ListItem => {
    const mayRemove = attendee && attendee !== self && isHost(context);
    const wins = attendee?.wins
      ? phrase` · ${counted(attendee.wins, both('win', 'victoria'), both('wins', 'victorias'))}`
      : '';
    return {
      subject: owner,
      label: racer ? `${name} (${racer.rank})` : name,
      value: phrase`${racer ? resultOf(racer) : status}${wins}`,
      verb: mayRemove ? both('remove', 'expulsar') : undefined,
      choose: mayRemove ? () => askToRemove(context, attendee) : undefined,
    };
  };
  const advice = both(
    'The owner of the room can remove anyone from it.',
    'Quien dirige la sala puede expulsar a cualquiera.',
  );
  screens.push(
    new ListScreen(context, {
      title: phrase`${ROOM} ${room.code}`,
      purpose: advice,
      advice,
      empty: '',
      heading: () => headcount(room.attendance.all.length),
      items: () => peopleIn(room).map(itemOf),
      listen: (onChange) => room.changes.listen(onChange),
    }),
  );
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
