import { clamp, cycle } from '../../core/lists';
import type { Seat } from '../../core/rules';
import { humanSeatsIn } from '../../games/mode';
import type { Save } from '../../games/save';
import {
  Analysis,
  coachFault,
  reportOn,
  type JudgedTurn,
  type Report,
  type Turn,
} from '../../session/analysis';
import { isAtStake, reasonToWithhold } from '../../session/fair-play';
import { both, capitalised, phrase, type Phrase, type Words } from '../../text/phrase';
import { drawMessage, drawPanel, PANEL_INSET } from '../../ui/chrome';
import type { Frame, Span } from '../../ui/frame';
import type { Input } from '../../ui/input';
import type { Outline } from '../../ui/outline';
import { runnable, type Action, type Actions } from '../../ui/screen';
import { isNarrow } from '../../ui/sizes';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { backFrom } from '../kit/actions';
import { ask, tell } from '../kit/dialog';
import { holdKeys } from '../kit/waiting';
import type { CoachRequest } from '../navigator';
import { FINAL_BOARD_KEYS } from '../play/final-board';
import { ReplayScreen } from '../play/replay-screen';
import { ACCURACY } from '../text/titles';
import { drawChances, LUCK_MARK } from './chart';
import { RetryScreen, TRY_AGAIN } from './retry-screen';
import * as text from './text';

const BAR_WIDTH = 30;
const CHART_ROWS = { least: 4, most: 11 };
/** Kept for the text under the chart, so that the chart seldom changes height. */
const TEXT_ROWS = 6;

/** Analyses a game, with its progress on show, and then opens the coach. */
export function showCoach(context: ClientContext, save: Save, request: CoachRequest = {}): void {
  const { screens, tasks, storage, isPlain } = context;
  const refuse = (fault: Phrase): void =>
    tell(screens, text.COACH, [[phrase`${capitalised(fault)}.`, Look.warning]]);
  const fault = coachFault(save) ?? reasonToWithhold(storage, save);
  if (fault) return refuse(fault);
  const analysis =
    request.analysis ??
    new Analysis(tasks, save, request.seats ?? humanSeatsIn(save.mode, save.state));
  // Only plain mode holds its input. On a screen, Esc must be able to cancel.
  const release = isPlain ? holdKeys(context) : undefined;
  const onEscape = (): void => void (request.analysis ?? analysis.cancel());
  const title = both('Analysing', 'Analizando');
  const dialog = ask(screens, { title, text: [], answers: [], onEscape });
  analysis.watch(() => {
    const done = Math.round(analysis.share * BAR_WIDTH);
    if (!isPlain)
      dialog.question.text = [['█'.repeat(done) + '░'.repeat(BAR_WIDTH - done), Look.accent]];
    screens.redraw();
    if (analysis.share < 1) return;
    release?.();
    if (!screens.has(dialog)) return;
    screens.remove(dialog);
    if (analysis.turns.length === 0) refuse(text.NO_TURNS);
    else new CoachScreen(context, save, analysis, analysis.seats[0], request).open(request.step);
  });
}

/** A replay for one seat, with its chances charted and its costliest turns drawn on the board. */
class CoachScreen extends ReplayScreen {
  override readonly purpose = both(
    'The chart is your chances of winning against an equal, and a point is 1% of them. Under it, 1 to 3 mark the turns that cost you most, ! a good move that was hard to find, and @ luck. On the board, xx is the move that you played and the arrows are a better one. A turn is judged only by what you could know.',
    'La gráfica son tus probabilidades de ganar a un igual, y un punto es un 1% de ellas. Debajo, del 1 al 3 marcan los turnos que más te costaron, ! una buena jugada difícil de ver y @ la suerte. En el tablero, xx es tu jugada y las flechas, una mejor. Cada turno se juzga solo por lo que podías saber.',
  );
  private readonly turns: readonly Turn[];
  private readonly report: Report;
  private readonly moments: readonly JudgedTurn[];
  /** In a narrow frame the panel covers the maze, so it is hidden at a key turn. This inverts that. */
  private isPanelToggled = false;
  /** As last drawn. */
  private isNarrow = false;

  constructor(
    private readonly needs: ClientContext,
    save: Save,
    private readonly analysis: Analysis,
    seat: Seat,
    private readonly request: CoachRequest,
  ) {
    super(needs, save, analysis.opening, [seat]);
    const { match } = analysis.turns[analysis.turns.length - 1];
    this.turns = analysis.turns.filter((turn) => !request.isInPlay || turn.match === match);
    this.report = reportOn(save.mode, this.turns, seat);
    this.moments = text.momentsIn(this.report);
    this.playing = false;
  }

  open(step = this.report.mistakes.at(0)?.from ?? Infinity): void {
    this.needs.screens.push(this);
    this.seek(clamp(step, this.turns[0].from, this.turns[this.turns.length - 1].to), false);
  }

  override actions(): Actions {
    const { moments, mistake, index, step, analysis, report } = this;
    const show = (turn?: Turn) => (): void => this.showMoment(turn);
    const otherSeat =
      analysis.seats[cycle(analysis.seats.indexOf(report.seat) + 1, analysis.seats.length)];
    const own: Actions = [
      moments.length > 0 && ['vertical', both('key turns', 'turnos clave')],
      { keys: ['up'], run: show(moments.findLast(({ from }) => from < step) ?? moments.at(-1)) },
      { keys: ['down'], run: show(moments.find(({ from }) => from > step) ?? moments.at(0)) },
      ...report.mistakes.map((turn, at): Action => ({ keys: [String(at + 1)], run: show(turn) })),
      !(mistake && (this.isNarrow || otherSeat !== report.seat)) && [
        'sideways',
        both('step', 'paso'),
      ],
      { keys: ['left'], run: () => this.showTurn(index - 1) },
      { keys: ['right'], run: () => this.showTurn(index + 1) },
      mistake && {
        keys: ['enter'],
        label: TRY_AGAIN,
        command: {
          name: both('try', 'probar'),
          does: both('play this turn again', 'volver a jugar este turno'),
        },
        run: () => this.retry(mistake),
      },
      otherSeat !== report.seat && {
        keys: ['tab'],
        label: both('rival', 'rival'),
        command: {
          name: both('rival', 'rival'),
          does: both("hear the other player's turns", 'oír los turnos del otro jugador'),
        },
        run: () => {
          this.needs.screens.remove(this);
          new CoachScreen(this.needs, this.save, analysis, otherSeat, this.request).open();
        },
      },
      this.isNarrow && {
        keys: FINAL_BOARD_KEYS,
        label: both('chart', 'gráfica'),
        run: () => (this.isPanelToggled = !this.isPanelToggled),
      },
      backFrom(this.needs.screens, this),
    ];
    // The replay's other keys still work, but the last line has no room for them.
    const inherited = runnable(this.playbackActions()).map((action) => ({
      ...action,
      label: undefined,
    }));
    return [...own, ...inherited];
  }

  override update(input: Input): void {
    this.board.browse?.(input);
  }

  override draw(frame: Frame): void {
    const { moment, report, turns, view } = this;
    const isPraised = moment && text.isPraised(report, moment);
    const sketch = moment?.verdict.sketch;
    view.sketch = sketch && isPraised ? { played: [], better: sketch.played } : sketch;
    this.isNarrow = isNarrow(frame);
    super.draw(frame);
    if (!this.isNarrow || !!moment === this.isPanelToggled) return this.drawPanel(frame);
    if (!moment) return;
    const heading = text.headingOf(report, moment, turns);
    drawMessage(frame, {
      text: phrase`${heading}${isPraised ? '' : '.'} ${text.reasonOf(report, moment)}`,
      tone: 'text',
    });
  }

  override outline(): Outline {
    const { report, turns, moments, moment } = this;
    const { commands } = super.outline();
    return {
      title: text.COACH,
      lines: [
        phrase`${this.heading}.`,
        text.describeChances(report.seat, turns),
        ...text.overviewOf(report, turns),
        moment ? text.describeMoment(report, moment, turns) : '',
      ],
      choices: moments.map((turn) => ({
        label: text.nameOfTurn(turn, turns),
        value: text.verdictOf(report, turn),
        choose: () => this.showMoment(turn),
      })),
      commands,
      question: this.mistake
        ? both(
            'Type try to play this turn again, look to hear the position, or a number.',
            'Escribe probar para repetir este turno, mirar para oír la posición, o un número.',
          )
        : undefined,
    };
  }

  protected override caption(): Phrase {
    return text.COACH;
  }

  /** The index of the next turn to be played, or `turns.length` at the end of the game. */
  private get index(): number {
    const index = this.turns.findIndex(({ to }) => to > this.step);
    return index < 0 ? this.turns.length : index;
  }

  private get moment(): JudgedTurn | undefined {
    return this.moments.find(({ from }) => from === this.step);
  }

  private get mistake(): JudgedTurn | undefined {
    return this.report.mistakes.find(({ from }) => from === this.step);
  }

  private get heading(): Words {
    const { seat, accuracy } = this.report;
    const name = this.analysis.seats.length > 1 ? phrase`${this.view.names[seat - 1]}: ` : '';
    return phrase`${name}${accuracy === undefined ? text.COACH : phrase`${ACCURACY} ${accuracy}%`}`;
  }

  private showTurn(index: number): void {
    const turn = this.turns[clamp(index, 0, this.turns.length - 1)];
    this.seek(index < this.turns.length ? turn.from : turn.to, false);
  }

  private showMoment(turn?: Turn): void {
    this.isPanelToggled = false;
    if (turn) this.seek(turn.from, false);
  }

  private retry(turn: JudgedTurn): void {
    const { needs, save, request } = this;
    // Playing on would show what is to come in a game that its player has yet to finish.
    const mayPlayOn = !request.isInPlay && !isAtStake(needs.storage, save);
    needs.screens.push(new RetryScreen(needs, save, this.state, turn, mayPlayOn));
  }

  private get paragraphs(): Span[] {
    const { moment, report, turns, index } = this;
    if (moment) {
      const { played, better } = moment.verdict.words;
      const isPraised = text.isPraised(report, moment);
      const heading = text.headingOf(report, moment, turns);
      return [
        [heading, Look.strong],
        [phrase`${text.PLAYED}: ${played}`, isPraised ? Look.good : Look.bad],
        ...(isPraised ? [] : [[phrase`${text.BETTER}: ${better}`, Look.good] as const]),
        [text.reasonOf(report, moment), Look.text],
      ];
    }
    const [turn, last] = [turns.at(index), index > 0 ? turns[index - 1] : undefined];
    const chance = text.percent(text.chanceFor(report.seat, turn?.before ?? last?.after ?? 0));
    const where = turn ? text.nameOfTurn(turn, turns) : both('The end', 'Final');
    const luck =
      last?.luck &&
      text.describeLuck(capitalised(last.luck.cause), text.luckFor(report.seat, [last]));
    return [
      [phrase`${where}: ${chance} ${both('for you', 'para ti')}`, Look.strong],
      ...(luck ? [[luck, LUCK_MARK[1]] as const] : []),
      ...text.overviewOf(report, turns).map((line): Span => [line, Look.text]),
    ];
  }

  private drawPanel(frame: Frame): void {
    const { paragraphs } = this;
    const room = this.board.resultArea(frame);
    const rows = paragraphs.flatMap(([words]) =>
      frame.wrap(words, room.width - PANEL_INSET),
    ).length;
    const chartRows = clamp(
      room.height - 2 - Math.max(rows, TEXT_ROWS),
      CHART_ROWS.least,
      CHART_ROWS.most,
    );
    const height = Math.max(chartRows + rows + 2, Math.min(room.height, chartRows + TEXT_ROWS + 2));
    const box = { ...room, y: Math.min(room.y, room.y + room.height - height), height };
    frame.cover(room);
    const area = drawPanel(frame, box, [this.heading, Look.accent]);
    drawChances(
      frame,
      { ...area, height: chartRows },
      this.turns,
      this.report,
      this.index,
      (index) => this.showTurn(index),
    );
    frame.paragraphs({ ...area, y: area.y + chartRows, height: rows }, paragraphs);
    frame.focus = { x: area.x, y: area.y + chartRows };
  }
}
