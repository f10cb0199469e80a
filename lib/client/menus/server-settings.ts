import type { Account } from '../../hub/account';
import { linkSteps } from '../../hub/linking';
import { NAME_IS_FIXED, type Objection } from '../../hub/names';
import { both } from '../../text/phrase';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { ask, tell } from '../kit/dialog';
import { toggle, type FormItem } from '../kit/form';
import { askForName, YOUR_NAME } from '../kit/name-prompt';

type Needs = Pick<ClientContext, 'screens' | 'settings' | 'member'>;

const GUEST_CODE = both('Guest code', 'Código de invitado');
const LINK_A_KEY = both('Link a key', 'Vincular una clave');
const THE_OTHER_WAY = both(
  'If your games are under another key, come in with that one (ssh -o IdentitiesOnly=yes -i KEY HOST) and ask for the code there.',
  'Si tus partidas están en otra clave, entra con ella (ssh -o IdentitiesOnly=yes -i CLAVE SERVIDOR) y pide el código allí.',
);

/** The rows that Settings has only on `games serve`. */
export function serverSettings(context: Needs, account: Account): FormItem[] {
  const { guestCode } = account;
  const link = linkItem(context, account);
  return [
    nameItem(context, account),
    toggle(
      both('Spectators', 'Espectadores'),
      both('Whether others may watch your games.', 'Si los demás pueden mirar tus partidas.'),
      context.settings.values.spectators,
      (spectators) => context.settings.change({ spectators }),
    ),
    ...(account.isPupil ? [] : [guestCode ? guestItem(context, guestCode, link) : link]),
    {
      ...toggle(
        both('Bell', 'Timbre'),
        both('Rings when your turn comes in a room.', 'Suena cuando te toca jugar en una sala.'),
        context.settings.values.bell,
        (bell) => context.settings.change({ bell }),
      ),
      needsScreen: true,
    },
  ];
}

function nameItem({ screens }: Needs, account: Account): FormItem {
  const item = { label: YOUR_NAME, value: account.name };
  if (account.isNameFixed) return { ...item, about: NAME_IS_FIXED };
  const rename = (name: string): Objection | undefined => account.rename(name);
  return {
    ...item,
    about: both(
      'How others see you here, and in the tables.',
      'Cómo te ven los demás, aquí y en las tablas.',
    ),
    choose: () => askForName(screens, YOUR_NAME, account.name, screens.redraw, rename),
  };
}

function linkItem({ screens, member }: Needs, account: Account): FormItem {
  return {
    label: both(`${LINK_A_KEY.en}…`, `${LINK_A_KEY.es}…`),
    about: both(
      'To be the same player with another SSH key, or on another computer.',
      'Para ser el mismo jugador con otra clave SSH o en otra computadora.',
    ),
    choose() {
      const [how, command, secret] = linkSteps(account.newLinkCode(), member?.hub.url);
      tell(screens, LINK_A_KEY, [
        [how, Look.text],
        [command, Look.accent],
        [secret, Look.text],
        [THE_OTHER_WAY, Look.quiet],
      ]);
    },
  };
}

/** Settings has room for only one of the two rows, so a guest finds `link` in the code's dialog. */
function guestItem({ screens }: Needs, code: string, link: FormItem): FormItem {
  const advice = both(
    'Come back with it, as your SSH login name or on the page. It is your password: whoever has it can play as you.',
    'Vuelve con él, como usuario de SSH o en la página. Es tu contraseña: quien lo tenga puede jugar en tu lugar.',
  );
  return {
    label: both('Guest code, or link a key…', 'Código de invitado y claves…'),
    about: both(
      'Shows the code that you come back with, and lets you use an SSH key instead.',
      'Muestra el código con el que vuelves y te permite usar una clave SSH en su lugar.',
    ),
    choose: () =>
      ask(screens, {
        title: GUEST_CODE,
        text: [
          [code, Look.accent],
          [advice, Look.text],
        ],
        answers: [{ label: both('OK', 'Aceptar') }, link],
      }),
  };
}
