import { range, sum } from '../../core/lists';
import { fail, ok, type Result } from '../../core/result';
import { wholeNumber } from '../../repository/syntax/fields';
import { both, type Phrase } from '../../text/phrase';
import type { View } from '../board';
import type { Game, Option, Verdict } from '../game';
import { shipFormat, shipNotation, SPEED } from './format';
import { debrisAt, LAST_LEVEL } from './generate';
import { drawPoster, manual } from './guide';
import { shipRules, tickLength, type ShipEvent, type ShipMove, type ShipState } from './rules';
import { ShipBoard } from './board';
import { CRASHES, INK, TITLE } from './text';

const HIGHEST_FIRST_LEVEL = 99;
const DEBRIS_TO_WIN = sum(range(LAST_LEVEL).map((index) => debrisAt(index + 1)));

const OPTIONS: readonly Option[] = [
  {
    name: 'speed',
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
  {
    name: 'wrap',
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
  {
    name: 'firstLevel',
    label: both('First level', 'Nivel inicial'),
    help: both(
      'The level to start at. Past 1 it is practice.',
      'El nivel de partida. A partir del 2 es de práctica.',
    ),
    flag: { name: 'level', shape: 'N', type: wholeNumber(1, HIGHEST_FIRST_LEVEL) },
    choices: range(12).map((index) => [index + 1, String(index + 1)]),
    usual: 1,
  },
];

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

function verdict({ state }: View<ShipState>): Verdict {
  const { level, collected, crash } = state;
  const figures = both(
    `Level ${level} · ${collected} collected`,
    `Nivel ${level} · ${collected} recogidos`,
  );
  const details = crash ? [CRASHES[crash.into], figures] : [figures];
  switch (shipRules.outcome(state)) {
    case 'won':
      return { banner: 'GANA', headline: both('GANA · YOU WIN', 'GANA'), tone: 'good', details };
    case 'lost':
      return {
        banner: 'PIERDE',
        headline: both('PIERDE · YOU LOSE', 'PIERDE'),
        tone: 'bad',
        details,
      };
    default:
      return { headline: TITLE, tone: 'strong', details };
  }
}

export const ship: Game<ShipState, ShipMove, ShipEvent> = {
  keyword: both('ship', 'nave'),
  title: TITLE,
  tagline: both('Sweep up the debris. It never brakes.', 'Recoge desechos en una nave sin frenos.'),
  ink: INK,
  saveFile: 'Nave.txt',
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
  humanSeats: () => [1],
  practiceReason,
  score,
  progress,
  verdict,
  createBoard: (view) => new ShipBoard(view),
  pace: tickLength,
  manual,
  drawPoster,
};
