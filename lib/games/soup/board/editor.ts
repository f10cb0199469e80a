import { range } from '../../../core/lists';
import { fail, ok } from '../../../core/result';
import { NUMBERS } from '../../../repository/syntax/sheet';
import { both } from '../../../text/phrase';
import { Camera } from '../../../ui/camera';
import { Look } from '../../../ui/style';
import type { ListEditing } from '../../editing';
import { NO_OR_YES, numberChoices } from '../../options';
import { SEED } from '../../save';
import { ANSWER_FIRST } from '../format/answers';
import { BOARD_SECTION, SIZE } from '../format/board';
import {
  CLUE_WIDTH,
  clueOf,
  formsOf,
  isNumber,
  lastEquals,
  listLine,
  parseListLine,
  SECOND_EQUALS,
} from '../format/list-line';
import { ANSWER_FIRST_OPTION } from '../game';
import type { SoupState } from '../rules/classic';
import {
  ANY_LENGTHS,
  copiesOf,
  hiddenAs,
  MOST_NUMBERS,
  runCells,
  SIDE,
  SIDES,
  sizeOf,
} from '../rules/geometry';

const SEEDS_OFFERED = 100;

const NOT_A_NUMBER = both(
  `A number has ${ANY_LENGTHS.shortest} to ${ANY_LENGTHS.longest} digits.`,
  `Un número tiene de ${ANY_LENGTHS.shortest} a ${ANY_LENGTHS.longest} cifras.`,
);

const HAS_HASH = both(
  'leave out the "#", which starts a comment',
  'quita el "#", que empieza un comentario',
);

const EQUALS_IN_SPANISH = both(
  'Leave the = out of the Spanish clue.',
  'Quita el = de la pista en español.',
);

export const soupEditing: ListEditing = {
  kind: 'list',
  section: NUMBERS,
  boardSection: BOARD_SECTION,
  most: MOST_NUMBERS,
  parts: [
    { label: both('Number', 'Número'), width: ANY_LENGTHS.longest },
    { label: both('Clue', 'Pista'), width: CLUE_WIDTH },
    { label: both('Spanish', 'Español'), width: CLUE_WIDTH },
  ],
  read(line) {
    const parsed = parseListLine(line);
    return parsed.ok ? [parsed.value.digits, ...formsOf(parsed.value.clue ?? '')] : undefined;
  },
  write([typed, clue, spanish = ''], language) {
    const digits = clue || spanish ? hiddenAs(typed) : typed;
    if (!isNumber(digits, ANY_LENGTHS)) return fail(NOT_A_NUMBER);
    if (lastEquals(spanish) >= 0) return fail(EQUALS_IN_SPANISH);
    return ok(listLine({ digits, clue: clueOf(clue, spanish) }, language));
  },
  pasted(line, language) {
    if (line.includes('#')) return fail(HAS_HASH);
    const parsed = parseListLine(line);
    if (!parsed.ok) return parsed;
    const { doubt, holdsTwo } = parsed.value;
    const fault = holdsTwo ? SECOND_EQUALS : doubt;
    return fault ? fail(fault) : ok(listLine(parsed.value, language));
  },
  forAnyBoard(line, language) {
    const parsed = parseListLine(line);
    return parsed.ok && parsed.value.mark.place ? listLine(parsed.value, language) : line;
  },
  drawBoard(frame, area, { board, numbers }: SoupState, index) {
    const size = sizeOf(board);
    const digits = numbers.at(index)?.digits ?? '';
    const copies = digits === '' ? [] : copiesOf(board, digits);
    const lit = new Set(copies.flatMap((copy) => runCells(size, copy, digits.length)));
    const camera = new Camera();
    // A cell is a digit and a space, and the last space needs no room.
    camera.aim({
      area: { ...area, width: area.width + 1 },
      map: size,
      cell: { width: 2, height: 1 },
      follow: [...lit].at(lit.size >> 1) ?? 0,
      margin: Infinity,
    });
    [...board].forEach((digit, cell) => {
      const place = camera.placeOf(cell);
      if (place) frame.put(place.x, place.y, digit, lit.has(cell) ? Look.selected : Look.quiet);
    });
    camera.drawEdges(frame);
  },
  settings: [
    {
      label: both('Size', 'Tamaño'),
      about: both(
        'How many rows and columns the board has.',
        'Cuántas filas y columnas tiene el tablero.',
      ),
      field: SIZE,
      choices: numberChoices(range(SIDES.largest + 1).slice(SIDES.smallest)),
      usual: SIDE,
      redeals: true,
    },
    {
      label: both('Seed', 'Semilla'),
      about: both(
        'Each seed hides the numbers in another way.',
        'Cada semilla esconde los números de otra manera.',
      ),
      field: SEED,
      choices: numberChoices(range(SEEDS_OFFERED)),
      usual: 0,
      redeals: true,
    },
    {
      label: ANSWER_FIRST_OPTION.label,
      about: both(
        'The answer to a clue is typed, and then found.',
        'La respuesta a una pista se escribe y luego se busca.',
      ),
      field: ANSWER_FIRST,
      choices: NO_OR_YES,
      usual: false,
    },
  ],
  advice: both(
    `List up to ${MOST_NUMBERS} numbers, and the board is made for you. A player sees a number's clue in its place.`,
    `Escribe hasta ${MOST_NUMBERS} números y el tablero se crea solo. Si un número tiene pista, el jugador ve la pista en su lugar.`,
  ),
};
