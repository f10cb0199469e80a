import { sum } from '../../../core/lists';
import { actionsOf, perform } from './heroes';
import { flagsLeft, TRAITS, type Action, type Hero, type HeroesState } from './heroes-state';

/** What a solution may do. */
interface Limits {
  readonly turns: number;
  readonly abilities?: number;
  /** The turns that it must begin with. They are left out of the solution that is given. */
  readonly after?: readonly Action[];
  /** Which turn may come next. */
  readonly opensWith?: (action: Action) => boolean;
}

/** Finds solutions by playing the heroes' rules. It counts positions and not time, so it is the same everywhere. */
export class Solver {
  /** The positions looked at so far. Past `budget`, every search fails at once. */
  positions = 0;
  private moves = 0;
  /** By position and abilities allowed: the most turns that are known to be too few. */
  private readonly tooFew = new Map<string, number>();

  constructor(
    private readonly opening: HeroesState,
    private readonly budget: number,
    /** For a large map, where one position may have hundreds of moves. */
    private readonly mostMoves = Infinity,
  ) {}

  get isSpent(): boolean {
    return this.positions > this.budget || this.moves > this.mostMoves;
  }

  /** A solution in the fewest turns, if there is one in `most`. */
  shortest(most: number): Action[] | undefined {
    for (let turns = 1; turns <= most && !this.isSpent; turns++) {
      const solution = this.solve({ turns });
      if (solution) return solution;
    }
    return undefined;
  }

  /** Undefined proves that there is none, unless the budget is spent. */
  solve({ turns, abilities = Infinity, after = [], opensWith }: Limits): Action[] | undefined {
    const state = after.reduce((before, action) => perform(before, action).state, this.opening);
    const left = turns - after.length;
    return this.expand(state, this.changesIn(state), flagsLeft(state), left, abilities, opensWith);
  }

  private search(
    state: HeroesState,
    changes: string,
    flags: number,
    turns: number,
    abilities: number,
  ): Action[] | undefined {
    if (flags === 0) return [];
    if (flags > turns + Math.min(abilities, extraFlags(state, turns))) return undefined;
    const key = keyOf(state, changes, abilities);
    if (turns <= (this.tooFew.get(key) ?? 0)) return undefined;
    const solution = this.expand(state, changes, flags, turns, abilities);
    if (!solution) this.tooFew.set(key, turns);
    return solution;
  }

  private expand(
    state: HeroesState,
    changes: string,
    flags: number,
    turns: number,
    abilities: number,
    allows?: (action: Action) => boolean,
  ): Action[] | undefined {
    this.positions++;
    if (this.isSpent) return undefined;
    const { tiles } = state.map;
    const mustTake = flags - (turns - 1) - Math.min(abilities, extraFlags(state, turns - 1, 1));
    const actions = actionsOf(state);
    // Standing still is a pass, which is all that a frozen team can do.
    if (actions.length === 0) actions.push({ hero: 0, to: state.teams[0][0].cell });
    for (const action of actions) {
      const { hero, to, target } = action;
      const robs = target !== undefined && state.teams[0][hero].kind === 'bandit';
      const lands = target !== undefined && tiles[target] === 'flag';
      const taken = Number(tiles[to] === 'flag') + Number(robs || lands);
      const left = abilities - Number(target !== undefined);
      if (taken < mustTake || left < 0 || allows?.(action) === false) continue;
      this.moves++;
      const next = perform(state, action).state;
      const changed = next.map === state.map ? changes : this.changesIn(next);
      const rest = this.search(next, changed, flags - taken, turns - 1, left);
      if (rest) return [action, ...rest];
    }
    return undefined;
  }

  /** A tile only ever turns to floor, so the cells that have changed tell the whole map. */
  private changesIn({ map: { tiles } }: HeroesState): string {
    const first = this.opening.map.tiles;
    let changes = '';
    for (let cell = 0; cell < tiles.length; cell++)
      if (tiles[cell] !== first[cell]) changes += String.fromCharCode(cell);
    return changes;
  }
}

/**
 * A walk takes one flag at most. This is the most that abilities could add in `turns`, if they
 * begin `wait` turns from now.
 */
function extraFlags({ teams: [own, rivals] }: HeroesState, turns: number, wait = 0): number {
  const usesOf = ({ kind, cooldown }: Hero): number =>
    Math.max(0, Math.ceil((turns - Math.max(0, cooldown - wait)) / (TRAITS[kind].cooldown + 1)));
  let [leaps, thefts] = [0, 0];
  for (const hero of own) {
    if (hero.kind === 'acrobat') leaps += usesOf(hero);
    if (hero.kind === 'bandit') thefts += usesOf(hero);
  }
  return leaps + (thefts && Math.min(thefts, sum(rivals.map(({ flags }) => flags))));
}

function keyOf({ teams }: HeroesState, changes: string, abilities: number): string {
  const codes = [Math.min(abilities, 99)];
  for (const team of teams) {
    for (const { cell, cooldown, frozen, safe, flags } of team) {
      // Which of the player's heroes carries a flag makes no difference.
      codes.push(cell, cooldown + 10 * frozen, team === teams[0] ? 0 : safe + 10 * flags);
    }
  }
  return String.fromCharCode(...codes) + changes;
}
