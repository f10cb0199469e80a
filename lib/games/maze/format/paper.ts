import { cached } from '../../../core/cached';
import type { Cell } from '../../../core/grid';
import { both, joined, phrase, type Phrase } from '../../../text/phrase';
import { WALL, type Paper, type Puzzle, type Question } from '../../paper';
import type { MazeState } from '../rules/classic';
import { cellsWith, shortestPath, walkingDistances, type Tile } from '../rules/geometry';
import type { HeroesState } from '../rules/heroes-state';
import { solvePuzzle, type PuzzleState } from '../rules/puzzle';
import { abilityIn, describeKind, initialOf } from './hero-names';
import { formatSpot } from './heroes';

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

/** The pupil starts from the piece that is farthest from the exit, or from the flags if none is in reach. */
function puzzleOf({ map, sides }: MazeState): Puzzle {
  const [toExit, toFlag] = GOALS.map(([goal]) => walkingDistances(map, cellsWith(map, goal)));
  const [start] = [...sides[1].pieces, ...sides[2].pieces]
    .map(({ cell }) => cell)
    .sort((one, other) => toExit[other] - toExit[one] || toFlag[other] - toFlag[one]);
  const isOpen = (cell: Cell): boolean => map.tiles[cell] !== 'wall' && map.tiles[cell] !== 'exit';
  const questions = GOALS.flatMap(([goal, text]): Question | [] => {
    const path = shortestPath(map, start, cellsWith(map, goal), isOpen);
    return path ? { text, answer: String(path.length - 1), path } : [];
  });
  const cells = map.tiles.map((tile) => SIGNS[tile] ?? '').with(start, START);
  return { width: map.width, height: map.height, cells, instructions: INSTRUCTIONS, questions };
}

export const mazePaper = { puzzleOf } satisfies Paper<MazeState>;

const TRAP = 'x';
const RIVAL = { empty: 'o', carrier: '*' };

const RULES_ON_PAPER = both(
  'In a turn, one hero walks up to its speed: up, down, left or right, and past other heroes. A flag ends the walk. The hero may then use its ability, whose range is counted in steps, through walls. Its cooldown is counted in turns of any hero.',
  'En un turno, un héroe avanza como mucho su velocidad: arriba, abajo o a los lados, y puede cruzarse con otros. Una bandera lo detiene. Luego puede usar su poder, cuyo alcance se cuenta en pasos, a través de paredes. La recarga se cuenta en turnos de cualquier héroe.',
);
const BREAKS = both('breaks a wall, and steps into it', 'rompe una pared y entra en ella');

/** Each part is a line of its own. */
function rulesOnPaper(opening: HeroesState, par: number): Phrase {
  const [own, rivals] = opening.teams;
  const example = `${initialOf(own[0].kind)} 2,4 > 3,4`;
  const lines = [
    phrase`${both(`Take every flag (F) in ${par} turns.`, `Recoge todas las banderas (F) en ${par} turnos.`)} ${RULES_ON_PAPER}`,
    ...own.map(({ kind }) => {
      const ability = kind === 'giant' ? BREAKS : abilityIn(opening, kind);
      return phrase`${initialOf(kind)} = ${describeKind(kind, ability)}`;
    }),
    opening.map.tiles.includes('skip') &&
      phrase`${TRAP} = ${both('a trap, which stops a hero for 3 turns.', 'una trampa, que detiene a un héroe 3 turnos.')}`,
    rivals.some(({ flags }) => flags === 0) &&
      phrase`${RIVAL.empty} = ${both('a rival, who stands still.', 'un rival, que no se mueve.')}`,
    rivals.some(({ flags }) => flags > 0) &&
      phrase`${RIVAL.carrier} = ${both('a rival with a flag, which you must steal.', 'un rival con una bandera, que debes robarle.')}`,
    both(
      `For each turn write the hero, the row and column where its walk ends, and any target, as in ${example}. There may be more than one right answer.`,
      `En cada turno anota el héroe, la fila y la columna donde termina, y el objetivo si lo hay, como en ${example}. Puede haber más de una respuesta correcta.`,
    ),
  ];
  return joined(
    lines.filter((line) => line !== false),
    '\n',
  );
}

/** Cached, since it needs a search, and both the page and its answer key ask for it. */
const sheetOf = cached((opening: HeroesState): Puzzle => {
  const { map, teams } = opening;
  const solved = solvePuzzle(opening);
  const solution = solved.ok ? solved.value : [];
  const cells = map.tiles.map((tile) => (tile === 'skip' ? TRAP : (SIGNS[tile] ?? '')));
  for (const { cell, kind } of teams[0]) cells[cell] = initialOf(kind);
  for (const { cell, flags } of teams[1]) cells[cell] = flags > 0 ? RIVAL.carrier : RIVAL.empty;
  const questions = solution.map((move, index): Question => {
    const text = both(`Turn ${index + 1}`, `Turno ${index + 1}`);
    if (move.kind !== 'act') return { text, answer: '-', path: [] };
    const { hero, to, target } = move;
    const answer = `${initialOf(teams[0][hero].kind)} ${formatSpot(to)}${target ? ` > ${formatSpot(target)}` : ''}`;
    return { text, answer, path: [] };
  });
  const instructions = rulesOnPaper(opening, solution.length);
  return { width: map.width, height: map.height, cells, isNumbered: true, instructions, questions };
});

export const puzzlePaper: Paper<PuzzleState> = { puzzleOf: ({ opening }) => sheetOf(opening) };
