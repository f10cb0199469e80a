import type { Clock } from '../../core/clock';
import { costText, labelsOf, medalFor, parText } from '../../games/level';
import type { Best } from '../../session/level-bests';
import type { SaveSummary } from '../../session/save-summary';
import { aloud, both, joined, phrase, type Phrase, type Words } from '../../text/phrase';
import { figuresAloud } from '../../text/spoken-figures';
import { timeAgo } from '../../text/time';
import type { ClientContext } from '../context';
import { helpMark, medalInList, prizeName } from './medals';

export interface SavedGame {
  /** Undefined if the file has errors. */
  readonly save?: SaveSummary;
  /** The player's, at a level. */
  readonly best?: Best;
  /** Undefined for an example, whose age means nothing. */
  readonly modified?: number;
}

export function ageOf(clock: Clock, modified: number | undefined): Phrase {
  if (modified === undefined) return both('example', 'ejemplo');
  return figuresAloud(timeAgo(clock.date().getTime() - modified));
}

export function progressOf({ save, best }: SavedGame): Words {
  if (!save) return both('has errors', 'tiene errores');
  const { mode, par, progress } = save;
  if (progress) return figuresAloud(progress);
  if (!best) return par === undefined ? both('level', 'nivel') : parText(mode, par);
  const [cost, medal] = [costText(mode, best.cost), medalFor(best.cost, par)];
  const shown = phrase`${cost} ${medal ? medalInList(medal, best)[0] : '✓'}`;
  return aloud(shown, phrase`${cost}, ${prizeName(medal)}${helpMark(best.isHelped)}`);
}

export function describeSummary(save: SaveSummary): Phrase {
  const progress = save.progress ? [figuresAloud(save.progress)] : [];
  return joined([...labelsOf(save.mode, save), ...progress], ', ');
}

/** "40 points, 1/7 · 2 h ago" */
export function summaryOf(
  { tasks }: Pick<ClientContext, 'tasks'>,
  { save, modified }: SavedGame,
): Words {
  const age = ageOf(tasks, modified);
  return save ? phrase`${describeSummary(save)} · ${age}` : age;
}
