import { withEachFailure } from '../../support/each-failure';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { comeIn, teach, work } from '../../support/classes';
import { TestHub } from '../../support/hub';

function mentionsIn(folder, pattern) {
  const textOf = (path) => (statSync(path).isFile() ? readFileSync(path, 'utf8') : '');
  const names = readdirSync(folder, { recursive: true });
  return names.filter((name) => pattern.test(`${name}\n${textOf(join(folder, name))}`));
}

t.test(
  'a class that is said to be deleted leaves nothing, if need be at a second try',
  async (t) => {
    const first = new TestHub(t);
    await teach(first, 'class new 1A', 'Zoraida Paz');
    await work(
      await comeIn(
        first,
        1,
        (await teach(first, 'contest new - --class 1A', '7 x 8\n6 x 6\n')).stdout.trim(),
      ),
    );
    await first.stop();
    await withEachFailure(t, first.saves, async (folder, failing) => {
      const hall = new TestHub({ teardown: () => undefined }, folder);
      const erase = () => teach(hall, 'class delete 1A --yes');
      await hall.wait();
      const { status } = await failing(erase).catch(() => ({}));
      if (status !== 0) await erase();
      await hall.stop();
      return mentionsIn(folder, /zoraida|pupil-/i).join(' ');
    });
  },
);
