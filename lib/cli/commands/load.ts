import { basename, resolve } from 'node:path';
import { replayFault } from '../../client/play/replay-screen';
import { solved } from '../../games/level';
import { isLevel, readSave, type Save } from '../../games/save';
import { describeFile, orIfUnreadable, readText } from '../../repository/disk/files';
import { isFolder, isInPack } from '../../repository/levels/pack-folders';
import { describeProblem, unreadable, type Reading } from '../../repository/syntax/problems';
import { readPack, usualTitleOf } from '../../session/levels';
import { both, type Phrase } from '../../text/phrase';
import { Exit, type Command, type CommandContext } from '../command';
import { FILE, locate } from '../find-file';

/** Lists the problems if there is no save to give. */
function open(typed: string, context: CommandContext): Reading<Save> & { note?: Phrase } {
  const { path, note } = locate(typed, context);
  const text = readText(path, path);
  const usualTitle = isInPack(path) ? usualTitleOf(path) : undefined;
  const reading = text.ok
    ? readSave(text.value, context.catalog, usualTitle)
    : unreadable(text.error);
  if (!reading.value) context.printer.listProblems(path, reading.problems);
  return { ...reading, note };
}

/** The folder as typed. Failing that, the pack of that name, unless a file has it. */
function locatePack(typed: string, context: CommandContext): string | undefined {
  const { path } = locate(typed, context);
  if (isFolder(path)) return resolve(path);
  if (orIfUnreadable(true, () => describeFile(path) !== undefined)) return undefined;
  return context.storage.packs.list().find((folder) => basename(folder) === typed);
}

function loadPack(
  typed: string,
  folder: string,
  context: CommandContext,
): ReturnType<Command['run']> {
  const pack = readPack(folder, context.catalog);
  if (pack.ok) return context.play({ kind: 'pack', pack: pack.value });
  context.printer.listProblems(typed, unreadable(pack.error).problems);
  return Exit.failed;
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
    if (folder !== undefined) return loadPack(file, folder, context);
    const { value: save, problems, note } = open(file, context);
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

export const replay: Command = {
  names: ['replay'],
  operands: FILE,
  operandCount: [1, 1],
  summary: both('Watch the replay of a saved game.', 'Muestra la repetición de una partida.'),
  flags: [],
  examples: ['games replay level.txt'],
  run({ operands: [file] }, context) {
    const { value: opened } = open(file, context);
    const isUnplayed = opened?.solution && isLevel(opened) && opened.moves?.length === 0;
    const save = isUnplayed ? solved(opened) : opened;
    const fault = save ? replayFault(save) : opened && BAD_SOLUTION;
    if (fault) context.printer.listProblems(file, unreadable(fault).problems);
    return save && !fault ? context.play({ kind: 'replay', save }) : Exit.failed;
  },
};
