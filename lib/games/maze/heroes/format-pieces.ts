import { placeOf } from '../../../core/grid';
import { seatsUpTo } from '../../../core/rules';
import { keyword, wholeNumber, type ValueType } from '../../../repository/syntax/fields';
import { mismatch, quoted, type ProblemList } from '../../../repository/syntax/problems';
import { contentRows, wordsOf, type Row, type Section } from '../../../repository/syntax/sheet';
import { lookUp } from '../../../text/keywords';
import { both, oneOf, phrase, type Language, type Phrase } from '../../../text/phrase';
import { cellOfPlace, placingFault, wrongCount, type PieceContext } from '../format-pieces';
import { NOWHERE } from '../geometry';
import { MOST_PLAYERS, TEAM_SIZE } from './roster';
import { newHero, type Hero, type HeroesState } from './state';
import { HERO_NAMES } from './text';

const COUNTER_NAMES = {
  flags: both('flags', 'banderas'),
  cooldown: both('cooldown', 'recarga'),
  frozen: both('frozen', 'congelado'),
  safe: both('safe', 'protegido'),
};
type Counter = keyof typeof COUNTER_NAMES;

export const KIND = keyword(HERO_NAMES);
const SEAT = wholeNumber(1, MOST_PLAYERS);
const COORDINATE = wholeNumber(0, 999);
const TURNS = wholeNumber(0, 9);
const FLAGS = wholeNumber(0, 999);

const typeOf = (counter: Counter): ValueType<number> => (counter === 'flags' ? FLAGS : TURNS);

interface HeroLine {
  readonly line: number;
  readonly seat: number;
  readonly place: readonly [number, number];
  /** Not yet on a cell. */
  readonly hero: Hero;
}

/** By seat, from seat 1. There are as many players as the highest seat named, and at least two. */
export function readTeams(section: Section, context: PieceContext): Hero[][] {
  const { problems } = context;
  const rows = contentRows(section);
  const lines = rows.flatMap((row) => parseLine(row, problems) ?? []);
  const players = lines.reduce((most, { seat }) => Math.max(most, seat), 2);
  const taken = new Map<number, number>();
  return seatsUpTo(players).map((seat) => {
    const own = lines.filter((line) => line.seat === seat);
    // A line that could not be read may well be the missing hero.
    if (own.length > TEAM_SIZE || (own.length === 0 && lines.length === rows.length)) {
      const found = both(
        `${own.length} heroes for player ${seat}`,
        `${own.length} héroes del jugador ${seat}`,
      );
      problems.error(section.line, wrongCount(found, TEAM_SIZE));
    }
    return own.flatMap((line) => place(line, taken, context) ?? []);
  });
}

function parseLine({ line, text }: Row, problems: ProblemList): HeroLine | undefined {
  const [first, name = '', ...rest] = wordsOf(text);
  const seat = SEAT.read(first ?? '');
  const [row, column] = [0, 1].map((index) => COORDINATE.read(rest.at(index) ?? ''));
  if (seat === undefined || row === undefined || column === undefined) {
    const expected = both(
      `player (1 to ${MOST_PLAYERS}), hero, row and column, as in "1 Yeti 4 6"`,
      `jugador (de 1 a ${MOST_PLAYERS}), héroe, fila y columna, como en "1 Yeti 4 6"`,
    );
    return problems.error(line, mismatch(quoted(text), expected));
  }
  const kind = KIND.read(name);
  if (!kind) return problems.error(line, mismatch(quoted(name), KIND.expected));

  let hero = newHero(kind, NOWHERE);
  for (let at = 2; at < rest.length; at += 2) {
    const counter = lookUp(COUNTER_NAMES, rest[at]);
    if (!counter)
      return problems.error(line, mismatch(quoted(rest[at]), oneOf(Object.values(COUNTER_NAMES))));
    const type = typeOf(counter);
    const value = type.read(rest.at(at + 1) ?? '');
    if (value === undefined) {
      const expected = phrase`${type.expected} ${both('after', 'después de')} ${quoted(rest[at])}`;
      return problems.error(line, mismatch(quoted(rest.slice(at, at + 2).join(' ')), expected));
    }
    hero = { ...hero, [counter]: value };
  }
  return { line, seat, place: [row, column], hero };
}

/** `taken` has the line of the hero on each cell so far. */
function place(
  { line, place: where, hero }: HeroLine,
  taken: Map<number, number>,
  { map, finished, problems }: PieceContext,
): Hero | undefined {
  if (!map) return undefined;
  const cell = cellOfPlace(map, where);
  const other = taken.get(cell);
  const shared: Phrase | undefined =
    other === undefined
      ? undefined
      : both(
          `shares its cell with the one on line ${other}`,
          `comparte casilla con la de la línea ${other}`,
        );
  const fault = placingFault(map, cell, finished) ?? shared;
  if (fault)
    return problems.error(
      line,
      phrase`${both('the piece at', 'la ficha en')} ${where.join(',')} ${fault}`,
    );
  taken.set(cell, line);
  return { ...hero, cell };
}

export function heroLines({ map, teams }: HeroesState, language: Language): string[] {
  const counters = Object.keys(COUNTER_NAMES) as Counter[];
  return teams.flatMap((team, index) =>
    team.map((hero) => {
      const extras = counters
        .filter((counter) => hero[counter] > 0)
        .map(
          (counter) =>
            `${COUNTER_NAMES[counter][language]} ${typeOf(counter).write(hero[counter], language)}`,
        );
      return [
        index + 1,
        KIND.write(hero.kind, language),
        placeOf(map, hero.cell, ' '),
        ...extras,
      ].join(' ');
    }),
  );
}
