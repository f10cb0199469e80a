import type { ModeList } from '../../games/mode-list';
import { RESERVED_LETTERS } from '../../repository/settings/settings';
import { capital, isLetter, latinKeyOf, plainForm } from '../../text/layouts';
import { both, phrase, type Phrase } from '../../text/phrase';
import { below, centredIn, drawPanel } from '../../ui/chrome';
import type { Frame } from '../../ui/frame';
import type { Input } from '../../ui/input';
import type { Actions, Screen } from '../../ui/screen';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { backFrom } from '../kit/actions';

const MOVES = [
  both('up', 'arriba'),
  both('left', 'izquierda'),
  both('down', 'abajo'),
  both('right', 'derecha'),
];
const ACTIONS = [1, 2].map((player) =>
  both(`player ${player}'s action`, `acción del jugador ${player}`),
);

/** What each of a key set's six letters does, in the words of the first game that uses them all. */
export function keyJobs({ games }: ModeList): Phrase[] {
  return [...MOVES, ...(games.find((game) => game.actionKeys)?.actionKeys ?? ACTIONS)];
}

type Needs = Pick<ClientContext, 'screens' | 'settings' | 'catalog'>;

/** Asks for the six letters in turn. Nothing changes until all are given. */
export class KeyChooser implements Screen {
  readonly overlay = 'dialog';
  readonly hasField = true;
  private readonly jobs: readonly Phrase[];
  private readonly letters: string[] = [];
  private refusal?: Phrase;

  constructor(private readonly context: Needs) {
    this.jobs = keyJobs(context.catalog);
  }

  actions(): Actions {
    // Enter leaves too: a phone has no Esc, and here `b` is a letter to choose.
    const leave = backFrom(this.context.screens, this, 'enter');
    return [
      ['a-z', both('choose', 'elegir')],
      ['backspace', both('undo', 'deshacer')],
      { ...leave, label: both('cancel', 'cancelar') },
    ];
  }

  update(input: Input): void {
    if (input.kind !== 'key') return;
    const letter = plainForm(input.char ?? '').toLowerCase();
    this.refusal = input.name === 'backspace' ? undefined : this.conflictOf(letter);
    if (input.name === 'backspace') this.letters.pop();
    else if (!this.refusal) this.letters.push(letter);
    if (this.letters.length < this.jobs.length) return;
    this.context.screens.remove(this);
    this.context.settings.change({ keys: this.letters.join('') });
  }

  draw(frame: Frame): void {
    const title = both('Press a letter for each', 'Presiona una letra para cada acción');
    const area = drawPanel(
      frame,
      centredIn(frame, 50, this.jobs.length + 6),
      [title, Look.accent],
      Look.key,
    );
    this.jobs.forEach((job, index) => {
      const isNext = index === this.letters.length;
      if (isNext) frame.focus = { x: area.x + 2, y: area.y + 1 + index };
      frame.spans(area.x, area.y + 1 + index, [
        [isNext ? '► ' : '  ', Look.accent],
        [`${capital(this.letters[index] ?? '_')}  `, Look.accent],
        [job, isNext ? Look.strong : Look.text],
      ]);
    });
    frame.paragraphs(below(area, area.y + this.jobs.length + 2), [
      [this.refusal ?? '', Look.warning],
    ]);
  }

  private conflictOf(letter: string): Phrase | undefined {
    if (!isLetter(letter)) return both('Please press a letter.', 'Tiene que ser una letra.');
    const [shown, key] = [capital(letter), latinKeyOf(letter)];
    if (RESERVED_LETTERS.includes(key)) {
      return both(
        `${shown} is needed on the result screen.`,
        `La ${shown} hace falta en la pantalla de resultado.`,
      );
    }
    const taken = this.letters.findIndex((chosen) => latinKeyOf(chosen) === key);
    const job = this.jobs[taken] as Phrase | undefined;
    return job && phrase`${both(`${shown} is already`, `La ${shown} ya es`)} "${job}".`;
  }
}
