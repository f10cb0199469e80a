import { CODE_EXAMPLE } from '../../hub/codes';
import type { Member } from '../../hub/member';
import { normalized } from '../../text/normal-form';
import { both } from '../../text/phrase';
import { keyNamed } from '../../ui/input';
import { TextField } from '../../ui/text-field';
import type { ClientContext } from '../context';
import { showPrompt } from '../kit/prompt';

type Needs = Pick<ClientContext, 'screens' | 'navigator' | 'messages'>;

const ADVICE = both(
  `Type the code of a room or a contest, such as ${CODE_EXAMPLE}.`,
  `Escribe el código de una sala o de un concurso, por ejemplo ${CODE_EXAMPLE}.`,
);

function clean(typed: string): string {
  return normalized(typed, 'NFKC')
    .replace(/[^a-z\d]/gi, '')
    .toUpperCase();
}

/** Enter alone closes it, since a phone has no Esc. */
export function askForCode({ screens, navigator }: Needs, member: Member): void {
  showPrompt(screens, {
    title: both('Code', 'Código'),
    advice: ADVICE,
    fields: [new TextField('', CODE_EXAMPLE.length, clean)],
    // On a Russian or Greek layout, the key's name is the Latin letter on it.
    intercept: (input) =>
      input.kind === 'key' && input.name.length === 1 ? keyNamed(input.name) : input,
    check([{ text }]) {
      if (text === '') return () => undefined;
      const found = member.findCode(text);
      return found.ok ? () => navigator.goTo(found.value) : found.error;
    },
  });
}

export function goToCode({ navigator, messages }: Needs, member: Member, typed: string): void {
  const found = member.findCode(clean(typed));
  if (found.ok) navigator.goTo(found.value);
  else messages.warn(found.error);
}
