import { CODE_EXAMPLE } from '../../hub/codes';
import type { Member } from '../../hub/member';
import { normalized } from '../../text/normal-form';
import { both } from '../../text/phrase';
import type { ClientContext } from '../context';
import { TextPrompt } from '../text-prompt';

type Needs = Pick<ClientContext, 'screens' | 'navigator' | 'messages'>;

/** More than a code has, so that a long one is refused and not quietly cut. */
const LONGEST = CODE_EXAMPLE.length * 2;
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
  screens.push(
    new TextPrompt(screens, {
      title: both('Code', 'Código'),
      advice: ADVICE,
      width: LONGEST,
      clean,
      // On a Russian or Greek layout, the key's name is the Latin letter on it.
      typedBy: ({ name }) => (name.length === 1 ? name : undefined),
      check(code) {
        if (code === '') return () => undefined;
        const found = member.findCode(code);
        return found.ok ? () => navigator.goTo(found.value) : found.error;
      },
    }),
  );
}

export function goToCode({ navigator, messages }: Needs, member: Member, typed: string): void {
  const found = member.findCode(clean(typed).slice(0, LONGEST));
  if (found.ok) navigator.goTo(found.value);
  else messages.notice = { text: found.error, tone: 'warning' };
}
