import type { Contest } from '../../hub/contests/contest';
import type { ListedContest } from '../../hub/contests/contests';
import { describeClosing } from '../../hub/contests/results';
import type { Member } from '../../hub/member';
import type { Size } from '../../core/grid';
import { both, counted, phrase, type Phrase } from '../../text/phrase';
import { shorten } from '../../text/width';
import { drawHeader } from '../../ui/chrome';
import type { Frame } from '../../ui/frame';
import { BACK, CHOOSE, MOVE, type Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import { sizeForList } from '../../ui/list-panel';
import { Menu, type MenuItem } from '../../ui/menu';
import type { Outline } from '../../ui/outline';
import type { Screen } from '../../ui/screen';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { drawList } from '../online/draw-list';
import { holdKeys } from '../menus/waiting';
import { CONTESTS } from './contest-text';
import { NewContestScreen } from './new-contest-screen';
import { playContest } from './play-contest';
import { ProjectorScreen } from './projector-screen';
import { StandingsScreen } from './standings-screen';

// The ways into the contests: their list, `join CODE` and `watch CODE`.

const ABOUT = both(
  'In a contest everyone plays the same board, once, whenever they like.',
  'En un concurso todos juegan el mismo tablero, una vez, cuando quieran.',
);
const TITLE_SHOWN = 26;
/** The latest. `contest list` gives them all. */
const MOST_LISTED = 500;
const GONE = both('That contest is no longer here.', 'Ese concurso ya no está.');

export function showContests(context: ClientContext, member: Member): void {
  afterLoading(context, member.hub.contests.list(member), (contests) =>
    context.screens.push(new ContestList(context, member, contests)),
  );
}

/** Straight into the player's try, or to the standings if they cannot play. */
export function enterContest(context: ClientContext, member: Member, code: string): void {
  withContest(context, member, code, (contest) => play(context, member, contest));
}

export function projectContest(context: ClientContext, member: Member, code: string): void {
  withContest(context, member, code, (contest) =>
    context.screens.push(new ProjectorScreen(context, member, contest)),
  );
}

function withContest(
  context: ClientContext,
  member: Member,
  code: string,
  show: (contest: Contest) => void,
): void {
  afterLoading(context, member.hub.contests.find(code), (contest) => {
    if (contest) show(contest);
    else context.messages.notice = { text: GONE, tone: 'warning' };
  });
}

/** Keys that are typed meanwhile wait for it. */
function afterLoading<Value>(
  { screens, tasks }: ClientContext,
  loading: Promise<Value>,
  then: (value: Value) => void,
): void {
  const release = holdKeys({ screens });
  tasks.await(loading, (value) => {
    release();
    then(value);
  });
}

function play(context: ClientContext, member: Member, contest: Contest): void {
  playContest(context, member, contest, (note) => showStandings(context, member, contest, note));
}

function showStandings(
  context: ClientContext,
  member: Member,
  contest: Contest,
  note?: Phrase,
): void {
  if (note) context.messages.notice = { text: note, tone: 'warning' };
  if (contest.store.isErased)
    return void (context.messages.notice = { text: GONE, tone: 'warning' });
  if (context.screens.top instanceof StandingsScreen) return context.screens.redraw();
  context.screens.push(
    new StandingsScreen(context, member, contest, () => play(context, member, contest)),
  );
}

/** The contests that this player has opened or entered. Only an admin is shown anyone else's. */
class ContestList implements Screen {
  readonly purpose = both(
    "The contests that you have opened or entered. To enter someone else's, type its code in the lobby.",
    'Los concursos que has abierto o en los que has participado. Para entrar en el de otra persona, escribe su código en el vestíbulo.',
  );
  private readonly menu = new Menu(() => this.items);
  private items: MenuItem[];
  private isStale = false;

  constructor(
    private readonly context: ClientContext,
    private readonly member: Member,
    contests: readonly ListedContest[],
  ) {
    this.items = this.itemsOf(contests);
  }

  sizeIn(window: Size): Size {
    return sizeForList(window, this.items.length);
  }

  update(input: Input): void {
    if (nameOf(input) === 'escape') this.context.screens.remove(this);
    else this.menu.update(input);
  }

  draw(frame: Frame): void {
    drawHeader(frame, [CONTESTS, Look.accent], [], [[this.member.name, Look.strong]]);
    const heading = this.member.isAdmin
      ? both('All contests', 'Todos los concursos')
      : both('Your contests', 'Tus concursos');
    drawList(frame, this.menu, { heading, advice: ABOUT, notice: this.context.messages.notice });
  }

  outline(): Outline {
    return { title: CONTESTS, lines: [ABOUT], choices: this.items };
  }

  hints(): Hint[] {
    return [MOVE, CHOOSE, BACK];
  }

  setActive(isActive: boolean): void {
    const { context, member } = this;
    if (isActive && this.isStale) {
      afterLoading(context, member.hub.contests.list(member), (contests) => {
        this.items = this.itemsOf(contests);
      });
    }
    this.isStale = !isActive;
  }

  private itemsOf(listed: readonly ListedContest[]): MenuItem[] {
    const { context, member } = this;
    const show = (contest: Contest): void => showStandings(context, member, contest);
    const contests = listed.slice(0, MOST_LISTED).map((contest) => {
      const { en, es } = phrase`${contest.title}`;
      const title = context.say
        ? contest.title
        : both(shorten(en, TITLE_SHOWN), shorten(es, TITLE_SHOWN));
      const players = counted(
        contest.playerCount,
        both('player', 'persona'),
        both('players', 'personas'),
      );
      return {
        label: phrase`${contest.code}${context.say ? ', ' : '  '}${title}`,
        value: phrase`${players} · ${describeClosing(contest, context.tasks.date())}`,
        choose: () => withContest(context, member, contest.code, show),
      };
    });
    const open = (): void => context.screens.push(new NewContestScreen(context, member, show));
    return [{ label: both('Open a contest…', 'Abrir un concurso…'), choose: open }, ...contests];
  }
}
