import { setTimeout as sleep } from 'node:timers/promises';
import type { ModeList } from '../../games/mode-list';
import { formatSave } from '../../games/save';
import { newSave } from '../../session/new-save';

const PAUSE_MS = { first: 200, between: 10 };

/**
 * Does once what is slow the first time, so that it holds up no tick later on. It goes a step at a
 * time, behind whoever was waiting for the server to open.
 */
export async function warmUp({ modes }: ModeList, startWorkers: () => unknown): Promise<void> {
  const deals = modes.map(
    (mode) => () => formatSave(newSave(mode, { daily: true }, new Date(0), 0), 'en'),
  );
  await sleep(PAUSE_MS.first, undefined, { ref: false });
  for (const step of [startWorkers, ...deals]) {
    step();
    await sleep(PAUSE_MS.between, undefined, { ref: false });
  }
}
