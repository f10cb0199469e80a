import { PassThrough, Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import t from 'tap';
import { LineEditor } from '../../lib/host/lines/line-editor';
import { LineTerminal, MOST_UNREAD_BYTES } from '../../lib/host/lines/line-terminal';
import { LONGEST_LINE, readLines } from '../../lib/host/lines/read-lines';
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

t.test('keys from a raw terminal are echoed and edited with no escape code', async (t) => {
  for (const needsEcho of [true, false]) {
    let shown = '';
    const editor = new LineEditor({ needsEcho, write: (text) => (shown += text), interrupt() {} });
    editor.feed(Buffer.from('no\x15u猫\x7f\x1b[1;5Dp\x04\r\nlo'));
    await nextTurn();
    editor.write('News.\n');
    editor.feed(Buffer.from('ok'));
    editor.end();
    t.same(await linesIn(editor.lines), ['up', 'look']);
    const echoed = 'no\b \b\b \bu猫\b \b\b \bp\nlo\nNews.\nlook\n';
    t.equal(shown, needsEcho ? echoed : 'News.\n');
  }
});
