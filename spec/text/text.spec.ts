import { charWidth } from 'blessed/lib/unicode';
import fc from 'fast-check';
import { eastAsianWidth } from 'get-east-asian-width';
import t from 'tap';
import { toAscii } from '../../lib/text/ascii';
import { fold, nearest } from '../../lib/text/keywords';
import { cleanName, isName, nameKey, tidyName } from '../../lib/text/names';
import {
  allOf,
  aloud,
  both,
  capitalised,
  counted,
  joined,
  oneOf,
  phrase,
  sentence,
} from '../../lib/text/phrase';
import { clockTime, timeAgo, utcDate } from '../../lib/text/time';
import { columnsOf, inert, padEnd, shorten, widthOf, wrap } from '../../lib/text/width';
import { holds } from '../support/positions';

const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: 'grapheme' }),
  fc.string(),
);

t.test('a name is 1 to 20 columns of letters, digits and a few signs', async (t) => {
  const good = [
    'A',
    'Íñigo Muñoz',
    "O'Neil",
    'R2-D2_v1.0',
    'Ольга',
    'अनिल',
    'a'.repeat(20),
    '李'.repeat(10),
  ];
  for (const name of good) t.ok(isName(name), name);
  const bad = [
    '',
    ' Ana',
    'Ana ',
    '-1',
    '=1+1',
    '+a',
    '@a',
    'a;b',
    'a,b',
    'a|b',
    'a\tb',
    'a#b',
    'a"b',
    '{red-fg}',
    'a\x1b[2J',
    'a\u202eb',
    '\u3164',
    'Ana😀',
    'Jose\u0301',
    'a'.repeat(21),
    '李'.repeat(11),
  ];
  for (const name of bad) t.notOk(isName(name), JSON.stringify(name));
});

t.test('a name from outside is cleaned', async (t) => {
  t.equal(tidyName('  Jose\u0301 \u00a0 O’Neil '), "José O'Neil");
  t.equal(cleanName('\x1b[2JAna'), 'Ana');
  t.equal(cleanName('{red-fg}Ana'), 'red-fgAna');
  t.equal(cleanName('=SUM(A1)'), 'SUMA1');
  t.equal(cleanName('Maximiliano Fernández de Soto'), 'Maximiliano Fernánde');
  t.equal(cleanName('!!!'), undefined);
});

t.test('cleaning gives a valid name or none, and leaves a valid one alone', async (t) => {
  const property = fc.property(anyText, (text) => {
    const name = cleanName(text);
    return (
      name === undefined ||
      (isName(name) && cleanName(name) === name && !/[\p{C};,|#"{}=]/u.test(name))
    );
  });
  holds(t, property, 1000);
});

t.test('a long run of marks is never normalised whole', async (t) => {
  const marks = '\u0301\u0323'.repeat(5000);
  t.ok(tidyName(`a${marks}`).length <= 320);
  t.equal(fold(`a${marks}`), `a${marks}`);
});

t.test('names that would pass for each other share a key', async (t) => {
  t.equal(nameKey('Ana-María'), nameKey('ＡNA maría'));
  t.not(nameKey('Ana'), nameKey('Ane'));
});

t.test('keywords', async (t) => {
  t.same(['NÚMEROS', 'Nu\u0301meros', ' first_Level ', 'SÍ'].map(fold), [
    'numeros',
    'numeros',
    'firstlevel',
    'si',
  ]);
  t.equal(nearest('mises', ['hits', 'misses', 'moves']), 'misses');
  t.equal(nearest('zzzzzzzz', ['hits', 'misses']), undefined);
});

t.test('widths are in terminal columns', async (t) => {
  t.same(['año', 'an\u0303o', '李明', '╭─╮'].map(widthOf), [3, 3, 4, 3]);
  t.equal(padEnd('李', 4), '李  ');
  t.equal(shorten('李明李明', 6), '李明…');
  t.equal(shorten('abcdef', 6), 'abcdef');
  t.same(wrap('one two /a/long/path', 7), ['one two', '/a/long', '/path']);
});

t.test('wrapping loses nothing and overflows nowhere', async (t) => {
  const property = fc.property(
    anyText.map(inert),
    fc.integer({ min: 2, max: 12 }),
    (text, width) => {
      const lines = wrap(text, width);
      const squeezed = (all) => all.replaceAll(' ', '');
      return (
        lines.every((line) => widthOf(line) <= width) && squeezed(lines.join('')) === squeezed(text)
      );
    },
  );
  holds(t, property, 500);
});

t.test('outside text is made inert, and any text 7-bit', async (t) => {
  t.equal(inert('a\x1b[2J\x9b\u202e\tb\n'), 'a[2J b');
  t.equal(toAscii('¡Ganó Íñigo! ╭─► 李'), 'Gano Inigo! +-> ?');
  holds(
    t,
    fc.property(anyText, (text) => /^[\0-~]*$/.test(toAscii(text))),
    500,
  );
});

t.test('phrases', async (t) => {
  const flags = counted(2, both('flag', 'bandera'), both('flags', 'banderas'));
  t.same(phrase`${'Ana'}: ${flags}`, both('Ana: 2 flags', 'Ana: 2 banderas'));
});

t.test('lists', async (t) => {
  t.same(oneOf(['a', 'b', 'c']), both('a, b or c', 'a, b o c'));
  t.same(allOf(['Ana', 'Leo', 'Inés']), both('Ana, Leo and Inés', 'Ana, Leo e Inés'));
  t.same([allOf([]), allOf(['Ana'])], [both('', ''), both('Ana', 'Ana')]);
  t.same(allOf(['a', aloud('→', both('right', 'derecha'))]), {
    ...both('a and →', 'a y →'),
    spoken: both('a and right', 'a y derecha'),
  });
});

t.test('times', async (t) => {
  t.same([0, 95.9, 3695].map(clockTime), ['00:00', '01:35', '1:01:35']);
  t.equal(utcDate(new Date('2026-12-25T23:30:00-05:00')), '2026-12-26');
  t.same(
    [-5, 59, 60, 1440, 2880].map((minutes) => timeAgo(minutes * 60_000).es),
    ['ahora mismo', 'hace 59 min', 'hace 1 h', 'hace 1 día', 'hace 2 días'],
  );
});

t.test('emoji are wide, and marks of any age take no column', async (t) => {
  t.same(['🚀', '⚡', 'a\u1ab0', '\u1112\u1161\u11ab', '✓►█'].map(widthOf), [2, 2, 1, 2, 3]);
});

t.test(
  "no letter is wider than in blessed's table, which stored names were measured by",
  async (t) => {
    const wider = [];
    for (let code = 0x300; code < 0x40000; code++) {
      const inNames = /[\p{L}\p{N}\p{M}]/u.test(String.fromCodePoint(code));
      if (inNames && columnsOf(code) > charWidth(code)) wider.push(code);
    }
    t.same(wider, []);
  },
);

t.test(
  'the signs that are measured by a short cut have the width that Unicode gives',
  async (t) => {
    const wrong = [];
    for (let code = 0x2000; code < 0x2e00; code++) {
      const isUnseen = /[\p{Mn}\p{Me}\p{Cf}]/u.test(String.fromCodePoint(code));
      if (columnsOf(code) !== (isUnseen ? 0 : eastAsianWidth(code))) wrong.push(code);
    }
    t.same(wrong, []);
  },
);

t.test('a glyph that nobody listed gets a stand-in of its kind', async (t) => {
  t.equal(toAscii('╬▓☂²Ж'), '+#*2?');
});

t.test('in ASCII, signs keep their meaning and stay distinct', async (t) => {
  t.equal(toAscii('6÷2×3−1'), '6/2x3-1');
  t.not(toAscii('•'), toAscii('.'), "the ship's trail differs from the stars in ASCII");
});

t.test('a phrase keeps the spoken form of its parts', async (t) => {
  const time = aloud('01:05', both('65 seconds', '65 segundos'));
  const line = sentence(capitalised(phrase`${joined(['ana', time], ', ')} (${2})`));
  t.same(line, {
    ...both('Ana, 01:05 (2).', 'Ana, 01:05 (2).'),
    spoken: both('Ana, 65 seconds (2).', 'Ana, 65 segundos (2).'),
  });
  t.same(phrase`${'ana'} ${2}`, both('ana 2', 'ana 2'), 'and has none if they have none');
});
