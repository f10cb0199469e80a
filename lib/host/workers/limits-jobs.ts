import { parseWithoutMoves, readUpload, uploadAsPractice } from '../../games/upload';

export const LIMITS_JOBS = { parseWithoutMoves, readUpload, uploadAsPractice };
