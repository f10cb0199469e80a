import { loading } from '../client';
import { keys } from './steps';

/** Flying right clears it in 9 ticks, and flying up crashes in 2. */
export const straight = (...more) =>
  [
    ...['game: ship', 'title: Straight', 'par: 9', '[map]'],
    ...['##############', '#............#', '#.@..*..*..*.#', '#............#', '##############'],
    ...more,
  ].join('\n');

const level = loading(straight('[solution]', 'R9'));
const bent = loading(straight('[solution]', 'R4 U1 R1 D1 R4'));
export const CRASH = 'up 1000';
/** A detour of two ticks after the first piece. */
export const DETOUR = 'right 300 up 100 right 100 down 100 right 200';

export const GHOST_SCENES = {
  ghost: { opening: level, play: keys(`right 1000 n ${DETOUR}`) },
  'ghost-result': { opening: level, play: keys(`right 1000 n ${DETOUR} 1000`) },
  'level-stuck': { opening: level, play: keys(`${CRASH} n ${CRASH} n ${CRASH}`) },
  'level-first-move': { opening: bent, play: keys(`${CRASH} n ${CRASH} n ${CRASH} m [See] 2000`) },
};
