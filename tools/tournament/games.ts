import { range } from '../../lib/core/lists';
import type { Options } from '../../lib/games/options';
import type { BotMode, Contestant } from '../../lib/session/bots/players';
import { botSave, Referee } from '../../lib/session/bots/referee';

const MOST_TURNS = 50_000;

export interface Ending<State> {
  readonly state: State;
  readonly turns: number;
  /** By seat, from seat 1: its part of the win, which those who draw share. */
  readonly shares: readonly number[];
}

/** Plays a game under the referee of `games tournament`. It is stopped once `goesOn` gives false. */
export async function playGame<State>(
  mode: unknown,
  options: object,
  seed: number,
  players: readonly Contestant[],
  goesOn = (): boolean => true,
): Promise<Ending<State>> {
  const start = botSave(mode as BotMode, options as Options, seed);
  const referee = new Referee(mode as BotMode, start, players, MOST_TURNS);
  const results = await referee.play(() => {
    if (!goesOn()) referee.stop();
  });
  const leads = results.map(({ outcome }) => Number(outcome !== 'lost'));
  const leaders = Math.max(1, leads.filter(Boolean).length);
  return {
    state: referee.state as State,
    turns: referee.turns,
    shares: leads.map((one) => one / leaders),
  };
}

export async function inTurn<Item, Made>(
  items: readonly Item[],
  make: (item: Item) => Promise<Made>,
): Promise<Made[]> {
  const made: Made[] = [];
  for (const item of items) made.push(await make(item));
  return made;
}

export function onSeeds<Made>(
  games: number,
  play: (seed: number) => Promise<Made>,
): Promise<Made[]> {
  return inTurn(range(games), play);
}
