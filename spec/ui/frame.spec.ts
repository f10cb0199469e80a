import t from 'tap';
import { Frame } from '../../lib/ui/frame';
import { Backdrop, Ink } from '../../lib/ui/style';
import { cellLookOf } from '../../lib/ui/themes';

function drawn(...puts) {
  const frame = new Frame(8, 1);
  for (const [x, text] of puts) frame.put(x, 0, text);
  return frame;
}

t.test('a wide character takes two cells, and a mark none', async (t) => {
  t.equal(drawn().put(0, 0, '山e\u0301x'), 4);
  t.equal(drawn([0, '山e\u0301x']).toString(), '山e\u0301x');
});

t.test('half of a wide character never stays', async (t) => {
  t.equal(drawn([0, '山田'], [1, 'x']).toString(), ' x田');
  t.equal(drawn([0, '山田'], [2, 'x']).toString(), '山x');
  t.equal(drawn([0, '山田'], [1, '太']).toString(), ' 太');
});

t.test('control characters are dropped, whoever supplied them', async (t) => {
  t.equal(drawn([0, 'a\x1b\x07\x9b\nb']).toString(), 'ab');
});

t.test('what does not fit is cut, and noted', async (t) => {
  t.notOk(drawn([0, '12345678']).overflowed);
  t.match(drawn([7, '山']), { overflowed: true });
  t.equal(drawn([6, 'abc']).toString(), '      ab');
});

t.test('mono has no colour, and tells backdrops apart without it', async (t) => {
  const looks = [0, ...Object.values(Backdrop)].map((backdrop) =>
    cellLookOf(Ink.red | backdrop, 'mono', 256),
  );
  t.same(
    looks.flatMap(({ ink, paper }) => [ink, paper]),
    Array(8).fill(undefined),
  );
  t.equal(new Set(looks.map((look) => JSON.stringify(look))).size, 4);
});

t.test('a 16-colour terminal is sent only its own colours', async (t) => {
  for (const theme of ['dark', 'light']) {
    const looks = Object.values(Ink).map((ink) => cellLookOf(ink | Backdrop.guide, theme, 16));
    t.ok(looks.every(({ ink = 0, paper = 0 }) => ink < 16 && paper < 16));
  }
});
