import { both, type Words } from '../../text/phrase';
import type { Paste } from '../../ui/input';
import { TextField } from '../../ui/text-field';
import { showPrompt, type Verdict } from '../kit/prompt';
import type { ScreenStack } from '../screen-stack';

const NO_HASH = both(
  'Leave out the #: in a file it starts a comment.',
  'Quita el #: en un archivo empieza un comentario.',
);

interface LabelledText {
  readonly label: Words;
  readonly width: number;
  readonly text: string;
}

/** Asks for texts that go into a level's file. `takePaste` is tried while all the fields are empty. */
export function askForTexts(
  screens: ScreenStack,
  title: Words,
  labelled: readonly LabelledText[],
  check: (texts: string[]) => Verdict,
  takePaste?: (paste: Paste) => (() => void) | undefined,
): void {
  const fields = labelled.map(({ text, width }) => new TextField(text, width));
  const isEmpty = (): boolean => fields.every(({ text }) => text.trim() === '');
  showPrompt(screens, {
    title,
    fields,
    labels: labelled.map(({ label }) => label),
    takesText: true,
    intercept: (input) => (input.kind === 'paste' && isEmpty() && takePaste?.(input)) || input,
    check() {
      const texts = fields.map(({ text }) => text.trim());
      if (texts.some((text) => text.includes('#'))) return NO_HASH;
      const verdict = check(texts);
      // A phone has no Esc, so Enter also leaves a prompt in which nothing is typed.
      return typeof verdict !== 'function' && isEmpty() ? () => undefined : verdict;
    },
  });
}
