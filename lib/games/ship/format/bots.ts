import {
  DIRECTIONS,
  distancesFrom,
  UNREACHABLE,
  type Cell,
  type Direction,
  type Size,
} from '../../../core/grid';
import { range } from '../../../core/lists';
import { Random } from '../../../core/random';
import { drawMap } from '../../../repository/syntax/drawn-map';
import { placeFor, type BotRules, type Choice, type Starter } from '../../bots';
import { letterOf } from '../../format';
import type { ArcadeOptions, ArcadeState, ArcadeView } from '../rules/arcade';
import { ArcadePilot } from '../rules/arcade-bot';
import type { Mine } from '../rules/arcade-hazards';
import type { ArenaOptions, ArenaState, ArenaView } from '../rules/arena';
import { HABITS } from '../rules/arena-bot';
import type { ShipOptions, ShipState } from '../rules/classic';
import { cellAhead, step, type Terrain } from '../rules/geometry';
import { headingAfter, type Ship } from '../rules/tow';
import { symbolsOf } from './tow';

const PICK_UPS = { shield: 'O', magnet: 'U', life: '+' };
const TOWING_STARTER: Starter = { kind: 'walk', goal: '*', goalWithTow: '$', avoid: '#XoMCR' };

type Layer = readonly [symbol: string, cells: Iterable<Cell>];

/** A later layer covers an earlier one. */
function drawLayers(size: Size, ground: string[], layers: readonly Layer[]): string[] {
  for (const [symbol, cells] of layers) for (const cell of cells) ground[cell] = symbol;
  return drawMap(size, (cell) => ground[cell]);
}

function steering(size: Size, cellAfter: (direction: Direction) => Cell): Choice[] {
  return DIRECTIONS.map((direction) => ({
    text: letterOf(direction),
    to: placeFor(size, cellAfter(direction)),
    answer: [direction],
  }));
}

export const classicBots: BotRules<ShipOptions, ShipState, ShipState> = {
  describe({ field, level, collected }) {
    const layers: Layer[] = [
      ['#', field.walls],
      ['X', field.hazards],
      ['*', field.debris],
      ['@', [field.ship]],
    ];
    const map = drawLayers(
      field,
      range(field.width * field.height).map(() => '.'),
      layers,
    );
    return { map, at: placeFor(field, field.ship), level, score: collected };
  },
  choices: ({ field, wrap }) => steering(field, (way) => cellAhead(field, field.ship, way, wrap)),
  /** At every level it takes the shortest way to the nearest piece. */
  computer({ field, wrap }) {
    const ahead = (cell: Cell, direction: Direction): Cell =>
      cellAhead(field, cell, direction, wrap);
    const distances = distancesFrom(field, field.debris, (cell, direction) => {
      const next = ahead(cell, direction);
      return field.walls.has(next) || field.hazards.includes(next) ? undefined : next;
    });
    const isNearer = (direction: Direction): boolean => {
      const distance = distances[ahead(field.ship, direction)];
      return distance !== UNREACHABLE && distance < distances[field.ship];
    };
    return [DIRECTIONS.find(isNearer) ?? 'up'];
  },
  mostTurns: 2000,
  starter: { kind: 'walk', goal: '*', avoid: '#X' },
};

function describeMover(terrain: Terrain, { cell, heading }: Mine): object {
  return { at: placeFor(terrain, cell), heading: letterOf(heading) };
}

function describeShip(terrain: Terrain, ship: Ship): object {
  return {
    ...describeMover(terrain, ship),
    tow: ship.tow.length,
    shield: ship.shield,
    score: ship.points,
  };
}

function towSteering(terrain: Terrain, ship: Ship): Choice[] {
  return steering(terrain, (way) => step(terrain, ship.cell, headingAfter(ship, way)));
}

export const arcadeBots: BotRules<ArcadeOptions, ArcadeState, ArcadeView> = {
  describe({ terrain, debris, pickUps, mines, comets, ship, wave, lives }) {
    const layers: Layer[] = [
      ['*', debris],
      ...pickUps.map(({ kind, cell }): Layer => [PICK_UPS[kind], [cell]]),
      ['o', ship.tow],
      ['M', mines.map(({ cell }) => cell)],
      ['C', comets.map(({ cell }) => cell)],
      ['@', [ship.cell]],
    ];
    return {
      map: drawLayers(terrain, symbolsOf(terrain), layers),
      ...describeShip(terrain, ship),
      wave,
      lives,
      mines: mines.map((mine) => describeMover(terrain, mine)),
      comets: comets.map((comet) => ({ ...describeMover(terrain, comet), wait: comet.wait })),
    };
  },
  choices: ({ terrain, ship }) => towSteering(terrain, ship),
  /** A new pilot has no past frames, so it sees this one. The easy one overlooks whatever moves. */
  computer(state, level) {
    const reflexes = { tow: HABITS[level].tow, reaction: level === 'easy' ? undefined : 0 };
    return [new ArcadePilot(reflexes, new Random(0)).steer(state)];
  },
  mostTurns: 6000,
  starter: TOWING_STARTER,
};

export const arenaBots: BotRules<ArenaOptions, ArenaState, ArenaView> = {
  describe({ terrain, debris, ships, ticksLeft }, seat) {
    const own = ships[seat - 1];
    const layers: Layer[] = [
      ['*', debris],
      ['o', ships.flatMap(({ tow }) => tow)],
      ['R', ships.map(({ cell }) => cell)],
      ['@', [own.cell]],
    ];
    const described = ships.map((ship) => ({ ...describeShip(terrain, ship), wait: ship.wait }));
    const map = drawLayers(terrain, symbolsOf(terrain), layers);
    return { map, ...described[seat - 1], ticksLeft, ships: described };
  },
  choices: ({ terrain, ships }, seat) => towSteering(terrain, ships[seat - 1]),
  seated: (options) => ({ ...options, people: options.players }),
  scores: ({ ships }) => ships.map(({ points }) => points),
  // The rules end it after 90 seconds.
  mostTurns: Infinity,
  starter: TOWING_STARTER,
};
