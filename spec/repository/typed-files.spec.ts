import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import t from 'tap';
import { CATALOG } from '../../lib/games/catalog';
import { fullTitleOf } from '../../lib/games/mode';
import { formatSave } from '../../lib/games/save';
import { parseSheet } from '../../lib/repository/syntax/sheet';
import { decode } from '../../lib/repository/disk/files';
import { splitLines } from '../../lib/repository/syntax/lines';
import { compareRows } from '../../lib/repository/scores/score-rows';
import { formatTable, parseTable } from '../../lib/repository/scores/score-table';
import {
  editSettings,
  formatSettings,
  parseSettings,
} from '../../lib/repository/settings/settings';
import { CLASSICS, looksLikeSave, readSave } from '../support/catalog';
import {
  anyPlay,
  FIXTURES,
  fresh,
  holds,
  holdsFor,
  listed,
  open,
  reach,
} from '../support/positions';
import { Typist } from '../support/typing';

const anyLanguage = fc.constantFrom('en', 'es');
const anyName = fc.constantFrom(
  'Íñigo Muñoz',
  'Ana María',
  'R2 D2',
  "O'Neil",
  'Topo',
  'J. R.',
  '007',
  'Agente 86',
  'Name',
);
const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 3 });

/** Checks a reading of retyped bytes, and shows them if it is wrong. */
function readsAs(bytes, read, expected) {
  const text = decode(bytes);
  try {
    assert.deepEqual(read(text), expected);
  } catch (error) {
    throw new Error(`${JSON.stringify(text)}\n${error.message}`, { cause: error });
  }
}

for (const mode of CLASSICS) {
  t.test(`${mode.game.keyword.en}: any mix of harmless edits reads the same`, async (t) => {
    const property = fc.property(anyPlay(mode), anyLanguage, fc.nat(), (play, language, seed) => {
      const text = formatSave(reach(mode, play), language);
      const [typist, value] = [new Typist(seed), open(text)];
      for (let copy = 0; copy < 5; copy++)
        readsAs(typist.sheet(text), readSave, { value, problems: [] });
    });
    holds(t, property, 15);
  });
}

t.test('settings: any mix of harmless edits reads the same', async (t) => {
  const anySettings = fc.record(
    {
      language: anyLanguage,
      theme: fc.constantFrom('auto', 'dark', 'light', 'mono'),
      keys: fc.constantFrom('wasdqe', 'khjlqe', 'zqsdae', 'ijkluo'),
      ...Object.fromEntries(
        ['effects', 'mouse', 'splitKeys', 'spectators', 'plain'].map((name) => [
          name,
          fc.boolean(),
        ]),
      ),
      player: anyName,
    },
    { requiredKeys: [], noNullPrototype: true },
  );
  const read = (text) => [parseSettings(text).values, parseSettings(text).problems];
  const property = fc.property(anySettings, anyLanguage, fc.nat(), (values, language, seed) =>
    readsAs(new Typist(seed).sheet(formatSettings(values, [], language)), read, [values, []]),
  );
  holds(t, property, 300);
});

t.test('tables: any mix of harmless edits reads the same', async (t) => {
  const anyRow = fc.record(
    {
      name: anyName,
      score: fc.nat(60),
      seconds: optional(fc.nat(4000)),
      date: optional(fc.constantFrom('2026-12-25', '25/12/26', '25 dic')),
      id: optional(fc.constantFrom('a3f91c07be52', '123456789012')),
    },
    { noNullPrototype: true },
  );
  const read = (text) => [parseTable(text).rows, listed(parseTable(text))];
  const property = fc.property(fc.array(anyRow, { minLength: 1 }), fc.nat(), (rows, seed) => {
    const typist = new Typist(seed);
    readsAs(typist.separatedTable(rows), read, [rows.toSorted(compareRows), []]);
    const short = rows.map((row) => ({
      ...row,
      seconds: undefined,
      date: undefined,
      id: undefined,
    }));
    readsAs(typist.spacedTable(short.sort(compareRows)), read, [short, []]);
  });
  holds(t, property, 400);
});

t.test('a file copied from a chat, a Mac or a Japanese keyboard reads the same', async (t) => {
  const values = { language: 'es', theme: 'dark' };
  const clean = formatSettings(values, [], 'es');
  for (const text of [
    `\`\`\`txt\n${clean}\`\`\``,
    clean.normalize('NFD'),
    clean.replace('tema: oscuro', 'ｔｅｍａ: ｏｓｃｕｒｏ'),
  ]) {
    t.same(parseSettings(text), { values, notes: [], problems: [] });
  }
});

const SAMPLES = ['cases', 'format-1/en', 'format-1/es'].flatMap((folder) =>
  readdirSync(join(FIXTURES, folder), { recursive: true })
    .sort()
    .filter((name) => name.endsWith('.txt'))
    .map((name) => readFileSync(join(FIXTURES, folder, name))),
);
const FRESH_SAVES = CATALOG.modes.map((mode) => formatSave(fresh(mode, 7), 'en'));
SAMPLES.push(...FRESH_SAVES.map((text) => Buffer.from(text)));
const SCRAPS = [
  ...'\n\r\t\0 #:=;,|"\'[]-.@*EF0159é\u2028\x1b😀',
  ' #',
  '""',
  '[map]\n',
  '[moves]\n',
  '\nresult: lost\n',
  '\nname;score\n',
  '__proto__',
  'constructor',
  '9'.repeat(30),
  ' found',
  ' from ',
  '1. ',
];

const anyScrap = fc.oneof(
  { arbitrary: fc.constantFrom(...SCRAPS).map((scrap) => Buffer.from(scrap)), weight: 4 },
  { arbitrary: fc.uint8Array({ maxLength: 4 }), weight: 1 },
);
const anySplice = fc.tuple(fc.noBias(fc.nat(9999)), fc.nat(4), anyScrap);
const anyBytes = fc.oneof(
  fc.uint8Array({ maxLength: 200 }).map((bytes) => Buffer.from(bytes)),
  fc.array(anyScrap, { maxLength: 40, size: 'max' }).map((scraps) => Buffer.concat(scraps)),
  {
    weight: 4,
    arbitrary: fc
      .tuple(fc.constantFrom(...SAMPLES), fc.array(anySplice, { maxLength: 5 }))
      .map(([sample, splices]) =>
        splices.reduce((bytes, [place, length, scrap]) => {
          const at = Math.floor((place / 10_000) * bytes.length);
          return Buffer.concat([bytes.subarray(0, at), scrap, bytes.subarray(at + length)]);
        }, sample),
      ),
  },
);

function assertLocated(problems, text) {
  const lineCount = splitLines(text).length;
  for (const { line, message, excerpt } of problems) {
    assert.ok(line >= 1 && line <= lineCount);
    assert.doesNotMatch(message.en + message.es + excerpt, /[\p{Cc}\p{Cf}]|undefined|NaN/u);
  }
}

t.test('any bytes are a save that can be written back, or located errors', async (t) => {
  const seen = { loaded: 0, refused: 0 };
  const property = fc.property(anyBytes, (bytes) => {
    const text = decode(bytes);
    const { value, problems } = readSave(text);
    assertLocated(problems, text);
    assert.equal(
      value === undefined,
      problems.some((problem) => problem.severity === 'error'),
    );
    seen[value ? 'loaded' : 'refused']++;
    if (!value) return;
    assert.ok(looksLikeSave(text));
    const again = readSave(formatSave(value, 'es'));
    assert.deepEqual(again.value, value);
    // Writing mends every fault of the text. No flags, or a wrong par, is a fault of the position.
    const messagesOf = (list) => list.map(({ message }) => message.en);
    const lasting = messagesOf(problems).filter((message) =>
      /nothing to play for|^par is/.test(message),
    );
    assert.deepEqual(messagesOf(again.problems), lasting);
  });
  holdsFor(t, property, 2000);
  t.ok(seen.loaded > 100 && seen.refused > 100, JSON.stringify(seen));
});

/** How many rows each section has, comments aside. */
const rowCounts = (text) =>
  parseSheet(text).sections.map(({ rows }) => rows.filter((row) => !/^# /.test(row.text)).length);

CATALOG.modes.forEach((mode, index) => {
  const [text, title] = [FRESH_SAVES[index], fullTitleOf(mode).en];
  const lines = splitLines(text);
  const rows = parseSheet(text).sections.flatMap((section) => section.rows);

  t.test(`${title}: harmless edits of a new save read the same`, async (t) => {
    const value = open(text);
    const property = fc.property(anyLanguage, fc.nat(), (language, seed) =>
      readsAs(new Typist(seed).sheet(formatSave(value, language)), readSave, {
        value,
        problems: [],
      }),
    );
    holds(t, property, 10);
  });

  t.test(`${title}: no slip throws, or drops a row without a message`, async (t) => {
    const anyKey = fc.constantFrom('', ...' 0179-,.:;"SxFé😀', '9'.repeat(12));
    const slip = fc.tuple(fc.noBias(fc.nat(lines.length - 1)), fc.nat(60), fc.nat(1), anyKey);
    const property = fc.property(slip, ([row, place, replaced, key]) => {
      const column = place % (lines[row].length + 1);
      const line = lines[row].slice(0, column) + key + lines[row].slice(column + replaced);
      const typed = lines.with(row, line).join('\n');
      const { value, problems } = readSave(typed);
      assertLocated(problems, typed);
      assert.ok(value || problems.length > 0);
      const isRow = rows.some((one) => one.line === row + 1) && /[^\s,;]/.test(line);
      if (isRow && problems.length === 0)
        assert.deepEqual(rowCounts(formatSave(value, 'en')), rowCounts(text), line);
    });
    holds(t, property, 150);
  });
});

t.test('every line of a table is a row, a note, or named in a warning', async (t) => {
  const anyCell = fc.constantFrom(
    'Ana',
    'Top',
    'Total',
    '"A',
    'B"',
    '"a;b"',
    '1',
    '2.',
    '50',
    '1:35',
    '25/12/26',
    '',
  );
  const anyLine = fc
    .tuple(fc.array(anyCell, { maxLength: 5 }), fc.constantFrom(...';,|\t :'))
    .map(([cells, separator]) => cells.join(separator));
  const anyHeader = fc.constantFrom('', 'name;score;seconds', 'score name', 'pos,name,score');
  const property = fc.property(anyHeader, fc.array(anyLine, { maxLength: 6 }), (header, lines) => {
    // A quoted cell that runs over lines makes one row of them.
    fc.pre(!/"A[^"]*\n[^"]*B"/.test(lines.join('\n')));
    const { rows, damaged, notes, problems } = parseTable([header, ...lines].join('\n'));
    const content = lines.filter((line) => /\w/.test(line));
    const setAside = problems.filter(({ message }) =>
      /^(not counted|read as a title)/.test(message.en),
    );
    const missing = content.length - rows.length - damaged.length - setAside.length;
    const isTitle = missing === 1 && header === '' && notes.length > 0;
    assert.ok(missing === 0 || isTitle);
    assert.equal(
      problems.filter(({ message }) => /not read/.test(message.en)).length,
      damaged.length,
    );
  });
  holds(t, property, 1500);
});

t.test('any bytes are a table that writing neither changes nor grows', async (t) => {
  const property = fc.property(anyBytes, (bytes) => {
    const text = decode(bytes);
    const table = parseTable(text);
    assertLocated(table.problems, text);
    const once = formatTable(table, 'en');
    const again = parseTable(once);
    for (const row of table.rows)
      assert.ok(
        again.rows.some((other) => isDeepStrictEqual(other, row)),
        once,
      );
    for (const line of table.damaged) assert.ok(splitLines(once).includes(line));
    const twice = formatTable(again, 'en');
    assert.equal(formatTable(parseTable(twice), 'en'), twice);
  });
  holds(t, property, 2000);
});

t.test('any bytes are settings that writing keeps, and mends', async (t) => {
  const property = fc.property(anyBytes, (bytes) => {
    const text = decode(bytes);
    const { values, notes, problems } = parseSettings(text);
    assertLocated(problems, text);
    const again = parseSettings(formatSettings(values, notes, 'es'));
    assert.deepEqual([again.values, again.problems], [values, []]);
    const edited = editSettings(text, { theme: 'mono' }, 'es');
    const changed = parseSettings(edited);
    assert.deepEqual([changed.values, changed.problems], [{ ...values, theme: 'mono' }, []]);
    assert.equal(editSettings(edited, {}, 'es'), edited);
  });
  holds(t, property, 1000);
});
