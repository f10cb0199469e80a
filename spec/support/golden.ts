import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FIXTURES } from './positions';

/** After a change to a screen that is meant, run the spec with UPDATE_SCREENS=1 and read the diff. */
export function matchGolden(t, name, text) {
  const path = join(FIXTURES, 'screens', `${name}.txt`);
  if (process.env.UPDATE_SCREENS === '1') writeFileSync(path, text);
  t.equal(text, readFileSync(path, 'utf8'));
}
