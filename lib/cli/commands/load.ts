import { basename, resolve } from 'node:path';
import { replayFault } from '../../client/play/replay-screen';
import { fail, ok, type Result } from '../../core/result';
import { bestSolution, solved } from '../../games/level';
import { isLevel, readSave, type Save } from '../../games/save';
import { describeFile, orIfUnreadable } from '../../repository/disk/files';
import { isFolder, isInPack } from '../../repository/levels/pack-folders';
import { describeProblem, type Reading } from '../../repository/syntax/problems';
import { readPack, usualTitleOf } from '../../session/levels';
import { both, type Phrase } from '../../text/phrase';
import { Exit, failedOn, type Command, type CommandContext } from '../command';
import { FILE, findAndRead, locate } from '../find-file';

/** Lists the file's problems only if they keep it from opening. */
export function openSave(
  typed: string,
  context: CommandContext,
): Reading<Save> & { note?: Phrase } {
  const reading = findAndRead(typed, context, (text, path) =>
    readSave(text, context.catalog, isInPack(path) ? usualTitleOf(path) : undefined),
  );
  if (!reading.value) context.printer.listProblems(reading.path, reading.problems);
  return reading;
}

/** The folder at that path. If nothing is there, the installed pack with that name. */
function locatePack(typed: string, context: CommandContext): string | undefined {
  const { path } = locate(typed, context);
  if (isFolder(path)) return resolve(path);
  if (orIfUnreadable(true, () => describeFile(path) !== undefined)) return undefined;
  return context.storage.packs.list().find((folder) => basename(folder) === typed);
}

export const load: Command = {
  names: ['load'],
  operands: both('FILE|FOLDER', 'ARCHIVO|CARPETA'),
  operandCount: [1, 1],
  summary: both(
    "Play a save from any file, or a folder of levels. If you save, it goes to the game's usual file.",
    'Abre una partida desde cualquier archivo, o una carpeta de niveles. Al guardar, va al archivo habitual del juego.',
  ),
  flags: [],
  examples: ['games load level.txt', 'games load my-levels/'],
  run({ operands: [file] }, context) {
    const folder = locatePack(file, context);
    if (folder !== undefined) {
      const pack = readPack(folder, context.catalog);
      if (!pack.ok) return failedOn(context, file, pack.error);
      return context.play({ kind: 'pack', pack: pack.value });
    }
    const { value: save, problems, note } = openSave(file, context);
    if (!save) return Exit.failed;
    const warnings = problems
      .slice(0, 1)
      .map((problem) => describeProblem(basename(file), problem));
    return context.play({ kind: 'load', save, notes: [...(note ? [note] : []), ...warnings] });
  },
};

const BAD_SOLUTION = both(
  'a move of its [solution] cannot be played',
  'una jugada de su [solucion] no se puede hacer',
);

/** Its history, or if it has yet to be played, its solution. */
function toReplay(save: Save): Result<Save, Phrase> {
  const { mode, solution, moves, id, daily } = save;
  if (moves?.length) return ok(save);
  if (solution && (isLevel(save) || mode.solving)) {
    const played = solved(save);
    return played ? ok(played) : fail(BAD_SOLUTION);
  }
  return mode.solving && id === undefined && daily === undefined ? bestSolution(save) : ok(save);
}

export const replay: Command = {
  names: ['replay'],
  operands: FILE,
  operandCount: [1, 1],
  summary: both('Watch the replay of a saved game.', 'Muestra la repetición de una partida.'),
  flags: [],
  examples: ['games replay level.txt'],
  run({ operands: [file] }, context) {
    const { value: opened } = openSave(file, context);
    if (!opened) return Exit.failed;
    const shown = toReplay(opened);
    if (!shown.ok) return failedOn(context, file, shown.error);
    const save = shown.value;
    const fault = replayFault(save);
    return fault ? failedOn(context, file, fault) : context.play({ kind: 'replay', save });
  },
};
