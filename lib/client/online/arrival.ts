import type { Member } from '../../arcade/member';
import type { ArcadeEvent } from '../../arcade/presence';
import { both, type Phrase } from '../../text/phrase';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { ask, CANCEL, type Answer, type Dialog } from '../dialog';

type Needs = Pick<
  ClientContext,
  'screens' | 'navigator' | 'tasks' | 'settings' | 'messages' | 'news'
>;

/** Enters the arcade, and from then on shows whatever it has to tell this player. */
export function arrive(context: Needs, member: Member, seesMenu: boolean): void {
  const { screens, navigator, tasks, settings, messages } = context;
  let dialog: Dialog | undefined;
  const refuse = (): void => member.answerChallenge(false);
  const showChallenge = (text: Phrase, answers: Answer[]): void => {
    const title = both('Challenge', 'Reto');
    dialog = ask(screens, { title, text: [[text, Look.text]], answers, onEscape: refuse });
  };
  const show = (event: ArcadeEvent): void => {
    switch (event.kind) {
      case 'announcement':
        return context.news.announce(event.text);
      case 'challenge-sent':
        return showChallenge(
          both(`Waiting for ${event.to} to answer…`, `Esperando la respuesta de ${event.to}…`),
          [{ label: CANCEL, choose: refuse }],
        );
      case 'challenged':
        return showChallenge(
          both(
            `${event.by} challenges you: ${event.title.en}.`,
            `${event.by} te reta: ${event.title.es}.`,
          ),
          [
            { label: both('Accept', 'Aceptar'), choose: () => member.answerChallenge(true) },
            { label: both('Decline', 'Rechazar'), choose: refuse },
          ],
        );
      case 'challenge-ended':
        if (dialog) screens.remove(dialog);
        if (event.reason) messages.notice = { text: event.reason, tone: 'warning' };
        return screens.redraw();
      case 'match-started':
        return navigator.takeSeat(event.matchId, event.seat, true);
    }
  };
  const client = {
    chosenName: settings.values.player,
    allowsSpectators: () => settings.values.spectators,
    hear: (event: ArcadeEvent) => tasks.guard(() => show(event)),
  };
  for (const text of member.arrive(client, seesMenu)) messages.add({ text, tone: 'warning' });
}
