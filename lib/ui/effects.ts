import { Alarm, type Clock } from '../core/clock';
import { cellAt, columnOf, rowOf, type Cell, type Size } from '../core/grid';
import { range } from '../core/lists';
import type { Span } from './frame';
import { sprites } from './sprite';
import { BOLD, Ink } from './style';

/** What a game says has happened. */
export type Effect =
  | {
      readonly path: readonly Cell[];
      readonly look: Span;
      /** What lies at the end of the path until then. */
      readonly goal?: Span;
      /** The cell where the moving thing already is in the state. It is hidden until it arrives. */
      readonly hides?: Cell;
    }
  | { readonly burst: keyof typeof BURSTS; readonly cells: readonly Cell[] };

/** No effect lasts a quarter of a second. */
const LONGEST_MS = 220;
const FRAME_MS = { step: 45, burst: 70 };

const ART = sprites(
  ['core', 'ring', 'sparks', 'flake', 'blast', 'smoke'],
  `
  ....  .##.  #..#  w##w  y..y  r..d
  .ww.  #ww#  ....  #ww#  .wy.  .d..
  .ww.  #ww#  ....  #ww#  .yw.  ..r.
  ....  .##.  #..#  w##w  y..y  d..r`,
);

/** The frames of each burst. `collect` is frequent, so its text stays the same, to send fewer bytes. */
const BURSTS = {
  collect: [
    ['++', Ink.yellow, ART.ring],
    ['++', Ink.yellow, ART.sparks],
  ],
  freeze: [
    ['**', Ink.white | BOLD, ART.core],
    ['**', Ink.blue | BOLD, ART.flake],
    ['::', Ink.blue, ART.sparks],
  ],
  magic: [
    ['<>', Ink.violet | BOLD, ART.core],
    ['><', Ink.violet | BOLD, ART.ring],
    ["''", Ink.violet, ART.sparks],
  ],
  crash: [
    ['##', Ink.yellow | BOLD, ART.blast],
    ['%%', Ink.orange, ART.ring],
    ['..', Ink.red, ART.smoke],
  ],
} as const satisfies Record<string, readonly Span[]>;

/** One frame of an animation. */
interface Step {
  readonly until: number;
  readonly marks: readonly (readonly [Cell, Span])[];
  readonly hides: readonly (Cell | undefined)[];
}

interface EffectsHost {
  readonly clock: Clock;
  isOn(): boolean;
  /** How many keys and taps there have been. One more cuts every effect short. */
  inputs(): number;
  redraw(): void;
}

/** Times the effects of one board. They only decorate: the game has already moved on. */
export class Effects {
  /** Each move's effects run by themselves, so that a quick reply never waits for them. */
  private animations: Step[][] = [];
  private inputs = 0;
  private readonly alarm: Alarm;

  constructor(private readonly host: EffectsHost) {
    this.alarm = new Alarm(host.clock);
  }

  get isOn(): boolean {
    return this.host.isOn();
  }

  /** What to draw over the board just now. */
  get marks(): Step['marks'] {
    return this.currentSteps().flatMap(({ marks }) => marks);
  }

  /** Whether what stands at this cell is still on its way there. */
  hides(cell: Cell): boolean {
    return this.currentSteps().some(({ hides }) => hides.includes(cell));
  }

  /** Shows one after another. */
  play(effects: readonly Effect[]): void {
    if (!this.isOn || effects.length === 0) return;
    let until = this.host.clock.now();
    const animation = effects.flatMap((effect, index) => {
      const frames = framesOf(effect);
      const ms = Math.min(
        FRAME_MS['path' in effect ? 'step' : 'burst'],
        LONGEST_MS / frames.length,
      );
      const hides = effects.slice(index).map((one) => ('path' in one ? one.hides : undefined));
      return frames.map((marks): Step => ({ until: (until += Math.floor(ms)), marks, hides }));
    });
    // Takes note of the key that made this move, or it would cut this effect short.
    this.currentSteps();
    this.animations.push(animation);
    this.awaitChange();
  }

  stop(): void {
    this.animations = [];
    this.alarm.cancel();
  }

  /** Also drops the animations that have ended, or that a key has cut short. */
  private currentSteps(): Step[] {
    const { host } = this;
    if (this.inputs !== host.inputs()) this.stop();
    this.inputs = host.inputs();
    const now = host.clock.now();
    this.animations = this.animations.filter((steps) => steps.some(({ until }) => until > now));
    return this.animations.flatMap((steps) => steps.find(({ until }) => until > now) ?? []);
  }

  private awaitChange(): void {
    const ends = this.currentSteps().map(({ until }) => until);
    if (ends.length === 0) return;
    this.alarm.at(Math.min(...ends), () => {
      this.host.redraw();
      this.awaitChange();
    });
  }
}

function framesOf(effect: Effect): Step['marks'][] {
  if ('burst' in effect)
    return BURSTS[effect.burst].map((look) => effect.cells.map((cell) => [cell, look]));
  const { path, look, goal } = effect;
  const waiting: Step['marks'] = goal ? [[path[path.length - 1], goal]] : [];
  return path.map((cell) => [...waiting, [cell, look]]);
}

/** The cells on a straight line, with both its ends. */
export function lineBetween(map: Size, from: Cell, to: Cell): Cell[] {
  const [row, column] = [rowOf(map, from), columnOf(map, from)];
  const [down, across] = [rowOf(map, to) - row, columnOf(map, to) - column];
  const steps = Math.max(Math.abs(down), Math.abs(across), 1);
  const part = (step: number, whole: number): number => Math.round((whole * step) / steps);
  return range(steps + 1).flatMap(
    (step) => cellAt(map, row + part(step, down), column + part(step, across)) ?? [],
  );
}
