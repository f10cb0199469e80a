import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import t from 'tap';
import { cellOfProblem, paint, readDrawing, resize } from '../../../lib/client/editor/drawing';
import { readList, withListLine } from '../../../lib/client/editor/list';
import { newLevel } from '../../../lib/client/editor/new-level';
import { editableModes } from '../../../lib/client/editor/open';
import { block, line, rectangle } from '../../../lib/client/editor/shapes';
import { placeOf } from '../../../lib/core/grid';
import { CATALOG } from '../../../lib/games/catalog';
import { AUTHOR, PAR } from '../../../lib/games/level-lines';
import { parseSave } from '../../../lib/games/save';
import { EXAMPLES_FOLDER } from '../../../lib/repository/storage';
import { withKey, withoutSection } from '../../../lib/repository/syntax/edit-sheet';
import { runs } from '../../support/runs';

const editingOf = (text) => CATALOG.uiOf(parseSave(text, CATALOG).mode).editing;
const problemsOf = (text) => parseSave(text, CATALOG).problems;

/** Places are `[row, column]`, from 1. */
function painted(text, symbol, ...places) {
  const editing = editingOf(text);
  const { width } = readDrawing(text, editing);
  const cells = places.map(([row, column]) => (row - 1) * width + column - 1);
  return paint(
    text,
    editing,
    editing.brushes.find((brush) => brush.symbol === symbol),
    cells,
  );
}

function marked(text) {
  const drawing = readDrawing(text, editingOf(text));
  return problemsOf(text)
    .map((problem) => cellOfProblem(drawing, problem))
    .map((cell) => (cell === undefined ? 'nowhere' : placeOf(drawing, cell)));
}

const FIELD = `# A note on top
game: ship
colour: red   # nobody knows this key

[map]
  #######
  #@   *#
# between two rows, a comment
  #.....#
  #.....#
  #######
# and one below
`;
const MAZE = `game: maze
[pieces]
1 2 2 # the first
2 4 4
[map]
#####
#..F#
#...#
#...#
#####
`;

t.test('painting rewrites only the rows that it changes', async (t) => {
  t.equal(painted(FIELD, 'X', [3, 3]), FIELD.replace('#.....#', '#.X...#'));
  const windows = FIELD.replaceAll('\n', '\r\n');
  t.equal(painted(windows, 'X', [2, 3]), windows.replace('#@   *#', '#@X  *#'));
  t.equal(
    painted(FIELD, '@', [3, 2], [3, 3]),
    FIELD.replace('#@ ', '#. ').replace('#.....#', '#.@...#'),
    'the one ship moves',
  );
  t.equal(painted(FIELD, '*', [1, 2]), FIELD, 'the border takes no debris');
  t.equal(painted(painted(MAZE, 'E', [1, 2]), '.', [1, 2]), MAZE, 'an erased exit is a wall');
  const arcade = 'game: ship\nmode: arcade\nhome: 2,2\n[map]\n#####\n#@$*#\n#...#\n#...#\n#####\n';
  t.notMatch(painted(arcade, '@', [3, 3]), 'home', 'a moved ship starts again where it is');
});

t.test('listed pieces are painted like drawn ones', async (t) => {
  t.equal(painted(MAZE, 'A', [3, 3]), MAZE.replace('2 4 4\n', '2 4 4\n1 3 3\n'));
  t.equal(painted(MAZE, 'A', [4, 4]), MAZE.replace('2 4 4', '1 4 4'));
  t.equal(painted(MAZE, 'A', [2, 2]), MAZE);
  t.equal(painted(MAZE, '.', [2, 2]), MAZE.replace('1 2 2 #', '#'));
  t.match(painted(MAZE, 'B', [2, 4]), '2 2 4\n[map]\n#####\n#...#', 'a piece clears its cell');
  const heroes = MAZE.replace('maze', 'maze\nmode: heroes')
    .replace('1 2 2', '1 Yeti 2 2 flags 1')
    .replace('2 4 4', '2 Giant 4 4');
  t.equal(painted(heroes, 'A', [2, 2]), heroes.replace('Yeti', 'Bandit'));
});

t.test('resizing moves the right and bottom borders', async (t) => {
  const exits = painted(MAZE, 'E', [3, 5], [5, 2]);
  const larger = resize(exits, editingOf(MAZE), { width: 6, height: 6 });
  t.match(larger, '[map]\n######\n#..F.#\n#....E\n#....#\n#....#\n#E####\n');
  t.equal(resize(larger, editingOf(MAZE), { width: 5, height: 5 }), exits);
  const cut = resize(painted(larger, 'B', [5, 5]), editingOf(MAZE), { width: 5, height: 6 });
  t.notMatch(cut, '2 5 5', 'a piece under the new border goes');

  const shadows = MAZE.replace('maze', 'maze\nmode: shadows');
  const played = `${shadows}[seen1]\n#####\n#..??\n# my own note\n?????\n?????\n?????\n`;
  const resized = (text) => resize(text, editingOf(text), { width: 6, height: 5 });
  t.equal(resized(played), `${resized(shadows)}# my own note\n`, 'what a player had seen goes');
});

t.test(
  'each shipped map has brushes for all its cells, and survives a resize and back',
  async (t) => {
    const texts = [EXAMPLES_FOLDER, join(EXAMPLES_FOLDER, '..', 'packs')].flatMap((folder) =>
      readdirSync(folder, { recursive: true })
        .filter((name) => name.endsWith('.txt') && !name.endsWith('about.txt'))
        .map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
    );
    const maps = texts.filter(([, one]) => editingOf(one)?.kind === 'map');
    t.not(maps.length, 0);
    for (const [name, text] of maps) {
      const editing = editingOf(text);
      const { cells, width, height } = readDrawing(text, editing);
      const strays = cells.filter((cell) => !editing.brushes.some(({ symbol }) => symbol === cell));
      const larger = resize(text, editing, { width: width + 1, height: height + 1 });
      t.same([strays, resize(larger, editing, { width, height })], [[], text], name);
    }
  },
);

t.test('shapes', async (t) => {
  const size = { width: 10, height: 10 };
  t.same(line(size, 33, 0), [33, 22, 11, 0]);
  t.same(line(size, 0, 14), [0, 1, 12, 13, 14]);
  t.same(line(size, 5, 5), [5]);
  t.same(block(size, 12, 1), [12, 11, 2, 1]);
  t.same(rectangle(size, 0, 22), [0, 1, 2, 10, 12, 20, 21, 22]);
});

t.test('each problem is on its cell', async (t) => {
  const known = FIELD.replace(/colour.*\n/, '');
  t.same(marked(FIELD), ['nowhere']);
  t.same(marked(painted(known, '#', [2, 5], [3, 6])), ['2,6'], 'debris out of reach');
  t.same(marked(known.replace('#.....#', '#.S.@.#')), ['3,3'], 'a stray letter');
  t.same(marked(known.replace('#.....#', '#...@.#')), ['3,5'], 'a second ship');
  t.same(marked(painted(MAZE, 'E', [3, 3])), ['3,3'], 'an exit inside');
  t.same(marked(painted(MAZE, '#', [3, 4], [4, 3], [2, 3])), ['4,4', '2,4'], 'a piece and a flag');
  const short = known.replace('#.....#', '#...#');
  t.same(marked(short), ['3,7'], 'a short row');
  t.same(marked(painted(short, '.', [3, 5])), [], 'which painting mends');
});

t.test('a file with no map gets one at the first stroke', async (t) => {
  t.equal(
    painted('juego: nave', '@', [2, 2]),
    'juego: nave\n\n[mapa]\n#####\n#@..#\n#...#\n#...#\n#####\n',
  );
});

t.test('a key is set in place, or under the first keys', async (t) => {
  const text = '# Hola\njuego: nave\n  Par = 9  # difícil\n\n[mapa]\n';
  t.equal(withKey(text, PAR, 12), text.replace('= 9', '= 12'));
  t.equal(withKey(text, PAR, undefined), text.replace('  Par = 9  ', ''));
  t.equal(withKey(text, AUTHOR, 'Ana'), text.replace('difícil\n', 'difícil\nautor: Ana\n'));
});

t.test('a list keeps its comments, and takes a clue that looks like a key', async (t) => {
  const text = 'game: soup\nformat: 2\n[numbers]\n# Dates\nColumbus sails = 1492 # easy\n1969\n';
  const editing = editingOf(text);
  t.same(
    readList(text, editing).map((row) => row.text),
    ['Columbus sails = 1492', '1969'],
  );
  t.equal(withListLine(text, editing, 0, '1066'), text.replace('Columbus sails = 1492', '1066'));
  t.equal(withListLine(text, editing, 2, '1066'), `${text}1066\n`);
  t.equal(withListLine(text, editing, 1), text.replace('1969\n', ''));
  t.equal(
    withoutSection(`${text}[board]\n123 # mine\n456\n`, editing.boardSection),
    `${text}# mine\n`,
  );
});

for (const { mode, editing } of editableModes(CATALOG).filter(
  (one) => one.editing.kind === 'map',
)) {
  t.test(`${mode.game.keyword.en}, ${mode.keyword.en}`, async (t) => {
    for (const language of ['en', 'es']) {
      const text = newLevel(mode, editing, 'Mine', language);
      t.same(problemsOf(text), [], `a new level is sound in ${language}`);
      for (const { field, choices } of editing.settings) {
        t.same(
          choices.flatMap(([value]) => problemsOf(withKey(text, field, value))),
          [],
          field.key.en,
        );
      }
    }

    const start = `# Top\n${newLevel(mode, editing, 'Mine', 'en')}# Bottom line\n`;
    const side = (most) => fc.integer({ min: 5, max: most });
    const anyEdit = fc.oneof(
      fc.record({ width: side(editing.largest.width), height: side(editing.largest.height) }),
      fc.tuple(
        fc.constantFrom(...editing.brushes),
        fc.constantFrom(line, block),
        fc.nat(),
        fc.nat(),
      ),
    );
    const isWellFormed = (edits) => {
      const text = edits.reduce((before, edit) => {
        if (!Array.isArray(edit)) return resize(before, editing, edit);
        const [brush, shape, ...ends] = edit;
        const drawing = readDrawing(before, editing);
        return paint(
          before,
          editing,
          brush,
          shape(drawing, ...ends.map((end) => end % drawing.cells.length)),
        );
      }, start);
      const isSyntax = ({ message }) =>
        /in column|a row of|a map of|comment|unknown/.test(message.en);
      return !problemsOf(text).some(isSyntax) && /^# Top\n.*# Bottom line\n$/s.test(text);
    };
    t.doesNotThrow(
      () =>
        fc.assert(fc.property(fc.array(anyEdit, { maxLength: 8 }), isWellFormed), {
          seed: 1,
          numRuns: runs(40),
        }),
      'any edits leave a map that the reader can parse, between the comments',
    );
  });
}
