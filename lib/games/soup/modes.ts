import { MORE_KEY } from '../../ui/scroller';
import { catalogEntry } from '../mode-ui';
import { SoupBoard } from './board/classic';
import { soupEditing } from './board/editor';
import { drawPoster, guideTo, sumsGuide } from './board/guide';
import { rushSummary, scoredSummary } from './board/summary';
import { classicSoup, rushSoup, sumsSoup } from './game';
import { narratorOfPoints, narratorOfRush } from './narrator/classic';
import { INK } from './ui/text';
import { CLASSIC_VARIANT, RUSH_VARIANT, SUMS_VARIANT } from './ui/variant';

export const SOUP_MODES = [
  catalogEntry(classicSoup, {
    ink: INK,
    createBoard: (view) => new SoupBoard(view, CLASSIC_VARIANT),
    ownKey: MORE_KEY,
    createNarrator: (view, say) => narratorOfPoints(view, say, CLASSIC_VARIANT),
    summary: scoredSummary,
    guide: (keys) => guideTo(CLASSIC_VARIANT, keys),
    drawPoster,
    editing: soupEditing,
  }),
  catalogEntry(sumsSoup, {
    ink: INK,
    createBoard: (view) => new SoupBoard(view, SUMS_VARIANT),
    ownKey: MORE_KEY,
    createNarrator: (view, say) => narratorOfPoints(view, say, SUMS_VARIANT),
    summary: scoredSummary,
    guide: sumsGuide,
    drawPoster,
  }),
  catalogEntry(rushSoup, {
    ink: INK,
    createBoard: (view) => new SoupBoard(view, RUSH_VARIANT),
    createNarrator: narratorOfRush,
    summary: rushSummary,
    guide: (keys) => guideTo(RUSH_VARIANT, keys),
    drawPoster,
  }),
];
