import { catalogEntry } from '../mode-ui';
import { SoupBoard } from './board';
import { classicSoup } from './classic';
import { drawPoster, guide } from './guide';
import { summary } from './summary';
import { INK } from './text';

export const SOUP_MODES = [
  catalogEntry(classicSoup, {
    ink: INK,
    createBoard: (view) => new SoupBoard(view),
    summary,
    guide,
    drawPoster,
  }),
];
