import { pack, runInBatches, runJob, unpack } from '../../core/workers';
import type { Mode } from '../../games/mode';
import type { ModeList } from '../../games/mode-list';
import { DailySecret } from '../../repository/scores/daily-secret';
import { ScoreFolder, type TableName } from '../../repository/scores/score-folder';
import { calendarDate } from '../../repository/syntax/fields';
import { readShownRows, tableOf } from '../../session/tables';
import { MARKS_A_JOB, marksOf } from '../../session/row-replay';
import { both } from '../../text/phrase';
import { inert } from '../../text/width';
import {
  Exit,
  refuseBoth,
  UsageError,
  type Command,
  type CommandContext,
  type Flag,
  type Invocation,
} from '../command';
import { CSV_FLAG, formatAsked, JSON_FLAG } from '../export';
import { readValue } from '../flags';
import { chosenMode, DAILY, modeFlags } from '../game-flags';
import { styleOf } from '../printer';
import { progressOn } from '../progress';
import { scoresText, type PackedListing } from './scores-text';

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

async function list(
  mode: Mode,
  table: TableName,
  { storage, printer, catalog }: CommandContext,
): Promise<PackedListing | undefined> {
  const { workers, scores } = storage;
  const shownPath = scores.shownPath(table);
  const read = await runJob(workers, readShownRows, scores.place, table, shownPath);
  if (!read.ok) return void printer.complain(read.error);
  printer.listProblems(shownPath, read.value.problems);
  const progress = progressOn(printer);
  const step = both('Checking replays', 'Comprobando repeticiones');
  const shown = unpack(read.value.rows);
  let checked = 0;
  const rows = await runInBatches(shown, MARKS_A_JOB, async (batch) => {
    const marks = await runJob(workers, marksOf, scores.place, table, batch, catalog);
    progress(step, (checked += batch.length), shown.length);
    return batch.map((row, index) => ({ ...row, verified: marks[index] }));
  });
  return { mode, table, rows: pack(rows) };
}

function dayAsked(invocation: Invocation, { storage }: CommandContext): string | undefined {
  refuseBoth(invocation, TODAY, DATE);
  return invocation.value(TODAY) ? storage.scores.days.today(new Date()) : invocation.value(DATE);
}

/** If the two folders are a server's, reads that server's daily tables. */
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
      const date = dayAsked(invocation, context);
      const format = formatAsked(invocation);
      const listings: PackedListing[] = [];
      for (const mode of asked) {
        const listing = await list(mode, tableOf(mode, date), context);
        if (listing) listings.push(listing);
      }
      const { printer, storage } = context;
      const style = styleOf(printer);
      const isOneGame = invocation.operands.length > 0;
      if (listings.length > 0)
        printer.printFile(
          await runJob(storage.workers, scoresText, style, format, listings, isOneGame),
        );
      return listings.length === asked.length ? Exit.done : Exit.failed;
    },
  };
}
