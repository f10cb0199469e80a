import { playersText, rowsText } from '../../cli/admin/lists';
import { scoresText } from '../../cli/commands/scores-text';
import { filesNaming } from '../../repository/name-search';
import { editedTable } from '../../repository/scores/edit-table';
import { tablePaths } from '../../repository/scores/table-files';
import {
  keysInTables,
  replayBundles,
  replaysNaming,
  rowsNamed,
  spareReplays,
} from '../../repository/scores/table-scans';
import { savesNaming } from '../../repository/server/edit-saves';
import { namesHeldBy } from '../../repository/server/name-register';
import { planResults } from '../../session/enter-results';
import { daysWithTables, entriesInTables } from '../../session/record/entries';
import { shortened } from '../../session/record/figures';
import { idsInRecord, summarise } from '../../session/record/summary';
import { earlierDays, readShownRows } from '../../session/tables';
import { marksOf } from '../../session/verified-mark';

export const TABLES_JOBS = {
  daysWithTables,
  earlierDays,
  editedTable,
  entriesInTables,
  filesNaming,
  idsInRecord,
  keysInTables,
  marksOf,
  namesHeldBy,
  planResults,
  playersText,
  readShownRows,
  replayBundles,
  replaysNaming,
  rowsNamed,
  rowsText,
  savesNaming,
  scoresText,
  shortened,
  spareReplays,
  summarise,
  tablePaths,
};
