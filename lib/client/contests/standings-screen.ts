import type { Contest, ContestRow } from '../../arcade/contests/contest';
import { noteLookedAhead, reasonNotToPlay, reasonNotToReplay } from '../../arcade/contests/enter';
import { describeClosing } from '../../arcade/contests/results';
import type { Member } from '../../arcade/member';
import type { Size } from '../../core/grid';
import { both, phrase, type Phrase } from '../../text/phrase';
import { drawHeader, drawMessage } from '../../ui/chrome';
import type { Frame } from '../../ui/frame';
import { BACK, type Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import { sizeForList } from '../../ui/list-panel';
import { Menu } from '../../ui/menu';
import type { Choice, Outline } from '../../ui/outline';
import type { Screen } from '../../ui/screen';
import { isNarrow } from '../../ui/sizes';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { confirm } from '../dialog';
import { ListScreen } from '../online/list-screen';
import {
  spokenResult,
  STANDINGS,
  standingsCommand,
  tellCode,
  tellStandings,
} from '../online/spoken';
import { contestTitle } from './contest-text';
import { drawStandings, itemOf, type RowItem } from './draw-standings';
import { LiveStandings } from './live-standings';
import { ProjectorScreen } from './projector-screen';

const LOOKING_AHEAD = both(
  'You have not finished your own try. If you watch this one, yours will be practice.',
  'No has terminado tu propio intento. Si miras este, el tuyo será de práctica.',
);
const CLOSING = both(
  'Nobody will be able to play it any more, and games that are under way stop where they are.',
  'Nadie podrá jugarlo ya, y las partidas en curso se detienen donde estén.',
);
const CLOSE = both('Close the contest', 'Cerrar el concurso');

type Needs = Pick<
  ClientContext,
  'screens' | 'navigator' | 'tasks' | 'messages' | 'storage' | 'say'
>;

/** Everyone who has begun a contest, and what this player may do in it. */
export class StandingsScreen implements Screen {
  readonly purpose: Phrase;
  private readonly standings: LiveStandings;
  /** As it was on opening, since a voice would repeat it every minute. */
  private readonly spokenClosing: Phrase;
  private readonly menu = new Menu<RowItem>(() =>
    this.standings.rows.map((row) => itemOf(row, () => this.replay(row))),
  );

  constructor(
    private readonly context: Needs,
    private readonly member: Member,
    private readonly contest: Contest,
    private readonly play: () => void,
  ) {
    const command = `ssh HOST contest results ${contest.code} --csv`;
    this.standings = new LiveStandings(context, contest);
    this.spokenClosing = describeClosing(contest, context.tasks.date(), true);
    this.purpose = both(
      `Everyone plays the same board, once, until the contest closes. Winners come first. For a spreadsheet: ${command}`,
      `Todos juegan el mismo tablero, una vez, hasta que cierra el concurso. Van primero quienes ganan. Para una hoja de cálculo: ${command}`,
    );
  }

  sizeIn(window: Size): Size {
    return sizeForList(window, this.standings.rows.length);
  }

  update(input: Input): void {
    const { screens } = this.context;
    const name = nameOf(input);
    if (name === 'escape') screens.remove(this);
    else if (name === 'c' && this.mayPlay) this.play();
    else if (name === 't')
      screens.push(new ProjectorScreen(this.context, this.member, this.contest));
    else if ((name === 'x' || name === 'delete') && this.mayClose) this.askToClose();
    else this.menu.update(input);
  }

  draw(frame: Frame): void {
    const { contest, member } = this;
    drawHeader(
      frame,
      [contestTitle(contest), Look.accent],
      [describeClosing(contest, this.context.tasks.date())],
      isNarrow(frame) ? [] : [[member.name, Look.strong]],
    );
    drawStandings(frame, contest, this.menu, member.owner);
    drawMessage(frame, this.context.messages.notice);
  }

  outline(): Outline {
    const { contest, member } = this;
    const { say } = this.context;
    const { rows } = this.standings;
    const closing = contest.isOpen
      ? phrase`${both('It', 'El concurso')} ${this.spokenClosing}`
      : both('It has closed.', 'El concurso ha cerrado.');
    const play = contest.players.has(member.owner)
      ? both('Go on with your try', 'Seguir con tu intento')
      : both('Compete', 'Competir');
    const choices: (Choice | false)[] = [
      this.mayPlay && { label: play, choose: this.play },
      {
        label: STANDINGS,
        choose: () => say?.(...tellStandings(this.standings.rows, member.owner)),
      },
      {
        label: both('Replay a try', 'Oír la repetición de un intento'),
        choose: () => this.listTries(),
      },
      this.mayClose && { label: CLOSE, choose: () => this.askToClose() },
    ];
    return {
      title: contestTitle(contest),
      lines: [contest.title, closing, tellCode(contest.code)],
      details: tellStandings(rows, member.owner),
      choices: choices.filter((choice) => !!choice),
      commands: [standingsCommand(member.owner, (use) => use(rows))],
    };
  }

  hints(): Hint[] {
    const hasBegun = this.contest.players.has(this.member.owner);
    const hints: (Hint | false)[] = [
      this.mayPlay && ['c', hasBegun ? both('go on', 'seguir') : both('compete', 'competir')],
      this.standings.rows.length > 0 && ['enter', both('replay', 'ver')],
      ['t', both('large', 'ampliar')],
      this.mayClose && ['x', both('close', 'cerrar')],
      BACK,
    ];
    return hints.filter((hint) => !!hint);
  }

  setActive(isActive: boolean): void {
    this.standings.follow(isActive);
  }

  private get mayPlay(): boolean {
    return reasonNotToPlay(this.contest, this.member.owner) === undefined;
  }

  private get mayClose(): boolean {
    return this.contest.isOpen && this.contest.owner === this.member.owner;
  }

  /** Plain mode's list of everyone. It closes once a try is chosen. */
  private listTries(): void {
    const { screens } = this.context;
    const { rows } = this.standings;
    const list: Screen = new ListScreen<ContestRow>(this.context, {
      ...{ title: STANDINGS, purpose: '', advice: '', heading: () => STANDINGS },
      empty: tellStandings([], this.member.owner)[0],
      subjects: () => rows,
      itemOf: (row) => ({
        label: row.name,
        value: spokenResult(row),
        choose: () => {
          screens.remove(list);
          this.replay(row);
        },
      }),
      listen: () => () => undefined,
    });
    screens.push(list);
  }

  private replay({ owner: player }: ContestRow): void {
    const { contest } = this;
    const { screens, navigator, tasks, storage } = this.context;
    const { owner } = this.member;
    const show = (): void => {
      noteLookedAhead(contest, { owner, storage });
      tasks.await(contest.replayOf(player), (save) => {
        if (!save.ok) this.warn(save.error);
        else if (screens.top === this) navigator.showReplay(save.value);
      });
    };
    const reason = reasonNotToReplay(contest, owner, player);
    const isOwnTryOpen = contest.isOpen && contest.players.has(owner) && !contest.hasEnded(owner);
    if (reason) this.warn(reason);
    else if (isOwnTryOpen) confirm(screens, LOOKING_AHEAD, both('Watch it', 'Mirarlo'), show);
    else show();
  }

  private askToClose(): void {
    const { screens, tasks } = this.context;
    confirm(screens, CLOSING, CLOSE, () =>
      tasks.await(this.contest.close(), (closed) => closed.ok || this.warn(closed.error)),
    );
  }

  private warn(text: Phrase): void {
    this.context.messages.notice = { text, tone: 'warning' };
    this.context.screens.redraw();
  }
}
