import t from 'tap';
import { comeIn, jsonOf, school, setTask, teach, work } from '../../support/classes';

const TWO_SUMS = '7 x 8\n6 x 6\n';

async function twoSums(hall, flags = '') {
  return (await teach(hall, `contest new - --class 1A ${flags}`, TWO_SUMS)).stdout.trim();
}

/** One try, in which `count` questions are answered and found. */
async function attempt(hall, id, code, count?, wrong?) {
  const pupil = await comeIn(hall, id, code);
  await work(pupil, count, wrong);
  await hall.drop(pupil);
}

t.test("the report counts each pupil's first try, and not a later one", async (t) => {
  const hall = await school(t);
  const code = await setTask(hall, 'soup --table 7 --tries 2');
  await attempt(hall, 1, code, Infinity, { '7 × 8': [54] });
  await attempt(hall, 1, code, 1);
  t.match((await teach(hall, `contest report ${code}`)).stdout, '7 × 8: 1 of 1 wrong, such as 54');
});

t.test('a mark of exactly 5 is a pass', async (t) => {
  const hall = await school(t);
  const code = await twoSums(hall);
  await attempt(hall, 1, code, 1);
  await attempt(hall, 2, code, 0);
  t.match(await jsonOf(hall, `contest results ${code}`), [{ mark: 5 }, { mark: 0 }]);
  t.match((await teach(hall, `contest report ${code}`)).stdout, 'Under 5: García Soto, María (0).');
});

t.test('striking out voids the latest try, and leaves an earlier one its mark', async (t) => {
  const hall = await school(t);
  const code = await twoSums(hall, '--tries 2');
  const first = await comeIn(hall, 1, code);
  await first.answer(1, 54, 56);
  await work(first);
  await hall.drop(first);
  await attempt(hall, 1, code);
  const mark = async () => (await jsonOf(hall, 'class marks 1A'))[0].marks[code];
  t.equal(await mark(), 10);
  await teach(hall, `contest strike ${code} 1`);
  t.equal(await mark(), 7.5);
});
