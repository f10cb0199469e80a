import type { ValueType } from '../repository/syntax/fields';
import { fold } from '../text/keywords';
import { oneOf } from '../text/phrase';
import type { Game } from './game';
import { maze } from './maze/game';
import { ship } from './ship/game';
import { soup } from './soup/game';

export type Catalog = readonly Game[];

/** The only list of the games. Menus, commands and files all follow from it. */
export const GAMES: readonly Game[] = [soup, maze, ship];

export const gameKeyword: ValueType<Game> = {
  expected: oneOf(GAMES.map((game) => game.keyword)),
  read: (text) => GAMES.find((game) => Object.values(game.keyword).includes(fold(text))),
  write: (game, language) => game.keyword[language],
};
