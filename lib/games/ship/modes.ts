import { catalogEntry } from '../mode-ui';
import { ArcadeBoard, summary as arcadeSummary } from './arcade/board';
import { arcadeEditing } from './arcade/editor';
import { guide as arcadeGuide } from './arcade/guide';
import { arcade } from './arcade/mode';
import { ArenaBoard, summary as arenaSummary } from './arena/board';
import { guide as arenaGuide } from './arena/guide';
import { arena } from './arena/mode';
import { ShipBoard } from './board';
import { classicShip } from './classic';
import { shipEditing } from './editor';
import { drawPoster, guide } from './guide';
import { summary } from './summary';
import { INK } from './text';

/** Only plain mode needs them, so they are loaded on first use. */
const narrators = () => require('./narrators') as typeof import('./narrators');

export const SHIP_MODES = [
  catalogEntry(classicShip, {
    ink: INK,
    createBoard: (view) => new ShipBoard(view),
    createNarrator: (view, say) => new (narrators().ShipNarrator)(view, say),
    summary,
    guide,
    drawPoster,
    editing: shipEditing,
  }),
  catalogEntry(arcade, {
    ink: INK,
    createBoard: (view) => new ArcadeBoard(view),
    createNarrator: (view, say) => new (narrators().ArcadeNarrator)(view, say),
    summary: arcadeSummary,
    guide: arcadeGuide,
    drawPoster,
    editing: arcadeEditing,
  }),
  catalogEntry(arena, {
    ink: INK,
    createBoard: (view) => new ArenaBoard(view),
    createNarrator: (view, say) => new (narrators().ArenaNarrator)(view, say),
    summary: arenaSummary,
    guide: arenaGuide,
    drawPoster,
  }),
];
