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

/** A word in large letters at the top of `area`, as wide as fits. `inks` repeat row by row. */
export function drawBanner(frame: Frame, area: Rect, word: string, inks: readonly Style[]): void {
  for (let row = 0; row < BANNER_HEIGHT; row++) {
    const dots = [...word].map((letter) => (LETTERS[letter] ?? GAP).split(' ')[row]).join('.');
    const scale = dots.length * 2 <= area.width ? 2 : 1;
    const left = area.x + Math.floor((area.width - dots.length * scale) / 2);
    for (const { index, 0: run } of dots.matchAll(/#+/g)) {
      const stroke = {
        x: left + index * scale,
        y: area.y + row,
        width: run.length * scale,
        height: 1,
      };
      frame.fill(stroke, '█', inks[row % inks.length] | SOLID);
    }
  }
}
