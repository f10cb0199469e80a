import t from 'tap';
import { formatSave } from '../../../lib/games/save';
import { readSave } from '../../support/catalog';
import { after, listed, open, refused, sectionOf } from '../../support/positions';

/** The rows begin on line 4, and `rest` follows the map. */
function textOf(rows, ...rest) {
  const wall = '#'.repeat(rows[0].length + 2);
  return ['game: maze', '[map]', wall, ...rows.map((row) => `#${row}#`), wall, ...rest].join('\n');
}
const ROWS = ['..A..', 'a.F.B', '.....'];
const LIST = ['[pieces]', '1 2 4', '1 3 2', '2 3 6'];
const BARE = ['.....', '..F..', '.....'];

for (const mode of ['classic', 'shadows']) {
  t.test(`in ${mode}, letters are the pieces that a list would give`, async (t) => {
    const drawn = open(textOf(ROWS, `mode: ${mode}`));
    const list = open(textOf(BARE, `mode: ${mode}`, ...LIST));
    t.same(drawn.state, { ...list.state, hasDrawnPieces: true });
    t.equal(formatSave(after(drawn, 'L'), 'en'), formatSave(after(list, 'L'), 'en'));
  });
}

t.test('letters are written back until a piece moves', async (t) => {
  const save = open(textOf(ROWS));
  for (const language of ['en', 'es']) t.same(open(formatSave(save, language)).state, save.state);
  t.same(sectionOf(save, 'map').slice(1, 3), ['#..A..#', '#A.F.B#']);
  t.same(sectionOf(after(save, 'L'), 'pieces'), ['1 2 3 from 2,4', '1 3 2', '2 3 6']);
});

t.test('a comment made of map symbols is still one in a file with a list', async (t) => {
  const text = textOf(BARE, ...LIST).replace('[map]', '[map]\n# a bad deed');
  t.same(listed(readSave(text)), []);
});

t.test('each mistake is reported on its line', async (t) => {
  refused(t, textOf(ROWS, ...LIST), /^4 error: the piece A is drawn at 2,4, but line 8 has \[pie/);
  refused(t, textOf(BARE), /^3 error: the \[pieces\] section is missing; add it, or draw/);
  refused(t, textOf(['A....', '..F..', '.....']), /^3 error: found 0 pieces for player 2 \(B on/);
  refused(t, textOf(['AAAAA', 'B.F..', 'A....']), /^6 error: found 6 pieces for player 1 .*1 to 5/);
  refused(t, textOf(['A...B', '..F..', 'C....']), /^6 error: found "C" in column 2.*"A" or "B"/);
  refused(t, textOf(['A#..B', '#.F..', '.....']), /^4 error: the piece A at 2,2 is walled in/);
  refused(t, textOf(['A..#F', '...##', 'B....']), /^4 error: the flag at 2,6 cannot be reached/);
});

t.test('heroes are named by their team lines, for up to four players', async (t) => {
  const heroes = (rows, ...keys) => textOf(rows, 'mode: heroes', ...keys);
  const save = open(
    heroes(['A.B.B', 'A.F..', 'C...D'], 'team1: Yeti, Bandit', 'equipo4: trampera'),
  );
  t.same(sectionOf(save, 'pieces'), [
    ...['1 Yeti 2 2', '1 Bandit 3 2', '2 Giant 2 4', '2 Illusionist 2 6'],
    ...['3 Giant 4 2', '4 Trapper 4 6'],
  ]);
  refused(t, heroes(['A.B..', '..F..', '....D']), /^3 error: found 0 pieces for player 3 \(C on/);
  refused(t, heroes(['AAAA.', '..F..', '....B']), /^4 error: found 4 pieces for player 1 .*1 to 3/);
  refused(t, heroes(ROWS, 'team1: Yeti'), /^9 error: team1: .* names 1, and the map has 2/);
  refused(t, heroes(ROWS, 'team3: Yeti'), /^9 error: team3: .* names 1, and the map has 0/);
  refused(t, heroes(ROWS, 'team2: Wizard'), /^9 error: team2: found "Wizard"; expected a list/);
  refused(t, heroes(ROWS, 'turn: 3'), /^9 error: turn is 3, but the map has heroes for only 2/);
});
