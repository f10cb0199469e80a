import { THIS_THREAD } from '../../lib/core/workers';
import { CATALOG } from '../../lib/games/catalog';
import { ScoreFolder } from '../../lib/repository/scores/score-folder';
import { EXAMPLES_FOLDER, openOwnFiles } from '../../lib/repository/storage';
import { caseText, playing, TestClient } from './client';
import { writeFiles } from './levels';
import { winSoup } from './play';
import { BOT_SCENES } from './scenes/bots';
import { COACH_SCENES } from './scenes/coach';
import { EDITOR_SCENES } from './scenes/editor';
import { GHOST_SCENES } from './scenes/ghosts';
import { LEVEL_SCENES } from './scenes/levels';
import { MAZE_SCENES } from './scenes/maze';
import { RECORD_SCENES } from './scenes/record';
import { SHIP_SCENES } from './scenes/ship';
import { SOUP_SCENES } from './scenes/soup';
import { TARTARIA_SCENES } from './scenes/tartaria';
import { inTurn, keys, lastLevel, miss, saved, ship, soup, traps } from './scenes/steps';

export const TWO_HOURS_EARLIER = new Date('2026-12-25T10:00:00Z');

const unfinished = { 'auto/a.txt': traps, 'auto/b.txt': lastLevel };

/** Every screen of a local visit, and how to reach it. */
export const SCENES = {
  'main-menu': {},
  'main-menu-continue': { files: unfinished },
  'game-menu': { play: keys('[Maze of Shadows]') },
  help: { play: keys('?') },
  settings: { play: keys('[Settings] <Keys>') },
  'own-keys': { play: keys('[Settings] [Choose my own keys] i j i') },
  name: { play: keys('[Number Soup] [Play] = A enter') },
  continue: { files: unfinished, play: keys('[Continue]') },
  'continue-or-new': { files: unfinished, opening: playing('maze') },
  load: { files: saved, play: keys('[Number Soup] [Load]') },
  'load-example': { play: keys('[Space Sweeper] [Load]') },
  'help-scores': { play: keys('[Number Soup] [Best scores] ?') },
  problems: {
    files: { 'Juego.txt': caseText('soup-bad.txt') },
    play: keys('[Number Soup] [Load] enter'),
  },
  'scores-empty': { play: keys('[Number Soup] [Best scores]') },
  scores: {
    files: { 'Listado.txt': caseText('scores-damaged.txt') },
    opening: soup,
    play: inTurn(keys('61000'), miss, winSoup, keys('enter [Number Soup] [Best scores]')),
  },
  ...SOUP_SCENES,
  ...MAZE_SCENES,
  ...TARTARIA_SCENES,
  ...SHIP_SCENES,
  ...EDITOR_SCENES,
  ...LEVEL_SCENES,
  ...GHOST_SCENES,
  ...COACH_SCENES,
  ...BOT_SCENES,
  ...RECORD_SCENES,
  'too-small': { opening: ship, play: (client) => client.resize(20, 5) },
};

/** A visit at one scene, kept in `folder` but shown with the same paths on any machine. */
export async function stage(scene, folder, options = {}) {
  writeFiles(folder, scene.files ?? {}, TWO_HOURS_EARLIER);
  const show = (path) =>
    path.replace(folder, '/home/ana/.local/share/games').replace(EXAMPLES_FOLDER, 'saves/examples');
  const storage = {
    ...openOwnFiles(folder, show),
    scores: new ScoreFolder(folder, show, CATALOG.tableFiles),
    sharesScores: false,
    workers: THIS_THREAD,
    hasRoom: () => true,
  };
  const client = await TestClient.open({
    saves: folder,
    storage,
    opening: scene.opening,
    ...options,
  });
  await scene.play?.(client);
  // As a key would, so that the scene is shown at rest.
  client.inner.screens.inputs++;
  client.inner.redraw();
  await client.settle();
  return client;
}
