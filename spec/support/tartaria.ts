// Small positions of the expedition and the puzzle, for specs and scenes.

/** Par is 2: the Giant breaks in after the first flag. Walking round takes 3. */
export const PUZZLE = `game: maze
mode: puzzle
par: 2
team1: Giant
[map]
#######
#A.F#F#
#.###.#
#.....#
#######`;

export const journey = (lines) => `game: maze\nmode: expedition\nseed: 3\n${lines}\n`;

const ROADS = [
  'Pim',
  'Orla, Tolo!, puzzle',
  'Berke',
  'Sable, camp',
  'Nuka',
  'Isolda',
  'Odo',
  'Mirza',
  'Shadow',
];

/** At a stop of a known journey, with `lines` in place of the usual ones. */
export const atStop = (stop, lines = '') =>
  journey(
    `stop: ${stop}\n${/^team:/m.test(lines) ? '' : 'team: Giant\n'}${lines}\n[roads]\n${ROADS.join('\n')}`,
  );

/** A match in which the one flag is a step to the right of `taker`, who is to move. */
export const lastFlag = (stop, taker, lines = '') =>
  `${atStop(stop, `road: 1\nround: 2\nturn: ${taker}\n${lines}`)}[pieces]
${taker} Giant 2 2
${3 - taker} Giant 4 6
[map]
#######
#.F...#
#.###.#
#.....#
#######`;
