export const SAVES_JOBS = {};
