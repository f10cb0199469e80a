import { range, sum } from '../../core/lists';
import { fail, ok, type Result } from '../../core/result';
import { both, type Phrase } from '../../text/phrase';
import { CLASSIC, type Mode } from '../mode';
import type { OptionTable } from '../options';
import { shipFormat, shipNotation } from './format';
import { SHIP } from './game';
import { debrisAt, LAST_LEVEL } from './generate';
import { SPEED_CHOICE, startingAt } from './options';
import {
  shipRules,
  tickLength,
  type ShipEvent,
  type ShipMove,
  type ShipOptions,
  type ShipState,
} from './rules';

const DEBRIS_TO_WIN = sum(range(LAST_LEVEL).map((index) => debrisAt(index + 1)));

const OPTIONS: OptionTable<ShipOptions> = {
  speed: {
    ...SPEED_CHOICE,
    help: both(
      'How fast the ship flies. A slow game counts as practice.',
      'La velocidad de la nave. Una partida lenta cuenta como práctica.',
    ),
  },
  wrap: {
    label: both('Wrap around', 'Sin bordes'),
    help: both(
      'The ship leaves by one side and comes back by the other. This counts as practice.',
      'La nave sale por un lado y entra por el opuesto. Cuenta como práctica.',
    ),
    flag: { name: 'wrap' },
    choices: [
      [false, 'no'],
      [true, both('yes', 'sí')],
    ],
    usual: false,
  },
  firstLevel: {
    label: both('First level', 'Nivel inicial'),
    help: both(
      'The level to start at. Starting after the first counts as practice.',
      'El nivel en el que empiezas. Si no es el primero, cuenta como práctica.',
    ),
    ...startingAt('level'),
  },
};

function practiceReason({ speed, wrap, firstLevel }: ShipState): Phrase | undefined {
  if (speed === 'slow') return both('slow speed', 'velocidad lenta');
  if (wrap) return both('wrap around', 'sin bordes');
  return firstLevel > 1 ? both('a later first level', 'nivel inicial avanzado') : undefined;
}

function score(state: ShipState): Result<number, Phrase> {
  if (state.collected === 0) return fail(both('nothing was collected', 'no recogiste nada'));
  if (shipRules.outcome(state) || state.level > LAST_LEVEL) return ok(state.collected);
  return fail(both('the flight is not over', 'el vuelo no ha terminado'));
}

function progress({ level, collected }: ShipState): Phrase {
  return both(`level ${level}, ${collected} collected`, `nivel ${level}, ${collected} recogidos`);
}

export const classicShip: Mode<ShipOptions, ShipState, ShipMove, ShipEvent> = {
  game: SHIP,
  ...CLASSIC,
  about: SHIP.tagline,
  tableFile: 'Listado-nave.txt',
  rules: shipRules,
  notation: shipNotation,
  format: shipFormat,
  options: OPTIONS,
  asksNameFirst: false,
  encore: {
    move: { kind: 'fly-on' },
    label: both('fly on', 'seguir'),
    follows: (state, score) => state.level > LAST_LEVEL && score === DEBRIS_TO_WIN,
  },
  levels: { unit: 'ticks' },
  seatCount: () => 1,
  humanSeats: () => [1],
  ticks: {
    period: tickLength,
    move: (_, [direction = 'up']) => ({ kind: 'fly', direction, ticks: 1 }),
    waitsAfter: (events) => events.some(({ kind }) => kind === 'new-level'),
  },
  practiceReason,
  score,
  tally: ({ collected, level }) => ({
    score: collected,
    figures: [[both('level', 'nivel'), level]],
  }),
  progress,
  pace: tickLength,
};
