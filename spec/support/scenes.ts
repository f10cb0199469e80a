import { mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ScoreFolder } from '../../lib/repository/scores/score-folder';
import { EXAMPLES_FOLDER, openOwnFiles } from '../../lib/repository/storage';
import { findNumber, missNumber, sweep, winSoup } from './play';
import { caseText, loading, playing, TestClient } from './client';

/** As wide as a name may be, with wide characters in it. */
export const LONG_NAME = 'Íñigo 山田太郎 Muñoz';
const OTHER_NAME = 'Wenceslao Villanueva';
const TWO_HOURS_EARLIER = new Date('2026-12-25T10:00:00Z');

const soup = playing('soup', { seed: 7, names: [LONG_NAME] });
const maze = playing('maze', { seed: 3, names: [LONG_NAME, OTHER_NAME] });
const ship = playing('ship', { seed: 4 });
const traps = caseText('maze-traps.txt').replace('Ana', LONG_NAME).replace('Luis', OTHER_NAME);
const lastLevel = caseText('ship-last-level.txt');
const saved = { 'Juego.txt': caseText('soup.txt').replace('Íñigo Muñoz', LONG_NAME) };
const unfinished = { 'auto/a.txt': traps, 'auto/b.txt': lastLevel };
const exitNext = 'game: maze\n[pieces]\n1 2 4\n2 4 2\n[map]\n#####\n#F..E\n#...#\n#...#\n#####';

/** Keys, separated by spaces. A number waits that many milliseconds. */
const keys = (script) => async (session) => {
  for (const word of script.split(' ')) {
    await (/^\d\d+$/.test(word) ? session.wait(Number(word)) : session.press(word));
  }
};
const inTurn =
  (...steps) =>
  async (session) => {
    for (const step of steps) await step(session);
  };
const miss = (session) => missNumber(session);

/** Every screen of a local visit, and how to reach it. */
export const SCENES = {
  'main-menu': {},
  'main-menu-continue': { files: unfinished },
  'game-menu': { play: keys('2 enter') },
  help: { play: keys('?') },
  'how-to-soup': { opening: soup, play: keys('?') },
  'how-to-maze': { opening: maze, play: keys('?') },
  'how-to-ship': { opening: ship, play: keys('?') },
  settings: { play: keys('4 enter 4') },
  'own-keys': { play: keys('4 enter 5 enter i j i') },
  'set-up-maze': { play: keys('2 enter enter 2 left 3') },
  'set-up-ship': { play: keys('3 enter enter 3') },
  name: { play: keys('enter enter = A enter') },
  continue: { files: unfinished, play: keys('enter') },
  'continue-or-new': { files: unfinished, opening: playing('maze') },
  load: { files: saved, play: keys('enter 2 enter') },
  'load-example': { play: keys('3 enter 2 enter') },
  'help-scores': { play: keys('enter 4 enter ?') },
  problems: { files: { 'Juego.txt': caseText('soup-bad.txt') }, play: keys('enter 2 enter enter') },
  'scores-empty': { play: keys('enter 4 enter') },
  scores: {
    files: { 'Listado.txt': caseText('scores-damaged.txt') },
    opening: soup,
    play: inTurn(keys('61000'), miss, winSoup, keys('enter enter 4 enter')),
  },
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
  'maze-start': { opening: maze },
  'maze-traps': { opening: loading(traps), play: keys('right right right right') },
  'maze-exit-warning': { opening: loading(exitNext), play: keys('right') },
  'maze-won': {
    opening: loading(`flags: 3 0\n${traps}`),
    play: keys(Array(11).fill('right').join(' ')),
  },
  'ship-ready': { opening: ship },
  'ship-flying': {
    opening: ship,
    play: (session) => sweep(session, (state) => state.collected === 2),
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
  'too-small': { opening: ship, play: (session) => session.resize(20, 5) },
};

/** A visit at one scene, kept in `folder` but shown with the same paths on any machine. */
export async function stage(scene, folder, options = {}) {
  for (const [name, text] of Object.entries(scene.files ?? {})) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    utimesSync(path, TWO_HOURS_EARLIER, TWO_HOURS_EARLIER);
  }
  const show = (path) =>
    path.replace(folder, '/home/ana/.local/share/games').replace(EXAMPLES_FOLDER, 'saves/examples');
  const storage = {
    ...openOwnFiles(folder, show),
    scores: new ScoreFolder(folder, show),
    sharesScores: false,
    hasRoom: () => true,
  };
  const session = await TestClient.open({
    saves: folder,
    storage,
    opening: scene.opening,
    ...options,
  });
  await scene.play?.(session);
  return session;
}
