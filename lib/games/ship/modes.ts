import { catalogEntry } from '../mode-ui';
import { ArcadeBoard } from './board/arcade';
import { ArenaBoard } from './board/arena';
import { ShipBoard } from './board/classic';
import { arcadeEditing, shipEditing } from './board/editor';
import { arcadeGuide, arenaGuide, classicGuide, drawPoster } from './board/guide';
import { INK } from './board/sprites';
import { arcadeSummary, arenaSummary, classicSummary } from './board/summary';
import { arcadeShip, arenaShip, classicShip } from './game';
import { ArcadeNarrator } from './narrator/arcade';
import { ArenaNarrator } from './narrator/arena';
import { ShipNarrator } from './narrator/classic';

export const SHIP_MODES = [
  catalogEntry(classicShip, {
    ink: INK,
    createBoard: (view) => new ShipBoard(view),
    createNarrator: (view, say) => new ShipNarrator(view, say),
    summary: classicSummary,
    guide: classicGuide,
    drawPoster,
    editing: shipEditing,
  }),
  catalogEntry(arcadeShip, {
    ink: INK,
    createBoard: (view) => new ArcadeBoard(view),
    createNarrator: (view, say) => new ArcadeNarrator(view, say),
    summary: arcadeSummary,
    guide: arcadeGuide,
    drawPoster,
    editing: arcadeEditing,
  }),
  catalogEntry(arenaShip, {
    ink: INK,
    createBoard: (view) => new ArenaBoard(view),
    createNarrator: (view, say) => new ArenaNarrator(view, say),
    summary: arenaSummary,
    guide: arenaGuide,
    drawPoster,
  }),
];
