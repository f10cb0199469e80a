import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../lib/core/random';
import { CATALOG } from '../../lib/games/catalog';
import { withDefaults } from '../../lib/games/options';
import { formatSave } from '../../lib/games/save';
import { newSave } from '../../lib/session/new-save';

// Files that are made to be slow to read. Each is `{ name, kind, text }`, of about `bytes` at most.
// The specs read small ones for throws, and the benchmark reads large ones for time.

/** About `bytes` of `piece`, over and over. */
export const repeated = (piece, bytes) => piece.repeat(bytes / Buffer.byteLength(piece));

const halves = (first, second) => (bytes) =>
  repeated(first, bytes / 2) + repeated(second, bytes / 2);

export const RUNS = {
  ...Object.fromEntries(
    [...'1a \t"#=:,;.-([*^²é漢😀', '1 ', '1,', 'a ', '1+', '" ', '\u200b', '\x1b['].map((piece) => [
      JSON.stringify(piece),
      (bytes) => repeated(piece, bytes),
    ]),
  ),
  // Normalising has to swap every one of the first half with every one of the second.
  marks: halves('\u0301', '\u0316'),
  'halfwidth marks': halves('\u0301', '\uff9e'),
  brackets: halves('(', ')'),
  'square brackets': halves('[', ']'),
  quotes: halves('“', '”'),
};

export function freshText(mode) {
  const request = { seed: 7, options: withDefaults(mode.options, {}) };
  return formatSave(newSave(mode, request, new Date(0), 7), 'en');
}

const nameOf = (mode) => `${mode.game.keyword.en} ${mode.keyword.en}`;

function samples() {
  return [
    ...CATALOG.modes.map((mode) => ({
      name: nameOf(mode),
      kind: 'save',
      text: `title: Mine\n${freshText(mode).replace(/^# .*\n|^\n/gm, '')}[solution]\n1\n`,
    })),
    { name: 'list', kind: 'save', text: 'game: soup\n[numbers]\n12\n7 x 8 = 56\nA dozen, 12\n' },
    { name: 'sums', kind: 'save', text: 'game: soup\nmode: sums\n[numbers]\n37 x 24 = 888\n' },
    { name: 'settings', kind: 'settings', text: 'language: es\nkeys: wasd\nplayer: Ana\n' },
    { name: 'table', kind: 'table', text: 'name;score;seconds\nAna;50;1:35\nLuis 40\n' },
  ];
}

/** Just within the limit on a line's length, where no refusal helps. */
const LONG_LINE_BYTES = 1900;

/** Good files, in which one line has a long run put into it, or is there many times with a shorter one. */
export function* filesWithRuns(bytes, seed = 1, placesEach = 2) {
  const random = new Random(seed);
  for (const { name, kind, text } of samples()) {
    const lines = text.split('\n');
    for (const [runName, run] of Object.entries(RUNS)) {
      for (let place = 0; place < placesEach; place++) {
        const index = random.between(0, lines.length - 1);
        const line = lines[index];
        const at = random.pick([0, line.length, random.between(0, line.length)]);
        const holding = (size) => `${line.slice(0, at)}${run(size)}${line.slice(at)}\n`;
        const short = holding(random.pick([2, 150, LONG_LINE_BYTES]));
        const forms = {
          once: holding(bytes - text.length),
          often: repeated(short, bytes - text.length),
        };
        for (const [form, middle] of Object.entries(forms)) {
          yield {
            name: `${name}, ${runName} ${form} at ${index + 1}:${at}`,
            kind,
            text: lines.toSpliced(index, 1, middle).join('\n'),
          };
        }
      }
    }
  }
}

/** 1,600 mines, and the move R37000. */
export const MANY_MINES = readFileSync(join(__dirname, '../fixtures/ship-many-mines.txt'), 'utf8');

/** A level whose ship has a clear row to itself, above a field that is full of `symbol`. */
export function crowdedLevel(keys, symbol, station = '$') {
  const row = (text, rest) => `#${text.padEnd(38, rest)}#\n`;
  const field = row('@', '.') + row(`*${station}`, '.') + row('', symbol).repeat(18);
  return `game: ship\ntitle: Crowd\n${keys}\n[map]\n${row('', '#')}${field}${row('', '#')}`;
}

/** Twelve numbers that barely fit, so that every try at dealing them is made. */
export function hardList(seed) {
  const random = new Random(seed);
  const size = random.pick([6, 7, 8, 17]);
  const digits = random.pick(['01', '012', '0123456789']);
  const number = () =>
    Array.from({ length: random.between(3, 6) }, () => random.pick([...digits])).join('');
  return `game: soup\nsize: ${size}\n[numbers]\n${Array.from({ length: 12 }, number).join('\n')}\n`;
}

/** A few moves that the rules accept for as long as they are repeated, where the mode has such. */
function idleMoves(mode) {
  const { notation, rules } = mode;
  const start = rules.start(withDefaults(mode.options, {}), 7);
  const rounds = [
    'R L',
    'U D',
    'R R L L',
    'L L R R',
    'U U D D',
    'D D U U',
    '1:2 1:1',
    '?1',
    'x',
    'x@1',
  ];
  const survives = (round) =>
    `${round} `
      .repeat(20)
      .trim()
      .split(' ')
      .map((token) => notation.parse(token))
      .reduce(
        (state, move) => state && move && rules.play(state, rules.toAct(state), move).value?.state,
        start,
      );
  return `${rounds.find(survives) ?? 'R'} `;
}

/** Saves with nothing wrong in their syntax, which are long to deal or to play through. */
export function* longGames(bytes) {
  const save = (name, head, moves = '') => ({
    name,
    kind: 'save',
    text: head + repeated(moves || ' ', moves ? bytes - head.length : 0),
  });
  yield save('many mines', MANY_MINES);
  for (let seed = 0; seed < 12; seed++) yield save(`hard list ${seed}`, hardList(seed));
  for (const mode of CATALOG.modes) {
    for (const section of ['moves', 'solution'])
      yield save(
        `${nameOf(mode)} [${section}]`,
        `${freshText(mode)}[${section}]\n`,
        idleMoves(mode),
      );
  }
  const arcade = 'mode: arcade\nlives: 999';
  const levels = {
    hazards: crowdedLevel('wrap: yes', 'X', '.'),
    debris: crowdedLevel('wrap: yes', '*', '.'),
    mines: crowdedLevel(arcade, '>'),
    'drifting debris': crowdedLevel(`${arcade}\ndrift: yes`, '*'),
    shields: crowdedLevel(arcade, 'O'),
    comets: crowdedLevel(`${arcade}\ncomets: 1`, '.'),
    space: crowdedLevel(arcade, '.'),
  };
  // Each limit hides what a history costs just below it, so these come in many lengths.
  for (const [name, level] of Object.entries(levels)) {
    for (const moves of ['R L ', 'R37 L37 ']) {
      for (let size = bytes - level.length - 10; size > 1000; size /= 2)
        yield save(
          `${name}, ${Math.floor(size)} bytes of ${moves}`,
          `${level}[played]\n${repeated(moves, size)}`,
        );
    }
  }
}
