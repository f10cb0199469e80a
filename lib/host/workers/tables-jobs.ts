export const TABLES_JOBS = {};
