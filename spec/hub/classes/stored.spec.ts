import { cpSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { comeIn, jsonOf, teach, work } from '../../support/classes';
import { TestHub } from '../../support/hub';
import { FIXTURES } from '../../support/positions';
import { scratch } from '../../support/scratch';

// Cards are on paper for a year, so spec/fixtures/format-2-class/ must always give these codes.

t.test('a stored class keeps its codes, marks and unfinished tries', async (t) => {
  const saves = scratch();
  cpSync(join(FIXTURES, 'format-2-class'), saves, { recursive: true });
  const hall = new TestHub(t, saves);
  const marks = async () => (await jsonOf(hall, 'class marks 1A')).map((row) => row.marks.KSH899);
  t.strictSame(
    (await jsonOf(hall, 'class cards 1A')).map(({ code }) => code),
    ['aire-fuego-velo-5772', 'peso-zumo-crema-6061', 'clima-cauce-cala-4405'],
  );
  t.strictSame(await marks(), [9.6, null, 2.5]);
  t.match((await teach(hall, 'contest report KSH899')).stdout, '7 × 8: 1 of 2 wrong, such as 54');
  await work(await comeIn(hall, 3, 'KSH899'));
  await hall.wait(1000);
  t.strictSame(await marks(), [9.6, null, 10]);
});
