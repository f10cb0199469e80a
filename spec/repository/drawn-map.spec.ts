import fc from 'fast-check';
import t from 'tap';
import { readMap } from '../../lib/repository/syntax/drawn-map';
import { parseSheet } from '../../lib/repository/syntax/sheet';
import { caseText, holds, listed } from '../support/positions';

const LEGEND = { symbols: '#.FE@*', borderSymbols: '#E', largest: { width: 21, height: 21 } };
const ROWS = ['#######', '#    F#', '# ### #', '#   # E', '# ### #', '#     #', '#######'];

function read(text) {
  const { sections, entries, problems } = parseSheet(text);
  const map = readMap(sections.at(-1), LEGEND, problems);
  return { map, entries, messages: listed({ problems: problems.inLineOrder() }) };
}

/** The row is on line 5. */
const withRow = (row) => read(['[map]', ...ROWS.with(3, row)].join('\n'));

t.test('a stray symbol is named, on its line', async (t) => {
  t.match(read(caseText('maze-stray-symbol.txt')).messages, { length: 1, 0: /^9 error.*"S"/ });
  t.match(withRow('# 😀 # E').messages, [/^5 error.*"😀" in column 3/]);
  t.match(withRow('# SS# E').messages, [/^5 warning.*comment, because "S"/]);
  t.match(withRow('# S #').messages, [/^5 warning.*comment, because "S"/]);
});

t.test('an open border is named, on its line', async (t) => {
  t.match(read(caseText('ship-open-border.txt')).messages, {
    length: 1,
    0: /^5 error.*the border is open/,
  });
  for (const row of ['      #', '#  F   ', '#  F', '   F  #', '#.....', '#......'])
    t.match(withRow(row).messages, [/^5 error.*the border is open/], JSON.stringify(row));
  t.match(withRow('#').messages, [/^5 warning.*comment.*the border is open/]);
  t.notMatch(withRow('#  #').messages[0], 'open', 'a closed row is only short');
});

t.test('comments around and inside a map are no rows', async (t) => {
  const lines = ['[map]', '# notes', '#', ...ROWS.toSpliced(3, 0, '# the middle'), '#', '# the e'];
  t.match(read(lines.join('\n')), { map: { width: 7, height: 7 }, messages: { length: 0 } });
});

t.test('no slip of one key drops a row without a message', async (t) => {
  const anyKey = fc.oneof(
    fc.constantFrom('', ...' \t#,;|"sS'),
    fc.string({ unit: 'grapheme', maxLength: 1 }),
  );
  const slip = fc.tuple(fc.nat(6), fc.nat(6), fc.nat(1), anyKey);
  const property = fc.property(slip, ([row, column, replaced, key]) => {
    const typed = ROWS[row].slice(0, column) + key + ROWS[row].slice(column + replaced);
    const { map, messages } = read(['[map]', ...ROWS.with(row, typed)].join('\n'));
    return map?.height === ROWS.length || messages.length > 0;
  });
  holds(t, property, 3000);
});
