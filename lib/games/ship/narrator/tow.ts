import type { Cell, Direction } from '../../../core/grid';
import { both, phrase, type Phrase, type Words } from '../../../text/phrase';
import type { PlainCommand } from '../../../ui/outline';
import type { Controls } from '../../board';
import { fixturesOf, type Terrain } from '../rules/geometry';
import { headingAfter, towValue, type Ship } from '../rules/tow';
import { piecesOf } from '../ui/text';
import { FlightNarrator, listing } from './flight';
import { THINGS, type Thing } from './places';

/** In the order of `Ground`. */
const GROUND = [undefined, THINGS.station, THINGS.hazard, THINGS.wall];

interface TowView {
  readonly terrain: Terrain;
  readonly debris: readonly Cell[];
}

function worthOf(pieces: number): Phrase {
  const points = towValue(pieces);
  return phrase`${piecesOf(pieces)}, ${points} ${both('points', 'puntos')}.`;
}

export function delivered(pieces: number): Phrase {
  return phrase`${both('Delivered', 'Entrega:')} ${worthOf(pieces)}`;
}

/** What the narrators of the arcade and the arena say alike. */
export abstract class TowNarrator<View extends TowView, Event> extends FlightNarrator<View, Event> {
  protected abstract shipIn(state: View): Ship;

  override commands(controls?: Controls): PlainCommand[] {
    const does = both('hear where to deliver', 'oír dónde se entrega');
    return [...super.commands(controls), listing(THINGS.station.name, does, () => this.station())];
  }

  protected get ship(): Ship {
    return this.shipIn(this.view.state);
  }

  protected thingAt(cell: Cell): Thing | undefined {
    const { terrain, debris } = this.view.state;
    if (this.ship.tow.includes(cell)) return THINGS.tow;
    return debris.includes(cell) ? THINGS.debris : GROUND[terrain.ground[cell]];
  }

  protected override goals(): Words[] {
    return [...super.goals(), ...(this.ship.tow.length > 0 ? this.station() : [])];
  }

  protected override refusalOf(direction: Direction): Phrase | undefined {
    if (headingAfter(this.ship, direction) === direction) return undefined;
    return both('With a tow you cannot reverse.', 'Con remolque no puedes dar media vuelta.');
  }

  /** What to say if the tow has grown since `before`. */
  protected collection(before: View): Phrase[] {
    const { length } = this.ship.tow;
    if (length <= this.shipIn(before).tow.length) return [];
    return [both(`Collected, ${length} in tow.`, `Recogido, llevas ${length}.`)];
  }

  protected towStatus(): Phrase {
    const { length } = this.ship.tow;
    if (length === 0) return both('Nothing in tow.', 'Sin remolque.');
    return phrase`${both('In tow:', 'En el remolque:')} ${worthOf(length)}`;
  }

  private station(): Words[] {
    const { stations } = fixturesOf(this.view.state.terrain);
    return this.bearings.locateNearest(THINGS.station.name, stations);
  }
}
