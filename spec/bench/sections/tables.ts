import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { columnOf, rowOf } from '../../../lib/core/grid';
import { BOARD } from '../../../lib/games/soup/rules/geometry';
import { MAX_FILE_BYTES } from '../../../lib/repository/disk/files';
import { DailySecret } from '../../../lib/repository/scores/daily-secret';
import { readSave } from '../../support/catalog';
import { rightGuess } from '../../support/soup';
import { BINARY, plainEnv } from '../../support/terminal';
import { ms, verdict } from '../report';
import { startLoad } from '../rig/load';
import { newProbe } from '../rig/probe-client';
import { scratchFolder, tidyUp } from '../rig/scratch';
import { startServer } from '../rig/servers';
import { interleave, mediansOf } from '../samples';

const ROUNDS = 3;
const FINISHERS = 40;
const DAYS = 365;
const ROWS_A_DAY = 80;
const DAY_MS = 24 * 60 * 60 * 1000;
const MOST_WAIT_MS = 500;
const MOST_READ_MS = 2000;
const MOST_LATE_MS = 20;
/** Enough that some tick is due at every moment of a read. */
const PILOTS = 20;
const HEADER = 'name;score;seconds;date;id\n';

const dateOf = (daysAgo) => new Date(Date.now() - daysAgo * DAY_MS).toLocaleDateString('sv');
const idOf = (number) => number.toString(16).padStart(12, '0');
const rowOfNumber = (number, date) => `Pupil${number};${number % 50};60;${date};${idOf(number)}\n`;

function writeYear(scores) {
  for (const folder of ['daily', 'replays']) mkdirSync(join(scores, folder), { recursive: true });
  for (let day = 1; day <= DAYS; day++) {
    const numbers = Array.from({ length: ROWS_A_DAY }, (_, row) => day * ROWS_A_DAY + row);
    const rows = numbers.map((number) => rowOfNumber(number, dateOf(day)));
    writeFileSync(join(scores, 'daily', `${dateOf(day)}-soup.txt`), HEADER + rows.join(''));
    for (const number of numbers)
      writeFileSync(join(scores, 'replays', `${idOf(number)}.txt`), '#');
  }
}

/** A drag of the mouse for each number of the server's daily soup. */
function winningDrags(scores) {
  const today = dateOf(0);
  const seed = new DailySecret(scores).seedOf(today, `${today}-soup.txt`, today);
  const text = execFileSync(process.execPath, [BINARY, 'new', 'soup', '--seed', `${seed}`], {
    env: plainEnv(),
  });
  const { state } = readSave(`${text}`).value;
  const at = (cell) => `${7 + columnOf(BOARD, cell) * 3};${4 + rowOf(BOARD, cell)}`;
  return state.numbers.map((_, index) => {
    const { cells } = rightGuess(state, index);
    return `\x1b[<0;${at(cells[0])}M\x1b[<0;${at(cells.at(-1))}m`;
  });
}

/** Takes away what a round has left, since a year is slow to write again. */
function forgetToday(scores) {
  const left = readdirSync(scores).filter((name) => name !== 'daily' && name !== 'replays');
  for (const name of [...left, `daily/${dateOf(0)}-soup.txt`]) {
    rmSync(join(scores, name), { recursive: true, force: true });
  }
}

async function lastFinisher(scores) {
  forgetToday(scores);
  const server = await startServer({}, [], scores);
  const moves = winningDrags(scores);
  const wait = await startLoad()('finishers', { server, count: FINISHERS, moves });
  await server.stop();
  return wait;
}

function filled(lineOf) {
  let text = HEADER;
  for (let number = 0; text.length < MAX_FILE_BYTES - 1000; number++) text += lineOf(number);
  return text;
}

async function largeTable(what, lineOf) {
  const probe = newProbe('watchLaunches');
  const server = await startServer(probe.env);
  writeFileSync(join(server.saves, 'Listado.txt'), filled(lineOf));
  const order = startLoad();
  await order('ships', { server, count: PILOTS });
  await order('logIn', { server });
  await sleep(1000);
  await probe.ask('begin');
  const time = await order('command', { command: 'scores soup' });
  const late = Math.max(...(await probe.ask('end')).lateness);
  await tidyUp();
  return {
    measure: `Read a 1 MiB table of ${what}; latest tick`,
    ours: `${ms(time)}; ${ms(late)}`,
    target: `< ${MOST_READ_MS} ms; ≤ ${MOST_LATE_MS} ms`,
    result: verdict(time < MOST_READ_MS && late <= MOST_LATE_MS),
  };
}

export async function tables() {
  const year = scratchFolder();
  writeYear(year);
  // Or the server's first writes would wait for the disk to take in the whole year.
  execFileSync('sync', ['--file-system', year]);
  const { fresh, aged } = mediansOf(
    await interleave(ROUNDS, {
      fresh: () => lastFinisher(scratchFolder()),
      aged: () => lastFinisher(year),
    }),
  );
  await tidyUp();
  return [
    {
      measure: `Wait of ${FINISHERS} finishers, new server → a year old`,
      ours: `${ms(fresh)} → ${ms(aged)}`,
      target: `< ${MOST_WAIT_MS} ms`,
      result: verdict(Math.max(fresh, aged) < MOST_WAIT_MS),
    },
    await largeTable('rows', (number) => rowOfNumber(number, dateOf(1))),
    await largeTable('unclosed quotes', (number) => `"Pupil${number};10\n`),
  ];
}
