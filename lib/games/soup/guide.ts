import { both } from '../../text/phrase';
import type { Frame, Rect } from '../../ui/frame';
import type { KeyMap } from '../../ui/key-map';
import type { Page } from '../../ui/page';
import { Backdrop, BOLD, INVERSE, Look, UNDERLINE } from '../../ui/style';
import { NUMBER_INKS } from './text';

export function guide(keys: KeyMap): Omit<Page, 'title'> {
  return {
    paragraphs: [
      both(
        'Seven numbers hide in the board: across, down or diagonally, forwards or backwards. Find them all to win.',
        'En el tablero se esconden siete números: en horizontal, vertical o diagonal, al derecho o al revés. Encuéntralos todos para ganar.',
      ),
      both(
        "Mark a number's first and last digit with the cursor, or drag over it. Or type five answers: which number, its orientation, the row and column of its first digit, and the sense in which it reads.",
        'Marca con el cursor la primera y la última cifra, o arrastra el ratón. También puedes escribir cinco respuestas: el número, su orientación, la fila y la columna de su primera cifra, y el sentido de lectura.',
      ),
      both(
        'You start with 50 points. A miss costs 10, and a number already found costs 5. Below zero you lose.',
        'Empiezas con 50 puntos. Un fallo cuesta 10, y un número ya encontrado, 5. Por debajo de cero pierdes.',
      ),
    ],
    legend: [
      [['[5]', Look.selected], both('the cursor', 'el cursor')],
      [['(5)', Backdrop.marked | BOLD], both('a marked end', 'un extremo marcado')],
      [[' 5 ', NUMBER_INKS[0] | BOLD | INVERSE], both('a found number', 'un número encontrado')],
      [[' 5 ', Look.bad | UNDERLINE], both('your last miss', 'tu último fallo')],
      [[' 5 ', Backdrop.hinted], both('a hint', 'una pista')],
    ],
    keys: [
      [`←↑↓→ ${keys.movementLabel}`, both('move the cursor', 'mover el cursor')],
      ['space', both('mark an end', 'marcar un extremo')],
      ['0-9', both('an answer, then Enter', 'una respuesta, e Intro')],
      ['backspace', both('the answer before', 'la respuesta anterior')],
      [keys.choose('i', 'tab'), both('a hint (does not rank)', 'una pista (no puntúa)')],
      ['esc, -1', both('save or leave', 'guardar o salir')],
    ],
  };
}

const POSTER = ['407193382', '825604821', '139572046', '690381754', '274865913'];
/** Which found number each cell of the poster belongs to. */
const POSTER_FINDS = ['.1.......', '..1..0000', '...1...2.', '....1..2.', '.......2.'];

export function drawPoster(frame: Frame, area: Rect): void {
  const left = area.x + Math.floor((area.width - POSTER[0].length * 3) / 2);
  POSTER.forEach((row, y) =>
    [...row].forEach((digit, x) => {
      const ink = NUMBER_INKS[Number(POSTER_FINDS[y][x])] as number | undefined;
      const style = ink === undefined ? Look.quiet : ink | BOLD | INVERSE;
      frame.put(left + x * 3, area.y + y, ` ${digit} `, style);
    }),
  );
}
