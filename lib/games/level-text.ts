import { both, counted, joined, phrase, type Phrase, type Words } from '../text/phrase';
import { figuresAloud } from '../text/spoken-figures';
import { clockTime } from '../text/time';
import type { LevelLines } from './level-lines';
import type { Mode } from './mode';
import { isLevel, type Save } from './save';

const UNITS = {
  ticks: [both('tick', 'avance'), both('ticks', 'avances')],
  turns: [both('turn', 'turno'), both('turns', 'turnos')],
} as const;

/** "40 ticks", "3 turns" or "1:30". A mode with no levels has no unit. */
export function costText({ levels }: Mode, cost: number): Words {
  if (!levels) return String(cost);
  if (levels.unit === 'seconds') return figuresAloud(clockTime(cost));
  const [one, many] = UNITS[levels.unit];
  return counted(cost, one, many);
}

export function parText(mode: Mode, par: number): Phrase {
  return phrase`par ${costText(mode, par)}`;
}

export function byline(author: string): Phrase {
  return phrase`${both('by', 'de')} ${author}`;
}

/** Whichever of the title, the author and the par there are. */
export function labelsOf(mode: Mode, { title, author, par }: LevelLines): Words[] {
  return [
    ...(title ? [title] : []),
    ...(author === undefined ? [] : [byline(author)]),
    ...(par === undefined ? [] : [parText(mode, par)]),
  ];
}

/** A few words for any list of saves. A level's file shows its start, so it has no progress to tell. */
export function describeSave(save: Save): Phrase {
  const progress = isLevel(save) ? [] : [figuresAloud(save.mode.progress(save.state))];
  return joined([...labelsOf(save.mode, save), ...progress], ', ');
}
