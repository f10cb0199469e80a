import {
  closingTimes,
  contestsNaming,
  contestsOf,
  formerEntrants,
  listContests,
  parseTry,
  peopleOfContests,
  readContest,
  readFigures,
  readTasks,
  withCheckedHistory,
} from '../../hub/contests/reading';
import { playersText, rowsText } from '../../cli/admin/lists';
import { scoresText } from '../../cli/commands/scores-text';
import { workbookOf } from '../../cli/workbook';
import { readClassList } from '../../hub/classes/class-list';
import { cardsAsPdf } from '../../print/cards';
import { classWorksheets } from '../../print/class-worksheets';
import { openingOf } from '../../games/game-record';
import { bestSolution, costOf } from '../../games/level';
import { provePar } from '../../games/par-proof';
import { readSave } from '../../games/save';
import { playLeg } from '../../games/timeline';
import { parseWithoutMoves, readLevelUpload, uploadAsPractice } from '../../games/upload';
import { filesNaming } from '../../repository/name-search';
import { editedTables } from '../../repository/scores/edit-table';
import {
  keysInTables,
  replayBundles,
  replaysNaming,
  rowsNamed,
  spareReplays,
  tablePaths,
} from '../../repository/scores/table-files';
import { savesNaming } from '../../repository/server/edit-saves';
import { namesHeldBy } from '../../repository/server/name-register';
import { analyseLeg, judgeTurn } from '../../session/analysis';
import { think } from '../../session/computer-player';
import { planResults } from '../../session/scorekeeper';
import { holdGame, modesHeld } from '../../session/find-games';
import { ghostOfRow, prepareLevel } from '../../session/ghosts';
import { earlierCopiesIn } from '../../session/keep-save';
import { asBest, readBest, renameBestsIn } from '../../session/level-bests';
import { checkLevel, hasFewerErrors, modesNamedIn, ownTitlesAt } from '../../session/level-check';
import { helpToWatch } from '../../session/level-help';
import { levelPathsIn, listingsAt, packsOffered, readPack } from '../../session/levels';
import { clearedLevelsAt } from '../../session/medal-count';
import { passingsIn } from '../../session/passed';
import { daysWithTables, entriesInTables } from '../../session/record/entries';
import { idsInRecord, shortened, summariseRecord } from '../../session/record/summary';
import { boardsIn, summaryAt } from '../../session/save-summary';
import { earlierDays, readShownRows } from '../../session/tables';
import { dealRound } from '../../session/new-save';
import { turnsIn } from '../../session/undo';
import { marksOf } from '../../session/row-replay';

/** Every function that is handed to `Workers`. A thread finds each by its name here. */
export const JOBS = {
  analyseLeg,
  asBest,
  bestSolution,
  boardsIn,
  cardsAsPdf,
  checkLevel,
  classWorksheets,
  clearedLevelsAt,
  closingTimes,
  contestsNaming,
  contestsOf,
  costOf,
  daysWithTables,
  dealRound,
  earlierCopiesIn,
  earlierDays,
  editedTables,
  entriesInTables,
  filesNaming,
  formerEntrants,
  ghostOfRow,
  hasFewerErrors,
  helpToWatch,
  holdGame,
  idsInRecord,
  judgeTurn,
  keysInTables,
  levelPathsIn,
  listContests,
  listingsAt,
  marksOf,
  modesHeld,
  modesNamedIn,
  namesHeldBy,
  openingOf,
  ownTitlesAt,
  packsOffered,
  parseTry,
  parseWithoutMoves,
  passingsIn,
  peopleOfContests,
  planResults,
  playLeg,
  playersText,
  prepareLevel,
  provePar,
  readBest,
  readClassList,
  readContest,
  readFigures,
  readPack,
  readSave,
  readShownRows,
  readTasks,
  readLevelUpload,
  renameBestsIn,
  replayBundles,
  replaysNaming,
  rowsNamed,
  rowsText,
  savesNaming,
  scoresText,
  shortened,
  spareReplays,
  summariseRecord,
  summaryAt,
  tablePaths,
  think,
  turnsIn,
  uploadAsPractice,
  withCheckedHistory,
  workbookOf,
};

export type JobName = keyof typeof JOBS;
