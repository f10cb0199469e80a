import type { Controls } from '../../games/board';
import type { Player } from '../../session/participant';
import type { UndoRefusal, UndoWay } from '../../session/undo';
import { both, phrase, type Phrase } from '../../text/phrase';
import type { Notice } from '../../ui/chrome';
import type { Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import type { KeyMap } from '../../ui/key-map';
import type { PlainCommand, Say } from '../../ui/outline';

/** No setting can give this letter another job. */
const REDO_KEY = 'r';
const OTHER_UNDO_KEY = 'ctrl-u';

const NOTHING: Readonly<Record<UndoWay, Phrase>> = {
  undo: both('There is no turn to take back.', 'No hay ningún turno que deshacer.'),
  redo: both('There is no turn to redo.', 'No hay ningún turno que rehacer.'),
};
const REFUSALS: Readonly<Record<Exclude<UndoRefusal, 'nothing'>, Phrase>> = {
  forbidden: both('There is no undo in this game.', 'No se puede deshacer en esta partida.'),
  'too-late': both(
    'The clock does not go back, and that would leave you no time.',
    'El reloj no retrocede, y así te quedarías sin tiempo.',
  ),
};
const DONE: Readonly<Record<UndoWay, Phrase>> = {
  undo: both('Turn taken back.', 'Turno deshecho.'),
  redo: both('Turn redone.', 'Turno rehecho.'),
};

const HOW_TO_REDO = both('Press R to redo it.', 'Presiona R para rehacerlo.');
const COSTS_RANK = both(
  'Undo makes this a practice game.',
  'Si deshaces, la partida será de práctica.',
);

function refusalOf(player: Player, way: UndoWay): Phrase | undefined {
  const allowed = player.checkUndo(way);
  if (allowed.ok) return undefined;
  return allowed.error === 'nothing' ? NOTHING[way] : REFUSALS[allowed.error];
}

/** Plain mode's `undo` and `redo`. */
export function undoCommands(player: Player, controls: Controls): PlainCommand[] {
  const run = (way: UndoWay) => (_: string, say: Say) => {
    const refusal = refusalOf(player, way);
    const go = (): void => {
      player.undo(way);
      say(DONE[way]);
    };
    if (refusal) say(refusal);
    else if (player.isUndoFree) go();
    else controls.confirm(COSTS_RANK, both('Undo', 'Deshacer'), go);
  };
  if (!player.mode.undo) return [];
  return [
    {
      name: both('undo', 'deshacer'),
      does: player.isUndoFree
        ? both('take back a turn', 'retirar un turno')
        : both('take back a turn, as practice', 'retirar un turno, como práctica'),
      run: run('undo'),
    },
    {
      name: both('redo', 'rehacer'),
      does: both('play that turn again', 'volver a jugar ese turno'),
      run: run('redo'),
    },
  ];
}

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

  /** Returns the notice to show, or undefined if the input is neither undo nor redo. */
  update(input: Input, keys: KeyMap): Notice | undefined {
    const { player, hasJustWarned } = this;
    const name = nameOf(input);
    this.hasJustWarned = false;
    const isUndo = name === undoKey(keys) || name === OTHER_UNDO_KEY;
    if (!player.mode.undo || (!isUndo && name !== REDO_KEY)) return undefined;
    const way = isUndo ? 'undo' : 'redo';
    const refusal = refusalOf(player, way);
    if (refusal) return { text: refusal, tone: 'warning' };
    if (player.isUndoFree || hasJustWarned) {
      player.undo(way);
      return { text: isUndo ? phrase`${DONE.undo} ${HOW_TO_REDO}` : DONE.redo, tone: 'text' };
    }
    this.hasJustWarned = true;
    const key = name === OTHER_UNDO_KEY ? 'Ctrl-U' : 'U';
    const again = both(`Press ${key} again to go ahead.`, `Presiona ${key} otra vez para hacerlo.`);
    return { text: phrase`${COSTS_RANK} ${again}`, tone: 'warning' };
  }
}
