import { playing } from '../client';
import { winSoup } from '../play';
import { inTurn, keys, miss } from './steps';

const dailies = [
  '2026-11-30 soup won score=50',
  ...[7, 8, 9, 10, 11, 12].map(
    (day) => `2026-12-${String(day).padStart(2, '0')} ship lost score=${day}`,
  ),
  '2026-12-23 soup won score=20\n2026-12-23 maze lost\n2026-12-23 ship won score=15',
  '2026-12-24 soup rush won score=31\n2026-12-24 ship lost score=3',
  '2026-12-24 maze puzzle won par=4 attempts=0/5/4 feats=par4',
  '2026-12-25 maze shadows won score=3 seconds=754',
];
const games = [
  'maze expedition games=3 wins=1 feats=giant1+pim*3+orla+boots*2',
  'ship arcade games=1200 wins=0 score=123450',
  ...[30, 40, 10, 50, 45].map((score) => `2026-12-24 soup won score=${score}`),
];
const files = { 'record/dailies.txt': dailies.join('\n'), 'record/games.txt': games.join('\n') };
const daily = { files, opening: playing('soup', { daily: true, names: ['Ana'] }) };

export const RECORD_SCENES = {
  'main-menu-streak': { files },
  today: { files, play: keys('[Today] down') },
  'game-menu-bests': { files, play: keys('[Number Soup]') },
  'record-empty': { play: keys('r') },
  record: { files, play: keys('r') },
  'record-feats': { files, play: keys('r t down') },
  'record-days': { files, play: keys('r enter down') },
  'record-help': { play: keys('r ?') },
  'record-share': { ...daily, play: inTurn(miss, winSoup, keys('enter r p')) },
};
