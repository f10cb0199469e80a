import { knownPlayers } from '../../hub/admin/players';
import type { TableRow } from '../../repository/scores/edit-table';
import { ServerFolder, type Owner } from '../../repository/server/server-folder';
import type { Folders } from '../../repository/storage';
import { both, joined } from '../../text/phrase';
import { printed, type PrintStyle } from '../print-job';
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
  return printed(style, (printer) =>
    printList(printer, isJson, {
      items: knownPlayers(folder),
      titles: [
        both('Name', 'Nombre'),
        both('Last visit (UTC)', 'Última visita (UTC)'),
        both('Games', 'Partidas'),
        both('Notes', 'Notas'),
      ],
      cells({ id, name, names, lastVisit, games, guest, banned }) {
        const others = names.slice(0, -1).join(', ');
        const notes = [
          ...(guest ? [both('guest', 'invitado')] : []),
          ...(banned ? [both('banned', 'vetado')] : []),
          ...(others ? [both(`also ${others}`, `también ${others}`)] : []),
        ];
        return [name ?? id, shownTime(lastVisit), games, joined(notes, '; ')];
      },
      ifEmpty: both('Nobody has come yet.', 'Aún no ha venido nadie.'),
    }),
  );
}

export function rowsText(style: PrintStyle, isJson: boolean, rows: readonly TableRow[]): string {
  return printed(style, (printer) =>
    printList(printer, isJson, {
      items: rows.map(({ table, name, score, seconds = null, date = null, id = null }) => ({
        ...{ table, name, score, seconds, date, id },
      })),
      titles: [
        both('Table', 'Tabla'),
        both('Name', 'Nombre'),
        both('Score', 'Puntaje'),
        both('Date', 'Fecha'),
        'Id',
      ],
      cells: ({ table, name, score, date, id }) => [table, name, score, date ?? '', id ?? ''],
      ifEmpty: NO_ROWS,
    }),
  );
}
