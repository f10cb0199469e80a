import type { Mode } from '../../games/mode';
import type { Summary } from '../../games/mode-ui';
import { isLevel, type Save } from '../../games/save';
import type { Player } from '../../session/participant';
import { both, phrase, type Phrase, type Words } from '../../text/phrase';
import { spokenTime } from '../../text/spoken-figures';
import { clockTime } from '../../text/time';
import type { Frame, Rect, Span } from '../../ui/frame';
import type { Hint } from '../../ui/hints';
import { directionIn, keyNamed, nameOf, type Input } from '../../ui/input';
import { NameField } from '../../ui/name-field';
import type { PlainCommand, Outline, Say } from '../../ui/outline';
import type { Screen } from '../../ui/screen';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { ask } from '../dialog';
import {
  ACCEPT,
  askForName,
  NAME_ADVICE,
  NAME_FOR_TABLE,
  SPOKEN_NAME_ADVICE,
  usualName,
} from '../name-prompt';
import { TALK, TALK_KEY } from '../news-line';
import { shareHint, shareLines, ShareScreen } from '../record/share';
import { finalBoardKey } from './final-board';
import { drawResult } from './result-panel';
import { describeStanding } from './standing';

/** Movement letters are typing only after this long without one: a held key first repeats at 500 ms. */
const SILENCE_MS = 600;

/** When time runs out, the player is in the middle of pressing keys that were meant for the game. */
const TIME_UP_MS = 700;

/** A guess takes longer to type, and typing cuts off the voice that says that time is up. */
const SPOKEN_TIME_UP_MS = 5000;

const TOO_LATE = both(
  'The time is up. Type look to hear the result.',
  'Se acabó el tiempo. Escribe mirar para oír el resultado.',
);
const NAME_LATER = both(
  'This score waits for a name, under Continue.',
  'Este puntaje queda en Continuar, a la espera de un nombre.',
);
const NOT_WRITTEN = both('The score is not saved yet.', 'El puntaje aún no se ha guardado.');

type Needs = Pick<
  ClientContext,
  'screens' | 'navigator' | 'tasks' | 'settings' | 'member' | 'record' | 'say'
>;

/** What the result needs of the screen that it lies on. */
export interface FinishedBoard {
  /** Whether the last movement key was a letter or a digit, which could spill into a name. */
  readonly movesByLetters: boolean;
  readonly ranOutOfTime: boolean;
  readonly againLabel?: Words;
  readonly overLabel?: Words;
  readonly talk?: () => void;
  commands(): readonly PlainCommand[];
  summary(): Summary;
  standing(): readonly Span[] | undefined;
  area(frame: Frame): Rect;
  show(): void;
  playAgain(): void;
  leave(): void;
}

/** The keypad also steers a game that ticks. */
export function isMovement({ ticks }: Mode, input: Input): boolean {
  return directionIn(input) !== undefined || (!!ticks && /^[2468]$/.test(nameOf(input) ?? ''));
}

/** Beside the finished board: how it ended, and where it ranks. */
export class ResultScreen implements Screen {
  readonly overlay = 'panel';
  private nameField?: NameField;
  private nameWasRefused = false;
  /** A key pressed while the score is being written takes effect once it is. */
  private waitingKey?: Input;
  private lastLetterMoveAt?: number;
  private readonly takesKeysFrom: number;
  private readonly toShare: readonly Phrase[];

  constructor(
    private readonly context: Needs,
    private readonly player: Player,
    private readonly board: FinishedBoard,
  ) {
    const deafMs = context.say ? SPOKEN_TIME_UP_MS : TIME_UP_MS;
    this.takesKeysFrom = context.tasks.now() + (board.ranOutOfTime ? deafMs : 0);
    const game = player.finishedGame;
    this.toShare =
      game?.daily && game.id
        ? shareLines(context.record, game.daily, context.record.idOf(game))
        : [];
    this.lastLetterMoveAt = board.movesByLetters ? context.tasks.now() : undefined;
    if (player.result?.kind === 'needs-name') this.nameField = new NameField(usualName(context));
  }

  get hasField(): boolean {
    return this.nameField !== undefined;
  }

  get purpose(): Phrase {
    if (this.player.terms.result === 'standings') {
      return both(
        'Your game is over. Your place may still change while others are playing.',
        'Tu partida ha terminado. Tu puesto aún puede cambiar mientras otros sigan jugando.',
      );
    }
    if (this.isLevel) {
      return both(
        'This try is over. You can try the level as often as you like, and your best result is kept.',
        'Este intento ha terminado. Puedes repetir el nivel cuantas veces quieras: se guarda tu mejor resultado.',
      );
    }
    return both(
      'The game is over. Its seed gives the same board again, with --seed on the command line.',
      'La partida ha terminado. Su semilla vuelve a dar el mismo tablero, con --seed en la línea de órdenes.',
    );
  }

  update(input: Input): void {
    const { player, replay } = this;
    const { screens, navigator } = this.context;
    const name = nameOf(input) ?? '';
    if (this.isTooSoon && !this.context.say) return;
    if (this.nameField) return this.typeName(input, this.nameField);
    if (name === TALK_KEY) return this.board.talk?.();
    if (name === finalBoardKey(this.context.settings.keys)) return this.board.show();
    if (name === this.share?.[0]) return screens.push(new ShareScreen(screens, this.toShare));
    if (!['enter', 'escape', 'n', 'c', 'r', 't'].includes(name)) return;
    if (player.result?.kind === 'writing') this.waitingKey ??= input;
    else if (name === 'enter' || name === 'escape') this.board.leave();
    else if (name === 'n') this.board.playAgain();
    else if (name === 'r' && replay) navigator.showReplay(replay);
    else if (name === 't') player.retry();
    else if (name === 'c' && player.encore) {
      screens.remove(this);
      player.playOn();
    }
  }

  /** The score has been written, or could not be. */
  onResult(): void {
    const { waitingKey } = this;
    const { result } = this.player;
    this.waitingKey = undefined;
    if (result?.kind === 'failed') this.offerRetry(result.cause);
    else if (waitingKey && this.context.screens.top === this) this.update(waitingKey);
  }

  draw(frame: Frame): void {
    const { nameField: field } = this;
    const { headline, tone, banner } = this.board.summary();
    drawResult(frame, this.board.area(frame), {
      ...{ tone, banner, field },
      showBoard: [finalBoardKey(this.context.settings.keys), () => this.board.show()],
      headline: [headline, Look[tone]],
      facts: field && this.nameWasRefused ? [[NAME_ADVICE, Look.warning]] : this.facts,
      standing: field ? [[phrase`${NAME_FOR_TABLE}:`, Look.accent]] : this.standing,
    });
  }

  outline(): Outline {
    const { player, board } = this;
    const title = board.summary().headline;
    const lines = [...this.facts, ...this.standing].map(([words]) => words);
    const commands = board.commands();
    if (this.nameField) {
      const question = phrase`${NAME_FOR_TABLE}. ${askForName(this.nameField.name)}`;
      const answer = (line: string, say: Say): boolean => this.hearName(line, say);
      return { title, lines, commands, question, answer, wayBack: NAME_LATER };
    }
    const choose = (key: Hint[0]) => (): void =>
      this.isTooSoon ? this.context.say?.(TOO_LATE) : this.update(keyNamed(key));
    const choices = this.hints()
      .filter((hint) => hint !== TALK)
      .map(([key, label]) => ({ label, choose: choose(key) }));
    const isBusy = player.result?.kind === 'writing';
    return { title, lines, choices: isBusy ? [] : choices, commands, isBusy };
  }

  hints(): Hint[] {
    if (this.nameField) return [ACCEPT];
    const { encore } = this.player;
    const hints: (Hint | false | undefined)[] = [
      [
        'enter',
        this.board.overLabel ?? (this.isLevel ? both('back', 'volver') : both('menu', 'menú')),
      ],
      this.player.result?.kind === 'failed' && ['t', both('retry', 'reintentar')],
      encore && ['c', encore.label],
      ['n', this.board.againLabel ?? both('new game', 'otra partida')],
      this.replay && ['r', both('replay', 'repetición')],
      this.share,
      this.board.talk && TALK,
    ];
    return hints.filter((hint) => !!hint);
  }

  private get isTooSoon(): boolean {
    return this.context.tasks.now() < this.takesKeysFrom;
  }

  /** A score that could not be written needs the room on the last line. */
  private get share(): Hint | undefined {
    const isOffered = this.toShare.length > 0 && this.player.result?.kind !== 'failed';
    return isOffered ? shareHint(this.context.settings.keys) : undefined;
  }

  private get isLevel(): boolean {
    return isLevel({ mode: this.player.mode, title: this.player.labels.title });
  }

  private get replay(): Save | undefined {
    return this.player.isEdited ? undefined : this.player.finishedGame;
  }

  private get standing(): readonly Span[] {
    const { result } = this.player;
    if (result?.kind === 'failed') return [[NOT_WRITTEN, Look.bad]];
    if (result?.kind !== 'written') return [];
    return this.board.standing() ?? describeStanding(result.standing);
  }

  private get facts(): Span[] {
    const seed = this.isLevel ? undefined : this.player.seed;
    const { seconds } = this.player;
    const time = this.context.say ? spokenTime(seconds) : clockTime(seconds);
    return [
      ...this.board.summary().details.map((detail): Span => [detail, Look.text]),
      [phrase`${both('Time', 'Tiempo')} ${time}`, Look.quiet],
      ...(seed === undefined
        ? []
        : [[phrase`${both('Seed', 'Semilla')} ${seed}`, Look.quiet] as const]),
    ];
  }

  private hearName(line: string, say: Say): boolean {
    const name = line === '' ? this.nameField?.name : new NameField(line).name;
    if (name === undefined) say(SPOKEN_NAME_ADVICE);
    else this.sign(name);
    return true;
  }

  private typeName(input: Input, field: NameField): void {
    const { context } = this;
    const now = context.tasks.now();
    if (
      isMovement(this.player.mode, input) &&
      now - (this.lastLetterMoveAt ?? -Infinity) < SILENCE_MS
    ) {
      this.lastLetterMoveAt = now;
      return;
    }
    this.lastLetterMoveAt = undefined;
    if (nameOf(input) !== 'enter' && nameOf(input) !== 'escape') return field.update(input);
    const name = nameOf(input) === 'enter' ? field.name : (field.name ?? usualName(context));
    if (name === undefined) this.nameWasRefused = true;
    else this.sign(name);
  }

  private sign(name: string): void {
    const { context } = this;
    if (name !== usualName(context)) context.settings.change({ player: name });
    this.nameField = undefined;
    this.player.sign(name);
  }

  private offerRetry(cause: Phrase): void {
    ask(this.context.screens, {
      title: NOT_WRITTEN,
      text: [[cause, Look.bad]],
      answers: [
        { label: both('Try again', 'Reintentar'), choose: () => this.player.retry() },
        { label: both('Not now', 'Ahora no') },
      ],
    });
  }
}
