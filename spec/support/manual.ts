import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './terminal';

export const read = (page) => readFileSync(join(ROOT, page), 'utf8');

export const FENCED = /^( *)```(.*)\n([^]*?)^\1```$/gm;

/** The blocks of code that have this word after their opening fence. */
export function blocksOf(text, tag) {
  return [...text.matchAll(FENCED)]
    .filter(([, , info]) => info.split(/\s+/).includes(tag))
    .map(([, indent, , body]) => body.replace(new RegExp(`^${indent}`, 'gm'), ''));
}
