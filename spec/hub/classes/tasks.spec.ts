import { FailingDisk } from '../../support/failing-disk';
import readXlsxFile from 'read-excel-file/node';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { comeIn, jsonOf, pupilNumber, school, setTask, teach, work } from '../../support/classes';
import { AS_ADMIN, askServer, enter } from '../../support/contests';
import { restart } from '../../support/hub';
import { gameOf, missNumber, winSoup } from '../../support/play';

const HOUR = 3_600_000;

/** A moment later, when the moves have been saved. */
async function marksIn(hall, code) {
  await hall.wait(1000);
  return (await jsonOf(hall, 'class marks 1A')).map(({ marks }) => marks[code]);
}

t.test('a task comes to the first screen, and one key begins it', async (t) => {
  const hall = await school(t);
  const pupil = await comeIn(hall, 1);
  t.match(pupil.text, 'No task is waiting');
  await setTask(hall, 'soup --table 7 --title Sevens --until 2027-03-05T17:30');
  t.match(pupil.text, /Sevens\. Due 2027-03-05 17:30/);
  await hall.press(pupil, 'enter');
  t.ok(gameOf(pupil).state.answerFirst);
});

t.test('everyone has the same questions, on a board that is theirs and stays so', async (t) => {
  const hall = await school(t);
  const code = await setTask(hall);
  const [one, other] = [
    gameOf(await comeIn(hall, 1, code)).state,
    gameOf(await comeIn(hall, 2, code)).state,
  ];
  t.strictSame(one.numbers, other.numbers);
  t.notSame(one.board, other.board);
  t.strictSame(gameOf(await comeIn(await restart(t, hall), 1, code)).state.board, one.board);
});

t.test('answers come first unless the teacher says not', async (t) => {
  const hall = await school(t);
  const code = await setTask(hall, 'soup --table 7 --answer-first=no');
  t.notOk(gameOf(await comeIn(hall, 1, code)).state.answerFirst);
});

t.test('nobody outside the class enters, or sees anything', async (t) => {
  const hall = await school(t);
  await teach(hall, 'class new 1B', 'Luis Paz');
  const code = await setTask(hall);
  await work(await comeIn(hall, 3, code));
  for (const identity of [{}, await pupilNumber(hall, 1, '1B')]) {
    const stranger = await enter(hall, 'Eva', code, { identity });
    t.notOk(stranger.member.playing);
    t.match(stranger.text, 'for another class');
    for (const command of [`contest results ${code}`, `contest report ${code}`, `watch ${code}`])
      t.match(
        await askServer(hall, 'Eva', command, { identity }),
        { status: 1, stdout: /^$/ },
        command,
      );
  }
});

t.test("neither a pupil nor the projector is shown another's mark", async (t) => {
  const hall = await school(t);
  const code = await setTask(hall);
  await work(await comeIn(hall, 3, code), Infinity, { '7 × 8': [54] });
  await work(await comeIn(hall, 1, code), 3);
  const identity = await pupilNumber(hall, 1);
  const { stdout } = await askServer(hall, '', `contest results ${code} --json`, { identity });
  t.match(JSON.parse(stdout), { length: 1, 0: { name: 'García Pérez, María', mark: 2.5 } });
  t.equal((await askServer(hall, '', `contest report ${code}`, { identity })).status, 1);
  const { text } = await hall.join('Teacher', {
    ...AS_ADMIN,
    opening: { kind: 'projector', code },
  });
  for (const shown of [/Missing\D+1/i, /Finished\D+1/i, 'Íñigo N.']) t.match(text, shown);
  t.notMatch(text, /9\.6|2\.5|Núñez/);
});

t.test(
  'nothing done is 0, never begun is null, and half done is marked as it stands',
  async (t) => {
    const hall = await school(t);
    const code = await setTask(hall);
    await comeIn(hall, 1, code);
    const slow = await comeIn(hall, 2, code);
    await work(slow, 6);
    await hall.wait(HOUR);
    t.strictSame(await marksIn(hall, code), [0, 5, null]);
    await hall.drop(slow);
    t.strictSame(await marksIn(await restart(t, hall, 999 * HOUR), code), [0, 5, null]);
  },
);

t.test('a poor search costs nothing where the answers are right', async (t) => {
  const hall = await school(t);
  const code = await setTask(hall);
  const pupil = await comeIn(hall, 1, code);
  await pupil.answer(1, Number(gameOf(pupil).state.numbers[0].digits));
  for (let miss = 0; miss < 8; miss++) await pupil.answer(1, 2, 10, 10, 1);
  t.equal(gameOf(pupil).state.misses, 8);
  await work(pupil);
  t.strictSame(await marksIn(hall, code), [10, null, null]);
});

t.test('the best of several tries counts', async (t) => {
  const hall = await school(t);
  const code = await setTask(hall, 'soup --table 7 --tries 3');
  const boards = new Set();
  for (const [wrong, best] of [
    [[1, 2, 3], 9.2],
    [[1], 9.6],
    [[1, 2], 9.6],
  ]) {
    const pupil = await comeIn(hall, 1, code);
    boards.add(JSON.stringify(gameOf(pupil).state.board));
    await work(pupil, Infinity, { '7 × 8': wrong });
    await hall.drop(pupil);
    t.equal((await marksIn(hall, code))[0], best);
  }
  t.equal(boards.size, 3);
  const again = await restart(t, hall);
  t.match((await comeIn(again, 1, code)).text, 'You have had all your tries');
  t.match(await jsonOf(again, `contest results ${code}`), [
    { name: 'García Pérez, María', mark: 9.6 },
  ]);
});

t.test('a try that is struck out and granted again leaves no mark', async (t) => {
  const hall = await school(t);
  const code = await setTask(hall);
  const pupil = await comeIn(hall, 1, code);
  await work(pupil);
  await hall.drop(pupil);
  t.equal((await teach(hall, `contest strike ${code} García Pérez, María --again`)).status, 0);
  t.equal((await marksIn(hall, code))[0], null);
  await work(await comeIn(hall, 1, code), 3);
  t.equal((await marksIn(hall, code))[0], 2.5);
});

t.test('a closed task is reopened, and work goes on where it stopped', async (t) => {
  const before = await school(t);
  const code = await setTask(before, 'soup --table 7 --minutes 10');
  await work(await comeIn(before, 1, code), 3);
  await before.wait(HOUR);
  t.match((await comeIn(before, 2, code)).text, 'This task has closed');
  t.match(await teach(before, `contest extend ${code} --until 2029-01-01`), { stderr: /366 days/ });
  t.equal((await teach(before, `contest extend ${code} --until 2027-06-01`)).status, 0);
  const hall = await restart(t, before, 100 * 24 * HOUR);
  const pupil = await comeIn(hall, 1);
  await hall.press(pupil, 'enter');
  await work(pupil, 3);
  t.strictSame(await marksIn(hall, code), [5, null, null]);
});

t.test('the mean is of the closed tasks, and a missed one is 0', async (t) => {
  const hall = await school(t);
  await teach(hall, 'class rename 1A 2 =A1+1');
  const codes = [
    await setTask(hall),
    await setTask(hall),
    await setTask(hall, 'soup --table 3 --title Open'),
  ];
  for (const code of [codes[0], codes[2]]) {
    const pupil = await comeIn(hall, 1, code);
    await work(pupil);
    await hall.drop(pupil);
  }
  for (const code of codes.slice(0, 2)) await teach(hall, `contest close ${code}`);
  const [{ data }] = await readXlsxFile((await teach(hall, 'class marks 1A --xlsx')).file);
  t.match(data[0], ['id', 'name', codes[0], codes[1], `${codes[2]} Open`, 'mean']);
  t.strictSame(data.slice(1, 3), [
    [1, 'García Pérez, María', 10, null, 10, 5],
    [2, '=A1+1', null, null, null, 0],
  ]);
  t.match((await teach(hall, 'class marks 1A --csv')).stdout, `\r\n2,"'=A1+1",,,,0\r\n`);
  const [results] = await readXlsxFile(
    (await teach(hall, `contest results ${codes[0]} --xlsx`)).file,
  );
  t.strictSame(
    results.data.map((row) => row.at(-1)),
    ['mark', 10],
  );
});

t.test('the report says who needs help with what, and so does the term', async (t) => {
  const hall = await school(t);
  const [code, later] = [await setTask(hall), await setTask(hall)];
  const tries = [
    [1, code, { '7 × 8': [54], '7 × 6': [43] }],
    [2, code, { '7 × 8': [63, 54] }],
    [3, code, {}],
    [1, later, { '7 × 8': [55] }],
  ];
  for (const [id, task, wrong] of tries) {
    const pupil = await comeIn(hall, id, task);
    await work(pupil, Infinity, wrong);
    await hall.drop(pupil);
  }
  const again = await restart(t, hall);
  const { stdout } = await teach(again, `contest report ${code}`);
  t.match(
    stdout,
    /7 × 8: 2 of 3 wrong, mostly 54\n\s*1 right first time\.\s*Needs help: García Pérez, María; García Soto, María\.\s*7 × 6: 1 of 3/,
  );
  t.strictSame((await jsonOf(again, 'class show 1A'))[0].weakest, [
    { question: '7 × 8', times: 2 },
    { question: '7 × 6', times: 1 },
  ]);
});

t.test("tasks count against no one's number of contests", async (t) => {
  const hall = await school(t);
  for (let count = 0; count < 25; count++) await setTask(hall, 'soup');
  t.equal((await teach(hall, 'contest new soup')).status, 0);
});

t.test('a stop or plain mode leaves a flight its mark', async (t) => {
  const hall = await school(t);
  const code = await setTask(hall, 'ship');
  const pupil = await comeIn(hall, 1, code, { plain: true });
  t.ok(pupil.member.playing, 'with no warning about practice');
  t.notMatch(await jsonOf(hall, `contest results ${code}`), [{ status: 'practice' }]);
});

t.test('misses lower the mark of a soup with no questions', async (t) => {
  const hall = await school(t);
  const code = await setTask(hall, 'soup');
  const pupil = await comeIn(hall, 1, code);
  await missNumber(pupil);
  await winSoup(pupil);
  t.equal((await marksIn(hall, code))[0], 9.3);
});

t.test('a bare list or two columns make a task, and a fault keeps its line number', async (t) => {
  const hall = await school(t);
  const set = (list) => teach(hall, 'contest new - --class 1A', list);
  for (const list of [
    '7 x 8\n144 : 12\nDays in a year = 365\n',
    '"Question","Answer"\r"Twice 28","56"\r"A dozen","12"\r"A year","365"\r',
    'Twice 28;56,0\nA dozen;12,0\nA year;365,0\nTotal;433\n',
    'Question\tAnswer\r\nTwice 28\t56\r\nA dozen\t12\r\nA year\t365\r\n',
  ]) {
    const pupil = await comeIn(hall, 1, (await set(list)).stdout.trim());
    t.match(gameOf(pupil).state, {
      answerFirst: true,
      numbers: [{ digits: '56' }, { digits: '12' }, { digits: '365' }],
    });
    await hall.drop(pupil);
  }
  t.match(await set('56;Twice twenty-eight\n'), { status: 1, stderr: 'one question on each line' });
  t.match(await set('Sums\n7 x 8\nHalf of 5 = 2,5\n'), {
    status: 1,
    stderr: /level:3: .*not whole/,
  });
});

t.test('more minutes never shorten a task', async (t) => {
  const hall = await school(t);
  const code = await setTask(hall, 'soup --minutes 20');
  t.match((await teach(hall, `contest extend ${code} --minutes 10`)).stdout, '12:30');
  await teach(hall, `contest close ${code}`);
  t.match((await teach(hall, `contest extend ${code} --minutes 10`)).stdout, '12:10');
});

t.test(
  'two pupils of one name are told apart, and a closed task keeps its mark on show',
  async (t) => {
    const hall = await school(t);
    await teach(hall, 'class rename 1A 2 García Pérez, María');
    const code = await setTask(hall, 'soup --table 7 --title Sevens');
    const first = await comeIn(hall, 2, code);
    await work(first, 3);
    await hall.drop(first);
    await teach(hall, `contest close ${code}`);
    t.match(
      (await teach(hall, `contest report ${code}`)).stdout,
      /Under 5: García Pérez, María \(2\).*\nNot begun: García Pérez, María \(1\)/,
    );
    const pupil = await comeIn(hall, 2);
    await hall.choose(pupil, 'Tasks');
    t.match(pupil.text, /Sevens .* Mark 2\.5/);
  },
);

t.test("a task's rival is the easiest, unless the teacher says", async (t) => {
  const hall = await school(t);
  t.equal(gameOf(await comeIn(hall, 1, await setTask(hall, 'maze'))).state.opponent, 'easy');
  t.equal(
    gameOf(await comeIn(hall, 2, await setTask(hall, 'maze --opponent hard'))).state.opponent,
    'hard',
  );
});

t.test('another teacher can neither read nor change a task', async (t) => {
  const hall = await school(t);
  const code = await setTask(hall);
  await work(await comeIn(hall, 1, code));
  const actions = ['results', 'report', 'close', 'delete'].map(
    (action) => `contest ${action} ${code}`,
  );
  for (const command of [
    ...actions,
    `contest extend ${code} --minutes 5`,
    `contest strike ${code} 1`,
    `watch ${code}`,
  ])
    t.match(
      await askServer(hall, 'Other', command, AS_ADMIN),
      { status: 1, stdout: /^$/ },
      command,
    );
  t.strictSame(await marksIn(hall, code), [10, null, null]);
  t.match((await teach(hall, `contest strike ${code} María`)).stderr, 'Several pupils');
});

t.test('a line that is taken for a heading is named', async (t) => {
  const { status, stderr } = await teach(
    await school(t),
    'contest new - --class 1A',
    'Days in a year\n7 x 8\n6 x 6\n',
  );
  t.same([status, /"Days in a year" has no answer/.test(stderr)], [0, true]);
});

t.test('by ear, an answer is put right in the way that it was given', async (t) => {
  const hall = await school(t);
  const { stdout } = await teach(hall, 'contest new - --class 1A', '7 x 8\n6 x 6\n');
  const pupil = await comeIn(hall, 1, stdout.trim(), { plain: true });
  t.match(
    await pupil.enter('1 54', '2', '35', '36', '1 56'),
    /not 54[^]*not 35[^]*Correct[^]*Correct/,
  );
  t.strictSame(
    gameOf(pupil).state.numbers.map(({ wrong }) => wrong),
    [['54'], ['35']],
  );
});

t.test('on a full disk, the marks are those of the results', async (t) => {
  const hall = await school(t);
  const code = await setTask(hall);
  const [maria, other] = [await comeIn(hall, 1, code), await comeIn(hall, 2, code)];
  await work(await comeIn(hall, 3, code));
  await new FailingDisk(hall.saves, (_, call) => /write|mkdir/.test(call)).run(async () => {
    await work(maria);
    await work(other, 6);
    await hall.wait(1000);
    await hall.press(other, 'escape');
    t.match(other.text, /Could not write.*holds your try/);
    t.notMatch(other.text, 'is kept');
    t.match(await teach(hall, `contest strike ${code} Íñigo`), {
      status: 1,
      stderr: 'made all the same',
    });
    t.strictSame(await marksIn(hall, code), [10, 5, 0]);
  });
});

t.test("a closed puzzle's solution is not for those who could still play it", async (t) => {
  const hall = await school(t);
  const code = await setTask(hall, 'maze --mode puzzle --grade 1');
  const finished = await comeIn(hall, 1, code);
  await hall.press(finished, 'escape');
  await finished.choose('Hand it in', 'Hand it in');
  await hall.drop(finished);
  await teach(hall, `contest close ${code}`);
  t.match((await comeIn(hall, 1, code)).text, 'c solution');
  t.notMatch((await comeIn(hall, 2, code)).text, 'solution');
});

t.test('an answer is written at once', async (t) => {
  const hall = await school(t);
  const code = await setTask(hall);
  const pupil = await comeIn(hall, 1, code);
  await work(pupil, 3);
  await hall.wait(0);
  const { owner } = pupil.member;
  const text = readFileSync(join(hall.saves, 'contests', code, `${owner}.txt`), 'utf8');
  t.match(text, /^hits: 3$/m);
});

t.test("a rebuilt index does not count tasks among their teacher's ten contests", async (t) => {
  const hall = await school(t);
  for (let task = 0; task < 10; task++) await setTask(hall);
  await hall.stop();
  rmSync(join(hall.saves, 'contest-index'), { recursive: true });
  const again = await restart(t, hall);
  await again.wait();
  t.equal((await teach(again, 'contest new soup')).status, 0);
});

t.test('on a full disk, a try stays at the seat where it is open', async (t) => {
  const hall = await school(t);
  const code = await setTask(hall);
  const first = await comeIn(hall, 1, code);
  const dismissals = [];
  first.member.dismiss = (reason) => dismissals.push(reason);
  await new FailingDisk(hall.saves, (_, call) => /write|mkdir/.test(call)).run(async () => {
    await work(first, 1);
    await hall.wait(1000);
    t.match((await comeIn(hall, 1, code)).text, 'open on another connection');
  });
  t.same(dismissals, []);
});
