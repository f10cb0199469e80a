import t from 'tap';
import { showList } from '../../lib/client/kit/list';
import { both } from '../../lib/text/phrase';
import { TestClient } from '../support/client';
import { PlainTestClient } from '../support/plain';
import { scratch } from '../support/scratch';

const FRUITS = [
  { name: 'Apple', count: 3, note: 'ripe' },
  { name: 'Pear', count: 12, note: 'green' },
];

/** One description, opened on either kind of client. `done` lists what its actions did. */
async function fruitList(Client) {
  const client = await Client.open({ saves: scratch() });
  const done = [];
  const peel = both('peel', 'pelar');
  showList(client.inner.router.context, {
    title: ['Shop', 0],
    heading: 'Fruit',
    load: (show) => show(FRUITS),
    columns: [
      { title: 'Name', text: ({ name }) => name },
      { title: 'Count', text: ({ count }) => count, width: 5 },
      { title: 'Note', text: ({ note }) => note, width: 8, only: 'wide' },
    ],
    choose: ({ name }) => ({ label: 'eat', run: () => done.push(`eat ${name}`) }),
    rowActions: ({ name }) => [
      {
        keys: ['p'],
        label: peel,
        command: { name: peel, does: 'take its skin off' },
        run: () => done.push(`peel ${name}`),
      },
    ],
  });
  return { client, done };
}

t.test('a list gives keys, taps, a last line and help', async (t) => {
  const { client, done } = await fruitList(TestClient);
  await client.press('down', 'p', 'enter');
  t.match(client.text, /Name Count Note Apple 3 ripe ► Pear 12 green .*enter eat · p peel/);
  await client.click('Apple');
  await client.click('peel');
  t.same(done, ['peel Pear', 'eat Pear', 'eat Apple', 'peel Apple']);
  await client.press('?');
  t.match(client.text, 'p peel');
});

t.test('on a phone, a wide column moves under the list', async (t) => {
  const { client } = await fruitList(TestClient);
  await client.resize(40, 16);
  t.match(client.text, /Name Count ► Apple 3 Pear 12 Note ripe/);
});

t.test('the same list gives sentences and commands in plain mode', async (t) => {
  const { client, done } = await fruitList(PlainTestClient);
  t.equal(await client.listen(), 'Fruit.\n1. Apple: Count 3, ripe.\n2. Pear: Count 12, green.');
  await client.enter('pelar 2', 'apple');
  t.same(done, ['peel Pear', 'eat Apple']);
  t.match(await client.enter('help'), /peel.*take its skin off/);
});
