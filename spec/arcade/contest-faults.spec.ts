import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { ownerOf, TestArcade } from '../support/arcade';
import { enter, openContest, resultsOf } from '../support/contests';
import { winSoup } from '../support/play';

const summary = (rows) => rows.map((row) => `${row.rank} ${row.name} ${row.score} ${row.status}`);

async function restart(t, hall) {
  await hall.stop();
  return new TestArcade(t, hall.saves);
}

t.test("a damaged try does not spoil the others' results", async (t) => {
  const hall = new TestArcade(t);
  const code = await openContest(hall);
  await enter(hall, 'Luis', code);
  await winSoup(await enter(hall, 'Ana', code));
  const again = await restart(t, hall);
  writeFileSync(join(hall.saves, 'contests', code, `${ownerOf('Luis')}.txt`), 'game: so');
  t.same(summary(await resultsOf(again, code)), ['1 Ana 50 won', '2 Luis 0 unreadable']);
  t.match((await enter(again, 'Luis', code)).text, 'its file is damaged');
});
