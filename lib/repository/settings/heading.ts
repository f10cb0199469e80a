import { fold } from '../../text/keywords';
import { both, LANGUAGES, type Language, type Phrase } from '../../text/phrase';
import { bareLine, splitLines } from '../syntax/lines';
import { SheetWriter } from '../syntax/sheet-writer';

/** The comment at the top of Ajustes.txt. If you reword it, add the old words to FORMER_HEADINGS. */
export const HEADING = both(
  'Settings for games. Every line is optional. language: en or es. theme: auto, dark, light or ' +
    'mono. keys: wasd, vi, azerty, or six letters (up, left, down, right, and each ' +
    "player's action key). Write yes or no for effects, mouse, splitkeys, spectators and plain.",
  'Ajustes de games. Todas las líneas son opcionales. idioma: es o en. tema: auto, oscuro, claro o ' +
    'mono. teclas: wasd, vi, azerty o seis letras (arriba, izquierda, abajo, derecha y la tecla de ' +
    'acción de cada jugador). Escribe sí o no en efectos, raton, teclasseparadas, ' +
    'espectadores y texto.',
);

/** Still at the top of people's files, where they must not be taken for the player's own notes. */
const FORMER_HEADINGS = [
  both(
    'Settings of games. Every line is optional. language: en or es. theme: dark, light or mono. ' +
      'keys: wasd, vi, azerty, or six letters (up, left, down, right, and each maze ' +
      "player's change of piece). effects, mouse, splitkeys, spectators: yes or no.",
    'Ajustes de games. Todas las líneas son opcionales. idioma: es o en. tema: oscuro, claro o mono. ' +
      'teclas: wasd, vi, azerty, o seis letras (arriba, izquierda, abajo, derecha y el cambio de ' +
      'ficha de cada jugador). efectos, raton, teclasseparadas, espectadores: si o no.',
  ),
];

export function headingLines(language: Language, heading: Phrase = HEADING): string[] {
  const writer = new SheetWriter(language);
  writer.comment(heading);
  return splitLines(writer.toString().trim());
}

let ownLines: Set<string> | undefined;

/** Whether the line is part of a heading that the program has written, now or formerly. */
export function isHeadingLine(line: string): boolean {
  ownLines ??= new Set(
    [HEADING, ...FORMER_HEADINGS]
      .flatMap((heading) => LANGUAGES.flatMap((language) => headingLines(language, heading)))
      .map((own) => fold(bareLine(own))),
  );
  return ownLines.has(fold(bareLine(line)));
}
