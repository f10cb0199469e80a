import { CODE_EXAMPLE } from '../../arcade/codes';
import type { Member } from '../../arcade/member';
import { both, type Words } from '../../text/phrase';
import { below, centred, drawPanel } from '../../ui/chrome';
import type { Frame } from '../../ui/frame';
import { BACK, type Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import type { Screen } from '../../ui/screen';
import { BOLD, INVERSE, Look, UNDERLINE } from '../../ui/style';
import type { ClientContext } from '../context';
import { ACCEPT } from '../name-prompt';

/** One more than a code has, so that a long one is refused and not quietly cut. */
const LONGEST = CODE_EXAMPLE.length + 1;
const ADVICE = both(
  `Type the code of a room or a contest, such as ${CODE_EXAMPLE}.`,
  `Escribe el código de una sala o de un concurso, por ejemplo ${CODE_EXAMPLE}.`,
);

export class CodePrompt implements Screen {
  readonly overlay = 'dialog';
  readonly hasField = true;
  private typed = '';
  private complaint?: Words;

  constructor(
    private readonly context: Pick<ClientContext, 'screens' | 'navigator'>,
    private readonly member: Member,
  ) {}

  update(input: Input): void {
    const name = nameOf(input);
    if (input.kind === 'paste') this.type(input.text);
    else if (name === 'escape') this.context.screens.remove(this);
    else if (name === 'enter') this.accept();
    else if (name === 'backspace') this.typed = this.typed.slice(0, -1);
    else if (input.kind === 'key' && input.char !== undefined) {
      // On a Russian or Greek layout, the key's name is the Latin letter on it.
      this.type(input.name.length === 1 ? input.name : input.char);
    }
  }

  draw(frame: Frame): void {
    const area = drawPanel(frame, centred(52, 8), [both('Code', 'Código'), Look.accent], Look.key);
    frame.spans(area.x, area.y + 1, [
      ['› ', Look.accent],
      [this.typed, BOLD | UNDERLINE],
      [' ', INVERSE],
    ]);
    frame.paragraphs(below(area, area.y + 3), [
      this.complaint ? [this.complaint, Look.warning] : [ADVICE, Look.quiet],
    ]);
  }

  hints(): Hint[] {
    return [ACCEPT, BACK];
  }

  private type(text: string): void {
    const signs = text.normalize('NFKC').replace(/[^a-z\d]/gi, '');
    this.typed = (this.typed + signs.toUpperCase()).slice(0, LONGEST);
  }

  private accept(): void {
    const found = this.member.findCode(this.typed);
    if (!found.ok) {
      this.complaint = found.error;
      return;
    }
    this.context.screens.remove(this);
    this.context.navigator.goTo(found.value);
  }
}
