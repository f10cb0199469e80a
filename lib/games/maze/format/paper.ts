import { UNREACHABLE, type Cell } from '../../../core/grid';
import { both, type Phrase } from '../../../text/phrase';
import { WALL, type Paper, type Puzzle, type Question } from '../../paper';
import type { MazeState } from '../rules/classic';
import { cellsWith, walkingDistances, waysFrom, type MazeMap, type Tile } from '../rules/geometry';

const START = 'A';
/** Traps need turns and a rival, so on paper they are floor. */
const SIGNS: Partial<Record<Tile, string>> = { wall: WALL, flag: 'F', exit: 'E' };

const INSTRUCTIONS = both(
  `Start at ${START}. Draw each way, and count its steps. A step is one square up, down, left or right.`,
  `Empieza en ${START}. Dibuja cada camino y cuenta sus pasos. Un paso es una casilla hacia arriba, abajo, la izquierda o la derecha.`,
);
const GOALS: readonly (readonly [Tile, Phrase])[] = [
  ['exit', both('Fewest steps to the exit (E)', 'Mínimo de pasos hasta la salida (E)')],
  ['flag', both('Fewest steps to a flag (F)', 'Mínimo de pasos hasta una bandera (F)')],
];

/** Both ends included. Undefined if no such tile can be reached. */
function shortestWay(map: MazeMap, from: Cell, goal: Tile): Cell[] | undefined {
  const distances = walkingDistances(map, cellsWith(map, goal));
  if (distances[from] === UNREACHABLE) return undefined;
  const way = [from];
  for (let left = distances[from] - 1; left >= 0; left--) {
    const isNext = (cell: Cell): boolean =>
      distances[cell] === left && (left === 0 || map.tiles[cell] !== 'exit');
    way.push(
      ...waysFrom(map, way[way.length - 1])
        .filter(isNext)
        .slice(0, 1),
    );
  }
  return way;
}

/** The pupil starts from the piece that is farthest from the exit, or from the flags if none is in reach. */
function puzzleOf({ map, sides }: MazeState): Puzzle {
  const [toExit, toFlag] = GOALS.map(([goal]) => walkingDistances(map, cellsWith(map, goal)));
  const [start] = [...sides[1].pieces, ...sides[2].pieces]
    .map(({ cell }) => cell)
    .sort((one, other) => toExit[other] - toExit[one] || toFlag[other] - toFlag[one]);
  const questions = GOALS.flatMap(([goal, text]): Question | [] => {
    const path = shortestWay(map, start, goal);
    return path ? { text, answer: String(path.length - 1), path } : [];
  });
  const cells = map.tiles.map((tile) => SIGNS[tile] ?? '').with(start, START);
  return { width: map.width, height: map.height, cells, instructions: INSTRUCTIONS, questions };
}

export const mazePaper = { puzzleOf } satisfies Paper<MazeState>;
