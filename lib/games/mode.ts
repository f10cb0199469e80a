import type { Direction } from '../core/grid';
import type { Result } from '../core/result';
import { seatsUpTo, type Outcome, type Rules, type Seat } from '../core/rules';
import { both, type Phrase, type Words } from '../text/phrase';
import type { BotRules } from './bots';
import type { Coach } from './coach';
import type { PositionFormat } from './format';
import type { Notation } from './game-record';
import type { GhostRules } from './ghost';
import type { Marking } from './marking';
import type { Options as AnyOptions, OptionTable } from './options';
import type { Paper } from './paper';

/** What the modes of one game have in common. */
export interface Game {
  /** Its command, and the value of `game:` in a save. */
  readonly keyword: Phrase;
  readonly title: Phrase;
  readonly tagline: Phrase;
  /** The one save that a player chooses to keep, whatever its mode. */
  readonly saveFile: string;
  /** What each player's action key does, if this game uses the two. */
  readonly actionKeys?: readonly [first: Phrase, second: Phrase];
}

/** What every game's first mode is called. */
export const CLASSIC = {
  keyword: both('classic', 'clasico'),
  title: both('Classic', 'Clásico'),
};

/** For a mode that moves by itself. Players only steer, and the session plays a move each tick. */
export interface Ticks<State, Move, Event, View> {
  /** Milliseconds to the next tick. */
  period(state: State): number;
  /** One tick's move. `headings[seat - 1]` is where that seat steers, if anywhere yet. */
  move(state: State, headings: readonly (Direction | undefined)[]): Move;
  /** Where a seat is really going, if the rules can refuse a turn or make one of their own. */
  headingOf?(state: State, seat: Seat): Direction | undefined;
  /** Where the computer steers on this tick, for a seat that no person plays. It must be quick. */
  pilot?(view: View, seat: Seat): Direction | undefined;
  /** How many objects a tick handles. The more there are, the shorter a history that is accepted. */
  objectCount?(state: State): number;
  /** Whether the ticks stop after these events, until a player steers again. */
  waitsAfter?(events: readonly Event[]): boolean;
}

/** For a mode that is played against the clock. All times are milliseconds of playing time. */
export interface TimeLimit<State, Move> {
  /** A player's move with its time in it, so that the history can be verified. */
  stamp(move: Move, time: number): Move;
  deadline(state: State): number;
  /** The move that the session plays at the deadline, which must end the game. */
  timeUp(state: State): Move;
}

/** What par counts in a mode's levels. Less is better. A level is cleared when its first person wins. */
export type LevelRules<Event> =
  | { readonly unit: 'ticks' | 'seconds' }
  | {
      readonly unit: 'turns';
      /** Whether the move with these events used up a turn. */
      endsTurn(events: readonly Event[]): boolean;
    };

/** What a turn is, in a mode whose turns can be taken back. By default every move is one. */
export interface UndoRules<State, Move, Event> {
  /** A move that is no part of a turn, such as a change of piece. */
  isFree?(move: Move): boolean;
  /** Whether the next move belongs to the same turn as the move with these events. */
  turnGoesOn?(events: readonly Event[]): boolean;
  /** Whether undo is part of this game, and so does not make it practice. */
  isPartOf?(state: State): boolean;
}

interface NoSolution {
  readonly why: Phrase;
  /** False if the search gave up, so that there may still be a solution. */
  readonly isProved: boolean;
}

/** For a mode whose par can be proved. */
export interface Solving<State, Move> {
  /** A solution from the opening in the fewest turns, or why there is none. Unless brief, it may take seconds. */
  solve(state: State, isBrief?: boolean): Result<{ start: State; moves: Move[] }, NoSolution>;
  parOf(state: State): number | undefined;
  /** The turns that each attempt took, or 0 if it failed. */
  attemptsIn(state: State): readonly number[];
  /** Heads the line that shares a daily game's attempts. */
  readonly shareTitle: Words;
}

/** How many times a player has done each thing, by the name that the record gives it. */
export type Feats = Readonly<Record<string, number | undefined>>;

/** For a mode that carries over from one game to the next, through the player's record. */
export interface Career<State> {
  /** What a finished game adds. The names are stored, so they never change. */
  featsOf(state: State, isPractice: boolean): string[];
  /** The option that a player climbs, whose values count from 1. */
  readonly ladder: string;
  /** The value to play next. */
  nextRung(feats: Feats): number;
  /** Set if a value above `nextRung` is only practice. It says why. */
  readonly locked?: Phrase;
  /** How far up the ladder the player is. A result shows it after its rank, or in place of why it has none. */
  standing?(feats: Feats, state: State): Phrase | undefined;
  /** For the record. */
  describe(feats: Feats): { name: Words; value: Words; about: Words }[];
}

/** How a game stands at any moment, won or not, for the standings of a race or a contest. */
export interface Tally {
  readonly score: number;
  /** How far it has got, where the score does not tell. It orders those who have not won. */
  readonly progress?: number;
  /** The mode's own columns, always the same ones. Each title is one lower-case word. */
  readonly figures: readonly (readonly [title: Phrase, value: number])[];
}

/** One way to play a game: all that a session needs, and nothing that draws. */
export interface Mode<
  Options = AnyOptions,
  State = unknown,
  Move = unknown,
  Event = unknown,
  View = State,
> {
  readonly game: Game;
  /** The value of `--mode`, and of `mode:` in a save. */
  readonly keyword: Phrase;
  readonly title: Phrase;
  /** What follows the game's title, where `title` would repeat it. */
  readonly subtitle?: Phrase;
  /** A sentence or two for the set-up. */
  readonly about: Phrase;
  /** The file of its ten best scores. */
  readonly tableFile: string;
  readonly rules: Rules<Options, State, Move, Event>;
  readonly notation: Notation<Move>;
  readonly format: PositionFormat<State>;
  readonly options: OptionTable<Options>;
  /** Why these options do not go together, if they do not. */
  checkOptions?(options: Options): Phrase | undefined;
  /** The options that a daily game's date decides. */
  optionsOfDay?(date: string): Partial<Options>;
  /**
   * For a mode that is slow to deal: one short round of the work, counted from 0. The first round
   * that gives a state gives that of `rules.start`.
   */
  dealRound?(options: Options, seed: number, round: number): State | undefined;
  /** Whether the name is asked for before play, and not only once the game ranks. */
  readonly asksNameFirst: boolean;

  seatCount(options: Options): number;
  /** The seats that people play. The first is the one that can rank. */
  humanSeats(options: Options): readonly Seat[];
  /** What to call a seat that has no name. */
  seatName?(options: Options, seat: Seat): Phrase;
  /** All that these seats may know between them. Without it, the state holds no secret. */
  view?(state: State, seats: readonly Seat[]): View;
  /** What these seats may hear of a move that led to `state`. Without it, they hear everything. */
  eventsFor?(events: readonly Event[], state: State, seats: readonly Seat[]): readonly Event[];
  /** The computer's next moves, on its turn. They are played together, after a short pause. */
  think?(view: View, seat: Seat): Move[];
  readonly ticks?: Ticks<State, Move, Event, View>;
  readonly timeLimit?: TimeLimit<State, Move>;
  /** Without it, a file with a title is an ordinary save, and not a level. */
  readonly levels?: LevelRules<Event>;
  /** For `games print`. */
  readonly paper?: Paper<State>;
  /** Without it there is no undo. It is not for a mode with ticks. */
  readonly undo?: UndoRules<State, Move, Event>;
  readonly solving?: Solving<State, Move>;
  readonly career?: Career<State>;
  /** Without it, a win has the full mark and anything else has none. */
  readonly marking?: Marking<State>;
  readonly coach?: Coach<State, Move, Event, View>;
  /** For `--bot` and `games tournament`. */
  readonly bots?: BotRules<Options, State, View>;
  readonly ghosts?: GhostRules<Event, View>;
  /** Whether a game is meant for several sittings. Leaving one then keeps it under Continue. */
  readonly isLong?: boolean;
  /** The option that says how well the computer plays, and its levels from the weakest. */
  readonly rivals?: { readonly option: string; readonly levels: Readonly<Record<string, Phrase>> };
  /** Set on a mode that results suggest to every newcomer. It is the suggestion's label. */
  readonly invitation?: Phrase;
  /** A way to play on after winning. */
  readonly encore?: {
    readonly move: Move;
    readonly label: Phrase;
    /** Whether `state` continues a win with that score. Used when the game has no history. */
    follows(state: State, score: number): boolean;
  };

  /** Whether a move asks for help, which races and contests refuse. */
  isHint?(move: Move): boolean;
  /** What makes this game practice, such as a hint or an easier option. */
  practiceReason(state: State): Phrase | undefined;
  /** The score if the game stopped here, or why it would have none. */
  score(state: State): Result<number, Phrase>;
  /** The standing of the first person's seat. Without it, standings go by `score` alone. */
  tally?(state: State): Tally;
  /** For a mode with several seats, once it is over: who won. None in a draw among all. */
  winners?(state: State): readonly Seat[];
  /** A few words for a list of saves. */
  progress(state: State): Phrase;
  /** Milliseconds a step in a replay. */
  pace(state: State): number;
}

export function isClassic(mode: Mode): boolean {
  return mode.keyword.en === CLASSIC.keyword.en;
}

export function humanSeatsIn(mode: Mode, state: unknown): readonly Seat[] {
  return mode.humanSeats(mode.rules.optionsOf(state));
}

export function allSeatsIn(mode: Mode, state: unknown): readonly Seat[] {
  return seatsUpTo(mode.seatCount(mode.rules.optionsOf(state)));
}

export function rankedSeatIn(mode: Mode, state: unknown): Seat {
  return humanSeatsIn(mode, state)[0];
}

/** Empty while the game goes on, and in a draw among all. */
export function winnersIn(mode: Mode, state: unknown): readonly Seat[] {
  const outcome = mode.rules.outcome(state);
  if (!outcome) return [];
  return mode.winners?.(state) ?? { won: [1], lost: [2], draw: [] }[outcome];
}

/** How it ended for one seat. A win that is shared is a draw. */
export function outcomeFor(mode: Mode, state: unknown, seat: Seat): Outcome | undefined {
  if (!mode.rules.outcome(state)) return undefined;
  const winners = winnersIn(mode, state);
  if (winners.length > 0 && !winners.includes(seat)) return 'lost';
  return winners.length === 1 ? 'won' : 'draw';
}

export function viewOf(mode: Mode, state: unknown, seats: readonly Seat[]): unknown {
  return mode.view ? mode.view(state, seats) : state;
}

/** What to call each seat. Empty where a name has not been asked for. */
export function seatNames(
  mode: Mode,
  state: unknown,
  names: readonly (string | undefined)[],
): Words[] {
  const options = mode.rules.optionsOf(state);
  return allSeatsIn(mode, state).map(
    (seat) => names[seat - 1] ?? mode.seatName?.(options, seat) ?? '',
  );
}

/** "Number Soup", or for another mode than the classic one, "Number Soup, Rush". */
export function fullTitleOf(mode: Mode): Phrase {
  const { game, subtitle: title = mode.title } = mode;
  if (isClassic(mode)) return game.title;
  return both(`${game.title.en}, ${title.en}`, `${game.title.es}, ${title.es}`);
}
