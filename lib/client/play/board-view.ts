import { Alarm, type Clock } from '../../core/clock';
import type { Seat } from '../../core/rules';
import type { Board, BoardView, Controls, GhostView } from '../../games/board';
import type { Sketch } from '../../games/coach';
import { labelsOf } from '../../games/level';
import { fullTitleOf, type Mode } from '../../games/mode';
import type { ModeUi, Summary } from '../../games/mode-ui';
import { isLevel } from '../../games/save';
import type { GameView } from '../../session/participant';
import { aloud, both, counted, joined, phrase, say, sentence, type Words } from '../../text/phrase';
import { shorten } from '../../text/width';
import type { Notice } from '../../ui/chrome';
import { Effects } from '../../ui/effects';
import type { KeyMap } from '../../ui/key-map';
import type { Outline, PlainCommand } from '../../ui/outline';
import type { ClientContext } from '../context';
import { MessageLine } from '../message-line';
import type { GhostRace } from './ghost-race';
import { NarratedBoard, SILENT } from './narrated-board';
import { RoomyBoard } from './roomy-board';

/** The most columns for a level's title, author and par, so that other badges still fit. */
const LABELS_WIDTH = 34;

const UNFINISHED = both(
  'The end: this game was not finished.',
  'Fin: esta partida quedó sin terminar.',
);

/** After a level's first move, or a try at it that is not over. */
const REST_OF_LEVEL = both('The level goes on from here.', 'El nivel sigue desde aquí.');

const BADGES = {
  daily: aloud(both('daily', 'del día'), both('This is a daily game.', 'Es una partida del día.')),
  practice: aloud(
    both('practice', 'práctica'),
    both('This is a practice game.', 'Es una partida de práctica.'),
  ),
  custom: aloud(
    both('custom', 'a medida'),
    both('This is a custom game.', 'Es una partida hecha a medida.'),
  ),
  edited: aloud(
    both('edited', 'editada'),
    both('This game was edited.', 'Es una partida editada.'),
  ),
};

export type BoardNeeds = Pick<
  ClientContext,
  'screens' | 'tasks' | 'settings' | 'catalog' | 'say' | 'isPlain'
>;

/** In plain mode nothing moves by itself, so such a game cannot be shared with others. */
export function playsLive({ isPlain }: Pick<ClientContext, 'isPlain'>, mode: Mode): boolean {
  return !(isPlain && mode.ticks);
}

/** A game as one client shows it: a session's view, in that client's own settings. */
export class ClientBoardView implements BoardView {
  readonly clock: Clock;
  readonly messages: MessageLine;
  readonly effects: Effects;
  scoreToBeat?: number;
  race?: GhostRace;
  sketch?: Sketch;
  private readonly ui: ModeUi;
  private readonly nextSecond: Alarm;
  private narrator = SILENT;
  private introduction?: readonly Words[];

  constructor(
    private readonly context: BoardNeeds,
    private readonly game: GameView & { readonly spectatorCount?: number },
    readonly seats: readonly Seat[],
    /** What to show in place of the game's own badges, if anything. */
    private readonly caption: () => Words | undefined,
  ) {
    this.clock = context.tasks;
    this.ui = context.catalog.uiOf(game.mode);
    this.messages = new MessageLine(
      this.clock,
      () => this.redraw(),
      context.isPlain ? context.say : undefined,
    );
    this.nextSecond = new Alarm(this.clock);
    this.effects = new Effects({
      clock: this.clock,
      isOn: () => context.settings.values.effects,
      inputs: () => context.screens.inputs,
      // While a game ticks, its own frames show the effects.
      redraw: () => this.isTicking || this.redraw(),
    });
  }

  get state(): unknown {
    return this.game.state;
  }

  get names(): readonly Words[] {
    return this.game.names;
  }

  get seconds(): number {
    return this.game.seconds;
  }

  get isTicking(): boolean {
    return this.game.isTicking;
  }

  get badges(): Words[] {
    const { audience, game } = this;
    const caption = this.caption();
    const watching = audience ? [both(`${audience} watching`, `${audience} mirando`)] : [];
    if (caption) return [caption, ...watching];
    const labels = labelsOf(game.mode, game.labels);
    const { language } = this.context.settings;
    const label = labels.length > 0 && shorten(say(joined(labels, ', '), language), LABELS_WIDTH);
    return [...(label ? [label] : []), ...this.marks, ...watching];
  }

  get ghost(): GhostView | undefined {
    return this.race?.view;
  }

  get keys(): KeyMap {
    return this.context.settings.keys;
  }

  get splitKeys(): boolean {
    return this.context.settings.values.splitKeys;
  }

  get isLevel(): boolean {
    return isLevel({ mode: this.game.mode, title: this.game.labels.title });
  }

  get notice(): Notice | undefined {
    return this.messages.notice;
  }

  set notice(notice: Notice | undefined) {
    this.messages.notice = notice;
  }

  redraw(): void {
    this.context.screens.redraw();
  }

  createBoard(): Board {
    const { say, isPlain } = this.context;
    this.effects.stop();
    if (!isPlain) {
      const { legend, longLegend = legend } = this.ui.guide(this.keys);
      return new RoomyBoard(this.ui.createBoard(this), longLegend);
    }
    this.narrator = this.ui.createNarrator?.(this, say) ?? SILENT;
    return new NarratedBoard(this.narrator);
  }

  /** The game in plain mode. Without `controls` it can only be asked about. */
  outline(controls?: Controls): Outline & { readonly commands: readonly PlainCommand[] } {
    const { narrator } = this;
    this.introduction ??= [...this.spokenBadges, ...narrator.introduce()];
    const look: PlainCommand = {
      name: both('look', 'mirar'),
      does: both('hear what there is to see', 'oír lo que hay a la vista'),
      run: (_, say) => say(...narrator.look()),
    };
    const rules: PlainCommand = {
      name: both('rules', 'reglas'),
      does: both('hear how to play', 'oír cómo se juega'),
      run: (_, say) => say(...this.spokenRules()),
    };
    return {
      title: fullTitleOf(this.game.mode),
      lines: this.introduction,
      lessons: narrator.lessons,
      commands: [...narrator.commands(controls), look, this.statusCommand(), rules],
      isBusy: narrator.isBusy,
      question: controls && narrator.question,
      answer: (line, say) => !!controls && !!narrator.answer?.(line, controls, say),
    };
  }

  statusCommand(): PlainCommand {
    return {
      name: both('status', 'estado'),
      does: both('hear how the game stands', 'oír cómo va la partida'),
      run: (_, say) => say(...this.narrator.status(), ...this.spokenBadges),
    };
  }

  spokenRules(): readonly Words[] {
    return this.narrator.rules?.() ?? this.ui.guide(this.keys).paragraphs;
  }

  summary(): Summary {
    const summary = this.ui.summary(this);
    const ofRace = this.game.outcome && this.race?.details();
    return ofRace ? { ...summary, details: [...summary.details, ...ofRace] } : summary;
  }

  /** For someone who only watches, and so gets no result screen. */
  announceEnd(): void {
    if (this.isLevel && !this.game.outcome) {
      this.notice = { text: REST_OF_LEVEL, tone: 'text' };
      return;
    }
    const { headline, tone } = this.summary();
    const end = phrase`${both('The end:', 'Fin:')} ${headline}`;
    const text = aloud(end, this.game.outcome ? sentence(end) : UNFINISHED);
    this.notice = { text, tone: tone === 'strong' ? 'text' : tone };
  }

  /** Redraws as each second of playing time passes, unless the game has ticks that do so. */
  showClock(isShown: boolean): void {
    const isPainted = isShown && !this.context.isPlain;
    if (!isPainted || this.game.outcome || this.game.mode.ticks) return this.nextSecond.cancel();
    if (this.nextSecond.isSet) return;
    const untilNext = 1000 - ((this.seconds * 1000) % 1000);
    // A stopped clock may stand just short of a second, and must not be polled in a spin.
    this.nextSecond.after(Math.max(untilNext + 2, 100), () => {
      // All the clocks of a race tick over at once, so the redraws are queued behind any tick.
      this.clock.soon(() => this.redraw());
      this.showClock(true);
    });
  }

  close(): void {
    this.nextSecond.cancel();
    this.effects.stop();
    this.messages.takeAll();
  }

  private get audience(): number {
    return this.seats.length > 0 ? (this.game.spectatorCount ?? 0) : 0;
  }

  private get marks(): Words[] {
    const { isDaily, isPractice, isEdited, isHandMade } = this.game;
    return [
      ...(isDaily ? [BADGES.daily] : []),
      ...(isPractice ? [BADGES.practice] : []),
      ...(isEdited ? [isHandMade ? BADGES.custom : BADGES.edited] : []),
    ];
  }

  private get spokenBadges(): Words[] {
    const { audience, game } = this;
    const caption = this.caption();
    const labels = joined(labelsOf(game.mode, game.labels), ', ');
    const watching = counted(
      audience,
      both('person is watching', 'persona mirando'),
      both('people are watching', 'personas mirando'),
    );
    return [
      ...(caption ? [caption] : [labels, ...this.marks]),
      ...(audience ? [phrase`${both('', 'Hay ')}${watching}`] : []),
    ].map(sentence);
  }
}
