/** Each takes milliseconds to load and no first frame needs it, so each loads on first use. */
export const libraries = {
  atomicWrite: () => require('write-file-atomic') as typeof import('write-file-atomic'),
  csv: () => require('csv-parse/sync') as typeof import('csv-parse/sync'),
  encodings: () => require('iconv-lite') as typeof import('iconv-lite'),
  lockfile: () => require('proper-lockfile') as typeof import('proper-lockfile'),
};
