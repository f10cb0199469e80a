import { finishInSlices } from '../../session/keep-save';
import { earnsMark, rowsShown, tableOf } from '../../session/tables';
import { gameKeyword, GAMES } from '../../games/catalog';
import type { Game } from '../../games/game';
import type { TableName } from '../../repository/scores/score-folder';
import type { ScoreRow } from '../../repository/scores/score-rows';
import { both } from '../../text/phrase';
import { utcDate } from '../../text/time';
import {
  cellsOfRow,
  COLUMN_TITLES,
  inColumns,
  MARK_LEGEND,
  NO_SCORES,
} from '../../client/scores/columns';
import { Exit, type Command, type Context, type Flag } from '../command';
import { readValue } from '../flags';
import type { Printer } from '../printer';
import { DAILY } from './play';

const JSON_FLAG: Flag<true> = {
  name: 'json',
  help: both('Print JSON, best first.', 'Escribe JSON, de mejor a peor.'),
};
const TODAY = {
  ...DAILY,
  help: both(
    "Today's table, in place of the ten best.",
    'La tabla de hoy, en vez de los diez mejores.',
  ),
};

interface Listing {
  readonly game: Game;
  readonly table: TableName;
  readonly rows: readonly (ScoreRow & { readonly verified: boolean })[];
}

async function list(
  game: Game,
  table: TableName,
  { storage, printer }: Context,
): Promise<Listing | undefined> {
  const read = storage.scores.read(table);
  if (!read.ok) return void printer.complain(read.error);
  printer.listProblems(storage.scores.shownPath(table), read.value.problems);
  const rows = [];
  for (const row of rowsShown(table, read.value.rows)) {
    rows.push({ ...row, verified: await finishInSlices(earnsMark(storage.scores, table, row)) });
  }
  return { game, table, rows };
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

function printJson(printer: Printer, listings: readonly Listing[], isOneGame: boolean): void {
  const tables = listings.map(({ game, rows }) => {
    const plain = rows.map(({ name, score, seconds = null, date = null, verified }) => ({
      name,
      score,
      seconds,
      date,
      verified,
    }));
    return [game.keyword.en, plain] as const;
  });
  const json = JSON.stringify(isOneGame ? tables[0][1] : Object.fromEntries(tables), undefined, 2);
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  printer.print(printer.options.ascii ? json.replace(/[^\n -~]/g, escaped) : json);
}

export const scores: Command = {
  names: ['scores'],
  operands: both('[GAME]', '[JUEGO]'),
  operandCount: [0, 1],
  summary: both('Print the ten best.', 'Muestra los diez mejores.'),
  flags: [JSON_FLAG, TODAY],
  examples: ['games scores ship --json', 'games scores --daily'],
  async run(invocation, context) {
    const named = invocation.operands.map((word) => readValue('scores', gameKeyword, word));
    const games = named.length > 0 ? named : GAMES;
    const date = invocation.value(TODAY) && utcDate(new Date());
    const listings: Listing[] = [];
    for (const game of games) {
      const listing = await list(game, tableOf(game, date), context);
      if (listing) listings.push(listing);
    }
    if (!invocation.value(JSON_FLAG)) printTables(context.printer, listings);
    else if (listings.length > 0) printJson(context.printer, listings, named.length > 0);
    return listings.length === games.length ? Exit.done : Exit.failed;
  },
};
