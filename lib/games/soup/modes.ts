import { catalogEntry } from '../mode-ui';
import { SoupBoard } from './board';
import { classicSoup } from './classic';
import { soupEditing } from './editor';
import { drawPoster, guide } from './guide';
import { rushSoup } from './rush/mode';
import { rushUi } from './rush/ui';
import { summary } from './summary';
import { sumsSoup } from './sums/mode';
import { sumsUi } from './sums/ui';
import { INK } from './text';
import { CLASSIC_VARIANT } from './variant';

export const SOUP_MODES = [
  catalogEntry(classicSoup, {
    ink: INK,
    createBoard: (view) => new SoupBoard(view, CLASSIC_VARIANT),
    summary,
    guide,
    drawPoster,
    editing: soupEditing,
  }),
  catalogEntry(sumsSoup, sumsUi),
  catalogEntry(rushSoup, rushUi),
];
