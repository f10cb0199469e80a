import { catalogEntry } from '../mode-ui';
import { SoupBoard } from './board';
import { classicSoup } from './classic';
import { soupEditing } from './editor';
import { drawPoster, guideTo } from './guide';
import { narrators } from './load-narrators';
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
    createNarrator: (view, say) => narrators().narratorOfPoints(view, say, CLASSIC_VARIANT),
    summary,
    guide: (keys) => guideTo(CLASSIC_VARIANT, keys),
    drawPoster,
    editing: soupEditing,
  }),
  catalogEntry(sumsSoup, sumsUi),
  catalogEntry(rushSoup, rushUi),
];
