import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FIXTURES } from './positions';

/** A list or a map as a teacher might type or paste it. */
export const typedText = (name) => readFileSync(join(FIXTURES, 'typed', name), 'utf8');
