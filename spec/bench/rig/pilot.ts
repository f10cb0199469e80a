import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from '../../../lib/core/random';
import { ArcadePilot } from '../../../lib/games/ship/rules/arcade-bot';
import { newSave } from '../../../lib/session/new-save';
import { openGames } from './programs';
import { ARROWS } from './sequences';

const SEED = 7;
/** Long enough that the next arrow is not taken for one that is still held down. */
const REST_MS = 900;

/** A copy of the same game, which gives each tick's heading and length. */
function* planOf(mode, options) {
  const { rules, ticks } = mode;
  const flier = new ArcadePilot({ tow: 8, reaction: 250 }, new Random(SEED));
  let { state } = newSave(mode, { options, seed: SEED }, new Date(), SEED);
  while (!rules.outcome(state)) {
    const headings = ticks.pilot
      ? state.ships.map((_, index) => ticks.pilot(state, index + 1))
      : [flier.steer(state)];
    const played = rules.play(state, 1, ticks.move(state, headings)).value;
    const waits = ticks.waitsAfter?.(played.events);
    yield { heading: headings[0], period: ticks.period(state), waits };
    state = played.state;
  }
}

/** Presses each arrow half a tick before it is needed. */
async function follow(plan, tap) {
  let due;
  for (const { heading, period, waits } of plan) {
    if (tap.isOver) return;
    tap.send(ARROWS[heading]);
    due = (due ?? performance.now()) + period;
    await sleep(due + (waits ? REST_MS : period / 2) - performance.now());
    if (waits) due = undefined;
  }
}

/** Opens a mode that tows debris, and flies it by its keys as the computer's pilot would. */
export async function flyLikeAPerson(mode, flags) {
  const options = {};
  const args = ['ship', '--mode', mode.keyword.en, '--seed', `${SEED}`];
  for (const [name, { flag }] of Object.entries(mode.options)) {
    if (!(flag.name in flags)) continue;
    options[name] = flags[flag.name];
    args.push(`--${flag.name}`, `${options[name]}`);
  }
  const tap = await openGames(args);
  void follow(planOf(mode, options), tap);
  return tap;
}
