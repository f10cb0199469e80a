import type { Result } from '../core/result';
import type { Work } from '../core/work';
import type { Game } from '../games/game';
import { isUntouched } from '../games/save';
import type { Storage } from '../repository/storage';
import type { Phrase } from '../text/phrase';

/** Like `runSliced`, for work that is part of a write and must go on even if the visit ends. */
export async function finishInSlices<Value>(work: Work<Value>): Promise<Value> {
  for (let slice = work.next(); ; slice = work.next()) {
    if (slice.done) return slice.value;
    await new Promise(setImmediate);
  }
}

/** Makes `text` the game's chosen save. */
export function keepSave(
  storage: Storage,
  game: Game,
  text: string,
  now: Date,
): Promise<Result<void, Phrase>> {
  return storage.saves.save(game.saveFile, text, now, (old) => finishInSlices(isUntouched(old)));
}
