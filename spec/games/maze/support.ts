import { Random } from '../../../lib/core/random';
import { viewOf } from '../../../lib/games/mode';
import { matchOf } from '../../support/positions';

/** What the computer would do for the seat to move. */
export function thought({ mode, state }, opponent) {
  const seat = mode.rules.toAct(state);
  return mode.think({ ...viewOf(mode, state, [seat]), opponent }, seat);
}

/** The save after `turns` turns, each played by the level that `levelOf` gives for its seat. */
export function playedOn(save, turns, levelOf) {
  const match = matchOf(save);
  for (let turn = 0; turn < turns && !match.outcome; turn++) {
    const seat = save.mode.rules.toAct(match.state);
    for (const move of thought(match, levelOf(seat))) {
      const played = match.submit(seat, move);
      if (!played.ok) throw new Error(`The computer's move was refused: ${played.error}`);
    }
  }
  return match.snapshot();
}

export function anyLevel(luck) {
  const random = new Random(luck);
  return () => random.pick(['easy', 'easy', 'normal', 'normal', 'hard']);
}

export const withoutMoves = (text) => text.replace(/\[(moves|jugadas)\][^]*/, '');
