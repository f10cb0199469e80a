import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_FILE_BYTES } from '../../../lib/repository/disk/files';
import { parseTable } from '../../../lib/repository/scores/score-table';
import { parseSettings } from '../../../lib/repository/settings/settings';
import { readSave } from '../../support/catalog';
import { filesWithRuns, longGames } from '../../support/hard-files';
import { BINARY, plainEnv } from '../../support/terminal';
import { ms, verdict } from '../report';
import { scratchFolder } from '../rig/scratch';
import { UPLOAD_BYTES } from '../survey/world';

const READERS = {
  save: { read: readSave, fileName: 'Juego.txt' },
  table: { read: parseTable, fileName: 'Listado.txt' },
  settings: { read: parseSettings, fileName: 'Ajustes.txt' },
};
const MOST_MS = 2000;
const SLOWEST_SHOWN = 3;
const LARGEST_BYTES = MAX_FILE_BYTES - 1024;

const SETS = {
  'long runs, 127 KiB': () => filesWithRuns(UPLOAD_BYTES, 1, 1),
  'long runs, 1 MiB': () => filesWithRuns(LARGEST_BYTES, 2, 1),
  'long games, 127 KiB': () => longGames(UPLOAD_BYTES),
  'long games, 1 MiB': () => longGames(LARGEST_BYTES),
};

function timeOf(job) {
  const start = performance.now();
  job();
  return performance.now() - start;
}

/** The source is read here for a quick ranking. A reader that throws ends the section. */
function slowestOf(files, isChosen) {
  let [slowest, count] = [[], 0];
  for (const file of files) {
    if (!isChosen(file)) continue;
    const time = timeOf(() => READERS[file.kind].read(file.text));
    if (time > MOST_MS / 2) console.error(`  ${file.name}: ${ms(time)} from the source`);
    slowest = [...slowest, { ...file, time }]
      .sort((one, other) => other.time - one.time)
      .slice(0, SLOWEST_SHOWN);
    count++;
  }
  return { slowest, count };
}

function timeToCheck({ name, kind, text }) {
  const path = join(scratchFolder(), READERS[kind].fileName);
  writeFileSync(path, text);
  const command = [BINARY, 'check', path, '--saves', scratchFolder()];
  return timeOf(() => {
    const { signal } = spawnSync(process.execPath, command, { env: plainEnv(), stdio: 'ignore' });
    if (signal) throw new Error(`${signal} ended the check of ${name}`);
  });
}

export function readers(only) {
  return Object.entries(SETS).flatMap(([set, files]) => {
    const { slowest, count } = slowestOf(files(), ({ name }) => only.test(`${set}: ${name}`));
    return slowest.map((file) => {
      const time = timeToCheck(file);
      return {
        measure: `Of ${count} ${set}: ${file.name}`,
        ours: ms(time),
        target: `≤ ${MOST_MS} ms`,
        result: verdict(time <= MOST_MS),
      };
    });
  });
}
