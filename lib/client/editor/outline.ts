import type { LevelFile } from '../../repository/levels/level-files';
import type { Problem } from '../../repository/syntax/problems';
import { both, phrase, type Phrase } from '../../text/phrase';
import type { ClientContext } from '../context';

// Plain mode has no canvas: there a level is changed as text.

export const MOST_PROBLEMS_TOLD = 3;

export const NO_CANVAS = both(
  'Plain mode cannot draw a level, but a level is a text file.',
  'En el modo de texto no se puede dibujar un nivel, pero cada nivel es un archivo de texto.',
);

export const SAVE_FIRST = both(
  'Save this new level, and you will have a file to start from.',
  'Guarda este nivel nuevo y tendrás un archivo con el que empezar.',
);

const ON_A_SERVER = both(
  'To make one, write it on your own computer and send it with the put command of this server.',
  'Para crear uno, escríbelo en tu computadora y envíalo con la orden put de este servidor.',
);

export function whereToEdit({ member }: Pick<ClientContext, 'member'>, file: LevelFile): Phrase {
  if (member) return ON_A_SERVER;
  return phrase`${both('To change this level, use a text editor on', 'Para cambiar este nivel, abre con un editor de texto')} ${file.shownPath}`;
}

export function withLineNumber({ line = 1, message }: Problem): Phrase {
  return phrase`${both('Line', 'Línea')} ${line}: ${message}`;
}
