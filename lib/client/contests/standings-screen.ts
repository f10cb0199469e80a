import {
  isStranger,
  manages,
  NOT_FOR_STRANGERS,
  reasonNotToPlay,
  reasonNotToReplay,
} from '../../hub/contests/access';
import type { Contest, ContestRow } from '../../hub/contests/contest';
import { describeClosing } from '../../hub/contests/results';
import type { Member } from '../../hub/member';
import type { Size } from '../../core/grid';
import type { Written } from '../../repository/disk/write';
import { both, type Phrase } from '../../text/phrase';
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
import { ask, CANCEL, confirm, type Answer } from '../dialog';
import { ListScreen } from '../online/list-screen';
import {
  spokenResult,
  STANDINGS,
  standingsCommand,
  tellCode,
  tellStandings,
} from '../online/spoken';
import { closingLine, contestTitle } from './contest-text';
import { drawStandings, itemOf, type RowItem } from './draw-standings';
import { LiveStandings } from './live-standings';
import { ProjectorScreen } from './projector-screen';

const CLOSING = both(
  'Nobody will be able to play it any more, and games that are under way stop where they are.',
  'Nadie podrá jugarlo ya, y las partidas en curso se detienen donde estén.',
);
const CLOSE = both('Close the contest', 'Cerrar el concurso');
const DELETING = both(
  'Its results and all its tries will be erased. This cannot be undone.',
  'Se borrarán sus resultados y todos sus intentos. No se puede deshacer.',
);
const DELETE = both('Delete the contest', 'Borrar el concurso');
const STRIKING = both(
  'The try will not count, and its row will have zeros.',
  'El intento no contará, y su fila tendrá ceros.',
);
const STRIKE = both('Strike out a try', 'Anular un intento');

type Needs = Pick<
  ClientContext,
  'screens' | 'navigator' | 'tasks' | 'messages' | 'storage' | 'say'
>;

/** A contest's standings, and what this player may do in it. */
export class StandingsScreen implements Screen {
  readonly purpose: Phrase;
  private readonly standings: LiveStandings;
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
    this.standings = new LiveStandings(context, contest, member);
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
    const row = this.menu.highlighted?.row;
    if (name === 'escape') screens.remove(this);
    else if (name === 'c' && this.mayPlay) this.play();
    else if (name === 't')
      screens.push(new ProjectorScreen(this.context, this.member, this.contest));
    else if ((name === 'x' || name === 'delete') && this.mayManage) this.askToEnd();
    else if (name === 'r' && this.mayManage && row) this.askToStrike(row);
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
    const { messages, storage } = this.context;
    drawMessage(frame, messages.notice ?? { text: closingLine(contest, storage), tone: 'text' });
  }

  outline(): Outline {
    const { contest, member } = this;
    const { say, storage } = this.context;
    const { rows } = this.standings;
    const total = contest.players.size;
    const play = contest.hasBegun(member.owner)
      ? both('Go on with your try', 'Seguir con tu intento')
      : both('Compete', 'Competir');
    const maySee = !isStranger(contest, member);
    const choices: (Choice | false)[] = [
      this.mayPlay && { label: play, choose: this.play },
      maySee && {
        label: STANDINGS,
        choose: () =>
          say?.(...tellStandings(this.standings.rows, member.owner, contest.players.size)),
      },
      maySee && {
        label: both('Replay a try', 'Oír la repetición de un intento'),
        choose: () => this.listTries((row) => this.replay(row)),
      },
      this.mayManage && { label: contest.isOpen ? CLOSE : DELETE, choose: () => this.askToEnd() },
      this.mayManage && {
        label: STRIKE,
        choose: () => this.listTries((row) => this.askToStrike(row)),
      },
    ];
    return {
      title: contestTitle(contest),
      lines: [
        contest.title,
        closingLine(contest, storage),
        tellCode(contest.code),
        ...(maySee ? [] : [NOT_FOR_STRANGERS]),
      ],
      details: maySee ? tellStandings(rows, member.owner, total) : [],
      choices: choices.filter((choice) => !!choice),
      commands: maySee ? [standingsCommand(member.owner, (use) => use(rows, total))] : [],
    };
  }

  hints(): Hint[] {
    const hasBegun = this.contest.hasBegun(this.member.owner);
    const hasRows = this.standings.rows.length > 0;
    const end = this.contest.isOpen ? both('close', 'cerrar') : both('delete', 'borrar');
    const hints: (Hint | false)[] = [
      this.mayPlay && ['c', hasBegun ? both('go on', 'seguir') : both('compete', 'competir')],
      hasRows && ['enter', both('replay', 'ver')],
      ['t', both('large', 'ampliar')],
      this.mayManage && ['x', end],
      this.mayManage && hasRows && ['r', both('strike', 'anular')],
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

  private get mayManage(): boolean {
    return manages(this.contest, this.member);
  }

  /** Plain mode's list of everyone. It closes once a try is chosen. */
  private listTries(choose: (row: ContestRow) => void): void {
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
          choose(row);
        },
      }),
      listen: () => () => undefined,
    });
    screens.push(list);
  }

  private replay({ owner: player }: ContestRow): void {
    const { contest } = this;
    const { screens, navigator, tasks } = this.context;
    const reason = reasonNotToReplay(contest, this.member.owner, player);
    if (reason) return this.warn(reason);
    tasks.await(contest.replayOf(player, tasks.workers), (save) => {
      if (!save.ok) this.warn(save.error);
      else if (screens.top === this) navigator.showReplay(save.value);
    });
  }

  /** An open contest is closed, and a closed one deleted. */
  private askToEnd(): void {
    const { contest, member } = this;
    const { screens, tasks } = this.context;
    const { contests } = member.hub;
    if (contest.isOpen)
      return confirm(screens, CLOSING, CLOSE, () => this.report(contests.close(contest, member)));
    const remove = async (): Promise<Written> => {
      const deleted = await contests.delete(contest.code, member);
      if (deleted.ok) tasks.guard(() => screens.remove(this));
      return deleted;
    };
    confirm(screens, DELETING, DELETE, () => this.report(remove()));
  }

  private askToStrike({ owner, name }: ContestRow): void {
    const { contest, member } = this;
    const strike = (label: Phrase, again: boolean): Answer => ({
      label,
      choose: () => this.report(member.hub.contests.strike(contest, owner, again, member)),
    });
    const again = both('Strike it out, and grant another', 'Anularlo y conceder otro');
    ask(this.context.screens, {
      title: both(`Strike out the try of ${name}?`, `¿Anular el intento de ${name}?`),
      text: [[STRIKING, Look.text]],
      answers: [
        { label: CANCEL },
        strike(both('Strike it out', 'Anularlo'), false),
        ...(contest.isOpen ? [strike(again, true)] : []),
      ],
    });
  }

  private report(change: Promise<Written>): void {
    this.context.tasks.await(change, (written) => written.ok || this.warn(written.error));
  }

  private warn(text: Phrase): void {
    this.context.messages.notice = { text, tone: 'warning' };
    this.context.screens.redraw();
  }
}
