import { DATE, NAME, SCORE } from '../../client/text/titles';
import { knownPlayers } from '../../hub/admin/players';
import type { TableRow } from '../../repository/scores/edit-table';
import type { Owner } from '../../repository/server/player-register';
import { ServerFolder } from '../../repository/server/server-folder';
import type { Folders } from '../../repository/storage';
import { both, joined } from '../../text/phrase';
import { captureOutput, type PrintStyle } from '../printer';
import { printList, shownTime } from './action';

// The jobs that lay out the host's long lists.

export const NO_ROWS = both('No row matches.', 'No coincide ninguna fila.');

export function playersText(
  style: PrintStyle,
  isJson: boolean,
  folders: Folders,
  lockedOut: readonly Owner[],
): string {
  const folder = new ServerFolder(folders, []);
  for (const owner of lockedOut) folder.players.lockedOut.add(owner);
  return captureOutput(style, (printer) =>
    printList(printer, isJson, {
      items: knownPlayers(folder),
      columns: [
        { title: NAME, text: ({ name, id }) => name ?? id },
        {
          title: both('Last visit (UTC)', 'Última visita (UTC)'),
          text: ({ lastVisit }) => shownTime(lastVisit),
        },
        { title: both('Games', 'Partidas'), text: ({ games }) => games },
        {
          title: both('Notes', 'Notas'),
          text({ names, guest, banned }) {
            const others = names.slice(0, -1).join(', ');
            const notes = [
              ...(guest ? [both('guest', 'invitado')] : []),
              ...(banned ? [both('banned', 'vetado')] : []),
              ...(others ? [both(`also ${others}`, `también ${others}`)] : []),
            ];
            return joined(notes, '; ');
          },
        },
      ],
      ifEmpty: both('Nobody has come yet.', 'Aún no ha venido nadie.'),
    }),
  );
}

export function rowsText(style: PrintStyle, isJson: boolean, rows: readonly TableRow[]): string {
  return captureOutput(style, (printer) =>
    printList(printer, isJson, {
      items: rows.map(({ table, name, score, seconds = null, date = null, id = null }) => ({
        table,
        name,
        score,
        seconds,
        date,
        id,
      })),
      columns: [
        { title: both('Table', 'Tabla'), text: ({ table }) => table },
        { title: NAME, text: ({ name }) => name },
        { title: SCORE, text: ({ score }) => score },
        { title: DATE, text: ({ date }) => date ?? '' },
        { title: 'Id', text: ({ id }) => id ?? '' },
      ],
      ifEmpty: NO_ROWS,
    }),
  );
}
