import { RELIC_NAMES } from '../../../lib/games/maze/format/expedition';
import { loading, playing } from '../client';
import { atStop, journey, lastFlag, PUZZLE } from '../tartaria';
import { keys, LONG_NAME } from './steps';

const names = [LONG_NAME];
const expedition = playing('maze', { mode: 'expedition', seed: 3, names });
const puzzle = (options) => playing('maze', { mode: 'puzzle', seed: 3, names, options });
const everyRelic = Object.values(RELIC_NAMES).map(({ en }) => en);
const laden = `tier: 10\nteam: Illusionist, Trapper, Acrobat\nrelics: ${everyRelic.join(' ')}`;
const named = `player: ${LONG_NAME}`;
const overPar = 'right right enter left left down down right enter right right right up up enter';

export const TARTARIA_SCENES = {
  'set-up-expedition': {
    files: { 'record/games.txt': 'maze expedition won feats=yeti5' },
    play: keys('[Maze of Shadows] [Mode: Expedition] <Tier>'),
  },
  'how-to-expedition': { opening: expedition, play: keys('?') },
  'expedition-hero': { opening: expedition, play: keys('down') },
  'expedition-rival': { opening: expedition, play: keys('enter enter') },
  'expedition-match': { opening: expedition, play: keys('enter enter enter') },
  'expedition-road': { opening: loading(journey(`stop: 7\n${laden}`)), play: keys('down down') },
  'expedition-champion': { opening: loading(atStop(9, laden)), play: keys('enter') },
  'expedition-dark': { opening: loading(atStop(7, laden)), play: keys('enter enter 1000') },
  'expedition-pack': { opening: loading(atStop(6, `road: 1\n${laden}`)), play: keys('i') },
  'expedition-match-won': { opening: loading(lastFlag(3, 1)), play: keys('right enter') },
  'expedition-prize': { opening: loading(lastFlag(3, 1)), play: keys('right enter enter down') },
  'expedition-setback': { opening: loading(lastFlag(6, 2)), play: keys('1000 enter') },
  'expedition-camp': { opening: loading(atStop(4, 'road: 2')) },
  'expedition-puzzle': { opening: loading(atStop(2, 'road: 3')) },
  'expedition-leave': { opening: expedition, play: keys('enter escape') },
  'expedition-won': { opening: loading(lastFlag(9, 1, named)), play: keys('right enter') },
  'expedition-lost': { opening: loading(lastFlag(9, 2, 'defeats: 2')), play: keys('1000') },
  'set-up-puzzle': { play: keys('[Maze of Shadows] [Mode: Puzzle] <Attempts>') },
  'how-to-puzzle': { opening: puzzle({}), play: keys('?') },
  'puzzle-start': { opening: puzzle({ grade: 5, attempts: 3 }) },
  'puzzle-over-par': { opening: loading(PUZZLE), play: keys(overPar) },
  'puzzle-solved': {
    opening: loading(PUZZLE),
    play: keys('right right f enter right enter'),
  },
  'puzzle-daily-given-up': {
    opening: playing('maze', { mode: 'puzzle', daily: true, names }),
    play: keys('x up enter'),
  },
};
