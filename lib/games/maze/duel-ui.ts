import type { ModeUi } from '../mode-ui';
import { MazeBoard } from './board';
import type { MazeEvent, MazeMove, MazeState } from './rules';
import type { Scenery } from './scenery';

/** The board and the narrator of a mode that plays by the classic rules. */
export function duelUi<View extends MazeState>(
  scenery: Scenery<View>,
): Pick<ModeUi<View, MazeMove, MazeEvent>, 'createBoard' | 'createNarrator'> {
  return {
    createBoard: (view) => new MazeBoard(view, scenery),
    createNarrator(view, say) {
      const { MazeNarrator } = require('./plain/narrator') as typeof import('./plain/narrator');
      return new MazeNarrator(view, scenery, say);
    },
  };
}
