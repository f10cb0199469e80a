import { cached } from '../../core/cached';
import { fail, ok, type Result } from '../../core/result';
import { fullTitleOf, humanSeatsIn, type Mode } from '../../games/mode';
import { withDefaults, type Options } from '../../games/options';
import type { Save } from '../../games/save';
import { newSave } from '../../session/new-save';
import { both, phrase, type Phrase } from '../../text/phrase';
import { ROOM_LIMITS } from './limits';
import { optionsToSeat, seatCountsOf, variationsOf, type SeatCounts } from './seats';

/** What a room plays, and how. Its owner can change any of it between games. */
export interface RoomPlan {
  readonly mode: Mode;
  /** The options that decide who plays are set again for each game. */
  readonly options: Options;
  /** A position to play from, in place of a new board for each game. */
  readonly level?: Level;
  /** Each plays their own copy of the board. Otherwise all play on one. */
  readonly isRace: boolean;
  /** On one board, the computer joins in until there are this many players. */
  readonly fillTo?: number;
  /** On one board, the computer moves for whoever takes longer. */
  readonly turnSeconds?: number;
  readonly isPrivate: boolean;
  readonly allowsPhrases: boolean;
}

export interface Level {
  readonly name: string;
  readonly save: Save;
}

const NEEDS_RACER = both('Nobody here wants to play.', 'Aquí no hay nadie que quiera jugar.');
const NEEDS_RIVAL = both(
  'Wait for another player, or add the computer in the options.',
  'Espera a que llegue alguien, o agrega a la computadora en las opciones.',
);
const needsPeople = (count: number): Phrase =>
  both(`This game needs ${count} players.`, `Esta partida necesita ${count} jugadores.`);

/** Cached, since it tries every set of options and is called at each redraw. */
export const allSeatCountsOf = cached((mode: Mode): readonly SeatCounts[] =>
  variationsOf(mode, withDefaults(mode.options, {})).map((one) => seatCountsOf(mode, one)),
);

export function canShareBoard(mode: Mode): boolean {
  return allSeatCountsOf(mode).some(({ people }) => people > 1);
}

export function canRace(mode: Mode): boolean {
  return allSeatCountsOf(mode).some(({ people }) => people === 1);
}

export function canTimeTurns({ mode, isRace }: RoomPlan): boolean {
  return !isRace && !mode.ticks && mode.think !== undefined;
}

/** One board if the mode allows it, and otherwise a race. */
export function usualPlan(mode: Mode): RoomPlan {
  const options = withDefaults(mode.options, {}, 'inSetUp');
  return { mode, options, isRace: !canShareBoard(mode), isPrivate: false, allowsPhrases: true };
}

/** A level's seats are fixed, so one with a single human seat is played as a race. */
export function planOfLevel(level: Level): RoomPlan {
  const { mode, state } = level.save;
  const isRace = humanSeatsIn(mode, state).length === 1;
  return { ...usualPlan(mode), options: mode.rules.optionsOf(state), level, isRace };
}

/** How many can play at once. Any others watch, and get their turn in a later game. */
export function capacityOf({ mode, level, isRace }: RoomPlan): number {
  if (isRace) return ROOM_LIMITS.racers;
  if (level) return humanSeatsIn(mode, level.save.state).length;
  return Math.max(...allSeatCountsOf(mode).map(({ people }) => people));
}

/** The options of a game for that many people, or why there cannot be one. */
export function optionsFor(plan: RoomPlan, people: number): Result<Options, Phrase> {
  const { mode, options, level, isRace, fillTo = 0 } = plan;
  if (people === 0) return fail(NEEDS_RACER);
  if (level) {
    return isRace || people === capacityOf(plan)
      ? ok(options)
      : fail(needsPeople(capacityOf(plan)));
  }
  const wanted = isRace ? { people: 1 } : { people, seats: Math.max(people, fillTo) };
  const found = wanted.seats === 1 ? undefined : optionsToSeat(mode, options, wanted);
  return found ? ok(found) : fail(NEEDS_RIVAL);
}

/** The game at its start, with nobody's name in it. */
export function deal({ mode, level }: RoomPlan, options: Options, now: Date, seed: number): Save {
  if (!level) return newSave(mode, { options }, now, seed);
  const { state, seed: ownSeed, names } = level.save;
  const nameless = names.map(() => undefined);
  return { mode, state, seed: ownSeed, names: nameless, seconds: 0, edited: true, practice: true };
}

/** `names` are of the people who play, in the order of their seats. */
export function withNames(save: Save, names: readonly string[]): Save {
  const seats = humanSeatsIn(save.mode, save.state);
  return { ...save, names: save.names.map((_, index) => names[seats.indexOf(index + 1)]) };
}

export function titleOf({ mode, isRace }: RoomPlan): Phrase {
  return phrase`${fullTitleOf(mode)}${isRace ? both(' (race)', ' (carrera)') : ''}`;
}
