import { range } from '../../lib/core/lists';
import { otherSeat } from '../../lib/games/maze/rules/classic';
import { expeditionView } from '../../lib/games/maze/rules/expedition';
import { phaseOf } from '../../lib/games/maze/rules/expedition-state';
import { cellsWith, isTrap, NOWHERE } from '../../lib/games/maze/rules/geometry';
import { endingOf } from '../../lib/games/maze/rules/heroes';
import { isOccupied } from '../../lib/games/maze/rules/heroes-state';
import { look, shadowsView } from '../../lib/games/maze/rules/shadows';
import { withoutSeed } from '../../lib/games/ship/rules/tow';
import { rushView, scoredView } from '../../lib/games/soup/rules/view';
import { handOf, roundOf } from '../fourth-game/rules/classic';
import { view as auctionView } from '../fourth-game/rules/view';

// What a seat cannot know in each mode that has a view, stated without using that view.

function anotherSeed(state, _seat, random) {
  return { ...state, seed: random.between(0, 0xffffffff) };
}

/** Makes every number a clue's answer. A hint tells where one lies, so a hinted answer stays. */
function otherAnswers(state, _seat, random) {
  const open = state.numbers.filter(
    ({ found, isAnswered, hints }) => !found && !isAnswered && hints === 0,
  );
  const answers = random.sample(open.map(({ digits }) => digits));
  const numbers = state.numbers.map((number) =>
    open.includes(number) ? { ...number, clue: 'a clue', digits: answers.pop() } : number,
  );
  return { ...state, numbers };
}

/** The cells never seen, the traps out of sight, and all of the rival but its pieces in sight. */
function anotherDarkness(state, seat, random) {
  const { map, sides, memories } = state;
  const rival = otherSeat(seat);
  const inSight = look(state, seat);
  const tiles = map.tiles.map((tile, cell) => {
    if (tile === 'flag' || inSight.tiles[cell]) return tile;
    if (!memories[seat].tiles[cell]) return random.pick(['wall', 'floor', 'skip', 'teleport']);
    return isTrap(tile) ? random.pick([tile, 'floor']) : tile;
  });
  const unlit = cellsWith({ tiles }, 'floor').filter((cell) => !inSight.tiles[cell]);
  const pieces = inSight.rivals.map((cell) => ({
    cell: cell === NOWHERE ? random.pick(unlit) : cell,
    path: random.sample(unlit, 2),
  }));
  const memory = {
    tiles: tiles.map((tile) => random.pick([tile, undefined])),
    rivals: random.sample(unlit, pieces.length),
    newsAt: random.between(0, state.steps),
  };
  return {
    ...anotherSeed(state, seat, random),
    map: { ...map, tiles },
    sides: { ...sides, [rival]: { ...sides[rival], pieces, active: random.pick(range(5)) } },
    memories: { ...memories, [rival]: memory },
  };
}

/** The seed, and the cells that are still dark. The palace's rivals see them all. */
function anotherJourney(state, seat, random) {
  const { match } = state;
  const other = { ...anotherSeed(state, seat, random), puzzles: undefined };
  // What is on offer follows from the seed, and is no secret.
  if (!match || endingOf(match)) return ['prize', 'camp'].includes(phaseOf(state)) ? state : other;
  if (!match.lit || seat === 2) return other;
  const isHidden = (tile, cell) => !match.lit[cell] && tile !== 'flag' && !isOccupied(match, cell);
  const tiles = match.map.tiles.map((tile, cell) =>
    isHidden(tile, cell) ? random.pick(['wall', 'floor', 'skip']) : tile,
  );
  return { ...other, match: { ...match, map: { ...match.map, tiles } } };
}

/** The prizes to come, and the rivals' bids in the unfinished round. */
function otherBids(state, seat, random) {
  const round = roundOf(state);
  const settled = { ...state, bids: state.bids.slice(0, round * state.bidders) };
  const sealed = state.bids
    .slice(settled.bids.length)
    .map((card, index) => (index + 1 === seat ? card : random.pick(handOf(settled, index + 1))));
  const prizes = [
    ...state.prizes.slice(0, round + 1),
    ...random.sample(state.prizes.slice(round + 1)),
  ];
  return { ...state, prizes, bids: [...settled.bids, ...sealed] };
}

/** For each view, a function that draws anew all that `seat` cannot know of a game in progress. */
export const REDRAW_SECRETS = new Map<unknown, typeof anotherSeed>([
  [scoredView, otherAnswers],
  [rushView, anotherSeed],
  [shadowsView, anotherDarkness],
  [expeditionView, anotherJourney],
  [withoutSeed, anotherSeed],
  [auctionView, otherBids],
]);
