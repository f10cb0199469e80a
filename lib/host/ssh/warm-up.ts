import { runJob, type Workers } from '../../core/workers';
import { viewOf } from '../../games/mode';
import type { ModeList } from '../../games/mode-list';
import { formatSave } from '../../games/save';
import { libraries } from '../../repository/disk/libraries';
import { think } from '../../session/computer-player';
import { newSave } from '../../session/new-save';

/**
 * Does once, before anyone is here, what is slow the first time: loading a library or thinking in
 * code that is not yet optimised would otherwise hold up every game that ticks.
 */
export function warmUp({ modes }: ModeList, workers: Workers): void {
  for (const load of Object.values(libraries)) load();
  for (const mode of modes) {
    const save = newSave(mode, { daily: true }, new Date(0), 0);
    formatSave(save, 'en');
    const seat = mode.rules.toAct(save.state);
    if (mode.think) void runJob(workers, think, mode, viewOf(mode, save.state, [seat]), seat);
  }
}
