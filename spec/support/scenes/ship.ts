import { playing } from '../client';
import { sweep } from '../play';
import { inTurn, keys, ship } from './steps';

export const SHIP_SCENES = {
  'how-to-ship': { opening: ship, play: keys('?') },
  'set-up-ship': { play: keys('3 enter enter 3') },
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
};
