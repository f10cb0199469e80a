import { range } from '../../../lib/core/lists';
import { readSave } from '../catalog';
import { playing } from '../client';
import { findNumber, winSoup } from '../play';
import { markMany, markNumber } from '../soup';
import { inTurn, keys, LONG_NAME, miss, saved, soup } from './steps';

const request = { seed: 7, names: [LONG_NAME] };
const sums = playing('soup', { ...request, mode: 'sums', options: { grade: 3 } });
const table = (answerFirst) =>
  playing('soup', { ...request, mode: 'sums', options: { table: 7, answerFirst } });
const rush = playing('soup', { ...request, mode: 'rush' });
const ofSize = (size) => playing('soup', { ...request, options: { size } });
const ofList = (size, ...lines) => {
  const text = `game: soup\nplayer: Ana\nsize: ${size}\n[numbers]\n${lines.join('\n')}`;
  return { kind: 'load', save: readSave(text).value, notes: [] };
};
const timesTable = range(12).map((n) => `12 × ${n + 1} = ${12 * (n + 1)}`);
const history = [
  'Columbus reaches America = 1492',
  'The year in which the people of Paris stormed the Bastille = 1789',
  'Días de un año bisiesto = 366',
  '4821',
];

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
  'soup-small': { opening: ofSize('small'), play: markNumber },
  'soup-large': {
    opening: ofSize('large'),
    play: inTurn(markNumber, keys('1 2 enter 2 enter 1 7')),
  },
  'soup-large-won': { opening: ofSize('large'), play: inTurn(...Array(12).fill(markNumber)) },
  'soup-times-table': { opening: ofList(10, ...timesTable), play: inTurn(markNumber, markNumber) },
  'soup-clues': { opening: ofList(15, ...history), play: inTurn(markNumber, keys('2')) },
  'how-to-soup-sums': { opening: sums, play: keys('?') },
  'soup-sums': { opening: sums, play: inTurn(markNumber, markNumber, miss, keys('4 enter')) },
  'soup-sums-won': { opening: sums, play: inTurn(...Array(7).fill(markNumber)) },
  'soup-table': { opening: table(false) },
  'soup-answer-first': { opening: table(true) },
  'soup-answering': { opening: table(true), play: keys('enter 5 4 enter 2 enter 1') },
  'how-to-soup-rush': { opening: rush, play: keys('?') },
  'soup-rush-start': { opening: rush },
  'soup-rush': {
    opening: rush,
    play: inTurn(markMany(8), keys('3 enter 2 enter 1 2 enter 1 2 enter')),
  },
  'soup-rush-over': { opening: rush, play: inTurn(markMany(8), keys('180000')) },
};
