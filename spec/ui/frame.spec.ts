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

t.test('nor does it after a fill, short or long', async (t) => {
  for (const width of [2, 20]) {
    const frame = new Frame(30, 1);
    frame.put(0, 0, '山'.repeat(15));
    frame.fill({ x: 1, y: 0, width, height: 1 }, '#');
    t.equal(frame.toString(), ` ${'#'.repeat(width)} ${'山'.repeat(14 - width / 2)}`);
  }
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

/** Of xterm's palette, by WCAG's formula. */
function luminanceOf(colour) {
  const basic = { 1: [205, 0, 0], 5: [205, 0, 205], 9: [255, 0, 0], 12: [92, 92, 255] };
  const cube = [36, 6, 1].map(
    (step) => [0, 95, 135, 175, 215, 255][Math.floor((colour - 16) / step) % 6],
  );
  const rgb =
    colour < 16 ? basic[colour] : colour < 232 ? cube : Array(3).fill(8 + 10 * (colour - 232));
  const [red, green, blue] = rgb.map((level) => ((level / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

t.test('on an unknown background every ink shows on black and on white', async (t) => {
  for (const colours of [256, 16]) {
    // A QR code brings its own paper.
    for (const [name, style] of Object.entries(Ink).filter(([name]) => !name.startsWith('qr'))) {
      const { ink, paper } = cellLookOf(style | Backdrop.guide, 'auto', colours);
      t.equal(paper, undefined);
      if (ink === undefined) continue;
      const level = luminanceOf(ink) + 0.05;
      t.ok(Math.min(level / 0.05, 1.05 / level) >= 3, `${name} of ${colours} has 3:1`);
    }
  }
});
