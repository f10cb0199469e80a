import { loading, playing } from '../client';
import { sweep } from '../play';
import { levelText, tow } from '../towing';
import { inTurn, keys, LONG_NAME, OTHER_NAME, ship } from './steps';

const arcade = (options = {}) =>
  playing('ship', { mode: 'arcade', seed: 3, names: [LONG_NAME], options });
const arena = (options = {}) =>
  playing('ship', {
    mode: 'arena',
    seed: 3,
    names: [LONG_NAME, OTHER_NAME].slice(0, options.people ?? 1),
    options,
  });
const lastSecond = (points) =>
  loading(
    levelText(
      'arena',
      ['1..$..2', '...*...', '.......'],
      'ticksleft: 3',
      `player1: ${LONG_NAME}`,
      'opponent: hard',
      '[ships]',
      `1 4,2 right ${points}`,
      '2 3,2 right 60 9',
    ),
  );

export const SHIP_SCENES = {
  'how-to-ship': { opening: ship, play: keys('?') },
  'set-up-ship': { play: keys('[Space Sweeper] [Play] <Wrap around>') },
  'ship-ready': { opening: ship },
  'ship-flying': {
    opening: ship,
    play: (client) => sweep(client, (state) => state.collected === 2),
  },
  'ship-paused': {
    opening: playing('ship', { seed: 4, options: { wrap: true } }),
    play: keys('right 500 p'),
  },
  'ship-lost': { opening: ship, play: keys('left 3000') },
  'ship-name': { opening: ship, play: sweep },
  'ship-bad-name': { opening: ship, play: inTurn(sweep, keys('= enter')) },
  'ship-won': { opening: ship, play: inTurn(sweep, keys('A n a enter')) },
  'ship-replay': { opening: ship, play: inTurn(sweep, keys('enter r 1500 space')) },
  'how-to-arcade': { opening: arcade(), play: keys('?') },
  'arcade-ready': { opening: arcade() },
  'arcade-flying': {
    opening: arcade({ firstWave: 5 }),
    play: (client) => tow(client, (state) => state.ship.tow.length > 3 && state.comets.length > 0),
  },
  'arcade-crashed': { opening: arcade(), play: keys('up 1000') },
  'arcade-over': {
    opening: loading(levelText('arcade', ['@*$..', '....*', '.....'], 'lives: 1', 'player: Ana')),
    play: keys('right 500'),
  },
  'how-to-arena': { opening: arena(), play: keys('?') },
  'arena-ready': { opening: arena({ people: 2 }) },
  'arena-flying': {
    opening: arena({ players: 6, opponent: 'hard' }),
    play: (client) => tow(client, (state) => state.ticksLeft < 850),
  },
  'arena-won': { opening: lastSecond(100), play: keys('right 300') },
  'arena-tied': { opening: lastSecond(60), play: keys('right 300') },
};
