import fc from 'fast-check';
import t from 'tap';
import { KeyDecoder } from '../../../lib/host/terminal/key-decoder';
import { FakeClock } from '../../support/fake-clock';

const RUNS = { seed: 20261225, numRuns: 500 };
const ESC = '\x1b';
const pasted = (text) => `${ESC}[200~${text}${ESC}[201~`;

function inWords(input) {
  if (input.kind === 'key') return (input.shift ? 'shift-' : '') + (input.char ?? input.name);
  return input.kind === 'paste' ? `paste ${input.text}` : `${input.kind} ${input.x},${input.y}`;
}

function listen() {
  const clock = new FakeClock();
  const heard = [];
  const decoder = new KeyDecoder(
    clock,
    (input) => heard.push(inWords(input)),
    (answer) => heard.push(Object.values(answer).slice(1).join(' ')),
  );
  return { clock, heard, decoder, feed: (bytes) => decoder.feed(Buffer.from(bytes)) };
}

/** Each step is a read, or a silence in milliseconds. */
function decode(...steps) {
  const { clock, heard, feed } = listen();
  for (const step of [...steps, 5000]) {
    if (typeof step === 'number') clock.advance(step);
    else feed(step);
  }
  return heard;
}

const MEANINGS: [string, string[]][] = [
  [`${ESC}[A${ESC}[B${ESC}[C${ESC}[D`, ['up', 'down', 'right', 'left']],
  [`${ESC}OA${ESC}OB${ESC}OC${ESC}OD`, ['up', 'down', 'right', 'left']],
  [`${ESC}[1;5A${ESC}O2D`, ['up', 'shift-left']],
  [
    `${ESC}[1;2A${ESC}[1;6B${ESC}[c${ESC}[d`,
    ['shift-up', 'shift-down', 'shift-right', 'shift-left'],
  ],
  [`${ESC}[H${ESC}OF${ESC}[1~${ESC}[4~`, ['home', 'end', 'home', 'end']],
  [`${ESC}[3~${ESC}[5~${ESC}[6;2~`, ['delete', 'pageup', 'pagedown']],
  [`${ESC}Op${ESC}Oy${ESC}Om${ESC}OM`, ['0', '9', '-', 'enter']],
  ['\r\n', ['enter']],
  ['\r\r\0', ['enter', 'enter']],
  ['a\n\n', ['a', 'enter', 'enter']],
  ['\x7f\b\t', ['backspace', 'backspace', 'tab']],
  ['\x03\f\x15\x1a', ['ctrl-c', 'ctrl-l', 'ctrl-u', 'ctrl-z']],
  ['Íñ 名𠀀', ['Í', 'ñ', ' ', '名', '𠀀']],
  ['\x05\x9b\u202e\u200b', []],
  [`${ESC}OP${ESC}[15~${ESC}[[A${ESC}[I${ESC}[?1;2c${ESC}[M !!`, []],
  [`${ESC}[<0;10;5M${ESC}[<32;11;5M${ESC}[<0;12;6m`, ['press 9,4', 'drag 10,4', 'release 11,5']],
  [`${ESC}[<64;1;1M${ESC}[<65;1;1M${ESC}[<2;1;1M${ESC}[<0;0M`, ['wheel-up', 'wheel-down']],
  [`${ESC}[0n`, ['status']],
  [
    `${ESC}]11;rgb:ffff/0000/ffff${ESC}\\${ESC}]11;rgb:0/f/00\x07`,
    ['background 1,0,1', 'background 0,1,0'],
  ],
  [
    `${ESC}[1;7R${ESC}[?1007;1$y${ESC}[?1007;2$y`,
    ['cursor 6', 'alternate-scroll true', 'alternate-scroll false'],
  ],
  // Alt, as rxvt and as xterm send it.
  [`${ESC}${ESC}[B${ESC}${ESC}OA${ESC}[1;3B${ESC}${ESC}[3~`, ['down', 'up', 'down', 'delete']],
  [`${ESC}b${ESC}ж${ESC}𠀀${ESC}\r${ESC}\x7f${ESC} ${ESC}${ESC}[15~${ESC}${ESC}OP`, []],
  [`${ESC}\x03`, ['ctrl-c']],
  // The Esc key, just before something that no key sends.
  [`${ESC}${ESC}[0n${ESC}${ESC}[I`, ['escape', 'status', 'escape']],
  [`${ESC}${ESC}[<64;1;1M${ESC}${pasted('a')}`, ['escape', 'wheel-up', 'escape', 'paste a']],
  // rxvt.
  [`${ESC}[a${ESC}Oa${ESC}Od`, ['shift-up', 'up', 'left']],
  [`${ESC}[3$x${ESC}[5^y${ESC}[7@${ESC}[23$z`, ['delete', 'x', 'pageup', 'y', 'home', 'z']],
  // Cut short by a key, and by another sequence.
  [
    `${ESC}[1;\r${ESC}[1${ESC}[A${ESC}[ñ${ESC}]11;rgb:\x03${ESC}Pq${ESC}[B`,
    ['enter', 'up', 'ñ', 'ctrl-c', 'down'],
  ],
  [pasted(`Ana\r${ESC}[A\x03`), [`paste Ana\r${ESC}[A\x03`]],
];

for (const [bytes, expected] of MEANINGS) t.same(decode(bytes), expected, JSON.stringify(bytes));

const UNKNOWN = {
  'a kitty key': '[97;5u',
  "a kitty arrow's release": '[1;1:3A',
  "a kitty Delete's release": '[3;1:3~',
  modifyOtherKeys: '[27;5;13~',
  'device attributes': '[>41;390;0c',
  "another mode's report": '[?2027;2$y',
  'a notice of the colour scheme': '[?997;1n',
  "the window's size": '[8;24;80t',
  'a long CSI': `[${'1;'.repeat(400)}1A`,
  SS3: 'O5S',
  'an OSC that ends in BEL': ']10;rgb:0000/0000/0000\x07',
  'a long OSC': `]52;c;${'QUJD'.repeat(400)}${ESC}\\`,
  DCS: `P>|XTerm(390)${ESC}\\`,
  APC: `_Gi=1;OK${ESC}\\`,
  PM: `^añ${ESC}\\`,
  SOS: `Xq${ESC}\\`,
};

for (const [what, rest] of Object.entries(UNKNOWN)) {
  t.test(`${what} is dropped whole, and the next key counts`, async (t) => {
    t.same(decode(`${ESC}${rest}x`), ['x']);
    t.same(decode(...[...`${ESC}${rest}x`].flatMap((one) => [one, 20])), ['x'], 'byte by byte');
    t.same(decode(ESC + rest[0], 200, `${rest.slice(1)}x`), ['x'], 'with a pause');
  });
}

t.test('Alt with a character that can begin a sequence swallows no next key', async (t) => {
  for (const opener of '[O]P_^X') {
    t.same(decode(ESC + opener, 100, 'a', 100, '1'), ['a', '1'], opener);
    t.same(decode(ESC + opener, 100, `${ESC}[A`), ['up'], opener);
    t.same(decode(ESC + opener, 100, ESC), ['escape'], opener);
  }
});

t.test('an answer that is split after its Esc types nothing', async (t) => {
  t.same(decode(ESC, 200, ']11;rgb:0/0/0\x07'), ['escape', 'background 0,0,0']);
});

t.same(decode(ESC + ESC), ['escape', 'escape'], 'Esc twice in one read');

t.test('Esc is a key only after a short silence', async (t) => {
  const { clock, heard, feed } = listen();
  feed(ESC);
  clock.advance(49);
  t.same(heard, []);
  clock.advance(1);
  t.same(heard, ['escape']);
});

t.test('an arrow split across reads', async (t) => {
  for (const middle of '[O') {
    t.same(decode(ESC, 20, middle, 20, 'A'), ['up']);
    t.same(decode(ESC + middle, 200, 'A'), ['up']);
    t.same(decode(ESC, 200, `${middle}A`, 'x'), ['escape', 'x']);
    t.same(decode(ESC, 200, middle, 200, 'A', 'x'), ['escape', 'x']);
  }
  t.same(decode(ESC, 200, 'Ou'), ['escape'], 'nor does a keypad key leave letters');
  t.same(decode(ESC, 200, 'a'), ['escape', 'a']);
  t.same(decode(ESC, 2000, '[A'), ['escape', '[', 'A']);
  t.same(decode(`${ESC}[`, 2000, 'A'), ['A']);
});

t.test('a letter split across reads', async (t) => {
  const bytes = Buffer.from('Íñ');
  t.same(decode(bytes.subarray(0, 1), 300, bytes.subarray(1, 3), 300, bytes.subarray(3)), [
    'Í',
    'ñ',
  ]);
});

t.test('a busy process does not take the first half of an arrow for Esc', async (t) => {
  const { clock, heard, feed } = listen();
  const afterReads = new Set<() => void>();
  clock.soon = (job) => {
    afterReads.add(job);
    return () => void afterReads.delete(job);
  };
  feed(ESC);
  // As in Node: first the overdue timer, then the read that was waiting, then the rest.
  clock.advance(300);
  feed('[A');
  for (const job of afterReads) job();
  t.same(heard, ['up']);
});

t.test('a long paste is one short input', async (t) => {
  const kept = `paste ${'d'.repeat(8192)}`;
  const long = 'd'.repeat(10_000);
  t.same(decode(pasted(long), 'x'), [kept, 'x']);
  t.same(decode(long, 10, long, 10, 'dd', 200, 'x'), [kept, 'x'], 'unmarked');
  t.same(decode(`${ESC}[200~ab`, 2000, 'x'), ['paste ab', 'x'], 'with no end');
  t.same(
    decode(`${ESC}[200~ab`, 2000, `${long}${ESC}[201~x`),
    ['paste ab', kept, 'x'],
    'with a stall inside it',
  );
  t.same(decode(`${long}${ESC}[0n`), ['status', kept], "with the terminal's answer beside it");
  t.same(decode(long, `${ESC}[`, '0n'), ['status', kept]);
  t.equal(decode(`${ESC}[C`.repeat(300)).length, 300, 'a backlog of arrows is no paste');
});

t.test('closing leaves nothing waiting', async (t) => {
  const { clock, decoder, feed } = listen();
  feed(ESC);
  decoder.close();
  t.equal(clock.pending, 0);
});

function cut(bytes, places) {
  const ends = [...new Set(places.map((place) => place % (bytes.length + 1)))];
  const bounds = [0, ...ends.sort((one, other) => one - other), bytes.length];
  return bounds.slice(1).map((end, index) => bytes.subarray(bounds[index], end));
}

const places = fc.array(fc.nat(), { maxLength: 40 });
const noise = fc
  .array(
    fc.oneof(
      fc.constantFrom(
        ESC,
        `${ESC}[`,
        `${ESC}[200~`,
        `${ESC}[201~`,
        ...'[O<;01~MmAn\r\n]P_\\\x07$a',
      ),
      fc.uint8Array({ maxLength: 3 }),
    ),
    { maxLength: 40, size: 'max' },
  )
  .map((parts) => Buffer.concat(parts.map((part) => Buffer.from(part))));

t.test('any split of known keys gives those keys', async (t) => {
  const rows = fc.array(fc.constantFrom(...MEANINGS), { maxLength: 6 });
  const property = fc.property(rows, places, (chosen, at) => {
    const reads = cut(Buffer.from(chosen.map(([bytes]) => bytes).join('')), at);
    const expected = chosen.flatMap(([, meaning]) => meaning);
    return String(decode(...reads)) === String(expected);
  });
  t.doesNotThrow(() => fc.assert(property, RUNS));
});

t.test('any split of any bytes gives the same input', async (t) => {
  const property = fc.property(
    noise,
    places,
    (bytes, at) => String(decode(...cut(bytes, at))) === String(decode(bytes)),
  );
  t.doesNotThrow(() => fc.assert(property, RUNS));
});

t.test('after any bytes at any pace, and a silence, Ctrl-C is heard', async (t) => {
  const steps = fc.array(fc.oneof(noise, fc.constantFrom(10, 60, 300, 1500)));
  const property = fc.property(steps, (all) => decode(...all, 5000, '\x03').at(-1) === 'ctrl-c');
  t.doesNotThrow(() => fc.assert(property, RUNS));
});

/** How many characters the decoder's patterns are run over, which is where its work goes. */
function workFor(reads) {
  const { exec } = RegExp.prototype;
  let work = 0;
  RegExp.prototype.exec = function (text) {
    work += text.length + 1;
    return exec.call(this, text);
  };
  try {
    decode(...reads);
  } finally {
    RegExp.prototype.exec = exec;
  }
  return work;
}

t.test('ten times the bytes take about ten times the work', async (t) => {
  const opener = fc.constantFrom('', ...['[', ']', 'P', 'O', `${ESC}]`].map((one) => ESC + one));
  const unit = fc.oneof(fc.constantFrom('1', ';', ESC, pasted('a')).map(Buffer.from), noise);
  const property = fc.property(opener, unit, fc.boolean(), (start, bytes, isOneRead) => {
    const workAt = (size) => {
      const reads = [Buffer.from(start), ...Array(Math.ceil(size / bytes.length)).fill(bytes)];
      return workFor(isOneRead ? [Buffer.concat(reads)] : reads);
    };
    return bytes.length === 0 || workAt(6000) <= 15 * workAt(600) + 1000;
  });
  t.doesNotThrow(() => fc.assert(property, { ...RUNS, numRuns: 40 }));
  t.ok(workFor([`${ESC}]${'a'.repeat(600)}`]) > 600, 'work is being counted');
});
