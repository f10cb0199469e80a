import t from 'tap';
import { formatTable, parseTable } from '../../lib/repository/scores/score-table';
import { both } from '../../lib/text/phrase';
import { caseText, listed } from '../support/positions';

const scores = (text) =>
  parseTable(text)
    .rows.map(({ name, score }) => `${name}=${score}`)
    .join(' ');
const warnings = (text) => listed(parseTable(text));
const rewritten = (text, language = 'en') =>
  formatTable(parseTable(text), language, both('The best', 'Los mejores'));

const FOUR = 'Íñigo Muñoz=50 Ana María=45 Luis=40 R2 D2=0';

t.test('the sample tables', async (t) => {
  for (const name of ['scores.txt', 'scores-spreadsheet.txt', 'scores-typed.txt']) {
    t.same([scores(caseText(name)), warnings(caseText(name))], [FOUR, []], name);
  }
  t.equal(scores(caseText('scores-damaged.txt')), FOUR);
  t.match(warnings(caseText('scores-damaged.txt')), { length: 1, 0: /^4 warning.*Marta/ });
});

t.test('ties go to the shorter time, then to the earlier row; no time comes last', async (t) => {
  t.equal(scores('A;40\nB;40;90\nC;40;1:20\nD;40;90\nE;45'), 'E=45 C=40 B=40 D=40 A=40');
});

t.test('the clean form', async (t) => {
  const text = 'id,puntaje,fecha,nombre\nA3F91C07BE52,50,"25; dic",Ana\nnope,40.00,=NOW(),Luis';
  t.equal(
    rewritten(text, 'es'),
    '# Los mejores\nnombre;puntaje;segundos;fecha;id\nAna;50;;"25; dic";a3f91c07be52\nLuis;40;;NOW();\n',
  );
});

t.test('other ways to lay a table out', async (t) => {
  for (const text of [
    'Ana María\t50\nLuis\t\t\t40',
    'Luis\t\t40\nAna María\t50',
    'name\t\tscore\tseconds\nAna María\t50\t184\nLuis\t\t40\t95',
    'Ana María,\t50\nLuis\t,\t40',
    'Ana María\t|\t50\nLuis\t|\t40',
    '| name | score |\n|---|---|\n| Ana María | 50 |\n| Luis | 40 |',
    '#;name;score\n1;Ana María;50\n2;Luis;40',
    '#\ta comment\nAna María;50\n#,another\nLuis;40',
    '1,Ana María,50\n2,Luis,40',
    '1) Ana María: 50\n2) Luis - 40',
    'score name\n50 Ana María\n40 Luis',
    'Best scores, 2026\nname,score\nAna María,50\nLuis,40',
  ]) {
    t.same([scores(text), warnings(text)], ['Ana María=50 Luis=40', []], JSON.stringify(text));
  }
  t.equal(scores('Ana 50 184'), 'Ana 50=184', 'spaces separate a name and a score, no more');
  t.match(warnings('Luis;40\nAna;;184'), [/^2 .*not read/], 'an empty score is not the next cell');
});

t.test('a first line is a title where the rows below have another shape', async (t) => {
  t.same([scores('Top 10\nAna;50'), warnings('Top 10\nAna;50')], ['Ana=50', []]);
  t.equal(scores('Top 10\nAna 50'), 'Ana=50 Top=10');
  t.match(warnings('Top 10\nAna 50'), [/^1 .*if it is a title/]);
  t.same(warnings('Topo 50\nAna 40'), [], 'a name is not a title for how it starts');
  t.match(warnings('Topo 50\nAna;40'), [/^1 .*read as a title/]);
});

t.test('names are cleaned, with a warning', async (t) => {
  const text = '\x1b[2JAna;50\n{red-fg}Luis;40\n=1+1;30\n!!!;20';
  t.equal(scores(text), 'Ana=50 red-fgLuis=40 11=30 Anon=20');
  t.equal(warnings(text).length, 4);
});

t.test('whatever is not a row survives any number of writes, once', async (t) => {
  const text =
    'My table\n# since 2020\nname;score;town\nAna;50;Quito\nLuis;40 # so close\nMarta;lots  # ask her\n';
  const once = rewritten(text);
  for (const kept of [
    'My table',
    'since 2020',
    'Quito',
    'so close',
    'Marta;lots  # ask her',
    'ask her',
  ]) {
    t.equal(once.split(kept).length, 2, kept);
  }
  t.equal(rewritten(rewritten(once, 'es')), once);
});

t.test("another separator inside a cell does not split a spreadsheet's row", async (t) => {
  for (const separator of [',', '\t']) {
    const table = parseTable(
      'name,score,seconds,date\nR2 D2,0,95,24; dic'.replaceAll(',', separator),
    );
    t.match(table.rows, [{ name: 'R2 D2', score: 0, seconds: 95, date: '24; dic' }]);
    t.same(table.problems, []);
  }
});
