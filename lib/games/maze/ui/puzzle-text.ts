import { cached } from '../../../core/cached';
import { both, phrase, type Phrase } from '../../../text/phrase';
import type { Controls } from '../../board';
import { turnCount } from '../../spoken-ways';
import { flagCount } from '../format/hero-names';
import { endingOf } from '../rules/heroes';
import { flagsLeft, type HeroesState } from '../rules/heroes-state';
import {
  ANY_NUMBER,
  bestOf,
  FAILED,
  puzzleRules,
  type PuzzleMove,
  type PuzzleState,
} from '../rules/puzzle';

export const AGAIN = both('again', 'otra vez');
export const FINISH = both('finish', 'terminar');
export const GIVE_UP = both('give up', 'rendirse');

export const PUZZLE_RULES = [
  both(
    'Take every flag in par turns, the fewest that there can be. Rivals stand still, and a flag that one carries must be stolen.',
    'Recoge todas las banderas en los turnos del par, el mínimo posible. Los rivales no se mueven, y si llevan una bandera hay que robársela.',
  ),
  both(
    'In a turn, one hero walks up to its speed, past other heroes, and may then use its ability, which reaches through walls. A flag or a trap ends the walk.',
    'En un turno, un héroe avanza según su velocidad, aunque se cruce con otros, y luego puede usar su poder, que atraviesa paredes. Una bandera o una trampa lo detiene.',
  ),
  both(
    'An attempt fails three turns over par. The daily puzzle allows three.',
    'Un intento fracasa tres turnos después del par. El acertijo del día permite tres.',
  ),
];

/** Once the puzzle is over, `lastRound: 0` ends its position too, so that no turn can be planned. */
export const positionShown = cached((state: PuzzleState): HeroesState =>
  puzzleRules.outcome(state) ? { ...state.position, lastRound: 0 } : state.position,
);

/** "Take 5 flags in 4 turns" */
export function goalOfPuzzle({ opening, par }: PuzzleState): Phrase {
  const flags = flagCount(flagsLeft(opening));
  const turns = par ? phrase` ${both('in', 'en')} ${turnCount(par)}` : '';
  return phrase`${both('Take', 'Recoge')} ${flags}${turns}`;
}

/** "Attempt 2 of 3" */
export function attemptOf({ attempts, results, position, isGivenUp }: PuzzleState): Phrase {
  const isOver = endingOf(position) !== undefined || isGivenUp || results.length === attempts;
  const number = Math.max(1, results.length + Number(!isOver));
  const most = attempts === ANY_NUMBER ? '' : both(` of ${attempts}`, ` de ${attempts}`);
  return phrase`${both('Attempt', 'Intento')} ${number}${most}`;
}

/** How an attempt ended that did not make par. */
export function verdictOfAttempt({ results, par = 0 }: PuzzleState): Phrase {
  const turns = results.at(-1) ?? FAILED;
  return turns === FAILED
    ? both('Out of turns.', 'Se acabaron los turnos.')
    : both(
        `Solved in ${turns}, but par is ${par}.`,
        `Resuelto en ${turns}, pero el par es ${par}.`,
      );
}

/** Begins another attempt. It asks first if that would spend one of a few. */
export function startAgain(state: PuzzleState, controls: Controls<PuzzleMove>): void {
  const { attempts, results, position } = state;
  const go = (): void => void controls.submit(1, { kind: 'again' });
  if (attempts === ANY_NUMBER || endingOf(position)) return go();
  const question =
    results.length + 1 < attempts
      ? both('This attempt will count as failed.', 'Este intento contará como fallido.')
      : both(
          'This is your last attempt, so the puzzle ends.',
          'Es tu último intento, así que el acertijo termina.',
        );
  controls.confirm(question, both('Give the attempt up', 'Abandonar el intento'), go);
}

export function giveUp(state: PuzzleState, controls: Controls<PuzzleMove>): void {
  const question = bestOf(state)
    ? both(
        'This ends the puzzle with your best attempt.',
        'El acertijo termina con tu mejor intento.',
      )
    : both('This ends the puzzle unsolved.', 'El acertijo termina sin resolver.');
  controls.confirm(question, both('End it', 'Terminarlo'), () =>
    controls.submit(1, { kind: 'finish' }),
  );
}
