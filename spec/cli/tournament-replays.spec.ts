import { withEachFailure } from '../support/each-failure';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { runCommand } from '../support/commands';
import { scratch } from '../support/scratch';

const TOURNAMENT = 'tournament maze easy random --games 1 --seed 9 --cores 1';

// The command expects a process of its own, and leaves its listeners for signals on it.
process.setMaxListeners(0);

t.test('a replay is written whole, or the tournament stops and says why', async (t) => {
  const saves = scratch();
  let whole;
  await withEachFailure(t, scratch(), async (folder, failing) => {
    const { status, stderr } = await failing(() =>
      runCommand(`${TOURNAMENT} --replays ${folder}`, saves),
    );
    const texts = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
    whole ??= texts[0];
    if (status === 0) return (texts.length !== 1 || texts[0] !== whole) && 'no whole replay';
    return (texts.length > 0 || !stderr.includes('Could not write')) && `left ${texts}: ${stderr}`;
  });
});
