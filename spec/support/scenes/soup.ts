import { findNumber, winSoup } from '../play';
import { inTurn, keys, miss, saved, soup } from './steps';

export const SOUP_SCENES = {
  'how-to-soup': { opening: soup, play: keys('?') },
  'soup-start': { opening: soup },
  'soup-marking': {
    opening: soup,
    play: inTurn(findNumber, findNumber, miss, keys('space right down right down')),
  },
  'soup-typing': { opening: soup, play: keys('2 enter 4 enter 1 2 enter 1 0 enter') },
  'soup-orientation': { opening: soup, play: keys('2 enter 9 enter') },
  'soup-hint-warning': { opening: soup, play: keys('i') },
  'soup-hint': { opening: soup, play: keys('i 1 enter') },
  'soup-leave': { files: saved, opening: soup, play: keys('escape') },
  'soup-saved': { opening: soup, play: inTurn(findNumber, keys('escape enter')) },
  'soup-won': { opening: soup, play: winSoup },
  'soup-lost': { opening: soup, play: inTurn(findNumber, ...Array(6).fill(miss)) },
  'soup-replay': { opening: soup, play: inTurn(winSoup, keys('r 2000')) },
};
