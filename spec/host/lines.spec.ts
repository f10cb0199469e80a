import { PassThrough, Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Terminal } from '@xterm/headless';
import t from 'tap';
import { LineEditor } from '../../lib/host/lines/line-editor';
import { LineTerminal, MOST_UNREAD_BYTES } from '../../lib/host/lines/line-terminal';
import { LONGEST_LINE, readLines } from '../../lib/host/lines/read-lines';
import { WHOLE_THREAD } from '../../lib/host/share';
import { clientParts } from '../support/client';
import { scratch } from '../support/scratch';

async function linesIn(input) {
  const lines = [];
  for await (const line of readLines(input, new AbortController().signal)) lines.push(line);
  return lines;
}

t.test('lines are the same wherever the reads cut them', async (t) => {
  const full = 'x'.repeat(LONGEST_LINE);
  const bytes = Buffer.from(`\ufeffañadir\r\n\r\n${full}\r\n${full}yyy\r\nmac\rlast`);
  const expected = ['añadir', '', full, `${full}y`, 'mac', 'last'];
  for (const size of [1, 7, 1000, bytes.length]) {
    const chunks = [];
    for (let at = 0; at < bytes.length; at += size) chunks.push(bytes.subarray(at, at + size));
    t.same(await linesIn(Readable.from(chunks)), expected, `${size} bytes at a time`);
  }
});

t.test('a line that never ends comes as soon as it is too long', async (t) => {
  const input = new PassThrough();
  input.write('x'.repeat(5000));
  const lines = readLines(input, new AbortController().signal)[Symbol.asyncIterator]();
  t.equal((await lines.next()).value.length, LONGEST_LINE + 1);
});

t.test('an endless input waits for a reader that has stopped, and goes on with it', async (t) => {
  const seen = { read: 0, unread: 0 };
  const input = new Readable({
    read() {
      seen.read += 5000;
      this.push('help\n'.repeat(1000));
    },
  });
  const parts = clientParts({ saves: scratch() });
  const wire = {
    input,
    write: (text) => void (seen.unread += text.length),
    unreadBytes: () => seen.unread,
  };
  const { client, ended } = new LineTerminal(wire, { ...parts, opening: { kind: 'menu' } }, parts);
  const run = async () => {
    for (let turn = 0; turn < 500; turn++) {
      parts.clock.advance(20);
      await nextTurn();
    }
    return { ...seen };
  };
  const stuck = await run();
  t.same(await run(), stuck);
  t.ok(stuck.unread < 20_000 && stuck.read < 500_000, JSON.stringify(stuck));
  seen.unread = 0;
  t.ok((await run()).unread > 16_000);

  seen.unread = MOST_UNREAD_BYTES + 1;
  await client.hear('help');
  t.equal((await ended).error, undefined, 'what comes unasked ends it');
  t.equal(seen.unread, MOST_UNREAD_BYTES + 1);
});

/** Types each piece in turn. Gives the lines, all that was echoed, and a terminal that has shown it. */
async function edit(...pieces) {
  let echoed = '';
  const editor = new LineEditor({
    write: (text) => (echoed += text),
    interrupt() {},
    share: WHOLE_THREAD,
  });
  for (const piece of pieces) {
    if (piece.news) editor.write(piece.news);
    else editor.feed(Buffer.from(piece));
    for (let turn = 0; turn < 5; turn++) await nextTurn();
  }
  editor.end();
  const lines = await linesIn(editor.lines);
  const terminal = new Terminal({ convertEol: true, allowProposedApi: true });
  await new Promise((resolve) => terminal.write(echoed, resolve));
  const rows = lines.map((_, y) => terminal.buffer.active.getLine(y).translateToString().trimEnd());
  return { lines, echoed, rows };
}

t.test('a line is edited as in a shell, and echoed with no escape code', async (t) => {
  const [LEFT, RIGHT, UP, HOME, END, DELETE] = ['D', 'C', 'A', 'H', 'F', '3~'].map(
    (end) => `\x1b[${end}`,
  );
  const cases = [
    [['foo', '\x17', 'look'], ['look']],
    [['say foo ', '\x17', 'hi'], ['say hi']],
    [['no', '\x15', 'u猫', '\x7f', 'p', '\x04'], ['up']],
    [['lok', LEFT, 'o', RIGHT, 's'], ['looks']],
    [['猫ay h', HOME, DELETE, 's', END, 'i'], ['say hi']],
    [['say no', '\x1b[1;5D', '\x0b', 'hi', '\x01', RIGHT, '\x05', '!'], ['say hi!']],
    [['n\u0303', '\x7f', 'o'], ['no']],
    [
      ['look', '\r', '\n', 'lo', UP, '\r'],
      ['look', 'look'],
    ],
    [['a', '\x1a', '\x0c', '\x07', '\u202e', 'b'], ['ab']],
  ];
  for (const [pieces, expected] of cases) {
    for (const typed of [pieces, [pieces.join('')]]) {
      const { lines, echoed, rows } = await edit(...typed);
      t.same([lines, rows], [expected, expected], JSON.stringify(typed));
      t.notMatch(echoed, '\x1b');
    }
  }
});

t.test('news goes under a half-typed line, which is shown again', async (t) => {
  const { lines, echoed } = await edit('lok', '\x1b[D', { news: 'News.\n' }, 'o\r');
  t.same(lines, ['look']);
  t.equal(echoed, 'lok\b\nNews.\nlok\bok\n');
});

t.test('no key makes a typed line grow without end', async (t) => {
  const { echoed } = await edit(`${'x'.repeat(LONGEST_LINE * 2)}\x15${'\x19'.repeat(50)}`);
  t.equal(echoed.match(/x/g).length, LONGEST_LINE + 1);
});
