import { both, phrase } from '../../text/phrase';
import { centredIn, drawPanel } from '../../ui/chrome';
import type { Frame, Span } from '../../ui/frame';
import type { Input } from '../../ui/input';
import type { Outline } from '../../ui/outline';
import type { Actions, Screen } from '../../ui/screen';
import { textRows } from '../../ui/scroller';
import { Look } from '../../ui/style';
import type { ScreenStack } from '../screen-stack';

const WIDTH = 58;
const PADDING = 4;

const TITLE = both('Your guest code', 'Tu código de invitado');
const WHY = both(
  'Write it down. If you leave or the connection drops, only this code brings back your name and your games.',
  'Apúntalo. Si sales o se corta la conexión, solo con él recuperas tu nombre y tus partidas.',
);
const ANY_KEY = both('Press any key to go on.', 'Presiona una tecla para seguir.');
const PRESS_ENTER = both(
  'Write it down, and press Enter to go on.',
  'Apúntalo y presiona Enter para seguir.',
);

/** Keeps a new guest's code in sight, and what they asked for waiting, until a key is pressed. */
export class GuestCodeScreen implements Screen {
  readonly overlay = 'dialog';
  readonly freesMouse = true;
  /** So that `?` and `!` are keys like any other. */
  readonly takesText = true;

  constructor(
    private readonly screens: ScreenStack,
    private readonly code: string,
    private readonly onKey: () => void,
  ) {}

  update(input: Input): void {
    if (input.kind === 'key') this.goOn();
  }

  draw(frame: Frame): void {
    const text: Span[] = [
      [this.code, Look.accent],
      [WHY, Look.text],
      [ANY_KEY, Look.quiet],
    ];
    const rows = textRows(frame, text, Math.min(frame.width, WIDTH) - PADDING);
    const box = centredIn(frame, WIDTH, rows.length + PADDING);
    const area = drawPanel(frame, box, [TITLE, Look.accent], Look.key);
    frame.paragraphs({ ...area, y: area.y + 1 }, text);
  }

  /** Plain mode has already said the code, and spelled it. */
  outline(): Outline {
    const answer = (): boolean => {
      this.goOn();
      return true;
    };
    return { title: phrase`${TITLE}: ${this.code}`, question: PRESS_ENTER, answer };
  }

  actions(): Actions {
    return [['enter', both('go on', 'seguir')]];
  }

  private goOn(): void {
    this.screens.remove(this);
    this.onKey();
  }
}
