import { optionsFor, type Game, type Options } from '../games/game';
import { dailySeed, type Save } from '../games/save';
import { utcDate } from '../text/time';

/** What a player has asked of a new game. Whatever is left out takes its default. */
export interface GameRequest {
  readonly options?: Options;
  readonly seed?: number;
  readonly daily?: boolean;
  /** Of the people who play, in seat order. */
  readonly names?: readonly (string | undefined)[];
}

export function optionsOfRequest(game: Game, request: GameRequest): Options {
  return optionsFor(game, request.options ?? {}, request.daily ? 'inDaily' : undefined);
}

/** A game at its start. It has no id until it is played. */
export function newSave(game: Game, request: GameRequest, now: Date, anySeed: number): Save {
  const options = optionsOfRequest(game, request);
  const daily = request.daily ? utcDate(now) : undefined;
  const seed = daily ? dailySeed(daily) : (request.seed ?? anySeed);
  const people: readonly number[] = game.humanSeats(options);
  return {
    game,
    seed,
    daily,
    seconds: 0,
    edited: false,
    practice: false,
    names: game.format.names.map((_, index) => request.names?.[people.indexOf(index + 1)]),
    state: game.rules.start(options, seed),
    moves: [],
  };
}
