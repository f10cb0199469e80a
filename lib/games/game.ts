import type { Result } from '../core/result';
import type { Seat } from '../core/rules';
import type { Work } from '../core/work';
import type { Playable } from './record';
import type { ValueType } from '../repository/syntax/fields';
import type { Phrase, Words } from '../text/phrase';
import type { Frame, Rect } from '../ui/frame';
import type { KeyMap } from '../ui/key-map';
import type { Page } from '../ui/page';
import type { Style } from '../ui/style';
import type { Board, View } from './board';
import type { PositionFormat } from './format';

/** What `Rules.start` takes, by `Option.name`. */
export type Options = Readonly<Record<string, unknown>>;

/** One choice about a new game: a row of its set-up, and a flag of its command. */
export interface Option {
  readonly name: string;
  readonly label: Phrase;
  readonly help: Phrase;
  /** With no `type`, the flag takes no value and means yes. */
  readonly flag: {
    readonly name: string;
    readonly shape?: string;
    readonly type?: ValueType<unknown>;
  };
  readonly choices: readonly (readonly [value: unknown, label: Words])[];
  /** The default, unless the set-up or a daily game has its own. */
  readonly usual: unknown;
  readonly inSetUp?: unknown;
  readonly inDaily?: unknown;
  applies?(options: Options): boolean;
}

/** How a game stands, for its result or for the player who leaves it. */
export interface Verdict {
  readonly headline: Words;
  readonly tone: 'good' | 'bad' | 'strong';
  readonly banner?: string;
  readonly details: readonly Words[];
}

/** All that shared code knows of a game. It never asks which one this is. */
export interface Game<State = unknown, Move = unknown, Event = unknown> extends Playable<
  State,
  Move,
  Event
> {
  /** Its command, and the value of `game:`. */
  readonly keyword: Phrase;
  readonly title: Phrase;
  readonly tagline: Phrase;
  readonly ink: Style;
  readonly saveFile: string;
  readonly tableFile: string;
  readonly format: PositionFormat<State>;
  readonly options: readonly Option[];
  /** Whether the name is asked for before play, and not only once the game ranks. */
  readonly asksNameFirst: boolean;
  /** The options of a game between two connections, if it has two seats. */
  readonly duelOptions?: Options;
  /** A way to play on after winning. */
  readonly encore?: {
    readonly move: Move;
    readonly label: Phrase;

    /** Whether `state` goes on from a win with that score. It may then better even a daily row. */
    follows(state: State, score: number): boolean;
  };

  /** The seats that people play. The first is the one that can rank. */
  humanSeats(options: Options): readonly Seat[];
  /** The computer's next moves, for a seat that no person plays. */
  think?(state: State): Work<Move[]>;
  /** What to call a seat that has no name. */
  seatName?(state: State, seat: Seat): Phrase;

  practiceReason(state: State): Phrase | undefined;
  /** The score if the game stopped here, or why it would have none. */
  score(state: State): Result<number, Phrase>;
  /** A few words for a list of saves. */
  progress(state: State): Phrase;
  verdict(view: View<State>): Verdict;

  createBoard(view: View<State>): Board<Move, Event>;
  /** Milliseconds a step in a replay. */
  pace(state: State): number;
  manual(keys: KeyMap): Omit<Page, 'title'>;
  /** A small picture for the menus. */
  drawPoster(frame: Frame, area: Rect): void;
}

/** A game's options, with `chosen` laid over the defaults of a place. */
export function optionsFor(game: Game, chosen: Options, place?: 'inSetUp' | 'inDaily'): Options {
  const defaults = game.options.map((option): [string, unknown] => [
    option.name,
    (place && option[place]) ?? option.usual,
  ]);
  return { ...Object.fromEntries(defaults), ...chosen };
}

export function optionsIn(game: Game, state: unknown): Options {
  return (game.rules.optionsOf(state) ?? {}) as Options;
}

export function humanSeatsIn(game: Game, state: unknown): readonly Seat[] {
  return game.humanSeats(optionsIn(game, state));
}

export function rankedSeatIn(game: Game, state: unknown): Seat {
  return humanSeatsIn(game, state)[0];
}
