import { both, counted, phrase, type Phrase } from '../../text/phrase';
import type { Hint } from '../../ui/hints';

export const EDITOR = both('Editor', 'Editor');
export const UNSAVED = both('not saved', 'sin guardar');

export const TOOL_TEXTS = {
  save: {
    label: both('Save', 'Guardar'),
    about: both('Write the level to its file.', 'Escribe el nivel en su archivo.'),
  },
  play: {
    label: both('Play', 'Probar'),
    about: both(
      'Play it and come back. A win can set its par.',
      'Juégalo y vuelve. Si ganas, puedes fijar su par.',
    ),
  },
  undo: {
    label: both('Undo', 'Deshacer'),
    about: both('Take back the last change.', 'Deshace el último cambio.'),
  },
  redo: {
    label: both('Redo', 'Rehacer'),
    about: both('Bring back what you undid.', 'Recupera lo que deshiciste.'),
  },
  problem: {
    label: both('Problems', 'Problemas'),
    about: both('Go to the next problem.', 'Va al siguiente problema.'),
  },
  line: {
    label: both('Line', 'Línea'),
    about: both('Draw a line from the cursor.', 'Traza una línea desde el cursor.'),
  },
  rectangle: {
    label: both('Rectangle', 'Rectángulo'),
    about: both(
      'Draw the outline of a rectangle from the cursor.',
      'Traza el contorno de un rectángulo desde el cursor.',
    ),
  },
  block: {
    label: both('Fill', 'Rellenar'),
    about: both('Fill a rectangle from the cursor.', 'Rellena un rectángulo desde el cursor.'),
  },
  resize: {
    label: both('Resize', 'Tamaño'),
    about: both('Move the right and bottom borders.', 'Mueve los bordes derecho e inferior.'),
  },
  erase: {
    label: both('Erase', 'Borrar'),
    about: both('Clear the cell under the cursor.', 'Vacía la casilla del cursor.'),
  },
  remove: {
    label: both('Delete', 'Borrar'),
    about: both('Take the highlighted line off the list.', 'Quita de la lista la línea resaltada.'),
  },
};

/** Does what Tab does. It can never be a movement key. */
export const NEXT_BRUSH = 'c';

interface MapTexts {
  readonly keys: Readonly<Record<'move' | 'paint' | 'brush' | 'numbered', Hint> & { trail?: Hint }>;
  readonly prompts: Readonly<Partial<Record<'shape' | 'drag' | 'resize', Phrase>>>;
}

export const KEYBOARD_TEXTS: MapTexts = {
  keys: {
    move: ['arrows', both('move', 'mover')],
    paint: ['space', both('paint', 'pintar')],
    trail: ['shift+←↑↓→', both('move and paint', 'mover y pintar')],
    brush: ['tab', both('brush', 'pincel')],
    numbered: ['0-9', both('pick a brush', 'elegir un pincel')],
  },
  prompts: {
    shape: both(
      'Move to the other end and press Space, or drag with the mouse.',
      'Ve al otro extremo y presiona Espacio, o arrastra con el mouse.',
    ),
    resize: both(
      'The arrows move the right and bottom borders. Press Space when it is right.',
      'Las flechas mueven los bordes derecho e inferior. Presiona Espacio al terminar.',
    ),
  },
};

export const PHONE_TEXTS: MapTexts = {
  keys: {
    move: KEYBOARD_TEXTS.keys.move,
    paint: ['enter', both('paint', 'pintar')],
    brush: [NEXT_BRUSH, both('brush', 'pincel')],
    numbered: KEYBOARD_TEXTS.keys.numbered,
  },
  prompts: {
    shape: both(
      'Tap the other end, or move there and press Enter.',
      'Toca el otro extremo, o ve hasta él y presiona Enter.',
    ),
    resize: both(
      'Move the right and bottom borders, and then press Enter.',
      'Mueve los bordes derecho e inferior, y luego presiona Enter.',
    ),
  },
};

export const NOT_ON_BORDER = both('That cannot go in the border.', 'Eso no puede ir en el borde.');

export const LIST_TEXTS = {
  title: both('Numbers and clues', 'Números y pistas'),
  add: both('+ Add a number', '+ Agregar un número'),
  noBoard: both(
    'The board appears once the list is right.',
    'El tablero aparece cuando la lista está bien.',
  ),
  redealt: both(
    'The old board did not hold this list, so there is a new one.',
    'El tablero anterior no contenía esta lista, así que hay uno nuevo.',
  ),
  full: (most: number): Phrase =>
    both(`The list is full: it takes ${most}.`, `La lista está llena: caben ${most}.`),
  leftOut: (count: number): Phrase =>
    phrase`${both('Left out:', 'Sin agregar:')} ${counted(count, both('line', 'línea'), both('lines', 'líneas'))}`,
  faultAt: (line: number, fault: Phrase): Phrase =>
    phrase`${both('Pasted line', 'Línea pegada')} ${line}: ${fault}`,
  alsoLeftOut: (lines: readonly number[]): Phrase =>
    phrase`${both('Also left out:', 'Tampoco se agregó:')} ${lines.join(', ')}`,
  tooLong: both(
    'That is too long for a list, so none of it was pasted.',
    'Es demasiado largo para una lista, así que no se pegó nada.',
  ),
};

export const NO_PASTED_MAP = both(
  'A map cannot be pasted here. Paste it into the file, under [map].',
  'Aquí no se puede pegar un mapa. Pégalo en el archivo, bajo [mapa].',
);
