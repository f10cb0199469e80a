import type { Contest, ContestRow } from '../../arcade/contests/contest';
import { describeClosing, STATUS_NAMES } from '../../arcade/contests/results';
import type { Member } from '../../arcade/member';
import { Alarm } from '../../core/clock';
import { clamp } from '../../core/lists';
import { NAME_WIDTH } from '../../text/names';
import { both, counted, phrase } from '../../text/phrase';
import { clockTime } from '../../text/time';
import { padEnd } from '../../text/width';
import { BANNER_HEIGHT, drawBanner } from '../../ui/banner';
import { drawHeader } from '../../ui/chrome';
import type { Frame } from '../../ui/frame';
import { BACK, type Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import type { Screen } from '../../ui/screen';
import { BOLD, Ink, Look, SOLID } from '../../ui/style';
import type { ClientContext } from '../context';
import { LiveStandings } from './live-standings';

const FIRST_ROW = BANNER_HEIGHT + 5;
/** Each has a blank row below it, to be read from the back of a classroom. */
const ROWS_A_PAGE = 7;
const PAGE_MS = 8000;
const BAR = { x: 28, width: 25 };
const PODIUM = [Ink.yellow, Ink.plain, Ink.orange];

/** A contest's code and standings alone, large, for a projector. It shows nothing of the board. */
export class ProjectorScreen implements Screen {
  readonly purpose = both(
    "A contest's code and standings, to show to a class. With more than seven players, the pages turn by themselves.",
    'El código y la clasificación de un concurso, para mostrarlos en clase. Con más de siete participantes, las páginas pasan solas.',
  );
  private readonly standings: LiveStandings;
  private readonly nextPage: Alarm;
  private turns = 0;

  constructor(
    private readonly context: Pick<ClientContext, 'screens' | 'tasks'>,
    private readonly member: Member,
    private readonly contest: Contest,
  ) {
    this.standings = new LiveStandings(context, contest);
    this.nextPage = new Alarm(context.tasks);
  }

  update(input: Input): void {
    if (nameOf(input) === 'escape' || nameOf(input) === 'q') this.context.screens.remove(this);
  }

  draw(frame: Frame): void {
    const { contest } = this;
    const { rows } = this.standings;
    const count = counted(
      rows.length,
      both('player', 'participante'),
      both('players', 'participantes'),
    );
    drawHeader(
      frame,
      [phrase`${both('Contest', 'Concurso')} ${contest.code}`, Look.accent],
      [describeClosing(contest, this.context.tasks.date())],
      [[count, Look.strong]],
    );
    drawBanner(frame, { x: 0, y: 2, width: frame.width, height: BANNER_HEIGHT }, contest.code, [
      Ink.cyan,
    ]);
    frame.centre(BANNER_HEIGHT + 3, [[contest.title, Look.strong]]);
    const first = (this.turns % Math.max(1, Math.ceil(rows.length / ROWS_A_PAGE))) * ROWS_A_PAGE;
    const most = Math.max(1, ...rows.map(lengthOf));
    rows
      .slice(first, first + ROWS_A_PAGE)
      .forEach((row, index) => drawRow(frame, FIRST_ROW + index * 2, row, most));
    if (rows.length === 0 && contest.isOpen) {
      const invitation = both(
        `To play: ssh -t HOST join ${contest.code}`,
        `Para jugar: ssh -t SERVIDOR join ${contest.code}`,
      );
      frame.centre(FIRST_ROW + 4, [[invitation, Look.text]]);
    }
  }

  hints(): Hint[] {
    return [BACK];
  }

  setActive(isActive: boolean): void {
    this.member.isProjecting = isActive;
    this.member.arcade.announce();
    this.standings.follow(isActive);
    if (isActive) this.turnPageLater();
    else this.nextPage.cancel();
  }

  private turnPageLater(): void {
    this.nextPage.after(PAGE_MS, () => {
      this.turns++;
      this.context.screens.redraw();
      this.turnPageLater();
    });
  }
}

function lengthOf({ progress, score }: ContestRow): number {
  return progress ?? score;
}

function drawRow(frame: Frame, y: number, row: ContestRow, most: number): void {
  const ink = PODIUM[row.rank - 1] ?? Ink.cyan;
  const width = clamp(Math.round((lengthOf(row) / most) * BAR.width), 0, BAR.width);
  frame.put(
    1,
    y,
    `${String(row.rank).padStart(3)}  ${padEnd(frame.say(row.name), NAME_WIDTH)}`,
    ink | BOLD,
  );
  frame.fill({ ...BAR, y, height: 1 }, '·', Look.border);
  frame.fill({ x: BAR.x, y, width, height: 1 }, '█', ink | SOLID);
  frame.right(frame.width - 1, y, [
    [String(row.score), Look.strong],
    [clockTime(row.seconds).padStart(8), Look.text],
    [
      ` ${padEnd(frame.say(STATUS_NAMES[row.status]), 10)}`,
      row.status === 'won' ? Look.good : Look.quiet,
    ],
  ]);
}
