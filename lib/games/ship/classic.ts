import { range, sum } from '../../core/lists';
import { fail, ok, type Result } from '../../core/result';
import { wholeNumber } from '../../repository/syntax/fields';
import { both, type Phrase } from '../../text/phrase';
import { CLASSIC, type Mode } from '../mode';
import type { OptionTable } from '../options';
import { shipFormat, shipNotation, SPEED } from './format';
import { SHIP } from './game';
import { debrisAt, LAST_LEVEL } from './generate';
import {
  shipRules,
  tickLength,
  type ShipEvent,
  type ShipMove,
  type ShipOptions,
  type ShipState,
} from './rules';

const HIGHEST_FIRST_LEVEL = 99;
const DEBRIS_TO_WIN = sum(range(LAST_LEVEL).map((index) => debrisAt(index + 1)));

const OPTIONS: OptionTable<ShipOptions> = {
  speed: {
    label: both('Speed', 'Velocidad'),
    help: both(
      'How fast the ship flies. Slow is practice.',
      'La rapidez de la nave. Lenta es de práctica.',
    ),
    flag: { name: 'speed', shape: 'slow|normal|fast', type: SPEED },
    choices: [
      ['slow', both('slow', 'lenta')],
      ['normal', 'normal'],
      ['fast', both('fast', 'rápida')],
    ],
    usual: 'normal',
  },
  wrap: {
    label: both('Wrap around', 'Sin bordes'),
    help: both(
      'Fly through the border and out on the far side. It is practice.',
      'Cruza el borde y sale por el lado opuesto. Es de práctica.',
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
      'The level to start at. Past 1 it is practice.',
      'El nivel de partida. A partir del 2 es de práctica.',
    ),
    flag: { name: 'level', shape: 'N', type: wholeNumber(1, HIGHEST_FIRST_LEVEL) },
    choices: range(12).map((index) => [index + 1, String(index + 1)]),
    usual: 1,
  },
};

function practiceReason({ speed, wrap, firstLevel }: ShipState): Phrase | undefined {
  if (speed === 'slow') return both('slow speed', 'velocidad lenta');
  if (wrap) return both('wrap', 'sin bordes');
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
  seatCount: () => 1,
  humanSeats: () => [1],
  ticks: {
    period: tickLength,
    move: (_, [direction = 'up']) => ({ kind: 'fly', direction, ticks: 1 }),
    waitsAfter: (events) => events.some(({ kind }) => kind === 'new-level'),
  },
  practiceReason,
  score,
  progress,
  pace: tickLength,
};
