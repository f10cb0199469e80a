import type { Direction } from '../../../core/grid';
import type { Random } from '../../../core/random';
import { periodOf, type ArcadeView } from './arcade';
import { laneOf, patrol } from './arcade-hazards';
import { Pathfinder } from './pathfinder';

/** How many steps of a mine's patrol, from where it was seen, the pilot keeps out of. */
const MINE_STEPS_AVOIDED = 2;
/** It keeps out of a comet's lane once this many ticks of warning are left. */
const LANE_AVOIDED_FROM = 6;
/** No two reactions take the same time: each is up to this many milliseconds off the mean. */
const REACTION_SPREAD = 100;

export interface Reflexes {
  /** The length of tow that it takes to the station. */
  readonly tow: number;
  /** How late it sees mines and comets, in milliseconds on average. Without this it never sees them. */
  readonly reaction?: number;
}

/**
 * Stands in for a person, to measure how hard the arcade is. It knows where its own ship and
 * whatever stands still are, but sees what moves only as it was a moment ago.
 */
export class ArcadePilot {
  /** The latest first. */
  private seen: ArcadeView[] = [];

  constructor(
    private readonly reflexes: Reflexes,
    private readonly random: Random,
  ) {}

  steer(view: ArcadeView): Direction {
    const { terrain, debris, ship } = view;
    const pathfinder = new Pathfinder(terrain, debris);
    for (const cell of ship.tow) pathfinder.block(cell);
    if (this.reflexes.reaction !== undefined) {
      const { mines, comets } = this.recall(view, this.reflexes.reaction);
      for (let mine of mines) {
        pathfinder.block(mine.cell);
        for (let steps = 0; steps < MINE_STEPS_AVOIDED; steps++) {
          mine = patrol(terrain, mine);
          pathfinder.avoid(mine.cell);
        }
      }
      for (const comet of comets.filter(({ wait }) => wait <= LANE_AVOIDED_FROM)) {
        for (const cell of laneOf(terrain, comet)) pathfinder.avoid(cell);
      }
    }
    const isFull = ship.tow.length >= this.reflexes.tow || debris.length === 0;
    return pathfinder.headingTo(isFull ? 'station' : 'debris', ship);
  }

  /** The newest frame that is at least `reaction` old. A wave starts paused, so its first frame counts. */
  private recall(view: ArcadeView, reaction: number): ArcadeView {
    if (view.wave !== this.seen.at(0)?.wave) this.seen = [];
    this.seen.unshift(view);
    this.seen.splice(1 + Math.ceil((reaction + REACTION_SPREAD) / periodOf(view)));
    const late = reaction + this.random.between(-REACTION_SPREAD, REACTION_SPREAD);
    return this.seen[Math.min(this.seen.length - 1, Math.ceil(late / periodOf(view)))];
  }
}
