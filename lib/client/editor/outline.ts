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

const SAVE_FIRST = both(
  'Save this new level, and you will have a file to start from.',
  'Guarda este nivel nuevo y tendrás un archivo con el que empezar.',
);

const ON_A_SERVER = both(
  'A level on this server cannot be changed as text. Write one on your own computer, send it with the put command, and play it with Load.',
  'Un nivel de este servidor no se puede cambiar como texto. Escribe uno en tu computadora, envíalo con la orden put y juégalo con Cargar.',
);

export function whereToEdit(
  { member }: Pick<ClientContext, 'member'>,
  file: LevelFile,
  exists = true,
): Phrase {
  if (member) return ON_A_SERVER;
  if (!exists) return SAVE_FIRST;
  return phrase`${both('To change this level, use a text editor on', 'Para cambiar este nivel, abre con un editor de texto')} ${file.shownPath}`;
}

export function withLineNumber({ line = 1, message }: Problem): Phrase {
  return phrase`${both('Line', 'Línea')} ${line}: ${message}`;
}
