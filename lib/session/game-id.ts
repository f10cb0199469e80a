import { formatSave, type Save } from '../games/save';
import type { Match } from './match';
import { nameKey } from '../text/names';
import { rankedName, withRankedName } from './ranking';

export function newId(entropy: () => number): string {
  const sixDigits = (): string => (entropy() >>> 8).toString(16).padStart(6, '0');
  return sixDigits() + sixDigits();
}

export function digestOf(text: string): string {
  const { createHash } = require('node:crypto') as typeof import('node:crypto');
  return createHash('sha256').update(text).digest('hex').slice(0, 12);
}

/**
 * A file with no id gets one from its text and its player. Winning it again then cannot fill a
 * table, and two people who play one level do not take each other's row.
 */
export function identify(save: Save, entropy: () => number): Save & { id: string } {
  if (save.id !== undefined) return { ...save, id: save.id };
  const digest = digestOf(formatSave(save, 'en'));
  if (rankedName(save) !== undefined) return { ...save, id: digest };
  return { ...save, id: newId(entropy), sourceDigest: digest };
}

/** Names the seat that ranks, in a game that began without asking. */
export function signScore(match: Match, name: string): void {
  const { names, sourceDigest } = withRankedName(match.snapshot(), name);
  match.amend({ names });
  if (sourceDigest !== undefined) match.amend({ id: digestOf(sourceDigest + nameKey(name)) });
}
