import { standingsColumns } from '../../client/contests/columns';
import { spokenResult } from '../../client/online/spoken';
import { nextTurn } from '../../core/clock';
import { rowsSeenBy, type Viewer } from '../../hub/contests/access';
import type { Contest } from '../../hub/contests/contest';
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
import { Exit, type CommandContext, type Invocation } from '../command';
import { formatAsked, printCsv, printJson, type Cell } from '../export';
import type { Printer } from '../printer';
import { printTable } from '../table';

// What `contest results` and `contest list` print.

interface Asker {
  readonly hub: Hub;
  readonly identity: Viewer;
}

const LINES_A_TURN = 50;

const NONE = both('You have no contests.', 'No tienes ningún concurso.');

function closingOf(contest: Contest | ListedContest, { folder, clock }: Hub): Phrase {
  const date = closingDate(contest, folder.scores.days.zone);
  return phrase`${describeClosing(contest, clock.date())}, ${date}`;
}

function printData(printer: Printer, isCsv: boolean, columns: string[], rows: Cell[][]): void {
  const recordOf = (row: Cell[]): object =>
    Object.fromEntries(row.map((cell, at) => [columns[at], cell]));
  if (isCsv) printCsv(printer, columns, rows);
  else printJson(printer, rows.map(recordOf));
}

export async function printResults(
  contest: Contest,
  invocation: Invocation,
  { printer }: CommandContext,
  { hub, identity }: Asker,
): Promise<number> {
  const format = formatAsked(invocation);
  const rows = rowsSeenBy(contest, identity, await contest.standings());
  if (format !== 'text') {
    printData(printer, format === 'csv', resultColumns(contest), rows.map(resultCells));
    return Exit.done;
  }
  const heading = phrase`${contest.code}: ${contest.title} (${closingOf(contest, hub)})`;
  printer.print(printer.paint(heading, 'bold'));
  if (printer.options.plain) {
    for (const row of rows) printer.print(phrase`${row.rank}. ${row.name}: ${spokenResult(row)}.`);
  } else {
    printTable(printer, standingsColumns(contest, identity.owner), rows);
  }
  return Exit.done;
}

export async function printList(
  invocation: Invocation,
  { printer }: CommandContext,
  { hub, identity }: Asker,
): Promise<number> {
  const contests = await hub.contests.list(identity);
  const format = formatAsked(invocation);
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
    printData(printer, format === 'csv', columns, rows);
    return Exit.done;
  }
  if (contests.length === 0) printer.print(NONE);
  for (const [index, contest] of contests.entries()) {
    if (index % LINES_A_TURN === 0) await nextTurn();
    const { code, title, playerCount } = contest;
    const owner = identity.isAdmin && !isOwn(contest) && ownerOf(contest);
    const facts = [
      ...(owner ? [both(`by ${owner}`, `de ${owner}`)] : []),
      counted(playerCount, both('player', 'participante'), both('players', 'participantes')),
      closingOf(contest, hub),
    ];
    const gap = printer.options.plain ? ': ' : '  ';
    printer.print(phrase`${code}${gap}${title} (${joined(facts, ', ')})`);
  }
  return Exit.done;
}
