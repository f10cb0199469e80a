import { sum } from '../../core/lists';
import type { GhostView } from '../../games/board';
import {
  extendCourse,
  gainsOver,
  isBeyond,
  leadAt,
  poseBeside,
  startCourse,
  type Course,
  type Gain,
  type GhostRules,
  type Split,
  type Stage,
} from '../../games/ghost';
import { ticksText } from '../../games/level';
import type { GameView } from '../../session/participant';
import { aloud, both, capitalised, phrase, sentence, type Words } from '../../text/phrase';
import type { Notice } from '../../ui/chrome';
import type { Action } from '../../ui/screen';

export const GHOST_KEY = 'g';
const GHOST = both('ghost', 'fantasma');
const NO_GHOST = both('No ghost.', 'Sin fantasma.');
/** The most places that a result names, which is all that a phone's panel holds. */
const MOST_GAINS = 3;

export interface Ghost {
  /** Worded to follow "ahead of", as in "your best". */
  readonly name: Words;
  readonly course: Course;
}

/** The ghosts that a flight can be compared with. It lasts from one try to the next. */
export class GhostRace {
  private choice: 'first' | 'none' | 'second';
  private own: Course = [];
  private isWon = false;
  /** The split of the latest tick, if it had one. */
  private fresh?: readonly [Stage, Split];

  /** `first` is on from the start. The key turns it off, and then brings `second`. */
  constructor(
    private readonly rules: GhostRules,
    private first?: Ghost,
    private readonly second?: Ghost,
  ) {
    this.choice = first ? 'first' : 'none';
  }

  begin({ state }: GameView): void {
    this.own = startCourse(this.rules, state);
    this.fresh = undefined;
  }

  /** For a try that was begun in an earlier sitting. */
  continueFrom(flown: Course): void {
    this.own = flown;
  }

  /** Makes the flight that has just ended the first ghost. */
  keepAs(name: Words): void {
    if (!this.first && this.choice === 'none') this.choice = 'first';
    this.first = { name, course: this.own };
  }

  observe({ state: view, outcome }: GameView, events: readonly unknown[]): void {
    const stage = this.own[this.own.length - 1];
    this.isWon = outcome === 'won';
    const split = extendCourse(this.own, this.rules, { view, events, isWon: this.isWon });
    this.fresh = split && [stage, split];
  }

  get view(): GhostView | undefined {
    const { ghost, own, fresh } = this;
    if (!ghost) return undefined;
    // The finish of one stage stays on show until the first piece of the next.
    const stage = own.findLast(({ splits }) => splits.length > 0);
    const standing = stage?.splits.findLast((split) => standingAt(ghost, stage, split));
    return {
      pose: poseBeside(own, ghost.course),
      name: aloud(ghost.name, phrase`${capitalised(GHOST)}: ${ghost.name}`),
      standing: stage && standing && standingAt(ghost, stage, standing),
      isNews: fresh !== undefined,
    };
  }

  action(say: (words: Words) => void): Action | undefined {
    const { first, second } = this;
    const does = both('change the ghost, or turn it off', 'cambiar de fantasma, o quitarlo');
    const run = (): void => {
      if (this.choice === 'none') this.choice = second ? 'second' : 'first';
      else this.choice = this.choice === 'second' && first ? 'first' : 'none';
      say(sentence(this.view?.name ?? NO_GHOST));
    };
    const command = { name: GHOST, does };
    return (first ?? second) && { keys: [GHOST_KEY, 'tab'], label: GHOST, command, run };
  }

  /** For the result: the lead in all, and where most was won and lost. */
  details(): Words[] {
    // Someone who clears a level for the first time still wants to know where the ticks went.
    const ghost = this.ghost ?? (this.isWon && !this.first ? this.second : undefined);
    const gains = ghost ? gainsOver(this.own, ghost.course) : [];
    if (!ghost || gains.length === 0) return [];
    const stages = [...new Set(gains.map(({ stage }) => stage))];
    const parts =
      stages.length === 1
        ? gains.map(({ split, ticks }) => ({ ticks, where: placeOf(split) }))
        : stages.map((number) => ({
            ticks: totalOf(gains.filter(({ stage }) => stage === number)),
            where: phrase`${both('in', 'en')} ${this.rules.stageName} ${number}`,
          }));
    const lines = largest(parts).map(({ ticks, where }) => {
      const verb = ticks > 0 ? both('Won', 'Ganaste') : both('Lost', 'Perdiste');
      return phrase`${verb} ${Math.abs(ticks)} ${where}`;
    });
    return [leadOver(ghost, totalOf(gains)), ...lines];
  }

  private get ghost(): Ghost | undefined {
    return this.choice === 'none' ? undefined : this[this.choice];
  }
}

function standingAt(ghost: Ghost, stage: Stage, split: Split): Notice | undefined {
  const lead = leadAt(ghost.course, stage, split);
  if (lead === undefined) {
    const spoken = phrase`${both('Further than', 'Llegas más lejos que')} ${ghost.name}.`;
    const text = aloud(both('ghost outflown', 'fantasma superado'), spoken);
    return isBeyond(ghost.course, stage, split) ? { text, tone: 'good' } : undefined;
  }
  const spoken = sentence(leadOver(ghost, lead));
  if (lead === 0) return { text: aloud(both('neck and neck', 'a la par'), spoken), tone: 'text' };
  const side = lead > 0 ? both('ahead', 'de ventaja') : both('behind', 'de retraso');
  return {
    text: aloud(phrase`${Math.abs(lead)} ${side}`, spoken),
    tone: lead > 0 ? 'good' : 'bad',
  };
}

function leadOver({ name }: Ghost, lead: number): Words {
  if (lead === 0) return phrase`${both('Even with', 'Empate con')} ${name}`;
  const side = lead > 0 ? both('ahead of', 'menos que') : both('behind', 'más que');
  return phrase`${ticksText(Math.abs(lead))} ${side} ${name}`;
}

function placeOf({ kind, pieces }: Split): Words {
  if (kind === 'finish') return both('on the last stretch', 'en el último tramo');
  return kind === 'piece'
    ? both(`on the way to piece ${pieces}`, `camino de la pieza ${pieces}`)
    : both(`delivering piece ${pieces}`, `al entregar la pieza ${pieces}`);
}

function totalOf(gains: readonly Gain[]): number {
  return sum(gains.map(({ ticks }) => ticks));
}

/** In the order flown. The largest gain and the largest loss are always among them. */
function largest<Part extends { ticks: number }>(parts: readonly Part[]): Part[] {
  const bySize = parts
    .filter(({ ticks }) => ticks !== 0)
    .sort((one, other) => Math.abs(other.ticks) - Math.abs(one.ticks));
  const opposite = bySize.filter(({ ticks }) => ticks * bySize[0].ticks < 0).slice(0, 1);
  const kept = [...new Set([...opposite, ...bySize])].slice(0, MOST_GAINS);
  return parts.filter((part) => kept.includes(part));
}
