import { mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const lines = (...all) => `${all.join('\n')}\n`;

/** Flying right clears it in 4 ticks, and flying left crashes. */
export const corridor = (...keys) =>
  lines('game: ship', ...keys, '[map]', '########', '#......#', '#@.*.*.#', '#......#', '########');

/** Flying right delivers its one piece in 3 ticks. */
export const delivery = (...keys) =>
  lines(
    ...['game: ship', 'mode: arcade', ...keys, '[map]'],
    ...['#######', '#.....#', '#@*.$.#', '#.....#', '#######'],
  );

/** Three steps to the right win it. `between` is the first cell on the way. */
export const dash = (between, ...keys) =>
  lines(
    ...['game: maze', 'opponent: hard', ...keys, '[pieces]', '1 2 2', '2 4 2', '[map]'],
    ...['#########', `#.${between}.F...E`, '#######.#', '#.......#', '#########'],
  );

/** With a `time`, each file was last changed then. */
export function writeFiles(folder, files, time?) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
    if (time) utimesSync(join(folder, name), time, time);
  }
}
