import type { Clock } from '../../core/clock';
import { medalFor } from '../../games/level';
import { costText, labelsOf, parText } from '../../games/level-text';
import type { Best } from '../../session/level-bests';
import type { SaveSummary } from '../../session/save-summary';
import { both, joined, phrase, type Phrase, type Words } from '../../text/phrase';
import { figuresFor } from '../../text/spoken-figures';
import { timeAgo } from '../../text/time';
import type { MenuItem } from '../../ui/menu';
import type { ClientContext } from '../context';
import { MEDAL_LOOKS, prizeName } from '../packs/medals';

export interface SavedItem extends MenuItem {
  /** Undefined if the file has errors. */
  readonly save?: SaveSummary;
  /** The player's, at a level. */
  readonly best?: Best;
  /** Undefined for an example, whose age means nothing. */
  readonly modified?: number;
  /** Shown under the list while it is highlighted: its full path, above all. */
  readonly about: Words;
  choose(): void;
  remove?(): Promise<void>;
}

export function ageOf(clock: Clock, modified: number | undefined): Phrase {
  if (modified === undefined) return both('example', 'ejemplo');
  return timeAgo(clock.date().getTime() - modified);
}

/** A row names a level by its title alone. */
export function playersShown({ save }: SavedItem): Words[] {
  const players = save && !save.title ? save.players : '';
  return players === '' ? [] : [players];
}

export function progressOf({ save, best }: SavedItem, isSpoken = false): Words {
  if (!save) return both('has errors', 'tiene errores');
  const { mode, par, progress } = save;
  if (progress) return figuresFor(isSpoken, progress);
  if (!best)
    return par === undefined ? both('level', 'nivel') : figuresFor(isSpoken, parText(mode, par));
  const [cost, medal] = [figuresFor(isSpoken, costText(mode, best.cost)), medalFor(best.cost, par)];
  if (isSpoken) return phrase`${cost}, ${prizeName(medal)}`;
  return phrase`${cost} ${medal ? MEDAL_LOOKS[medal][0] : '✓'}`;
}

export function describeSummary(save: SaveSummary, isSpoken: boolean): Phrase {
  const progress = save.progress ? [figuresFor(isSpoken, save.progress)] : [];
  return joined([...labelsOf(save.mode, save, isSpoken), ...progress], ', ');
}

/** "40 points, 1/7 · 2 h ago" */
export function summaryOf(
  { tasks, say }: Pick<ClientContext, 'tasks' | 'say'>,
  { save, modified }: Pick<SavedItem, 'save' | 'modified'>,
): Words {
  const age = figuresFor(!!say, ageOf(tasks, modified));
  return save ? phrase`${describeSummary(save, !!say)} · ${age}` : age;
}
