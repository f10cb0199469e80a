import type { Objection } from '../hub/names';
import { UNNAMED } from '../session/scorekeeper';
import { NAME_RULE } from '../text/names';
import { both, phrase, say, type Words } from '../text/phrase';
import { below, centredIn, drawPanel } from '../ui/chrome';
import type { Frame } from '../ui/frame';
import { BACK, type Hint } from '../ui/hints';
import { nameOf, type Input } from '../ui/input';
import { NameField } from '../ui/name-field';
import type { Outline, Say } from '../ui/outline';
import type { Screen } from '../ui/screen';
import { isNarrow } from '../ui/sizes';
import { Look } from '../ui/style';
import type { ClientContext } from './context';
import type { ScreenStack } from './screen-stack';

export const YOUR_NAME = both('Your name', 'Tu nombre');
export const NAME_FOR_TABLE = both('Your name for the table', 'Tu nombre para la tabla');
export const ACCEPT: Hint = ['enter', both('accept', 'aceptar')];
export const NAME_ADVICE = phrase`${both('A name is', 'Un nombre lleva')} ${NAME_RULE}.`;
/** A voice passes over the signs in the other. */
export const SPOKEN_NAME_ADVICE = both(
  'A name starts with a letter or a digit, and has up to 20 letters, digits, spaces, dots, hyphens, underscores or apostrophes.',
  'Un nombre empieza con una letra o una cifra, y lleva hasta 20 letras, cifras, espacios, puntos, guiones o apóstrofos.',
);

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

/** Plain mode's question, which an empty line answers with `suggestion`. */
export function askForName(suggestion: string | undefined): Words {
  if (suggestion === undefined) return both('Type a name.', 'Escribe un nombre.');
  const keep = both(
    `or just press Enter for ${suggestion}`,
    `o pulsa solo Intro para usar ${suggestion}`,
  );
  return phrase`${both('Type a name,', 'Escribe un nombre,')} ${keep}.`;
}

export class NamePrompt implements Screen {
  readonly overlay = 'dialog';
  readonly hasField = true;
  private readonly field: NameField;
  private complaint?: Words;

  constructor(
    private readonly screens: ScreenStack,
    private readonly title: Words,
    suggestion: string | undefined,
    private readonly onName: (name: string) => void,
    private readonly objectTo?: (name: string) => Objection | undefined,
  ) {
    this.field = new NameField(suggestion ?? '');
  }

  update(input: Input): void {
    if (nameOf(input) === 'escape') this.screens.remove(this);
    else if (nameOf(input) === 'enter') this.accept(this.field);
    else this.field.update(input);
  }

  draw(frame: Frame): void {
    const area = drawPanel(
      frame,
      centredIn(frame, 52, isNarrow(frame) ? 10 : 8),
      [this.title, Look.accent],
      Look.key,
    );
    this.field.draw(frame, frame.put(area.x, area.y + 1, '› ', Look.accent), area.y + 1);
    const usual = both('Type a name and press Enter.', 'Escribe un nombre y pulsa Intro.');
    frame.paragraphs(below(area, area.y + 3), [
      this.complaint ? [this.complaint, Look.warning] : [usual, Look.quiet],
    ]);
  }

  outline(): Outline {
    const answer = (line: string, tell: Say): boolean => {
      this.accept(line === '' ? this.field : new NameField(line));
      tell(this.complaint === NAME_ADVICE ? SPOKEN_NAME_ADVICE : (this.complaint ?? ''));
      return true;
    };
    return { title: this.title, question: askForName(this.field.name), answer };
  }

  hints(): Hint[] {
    return [ACCEPT, BACK];
  }

  private accept({ name }: NameField): void {
    const objection: Objection | undefined =
      name === undefined ? { reason: NAME_ADVICE } : this.objectTo?.(name);
    this.complaint = objection?.reason;
    if (objection?.instead) this.field.suggest(objection.instead);
    if (objection || name === undefined) return;
    this.screens.remove(this);
    this.onName(name);
  }
}
