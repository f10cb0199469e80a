import { MAZE_MODES } from './maze/modes';
import { Catalog } from './mode-ui';
import { SHIP_MODES } from './ship/modes';
import { SOUP_MODES } from './soup/modes';

/** The only list of the games, in the order of the menu. */
export const CATALOG = new Catalog([...SOUP_MODES, ...MAZE_MODES, ...SHIP_MODES]);
