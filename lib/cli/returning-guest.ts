import { asGuestCode } from '../hub/guest-code';
import { guestNameAskedFor } from '../hub/names';
import type { Caller } from '../host/server/caller';
import { fold } from '../text/keywords';
import { both, type Phrase } from '../text/phrase';
import type { Printer } from './printer';

const TRIES = 5;
const NO = ['n', 'no'];

const areYou = (name: string): Phrase =>
  both(
    `Are you ${name}, who has played here as a guest?`,
    `¿Eres ${name}, que ya jugó aquí como invitado?`,
  );
const WHAT_TO_TYPE = both(
  'If so, or if you have any guest code (g-...), type the code and press Enter.\nIf not, type no, and you will be a new player.',
  'Si es así, o si tienes un código de invitado (g-...), escríbelo y presiona Enter.\nSi no, escribe no y entrarás como un jugador nuevo.',
);
const TYPE_THE_CODE = both(
  'Type your guest code, which begins with g-. Without it, type no.',
  'Escribe tu código de invitado, que empieza por g-. Si no lo tienes, escribe no.',
);
const WRONG = both('No guest has that code.', 'Ningún invitado tiene ese código.');
const TOO_MANY = both('Too many wrong codes.', 'Demasiados códigos incorrectos.');

/** If it goes on, `caller.identity` may have changed. If not, `refusal` may say why. */
export type Answer = { readonly goesOn: boolean; readonly refusal?: Phrase };

/**
 * A guest who drops out and connects again as before would be a new player with a fresh try, and
 * without their games. So on a terminal, whoever comes under a guest's name is first asked.
 */
export async function askIfReturning(caller: Caller, printer: Printer): Promise<Answer> {
  const name = caller.hasTerminal && guestNameAskedFor(caller.hub.folder, caller.identity);
  if (!name) return { goesOn: true };
  printer.print(printer.paint(areYou(name), 'bold'));
  printer.print(WHAT_TO_TYPE);
  let wrong = 0;
  for await (const line of caller.typedLines()) {
    if (NO.includes(fold(line))) return { goesOn: true };
    if (caller.logInAsGuest(line)) return { goesOn: true };
    const isGuess = asGuestCode(line) !== undefined || /^\s*g-/i.test(line);
    if (isGuess && ++wrong === TRIES) return { goesOn: false, refusal: TOO_MANY };
    if (isGuess) printer.complain(WRONG, 'yellow');
    printer.print(TYPE_THE_CODE);
  }
  return { goesOn: false, refusal: caller.dismissal };
}
