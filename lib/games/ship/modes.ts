import { catalogEntry } from '../mode-ui';
import { ArcadeBoard } from './arcade/board';
import { arcadeEditing } from './arcade/editor';
import { guide as arcadeGuide } from './arcade/guide';
import { arcade } from './arcade/mode';
import { summary as arcadeSummary } from './arcade/summary';
import { ArenaBoard } from './arena/board';
import { guide as arenaGuide } from './arena/guide';
import { arena } from './arena/mode';
import { summary as arenaSummary } from './arena/summary';
import { ShipBoard } from './board';
import { classicShip } from './classic';
import { shipEditing } from './editor';
import { drawPoster, guide } from './guide';
import { summary } from './summary';
import { INK } from './text';

type Narrators = typeof import('./narrators');

/** Only plain mode needs them, so they are loaded on first use. */
const narrators = (): Narrators => require('./narrators') as Narrators;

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
