import type { Save } from '../../games/save';
import { helpToWatch, type LevelHelp } from '../../session/level-help';
import { aloud, both, capitalised, phrase, type Phrase } from '../../text/phrase';
import type { Action } from '../../ui/screen';
import type { ClientContext } from '../context';
import { confirm } from '../kit/dialog';
import { afterReading } from '../kit/waiting';
import { refuseReplay } from './replay-screen';
import { suggestionKeys, type Suggestion } from './suggest';

const SHOW = both('show', 'mostrar');
const SEE = {
  move: both('see the first move', 'ver la primera jugada'),
  solution: both('see the solution', 'ver la solución'),
};
const MARKS_MEDAL = both(
  'A medal that you win at this level afterwards will say "with help".',
  'Las medallas que ganes después en este nivel dirán "con ayuda".',
);
const DOES_NOT_CLEAR = both(
  "this level's solution does not clear it",
  'la solución de este nivel no lo supera',
);

/** One offer of help: for a result, for the level's keys, and as a line that points to that key. */
export interface HelpOffer extends Suggestion {
  readonly action: Action;
  readonly tip: Phrase;
}

export function offerHelp(
  context: Pick<ClientContext, 'screens' | 'navigator' | 'tasks' | 'settings' | 'catalog'>,
  level: Save,
  help: LevelHelp,
): HelpOffer | undefined {
  const { due } = help;
  if (!due || !level.solution) return undefined;
  const show = (): void =>
    afterReading(context, helpToWatch, [level, due], (shown) => {
      if (!shown) return refuseReplay(context.screens, DOES_NOT_CLEAR);
      help.noteShown(due);
      context.navigator.showReplay(shown);
    });
  // Ask first: the same key may have meant "try again" a moment ago, and "with help" is permanent.
  const take = (): void =>
    due === 'move' ? confirm(context.screens, MARKS_MEDAL, capitalised(SEE.move), show) : show();
  const { ownKey } = context.catalog.uiOf(level.mode);
  const keys = suggestionKeys(context.settings.keys).filter((key) => key !== ownKey);
  const how = aloud(
    phrase`${both('Press', 'Presiona')} ${keys[0]}`,
    phrase`${both('Type', 'Escribe')} ${SHOW}`,
  );
  return {
    label: capitalised(SEE[due]),
    take,
    action: { keys, command: { name: SHOW, does: SEE[due] }, run: take },
    tip: phrase`${both('Stuck?', '¿No te sale?')} ${how} ${both('to', 'para')} ${SEE[due]}.`,
  };
}
