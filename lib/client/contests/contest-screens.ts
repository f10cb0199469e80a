import { isStranger, NOT_IN_CLASS } from '../../hub/contests/access';
import type { Contest } from '../../hub/contests/contest';
import type { ListedContest } from '../../hub/contests/contests';
import { describeClosing } from '../../hub/contests/results';
import type { Member } from '../../hub/member';
import { aloud, both, counted, phrase, type Phrase } from '../../text/phrase';
import { labelAndValue } from '../../ui/columns';
import { CHOOSE } from '../../ui/hints';
import type { MenuItem } from '../../ui/menu';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { showList } from '../kit/list';
import { afterWaiting } from '../kit/waiting';
import { CONTESTS } from './contest-text';
import { showNewContest } from './new-contest';
import { playContest } from './play-contest';
import { ProjectorScreen } from './projector-screen';
import { showStandings } from './standings';

// The ways into the contests: their list, `join CODE` and `watch CODE`.

const ABOUT = both(
  'In a contest everyone plays the same board, once, whenever they like.',
  'En un concurso todos juegan el mismo tablero, una vez, cuando quieran.',
);
/** The latest. `contest list` gives them all. */
const MOST_LISTED = 500;
const GONE = both('That contest is no longer here.', 'Ese concurso ya no está.');

interface Row extends Pick<MenuItem, 'label' | 'value'> {
  readonly run: () => void;
}

/** The contests that this player has opened or entered. Only an admin is shown anyone else's. */
export function showContests(context: ClientContext, member: Member): void {
  const show = (contest: Contest): void => goToStandings(context, member, contest);
  const opener = {
    label: both('Open a contest…', 'Abrir un concurso…'),
    run: () => showNewContest(context, member, show),
  };
  const rowOf = (contest: ListedContest): Row => {
    const { code, title, playerCount } = contest;
    const players = counted(playerCount, both('player', 'persona'), both('players', 'personas'));
    return {
      label: phrase`${code}${aloud('  ', ', ')}${title}`,
      value: phrase`${players} · ${describeClosing(contest, context.tasks.date())}`,
      run: () => withContest(context, member, code, show),
    };
  };
  showList<Row>(context, {
    title: [CONTESTS, Look.accent],
    corner: () => [[member.name, Look.strong]],
    heading: member.isAdmin
      ? both('All contests', 'Todos los concursos')
      : both('Your contests', 'Tus concursos'),
    purpose: both(
      "The contests that you have opened or entered. To enter someone else's, type its code in the lobby.",
      'Los concursos que has abierto o en los que has participado. Para entrar en el de otra persona, escribe su código en el patio.',
    ),
    advice: ABOUT,
    load: (showRows) =>
      afterWaiting(context, member.hub.contests.list(member), (contests) =>
        showRows([
          ...(member.hub.isClassesOnly && !member.isAdmin ? [] : [opener]),
          ...contests.slice(0, MOST_LISTED).map(rowOf),
        ]),
      ),
    columns: labelAndValue((row) => row),
    choose: ({ run }) => ({ label: CHOOSE[1], run }),
    plain: { title: CONTESTS },
  });
}

/** Straight into the player's try, or to the standings if they cannot play. */
export function enterContest(context: ClientContext, member: Member, code: string): void {
  withContest(context, member, code, (contest) => play(context, member, contest));
}

export function showContest(context: ClientContext, member: Member, code: string): void {
  withContest(context, member, code, (contest) => goToStandings(context, member, contest));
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
  afterWaiting(context, member.hub.contests.find(code), (contest) => {
    if (!contest) context.messages.warn(GONE);
    else if (contest.isTask && isStranger(contest, member)) context.messages.warn(NOT_IN_CLASS);
    else show(contest);
  });
}

function play(context: ClientContext, member: Member, contest: Contest): void {
  playContest(context, member, contest, (note) => goToStandings(context, member, contest, note));
}

function goToStandings(
  context: ClientContext,
  member: Member,
  contest: Contest,
  note?: Phrase,
): void {
  if (contest.store.isErased) return context.messages.warn(GONE);
  if (note) context.messages.warn(note);
  showStandings(context, member, contest, () => play(context, member, contest));
}
