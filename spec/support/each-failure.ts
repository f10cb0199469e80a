import { FailingDisk } from './failing-disk';
import { cpSync, rmSync } from 'node:fs';
import { whenSynced } from '../../lib/repository/disk/small-files';
import { STRIDE } from './runs';
import { scratch } from './scratch';

/**
 * Runs `trial(folder, failing)` on fresh copies of `original`: first on a sound disk, and then with
 * each call to the disk within `failing(job)` failed in turn. A trial gives what went wrong, if anything.
 */
export async function withEachFailure(t, original, trial) {
  const faults = [];
  const run = async (call) => {
    const folder = scratch();
    await whenSynced().catch(() => undefined);
    cpSync(original, folder, { recursive: true });
    const disk = new FailingDisk(folder, (number) => number === call, 'EIO');
    const fault = await trial(folder, (job) => disk.run(job));
    if (fault) faults.push(`${disk.failed[0] ?? 'no failure'}: ${fault}`);
    rmSync(folder, { recursive: true, force: true });
    return disk.calls;
  };
  const calls = await run(-1);
  for (let call = 0; call < calls; call += STRIDE) await run(call);
  t.strictSame(faults, [], `${calls} calls were failed in turn`);
  t.ok(calls > 0);
}
