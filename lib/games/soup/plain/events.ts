import { allOf, both, phrase, type Phrase } from '../../../text/phrase';
import { readRun, rowsOf } from '../geometry';
import { REPEAT_COST } from '../rules';
import { leftToFind, pointsLost, strayRun } from '../text';
import type { AnyEvent } from '../variant';
import type { SoupView } from '../view';
import { spell, spokenHint, spokenPlacement, spokenQuestion } from './sentences';

interface Facts {
  readonly state: SoupView;
  /** The most digits that a number may have. */
  readonly longest: number;
  readonly missCost: Phrase;
  /** The points or the time that the player still has. */
  readonly reserve: Phrase;
}

/** What one move did. */
export function describeEvent(event: AnyEvent, facts: Facts): Phrase | undefined {
  const { state, longest, missCost, reserve } = facts;
  const costing = (what: Phrase, cost: Phrase): Phrase =>
    phrase`${what}: ${cost}${state.isOver ? '' : phrase` ${reserve}`}`;
  if (event.kind === 'time-up') return undefined;
  if (event.kind === 'stray') return costing(strayRun(state), missCost);
  const number = state.numbers[event.index];
  const { digits = '' } = number;
  const name = both(`number ${event.index + 1}`, `el número ${event.index + 1}`);
  switch (event.kind) {
    case 'hit': {
      const answer = spokenQuestion(number) ? both(` It is ${digits}.`, ` Es ${digits}.`) : '';
      return phrase`${both('Found', '¡Encontraste')} ${name}!${answer}${leftToFind(state)}`;
    }
    case 'replaced':
      return phrase`${both('Found!', '¡Encontrado!')} ${both('Now', 'Ahora')} ${name} ${both('is', 'es')} ${spell(digits)}.`;
    case 'miss': {
      // A secret number is read as long as any may be, so that its own length is not given away.
      const read = spell(readRun(state.board, event.placement, digits.length || longest));
      return costing(both(`No, that reads ${read}`, `No, ahí dice ${read}`), missCost);
    }
    case 'repeat':
      return costing(
        phrase`${both('You had already found', 'Ya habías encontrado')} ${name}`,
        pointsLost(REPEAT_COST),
      );
    case 'hint':
      return phrase`${both('Hint:', 'Pista:')} ${name} ${spokenHint(state, number)}.`;
  }
}

/** In a rush, a few digits change after a find. */
export function describeChanges(before: string, after: string): Phrase | undefined {
  const old = rowsOf(before);
  const rows = rowsOf(after).flatMap((digits, row) => (digits === old[row] ? [] : `${row + 1}`));
  if (rows.length === 0) return undefined;
  if (rows.length === 1) return both(`Row ${rows[0]} changed.`, `Cambió la fila ${rows[0]}.`);
  const all = allOf(rows);
  return both(`Rows ${all.en} changed.`, `Cambiaron las filas ${all.es}.`);
}

/** Once a game has ended without them. */
export function describeRevealed({ numbers }: SoupView): Phrase[] {
  return numbers.flatMap(({ revealed }, index) =>
    revealed
      ? phrase`${both('Number', 'El número')} ${index + 1}${both(' was at', ' estaba en la')} ${spokenPlacement(revealed)}.`
      : [],
  );
}
