import { viewOf } from '../../../lib/games/mode';
import { matchOf } from '../../support/positions';

/** What the computer would do for the seat to move. */
export function thought({ mode, state }, opponent) {
  const seat = mode.rules.toAct(state);
  return mode.think({ ...viewOf(mode, state, [seat]), opponent }, seat);
}

/** The save after `turns` turns, all played by the computer at `level`. */
export function playedOn(save, turns, level) {
  const match = matchOf(save);
  for (let turn = 0; turn < turns && !match.outcome; turn++) {
    const seat = save.mode.rules.toAct(match.state);
    for (const move of thought(match, level)) {
      const played = match.submit(seat, move);
      if (!played.ok) throw new Error(`The computer's move was refused: ${played.error}`);
    }
  }
  return match.snapshot();
}
