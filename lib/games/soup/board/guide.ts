import { both } from '../../../text/phrase';
import type { Frame, Rect } from '../../../ui/frame';
import type { Hint } from '../../../ui/hints';
import type { KeyMap } from '../../../ui/key-map';
import type { LegendEntry, Page } from '../../../ui/page';
import { Backdrop, BOLD, INVERSE, Look, UNDERLINE } from '../../../ui/style';
import { inkOf } from '../ui/text';
import { SUMS_VARIANT, type Variant } from '../ui/variant';
import { LIT } from './grid';
import { ERASE_LETTER, LIGHT_KEYS } from './prompt';

const HOW_TO_MARK = both(
  "Mark a number's first digit and then its last, with the cursor or a drag. If the list hides the number, the other order is a miss. Or type five things: its place in the list, its orientation, the row and column of its first digit, and the direction in which it reads.",
  'Marca la primera cifra y luego la última, con el cursor o arrastrando. Si la lista oculta el número, al revés es un fallo. También puedes escribir cinco datos: su lugar en la lista, su orientación, la fila y la columna de su primera cifra, y el sentido en que se lee.',
);

/** The help page of any mode. */
export function guideTo(
  { goal, costs, mostHints, hasLight }: Variant<never, unknown, never>,
  keys: KeyMap,
): Omit<Page, 'title'> {
  const hasHints = mostHints > 0;
  const hinted: LegendEntry = [[' 5 ', Backdrop.hinted], both('a hint', 'una pista')];
  const hint: Hint = [
    keys.choose('i', 'tab'),
    both('a hint (does not rank)', 'una pista (no puntúa)'),
  ];
  const lit: LegendEntry = [['<5>', LIT], both('a lit digit', 'una cifra iluminada')];
  const light: Hint = [
    keys.choose(...LIGHT_KEYS),
    both("light a digit's copies", 'iluminar cifras iguales'),
  ];
  return {
    paragraphs: [goal, HOW_TO_MARK, costs],
    legend: [
      [['[5]', Look.selected], both('the cursor', 'el cursor')],
      [['(5)', Backdrop.marked | BOLD], both('a marked end', 'un extremo marcado')],
      [[' 5 ', inkOf(0) | BOLD | INVERSE], both('a found number', 'un número encontrado')],
      [[' 5 ', Look.bad | UNDERLINE], both('your last miss', 'tu último fallo')],
      ...(hasLight ? [lit] : []),
      ...(hasHints ? [hinted] : []),
    ],
    keys: [
      [`←↑↓→ ${keys.movementLabel}`, both('move the cursor', 'mover el cursor')],
      ['space', both('mark an end', 'marcar un extremo')],
      ['0-9', both('type, then press Enter', 'escribir, y luego Enter')],
      ['backspace', both('erase, or go back', 'borrar o volver atrás')],
      ...(hasLight ? [light] : []),
      ...(hasHints ? [hint] : []),
      ['esc, -1', both('save or leave', 'guardar o salir')],
    ],
    phoneKeys: [
      ['enter', both('after moving: mark an end', 'tras moverte: marcar un extremo')],
      ['tap', both('mark an end, or scroll at ▲ and ▼', 'marcar un extremo, o desplazar en ▲ y ▼')],
      [ERASE_LETTER, both('erase', 'borrar')],
    ],
  };
}

export function sumsGuide(keys: KeyMap): Omit<Page, 'title'> {
  const page = guideTo(SUMS_VARIANT, keys);
  const power: LegendEntry = [
    ['5^3', Look.strong],
    both('a power: 5 × 5 × 5', 'una potencia: 5 × 5 × 5'),
  ];
  return { ...page, legend: [...page.legend, power] };
}

const POSTER = ['407193382', '825604821', '139572046', '690381754', '274865913'];
/** Which found number each cell of the poster belongs to. */
const POSTER_FINDS = ['.1.......', '..1..0000', '...1...2.', '....1..2.', '.......2.'];

export function drawPoster(frame: Frame, area: Rect): void {
  const left = area.x + Math.floor((area.width - POSTER[0].length * 3) / 2);
  POSTER.forEach((row, y) =>
    [...row].forEach((digit, x) => {
      const find = POSTER_FINDS[y][x];
      const style = find === '.' ? Look.quiet : inkOf(Number(find)) | BOLD | INVERSE;
      frame.put(left + x * 3, area.y + y, ` ${digit} `, style);
    }),
  );
}
