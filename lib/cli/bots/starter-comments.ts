import { both } from '../../text/phrase';

/** What the starters of every programming language say. Their code has the same shape too. */
export const COMMENTS = {
  loop: both(
    'Each turn is one line of JSON. Answer it with one line: your move.',
    'Cada turno es una línea de JSON. Respóndela con una línea: tu jugada.',
  ),
  result: both(
    'The game is over, and another may follow.',
    'La partida terminó, y puede venir otra.',
  ),
  debug: both('To see something while you watch:', 'Para ver algo mientras miras:'),
  visits: both(
    'How often we have been at each cell, on the way to each goal.',
    'Cuántas veces hemos pasado por cada casilla, camino de cada meta.',
  ),
  find: both(
    'The first such symbol on the map. The nearest would be better.',
    'El primer símbolo así del mapa. Sería mejor el más cercano.',
  ),
  distance: both(
    'It ignores whatever is in the way. A search would be better.',
    'No tiene en cuenta lo que hay en medio. Sería mejor una búsqueda.',
  ),
  choose: both(
    '"legal" has the moves, and "to" the row and column where each ends.',
    '"legal" tiene las jugadas, y "to" la fila y la columna donde acaba cada una.',
  ),
  digits: both(
    'A listed number, or an operation. This works out only the simplest.',
    'Un número de la lista, o una operación. Aquí solo se calculan las más simples.',
  ),
  search: both(
    'It only reads the rows. Numbers also go down and diagonally.',
    'Solo lee las filas. Los números también van en vertical y en diagonal.',
  ),
  guess: both(
    'number:orientation,row,column,direction, all counted from 1',
    'número:orientación,fila,columna,sentido, todos contados desde 1',
  ),
  blind: both(
    'Nothing found, so it guesses blindly.',
    'No encontró nada, así que prueba a ciegas.',
  ),
  json: both(
    'Just enough of JSON for these lines. You need not change it.',
    'Lo justo de JSON para estas líneas. No hace falta cambiarlo.',
  ),
};

export type Comments = Readonly<
  Record<keyof typeof COMMENTS | 'title' | 'watch' | 'measure', string>
>;
