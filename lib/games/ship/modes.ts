import { catalogEntry } from '../mode-ui';
import { ShipBoard } from './board';
import { classicShip } from './classic';
import { drawPoster, guide } from './guide';
import { summary } from './summary';
import { INK } from './text';

export const SHIP_MODES = [
  catalogEntry(classicShip, {
    ink: INK,
    createBoard: (view) => new ShipBoard(view),
    summary,
    guide,
    drawPoster,
  }),
];
