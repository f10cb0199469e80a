import t from 'tap';
import { keys } from '../../lib/repository/settings/settings';
import { keyNamed } from '../../lib/ui/input';
import { KeyMap } from '../../lib/ui/key-map';
import { playing, TestClient } from '../support/client';

function namesOf(typed, letters = 'wasdqe') {
  const map = new KeyMap(letters);
  return [...typed].map((one) => map.translate(keyNamed(one)).name).join(' ');
}

const ALL_SIX = 'up left down right q e';

t.test('the usual keys work on other layouts', async (t) => {
  for (const typed of ['цфывйу', 'ЦФЫВЙУ', 'цфівйу', 'ςασδ;ε', 'صشسيضث', 'ｗａｓｄＱＥ']) {
    t.equal(namesOf(typed), ALL_SIX, typed);
  }
  t.equal(namesOf("ש'דג/ק"), 'left up down right q e');
});

t.test('so do the letter commands', async (t) => {
  for (const typed of ['сткезшдч', 'ψνρτπιλχ']) t.equal(namesOf(typed), 'c n r t p i l x');
});

t.test('a semicolon is Q only after a Greek letter', async (t) => {
  t.equal(namesOf(';π ;p;'), '; p space q p ;');
});

t.test('digits and the help key, in their other forms', async (t) => {
  t.equal(namesOf('１０－？\u3000٣۴५؟'), '1 0 - ? space 3 4 5 ?');
});

t.test('a key keeps what it types, and its Shift', async (t) => {
  const map = new KeyMap('wasdqe');
  for (const char of 'Ц１ñ') t.equal(map.translate(keyNamed(char)).char, char);
  t.match(map.translate({ ...keyNamed('up'), shift: true }), { name: 'up', shift: true });
});

t.test('letters of any script can be bound, and work on the Latin layout too', async (t) => {
  t.equal(namesOf('цфывйу', 'цфывйу'), ALL_SIX);
  t.equal(namesOf('wasdqe', 'цфывйу'), ALL_SIX);
  t.equal(namesOf('წასდñß', 'წასდñß'), 'up left down right ñ ß');
  const map = new KeyMap('шолдгщ');
  t.same([map.movementLabel, map.actionKey(1), map.actionLabel(1)], ['ШОЛД', 'u', 'Г']);
  t.equal(map.inOwnLetters('u o n enter'), 'г щ n enter');
  t.equal(map.choose('l', 'tab'), 'tab');
  t.equal(new KeyMap('ςασδζε').movementLabel, 'ςΑΣΔ');
});

t.test('the keys setting', async (t) => {
  for (const [text, letters] of [
    ['цфывйу', 'цфывйу'],
    ['Ц, Ф, Ы, В, И\u0306, У', 'цфывйу'],
    ['ΙΑΔΖΕΣ', 'ιαδζεσ'],
    ['ｉｊｋｌｕｏ', 'ijkluo'],
    ['ijklñé', 'ijklñé'],
    ['ＶＩ', 'khjlqe'],
    ['цфывйw', undefined],
    ['цфывйт', undefined],
    ['цфывй1', undefined],
    ['цфывйуз', undefined],
  ]) {
    t.equal(keys.read(text), letters, text);
    if (letters) t.equal(keys.read(keys.write(letters)), letters);
  }
});

t.test('the chooser takes any script, and the last line then shows those letters', async (t) => {
  const saves = t.testdir();
  const client = await TestClient.open({ saves });
  await client.click('Settings');
  await client.click('Choose my own keys');
  await client.type('Цw');
  t.match(client.text, 'W is already "up".');
  await client.type('т');
  t.match(client.text, 'Т is needed on the result screen.');
  await client.type('фывйу');
  t.match(client.file('Ajustes.txt'), 'keys: ц ф ы в й у');
  await client.press('escape');
  t.match(client.text, 'й quit');
  await client.press('й');
  t.ok(client.ending);

  const maze = await TestClient.open({ saves, opening: playing('maze', { seed: 1 }) });
  t.match(maze.text, 'й у next piece');
  await maze.quit();
});
