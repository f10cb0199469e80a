import { MARK_COLUMN, standingsColumns } from '../../client/contests/columns';
import { spokenResult } from '../../client/online/spoken';
import { MARK } from '../../client/text/titles';
import { nextTurn } from '../../core/clock';
import type { Caller } from '../../host/server/caller';
import { describeQuestion, detailsOf, reportOf, summaryOf } from '../../hub/classes/marks';
import { rowsSeenBy } from '../../hub/contests/access';
import { NOBODY, type Contest } from '../../hub/contests/contest';
import type { ListedContest } from '../../hub/contests/contests';
import {
  closingDate,
  describeClosing,
  isoSeconds,
  resultCells,
  resultColumns,
} from '../../hub/contests/results';
import type { Hub } from '../../hub/hub';
import { orIfUnreadable } from '../../repository/disk/files';
import { both, counted, joined, phrase, type Phrase } from '../../text/phrase';
import { Exit, failed, type CommandContext, type Invocation } from '../command';
import { rowsFormatAsked, JSON_FLAG, printJson, printRows } from '../export';
import { printTable } from '../table';

// What `contest results`, `report` and `list` print.

type Asker = Pick<Caller, 'hub' | 'identity' | 'sendFile'>;

const LINES_A_TURN = 50;

const NONE = both('You have no contests.', 'No tienes ningún concurso.');

function closingOf(
  contest: Contest | ListedContest,
  { folder, clock }: Hub,
  zone = folder.scores.days.zone,
): Phrase {
  const date = closingDate(contest, zone);
  return phrase`${describeClosing(contest, clock.date())}, ${date}`;
}

export async function printResults(
  contest: Contest,
  invocation: Invocation,
  context: CommandContext,
  asker: Asker,
): Promise<number> {
  const { printer } = context;
  const { hub, identity } = asker;
  const format = rowsFormatAsked(invocation);
  const rows = rowsSeenBy(contest, identity, await contest.standings());
  if (format !== 'text') {
    const table = {
      name: contest.code,
      columns: resultColumns(contest),
      rows: rows.map(resultCells),
    };
    const printed = await printRows(context, asker, format, table);
    return printed.ok ? Exit.done : failed(context, printed.error);
  }
  const heading = phrase`${contest.code}: ${contest.title} (${closingOf(contest, hub)})`;
  printer.print(printer.paint(heading, 'bold'));
  if (printer.options.plain) {
    for (const row of rows)
      printer.print(
        phrase`${row.rank}. ${row.name}: ${spokenResult(row)}${contest.isTask ? phrase`, ${MARK} ${row.mark}` : ''}.`,
      );
  } else {
    printTable(
      printer,
      [...standingsColumns(contest, identity.owner), ...(contest.isTask ? [] : [MARK_COLUMN])],
      rows,
    );
  }
  return Exit.done;
}

export async function printList(
  invocation: Invocation,
  context: CommandContext,
  asker: Asker,
): Promise<number> {
  const { printer } = context;
  const { hub, identity } = asker;
  const contests = await hub.contests.list(identity);
  const format = rowsFormatAsked(invocation);
  const isOwn = ({ owner }: ListedContest): boolean => owner === identity.owner;
  const ownerOf = ({ owner }: ListedContest): string =>
    orIfUnreadable([], () => hub.folder.names.ownedBy(owner)).at(-1) ?? owner;
  if (format !== 'text') {
    const columns = ['code', 'title', 'game', 'mode', 'closes', 'open', 'players', 'yours'];
    const rows = contests.map((contest) => [
      contest.code,
      printer.say(contest.title),
      contest.mode.game.keyword.en,
      contest.mode.keyword.en,
      isoSeconds(contest.closes),
      contest.isOpen,
      contest.playerCount,
      isOwn(contest),
    ]);
    await printRows(context, asker, format, { name: '', columns, rows });
    return Exit.done;
  }
  if (contests.length === 0) printer.print(NONE);
  const { zone } = hub.folder.scores.days;
  for (const [index, contest] of contests.entries()) {
    if (index % LINES_A_TURN === 0) await nextTurn();
    const { code, title, playerCount } = contest;
    const owner =
      identity.isAdmin && !isOwn(contest) && contest.owner !== NOBODY && ownerOf(contest);
    const facts = [
      ...(owner ? [both(`by ${owner}`, `de ${owner}`)] : []),
      counted(playerCount, both('player', 'participante'), both('players', 'participantes')),
      closingOf(contest, hub, zone),
    ];
    const gap = printer.options.plain ? ': ' : '  ';
    printer.print(phrase`${code}${gap}${title} (${joined(facts, ', ')})`);
  }
  return Exit.done;
}

export async function printReport(
  contest: Contest,
  invocation: Invocation,
  { printer }: CommandContext,
  { hub }: Asker,
): Promise<number> {
  const report = await reportOf(hub, contest);
  if (invocation.has(JSON_FLAG.name)) {
    const questions = report.questions.map(({ text, commonestWrong = null, ...counts }) => ({
      question: printer.say(text),
      ...counts,
      commonestWrong,
    }));
    printJson(printer, { ...report, questions });
    return Exit.done;
  }
  printer.print(
    printer.paint(phrase`${contest.code}: ${contest.title} (${closingOf(contest, hub)})`, 'bold'),
  );
  for (const question of report.questions) {
    printer.print(describeQuestion(question));
    for (const line of detailsOf(question)) printer.print(phrase`  ${line}`);
  }
  for (const line of summaryOf(report)) printer.print(line);
  return Exit.done;
}
