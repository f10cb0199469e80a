import { both, type Words } from '../../text/phrase';
import { BACK } from '../../ui/hints';
import type { PlainCommand } from '../../ui/outline';
import type { Action, Screen } from '../../ui/screen';
import type { ScreenStack } from '../screen-stack';

// Actions that many screens share.

export function back(run: () => void, ...otherKeys: string[]): Action {
  return { keys: [BACK[0], ...otherKeys], label: BACK[1], run };
}

export function backFrom(screens: ScreenStack, screen: Screen, ...otherKeys: string[]): Action {
  return back(() => screens.remove(screen), ...otherKeys);
}

/** `does` is for plain mode's help. */
export function deleteAction(does: Words, run: () => void): Action {
  const name = both('delete', 'borrar');
  return { keys: ['x', 'delete'], label: name, command: { name, does }, run };
}

/** Plain mode's `about 2`, which says what a screen shows of its highlighted item. */
export function aboutCommand(lines: () => readonly Words[]): PlainCommand {
  return {
    name: both('about', 'info'),
    does: both('hear more about an item', 'oír más sobre una opción'),
    run: (_, say) => say(...lines()),
  };
}
