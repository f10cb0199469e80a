import type { Clock } from '../../core/clock';
import { medalFor } from '../../games/level';
import { costText, labelsOf, parText } from '../../games/level-text';
import { humanSeatsIn, seatNames } from '../../games/mode';
import { isLevel, type Save } from '../../games/save';
import type { Best } from '../../session/level-bests';
import { both, joined, phrase, type Phrase, type Words } from '../../text/phrase';
import { figuresFor } from '../../text/spoken-figures';
import { timeAgo } from '../../text/time';
import type { MenuItem } from '../../ui/menu';
import type { ClientContext } from '../context';
import { MEDAL_LOOKS, prizeName } from '../packs/medals';

export interface SavedItem extends MenuItem {
  /** Undefined if the file has errors. */
  readonly save?: Save;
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

/** Who plays it. Empty if nobody has been named. */
export function playersOf({ mode, state, names }: Save): Words {
  const seats = humanSeatsIn(mode, state);
  if (seats.every((seat) => names[seat - 1] === undefined)) return '';
  const shown = seatNames(mode, state, names);
  return joined(
    seats.map((seat) => shown[seat - 1]),
    ', ',
  );
}

/** A row names a level by its title alone. */
export function playersShown({ save }: SavedItem): Words[] {
  const players = save && !save.title ? playersOf(save) : '';
  return players === '' ? [] : [players];
}

export function progressOf({ save, best }: SavedItem, isSpoken = false): Words {
  if (!save) return both('has errors', 'tiene errores');
  const { mode, par } = save;
  if (!isLevel(save)) return figuresFor(isSpoken, mode.progress(save.state));
  if (!best)
    return par === undefined ? both('level', 'nivel') : figuresFor(isSpoken, parText(mode, par));
  const [cost, medal] = [figuresFor(isSpoken, costText(mode, best.cost)), medalFor(best.cost, par)];
  if (isSpoken) return phrase`${cost}, ${prizeName(medal)}`;
  return phrase`${cost} ${medal ? MEDAL_LOOKS[medal][0] : '✓'}`;
}

/** "40 points, 1/7 · 2 h ago" */
export function summaryOf(
  { tasks, say }: Pick<ClientContext, 'tasks' | 'say'>,
  item: SavedItem,
): Words {
  const { save, modified } = item;
  const age = figuresFor(!!say, ageOf(tasks, modified));
  if (!save) return age;
  const progress = isLevel(save) ? [] : [progressOf(item, !!say)];
  return phrase`${joined([...labelsOf(save.mode, save, !!say), ...progress], ', ')} · ${age}`;
}
