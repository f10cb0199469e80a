import type { Objection } from '../../hub/names';
import type { Player } from '../../session/participant';
import { UNNAMED } from '../../session/scorekeeper';
import { NAME_RULE } from '../../text/names';
import { aloud, both, phrase, say, type Words } from '../../text/phrase';
import { NameField } from '../../ui/name-field';
import type { ClientContext } from '../context';
import type { ScreenStack } from '../screen-stack';
import { showPrompt } from './prompt';

export const YOUR_NAME = both('Your name', 'Tu nombre');
export const NAME_FOR_TABLE = both('Your name for the table', 'Tu nombre para la tabla');
export const NAME_ADVICE = aloud(
  phrase`${both('A name is', 'Un nombre lleva')} ${NAME_RULE}.`,
  // A screen reader skips punctuation, so the signs are named.
  both(
    'A name starts with a letter or a digit, and has up to 20 letters, digits, spaces, dots, hyphens, underscores or apostrophes.',
    'Un nombre empieza con una letra o una cifra, y lleva hasta 20 letras, cifras, espacios, puntos, guiones o apóstrofos.',
  ),
);
const TYPE_A_NAME = both('Type a name and press Enter.', 'Escribe un nombre y presiona Enter.');

/** The name that a server or `--profile` gives the player, who may then play under no other. */
export function fixedName({
  member,
  storage,
}: Pick<ClientContext, 'member' | 'storage'>): string | undefined {
  return member?.name ?? storage.playerName;
}

/** The name to offer for a table. */
export function usualName({
  member,
  settings,
}: Pick<ClientContext, 'member' | 'settings'>): string {
  return member?.name ?? settings.values.player ?? say(UNNAMED, settings.language);
}

/** Puts a name to a score, and remembers a new name for later games. */
export function signAs(
  context: Pick<ClientContext, 'member' | 'settings'>,
  player: Player,
  name: string,
): void {
  if (name !== usualName(context)) context.settings.change({ player: name });
  player.sign(name);
}

/** Plain mode's question, which an empty line answers with `suggestion`. */
export function nameQuestion(suggestion: string | undefined): Words {
  if (suggestion === undefined) return both('Type a name.', 'Escribe un nombre.');
  const keep = both(
    `or just press Enter for ${suggestion}`,
    `o presiona solo Enter para usar ${suggestion}`,
  );
  return phrase`${both('Type a name,', 'Escribe un nombre,')} ${keep}.`;
}

export function askForName(
  screens: ScreenStack,
  title: Words,
  suggestion: string | undefined,
  onName: (name: string) => void,
  objectTo?: (name: string) => Objection | undefined,
): void {
  const field = new NameField(suggestion ?? '');
  showPrompt(screens, {
    title,
    fields: [field],
    get advice() {
      return aloud(TYPE_A_NAME, nameQuestion(field.name));
    },
    check([{ name }]) {
      if (name === undefined) return NAME_ADVICE;
      const objection = objectTo?.(name);
      if (objection?.instead) field.suggest(objection.instead);
      return objection?.reason ?? (() => onName(name));
    },
  });
}
