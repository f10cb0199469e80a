import { openingOf } from '../../games/game-record';
import { playLeg } from '../../games/timeline';
import { boardsIn } from '../../session/boards';
import { holdGame } from '../../session/find-game';
import { earlierCopiesIn } from '../../session/keep-save';
import { asBest, costOfBest, renameBestsIn } from '../../session/level-bests';
import { checkLevel, hasFewerErrors, modesNamedIn, ownTitlesAt } from '../../session/level-check';
import { levelPathsIn, listingsAt, packsOffered, readPack } from '../../session/levels';
import { standingsAt } from '../../session/medal-count';
import { summaryAt } from '../../session/save-summary';
import { turnsIn } from '../../session/undo';

export const SAVES_JOBS = {
  asBest,
  boardsIn,
  checkLevel,
  costOfBest,
  earlierCopiesIn,
  hasFewerErrors,
  holdGame,
  levelPathsIn,
  listingsAt,
  modesNamedIn,
  openingOf,
  ownTitlesAt,
  packsOffered,
  playLeg,
  readPack,
  renameBestsIn,
  standingsAt,
  summaryAt,
  turnsIn,
};
