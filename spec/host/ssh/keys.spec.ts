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
    [`restrict,from="10.0.0.1, 10.0.0.2" ${key}`, true, undefined, 'from= is not applied'],
    [`expiry-time="20200101" ${key}`, true, undefined, 'expiry-time= is not applied'],
    [`cert-authority ${key}`, false, undefined, 'certificates'],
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
