import { range } from '../../../core/lists';
import { both, capitalised, joined, phrase, type Phrase } from '../../../text/phrase';
import { HEADINGS, readRun, sizeOf, spotOf, type Orientation, type Spot } from '../geometry';
import { QUESTION_NAMES } from '../text';
import { spell, spokenHeading, spokenSpot } from './sentences';

/** A listener can keep count of this many digits. Each group starts by saying where it is. */
const GROUP = 5;
const AXES = ['row', 'column'] as const;

/** A whole row, column or diagonal. The next of its kind has the next `offset`. */
export interface Line {
  readonly orientation: Orientation;
  readonly offset: number;
}

export function lineThrough({ row, column }: Spot, orientation: Orientation): Line {
  const offset = { 1: column, 2: row, 3: column - row, 4: column + row }[orientation];
  return { orientation, offset };
}

/** The first line past `offset` that is long enough to hold a number. */
export function lineAfter(board: string, after: Line, shortest: number): Line | undefined {
  const size = sizeOf(board);
  return range(3 * size.width)
    .map((index) => ({ ...after, offset: index - size.width }))
    .find((line) => line.offset > after.offset && spotsOn(board, line).length >= shortest);
}

/** In direction 1: "Row 4: 4, 8, 4, 4, 2. From column 6: 3, 5, 9, 3, 7. From column 11: …" */
export function readLine(board: string, line: Line): Phrase {
  const { orientation } = line;
  const spots = spotsOn(board, line);
  const digits = readRun(board, { ...spots[0], orientation, sense: 1 }, spots.length);
  const placeOf = (start: number): Phrase => {
    if (orientation > 2) return spokenSpot(spots[start]);
    const [across, along] = orientation === 2 ? AXES : AXES.toReversed();
    if (start === 0) return phrase`${QUESTION_NAMES[across]} ${line.offset + 1}`;
    return phrase`${both('from', 'desde la')} ${QUESTION_NAMES[along]} ${start + 1}`;
  };
  const groups = range(Math.ceil(digits.length / GROUP)).map((group) => {
    const start = group * GROUP;
    return phrase`${capitalised(placeOf(start))}: ${spell(digits.slice(start, start + GROUP))}.`;
  });
  return joined(groups, ' ');
}

/** What a glance shows: the digits from one cell, in each direction that has room for a number. */
export function readFrom(board: string, spot: Spot, shortest: number, longest: number): Phrase[] {
  const runs = HEADINGS.flatMap((heading) => {
    const digits = readRun(board, { ...spot, ...heading }, longest);
    const name = capitalised(spokenHeading(heading));
    return digits.length < shortest ? [] : phrase`${name}: ${spell(digits)}.`;
  });
  const none = both('No number fits from there.', 'Desde ahí no cabe ningún número.');
  return runs.length > 0 ? runs : [none];
}

function spotsOn(board: string, { orientation, offset }: Line): Spot[] {
  const size = sizeOf(board);
  return range(board.length)
    .map((cell) => spotOf(size, cell))
    .filter((spot) => lineThrough(spot, orientation).offset === offset)
    .sort((one, other) => one.column - other.column);
}
