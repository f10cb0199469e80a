export const LIMITS_JOBS = {};
