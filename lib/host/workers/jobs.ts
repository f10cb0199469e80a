import { withCheckedHistory } from '../../arcade/contests/contest';
import { costOf } from '../../games/level';
import { readSave } from '../../games/save';
import { think } from '../../session/computer-player';

/** Every function that is handed to `Workers`. A thread finds each by its name here. */
export const JOBS = {
  costOf,
  readSave,
  think,
  withCheckedHistory,
};

export type JobName = keyof typeof JOBS;
