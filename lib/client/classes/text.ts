import { rollOf, type Pupil, type SchoolClass } from '../../hub/classes/classes';
import { describeWeakest, type PupilMarks, type Task } from '../../hub/classes/marks';
import type { Card } from '../../hub/classes/teacher';
import { closingDate } from '../../hub/contests/results';
import type { Hub } from '../../hub/hub';
import { both, counted, phrase, type Phrase } from '../../text/phrase';
import type { Column } from '../../ui/columns';
import { NAME } from '../text/titles';

// The words and columns that a teacher's screens and commands share.

export const NO_CLASSES = both('You have no classes yet.', 'Aún no tienes ninguna clase.');

const NUMBER = { title: '#', width: 3, align: 'right' } as const;

export const CARD_COLUMNS: readonly Column<Card>[] = [
  { ...NUMBER, text: ({ id }) => id },
  { title: NAME, text: ({ name }) => name },
  { title: both('Code', 'Código'), text: ({ code }) => code, width: 22 },
];

export const MARK_COLUMNS: readonly Column<PupilMarks>[] = [
  { ...NUMBER, text: ({ pupil }) => pupil.id },
  { title: NAME, text: ({ pupil }) => pupil.name },
  { title: both('Mean', 'Media'), text: ({ mean }) => mean ?? '–', width: 5, align: 'right' },
  { title: both('Weakest', 'Más difíciles'), text: describeWeakest, width: 28, only: 'wide' },
];

export function pupilCount(count: number): Phrase {
  return counted(count, both('pupil', 'alumno'), both('pupils', 'alumnos'));
}

export function describeAdded(group: SchoolClass, added: readonly Pupil[]): Phrase {
  const fresh = counted(added.length, both('is new', 'es nuevo'), both('are new', 'son nuevos'));
  return phrase`${group.name} ${both('has', 'tiene')} ${pupilCount(rollOf(group).length)}: ${fresh}.`;
}

export function describeDamage(names: readonly string[]): Phrase {
  return phrase`${both('These cannot be read, and are left out', 'No se pueden leer, y quedan fuera')}: ${names.join(', ')}.`;
}

export function taskHeading(task: Task, { folder }: Hub): Phrase {
  const state = task.isOpen ? both('open until', 'abierta hasta') : both('closed', 'cerrada el');
  return phrase`${task.title} (${state} ${closingDate(task, folder.scores.days.zone)})`;
}

export function whatDeletingErases({ name }: SchoolClass): Phrase {
  return both(
    `This erases ${name} for good: its pupils, their games and scores, and every task and mark.`,
    `Esto borra ${name} para siempre: sus alumnos, sus partidas y puntajes, y todas las tareas y notas.`,
  );
}
