import type { Mode } from '../../games/mode';
import type { Options } from '../../games/options';

// A room knows no game's options. It finds out which ones seat its people by trying them all.

/** How many people play, and how many seats there are. The computer plays the rest. */
export interface SeatCounts {
  readonly people: number;
  readonly seats: number;
}

export function seatCountsOf(mode: Mode, options: Options): SeatCounts {
  return { people: mode.humanSeats(options).length, seats: mode.seatCount(options) };
}

/** Every valid way to set the mode's options, those most like `preferred` first. */
export function variationsOf(mode: Mode, preferred: Options): Options[] {
  let variations = [{ options: preferred, changes: 0 }];
  for (const [name, { choices, inRooms = [] }] of Object.entries(mode.options)) {
    const others = [...choices.map(([value]) => value), ...inRooms].filter(
      (value) => value !== preferred[name],
    );
    variations = variations.flatMap((one) => [
      one,
      ...others.map((value) => ({
        options: { ...one.options, [name]: value },
        changes: one.changes + 1,
      })),
    ]);
  }
  return variations
    .sort((one, other) => one.changes - other.changes)
    .map(({ options }) => options)
    .filter((options) => !mode.checkOptions?.(options));
}

/** The options most like `preferred` that seat `people`, in as near to `seats` as the mode can. */
export function optionsToSeat(
  mode: Mode,
  preferred: Options,
  { people, seats }: { people: number; seats?: number },
): Options | undefined {
  const miss = (options: Options): number =>
    seats === undefined ? 0 : Math.abs(mode.seatCount(options) - seats);
  return variationsOf(mode, preferred)
    .filter((options) => mode.humanSeats(options).length === people)
    .sort((one, other) => miss(one) - miss(other))
    .at(0);
}

/** Whether changing one option alone would change who plays. */
export function affectsSeats(mode: Mode, options: Options, name: string): boolean {
  const { people, seats } = seatCountsOf(mode, options);
  return mode.options[name].choices.some(([value]) => {
    const other = seatCountsOf(mode, { ...options, [name]: value });
    return other.people !== people || other.seats !== seats;
  });
}
