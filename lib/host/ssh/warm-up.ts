import { finishInSlices } from '../../session/keep-save';
import { newSave } from '../../session/new-save';
import { GAMES } from '../../games/catalog';
import { formatSave } from '../../games/save';
import { libraries } from '../../repository/disk/libraries';

/**
 * Does once, before anyone is here, what is slow the first time: loading a library or thinking in
 * code that is not yet optimised would otherwise hold up every ship in flight.
 */
export async function warmUp(): Promise<void> {
  for (const load of Object.values(libraries)) load();
  for (const game of GAMES) {
    const save = newSave(game, { daily: true }, new Date(0), 0);
    formatSave(save, 'en');
    if (game.think) await finishInSlices(game.think(save.state));
  }
}
