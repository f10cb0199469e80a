import type { Cell, Direction } from '../../../core/grid';
import { seatsUpTo, type Seat } from '../../../core/rules';
import { both, capitalised, phrase, type Phrase, type Words } from '../../../text/phrase';
import {
  isExposed,
  MATCH_TICKS,
  placeIn,
  WAIT_TICKS,
  type ArenaEvent,
  type ArenaShip,
  type ArenaView,
} from '../rules/arena';
import { fixturesOf, step } from '../rules/geometry';
import { towValue } from '../rules/tow';
import { ARENA_CRASHES, ARENA_TOWING, shipNamed } from '../ui/text';
import { HOW_IT_STOPS, MOST_TOLD, type Report, type Scene } from './flight';
import { going, movesOf, THINGS, type Thing } from './places';
import { delivered, TowNarrator } from './tow';

/** A rival this many cells away is worth a word after a flight. */
const NEAR = 4;
/** The ticks left at which the player is reminded of the time. */
const REMINDERS = [300, 60];

const AIM = both(
  `Tow debris to the station. The most points after ${MATCH_TICKS} moves wins.`,
  `Remolca desechos a la estación. Gana quien sume más puntos en ${MATCH_TICKS} avances.`,
);
const CRASHING = both(
  `The other ships fly one cell for each of yours. If you hit a wall, a hazard, a ship or any tow, you drop yours and lose ${WAIT_TICKS} moves.`,
  `Las demás naves avanzan una casilla por cada una de las tuyas. Si chocas con una pared, un peligro, una nave o un remolque, sueltas el tuyo y pierdes ${WAIT_TICKS} avances.`,
);
const ONE_PILOT = both(
  'In plain mode you fly only the first ship. The second flies straight on.',
  'En modo de texto solo pilotas la primera nave. La segunda sigue en línea recta.',
);

export class ArenaNarrator extends TowNarrator<ArenaView, ArenaEvent> {
  protected readonly aim = AIM;
  /** Someone who only watches follows the first ship. */
  private readonly seat = this.view.seats.at(0) ?? 1;

  override introduce(): Words[] {
    return [...super.introduce(), ...(this.view.seats.length > 1 ? [ONE_PILOT] : [])];
  }

  status(): Words[] {
    const { state, names, seats } = this.view;
    const byPlace = seatsUpTo(state.ships.length).sort(
      (one, other) => placeIn(state, one) - placeIn(state, other),
    );
    const standings = byPlace.map((seat) => {
      const { points, tow } = state.ships[seat - 1];
      const who = seat === seats[0] ? both('you', 'tú') : names[seat - 1];
      const towing = tow.length > 0 ? both(`, ${tow.length} in tow`, `, lleva ${tow.length}`) : '';
      return phrase`${capitalised(shipNamed(seat))}, ${who}: ${points} ${both('points', 'puntos')}${towing}.`;
    });
    return [this.timeLeft(), ...standings];
  }

  rules(): Words[] {
    return [AIM, HOW_IT_STOPS, ARENA_TOWING, CRASHING];
  }

  protected shipIn({ ships }: ArenaView): ArenaShip {
    return ships[this.seat - 1];
  }

  protected get scene(): Scene {
    const { terrain, debris, ticksLeft } = this.view.state;
    const { cell, wait } = this.shipIn(this.view.state);
    return { map: terrain, ship: cell, debris, isOver: ticksLeft === 0, isWaiting: wait > 0 };
  }

  protected override thingAt(cell: Cell): Thing | undefined {
    for (const [seat, rival] of this.rivals) {
      if (rival.cell === cell) return { name: shipNamed(seat) };
      if (rival.tow.includes(cell))
        return { name: both(`tow of ship ${seat}`, `remolque de la nave ${seat}`) };
    }
    return super.thingAt(cell);
  }

  /** Where a rival will turn cannot be foreseen, so each is taken to fly straight on. */
  protected obstacleTo(direction: Direction): Thing | undefined {
    const { state } = this.view;
    const ship = this.shipIn(state);
    const cell = step(state.terrain, ship.cell, direction);
    const fixed = super.thingAt(cell);
    // The last piece of a tow moves out of the way.
    if (fixed?.isSolid && cell !== ship.tow.at(-1)) return fixed;
    for (const [seat, rival] of isExposed(ship) ? this.rivals : []) {
      if (!isExposed(rival)) continue;
      if (step(state.terrain, rival.cell, rival.heading) === cell) return { name: shipNamed(seat) };
      if (rival.cell === cell || rival.tow.includes(cell)) return this.thingAt(cell);
    }
    return undefined;
  }

  protected override goals(): Words[] {
    return [...super.goals(), ...this.rivalsWithin(NEAR).slice(0, 1)];
  }

  protected dangers(): Words[] {
    const { hazards } = fixturesOf(this.view.state.terrain);
    return [
      ...this.rivalsWithin(Infinity).slice(0, MOST_TOLD),
      ...this.bearings.locateNearest(THINGS.hazard.name, hazards),
    ];
  }

  protected report(events: readonly ArenaEvent[], before: ArenaView): Report {
    const { state, seats } = this.view;
    const own = seats.length > 0 ? this.collection(before) : [];
    const others: Phrase[] = [];
    for (const event of events) {
      if (event.kind === 'ticked') continue;
      const ship = capitalised(shipNamed(event.seat));
      const isOwn = event.seat === seats[0];
      if (event.kind === 'crashed') {
        if (isOwn)
          own.push(ARENA_CRASHES[event.into], both('Back at the start.', 'Vuelves a la salida.'));
        else others.push(phrase`${ship} ${both('crashed.', 'chocó.')}`);
      } else if (isOwn) own.push(delivered(event.pieces));
      else others.push(phrase`${ship} ${both('scored', 'sumó')} ${towValue(event.pieces)}.`);
    }
    if (REMINDERS.includes(state.ticksLeft)) own.push(this.timeLeft());
    return { own, others };
  }

  private get rivals(): [Seat, ArenaShip][] {
    return this.view.state.ships
      .map((ship, index): [Seat, ArenaShip] => [index + 1, ship])
      .filter(([seat, { wait }]) => seat !== this.seat && wait === 0);
  }

  /** Where they are and where they are going, nearest first. */
  private rivalsWithin(cells: number): Phrase[] {
    const { bearings } = this;
    return this.rivals
      .filter(([, { cell }]) => bearings.distanceTo(cell) <= cells)
      .sort(([, one], [, other]) => bearings.distanceTo(one.cell) - bearings.distanceTo(other.cell))
      .map(([seat, { cell, heading }]) => bearings.locate(shipNamed(seat), cell, going(heading)));
  }

  private timeLeft(): Phrase {
    return phrase`${both('Time left:', 'Tiempo restante:')} ${movesOf(this.view.state.ticksLeft)}.`;
  }
}
