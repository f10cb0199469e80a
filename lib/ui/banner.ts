import type { Frame, Rect } from './frame';
import { SOLID, type Style } from './style';

export const BANNER_HEIGHT = 5;

/** Only the letters of GAMES, GANA and PIERDE. */
const LETTERS: Readonly<Record<string, string>> = {
  A: '.###. #...# ##### #...# #...#',
  D: '####. #...# #...# #...# ####.',
  E: '##### #.... ####. #.... #####',
  G: '.#### #.... #..## #...# .####',
  I: '### .#. .#. .#. ###',
  M: '#...# ##.## #.#.# #...# #...#',
  N: '#...# ##..# #.#.# #..## #...#',
  P: '####. #...# ####. #.... #....',
  R: '####. #...# ####. #..#. #...#',
  S: '.#### #.... .###. ....# ####.',
};

/** A word in large letters at the top of `area`, as wide as fits. `inks` repeat row by row. */
export function drawBanner(frame: Frame, area: Rect, word: string, inks: readonly Style[]): void {
  for (let row = 0; row < BANNER_HEIGHT; row++) {
    const dots = [...word].map((letter) => LETTERS[letter].split(' ')[row]).join('.');
    const block = dots.length * 2 <= area.width ? '██' : '█';
    const left = area.x + Math.floor((area.width - dots.length * block.length) / 2);
    [...dots].forEach((dot, column) => {
      if (dot !== '#') return;
      frame.put(left + column * block.length, area.y + row, block, inks[row % inks.length] | SOLID);
    });
  }
}
