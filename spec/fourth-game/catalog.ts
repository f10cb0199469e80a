import { CATALOG } from '../../lib/games/catalog';
import { Catalog } from '../../lib/games/mode-ui';
import { AUCTION_MODES } from './modes';

/** What lib/games/catalog.ts would be with this game in it. */
export const WITH_AUCTION = new Catalog([...CATALOG.entries, ...AUCTION_MODES]);
