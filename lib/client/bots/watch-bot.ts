import { nextTurn } from '../../core/clock';
import type { Size } from '../../core/grid';
import { seatsUpTo } from '../../core/rules';
import type { Level } from '../../games/bots';
import type { Save } from '../../games/save';
import { SKILL_NAMES } from '../../games/players';
import { contestantOf } from '../../session/bots/players';
import { botSave, Referee, type SeatResult } from '../../session/bots/referee';
import { both, phrase, say, type Phrase } from '../../text/phrase';
import type { Frame } from '../../ui/frame';
import type { Actions } from '../../ui/screen';
import { ASIDE_WIDTH, boardSize, USUAL } from '../../ui/sizes';
import type { ClientContext } from '../context';
import { backFrom } from '../kit/actions';
import type { BotMatch } from '../opening';
import { coachAction, ReplayScreen } from '../play/replay-screen';
import { coachFault } from '../../session/analysis';
import { showFault } from './show-fault';
import { StderrLog } from './stderr-log';

const HEADLINES = {
  won: both('has won', 'ganó'),
  draw: both('has drawn', 'empató'),
  lost: both('has lost', 'perdió'),
};

/** The game is played as fast as the bot answers, and shown as a replay that follows behind. */
export function watchBot(
  context: ClientContext,
  match: BotMatch,
  level: Level,
  seed: number,
): void {
  const { mode, options, bot, name } = match;
  const rival = say(
    phrase`${both('Computer', 'Computadora')} ${SKILL_NAMES[level]}`,
    context.settings.language,
  );
  const seats = seatsUpTo(mode.seatCount(options));
  const own = options.computer === 1 ? 2 : 1;
  const names = seats.map((seat) =>
    seat === own ? name : seats.length > 2 ? `Robot ${seat}` : rival,
  );
  const start = botSave(mode, options, seed, names);
  const players = seats.map((seat) => contestantOf(mode, seat === own ? bot : level, seed, seat));
  const again = (): void => watchBot(context, match, level, context.entropy());
  const command = match.commandFor(seed, seats.length > 1 ? level : undefined);
  context.screens.push(
    new BotScreen(context, match, start, new Referee(mode, start, players), {
      own,
      again,
      command,
    }),
  );
}

class BotScreen extends ReplayScreen {
  private readonly log = new StderrLog();
  private result?: SeatResult;
  private hasAside = false;
  private hasReported = false;

  constructor(
    private readonly client: ClientContext,
    private readonly match: BotMatch,
    start: Save,
    private readonly referee: Referee,
    private readonly game: { readonly own: number; readonly command: string; again(): void },
  ) {
    super(client, { ...start, moves: [] }, start.state, [game.own]);
    const { bot } = match;
    let shown = 0;
    // What it prints while thinking belongs to the step that it is about to make.
    if (typeof bot !== 'string') bot.onStderr = (text) => this.log.add(shown + 1, text);
    const onTurn = async (): Promise<void> => {
      // Keys get in, and so does standard error that was written just before the answer.
      await nextTurn();
      client.tasks.guard(() => this.extend(referee.moves.slice(shown)));
      shown = referee.moves.length;
    };
    client.tasks.await(referee.play(onTurn), (results) => {
      this.result = results[game.own - 1];
      if (client.screens.has(this)) this.extend([]);
    });
  }

  override sizeIn(window: Size): Size {
    this.hasAside = window.width >= USUAL.width + ASIDE_WIDTH;
    return boardSize(this.hasAside ? { ...window, width: window.width - ASIDE_WIDTH } : window);
  }

  override actions(): Actions {
    const { client, referee, game, step } = this;
    const hasCoach = this.result && !coachFault({ ...this.save, state: referee.state });
    const analyse = (): void =>
      client.navigator.showCoach(referee.save, { seats: [game.own], ...(step > 0 && { step }) });
    const again = (): void => {
      client.screens.remove(this);
      game.again();
    };
    const [pause, ...others] = this.playbackActions(true);
    const label = both('new', 'otra');
    const does = both('watch another game', 'ver otra partida');
    return [
      pause,
      hasCoach && coachAction(analyse),
      { keys: ['n'], label, command: { name: label, does }, run: again },
      ...others.filter((action) => !Array.isArray(action) || action[0] !== 'vertical'),
      backFrom(client.screens, this, 'q'),
    ];
  }

  override draw(frame: Frame): void {
    super.draw(frame);
    frame.aside = (wide, column) => this.log.draw(wide, column, this.step + Number(this.isAtEnd));
  }

  /** Stopping the bot lets the next game run its file as it is then. */
  close(): void {
    this.referee.stop();
    if (typeof this.match.bot !== 'string') this.match.bot.stop();
  }

  protected override get isComplete(): boolean {
    return this.result !== undefined;
  }

  protected override caption(): Phrase {
    return super.caption(phrase`${both('seed', 'semilla')} ${this.save.seed ?? 0}`);
  }

  protected override onStep(): void {
    const { client, match, result, view } = this;
    if (client.isPlain) client.say(...this.log.linesAt(this.step));
    const note = !client.isPlain && !this.hasAside && this.log.latestBy(this.step);
    if (note) view.notice = { text: `> ${note}`, tone: 'text' };
    if (!this.isAtEnd || !result) return;
    const { fault, outcome, score } = result;
    const verdict = phrase`${match.name} ${HEADLINES[outcome]}. ${both('Score', 'Puntaje')}: ${score}.`;
    view.notice = { text: verdict, tone: outcome === 'lost' ? 'bad' : 'good' };
    if (fault && !this.hasReported) showFault(client, match.name, fault, this.game.command);
    this.hasReported = true;
  }
}
