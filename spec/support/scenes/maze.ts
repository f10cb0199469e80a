import { loading, playing } from '../client';
import { keys, LONG_NAME, maze, OTHER_NAME, traps } from './steps';

const exitNext = 'game: maze\n[pieces]\n1 2 4\n2 4 2\n[map]\n#####\n#F..E\n#...#\n#...#\n#####';
const names = [LONG_NAME, OTHER_NAME];
const shadows = playing('maze', {
  mode: 'shadows',
  seed: 3,
  names,
  options: { opponent: 'normal' },
});
const heroes = (options) => playing('maze', { mode: 'heroes', seed: 3, names, options });

const skirmish = `game: maze
mode: heroes
player1: ${LONG_NAME}
player2: ${OTHER_NAME}
round: 9
[pieces]
1 Bandit 2 2 flags 2
1 Trapper 4 2
1 Giant 6 2 cooldown 2
2 Yeti 2 5 flags 1
2 Illusionist 4 8 frozen 2 safe 5 flags 2
[map]
###########
#....#...F#
#.##.#.##.#
#..1.....F#
#.######.##
#.....F...E
###########`;
const tied = `${skirmish.replace('round: 9', 'round: 40\nturn: 3')}
[moves]`.replace('[map]', '3 Acrobat 6 6 flags 2\n[map]');

export const MAZE_SCENES = {
  'how-to-maze': { opening: maze, play: keys('?') },
  'set-up-maze': { play: keys('[Maze of Shadows] [Play] <Opponent> left <Split keys>') },
  'maze-start': { opening: maze },
  'maze-traps': { opening: loading(traps), play: keys('right right right right') },
  'maze-exit-warning': { opening: loading(exitNext), play: keys('right') },
  'maze-exit-threat': { opening: loading(`flags: 0 1\n${exitNext.replace('#...#', '#.FF#')}`) },
  'maze-won': {
    opening: loading(`flags: 3 0\n${traps}`),
    play: keys(Array(11).fill('right').join(' ')),
  },
  'how-to-shadows': { opening: shadows, play: keys('?') },
  'set-up-shadows': { play: keys('[Maze of Shadows] [Mode: Shadows] <Mode>') },
  'shadows-start': { opening: shadows },
  'shadows-walked': {
    opening: shadows,
    play: keys('3 right 300 right 300 up 300 space 2000 2 left 300 space 2000'),
  },
  'how-to-heroes': { opening: heroes({}), play: keys('?') },
  'set-up-heroes': {
    play: keys('[Maze of Shadows] [Mode: Heroes] <Players> right right <People> right'),
  },
  'heroes-picking': { opening: heroes({}), play: keys('down space down') },
  'heroes-four': {
    opening: heroes({ players: 4, opponent: 'hard' }),
    play: keys('enter 1000'),
  },
  'heroes-four-walking': {
    opening: heroes({ players: 4, opponent: 'hard' }),
    play: keys('enter 3000 right'),
  },
  'heroes-walking': { opening: loading(skirmish), play: keys('right') },
  'heroes-aiming': { opening: loading(skirmish), play: keys('2 right f down') },
  'heroes-won': { opening: loading(tied), play: keys('right enter') },
};
