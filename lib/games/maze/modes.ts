import { both } from '../../text/phrase';
import { laterEntry } from '../later-entry';
import { catalogEntry } from '../mode-ui';
import { duelUi } from './duel-ui';
import { classicMaze } from './classic';
import { mazeEditing } from './editor';
import { drawPoster, guide } from './guide';
import { heroesMode } from './heroes/mode';
import type { MazeState } from './rules';
import type { Scenery } from './scenery';
import { shadowsMode } from './shadows/mode';
import { summary } from './summary';
import { INK, TITLE } from './text';

type LaterUis = typeof import('./later-uis');
const later = (): LaterUis => require('./later-uis') as LaterUis;

const DAYLIGHT: Scenery<MazeState> = {
  title: TITLE,
  shortTitle: both('Maze', 'Laberinto'),
  draw: (canvas) => canvas.drawTiles(),
  certainMap: ({ map }) => map,
};

export const MAZE_MODES = [
  catalogEntry(classicMaze, {
    ink: INK,
    ...duelUi(DAYLIGHT),
    summary,
    guide,
    drawPoster,
    editing: mazeEditing,
  }),
  laterEntry(shadowsMode, () => ({ ...later().shadowsUi, editing: later().shadowsEditing })),
  laterEntry(heroesMode, () => ({ ...later().heroesUi, editing: later().heroesEditing })),
];
