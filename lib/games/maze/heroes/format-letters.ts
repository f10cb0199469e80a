import { seatsUpTo } from '../../../core/rules';
import { field, type ValueType } from '../../../repository/syntax/fields';
import { wordsOf } from '../../../repository/syntax/sheet';
import type { SheetReader } from '../../../repository/syntax/sheet-reader';
import { both, phrase } from '../../../text/phrase';
import { letterOfSeat, readDrawnPieces } from '../format-letters';
import type { DrawnMaze } from '../format-map';
import { KIND } from './format-pieces';
import { HERO_KINDS, MOST_PLAYERS, TEAM_SIZE, type HeroKind } from './roster';
import { newHero, type Hero } from './state';

const team: ValueType<readonly HeroKind[]> = {
  expected: phrase`${both('a list of heroes, each', 'una lista de héroes, cada uno')} ${KIND.expected}`,
  mayBeBlank: true,
  read(text) {
    const kinds = wordsOf(text).map((word) => KIND.read(word));
    return kinds.every((kind) => kind !== undefined) ? kinds : undefined;
  },
  write: (kinds, language) => kinds.map((kind) => KIND.write(kind, language)).join(', '),
};

/** Which hero each of a player's letters is, in reading order. */
export const TEAMS = seatsUpTo(MOST_PLAYERS).map((seat) =>
  field(`team${seat}`, `equipo${seat}`, team),
);

/** By seat, from seat 1. `drawn` is undefined while the map has errors. */
export function readDrawnTeams(
  sheet: SheetReader,
  drawn: DrawnMaze | undefined,
): Hero[][] | undefined {
  const named = TEAMS.map((key) => sheet.value(key));
  const sides = drawn && readDrawnPieces(drawn, TEAM_SIZE, sheet.problems);
  if (!sides) return undefined;
  named.forEach((kinds, index) => {
    const count = sides.at(index)?.length ?? 0;
    if (!kinds || kinds.length === count) return;
    const letter = letterOfSeat(index + 1);
    const message = both(
      `name one hero for each ${letter}: this line names ${kinds.length}, and the map has ${count}`,
      `nombra un héroe por cada ${letter}: esta línea nombra ${kinds.length} y en el mapa hay ${count}`,
    );
    sheet.problems.error(sheet.lineOf(TEAMS[index]) ?? 1, phrase`${TEAMS[index].key}: ${message}`);
  });
  return sides.map((cells, index) =>
    cells.map((cell, place) => newHero(named[index]?.at(place) ?? HERO_KINDS[place], cell)),
  );
}
