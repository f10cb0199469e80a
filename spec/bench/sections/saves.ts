import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BINARY, plainEnv } from '../../support/terminal';
import { mib, ms, times, verdict } from '../report';
import { peakResidentBytes } from '../rig/proc';
import { openGames } from '../rig/programs';
import { scratchFolder } from '../rig/scratch';
import { ENDLESS_FLIGHT } from '../rig/sequences';
import { interleave, median } from '../samples';

const ROUNDS = 9;
/** A flight of some 300 turns. Start-up hides most of 10 times that, so 100 times is shown too. */
const USUAL_BYTES = 2200;
const GROWTH = 10;
/** It ends where it began, so any number of them is a true history of a new game. */
const TO_AND_FRO = 'R2 L2 R2 L2 R2 L2 R2 L2\n';

function loading(bytes) {
  const fresh = execFileSync(process.execPath, [BINARY, 'new', ...ENDLESS_FLIGHT], {
    env: plainEnv(),
  });
  const history = TO_AND_FRO.repeat((bytes - fresh.length) / TO_AND_FRO.length);
  const file = join(scratchFolder(), 'flight.txt');
  writeFileSync(file, `${fresh}\n[moves]\n${history}`);
  return async () => {
    const tap = await openGames(['load', file]);
    const memory = peakResidentBytes(tap.pid);
    await tap.close();
    if (tap.output().includes('edited')) throw new Error('The history did not verify');
    return { time: tap.launchTime, memory };
  };
}

export async function saves() {
  const samples = await interleave(ROUNDS, {
    usual: loading(USUAL_BYTES),
    large: loading(USUAL_BYTES * GROWTH),
    huge: loading(USUAL_BYTES * GROWTH ** 2),
  });
  const row = (what, figure, describe) => {
    const [usual, large, huge] = Object.values(samples).map((loads) =>
      median(loads.map((load) => load[figure])),
    );
    const steps = [large / usual, huge / large];
    return {
      measure: `A save 1 → 10 → 100× the usual, ${what}`,
      ours: [usual, large, huge].map(describe).join(' → '),
      target: `≤ ${GROWTH}× a step`,
      result: `${verdict(Math.max(...steps) <= GROWTH)} (${steps.map(times).join(', ')})`,
    };
  };
  return [row('load time', 'time', ms), row('peak memory', 'memory', mib)];
}
