import { blocksApart, DIRECTIONS, type Direction } from '../../../core/grid';
import { allOf, both, phrase, type Phrase, type Words } from '../../../text/phrase';
import type { PlainCommand, Say } from '../../../ui/outline';
import { WAYS } from '../../spoken-ways';
import { cellsWith, isTrap } from '../rules/geometry';
import {
  asSentence,
  describeRoutes,
  findRoutes,
  offsetOf,
  type Route,
  type Standpoint,
} from './places';

// The commands that every mode has.

const USUAL_COUNT = 3;
const MOST_STEPS = 99;

const NO_FLAG = both('There is no way to a flag.', 'No hay camino a ninguna bandera.');

/** The number from 1 to `most` that was typed after a command, or else says what would do. */
export function numberIn(text: string, name: Phrase, most: number, say: Say): number | undefined {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
  const range = both(`a number from 1 to ${most}`, `un número del 1 al ${most}`);
  say(
    phrase`${both('Type', 'Escribe')} ${name} ${both('and', 'y')} ${most > 1 ? range : both('the number 1', 'el número 1')}.`,
  );
  return undefined;
}

export function stepCommands(walk: (direction: Direction, steps: number) => void): PlainCommand[] {
  return DIRECTIONS.map((direction) => ({
    name: WAYS[direction],
    argument: 'N',
    does: both('walk a step, or N steps', 'dar un paso, o N pasos'),
    run(text, say) {
      const steps = numberIn(text || '1', WAYS[direction], MOST_STEPS, say);
      if (steps) walk(direction, steps);
    },
  }));
}

/** What a click on a flag does on the screen. */
export function goCommand(
  from: () => Standpoint | undefined,
  walkTo: (route: Route) => void,
): PlainCommand {
  const name = both('go', 'ir');
  return {
    name,
    argument: 'N',
    does: both(
      'walk towards the nearest flag, or flag N',
      'ir hacia la bandera más cercana, o hacia la N',
    ),
    run(text, say) {
      const here = from();
      const routes = here ? findRoutes(here, 'flag') : [];
      if (routes.length === 0) return say(NO_FLAG);
      const number = numberIn(text || '1', name, routes.length, say);
      if (number) walkTo(routes[number - 1]);
    },
  };
}

export function describeFlags(from: Standpoint, count: number): Phrase[] {
  const routes = findRoutes(from, 'flag').slice(0, count);
  if (routes.length === 0) return [NO_FLAG];
  return describeRoutes(routes, from, (number) => both(`Flag ${number}`, `Bandera ${number}`));
}

function describeExits(from: Standpoint): Phrase[] {
  const routes = findRoutes(from, 'exit');
  if (routes.length > 0) return describeRoutes(routes, from, () => both('Exit', 'Salida'));
  return cellsWith(from.map, 'exit').length === 0
    ? [both('You know of no exit.', 'No conoces ninguna salida.')]
    : [both('There is no way to an exit.', 'No hay camino a ninguna salida.')];
}

function describeTraps(from: Standpoint, count: number): Phrase[] {
  const { map, cell } = from;
  const lines = map.tiles
    .flatMap((tile, one) => (isTrap(tile) ? [one] : []))
    .sort((one, other) => blocksApart(map, cell, one) - blocksApart(map, cell, other))
    .slice(0, count)
    .map((one) => asSentence(phrase`${allOf(from.thingsAt(one))}, ${offsetOf(map, cell, one)}`));
  return lines.length > 0 ? lines : [both('You know of no trap.', 'No conoces ninguna trampa.')];
}

export const IN_THE_DARK = both(
  'The pieces are hidden in the dark until the game ends.',
  'Las fichas quedan ocultas en la oscuridad hasta que acabe la partida.',
);

/** `flags`, `exit` and `traps`, which only read. A spectator in the dark has no standpoint. */
export function findCommands(
  standpoint: () => Standpoint | undefined,
  nearerPieces: (from: Standpoint) => Words[],
): PlainCommand[] {
  const asking = (
    name: Phrase,
    does: Phrase,
    answer: (from: Standpoint, count: number) => Words[],
  ): PlainCommand => ({
    name,
    does,
    argument: 'N',
    run(text, say) {
      const from = standpoint();
      const count = numberIn(text || String(USUAL_COUNT), name, MOST_STEPS, say);
      if (count) say(...(from ? answer(from, count) : [IN_THE_DARK]));
    },
  });
  const flags = asking(
    both('flags', 'banderas'),
    both(
      'hear the way to the nearest three flags, or N',
      'oír el camino a las tres banderas más cercanas, o a N',
    ),
    (from, count) => [...describeFlags(from, count), ...nearerPieces(from)],
  );
  const exit = asking(
    both('exit', 'salida'),
    both('hear the way to the exit', 'oír el camino a la salida'),
    describeExits,
  );
  const traps = asking(
    both('traps', 'trampas'),
    both(
      'hear where the nearest three traps are, or N',
      'oír dónde están las tres trampas más cercanas, o N',
    ),
    describeTraps,
  );
  return [flags, { ...exit, argument: undefined }, traps];
}

export function redealCommands(redeal: (() => void) | undefined): PlainCommand[] {
  const does = both(
    'deal another maze, before the first move',
    'generar otro laberinto, antes de empezar',
  );
  return redeal ? [{ name: both('new', 'nuevo'), does, run: redeal }] : [];
}
