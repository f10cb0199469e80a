import type { ValueType } from '../repository/syntax/fields';
import { fold } from '../text/keywords';
import { oneOf, type Phrase } from '../text/phrase';
import type { Game, Mode } from './mode';

/** The games and modes that this program has, without their screens. */
export class ModeList {
  readonly games: readonly Game[];
  readonly gameKeyword: ValueType<Game>;

  /** Each game's classic mode comes before its others. */
  constructor(readonly modes: readonly Mode[]) {
    this.games = [...new Set(modes.map((mode) => mode.game))];
    this.gameKeyword = byKeyword(this.games);
  }

  get tableFiles(): string[] {
    return this.modes.map((mode) => mode.tableFile);
  }

  modesOf(game: Game): Mode[] {
    return this.modes.filter((mode) => mode.game === game);
  }

  classicOf(game: Game): Mode {
    return this.modesOf(game)[0];
  }

  modeKeyword(game: Game): ValueType<Mode> {
    return byKeyword(this.modesOf(game));
  }
}

function byKeyword<Item extends { readonly keyword: Phrase }>(
  items: readonly Item[],
): ValueType<Item> {
  return {
    expected: oneOf(items.map((item) => item.keyword)),
    read: (text) => items.find((item) => Object.values(item.keyword).includes(fold(text))),
    write: (item, language) => item.keyword[language],
  };
}
