import { range } from '../../../core/lists';
import { both, joined, phrase, type Phrase, type Words } from '../../../text/phrase';
import { spokenTime } from '../../../text/spoken-figures';
import type { PlainCommand, Say } from '../../../ui/outline';
import type { BoardView, Controls } from '../../board';
import type { Narrator } from '../../narrator';
import { SHORT_ANSWERS } from '../format/paper';
import { type SoupEvent, type SoupMove } from '../rules/classic';
import { sizeOf } from '../rules/geometry';
import type { RushEvent, RushMove } from '../rules/rush';
import type { ScoredView, SoupView } from '../rules/view';
import { ANSWER_FIRST_RULES, pointsLost } from '../ui/text';
import { answerEntry, askForHint, QUESTIONS, TypedGuess } from '../ui/typed-guess';
import {
  RUSH_VARIANT,
  SECONDS_LOST,
  secondsLeft,
  type AnyEvent,
  type Variant,
} from '../ui/variant';
import { BoardReader } from './board-reader';
import { describeChanges, describeEvent, describeRevealed, spokenListed } from './sentences';
import {
  ask,
  CODES,
  entriesIn,
  HOW_TO_ANSWER,
  HOW_TO_GUESS,
  looksLikeEntries,
  mistakeIn,
  typeEntry,
} from './typed-line';

const HOW_TO_LISTEN = both(
  'To hear the board, type row 1, and then next. The same goes for column and diagonal.',
  'Para oír el tablero, escribe fila 1 y luego siguiente. Lo mismo vale para columna y diagonal.',
);
const HINT = both('hint', 'pista');
const LIST = both('list', 'lista');

/** What a mode's screen shows as a gauge and a clock, in sentences. */
interface Voice<View> {
  lost(points: number, state: View): Phrase;
  /** Absent where a miss costs time. */
  score?(view: BoardView<View>): Phrase;
  time(view: BoardView<View>): Phrase;
}

/** Every mode of the soup, in plain mode. */
class SoupNarrator<View extends SoupView, Move, Event extends AnyEvent> implements Narrator<
  Move | SoupMove,
  Event
> {
  private readonly guess: TypedGuess;
  private readonly reader: BoardReader;
  /** After one whole guess, the questions no longer list their choices. */
  private hasGuessed = false;
  /** Whether the last line held one entry. Only then is the question asked again after a wrong answer. */
  private isAnswerAlone = false;
  private lastBoard: string;

  constructor(
    private readonly view: BoardView<View>,
    private readonly say: Say,
    private readonly variant: Variant<View, Move, Event>,
    private readonly voice: Voice<View>,
  ) {
    const { state } = view;
    this.lastBoard = state.board;
    this.guess = new TypedGuess(view);
    this.reader = new BoardReader(() => view.state.board, variant.lengths(state), say);
  }

  get lessons(): Words[] {
    const { answerFirst, hasShortAnswer } = this.view.state;
    return [
      this.variant.goal,
      ...(hasShortAnswer ? [SHORT_ANSWERS] : []),
      ...(answerFirst ? [HOW_TO_ANSWER] : []),
      HOW_TO_LISTEN,
      HOW_TO_GUESS,
    ];
  }

  get question(): Words | undefined {
    const { guess, view } = this;
    if (guess.isEmpty) return undefined;
    const asked = ask(guess, !this.hasGuessed);
    if (guess.question !== 'answer') return asked;
    return phrase`${spokenListed(view.state, guess.index ?? 0)} ${asked}`;
  }

  introduce(): Words[] {
    if (this.view.seats.length === 0) return [...this.look(), HOW_TO_LISTEN];
    return [...this.lessons, ...this.look()];
  }

  look(): Words[] {
    const side = sizeOf(this.view.state.board).width;
    const size = both(
      `The board has ${side} rows and ${side} columns.`,
      `El tablero tiene ${side} filas y ${side} columnas.`,
    );
    return [size, ...this.listed(false), ...this.reminder];
  }

  status(): Words[] {
    const { view, voice } = this;
    const counts = this.variant
      .figures(view)
      .counts.map(([name, count]) => phrase`${name}: ${count}.`);
    const score = voice.score?.(view);
    const time = voice.time(view);
    return [joined(score ? [score, ...counts, time] : [time, ...counts], ' '), ...this.reminder];
  }

  rules(): Words[] {
    const exception = this.view.state.answerFirst ? [ANSWER_FIRST_RULES] : [];
    return [...this.lessons, ...CODES, this.variant.costs, ...exception];
  }

  commands(controls?: Controls<Move | SoupMove>): PlainCommand[] {
    const where = this.variant.hasLight ? [this.reader.whereCommand()] : [];
    const reading = [...this.reader.commands(), ...where, ...this.listCommands()];
    if (!controls) return reading;
    const erase: PlainCommand = {
      name: both('erase', 'borrar'),
      does: both('drop the guess that you have begun', 'anular la respuesta que has empezado'),
      run: () => {
        this.guess.reset();
        this.say(both('Erased.', 'Borrado.'));
      },
    };
    const hint: PlainCommand = {
      name: HINT,
      argument: 'N',
      does: both(
        'hear roughly where that number starts, which makes this a practice game',
        'oír por dónde empieza ese número, con lo que la partida pasa a ser de práctica',
      ),
      run: (place) => this.hint(place, controls),
    };
    const hasHints = this.variant.mostHints > 0 && !controls.noHints;
    return [
      ...reading.map((command) => this.inMidGuess(command, controls)),
      erase,
      ...(hasHints ? [hint] : []),
    ];
  }

  answer(line: string, controls: Controls<Move | SoupMove>): boolean {
    const entries = entriesIn(line);
    // Where there are hints, the command has taken this line.
    if (Object.values(HINT).includes(entries[0]))
      this.say(both('This game has no hints.', 'En esta partida no hay pistas.'));
    else if (looksLikeEntries(entries)) this.enter(entries, controls);
    else return false;
    return true;
  }

  observe([event]: readonly Event[]): void {
    const { view, voice } = this;
    const { state } = view;
    const { longest } = this.variant.lengths(state);
    const reserve = voice.score?.(view) ?? voice.time(view);
    const facts = { state, longest, reserve, lost: (points: number) => voice.lost(points, state) };
    const news = [describeEvent(event, facts), describeChanges(this.lastBoard, state.board)];
    this.lastBoard = state.board;
    if (this.isAnswerAlone) this.guess.follow(event);
    this.say(...news.filter((line) => line !== undefined), ...describeRevealed(state));
  }

  /** After anything else, a guess that has been begun asks for its next entry again. */
  private get reminder(): Words[] {
    return this.guess.isEmpty ? [] : [ask(this.guess, false)];
  }

  private enter(entries: readonly string[], controls: Controls<Move | SoupMove>): void {
    const { guess } = this;
    this.isAnswerAlone = entries.length === 1;
    const isOtherAnswer = guess.question === 'answer' && entries.length === 2;
    if (entries.length === QUESTIONS.length || isOtherAnswer) guess.reset();
    const mistake = mistakeIn(entries, guess);
    if (mistake) return this.say(phrase`${mistake} ${this.variant.costsNothing}`);
    for (const entry of entries) {
      typeEntry(guess, entry);
      const { kind } = answerEntry(guess, this.view.state, controls);
      if (kind === 'guess') this.hasGuessed = true;
      if (kind !== 'accepted') return;
    }
  }

  /** "diagonal 1" also answers the question of the orientation. Any other command asks again. */
  private inMidGuess(command: PlainCommand, controls: Controls<Move | SoupMove>): PlainCommand {
    const run: PlainCommand['run'] = (argument, say) => {
      const { guess } = this;
      const entries = entriesIn(`${command.name.en} ${argument}`);
      if (guess.question === 'orientation' && looksLikeEntries(entries) && entries.length === 1)
        return this.enter(entries, controls);
      command.run(argument, say);
      say(...this.reminder);
    };
    return { ...command, run };
  }

  private listCommands(): PlainCommand[] {
    const { view, say } = this;
    const list = (place: string): void => {
      if (place === '') return say(...this.listed(false));
      const index = this.indexIn(place, LIST);
      if (index !== undefined) say(spokenListed(view.state, index));
    };
    const found = (): void => {
      const lines = this.listed(true);
      const { hits } = view.state;
      say(...(lines.length > 0 ? lines : [both(`Found: ${hits}.`, `Encontrados: ${hits}.`)]));
    };
    return [
      {
        name: LIST,
        argument: 'N',
        does: both(
          'hear that number of the list, or with no N all that are left',
          'oír ese número de la lista o, sin N, todos los que faltan',
        ),
        run: list,
      },
      {
        name: both('found', 'encontrados'),
        does: both('hear what has been found', 'oír lo que ya se encontró'),
        run: found,
      },
      {
        name: both('time', 'tiempo'),
        does: both('hear the clock', 'oír el reloj'),
        run: () => say(this.voice.time(view)),
      },
    ];
  }

  private hint(place: string, controls: Controls<Move | SoupMove>): void {
    const index = place === '' ? this.guess.index : this.indexIn(place, HINT);
    if (place !== '' && index === undefined) return;
    const refusal = askForHint(this.view.state, index, this.variant.mostHints, controls);
    if (refusal) this.say(refusal);
  }

  /** If `place` is none in the list, it says what would be. */
  private indexIn(place: string, command: Phrase): number | undefined {
    const { length } = this.view.state.numbers;
    const index = range(length).find((one) => String(one + 1) === place);
    if (index === undefined) {
      this.say(
        both(
          `The list goes from 1 to ${length}, as in ${command.en} 1.`,
          `La lista va del 1 al ${length}, como en ${command.es} 1.`,
        ),
      );
    }
    return index;
  }

  private listed(areFound: boolean): Phrase[] {
    const { state } = this.view;
    return state.numbers.flatMap(({ found }, index) =>
      (found !== undefined) === areFound ? spokenListed(state, index) : [],
    );
  }
}

/** For classic and sums. */
export function narratorOfPoints(
  view: BoardView<ScoredView>,
  say: Say,
  variant: Variant<ScoredView, SoupMove, SoupEvent>,
): Narrator<SoupMove, SoupEvent> {
  return new SoupNarrator(view, say, variant, {
    lost: pointsLost,
    score: ({ state }) => phrase`${both('Score', 'Puntaje')}: ${state.score}.`,
    time: ({ seconds }) => phrase`${both('Time', 'Tiempo')}: ${spokenTime(seconds)}.`,
  });
}

export function narratorOfRush(view: BoardView<SoupView>, say: Say): Narrator<RushMove, RushEvent> {
  const time = (): Phrase =>
    phrase`${both('Time left', 'Tiempo restante')}: ${spokenTime(secondsLeft(view))}.`;
  return new SoupNarrator(view, say, RUSH_VARIANT, { lost: () => SECONDS_LOST, time });
}
