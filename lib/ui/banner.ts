import type { Frame, Rect } from './frame';
import { SOLID, type Style } from './style';

export const BANNER_HEIGHT = 5;

const LETTERS: Readonly<Record<string, string>> = {
  0: '.###. #..## #.#.# ##..# .###.',
  1: '.#. ##. .#. .#. ###',
  2: '####. ....# .###. #.... #####',
  3: '####. ....# .###. ....# ####.',
  4: '#..#. #..#. ##### ...#. ...#.',
  5: '##### #.... ####. ....# ####.',
  6: '.###. #.... ####. #...# .###.',
  7: '##### ....# ...#. ..#.. ..#..',
  8: '.###. #...# .###. #...# .###.',
  9: '.###. #...# .#### ....# .###.',
  A: '.###. #...# ##### #...# #...#',
  B: '####. #...# ####. #...# ####.',
  C: '.#### #.... #.... #.... .####',
  D: '####. #...# #...# #...# ####.',
  E: '##### #.... ####. #.... #####',
  F: '##### #.... ####. #.... #....',
  G: '.#### #.... #..## #...# .####',
  H: '#...# #...# ##### #...# #...#',
  I: '### .#. .#. .#. ###',
  J: '..### ...#. ...#. #..#. .##..',
  K: '#...# #..#. ###.. #..#. #...#',
  L: '#.... #.... #.... #.... #####',
  M: '#...# ##.## #.#.# #...# #...#',
  N: '#...# ##..# #.#.# #..## #...#',
  O: '.###. #...# #...# #...# .###.',
  P: '####. #...# ####. #.... #....',
  Q: '.###. #...# #.#.# #..#. .##.#',
  R: '####. #...# ####. #..#. #...#',
  S: '.#### #.... .###. ....# ####.',
  T: '##### ..#.. ..#.. ..#.. ..#..',
  U: '#...# #...# #...# #...# .###.',
  V: '#...# #...# #...# .#.#. ..#..',
  W: '#...# #...# #.#.# ##.## #...#',
  X: '#...# .#.#. ..#.. .#.#. #...#',
  Y: '#...# .#.#. ..#.. ..#.. ..#..',
  Z: '##### ...#. ..#.. .#... #####',
};
/** For any other character. */
const GAP = '.. .. .. .. ..';

/** One row of a word's dots. Under the last row there are none. */
function dotsOf(word: string, row: number): string {
  let dots = '';
  for (const letter of word) {
    const rows = LETTERS[letter] ?? GAP;
    const start = (row * (rows.length + 1)) / BANNER_HEIGHT;
    dots += `.${rows.slice(start, start + rows.indexOf(' '))}`;
  }
  return dots.slice(1);
}

/**
 * A word in large letters at the top of `area`, as wide as fits. `inks` repeat row by row. It takes
 * `scale` times `BANNER_HEIGHT` rows.
 */
export function drawBanner(
  frame: Frame,
  area: Rect,
  word: string,
  inks: readonly Style[],
  scale = 1,
): void {
  const columns = dotsOf(word, 0).length;
  const dotWidth = columns * 2 * scale <= area.width ? 2 * scale : scale;
  const left = area.x + Math.floor((area.width - columns * dotWidth) / 2);
  for (let row = 0; row < BANNER_HEIGHT; row++) {
    for (const { index, 0: run } of dotsOf(word, row).matchAll(/#+/g)) {
      const [x, y] = [left + index * dotWidth, area.y + row * scale];
      const stroke = { x, y, width: run.length * dotWidth, height: scale };
      frame.fill(stroke, '█', inks[row % inks.length] | SOLID);
    }
  }
}

/** The same letters in three rows of half blocks, which ASCII lacks. */
export function drawSmallBanner(
  frame: Frame,
  area: Rect,
  word: string,
  inks: readonly Style[],
): void {
  for (let row = 0; row < BANNER_HEIGHT; row += 2) {
    const [upper, lower] = [dotsOf(word, row), dotsOf(word, row + 1)];
    const blocks = [...upper].map(
      (dot, at) => ' ▀▄█'[(dot === '#' ? 1 : 0) + (lower[at] === '#' ? 2 : 0)],
    );
    const ink = inks[row % inks.length];
    frame.centre(area.y + row / 2, [[blocks.join(''), ink]], area.x, area.width);
  }
}
