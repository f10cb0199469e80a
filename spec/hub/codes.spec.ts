import t from 'tap';
import { asCode, Codes, WRONG_CODES } from '../../lib/hub/codes';
import { range } from '../../lib/core/lists';
import { Random } from '../../lib/core/random';
import { FakeClock } from '../support/fake-clock';

function codesWith(...rooms) {
  const [clock, random] = [new FakeClock(), new Random(1)];
  const codes = new Codes(clock, () => random.between(0, 2 ** 32 - 1));
  codes.register('room', (code) => rooms.includes(code));
  return { clock, codes };
}

t.test('a code is read as people type it', async (t) => {
  for (const typed of ['KLX101', 'klx101', ' klx-101 ', 'KLX 1O1', 'klxlOI', 'ＫＬＸ１０１']) {
    t.equal(asCode(typed), 'KLX101', typed);
  }
  for (const typed of ['', 'KLX10', 'KLX1011', '101KLX', 'KLX1A1']) t.notOk(asCode(typed), typed);
});

t.test('a new code reads as itself, and is never one in use', async (t) => {
  const { codes } = codesWith();
  const made = range(200).map(() => codes.create());
  t.strictSame(made.map(asCode), made);
  t.notOk(made.includes(codesWith(...made).codes.create()));
});

t.test('guessing is slowed for a player, and for an address', async (t) => {
  const { clock, codes } = codesWith('KFX472');
  const find = (text, owner, address = 'school') => codes.find(text, { owner, address });
  const guess = (owner) => find('KFX000', owner).error.en;
  for (let count = 0; count < 50; count++)
    t.ok(find('kfx472', 'ana').ok, 'a right code costs nothing');
  for (let count = 0; count < WRONG_CODES.player.atOnce; count++) t.match(guess('ana'), 'No room');
  t.match(guess('ana'), 'Too many');
  t.match(find('KFX472', 'ana', 'home').error.en, 'Too many', 'the right one is not given away');
  t.strictSame(find('KFX472', 'luis').value, { kind: 'room', code: 'KFX472' });

  for (const guest of range(WRONG_CODES.address.atOnce)) guess(`guest ${guest}`);
  t.match(guess('a new guest'), 'Too many');
  t.ok(find('KFX472', 'eva', 'home').ok);
  clock.advance(60_000);
  t.ok(find('KFX472', 'ana').ok);
});
