import type { Cell } from '../../../core/grid';
import { both, phrase, type Phrase } from '../../../text/phrase';
import { stepCount, TOWARDS } from '../../spoken-ways';
import { leadOf, otherSeat, type MazeState } from '../rules/classic';
import type { Step } from '../rules/classic-bot';
import { directionTo, walkingDistances, type Tile } from '../rules/geometry';
import { isShadowsView } from '../rules/shadows';

export function inWords({ map, sides, turn }: MazeState, { piece, to }: Step): Phrase {
  const way = directionTo(map, sides[turn].pieces[piece].cell, to) ?? 'up';
  return phrase`${both('piece', 'ficha')} ${piece + 1} ${TOWARDS[way]}`;
}

const SETBACKS: Readonly<Partial<Record<Tile, Phrase>>> = {
  teleport: both('gambled on a teleport', 'se la jugó en un teletransporte'),
  skip: both('lost a turn in a trap', 'perdió un turno en una trampa'),
  back: both('was sent back by a trap', 'retrocedió por una trampa'),
};
/** A race that is won by this many steps is close. */
const CLOSE_RACE = 3;

/** `route` is where the best step heads, and `taken` where the one that was played does. */
export function explain(
  view: MazeState,
  maze: MazeState,
  played: Step,
  best: Step,
  [route, taken]: readonly (readonly Cell[])[],
): Phrase {
  const { map, turn } = maze;
  const goal = route[route.length - 1];
  const stepsFrom = walkingDistances(map, [goal]);
  const steps = route.length - 1;
  const isGuess = isShadowsView(view) && route.some((cell) => view.light[cell] === 'dark');
  const far = phrase`${isGuess ? both('about ', 'unos ') : ''}${stepCount(steps)}`;
  const [piece, other] = [best.piece + 1, played.piece + 1];
  const setback = SETBACKS[map.tiles[played.to]];
  const from = maze.sides[turn].pieces[played.piece].cell;
  const rival = Math.min(
    ...view.sides[otherSeat(turn)].pieces.map(({ cell }) =>
      stepsFrom[cell] > 0 ? stepsFrom[cell] : Infinity,
    ),
  );
  if (map.tiles[played.to] === 'exit' && leadOf(view, turn) <= 0)
    return both(
      'That step ended the game while you were not ahead.',
      'Ese paso acabó la partida sin que fueras ganando.',
    );
  if (map.tiles[goal] === 'teleport')
    return both(
      `A teleport was the best chance, and piece ${piece} was ${far.en} from one.`,
      `La mejor opción era un teletransporte, y la ficha ${piece} tenía uno a ${far.es}.`,
    );
  if (map.tiles[goal] === 'exit')
    return both(
      `You were ahead, and piece ${piece} was ${far.en} from the exit.`,
      `Ibas ganando, y la ficha ${piece} estaba a ${far.es} de la salida.`,
    );
  if (map.tiles[goal] !== 'flag')
    return both(`Piece ${piece} had a safer step.`, `La ficha ${piece} tenía un paso más seguro.`);
  if (steps === 1)
    return both(
      `Piece ${piece} could have taken a flag.`,
      `La ficha ${piece} podía recoger una bandera.`,
    );
  if (setback)
    return both(
      `Piece ${other} ${setback.en}, with that flag only ${far.en} from piece ${piece}.`,
      `La ficha ${other} ${setback.es}, con esa bandera a solo ${far.es} de la ficha ${piece}.`,
    );
  if (piece !== other && taken.at(-1) === goal && stepsFrom[from] > steps) {
    const gap = stepCount(stepsFrom[from] - steps);
    return both(
      `Piece ${piece} was ${gap.en} nearer to that flag than piece ${other}.`,
      `La ficha ${piece} estaba ${gap.es} más cerca de esa bandera que la ${other}.`,
    );
  }
  if (rival >= steps && rival - steps <= CLOSE_RACE)
    return both(
      `That flag was a close race: ${far.en} for piece ${piece}, and ${rival} for the rival.`,
      `Esa bandera estaba reñida: ${far.es} para la ficha ${piece} y ${rival} para el rival.`,
    );
  if (piece === other)
    return both(
      `Piece ${piece} turned away from a flag that was ${far.en} off.`,
      `La ficha ${piece} se alejó de una bandera que tenía a ${far.es}.`,
    );
  return both(
    `Piece ${piece} had the better flag to go for, ${far.en} off.`,
    `La ficha ${piece} tenía mejor bandera a la que ir, a ${far.es}.`,
  );
}
