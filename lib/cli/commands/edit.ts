import { dirname } from 'node:path';
import { faultsOf } from '../../client/editor/open';
import { EXAMPLES_FOLDER } from '../../repository/storage';
import { both, phrase } from '../../text/phrase';
import { Exit, type Command } from '../command';
import { FILE, locate } from '../find-file';

/** For a remote player, who never names a path. */
export const editOwn: Command = {
  names: ['edit'],
  operandCount: [0, 0],
  summary: both('Make or change your own levels.', 'Crea o modifica tus propios niveles.'),
  flags: [],
  examples: ['ssh -t HOST edit'],
  run: (_, context) => context.play({ kind: 'edit' }),
};

export const edit: Command = {
  ...editOwn,
  operands: phrase`[${FILE}]`,
  operandCount: [0, 1],
  summary: both(
    'Make or change a level. With no file, it lists your own levels.',
    'Crea o modifica un nivel. Sin archivo, muestra tus propios niveles.',
  ),
  examples: ['games edit level.txt'],
  run({ operands: [typed] }, context) {
    if (!typed) return context.play({ kind: 'edit' });
    const { path } = locate(typed, context);
    // A name that matches only a shipped example starts a new file, and leaves the example alone.
    const file = context.storage.levels.at(dirname(path) === EXAMPLES_FOLDER ? typed : path);
    const faults = faultsOf(file, context.catalog);
    if (faults.length === 0) return context.play({ kind: 'edit', file });
    context.printer.listProblems(typed, faults);
    return Exit.failed;
  },
};
