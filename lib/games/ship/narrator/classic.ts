import type { Cell, Direction } from '../../../core/grid';
import { both, type Phrase, type Words } from '../../../text/phrase';
import { shipRules, type ShipEvent, type ShipState } from '../rules/classic';
import { cellAhead } from '../rules/geometry';
import { CLASSIC_AIM, SCORING } from '../ui/text';
import { FlightNarrator, HOW_IT_STOPS, MOST_TOLD, type Report, type Scene } from './flight';
import { THINGS, type Thing } from './places';

function debrisLeft({ field }: ShipState): Phrase {
  const count = field.debris.length;
  return both(`${count} to collect.`, count === 1 ? 'Falta 1.' : `Faltan ${count}.`);
}

export class ShipNarrator extends FlightNarrator<ShipState, ShipEvent> {
  protected readonly aim = CLASSIC_AIM;

  status(): Words[] {
    const { level, collected, field } = this.view.state;
    const [en, es] = this.view.isLevel ? ['', ''] : [`Level ${level}. `, `Nivel ${level}. `];
    return [
      both(
        `${en}To collect: ${field.debris.length}. Collected: ${collected}.`,
        `${es}Desechos que faltan: ${field.debris.length}. Recogidos: ${collected}.`,
      ),
    ];
  }

  rules(): Words[] {
    return [CLASSIC_AIM, HOW_IT_STOPS, SCORING];
  }

  protected get scene(): Scene {
    const { state } = this.view;
    const { field, wrap } = state;
    const isOver = shipRules.outcome(state) !== undefined;
    return { map: field, ship: field.ship, debris: field.debris, wraps: wrap, isOver };
  }

  protected thingAt(cell: Cell): Thing | undefined {
    const { walls, hazards, debris } = this.view.state.field;
    if (walls.has(cell)) return THINGS.wall;
    if (hazards.includes(cell)) return THINGS.hazard;
    return debris.includes(cell) ? THINGS.debris : undefined;
  }

  protected obstacleTo(direction: Direction): Thing | undefined {
    const { field, wrap } = this.view.state;
    const thing = this.thingAt(cellAhead(field, field.ship, direction, wrap));
    return thing?.isSolid ? thing : undefined;
  }

  protected dangers(): Words[] {
    return this.bearings.locateNearest(
      THINGS.hazard.name,
      this.view.state.field.hazards,
      MOST_TOLD,
    );
  }

  protected report(events: readonly ShipEvent[]): Report {
    const { state } = this.view;
    const own: Phrase[] = [];
    const has = (kind: ShipEvent['kind']): boolean => events.some((event) => event.kind === kind);
    if (has('collected')) own.push(both('Collected.', 'Recogido.'));
    if (has('new-level')) own.push(both(`Level ${state.level}.`, `Nivel ${state.level}.`));
    if (own.length > 0 && !this.scene.isOver) own.push(debrisLeft(state));
    return { own };
  }
}
