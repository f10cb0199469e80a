import { loading } from '../client';
import { keys, maze, traps } from './steps';

const exitNext = 'game: maze\n[pieces]\n1 2 4\n2 4 2\n[map]\n#####\n#F..E\n#...#\n#...#\n#####';

export const MAZE_SCENES = {
  'how-to-maze': { opening: maze, play: keys('?') },
  'set-up-maze': { play: keys('2 enter enter 2 left 3') },
  'maze-start': { opening: maze },
  'maze-traps': { opening: loading(traps), play: keys('right right right right') },
  'maze-exit-warning': { opening: loading(exitNext), play: keys('right') },
  'maze-won': {
    opening: loading(`flags: 3 0\n${traps}`),
    play: keys(Array(11).fill('right').join(' ')),
  },
};
