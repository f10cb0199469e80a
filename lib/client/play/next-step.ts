import { sum } from '../../core/lists';
import type { Outcome } from '../../core/rules';
import type { Medal } from '../../games/level';
import type { Mode } from '../../games/mode';
import type { Options } from '../../games/options';

/** How a game ended for its player. */
export interface GameEnding {
  readonly mode: Mode;
  readonly options: Options;
  /** Undefined if several people shared the keyboard. */
  readonly outcome?: Outcome;
  readonly isDaily: boolean;
  /** `firstMedal` is set only on the try that first clears the level. */
  readonly level?: { readonly firstMedal?: Medal; readonly hasNext: boolean };
}

/** What the player has done, this game included. */
export interface Experience {
  /** The games played in each mode of the catalog, in its order. */
  readonly games: ReadonlyMap<Mode, number>;
  readonly levels: number;
  isDailyDone(mode: Mode): boolean;
}

export type NextStep =
  | { readonly kind: 'levels' | 'next level' | 'retry' | 'better medal' }
  | { readonly kind: 'harder' | 'easier'; readonly rival: string }
  | { readonly kind: 'mode' | 'daily'; readonly mode: Mode };

/** Up to this many games and levels, suggestions favour what the player has not tried yet. */
const NEWCOMER = 8;

/** The one thing that a result suggests. */
export function nextStep(ending: GameEnding, past: Experience): NextStep {
  const { mode, outcome, level } = ending;
  const modes = [...past.games.keys()];
  const gamesIn = (one: Mode): number => past.games.get(one) ?? 0;
  const isNewcomer = sum([...past.games.values()]) + past.levels <= NEWCOMER;

  // A long game comes last, since it would take all of a newcomer's first sitting.
  const invited = modes.filter((one) => one.invitation && gamesIn(one) === 0);
  const toMeet = invited.find(({ isLong }) => !isLong) ?? invited.at(0);
  const unmet: NextStep | undefined =
    past.levels === 0 ? { kind: 'levels' } : toMeet && { kind: 'mode', mode: toMeet };

  const rivals = ending.isDaily ? [] : Object.keys(mode.rivals?.levels ?? {});
  const rung = rivals.indexOf(String(ending.options[mode.rivals?.option ?? '']));
  const sequel = level ? afterLevel(level, outcome) : afterRival(rivals, rung, outcome);
  // After a newcomer's first level or easiest rival, suggest the next. Then what they have not tried.
  const isFirstStep = level ? past.levels === 1 : rung === 0;
  const isShownAround = isNewcomer && !ending.isDaily;
  if (sequel && (isFirstStep || !unmet || !isShownAround)) return sequel;
  if (unmet && isShownAround) return unmet;

  // After a daily game, suggest any other. Otherwise only one whose options depend on the date.
  const others = modes.filter((one) => one !== mode);
  const dailies = [
    ...modes.filter((one) => one.optionsOfDay && !(one === mode && ending.isDaily)),
    ...(ending.isDaily ? others.filter(({ isLong }) => !isLong) : []),
  ];
  const daily = dailies.find((one) => !past.isDailyDone(one));
  if (daily) return { kind: 'daily', mode: daily };
  const isFar = (one: Mode): number => Number(one.game !== mode.game);
  const rarest = others
    .filter((one) => !one.isLong || gamesIn(one) === 0)
    .sort((one, other) => gamesIn(one) - gamesIn(other) || isFar(one) - isFar(other));
  return unmet ?? { kind: 'mode', mode: rarest.at(0) ?? mode };
}

/** A better medal is suggested only once, so that nobody is held at a par that they cannot reach. */
function afterLevel(
  level: NonNullable<GameEnding['level']>,
  outcome?: Outcome,
): NextStep | undefined {
  if (outcome !== 'won') return { kind: 'retry' };
  if (level.firstMedal === 'bronze') return { kind: 'better medal' };
  return level.hasNext ? { kind: 'next level' } : undefined;
}

function afterRival(rivals: string[], rung: number, outcome?: Outcome): NextStep | undefined {
  if (outcome === 'won' && rung >= 0 && rung < rivals.length - 1)
    return { kind: 'harder', rival: rivals[rung + 1] };
  return outcome === 'lost' && rung > 0 ? { kind: 'easier', rival: rivals[rung - 1] } : undefined;
}
