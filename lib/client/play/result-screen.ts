import { rankedSeatIn, type Game } from '../../games/game';
import { both, phrase, type Phrase } from '../../text/phrase';
import { clockTime } from '../../text/time';
import { BANNER_HEIGHT, drawBanner } from '../../ui/banner';
import { below, drawPanel } from '../../ui/chrome';
import type { Frame, Rect, Span } from '../../ui/frame';
import type { Hint } from '../../ui/hints';
import { directionIn, nameOf, type Input } from '../../ui/input';
import { NameField } from '../../ui/name-field';
import type { Screen } from '../../ui/screen';
import { Look } from '../../ui/style';
import { NAME_WIDTH } from '../../text/names';
import { ask } from '../dialog';
import { ACCEPT, NAME_ADVICE, NAME_FOR_TABLE } from '../name-prompt';
import { fallbackName, needsName, recordGame } from '../scores/record';
import type { Client } from '../client';
import { signScore } from '../../session/game-id';
import type { PlayScreen } from './play-screen';
import { openReplay } from './replay-screen';

/** Movement letters are typing only after this long without one: a held key first repeats at 500 ms. */
const SILENCE_MS = 600;

const NOT_WRITTEN = both('The score is not saved yet.', 'El puntaje aún no se ha guardado.');

/** Beside the finished board: how it ended, and where it ranks. */
export class ResultScreen implements Screen {
  readonly purpose = both(
    'The game is over. Its seed gives the same board again, with --seed on the command line.',
    'La partida ha terminado. Su semilla vuelve a dar el mismo tablero, con --seed en la línea de órdenes.',
  );
  readonly overlay = 'panel';
  private nameField?: NameField;
  private nameWasRefused = false;
  private standing: readonly Span[] = [];
  private progress: 'writing' | 'written' | 'failed' = 'writing';
  /** A key pressed while the score is being written takes effect once it is. */
  private waitingKey?: Input;
  private lastLetterMoveAt?: number;

  constructor(
    private readonly visit: Client,
    private readonly play: PlayScreen,
  ) {
    const save = play.sitting.match.snapshot();
    this.lastLetterMoveAt = play.movesByLetters ? visit.tasks.now() : undefined;
    if (needsName(save, visit.storage)) this.nameField = new NameField(fallbackName(visit));
    else this.record();
  }

  update(input: Input): void {
    const { visit, play } = this;
    const { match } = play.sitting;
    const name = nameOf(input) ?? '';
    if (this.nameField) return this.typeName(input, this.nameField);
    if (!['enter', 'escape', 'n', 'c', 'r', 't'].includes(name)) return;
    if (this.progress === 'writing') this.waitingKey ??= input;
    else if (name === 'enter' || name === 'escape') visit.screens.home();
    else if (name === 'n') play.sitting.playAgain();
    else if (name === 'r' && this.hasReplay) openReplay(visit, match.snapshot());
    else if (name === 't' && this.progress === 'failed') this.record();
    else if (name === 'c' && this.encore) {
      visit.screens.remove(this);
      match.submit(rankedSeatIn(match.game, match.state), this.encore.move);
    }
  }

  draw(frame: Frame): void {
    const { board, view, sitting } = this.play;
    const { headline, tone, banner, details } = sitting.match.game.verdict(view);
    let area = drawPanel(frame, board.resultArea(), undefined, Look[tone]);
    if (banner) {
      drawBanner(frame, { ...area, y: area.y + 1 }, banner, [Look[tone]]);
      area = below(area, area.y + BANNER_HEIGHT + 2);
    }
    const { seed } = sitting.match.header;
    const facts: Span[] = [
      [headline, Look[tone]],
      ...(banner ? [] : [['', Look.text] as const]),
      ...details.map((detail): Span => [detail, Look.text]),
      [phrase`${both('Time', 'Tiempo')} ${clockTime(view.seconds)}`, Look.quiet],
      ...(seed === undefined
        ? []
        : [[phrase`${both('Seed', 'Semilla')} ${seed}`, Look.quiet] as const]),
    ];
    const advice: Span[] = [facts[0], [NAME_ADVICE, Look.warning]];
    const shown = this.nameField && this.nameWasRefused ? advice : facts;
    this.drawStanding(frame, below(area, frame.paragraphs(area, shown, 'centre')));
  }

  hints(): Hint[] {
    if (this.nameField) return [ACCEPT];
    const hints: (Hint | false | undefined)[] = [
      ['enter', both('menu', 'menú')],
      this.progress === 'failed' && ['t', both('retry', 'reintentar')],
      this.encore && ['c', this.encore.label],
      ['n', both('new game', 'otra')],
      this.hasReplay && ['r', both('replay', 'repetición')],
    ];
    return hints.filter((hint) => !!hint);
  }

  private get hasReplay(): boolean {
    return !this.play.sitting.match.header.edited;
  }

  private get encore(): Game['encore'] {
    const { match } = this.play.sitting;
    return match.outcome === 'won' ? match.game.encore : undefined;
  }

  private drawStanding(frame: Frame, area: Rect): void {
    const question: Span = [phrase`${NAME_FOR_TABLE}:`, Look.accent];
    const text = this.nameField ? [question] : this.standing;
    const needed =
      text.flatMap(([words]) => frame.wrap(words, area.width)).length + (this.nameField ? 1 : 0);
    const y = frame.paragraphs(
      below(area, area.y + (needed < area.height ? 1 : 0)),
      text,
      'centre',
    );
    this.nameField?.draw(frame, area.x + Math.floor((area.width - NAME_WIDTH) / 2), y);
  }

  private typeName(input: Input, field: NameField): void {
    const { visit } = this;
    const now = visit.tasks.now();
    if (directionIn(input) && now - (this.lastLetterMoveAt ?? -Infinity) < SILENCE_MS) {
      this.lastLetterMoveAt = now;
      return;
    }
    this.lastLetterMoveAt = undefined;
    if (nameOf(input) !== 'enter' && nameOf(input) !== 'escape') return field.update(input);
    const name = nameOf(input) === 'enter' ? field.name : (field.name ?? fallbackName(visit));
    if (name === undefined) {
      this.nameWasRefused = true;
      return;
    }
    if (name !== fallbackName(visit)) visit.changeSettings({ player: name });
    signScore(this.play.sitting.match, name);
    this.nameField = undefined;
    this.record();
  }

  /** The autosave goes only once the score is safe, so Continue can always try again. */
  private record(): void {
    const { visit } = this;
    const { sitting } = this.play;
    const write = async (): ReturnType<typeof recordGame> => {
      const standing = await recordGame(visit, sitting.match.snapshot());
      if (standing.ok) await sitting.forget();
      return standing;
    };
    this.progress = 'writing';
    visit.tasks.await(write(), (standing) => {
      const { waitingKey } = this;
      this.waitingKey = undefined;
      this.progress = standing.ok ? 'written' : 'failed';
      this.standing = standing.ok ? standing.value : [[NOT_WRITTEN, Look.bad]];
      if (!standing.ok) this.offerRetry(standing.error);
      else if (waitingKey && visit.screens.top === this) this.update(waitingKey);
      visit.redraw();
    });
  }

  private offerRetry(cause: Phrase): void {
    ask(this.visit, {
      title: NOT_WRITTEN,
      text: [[cause, Look.bad]],
      answers: [
        { label: both('Try again', 'Reintentar'), choose: () => this.record() },
        { label: both('Not now', 'Ahora no') },
      ],
    });
  }
}
