import type { Player } from '../../session/participant';
import type { UndoRefusal, UndoWay } from '../../session/undo';
import { both, type Phrase } from '../../text/phrase';
import type { Notice } from '../../ui/chrome';
import type { Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import type { KeyMap } from '../../ui/key-map';

/** No setting can give this letter another job. */
const REDO_KEY = 'r';
const OTHER_UNDO_KEY = 'ctrl-u';

const NOTHING: Readonly<Record<UndoWay, Phrase>> = {
  undo: both('There is no turn to take back.', 'No hay ningún turno que deshacer.'),
  redo: both('There is no turn to redo.', 'No hay ningún turno que rehacer.'),
};
const REFUSALS: Readonly<Record<Exclude<UndoRefusal, 'nothing'>, Phrase>> = {
  forbidden: both(
    'There is no undo in a one-try game, a contest or a room.',
    'No se puede deshacer en una partida de un solo intento, un concurso o una sala.',
  ),
  'too-late': both(
    'The clock does not go back, and that would leave you no time.',
    'El reloj no retrocede, y así te quedarías sin tiempo.',
  ),
};
const DONE: Readonly<Record<UndoWay, Phrase>> = {
  undo: both('Turn taken back. Press R to redo it.', 'Turno deshecho. Pulsa R para rehacerlo.'),
  redo: both('Turn redone.', 'Turno rehecho.'),
};

/** U, unless the player has given that letter another job. */
function undoKey(keys: KeyMap): string {
  const isActionKey = keys.actionKey(1) === 'u' || keys.actionKey(2) === 'u';
  return isActionKey ? OTHER_UNDO_KEY : keys.choose('u', OTHER_UNDO_KEY);
}

export function undoHint(keys: KeyMap): Hint {
  return [`${undoKey(keys)}, ${REDO_KEY}`, both('undo, redo (practice)', 'deshacer, rehacer')];
}

/** The keys that take a turn back and play it again. */
export class UndoKeys {
  /** A stray key must not cost a game its rank, so the first undo takes two presses in a row. */
  private hasJustWarned = false;

  constructor(private readonly player: Player) {}

  /** What to say of it, or undefined if the input is not one of these keys. */
  update(input: Input, keys: KeyMap): Notice | undefined {
    const { player, hasJustWarned } = this;
    const name = nameOf(input);
    this.hasJustWarned = false;
    const isUndo = name === undoKey(keys) || name === OTHER_UNDO_KEY;
    if (!player.mode.undo || (!isUndo && name !== REDO_KEY)) return undefined;
    const way = isUndo ? 'undo' : 'redo';
    const allowed = player.checkUndo(way);
    if (!allowed.ok) {
      const text = allowed.error === 'nothing' ? NOTHING[way] : REFUSALS[allowed.error];
      return { text, tone: 'warning' };
    }
    if (player.isUndoFree || hasJustWarned) {
      player.undo(way);
      return { text: DONE[way], tone: 'text' };
    }
    this.hasJustWarned = true;
    const key = name === OTHER_UNDO_KEY ? 'Ctrl-U' : 'U';
    const text = both(
      `Undo makes this a practice game. Press ${key} again to go ahead.`,
      `Si deshaces, la partida será de práctica. Pulsa ${key} otra vez para hacerlo.`,
    );
    return { text, tone: 'warning' };
  }
}
