import { boardsIn } from '../../session/boards';

export const SAVES_JOBS = { boardsIn };
