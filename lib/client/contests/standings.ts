import type { Cancel } from '../../core/clock';
import type { Size } from '../../core/grid';
import {
  isStranger,
  manages,
  maySeeSolution,
  NOT_FOR_STRANGERS,
  reasonNotToPlay,
  reasonNotToReplay,
} from '../../hub/contests/access';
import type { Contest, ContestRow } from '../../hub/contests/contest';
import { describeClosing } from '../../hub/contests/results';
import type { Member } from '../../hub/member';
import type { Written } from '../../repository/disk/write';
import type { Owner } from '../../repository/server/player-register';
import { both, phrase, type Phrase, type Words } from '../../text/phrase';
import type { Notice } from '../../ui/chrome';
import type { Column } from '../../ui/columns';
import type { Span } from '../../ui/frame';
import type { Action, Actions, Screen } from '../../ui/screen';
import { isNarrow } from '../../ui/sizes';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { ask, CANCEL, confirm, type Answer } from '../kit/dialog';
import { ListScreen, showList, type List, type PlainList } from '../kit/list';
import { afterWaiting } from '../kit/waiting';
import {
  spokenResult,
  STANDINGS,
  standingsCommand,
  tellCode,
  tellStandings,
} from '../online/spoken';
import { solutionAction } from '../play/replay-screen';
import { MARK } from '../text/titles';
import { standingsColumns } from './columns';
import { closingLine, contestTitle } from './contest-text';
import { followStandings } from './live-standings';
import { ProjectorScreen } from './projector-screen';
import { askToExtend, EXTEND, REPORT, showReport } from './task-screens';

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
  'screens' | 'navigator' | 'tasks' | 'messages' | 'storage' | 'say' | 'browser'
>;

export function showStandings(
  context: Needs,
  member: Member,
  contest: Contest,
  play: () => void,
): void {
  const { screens } = context;
  if (!(screens.top instanceof ListScreen && screens.top.list instanceof Standings))
    screens.push(new Standings(context, member, contest, play).screen);
}

/** A contest's standings, and what this player may do in it. */
class Standings implements List<ContestRow> {
  readonly screen: ListScreen<ContestRow>;
  readonly title: Span;
  readonly purpose: Phrase;
  readonly columns: readonly Column<ContestRow>[];

  constructor(
    private readonly context: Needs,
    private readonly member: Member,
    private readonly contest: Contest,
    private readonly play: () => void,
  ) {
    const command = `ssh HOST contest results ${contest.code} --csv`;
    this.screen = new ListScreen(context, this);
    this.title = [contestTitle(contest), Look.accent];
    this.columns = standingsColumns(contest, member.owner);
    const forSpreadsheet = context.browser
      ? ''
      : both(` For a spreadsheet: ${command}`, ` Para una hoja de cálculo: ${command}`);
    const rules = contest.isTask
      ? both(
          "Each pupil's best try, and its mark. Its teacher presses t for the projector, which shows no marks.",
          'El mejor intento de cada alumno, y su nota. Con t, su docente abre el proyector, que no muestra notas.',
        )
      : both(
          'Everyone plays the same board, once, until the contest closes. Winners come first.',
          'Todos juegan el mismo tablero, una vez, hasta que cierra el concurso. Van primero quienes ganan.',
        );
    this.purpose = phrase`${rules}${forSpreadsheet}`;
  }

  get heading(): Words {
    return this.contest.title;
  }

  get badges(): Words[] {
    return [describeClosing(this.contest, this.context.tasks.date())];
  }

  get notice(): Notice {
    return { text: closingLine(this.contest, this.context.storage), tone: 'text' };
  }

  get empty(): Words {
    const { isOpen, code, players } = this.contest;
    if (this.contest.isTask)
      return manages(this.contest, this.member)
        ? both('No try has been begun yet.', 'Aún no hay ningún intento.')
        : both('You have no try at it.', 'No tienes ningún intento.');
    if (players.size > 0) return NOT_FOR_STRANGERS;
    if (!isOpen) return both('Nobody played.', 'No jugó nadie.');
    return both(
      `Nobody has begun yet. Tell them the code: ${code}`,
      `Aún no ha empezado nadie. Diles el código: ${code}`,
    );
  }

  get plain(): PlainList<ContestRow> {
    const { contest, member, maySee } = this;
    const rows = this.screen.picker.rows();
    const command = standingsCommand(member.owner, (use) => use(rows, contest.players.size));
    return {
      title: contestTitle(contest),
      lines: [
        contest.title,
        this.notice.text,
        tellCode(contest.code),
        maySee ? '' : NOT_FOR_STRANGERS,
      ],
      details: maySee ? this.leaders() : [],
      commands: maySee && !contest.isTask ? [command] : [],
      hasNoRows: true,
    };
  }

  corner(frame: Size): Span[] {
    return isNarrow(frame) ? [] : [[this.member.name, Look.strong]];
  }

  load(show: (rows: readonly ContestRow[]) => void): Cancel {
    return followStandings(this.context, this.contest, this.member, show);
  }

  /** The highlight follows the pupil as rows reorder, so that a key never hits the wrong try. */
  idOf({ owner }: ContestRow): Owner {
    return owner;
  }

  choose(row: ContestRow): Action {
    return { label: both('replay', 'ver'), run: () => this.replay(row) };
  }

  actions(row: ContestRow | undefined): Actions {
    const { context, contest, member, maySee } = this;
    const mayManage = manages(contest, member);
    const [play, playChoice] = contest.hasBegun(member.owner)
      ? [both('go on', 'seguir'), both('Go on with your try', 'Seguir con tu intento')]
      : contest.isTask
        ? [both('play', 'jugar'), both('Begin a try', 'Empezar un intento')]
        : [both('compete', 'competir'), both('Compete', 'Competir')];
    const project = (): void => {
      // Or leaving the projector would put the marks on the wall.
      if (contest.isTask && mayManage) context.screens.remove(this.screen);
      context.screens.push(new ProjectorScreen(context, member, contest));
    };
    const forTeacher = [
      { label: REPORT, choose: () => showReport(context, member, contest) },
      { label: EXTEND, choose: () => askToExtend(context, member, contest) },
      {
        label: both('Show on a projector', 'Mostrar en un proyector'),
        choose: project,
      },
    ];
    return [
      !reasonNotToPlay(contest, member.owner) && {
        keys: ['c'],
        label: play,
        choice: { label: playChoice },
        run: this.play,
      },
      maySee && { choice: { label: STANDINGS }, run: () => context.say(...this.leaders()) },
      maySee && {
        choice: { label: both('Replay a try', 'Oír la repetición de un intento') },
        run: () => this.listTries((chosen) => this.replay(chosen)),
      },
      maySeeSolution(contest, member) &&
        contest.level.mode.solving &&
        solutionAction(context, 'c', contest.level),
      {
        keys: ['t'],
        label: mayManage ? undefined : both('large', 'en grande'),
        run: project,
      },
      mayManage && {
        keys: ['m'],
        label: both('more', 'más'),
        run: () =>
          ask(context.screens, {
            title: contestTitle(contest),
            text: [],
            answers: [...forTeacher, { label: CANCEL }],
          }),
      },
      ...(mayManage ? forTeacher.slice(0, -1) : []).map(({ label, choose }) => ({
        choice: { label },
        run: choose,
      })),
      mayManage && {
        keys: ['x', 'delete'],
        label: contest.isOpen ? both('close', 'cerrar') : both('delete', 'borrar'),
        choice: { label: contest.isOpen ? CLOSE : DELETE },
        run: () => this.askToEnd(),
      },
      mayManage &&
        row && { keys: ['r'], label: both('strike', 'anular'), run: () => this.askToStrike(row) },
      mayManage && {
        choice: { label: STRIKE },
        run: () => this.listTries((chosen) => this.askToStrike(chosen)),
      },
    ];
  }

  private get maySee(): boolean {
    return !isStranger(this.contest, this.member);
  }

  private leaders(): Phrase[] {
    const rows = this.screen.picker.rows();
    if (this.contest.isTask) return rows.map(({ name, mark }) => phrase`${name}: ${MARK} ${mark}.`);
    return tellStandings(rows, this.member.owner, this.contest.players.size);
  }

  /** Plain mode's list of everyone. It closes once a try is chosen. */
  private listTries(choose: (row: ContestRow) => void): void {
    const rows = this.screen.picker.rows();
    const list: Screen = showList<ContestRow>(this.context, {
      title: this.title,
      heading: STANDINGS,
      columns: this.columns,
      empty: this.empty,
      load(show) {
        show(rows);
      },
      choose: (row) => ({
        run: () => {
          this.context.screens.remove(list);
          choose(row);
        },
      }),
      plain: { value: spokenResult, isPaged: true },
    });
  }

  private replay({ owner: player }: ContestRow): void {
    const { context, contest } = this;
    const { screens, navigator, messages, tasks } = context;
    const reason = reasonNotToReplay(contest, this.member.owner, player);
    if (reason) return messages.warn(reason);
    afterWaiting(context, contest.replayOf(player, tasks.workers), (save) => {
      if (!save.ok) messages.warn(save.error);
      else if (screens.top === this.screen) navigator.showReplay(save.value);
    });
  }

  /** Asks to close an open contest, or to delete a closed one. */
  private askToEnd(): void {
    const { contest, member } = this;
    const { screens, tasks } = this.context;
    const { contests } = member.hub;
    if (contest.isOpen)
      return confirm(screens, CLOSING, CLOSE, () => this.report(contests.close(contest, member)));
    const remove = async (): Promise<Written> => {
      const deleted = await contests.delete(contest.code, member);
      if (deleted.ok) tasks.guard(() => screens.remove(this.screen));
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
    const strikes = [
      strike(both('Strike it out', 'Anularlo'), false),
      ...(contest.isOpen ? [strike(again, true)] : []),
    ];
    ask(this.context.screens, {
      title: both(`Strike out the try of ${name}?`, `¿Anular el intento de ${name}?`),
      text: [[STRIKING, Look.text]],
      answers: [...strikes, { label: CANCEL }],
      first: strikes.length,
    });
  }

  private report(change: Promise<Written>): void {
    afterWaiting(this.context, change, (written) => {
      if (!written.ok) this.context.messages.warn(written.error);
    });
  }
}
