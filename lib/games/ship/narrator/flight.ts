import { DIRECTIONS, type Cell, type Direction, type Size } from '../../../core/grid';
import {
  both,
  capitalised,
  joined,
  oneOf,
  phrase,
  sentence,
  type Phrase,
  type Words,
} from '../../../text/phrase';
import type { PlainCommand, Say } from '../../../ui/outline';
import type { BoardView, Controls } from '../../board';
import type { Narrator } from '../../narrator';
import { TOWARDS, WAYS } from '../../spoken-ways';
import { FIELD_SIZE } from '../rules/classic-deal';
import { cellAhead, lapLength } from '../rules/geometry';
import { Bearings, THINGS, type Thing } from './places';

const LONGEST_FLIGHT = FIELD_SIZE.width;
/** How many of a kind a command lists. */
export const MOST_TOLD = 3;

const HOW_TO_FLY = both(
  'Type up, down, left or right and a number of cells, as in right 5. Flying turn by turn enters no best scores.',
  'Escribe arriba, abajo, izquierda o derecha y un número de casillas, como en derecha 5. Volar por turnos no entra en los mejores puntajes.',
);
export const HOW_IT_STOPS = both(
  'Nothing moves until you do. The ship stops early when something happens, and before a crash that can be foreseen.',
  'Nada se mueve hasta que tú avanzas. La nave se detiene si pasa algo, y antes de un choque previsible.',
);
const SHARED = both(
  'Other people share this game and it cannot wait for you, so it cannot be flown turn by turn.',
  'Compartes esta partida con otras personas y no puede esperarte, así que no se puede volar por turnos.',
);

/** What a narrator needs to know of the field, in any mode. */
export interface Scene {
  readonly map: Size;
  readonly ship: Cell;
  readonly debris: readonly Cell[];
  readonly wraps?: boolean;
  readonly isOver: boolean;
  /** The ship stands at its start, and ticks pass without it. */
  readonly isWaiting?: boolean;
}

/** What one tick changed. */
export interface Report {
  /** What happened to the player. It ends a flight of several cells. */
  readonly own: readonly Words[];
  readonly others?: readonly Words[];
}

/** What the narrators of all three modes do alike: fly turn by turn, and say what lies each way. */
export abstract class FlightNarrator<View, Event> implements Narrator<unknown, Event> {
  readonly lessons = [HOW_IT_STOPS, HOW_TO_FLY];
  /** Set while a command flies, so that its ticks are told as one. */
  private reports?: Report[];
  /** The direction that the last command was refused as dangerous. Asking again flies it. */
  private warnedOff?: Direction;
  private before: View;

  constructor(
    protected readonly view: BoardView<View>,
    private readonly say: Say,
  ) {
    this.before = view.state;
  }

  abstract status(): Words[];
  abstract rules(): Words[];
  protected abstract readonly aim: Phrase;
  protected abstract get scene(): Scene;
  protected abstract thingAt(cell: Cell): Thing | undefined;
  /** What the ship would hit on the next tick, as far as a pilot can foresee. */
  protected abstract obstacleTo(direction: Direction): Thing | undefined;
  protected abstract report(events: readonly Event[], before: View): Report;
  /** For the `dangers` command, nearest first. */
  protected abstract dangers(): Words[];

  introduce(): Words[] {
    if (this.scene.isOver) return [];
    const isPilot = this.view.seats.length > 0;
    const lines = isPilot ? [this.aim, ...this.lessons] : this.status();
    return [...lines, ...this.tellGhost(), ...this.goals()];
  }

  look(): Words[] {
    const sights = DIRECTIONS.map((direction) => this.lookTo(direction));
    return [...sights, ...this.tellGhost(), ...this.goals()];
  }

  commands(controls?: Controls): PlainCommand[] {
    const flights = (controls ? DIRECTIONS : []).map((direction): PlainCommand => ({
      name: WAYS[direction],
      argument: 'N',
      does: both('fly N cells, or one', 'volar N casillas, o una'),
      run: (count) => controls && this.obey(direction, count, controls),
    }));
    const debris = (): Words[] =>
      this.bearings.locateNearest(THINGS.debris.name, this.scene.debris, MOST_TOLD);
    return [
      ...flights,
      listing(
        both('debris', 'desechos'),
        both('hear the nearest pieces', 'oír los más cercanos'),
        debris,
      ),
      listing(
        both('dangers', 'peligros'),
        both('hear the nearest dangers', 'oír los más cercanos'),
        () => this.dangers(),
      ),
    ];
  }

  observe(events: readonly Event[]): void {
    const { own, others } = this.report(events, this.before);
    const { isNews, standing } = this.view.ghost ?? {};
    const report = { own: isNews && standing ? [...own, standing.text] : own, others };
    this.before = this.view.state;
    if (this.reports) this.reports.push(report);
    else this.say(joined(report.own, ' '), ...(report.others ?? []));
  }

  protected get bearings(): Bearings {
    return new Bearings(this.scene.map, this.scene.ship);
  }

  /** Where to fly next. It is said after every flight. */
  protected goals(): Words[] {
    return this.bearings.locateNearest(THINGS.debris.name, this.scene.debris);
  }

  /** Why the ship cannot even try to go that way, if it cannot. */
  protected refusalOf?(direction: Direction): Phrase | undefined;

  private tellGhost(): Words[] {
    const { ghost } = this.view;
    if (!ghost) return [];
    const place = ghost.pose ? phrase`, ${this.bearings.of(ghost.pose.cell)}` : '';
    return [
      sentence(phrase`${ghost.name}${place}`),
      ...(ghost.standing ? [ghost.standing.text] : []),
    ];
  }

  /** "Right: debris at 3, wall at 12." */
  private lookTo(direction: Direction): Phrase {
    const { map, ship, wraps = false } = this.scene;
    const seen: Phrase[] = [];
    let [cell, last]: [Cell, Thing?] = [ship];
    const farthest = lapLength(map, direction) - (wraps ? 1 : 0);
    for (let distance = 1; distance <= farthest && !last?.isSolid; distance++) {
      cell = cellAhead(map, cell, direction, wraps);
      const thing = this.thingAt(cell);
      const isSameStation = thing === THINGS.station && thing === last;
      if (thing && !isSameStation) seen.push(phrase`${thing.name} ${both('at', 'a')} ${distance}`);
      last = thing;
    }
    const sights = seen.length > 0 ? joined(seen, ', ') : both('clear', 'libre');
    return phrase`${capitalised(WAYS[direction])}: ${sights}.`;
  }

  private obey(direction: Direction, typed: string, controls: Controls): void {
    const count = typed === '' ? 1 : /^\d+$/.test(typed) ? Number(typed) : 0;
    const isInsisting = this.warnedOff === direction;
    this.warnedOff = undefined;
    if (count < 1 || count > LONGEST_FLIGHT) return this.say(badCount(direction));
    const refusal = this.refusalOf?.(direction);
    if (refusal) return this.say(refusal);
    const obstacle = isInsisting ? undefined : this.obstacleTo(direction);
    if (!obstacle) return this.fly(direction, count, controls);
    this.warnedOff = direction;
    const clear = DIRECTIONS.filter((way) => !this.refusalOf?.(way) && !this.obstacleTo(way));
    this.say(warning(direction, obstacle, clear));
  }

  private fly(direction: Direction, count: number, controls: Controls): void {
    const [seat] = this.view.seats;
    const reports: Report[] = (this.reports = []);
    let [flown, obstacle]: [number, Thing?] = [0];
    while (flown < count && !obstacle && !this.scene.isOver) {
      const { isWaiting } = this.scene;
      if (!controls.step(seat, direction)) break;
      if (!isWaiting) flown++;
      if (reports.at(-1)?.own.length) break;
      if (flown < count) obstacle = this.obstacleTo(direction);
    }
    this.reports = undefined;
    if (reports.length > 0) this.tellFlight(direction, flown, reports, obstacle);
    else this.say(SHARED);
  }

  private tellFlight(way: Direction, flown: number, reports: Report[], obstacle?: Thing): void {
    const flight = flown > 0 ? [phrase`${capitalised(WAYS[way])} ${flown}.`] : [];
    const stop = obstacle
      ? [phrase`${both('Stopped. Just ahead:', 'Alto. Justo delante:')} ${obstacle.name}.`]
      : [];
    const own = reports.flatMap((report) => report.own);
    this.say(
      joined([...flight, ...stop, ...own, ...(this.scene.isOver ? [] : this.goals())], ' '),
      ...reports.flatMap(({ others = [] }) => others),
    );
  }
}

/** A command that only reads. */
export function listing(name: Phrase, does: Phrase, list: () => Words[]): PlainCommand {
  return {
    name,
    does,
    run(_, say) {
      const lines = list();
      say(...(lines.length > 0 ? lines : [both('There are none.', 'No hay.')]));
    },
  };
}

function badCount(direction: Direction): Phrase {
  const { en, es } = WAYS[direction];
  return both(
    `Give a number of cells from 1 to ${LONGEST_FLIGHT}, as in ${en} 5.`,
    `Indica un número de casillas del 1 al ${LONGEST_FLIGHT}, como en ${es} 5.`,
  );
}

function warning(direction: Direction, { name }: Thing, clear: readonly Direction[]): Phrase {
  const ways = oneOf(clear.map((way) => TOWARDS[way]));
  const instead =
    clear.length > 0
      ? phrase`${both('You can go', 'Puedes ir')} ${ways}.`
      : both('No way is clear.', 'No hay ningún camino libre.');
  const { en, es } = WAYS[direction];
  return both(
    `In the way: ${name.en}. ${instead.en} To risk it, type ${en} again.`,
    `Obstáculo: ${name.es}. ${instead.es} Para arriesgarte, repite ${es}.`,
  );
}
