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
  withCheckedHistory,
} from '../../arcade/contests/reading';
import { costOf } from '../../games/level';
import { readSave } from '../../games/save';
import { think } from '../../session/computer-player';
import { LIMITS_JOBS } from './limits-jobs';
import { SAVES_JOBS } from './saves-jobs';
import { TABLES_JOBS } from './tables-jobs';

/** Every function that is handed to `Workers`. A thread finds each by its name here. */
export const JOBS = {
  ...LIMITS_JOBS,
  ...SAVES_JOBS,
  ...TABLES_JOBS,
  costOf,
  readSave,
  think,
  closingTimes,
  contestsNaming,
  contestsOf,
  formerEntrants,
  listContests,
  parseTry,
  peopleOfContests,
  readContest,
  readFigures,
  withCheckedHistory,
};

export type JobName = keyof typeof JOBS;
