import { Alarm, type Cancel } from '../../core/clock';
import type { Size } from '../../core/grid';
import { attendanceAt } from '../../hub/classes/tasks';
import type { Contest, ContestRow } from '../../hub/contests/contest';
import type { Member } from '../../hub/member';
import { both, phrase } from '../../text/phrase';
import type { Frame } from '../../ui/frame';
import type { Outline } from '../../ui/outline';
import type { Actions, Screen } from '../../ui/screen';
import type { ClientContext } from '../context';
import { backFrom } from '../kit/actions';
import { standingsCommand, tellCode, tellStandings } from '../online/spoken';
import { closingLine, contestTitle } from './contest-text';
import { pageAddressOf, type PageAddress } from './draw-address';
import { describeAttendance, drawAttendance } from './draw-attendance';
import { drawProjector } from './draw-projector';
import { followStandings } from './live-standings';

const PAGE_MS = 8000;
/** Three columns of twenty. */
const LARGEST: Size = { width: 240, height: 56 };
/** A page sizes its type to the frame, so fewer cells are read from further away. */
const ON_A_PAGE = { task: { width: 96, height: 24 }, contest: { width: 116, height: 31 } };

/** A contest's code and standings alone, large, for a projector. It shows nothing of the board. */
export class ProjectorScreen implements Screen {
  readonly purpose = both(
    "A contest's code and standings, to show to a class. If the players do not all fit, the pages turn by themselves.",
    'El código y la clasificación de un concurso, para mostrarlos en clase. Si no caben todos, las páginas pasan solas.',
  );
  private readonly nextPage: Alarm;
  private readonly page?: PageAddress;
  private turns = 0;
  private rows: readonly ContestRow[] = [];
  private stopFollowing?: Cancel;
  private stopListening?: Cancel;

  constructor(
    private readonly context: Pick<ClientContext, 'screens' | 'tasks' | 'storage' | 'browser'>,
    private readonly member: Member,
    private readonly contest: Contest,
  ) {
    this.nextPage = new Alarm(context.tasks);
    const { url } = member.hub;
    this.page = url ? pageAddressOf(url, contest.isTask ? undefined : contest.code) : undefined;
  }

  sizeIn({ width, height }: Size): Size {
    const most = this.context.browser
      ? ON_A_PAGE[this.contest.isTask ? 'task' : 'contest']
      : LARGEST;
    return { width: Math.min(width, most.width), height: Math.min(height, most.height) };
  }

  actions(): Actions {
    return [backFrom(this.context.screens, this, 'q')];
  }

  draw(frame: Frame): void {
    const { contest, turns, rows, page } = this;
    const now = this.context.tasks.date();
    if (contest.isTask)
      return drawAttendance(
        frame,
        contest,
        attendanceAt(this.member.hub, contest),
        closingLine(contest, this.context.storage),
        turns,
        page,
      );
    drawProjector(frame, {
      contest,
      turns,
      now,
      rows,
      page,
      closingLine: closingLine(contest, this.context.storage),
    });
  }

  outline(): Outline {
    const { contest, member, rows } = this;
    if (contest.isTask) {
      const groups = describeAttendance(attendanceAt(member.hub, contest));
      const lines = groups.map(({ heading, names }) => phrase`${heading}: ${names.join(', ')}`);
      return {
        title: contestTitle(contest),
        lines: [contest.title, closingLine(contest, this.context.storage)],
        details: lines,
      };
    }
    const state = contest.isOpen
      ? both('Type standings to hear how it is going.', 'Escribe clasificación para oír cómo va.')
      : both(
          'It has closed. Type standings to hear the result.',
          'Ha cerrado. Escribe clasificación para oír el resultado.',
        );
    return {
      title: contestTitle(contest),
      lines: [
        contest.title,
        closingLine(contest, this.context.storage),
        tellCode(contest.code),
        state,
      ],
      details: tellStandings(rows, member.owner, contest.players.size),
      commands: [standingsCommand(member.owner, (use) => use(rows, contest.players.size))],
    };
  }

  setActive(isActive: boolean): void {
    this.member.isProjecting = isActive;
    this.member.hub.notifyLobby();
    this.stopFollowing?.();
    this.stopListening?.();
    this.nextPage.cancel();
    if (!isActive) return;
    this.stopFollowing = followStandings(this.context, this.contest, this.member, (rows) => {
      this.rows = rows;
      this.context.screens.redraw();
    });
    if (this.contest.isTask)
      this.stopListening = this.member.onLobbyChange(() => this.contest.notifyChange());
    this.turnPageLater();
  }

  private turnPageLater(): void {
    this.nextPage.after(PAGE_MS, () => {
      this.turns++;
      this.context.screens.redraw();
      this.turnPageLater();
    });
  }
}
