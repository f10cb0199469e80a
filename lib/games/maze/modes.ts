import { catalogEntry } from '../mode-ui';
import { MazeBoard } from './board';
import { classicMaze } from './classic';
import { drawPoster, guide } from './guide';
import { summary } from './summary';
import { INK } from './text';

export const MAZE_MODES = [
  catalogEntry(classicMaze, {
    ink: INK,
    createBoard: (view) => new MazeBoard(view),
    summary,
    guide,
    drawPoster,
  }),
];
