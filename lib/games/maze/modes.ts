import { both } from '../../text/phrase';
import { catalogEntry } from '../mode-ui';
import { duelUi } from './duel-ui';
import { classicMaze } from './classic';
import { mazeEditing } from './editor';
import { drawPoster, guide } from './guide';
import { heroesEditing } from './heroes/editor';
import { heroesMode } from './heroes/mode';
import { heroesUi } from './heroes/ui';
import type { MazeState } from './rules';
import type { Scenery } from './scenery';
import { shadowsEditing } from './shadows/editor';
import { shadowsMode } from './shadows/mode';
import { shadowsUi } from './shadows/ui';
import { summary } from './summary';
import { INK, TITLE } from './text';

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
  catalogEntry(shadowsMode, { ...shadowsUi, editing: shadowsEditing }),
  catalogEntry(heroesMode, { ...heroesUi, editing: heroesEditing }),
];
