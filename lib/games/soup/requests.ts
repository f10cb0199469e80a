import { both } from '../../text/phrase';
import type { Controls } from '../board';
import type { SoupMove } from './rules';
import { HINT_WARNING } from './text';
import type { Reply, TypedGuess } from './typed-guess';
import type { SoupView } from './view';

// What a player asks for in the same way on the screen and in plain mode.

type SoupControls = Controls<SoupMove>;

/** Takes what is typed as the next entry. A number that is found already is a move by itself. */
export function answerEntry(
  entry: TypedGuess,
  { numbers }: SoupView,
  controls: SoupControls,
): Reply | { readonly kind: 'repeat' } {
  const reply = entry.answer();
  if (reply.kind === 'leave') controls.askToLeave();
  if (reply.kind === 'complete')
    controls.submit(1, { kind: 'guess', index: reply.index, placement: reply.placement });
  if (reply.kind !== 'accepted' || reply.question !== 'number' || !numbers[reply.value - 1].found)
    return reply;
  entry.reset();
  controls.submit(1, { kind: 'repeat', index: reply.value - 1 });
  return { kind: 'repeat' };
}

/** For the chosen number, or else the first that a hint can narrow down. False if it has no more. */
export function askForHint(
  { numbers }: SoupView,
  chosen: number | undefined,
  mostHints: number,
  controls: SoupControls,
): boolean {
  const open = numbers.map((number) => !number.found && number.hints < mostHints);
  const index = chosen ?? open.indexOf(true);
  if (!open[index]) return false;
  const take = (): void => void controls.submit(1, { kind: 'hint', index });
  // Where hints are not allowed, the refusal says so, and there is nothing to warn of.
  if (controls.noHints || numbers.some((number) => number.hints > 0)) take();
  else controls.confirm(HINT_WARNING, both('Show the hint', 'Ver la pista'), take);
  return true;
}
