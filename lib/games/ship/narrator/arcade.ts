import { isSideways, type Cell, type Direction } from '../../../core/grid';
import { both, phrase, type Phrase, type Words } from '../../../text/phrase';
import type { PlainCommand } from '../../../ui/outline';
import type { Controls } from '../../board';
import { describeLegs } from '../../spoken-ways';
import { obstacleAhead, outcomeOf, type ArcadeEvent, type ArcadeView } from '../rules/arcade';
import type { Comet } from '../rules/arcade-hazards';
import { fixturesOf } from '../rules/geometry';
import type { Ship } from '../rules/tow';
import {
  ARCADE_AIM,
  ARCADE_CRASHES,
  ARCADE_TOWING,
  cutBy,
  newWave,
  PICKED_UP,
  timersIn,
} from '../ui/text';
import { HOW_IT_STOPS, listing, MOST_TOLD, type Report, type Scene } from './flight';
import { going, movesOf, THINGS, type Thing } from './places';
import { delivered, TowNarrator } from './tow';

const MOVERS = both(
  'A mine patrols a row or a column, one cell in two moves. A comet is announced, and then flies two cells a move. If they cross your tow, a mine takes one piece and a comet cuts it.',
  'Una mina recorre una fila o una columna, a una casilla cada dos avances. Un cometa se anuncia y luego vuela dos casillas por avance. Si cruzan tu remolque, la mina se lleva una pieza y el cometa lo corta.',
);

export class ArcadeNarrator extends TowNarrator<ArcadeView, ArcadeEvent> {
  protected readonly aim = ARCADE_AIM;
  /** The short shield of a launch is never told, and so neither is its end. */
  private hasToldShield = false;

  status(): Words[] {
    const { wave, lives, ship, debris } = this.view.state;
    const [en, es] = this.view.isLevel ? ['', ''] : [`Wave ${wave}. `, `Oleada ${wave}. `];
    return [
      both(
        `${en}Lives: ${lives}. Points: ${ship.points}. Debris left: ${debris.length}.`,
        `${es}Vidas: ${lives}. Puntos: ${ship.points}. Desechos que faltan: ${debris.length}.`,
      ),
      this.towStatus(),
      ...timersIn(this.view.state).map(([name, ticks]) => phrase`${name}: ${movesOf(ticks)}.`),
    ];
  }

  rules(): Words[] {
    return [ARCADE_AIM, HOW_IT_STOPS, ARCADE_TOWING, MOVERS];
  }

  override look(): Words[] {
    return [...super.look(), ...this.view.state.comets.map((comet) => this.tellComet(comet))];
  }

  override commands(controls?: Controls): PlainCommand[] {
    const does = both(
      'hear where shields, magnets and lives are',
      'oír dónde hay escudos, imanes y vidas',
    );
    const bonuses = (): Words[] =>
      this.view.state.pickUps.map(({ kind, cell }) =>
        this.bearings.locate(THINGS[kind].name, cell),
      );
    return [...super.commands(controls), listing(both('bonuses', 'premios'), does, bonuses)];
  }

  protected shipIn({ ship }: ArcadeView): Ship {
    return ship;
  }

  protected get scene(): Scene {
    const { state } = this.view;
    const isOver = outcomeOf(state) !== undefined;
    return { map: state.terrain, ship: state.ship.cell, debris: state.debris, isOver };
  }

  protected override thingAt(cell: Cell): Thing | undefined {
    const { mines, pickUps } = this.view.state;
    if (mines.some((mine) => mine.cell === cell)) return THINGS.mine;
    const pickUp = pickUps.find((one) => one.cell === cell);
    return pickUp ? THINGS[pickUp.kind] : super.thingAt(cell);
  }

  protected obstacleTo(direction: Direction): Thing | undefined {
    const obstacle = obstacleAhead(this.view.state, direction);
    return obstacle && THINGS[obstacle];
  }

  protected dangers(): Words[] {
    const { bearings } = this;
    const { terrain, mines, comets } = this.view.state;
    const cells = [...fixturesOf(terrain).hazards, ...mines.map(({ cell }) => cell)];
    const nearest = bearings.nearestFirst([...new Set(cells)]).slice(0, MOST_TOLD);
    return [
      ...comets.map((comet) => this.tellComet(comet)),
      ...nearest.map((cell) => {
        const mine = mines.find((one) => one.cell === cell);
        if (mine) return bearings.locate(THINGS.mine.name, cell, going(mine.heading));
        return bearings.locate(THINGS.hazard.name, cell);
      }),
    ];
  }

  protected report(events: readonly ArcadeEvent[], before: ArcadeView): Report {
    const { state } = this.view;
    const own = [...this.collection(before), ...events.flatMap((event) => this.tell(event))];
    if (events.some(({ kind }) => kind === 'crashed' || kind === 'new-wave')) {
      this.hasToldShield = false;
      return { own };
    }
    if (this.hasToldShield && state.ship.shield === 0) {
      this.hasToldShield = false;
      own.push(both('Shield off.', 'Sin escudo.'));
    }
    if (before.magnet === 1 && state.magnet === 0) own.push(both('Magnet off.', 'Sin imán.'));
    const longestWait = Math.max(0, ...before.comets.map(({ wait }) => wait - 1));
    const isNew = ({ wait }: Comet): boolean => wait > longestWait && this.view.seats.length > 0;
    return { own: [...own, ...state.comets.filter(isNew).map((comet) => this.tellComet(comet))] };
  }

  private tell(event: ArcadeEvent): Phrase[] {
    const { wave, lives } = this.view.state;
    switch (event.kind) {
      case 'ticked':
        return [];
      case 'delivered':
        return [delivered(event.pieces)];
      case 'cut':
        return [cutBy(event.by, event.pieces)];
      case 'picked-up':
        this.hasToldShield ||= event.pickUp === 'shield';
        return [PICKED_UP[event.pickUp]];
      case 'new-wave':
        return [newWave(wave)];
      case 'crashed': {
        const again = both(
          `Lives: ${lives}. Back at the start.`,
          `Vidas: ${lives}. Vuelves a la salida.`,
        );
        return [ARCADE_CRASHES[event.into], ...(lives > 0 ? [again] : [])];
      }
    }
  }

  /** "Comet in 12 moves, along the row 2 up." */
  private tellComet({ cell, heading, wait }: Comet): Phrase {
    const { bearings } = this;
    if (wait === 0) return bearings.locate(THINGS.comet.name, cell, going(heading));
    const isLevel = isSideways(heading);
    const kind = isLevel ? both('row', 'fila') : both('column', 'columna');
    const across = bearings.legsTo(cell).filter((leg) => isSideways(leg.direction) !== isLevel);
    const lane =
      across.length > 0
        ? phrase`${both('the', 'la')} ${kind} ${describeLegs(across)}`
        : phrase`${both('your', 'tu')} ${kind}`;
    return phrase`${both('Comet in', 'Cometa en')} ${movesOf(wait)}, ${both('along', 'por')} ${lane}.`;
  }
}
