import {
  cellsOfRow,
  COLUMN_TITLES,
  inColumns,
  MARK_LEGEND,
  NO_SCORES,
} from '../../client/scores/columns';
import { finishInSlices } from '../../core/work';
import type { Mode } from '../../games/mode';
import type { ModeList } from '../../games/mode-list';
import { DailySecret } from '../../repository/scores/daily-secret';
import { ScoreFolder, type TableName } from '../../repository/scores/score-folder';
import type { ScoreRow } from '../../repository/scores/score-rows';
import { calendarDate } from '../../repository/syntax/fields';
import { rowsShown, tableOf } from '../../session/tables';
import { earnsMark } from '../../session/verified-mark';
import { both, counted, joined, phrase } from '../../text/phrase';
import { spokenTime } from '../../text/spoken-time';
import { inert } from '../../text/width';
import {
  Exit,
  UsageError,
  type Command,
  type CommandContext,
  type Flag,
  type Invocation,
} from '../command';
import { CSV_FLAG, formatAsked, JSON_FLAG, printCsv, printJson, type Cell } from '../export';
import { readValue } from '../flags';
import { chosenMode, DAILY, modeFlags } from '../game-flags';
import type { Printer } from '../printer';

const DATE: Flag<string> = {
  name: 'date',
  shape: both('YYYY-MM-DD', 'AAAA-MM-DD'),
  type: calendarDate,
  help: both("That day's table.", 'La tabla de ese día.'),
};
const TODAY = {
  ...DAILY,
  help: both(
    "Today's table, in place of the ten best.",
    'La tabla de hoy, en vez de los diez mejores.',
  ),
};

interface Listing {
  readonly mode: Mode;
  readonly table: TableName;
  readonly rows: readonly (ScoreRow & { readonly verified: boolean })[];
}

async function list(
  mode: Mode,
  table: TableName,
  { storage, printer, catalog }: CommandContext,
): Promise<Listing | undefined> {
  const read = await finishInSlices(storage.scores.reading(table));
  if (!read.ok) return void printer.complain(read.error);
  printer.listProblems(storage.scores.shownPath(table), read.value.problems);
  const rows = [];
  for (const row of rowsShown(table, read.value.rows)) {
    rows.push({
      ...row,
      verified: await finishInSlices(earnsMark(row, table, storage.scores, catalog)),
    });
  }
  return { mode, table, rows };
}

function printTables(printer: Printer, listings: readonly Listing[]): void {
  listings.forEach(({ table, rows }, index) => {
    if (index > 0) printer.print();
    printer.print(printer.paint(table.title, 'bold'));
    const titles = inColumns(COLUMN_TITLES.map((title) => printer.say(title)));
    printer.print(printer.paint(rows.length > 0 ? titles.trimEnd() : NO_SCORES, 'dim'));
    rows.forEach((row, place) => {
      const line = inColumns(cellsOfRow(row, place).map((cell) => printer.say(cell)));
      printer.print(row.verified ? `${line} ${printer.paint('✓', 'green')}` : line.trimEnd());
    });
  });
  if (!listings.some(({ rows }) => rows.some((row) => row.verified))) return;
  printer.print();
  printer.print(`${printer.paint('✓', 'green')} ${printer.paint(MARK_LEGEND, 'dim')}`);
}

function printSentences(printer: Printer, listings: readonly Listing[]): void {
  for (const { table, rows } of listings) {
    printer.print(phrase`${table.title}.`);
    if (rows.length === 0) printer.print(NO_SCORES);
    rows.forEach(({ name, score, seconds, date, verified }, place) => {
      const facts = [
        name,
        counted(score, both('point', 'punto'), both('points', 'puntos')),
        ...(seconds === undefined ? [] : [spokenTime(seconds)]),
        ...(date ? [date] : []),
        ...(verified ? [both('verified', 'verificada')] : []),
      ];
      printer.print(phrase`${place + 1}. ${joined(facts, ', ')}.`);
    });
  }
}

function recordsOf({ rows }: Listing): Record<string, Cell>[] {
  return rows.map(({ name, score, seconds = null, date = null, verified }) => ({
    name,
    score,
    seconds,
    date,
    verified,
  }));
}

function printAsJson(printer: Printer, listings: readonly Listing[], isOneGame: boolean): void {
  const tables = listings.map(
    (listing) => [listing.mode.game.keyword.en, recordsOf(listing)] as const,
  );
  printJson(printer, isOneGame ? tables[0][1] : Object.fromEntries(tables));
}

/** The rows of several games say whose they are, in a first column. */
function printAsCsv(printer: Printer, listings: readonly Listing[], isOneGame: boolean): void {
  const columns = ['game', 'rank', 'name', 'score', 'seconds', 'date', 'verified'];
  const rows = listings.flatMap((listing) =>
    recordsOf(listing).map((row, index) => [
      listing.mode.game.keyword.en,
      index + 1,
      ...Object.values(row),
    ]),
  );
  const first = isOneGame ? 1 : 0;
  printCsv(
    printer,
    columns.slice(first),
    rows.map((row) => row.slice(first)),
  );
}

function dayAsked(invocation: Invocation, { storage }: CommandContext): string | undefined {
  const [isToday, date] = [invocation.value(TODAY), invocation.value(DATE)];
  if (isToday && date)
    throw new UsageError(
      both('give --daily or --date, not both', 'indica --daily o --date, no los dos'),
    );
  return isToday ? storage.scores.days.today(new Date()) : date;
}

/** Given a server's two folders, it shows that server's daily tables. */
function withServersTables(context: CommandContext): CommandContext {
  const { folders, storage, catalog } = context;
  if (!folders || !storage.sharesScores || !new DailySecret(folders.saves).exists) return context;
  const scores = new ScoreFolder(
    folders.scores,
    inert,
    catalog.tableFiles,
    undefined,
    folders.saves,
  );
  return { ...context, storage: { ...storage, scores } };
}

/** One game's table, or with no game the classic table of each. */
function modesAsked(modes: ModeList, invocation: Invocation): Mode[] {
  const named = invocation.operands.map((word) => readValue('scores', modes.gameKeyword, word));
  if (named.length > 0) return named.map((game) => chosenMode(modes, game, invocation));
  if (!invocation.has('mode')) return modes.games.map((game) => modes.classicOf(game));
  throw new UsageError(
    both(
      '--mode needs a game: games scores GAME --mode MODE',
      '--mode necesita un juego: games scores JUEGO --mode MODO',
    ),
  );
}

export function scoresCommand(modes: ModeList): Command {
  return {
    names: ['scores'],
    operands: both('[GAME]', '[JUEGO]'),
    operandCount: [0, 1],
    summary: both('Print the ten best.', 'Muestra los diez mejores.'),
    flags: [
      JSON_FLAG,
      CSV_FLAG,
      TODAY,
      DATE,
      ...modes.games.flatMap((game) => modeFlags(modes, game)),
    ],
    examples: [`games scores ${modes.games[0].keyword.en} --json`, 'games scores --daily'],
    async run(invocation, given) {
      const context = withServersTables(given);
      const asked = modesAsked(modes, invocation);
      const [date, format] = [dayAsked(invocation, context), formatAsked(invocation)];
      const listings: Listing[] = [];
      for (const mode of asked) {
        const listing = await list(mode, tableOf(mode, date), context);
        if (listing) listings.push(listing);
      }
      const text = context.printer.options.plain ? printSentences : printTables;
      const print = { text, json: printAsJson, csv: printAsCsv }[format];
      if (listings.length > 0) print(context.printer, listings, invocation.operands.length > 0);
      return listings.length === asked.length ? Exit.done : Exit.failed;
    },
  };
}
