import t from 'tap';
import { compareRows } from '../../lib/repository/scores/score-rows';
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
    '# Los mejores\n# nope,40.00,=NOW(),Luis\nnombre;puntaje;segundos;fecha;id\nAna;50;;"25; dic";a3f91c07be52\nLuis;40;;NOW();\n',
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

t.test('ordinary tables that need no warning', async (t) => {
  const cells = (text) =>
    parseTable(text).rows.map((row) =>
      Object.values(row)
        .map((cell) => cell ?? '')
        .join(';'),
    );
  const PLAIN = ['Ana;50;;;', 'Luis;40;;;'];
  const TIMED = ['Ana;50;184;;', 'Luis;40;95;;'];
  for (const [text, expected] of [
    [caseText('scores-spaced-header.txt'), TIMED],
    ['puesto nombre puntos tiempo\n1 Ana 50 3:04\n2 Luis 40 1:35', TIMED],
    ['score seconds name\n50 184 Ana\n40 95 Luis', TIMED],
    ['name:score:seconds\nAna:50:184\nLuis:40:95', TIMED],
    ['name - score - seconds\nAna - 50 - 184\nLuis - 40 - 95', TIMED],
    ['name score seconds\nAna María 50 184\nR2 D2 40', ['Ana María;50;184;;', 'R2 D2;40;;;']],
    [caseText('scores-ranked.txt'), PLAIN],
    ['Top 10\n1 Ana 50\n2 Luis 40', PLAIN],
    ['name score\n1 Ana 50\n1 Luis 40', PLAIN],
    ['1 Ana;50\n2 Luis;40', PLAIN],
    ['1 Direction 50\nLuis 40', ['1 Direction;50;;;', 'Luis;40;;;']],
    [caseText('scores-colon.txt'), PLAIN],
    ['Ana=50\nLuis = 40', PLAIN],
    ['```txt\nsep=;\nAna;５０\nLuis;40\n```', PLAIN],
    [caseText('scores-date-third.txt'), ['Ana;50;;2026-12-25;', 'Luis;40;;2026-12-24;']],
    ['Ana,50,25 dic,184\nLuis,40,"Dec 24, 2026"', ['Ana;50;184;25 dic;', 'Luis;40;;Dec 24, 2026;']],
    ['Ana;50;25/12/26;a3f91c07be52', ['Ana;50;;25/12/26;a3f91c07be52']],
    ['Ana;50\nTotal;50;;;a3f91c07be52', ['Ana;50;;;', 'Total;50;;;a3f91c07be52']],
  ]) {
    t.same([cells(text), warnings(text)], [expected, []], JSON.stringify(text));
  }
});

t.test('where the rules do not settle the columns, a warning says so', async (t) => {
  const scoreFirst = caseText('scores-score-first.txt');
  t.match(warnings(scoreFirst), { length: 2, 0: /^1 .*add a header/, 1: /^2 .*add a header/ });
  t.match(rewritten(scoreFirst), '# 50,Ana,184\n# 40,Luis,95\n', 'and a write loses nothing');
  t.equal(scores(`score,name,seconds\n${scoreFirst}`), 'Ana=50 Luis=40');
  for (const text of [
    'Ana 50 184\nLuis 40 95',
    '50 Ana 184\n40 Luis 95',
    'name;score;id\nAna 50 184',
  ]) {
    t.match(warnings(text), [/^2 .*part of the name/], JSON.stringify(text));
  }
  t.same(warnings('name score\nPlayer 1 50\nPlayer 2 40'), []);
  t.match(warnings('Ana 5O\nLuis 40'), [/^1 .*read as a title/]);
  t.match(warnings('Torneo 2026\nLuis 40'), [/^1 .*if it is a title/]);
});

t.test('one bad cell does not cost a row its score', async (t) => {
  const text = caseText('scores-resaved.txt');
  t.equal(scores(text), 'Ana=50 Luis=40 Ana Maria=30');
  t.match(warnings(text), {
    length: 3,
    0: /^2 .*left out.*"1.23457E\+11"/,
    1: /^3 .*left out.*"1,250"/,
    2: /^3 .*left out.*"12345678901"/,
  });
  t.match(rewritten(text), '\n# Luis;40;"1,250";24/12/2026;12345678901\n');
  t.same(warnings(rewritten(text)), []);
  t.equal(scores('name;score\n;50'), 'Anon=50');
  t.match(warnings('Ana;50;95 sec'), [/^1 .*left out.*"95 sec"/]);
});

t.test('a quote that is never closed takes no other row with it', async (t) => {
  t.equal(scores('"Ana;50\nLuis;40\n"Marta;30\n"Eva";20'), 'Ana=50 Luis=40 Marta=30 Eva=20');
  t.match(warnings('name;score\n"Ana\nMaría";lots\nLuis;x'), [/^2 .*not read/, /^4 .*not read/]);
});

t.test('a total is not a player', async (t) => {
  const text = 'Ana;50;186\nLuis;40;95\nTotal;90;281';
  t.equal(scores(text), 'Ana=50 Luis=40');
  t.match(warnings(text), { length: 1, 0: /^3 .*it is a total/ });
  t.equal(scores(`${rewritten(text)}Eva;10`), 'Ana=50 Luis=40 Eva=10', 'nor after a write');
  t.equal(scores('Ana 50\nLuis 40\nSUMA: 90'), 'Ana=50 Luis=40');
  t.match(warnings('Ana;50\nLuis;40\nTotal;85'), [/^3 .*or a total/], 'one that does not add up');
});

t.test('a line that is too long for a row is kept, and named', async (t) => {
  const line = `Ana;50;${'"'.repeat(3000)}x`;
  t.match(parseTable(`${line}\nLuis;40`), { rows: { length: 1 }, damaged: [line] });
  t.match(warnings(line), [/^1 .*too long/]);
});

t.test('in a long table, ties keep their order', async (t) => {
  const rows = Array.from({ length: 3000 }, (_, n) => ({ name: `P${n}`, score: (n * 7) % 50 }));
  const text = rows.map(({ name, score }) => `${name};${score}`).join('\n');
  t.equal(
    scores(text),
    rows
      .sort(compareRows)
      .map((row) => `${row.name}=${row.score}`)
      .join(' '),
  );
});
