import t from 'tap';
import { withProgress } from '../../lib/cli/progress';
import { Printer } from '../../lib/cli/printer';
import { TaskScope } from '../../lib/core/task-scope';
import { THIS_THREAD } from '../../lib/core/workers';
import { CATALOG } from '../../lib/games/catalog';
import { isVerified } from '../../lib/games/game-record';
import { formatSave } from '../../lib/games/save';
import { readUpload } from '../../lib/games/upload';
import { parseTable } from '../../lib/repository/scores/score-table';
import { parseSettings } from '../../lib/repository/settings/settings';
import { Session } from '../../lib/session/session';
import { normalized } from '../../lib/text/normal-form';
import { both } from '../../lib/text/phrase';
import { maze, readSave } from '../support/catalog';
import { FakeClock } from '../support/fake-clock';
import {
  crowdedLevel,
  filesWithRuns,
  freshText,
  longGames,
  MANY_MINES,
  RUNS,
} from '../support/hard-files';
import { testWorkers } from '../support/workers';

const upload = (text) => readUpload(Buffer.from(text), CATALOG);
const said = ({ problems }) =>
  problems.map(({ severity, message }) => `${severity}: ${message.en}`);
const SPACE = crowdedLevel('mode: arcade', '.');

t.test('no reader throws on long runs, and each refusal has its reason', async (t) => {
  const readers = { save: readSave, settings: parseSettings, table: parseTable };
  const unexplained = [...filesWithRuns(5000, 1, 1), ...longGames(2200)].filter(
    ({ kind, text }) => {
      const reading = readers[kind](text);
      return kind === 'save' && !reading.value && !said(reading).join().includes('error: ');
    },
  );
  t.same(unexplained, []);
});

t.test('a line that is too long gets one error, unless it is a comment or moves', async (t) => {
  const list = (line) => readSave(`game: soup\n[numbers]\n${line}\n`);
  t.same(said(list(`12${RUNS.marks(124_000)}`)), [
    'error: found a line of 62002 characters; expected at most 2000',
  ]);
  t.same(
    said(list(`12${' '.repeat(1993)}found`))
      .join()
      .includes('characters'),
    false,
  );
  t.same(said(list(`12 # ${'a'.repeat(5000)}`)), []);
  t.equal(readSave(`${SPACE}[played]\n${'R L '.repeat(2000)}`).value.moves.length, 4000);
});

t.test('only a run of marks that no name could hold is cut before normalising', async (t) => {
  const text = `${'e\u0301'.repeat(100)}x${RUNS.marks(156)}`;
  t.equal(normalized(text, 'NFC'), text.normalize('NFC'));
  t.equal(normalized(`x${RUNS.marks(4000)}y`, 'NFC').length, 82);
  t.equal(normalized(`x${'\uff9e\u0301'.repeat(500)}y`, 'NFKC').length, 82);
});

t.test('what is refused as an upload still opens as a stored file', async (t) => {
  const cases = {
    'found 1685 objects on the map; expected at most 800': `${crowdedLevel('mode: arcade', '>')}[objects]\n${'mine 9,9 left\n'.repeat(1000)}`,
    '[played]: found 60001 ticks; expected at most 60000': `${SPACE}[played]\n${'R30 L30 '.repeat(1000)}R`,
    '[solution]: found 10001 moves; expected at most 10000': `${SPACE}[solution]\n${'R L '.repeat(5000)}R`,
  };
  for (const [message, text] of Object.entries(cases)) {
    t.same([upload(text).value, said(upload(text))], [undefined, [`error: ${message}`]]);
    t.same(said(readSave(text)), []);
  }
  t.notOk(upload(MANY_MINES).value);
  t.equal(readSave(MANY_MINES).value.moves[0].ticks, 37_000);
  const full = `${crowdedLevel('mode: arcade', '*')}[played]\n${'R30 L30 '.repeat(1000)}`;
  t.equal(upload(full).value.moves.length, 2000, 'a map that is drawn full, at the most ticks');
});

t.test(
  'a stored flight that nobody could have flown opens at its start, with a warning',
  async (t) => {
    const reading = readSave(`${SPACE}[played]\n${'R30 L30 '.repeat(10_000)}`);
    t.same(said(reading), [
      'warning: [played]: found 600000 ticks; expected at most 597014, so the section is left out',
    ]);
    t.same(reading.value.moves, []);
  },
);

t.test('a history stops growing on a server, unless it was stored longer', async (t) => {
  const clock = new FakeClock();
  const play = (workers, stored, more) => {
    const save = readSave(`${freshText(maze)}[moves]\n${'1:1 '.repeat(stored)}`).value;
    const tasks = new TaskScope(clock, t.error, workers);
    const { match } = new Session(save, { tasks, terms: {} });
    for (let count = 0; count < more; count++) match.submit(1, maze.notation.parse('1:1'));
    return match.snapshot();
  };
  const served = testWorkers(CATALOG, clock);
  const longest = play(served, 99_000, 1000);
  t.ok(isVerified(readSave(formatSave(longest, 'en')).value));
  t.ok(new Set(longest.moves).size <= 3, 'equal moves are shared');
  t.equal(play(served, 99_000, 1001).moves, undefined);
  t.equal(play(served, 100_001, 5).moves.length, 100_006);
  t.equal(play(THIS_THREAD, 99_000, 1001).moves.length, 100_001);
});

t.test('long work is counted on a terminal, and nowhere else', async (t) => {
  const shown = (isTerminal, plain, total) => {
    let text = '';
    const out = { isTerminal, write: (more) => void (text += more) };
    const printer = new Printer(out, out, { language: 'es', plain });
    withProgress(printer, both('Page', 'Página'), total, (onStep) => onStep?.(7));
    return text;
  };
  t.equal(shown(true, false, 20), `\rPágina 7 de 20\r${' '.repeat(15)}\r`);
  t.same([shown(false, false, 20), shown(true, true, 20), shown(true, false, 19)], ['', '', '']);
});
