import { guestCodeNote } from '../../hub/guest-code';
import type { Member } from '../../hub/member';
import type { HubMessage } from '../../hub/presence';
import { aloud, both, phrase, type Phrase, type Words } from '../../text/phrase';
import type { Notice } from '../../ui/chrome';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { ask, type Dialog } from '../kit/dialog';
import { GuestCodeScreen } from './guest-code-screen';
import { spelled } from './spoken';

const ONLY_LISTEN = both(
  'In plain mode you can only listen to that game.',
  'En modo de texto solo puedes escuchar ese juego.',
);

function idleWarning(ms: number): Phrase {
  const seconds = Math.ceil(ms / 1000);
  const how = aloud(both('Press a key', 'Presiona una tecla'), both('Type look', 'Escribe mirar'));
  const threat = both(
    `, or you will be disconnected in ${seconds} s.`,
    ` o se cerrará la sesión en ${seconds} s.`,
  );
  return phrase`${both('Still there?', '¿Sigues ahí?')} ${how}${threat}`;
}

/**
 * Enters the hub, and from then on shows whatever it has to tell this player. `open` shows what
 * they asked for, if that is not the menu. A new guest must first have had time to copy their code.
 */
export function arrive(context: ClientContext, member: Member, open?: () => void): void {
  const { screens, tasks, settings, messages, news, say } = context;
  let dialog: Dialog | undefined;
  const show = (message: HubMessage): void => {
    switch (message.kind) {
      case 'announcement':
        return news.announce(message.text);
      case 'idle':
        return news.warn(idleWarning(message.ms), message.ms);
      case 'invited': {
        const who = message.isChallenge
          ? both(`${message.by} challenges you`, `${message.by} te reta`)
          : both(`${message.by} invites you to a room`, `${message.by} te invita a una sala`);
        const open = (): void => {
          if (dialog && screens.has(dialog)) return;
          dialog = askToAccept(context, member, phrase`${who}: ${message.title}.`);
        };
        const text = phrase`${who}.${message.ticks ? aloud('', phrase` ${ONLY_LISTEN}`) : ''}`;
        return news.setOffer({ text, open });
      }
      case 'invitation-ended':
        if (dialog) screens.remove(dialog);
        if (message.reason) news.flash(message.reason);
        return news.setOffer(undefined);
    }
  };
  const client = {
    chosenName: settings.values.player,
    allowsSpectators: () => settings.values.spectators,
    hear: (message: HubMessage) => tasks.guard(() => show(message)),
  };
  const notes = member.arrive(client, !open);
  const { guestCode: code, isNewGuest } = member.account;
  const waitsForKey = code && isNewGuest && open && !member.isScript;
  const goOn = (): void => {
    const shownOnly = (text: Words): Notice => ({ text: aloud(text, ''), tone: 'warning' });
    if (code && !waitsForKey) messages.hold(shownOnly(guestCodeNote(code, !!context.browser)));
    messages.add(...notes.map(shownOnly));
    open?.();
  };
  say(...notes, ...(code ? spokenCode(code) : []));
  if (waitsForKey) screens.push(new GuestCodeScreen(screens, code, goOn));
  else goOn();
}

/** Said, and then spelled out in groups of four. */
function spokenCode(code: string): Phrase[] {
  const [prefix, signs] = code.toUpperCase().split('-');
  const groups = (signs.match(/.{1,4}/g) ?? []).map(spelled).join(', ');
  return [
    both(
      `To come back as the same player, log in with your guest code: ${code}`,
      `Para volver con tus partidas, usa como usuario tu código de invitado: ${code}`,
    ),
    both(`It is spelled ${prefix}, hyphen, ${groups}.`, `Se deletrea ${prefix}, guion, ${groups}.`),
  ];
}

/** Esc leaves the invitation waiting. */
function askToAccept({ screens, navigator }: ClientContext, member: Member, text: Phrase): Dialog {
  const accept = (): void => {
    screens.home();
    navigator.showRoom(member.invitation?.accept());
  };
  return ask(screens, {
    title: both('Invitation', 'Invitación'),
    text: [[text, Look.text]],
    answers: [
      { label: both('Accept', 'Aceptar'), choose: accept },
      { label: both('Decline', 'Rechazar'), choose: () => member.invitation?.decline() },
    ],
  });
}
