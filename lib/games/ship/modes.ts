import { laterEntry } from '../later-entry';
import { catalogEntry } from '../mode-ui';
import { arcade } from './arcade/mode';
import { arena } from './arena/mode';
import { ShipBoard } from './board';
import { classicShip } from './classic';
import { shipEditing } from './editor';
import { drawPoster, guide } from './guide';
import { summary } from './summary';
import { INK } from './text';

type LaterUis = typeof import('./later-uis');
const later = (): LaterUis => require('./later-uis') as LaterUis;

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
  laterEntry(arcade, () => ({
    ink: INK,
    createBoard: (view) => new (later().ArcadeBoard)(view),
    createNarrator: (view, say) => new (narrators().ArcadeNarrator)(view, say),
    summary: later().arcadeSummary,
    guide: later().arcadeGuide,
    drawPoster,
    editing: later().arcadeEditing,
  })),
  laterEntry(arena, () => ({
    ink: INK,
    createBoard: (view) => new (later().ArenaBoard)(view),
    createNarrator: (view, say) => new (narrators().ArenaNarrator)(view, say),
    summary: later().arenaSummary,
    guide: later().arenaGuide,
    drawPoster,
  })),
];
