import { fail, ok, type Result } from '../../../core/result';
import { both, type Phrase } from '../../../text/phrase';
import type { Mode } from '../../mode';
import type { OptionTable } from '../../options';
import { SHIP } from '../game';
import { SPEED_CHOICE, startingAt } from '../options';
import { towNotation } from '../tow/format';
import { withoutSeed, type TowMove } from '../tow/rules';
import { arcadeFormat } from './format';
import {
  arcadeRules,
  periodOf,
  type ArcadeEvent,
  type ArcadeOptions,
  type ArcadeState,
  type ArcadeView,
} from './rules';

const OPTIONS: OptionTable<ArcadeOptions> = {
  speed: {
    ...SPEED_CHOICE,
    help: both(
      'How fast the ship flies. Only normal speed enters the ten best.',
      'La velocidad de la nave. Solo la normal entra en los diez mejores.',
    ),
  },
  firstWave: {
    ...startingAt('wave'),
    label: both('First wave', 'Oleada inicial'),
    help: both(
      'The wave to start at. Starting after the first counts as practice.',
      'La oleada en la que empiezas. Si no es la primera, cuenta como práctica.',
    ),
  },
};

function practiceReason({ speed, firstWave }: ArcadeState): Phrase | undefined {
  if (speed === 'slow') return both('slow speed', 'velocidad lenta');
  if (speed === 'fast') return both('fast speed', 'velocidad rápida');
  return firstWave > 1 ? both('a later first wave', 'oleada inicial avanzada') : undefined;
}

function score({ lives, ship }: ArcadeState): Result<number, Phrase> {
  if (lives > 0) return fail(both('the flight is not over', 'el vuelo no ha terminado'));
  if (ship.points === 0) return fail(both('nothing was delivered', 'no entregaste nada'));
  return ok(ship.points);
}

export const arcade: Mode<ArcadeOptions, ArcadeState, TowMove, ArcadeEvent, ArcadeView> = {
  game: SHIP,
  keyword: both('arcade', 'arcade'),
  title: both('Arcade', 'Arcade'),
  about: both(
    'Tow debris to the station, past mines and comets. Three lives, endless waves.',
    'Remolca desechos a la estación entre minas y cometas. Tres vidas y oleadas sin fin.',
  ),
  tableFile: 'Listado-nave-arcade.txt',
  rules: arcadeRules,
  notation: towNotation,
  format: arcadeFormat,
  options: OPTIONS,
  asksNameFirst: false,
  levels: { unit: 'ticks' },
  seatCount: () => 1,
  humanSeats: () => [1],
  view: withoutSeed,
  ticks: {
    period: periodOf,
    move: ({ ship }, [heading = ship.heading]) => ({ headings: [heading], ticks: 1 }),
    headingOf: ({ ship }) => ship.heading,
    objectCount: ({ debris, mines, comets, pickUps, ship }) =>
      debris.length + mines.length + comets.length + pickUps.length + ship.tow.length,
    waitsAfter: (events) => events.some(({ kind }) => kind === 'crashed' || kind === 'new-wave'),
  },
  practiceReason,
  score,
  tally: ({ ship, wave }) => ({ score: ship.points, figures: [[both('wave', 'oleada'), wave]] }),
  progress: ({ wave, ship }) =>
    both(`wave ${wave}, ${ship.points} points`, `oleada ${wave}, ${ship.points} puntos`),
  pace: periodOf,
};
