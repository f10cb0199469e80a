import { createHash } from 'node:crypto';
import t from 'tap';
import { range } from '../../../lib/core/lists';
import {
  hidePupilCodes,
  keyOfCode,
  looksLikePupilCode,
  pupilCode,
} from '../../../lib/hub/classes/pupil-code';
import { CODE_WORDS } from '../../../lib/hub/classes/pupil-code-words';
import { runs } from '../../support/runs';

const digestOf = (text) => createHash('sha256').update(String(text)).digest();
const CODES = range(runs(100)).map((seed) => pupilCode(digestOf(seed)));

function mistypings(code) {
  const parts = code.split('-');
  return [
    ...range(code.length).flatMap((at) => {
      const [before, here, after] = [code.slice(0, at), code[at], code.slice(at + 1)];
      const swapped = after.slice(0, 1) + here + after.slice(1);
      const slips = ['', 'x', '0', here + here, `q${here}`].map((slip) => before + slip + after);
      return [...slips, before + swapped];
    }),
    ...parts.map((_, at) => parts.toSpliced(at, 1).join('-')),
    ...['', ' ', '.', '_', ' - '].map((separator) => parts.join(separator).toUpperCase()),
  ];
}

t.test('printed cards stay valid', async (t) => {
  t.equal(digestOf(CODE_WORDS.join(' ')).toString('hex').slice(0, 16), '07192346fc8c49eb');
  t.equal(pupilCode(digestOf(0)), 'rojo-muro-cuna-6740');
});

t.test('a code has 40 bits, even without its hyphens', async (t) => {
  t.ok(Math.log2(CODE_WORDS.length ** 3 * 9000) >= 40);
  const beginsAnother = (word) => CODE_WORDS.filter((one) => one.startsWith(word)).length > 1;
  t.same(
    CODE_WORDS.filter((word) => !/^[a-z]{3,5}$/.test(word) || beginsAnother(word)),
    [],
  );
  t.same(
    CODES.filter((code) => !/^([a-z]{3,5}-){3}[1-9]\d{3}$/.test(code)),
    [],
  );
  t.equal(new Set(CODES).size, CODES.length);
});

t.test('case, accents and separators are forgiven, and a wrong letter is not', async (t) => {
  for (const typed of ['lago-mesa-pino-4821', 'LAGO MESA PINO 4821', 'Lágo.mesa_pino4821'])
    t.equal(keyOfCode(typed), 'lagomesapino4821');
  t.not(keyOfCode('lagoж-mesa-pino-4821'), 'lagomesapino4821');
});

t.test('a mistyped code is known for one, and hidden in the log', async (t) => {
  const typed = [...CODES.flatMap(mistypings), 'lagu-meza-pino-4821', 'lago-meza-pino'];
  t.same(
    typed.filter((text) => !looksLikePupilCode(text)),
    [],
  );
  const isHidden = (text) => hidePupilCodes(`refused "${text}" from`) === 'refused "..." from';
  t.same(
    typed.filter((text) => !isHidden(text)),
    [],
  );
});

t.test('ordinary login names are not codes', async (t) => {
  const given =
    'ana rosa luis maria jose carlos carolina pablo sofia mateo paula marta sara john emma';
  const family =
    'luna lopez garcia perez costa mesa ramos rojas torres campos soto mora silva smith';
  const names = given
    .split(' ')
    .flatMap((one) =>
      family
        .split(' ')
        .flatMap((other) => [
          one,
          `${one}2010`,
          `${one}.${other}`,
          `${one}${other}2012`,
          `${one}-maria-${other}`,
        ]),
    );
  t.same([...names, '', '2010', 'root', 'mesa2010'].filter(looksLikePupilCode), []);
});

t.test('the rest of a line of the log stays', async (t) => {
  t.equal(
    hidePupilCodes('12:00 user=lago-mesa-pino-4821 10.0.0.7, refused nube taza tren 1234 again'),
    '12:00 user=... 10.0.0.7, refused ... again',
  );
  const line = '2027-01-02 12:00:01 login of ana-maria-lopez from 10.0.0.7 port 50122';
  t.equal(hidePupilCodes(line), line);
});
