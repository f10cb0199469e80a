import { Terminal as Emulator } from '@xterm/headless';
import blessed from 'blessed';
import fc from 'fast-check';
import neoBlessed from 'neo-blessed';
import { isDeepStrictEqual } from 'node:util';
import t from 'tap';
import { ENGINES } from '../../../lib/host/terminal/engines';
import { Painter } from '../../../lib/host/terminal/painter';
import { Frame } from '../../../lib/ui/frame';
import { USUAL } from '../../../lib/ui/sizes';
import { BOLD, Ink, INVERSE, Look, UNDERLINE } from '../../../lib/ui/style';
import { cellLookOf } from '../../../lib/ui/themes';
import { runs } from '../../support/runs';
import { screenFor } from '../../support/shared-screen';

const CLEAR = '\x1b[2J';
const [SHOW, HIDE] = ['\x1b[?25h', '\x1b[?25l'];
const STYLES = [Look.text, Ink.red | BOLD, Ink.cyan | INVERSE, Ink.yellow | UNDERLINE];

function frameWith(puts, { width, height } = USUAL) {
  const frame = new Frame(width, height, false);
  frame.clear();
  for (const [x, y, text, style = Look.text] of puts) frame.put(x, y, text, style);
  return frame;
}

const focused = (frame, x, y) => Object.assign(frame, { focus: { x, y } });

function easel(t, engine, { colours = 256, window = USUAL, screen = screenFor(t, engine) } = {}) {
  const painter = new Painter(screen, colours as 256);
  const emulator = new Emulator({
    cols: window.width,
    rows: window.height,
    allowProposedApi: true,
  });
  const send = (bytes) => new Promise<string>((done) => emulator.write(bytes, () => done(bytes)));
  const row = (y) => emulator.buffer.active.getLine(y);
  return {
    painter,
    screen,
    emulator,
    send,
    paint: (frame, theme = 'dark', glyphs = 'all', ticking = false) =>
      send(painter.paint(frame, window, theme, glyphs, ticking)),
    cursor: () => ({ x: emulator.buffer.active.cursorX, y: emulator.buffer.active.cursorY }),
    line: (y) => row(y).translateToString(true).trimEnd(),
    cell: (x, y) => row(y).getCell(x),
  };
}

for (const engine of ENGINES) {
  t.test(`${engine}: only what has changed is sent`, async (t) => {
    const { paint, line } = easel(t, engine);
    await paint(frameWith([[10, 5, 'abc']]));
    t.equal(await paint(frameWith([[10, 5, 'abc']])), '');
    const bytes = await paint(frameWith([[10, 5, 'aXc']]));
    t.equal(bytes, '\x1b[6;1H\x1b[11CX');
    t.equal(line(5), `${' '.repeat(10)}aXc`);
  });

  t.test(`${engine}: a frame is centred, and its last cell scrolls nothing`, async (t) => {
    const corners = frameWith([
      [0, 0, 'A'],
      [79, 23, 'Z'],
    ]);
    for (const [window, x, y] of [
      [USUAL, 0, 0],
      [{ width: 101, height: 31 }, 10, 3],
    ] as const) {
      const { paint, cell } = easel(t, engine, { window });
      await paint(corners);
      t.same([cell(x, y).getChars(), cell(x + 79, y + 23).getChars()], ['A', 'Z']);
    }
  });

  t.test(`${engine}: frames of other sizes are centred, and leave nothing behind`, async (t) => {
    const window = { width: 120, height: 40 };
    const { paint, emulator, line } = easel(t, engine, { window });
    for (const size of [USUAL, window, { width: 10, height: 2 }, { width: 2, height: 10 }]) {
      await paint(frameWith([[size.width - 1, size.height - 1, 'Z']], size));
      const wanted = Array(window.height).fill('');
      wanted[(window.height + size.height) / 2 - 1] = 'Z'.padStart((window.width + size.width) / 2);
      t.same(
        Array.from({ length: emulator.rows }, (_, y) => line(y)),
        wanted,
      );
    }
  });

  t.test(
    `${engine}: the screen is the library's own, and only as large as the frame`,
    async (t) => {
      const { painter, screen: shared } = easel(t, engine);
      const library = { blessed, 'neo-blessed': neoBlessed }[engine];
      painter.paint(frameWith([]), { width: 1000, height: 1000 }, 'dark');
      const screen = library.Screen.instances.at(-1);
      t.equal(Object.getPrototypeOf(screen), library.Screen.prototype);
      t.ok(screen.program instanceof library.Program);
      t.same([screen.width, screen.height], [80, 24]);
      shared.destroy();
      t.same([library.Screen.total, library.Program.total], [0, 0]);
    },
  );

  t.test(`${engine}: a terminal gets only the glyphs that it has`, async (t) => {
    const { paint, line } = easel(t, engine);
    const frame = frameWith([[0, 0, '╭─►◆○✓▲☂╬ éñЖ名']]);
    await paint(frame, 'dark', 'console');
    t.equal(line(0), '┌─>♦o+▲*╬ éñЖ名');
    await paint(frame, 'dark', 'narrow');
    t.equal(line(0), '+-►*o✓^☂+ eñ?名');
  });

  t.test(`${engine}: tags and escape codes are only text`, async (t) => {
    const { paint, line } = easel(t, engine);
    await paint(frameWith([[0, 0, 'first']]));
    const bytes = await paint(frameWith([[0, 0, `{red-fg}${CLEAR}`]]));
    t.notMatch(bytes, CLEAR);
    t.match(line(0), '{red-fg}');
  });

  t.test(`${engine}: each style looks as its theme says`, async (t) => {
    for (const colours of [256, 16, 0] as const) {
      const { paint, cell } = easel(t, engine, { colours });
      for (const theme of ['auto', 'dark', 'light', 'mono'] as const) {
        const bytes = await paint(frameWith(STYLES.map((style, x) => [x, 0, 'x', style])), theme);
        const seen = STYLES.map((_, x) => cell(x, 0)).map((one) => [
          one.getFgColor(),
          ...[one.isBold(), one.isInverse(), one.isUnderline()].map(Boolean),
        ]);
        const wanted = STYLES.map((style) => cellLookOf(style, theme, colours)).map((look) => [
          look.ink ?? -1,
          ...[look.bold, look.inverse, look.underline].map(Boolean),
        ]);
        t.same(seen, wanted, `${theme} in ${colours} colours`);
        if (colours < 256) t.notMatch(bytes, /[34]8;5;/);
      }
    }
  });

  t.test(`${engine}: leaving gives the shell back, and entering draws everything`, async (t) => {
    const { painter, emulator, send, paint, line } = easel(t, engine);
    const frame = frameWith([[0, 0, 'game']]);
    await send('shell' + painter.enter());
    await paint(frame);
    await send(painter.leave());
    t.same([emulator.buffer.active.type, line(0)], ['normal', 'shell']);
    await send(painter.enter());
    await paint(frame);
    t.same([emulator.buffer.active.type, line(0)], ['alternate', 'game']);
    await send('\x1b[Hnoise\r\nnoise');
    painter.wipe();
    await paint(frame);
    t.same([line(0), line(1)], ['game', '']);
  });

  t.test(`${engine}: the cursor shows on the focus, and is hidden without one`, async (t) => {
    const { painter, send, paint } = easel(t, engine);
    const at = (x, y) => focused(frameWith([]), x, y);
    await paint(frameWith([]));
    t.equal(await paint(at(9, 4)), `\x1b[5;10H${SHOW}`);
    t.equal(await paint(at(9, 4)), '');
    t.equal(await paint(at(7, 4)), '\b\b');
    t.equal(await paint(at(30, 4)), '\x1b[23C');
    t.equal(await paint(at(10, 4)), '\x1b[20D');
    t.equal(await paint(frameWith([])), HIDE);
    t.equal(await paint(at(10, 4)), SHOW);
    await send(painter.leave() + painter.enter());
    t.equal(await paint(at(10, 4)), `\x1b[5;11H${SHOW}`, 'also after a visit to the shell');
    painter.wipe();
    t.match(await paint(at(10, 4)), /\[2J\x1b\[5;11H$/, 'and after a wipe');
  });

  t.test(`${engine}: in flight the cursor follows unseen, for a byte or two`, async (t) => {
    const { paint } = easel(t, engine);
    const shipAt = (x) => focused(frameWith([[x, 4, '>']]), x, 4);
    const fly = (x) => paint(shipAt(x), 'dark', 'all', true);
    await paint(shipAt(5));
    t.equal(await fly(6), `${HIDE}\x1b[5;1H\x1b[5C >\b`);
    t.equal(await fly(7), '\x1b[5;1H\x1b[6C >\b');
    t.equal(await paint(shipAt(7)), SHOW);
  });

  t.test(`${engine}: after any frames, the cursor is on the last one's focus`, async (t) => {
    const x = fc.oneof(fc.nat(8), fc.integer({ min: 74, max: 79 }));
    const y = fc.constantFrom(0, 23);
    const put = fc.tuple(x, y, fc.constantFrom('a', '名', 'q\u0301'), fc.constantFrom(...STYLES));
    const step = fc.tuple(fc.array(put, { maxLength: 3 }), fc.option(fc.tuple(x, y)));
    for (const [window, left, top] of [
      [USUAL, 0, 0],
      [{ width: 100, height: 30 }, 10, 3],
    ] as const) {
      // With no colours, cells of different styles can look alike, and are then not sent.
      const { paint, cursor } = easel(t, engine, { window, colours: 0 });
      for (const [puts, focus] of fc.sample(step, { seed: 7, numRuns: runs(300) })) {
        await paint(focus ? focused(frameWith(puts), ...focus) : frameWith(puts));
        const wanted = focus && { x: left + focus[0], y: top + focus[1] };
        if (wanted && !isDeepStrictEqual(cursor(), wanted)) return t.same(cursor(), wanted);
      }
      t.pass(`in ${window.width} columns`);
    }
  });

  t.test(`${engine}: a terminal gets the same bytes, whoever else uses the screen`, async (t) => {
    const put = fc.tuple(
      fc.nat(3),
      fc.nat(1),
      fc.constantFrom('a', ' ', '名', 'q\u0301', 'q\u0302'),
      fc.constantFrom(...STYLES),
    );
    const size = fc.constantFrom(
      USUAL,
      USUAL,
      { width: 40, height: 16 },
      { width: 99, height: 30 },
    );
    const step = fc.tuple(fc.nat(2), fc.array(put), size, fc.constantFrom('dark', 'dark', 'mono'));
    const screen = screenFor(t, engine);
    const sharing = [0, 1, 2].map(() => new Painter(screen, 256));
    const alone = sharing.map(() => new Painter(screenFor(t, engine), 256));
    for (const [who, puts, size, theme] of fc.sample(step, { seed: 7, numRuns: runs(400) })) {
      const window = { width: 100 + 4 * who, height: 30 + 2 * who };
      const [found, wanted] = [sharing, alone].map((painters) =>
        painters[who].paint(frameWith(puts, size), window, theme),
      );
      if (found !== wanted) return t.equal(found, wanted);
    }
    t.pass('among three terminals');
  });

  t.test(`${engine}: after any frames, the terminal shows the last`, async (t) => {
    const { paint, line } = easel(t, engine);
    const put = fc.tuple(
      fc.oneof(fc.nat(5), fc.integer({ min: 75, max: 79 })),
      fc.constantFrom(0, 23),
      fc.constantFrom('a', 'b c', ' ', '██', '╭─', '名', '名前x', 'ñ', 'कि', 'q\u0301', 'q\u0302'),
      fc.constantFrom(...STYLES),
    );
    const property = fc.asyncProperty(fc.array(fc.array(put)), async (frames) => {
      for (const puts of frames) {
        const frame = frameWith(puts);
        await paint(frame);
        for (const y of [0, 23]) {
          const glyphs = Array.from({ length: 80 }, (_, x) => frame.glyphAt(y * 80 + x));
          if (line(y) !== glyphs.join('').trimEnd()) throw new Error(`[${line(y)}] [${glyphs}]`);
        }
      }
    });
    await t.resolves(fc.assert(property, { seed: 7, numRuns: runs(100) }));
  });
}
