import { findPlayer, namesInRows, unknownName } from '../../hub/admin/players';
import { editRows } from '../../hub/admin/file-edits';
import { fail, ok, type Result } from '../../core/result';
import type { Game } from '../../games/mode';
import type { ModeList } from '../../games/mode-list';
import { gameOf, type TableRow } from '../../repository/scores/edit-table';
import { calendarDate, gameId, MAX_COUNT, wholeNumber } from '../../repository/syntax/fields';
import { tableOf } from '../../session/tables';
import { both, type Phrase } from '../../text/phrase';
import { failed, type Flag } from '../command';
import { done, JSON_LIST, NAME, printByJob, type Action, type Order } from './action';
import { NO_ROWS, rowsText } from './lists';

const DATE: Flag<string> = {
  name: 'date',
  shape: both('YYYY-MM-DD', 'AAAA-MM-DD'),
  type: calendarDate,
  help: both('Only rows of that day.', 'Solo las filas de ese día.'),
};
const SCORE: Flag<number> = {
  name: 'score',
  shape: 'N',
  type: wholeNumber(-MAX_COUNT, MAX_COUNT),
  help: both('Only rows with that score.', 'Solo las filas con ese puntaje.'),
};
const ID: Flag<string> = {
  name: 'id',
  shape: 'ID',
  type: gameId,
  help: both('Only the rows of that game.', 'Solo las filas de esa partida.'),
};
const ALL: Flag<true> = {
  name: 'all',
  help: both(
    'remove-score: every row that matches.',
    'remove-score: todas las filas que coincidan.',
  ),
};

const SEVERAL = both(
  'Several games match, so nothing was removed. Pick one with --id, --score, --date or --game, or add --all.',
  'Coinciden varias partidas, así que no se borró nada. Elige una con --id, --score, --date o --game, o agrega --all.',
);

export function scoreActions(modes: ModeList): Action[] {
  const GAME: Flag<Game> = {
    name: 'game',
    shape: both('GAME', 'JUEGO'),
    type: modes.gameKeyword,
    help: both('Only rows of that game.', 'Solo las filas de ese juego.'),
  };
  const isTableOf = (game: Game, table: string): boolean =>
    modes
      .modesOf(game)
      .flatMap((mode) => [tableOf(mode), tableOf(mode, table.slice(0, 'YYYY-MM-DD'.length))])
      .some(({ fileName }) => fileName.toLowerCase() === table.toLowerCase());

  async function rowsAsked({ control, text, flags }: Order): Promise<Result<TableRow[], Phrase>> {
    const { hub } = control;
    const game = flags.value(GAME);
    const date = flags.value(DATE);
    const score = flags.value(SCORE);
    const id = flags.value(ID);
    const rows = await hub.folder.scores.rowsOf(await namesInRows(hub.folder, text));
    if (!rows.ok) return rows;
    if (rows.value.length === 0 && !findPlayer(hub.folder, text)) return fail(unknownName(text));
    const matches = (row: TableRow): boolean =>
      (game === undefined || isTableOf(game, row.table)) &&
      (date === undefined || row.date === date) &&
      (score === undefined || row.score === score) &&
      (id === undefined || row.id === id);
    return ok(rows.value.filter(matches));
  }

  const scores: Action = {
    name: 'scores',
    operands: NAME,
    summary: both(
      "A player's rows, in every table.",
      'Las filas de un jugador en todas las tablas.',
    ),
    flags: [JSON_LIST, GAME, DATE, SCORE, ID],
    async run(order) {
      const rows = await rowsAsked(order);
      return rows.ok ? printByJob(order, rowsText, rows.value) : failed(order, rows.error);
    },
  };
  const removeScore: Action = {
    name: 'remove-score',
    operands: NAME,
    summary: both(
      "Take one of a player's games out of the tables.",
      'Quita de las tablas una partida de un jugador.',
    ),
    flags: [GAME, DATE, SCORE, ID, ALL],
    async run(order) {
      const rows = await rowsAsked(order);
      if (!rows.ok) return failed(order, rows.error);
      const games = new Set(rows.value.map(gameOf));
      if (games.size === 0) return failed(order, NO_ROWS);
      if (games.size > 1 && !order.flags.value(ALL)) {
        await printByJob(order, rowsText, rows.value);
        return failed(order, SEVERAL);
      }
      const names = [...new Set(rows.value.map(({ name }) => name))];
      const removed = await editRows(order.control.hub, { names, games: [...games] });
      if (!removed.ok) return failed(order, removed.error);
      const count = rows.value.length;
      return done(order, both(`Rows removed: ${count}.`, `Filas eliminadas: ${count}.`));
    },
  };
  return [scores, removeScore];
}
