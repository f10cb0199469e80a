import t from 'tap';
import { utils } from 'ssh2';
import { wordsAfterHost } from '../../../lib/cli/ssh-command';
import { parseKeyList } from '../../../lib/host/ssh/key-list';
import { generateHostKey, isSignedBy, parseKey } from '../../../lib/host/ssh/keys';

const newKey = () => `ssh-ed25519 ${parseKey(generateHostKey()).getPublicSSH().toString('base64')}`;

t.test('each line of a list of keys is used, or gets a warning', async (t) => {
  const key = newKey();
  const lines = [
    // The line; whether it is admitted; its name; its warning.
    [key, true],
    [`\t${key} not a cert-authority, from=home `, true],
    [`no-pty,environment="A=ssh-rsa AAAA from=x" ${key}`, true],
    [`# ${key}`, false],
    [`restrict,from="10.0.0.1, 10.0.0.2" ${key}`, true],
    [key.slice(0, -9), false, undefined, 'cut short'],
    [key.split(' ')[1], false, undefined, 'expected a public key'],
    ['---- BEGIN SSH2 PUBLIC KEY ----', false, undefined, 'ssh-keygen -i'],
    [`${key} ana@laptop name=Ana`, true, 'Ana'],
    [`${key} name=Ana María ana@laptop`, true, 'Ana María'],
    [`${key} name="Ana María" at school`, true, 'Ana María'],
    [`${key} Nombre = O'Brien`, true, "O'Brien"],
    [`${key} hostname=box`, true],
    [`${key} name=<Ana>`, true, undefined, 'name= is ignored'],
  ];
  for (const [line, isAdmitted, name, warning] of lines) {
    const { keys, problems } = parseKeyList(`\r\n${line}\r\n`);
    t.strictSame(
      [...keys.values()].map((listed) => listed.name),
      isAdmitted ? [name] : [],
      line,
    );
    t.equal(problems.length, warning ? 1 : 0);
    if (warning) t.match(problems, [{ line: 2, message: { en: warning } }]);
  }
  t.match(parseKeyList(`${key}\n${key}`).problems, [{ line: 2, message: { en: 'on line 1' } }]);
});

t.test("a key's options are applied, or the key is refused", async (t) => {
  const key = newKey();
  const now = new Date('2027-03-01T12:00:00Z');
  const listed = (options) => {
    const { keys, problems } = parseKeyList(`${options} ${key}`);
    return { ...[...keys.values()][0], problems };
  };
  const applied = [
    // The options; an address; whether the key gets in from there.
    ['from="192.0.2.1"', '192.0.2.1', true],
    ['from="192.0.2.1"', '::ffff:192.0.2.1', true],
    ['FROM="192.0.2.1"', '192.0.2.10', false],
    ['from="192.0.2.?"', '192.0.2.10', false],
    ['from="10.0.0.0/8,192.0.2.*"', '192.0.2.10', true],
    ['from="!10.0.0.9,10.0.0.0/8"', '10.0.0.8', true],
    ['from="10.0.0.0/8,!10.0.0.9"', '10.0.0.9', false],
    ['from="!10.0.0.9"', '10.0.0.8', false],
    ['from="2001:db8::1"', '2001:db8::2', false],
    ['from="2001:db8::/32"', '2001:db8::2', true],
    ['from="::/0"', '10.0.0.8', false],
    ['from="*",from="10.0.0.9"', '10.0.0.8', false],
    ['expiry-time="20270303"', '::1', true],
    ['expiry-time="202703011201Z"', '::1', true],
    ['expiry-time="20270301115959Z"', '::1', false],
    ['expiry-time="20200101",expiry-time="20990101"', '::1', false],
    ['no-X11-forwarding,permitopen="a:1",environment="A=b,command=c"', '::1', true],
  ];
  for (const [options, address, getsIn] of applied) {
    const { refusal, problems } = listed(options);
    t.strictSame([!refusal(address, now), problems], [getsIn, []], `${options} from ${address}`);
  }
  const unusable = [
    ...[
      'command="/bin/true"',
      'cert-authority',
      'principals="ana"',
      'verify-required',
      'form="::1"',
    ],
    ...['from="!school.example,*"', 'from=::1', 'from=""', 'from="::1/200"', 'from="::1" no-pty'],
    ...['expiry-time="2099"', 'expiry-time="20991301"', 'no-pty from="10.0.0.1"'],
    'environment=A,from="10.0.0.1"',
    'from="::1/8"',
  ];
  for (const options of unusable) {
    const { refusal, problems } = listed(options);
    t.ok(refusal('::1', now), options);
    t.match(problems, [{ line: 1, message: { en: 'this key is refused' } }]);
  }
  const terminals = { '': true, restrict: false, 'no-pty': false, 'restrict,pty': true };
  for (const [options, allowsTerminal] of Object.entries(terminals))
    t.match(listed(options), { allowsTerminal }, options);
});

t.test('an RSA signature counts without its leading zero, as PuTTY sends it', async (t) => {
  const key = parseKey(utils.generateKeyPairSync('rsa', { bits: 1024 }).private);
  const signed = (count) => {
    const blob = Buffer.from(`${count}`);
    return { blob, signature: key.sign(blob, 'sha256'), hashAlgo: 'sha256' };
  };
  let count = 0;
  while (signed(count).signature[0] !== 0) count++;
  const short = { ...signed(count), signature: signed(count).signature.subarray(1) };
  t.ok(isSignedBy(key, short));
  t.notOk(isSignedBy(key, { ...short, blob: Buffer.from('something else') }));
});

t.test('the words after the host may be quoted, and nothing else is special', async (t) => {
  const commands = {
    'games  scores\tsoup': ['scores', 'soup'],
    'new --title "Year 5" soup': ['new', '--title', 'Year 5', 'soup'],
    "new --title='Year 5' soup": ['new', '--title=Year 5', 'soup'],
    'new soup --title Year 5 --minutes 9': ['new', 'soup', '--title', 'Year 5', '--minutes', '9'],
    'new --title=Year 5 -': ['new', '--title=Year 5', '-'],
    "say It's O'Brien's": ['say', "It's", "O'Brien's"],
    'say "open $(a); b\\ c': ['say', '"open', '$(a);', 'b\\', 'c'],
    'say ""': ['say', ''],
  };
  for (const [command, words] of Object.entries(commands))
    t.strictSame(wordsAfterHost(command), words, command);
});
