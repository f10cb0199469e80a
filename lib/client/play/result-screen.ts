import type { Mode } from '../../games/mode';
import type { Summary } from '../../games/mode-ui';
import { isLevel, type Save } from '../../games/save';
import type { Analysis } from '../../session/analysis';
import type { Player } from '../../session/participant';
import { aloud, both, phrase, type Phrase, type Words } from '../../text/phrase';
import { figuresAloud } from '../../text/spoken-figures';
import { clockTime } from '../../text/time';
import type { Frame, Rect, Span } from '../../ui/frame';
import { directionIn, nameOf, type Input } from '../../ui/input';
import { NameField } from '../../ui/name-field';
import type { Outline, PlainCommand, Say } from '../../ui/outline';
import { runnable, type Action, type Actions, type Screen } from '../../ui/screen';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { ask } from '../kit/dialog';
import { NAME_ADVICE, NAME_FOR_TABLE, nameQuestion, signAs, usualName } from '../kit/name-prompt';
import { ACCEPT } from '../kit/prompt';
import { TALK, TALK_KEY } from '../news-line';
import { ACCURACY, SEED, TIME } from '../text/titles';
import { FINAL_BOARD_KEYS } from './final-board';
import { coachAction, solutionAction } from './replay-screen';
import { drawResult } from './result-panel';
import { shareAction, shareLines } from './share';
import { describeStanding } from './standing';
import { suggestionKeys, type Suggestion } from './suggest';

/** After this pause, movement letters count as typing a name. A held key first repeats at 500 ms. */
const SILENCE_MS = 600;

/** When time runs out, the player is in the middle of pressing keys that were meant for the game. */
const TIME_UP_MS = 700;

/** Longer in plain mode: a guess takes longer to type, and typing interrupts the screen reader. */
const SPOKEN_TIME_UP_MS = 5000;

const TOO_LATE = both(
  'The time is up. Type look to hear the result.',
  'Se acabó el tiempo. Escribe mirar para oír el resultado.',
);
const NAME_LATER = both(
  'This score waits for a name, under Continue.',
  'Este puntaje queda en Continuar, a la espera de un nombre.',
);

/** Short, to leave the last line room for the solution. */
const ANOTHER = both('another', 'otro');
const NOT_WRITTEN = both('The score is not saved yet.', 'El puntaje aún no se ha guardado.');

type Needs = Pick<
  ClientContext,
  'screens' | 'navigator' | 'tasks' | 'settings' | 'member' | 'record' | 'say' | 'isPlain'
>;

/** What the result needs from the play screen under it. */
export interface FinishedBoard {
  /** Whether the last movement key was a letter or a digit, which could spill into a name. */
  readonly movesByLetters: boolean;
  readonly ranOutOfTime: boolean;
  readonly againLabel?: Words;
  readonly overLabel?: Words;
  readonly talk?: () => void;
  readonly suggest?: (player: Player, then: (offer: Suggestion) => void) => void;
  /** For a game that has a coach. It is under way from the moment that the game ends. */
  readonly analysis?: Analysis;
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
  private waitingStep?: () => void;
  private offer?: Suggestion;
  private isSuggesting = false;
  private lastLetterMoveAt?: number;
  private readonly takesKeysFrom: number;
  private readonly toShare: readonly Phrase[];

  constructor(
    private readonly context: Needs,
    private readonly player: Player,
    private readonly board: FinishedBoard,
  ) {
    const deafMs = context.isPlain ? SPOKEN_TIME_UP_MS : TIME_UP_MS;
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

  get isLoading(): boolean {
    return this.player.result?.kind === 'writing' || this.isSuggesting;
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

  actions(): Actions {
    if (this.nameField) return [['enter', ACCEPT]];
    const { player, board, replay, toShare, offer } = this;
    const { screens, navigator } = this.context;
    const { analysis } = board;
    const { encore, result, finishedGame: game } = player;
    const playOn = (): void => {
      screens.remove(this);
      player.playOn();
    };
    const overLabel = this.isLevel ? both('back', 'volver') : both('menu', 'menú');
    const steps: Actions = [
      { keys: ['enter', 'escape'], label: board.overLabel ?? overLabel, run: () => board.leave() },
      result?.kind === 'failed' && {
        keys: ['t'],
        label: both('retry', 'reintentar'),
        run: () => player.retry(),
      },
      encore && { keys: ['c'], label: encore.label, run: playOn },
      {
        keys: ['n'],
        label:
          board.againLabel ?? (player.mode.solving ? ANOTHER : both('new game', 'otra partida')),
        run: () => board.playAgain(),
      },
      // In a race or a contest, it would be passed on to those who are still playing.
      game?.mode.solving &&
        player.terms.watchers === 'anyone' &&
        solutionAction(this.context, 'c', game),
      replay && {
        keys: ['r'],
        label: both('replay', 'repetición'),
        run: () => navigator.showReplay(replay),
      },
      // A score that could not be written needs the room on the last line.
      toShare.length > 0 && result?.kind !== 'failed' && shareAction(screens, () => toShare),
    ];
    const others: Actions = [
      game &&
        analysis &&
        coachAction(() => this.isStrayMove() || navigator.showCoach(game, { analysis })),
      board.talk && { keys: [TALK_KEY], label: TALK, run: board.talk },
      { keys: FINAL_BOARD_KEYS, run: () => board.show() },
      // It has no label, since the panel shows it and the last line is full.
      offer && {
        keys: suggestionKeys(this.context.settings.keys),
        choice: { label: offer.label },
        run: offer.take,
      },
    ];
    return [...runnable(steps).map((step) => this.onceWritten(step)), ...runnable(others)].map(
      (action) => this.unlessTooSoon(action),
    );
  }

  update(input: Input): void {
    if (this.nameField && !this.isTooSoon) this.typeName(input, this.nameField);
  }

  /** The score has been written, or could not be. */
  onResult(): void {
    const { waitingStep } = this;
    const { result } = this.player;
    this.waitingStep = undefined;
    if (result?.kind === 'failed') return this.offerRetry(result.cause);
    this.isSuggesting = this.board.suggest !== undefined;
    this.board.suggest?.(this.player, (offer) => {
      this.offer = offer;
      this.isSuggesting = false;
      this.context.screens.redraw();
    });
    if (this.context.screens.top === this) waitingStep?.();
  }

  draw(frame: Frame): void {
    const { nameField: field, offer } = this;
    const { headline, tone, banner } = this.board.summary();
    drawResult(frame, this.board.area(frame), {
      tone,
      banner,
      field,
      showBoard: [this.context.settings.keys.choose(...FINAL_BOARD_KEYS), () => this.board.show()],
      offer: offer && { ...offer, key: suggestionKeys(this.context.settings.keys)[0] },
      headline: [headline, Look[tone]],
      facts: field && this.nameWasRefused ? [[NAME_ADVICE, Look.warning]] : this.facts,
      standing: field ? [[phrase`${NAME_FOR_TABLE}:`, Look.accent]] : this.standing,
    });
  }

  outline(): Outline {
    const { board } = this;
    const title = board.summary().headline;
    const lines = [...this.facts, ...this.standing].map(([words]) => words);
    const commands = board.commands();
    if (this.nameField) {
      const question = phrase`${NAME_FOR_TABLE}. ${nameQuestion(this.nameField.name)}`;
      const answer = (line: string, say: Say): boolean => this.hearName(line, say);
      return { title, lines, commands, question, answer, wayBack: NAME_LATER };
    }
    return { title, lines, commands };
  }

  private get isTooSoon(): boolean {
    return this.context.tasks.now() < this.takesKeysFrom;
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
    const { accuracy } = this.board.analysis ?? {};
    const graded = accuracy === undefined ? '' : phrase` · ${ACCURACY} ${accuracy}%`;
    const time = figuresAloud(clockTime(this.player.seconds));
    return [
      ...this.board.summary().details.map((detail): Span => [detail, Look.text]),
      [phrase`${TIME} ${time}${aloud(graded, '')}`, Look.quiet],
      ...(seed === undefined ? [] : [[phrase`${SEED} ${seed}`, Look.quiet] as const]),
    ];
  }

  /** A step that is taken while the score is being written waits until it is. */
  private onceWritten(step: Action): Action {
    const run = (): void => {
      if (this.player.result?.kind === 'writing') this.waitingStep ??= step.run;
      else step.run();
    };
    return { ...step, choice: { label: step.label ?? '' }, run };
  }

  private unlessTooSoon(action: Action): Action {
    return { ...action, run: () => (this.isTooSoon ? this.context.say(TOO_LATE) : action.run()) };
  }

  /** Whether this key follows the game's last moves so closely that it was probably meant for them. */
  private isStrayMove(): boolean {
    const now = this.context.tasks.now();
    const isStray = now - (this.lastLetterMoveAt ?? -Infinity) < SILENCE_MS;
    this.lastLetterMoveAt = isStray ? now : undefined;
    return isStray;
  }

  private hearName(line: string, say: Say): boolean {
    const name = this.nameField?.withLine(line).name;
    if (name === undefined) say(NAME_ADVICE);
    else this.sign(name);
    return true;
  }

  private typeName(input: Input, field: NameField): void {
    const { context } = this;
    if (isMovement(this.player.mode, input) && this.isStrayMove()) return;
    this.lastLetterMoveAt = undefined;
    if (nameOf(input) !== 'enter' && nameOf(input) !== 'escape') return field.update(input);
    const name = nameOf(input) === 'enter' ? field.name : (field.name ?? usualName(context));
    if (name === undefined) this.nameWasRefused = true;
    else this.sign(name);
  }

  private sign(name: string): void {
    this.nameField = undefined;
    signAs(this.context, this.player, name);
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
