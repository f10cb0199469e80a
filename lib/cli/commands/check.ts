import { basename, join } from 'node:path';
import { bareListIn, HOW_TO_MAKE_A_SOUP } from '../../games/bare-list';
import { readLevelLines, writeLevelLines } from '../../games/level-lines';
import { describeSave } from '../../games/level';
import { fullTitleOf } from '../../games/mode';
import type { ModeList } from '../../games/mode-list';
import { isVerified } from '../../games/game-record';
import { problemsOfProof, provePar } from '../../games/par-proof';
import { formatSave, isLevel, looksLikeSave, parseSave, verify } from '../../games/save';
import { tryReading } from '../../repository/disk/files';
import { ABOUT_FILE, filesOfPack, isFolder, isInPack } from '../../repository/levels/pack-folders';
import { isNamedAfter } from '../../repository/scores/table-files';
import { formatTable, parseTable } from '../../repository/scores/score-table';
import { formatSettings, parseSettings } from '../../repository/settings/settings';
import { SETTINGS_FILE } from '../../repository/settings/settings-file';
import { unreadable, type Reading } from '../../repository/syntax/problems';
import { parseSheet } from '../../repository/syntax/sheet';
import { SheetReader } from '../../repository/syntax/sheet-reader';
import { SheetWriter } from '../../repository/syntax/sheet-writer';
import { HOLDS_NO_LEVEL, usualTitleOf } from '../../session/levels';
import { both, counted, joined, phrase, type Language, type Words } from '../../text/phrase';
import { inert } from '../../text/width';
import { Exit, failedOn, type Command, type CommandContext, type Flag } from '../command';
import { FILE, readAndReport } from '../find-file';

const PRINT: Flag<true> = {
  name: 'print',
  help: both(
    'Print each file as the program would write it.',
    'Muestra cada archivo como lo escribiría el programa.',
  ),
};

interface Checked {
  readonly summary: Words;
  cleanForm(language: Language): string;
}

function checkSave(text: string, modes: ModeList, usualTitle?: string): Reading<Checked> {
  const { value, problems: inText } = parseSave(text, modes, usualTitle);
  if (!value) return { problems: inText };
  const save = verify(value);
  const proof = provePar(save);
  const problems = [...inText, ...(proof ? problemsOfProof(proof, text) : [])];
  if (proof?.fault) return { problems };
  const mark = isVerified(save) ? both('verified', 'verificada') : both('edited', 'editada');
  const facts = [
    fullTitleOf(save.mode),
    describeSave(save),
    ...(proof && !proof.doubt ? [both('par proved', 'par demostrado')] : []),
    isLevel(save) ? both('a level', 'un nivel') : mark,
    ...(save.practice ? [both('practice', 'de práctica')] : []),
  ];
  return {
    problems,
    value: {
      summary: joined(facts, '; '),
      cleanForm: (language) => formatSave(save, language),
    },
  };
}

function checkSettings(text: string): Reading<Checked> {
  const { values, notes, problems } = parseSettings(text);
  if (problems.some(({ severity }) => severity === 'error')) return { problems };
  const cleanForm = (language: Language): string => formatSettings(values, notes, language);
  return { problems, value: { summary: both('settings', 'ajustes'), cleanForm } };
}

function checkAboutPack(text: string): Reading<Checked> {
  const sheet = new SheetReader(parseSheet(text));
  const lines = readLevelLines(sheet);
  sheet.reportUnknown();
  const problems = sheet.problems.inLineOrder();
  const cleanForm = (language: Language): string => {
    const writer = new SheetWriter(language);
    writeLevelLines(writer, lines);
    return writer.toString();
  };
  const summary = both("a pack's title", 'el título de un pack');
  return { problems, value: sheet.problems.hasErrors ? undefined : { summary, cleanForm } };
}

function checkTable(text: string, fileName: string, modes: ModeList): Reading<Checked> {
  const table = parseTable(text);
  const isMeantAsTable =
    isNamedAfter(fileName, modes.tableFiles) || /(name|nombre)\W+(score|puntaje)/i.test(text);
  const list = isMeantAsTable ? undefined : bareListIn(text);
  // `Dozen = 12` could be a soup's clue or a score. Sums, or rows with problems, mean clues.
  if (list === 'sums' || (list && table.problems.length > 0)) {
    const message = phrase`${both('this is no table of scores;', 'esto no es una tabla de puntajes;')} ${HOW_TO_MAKE_A_SOUP}`;
    return { problems: [{ severity: 'error', line: 1, message }] };
  }
  // Prose has a few lines that end in a number, so without separators two in three must be rows.
  const isProse = !/[;,|\t] ?"?\d/.test(text) && table.damaged.length * 2 > table.rows.length;
  if ((table.rows.length === 0 || isProse) && !isMeantAsTable) {
    if (text.trim() === '') return unreadable(both('the file is empty', 'el archivo está vacío'));
    const message = both(
      'this is neither a save, which has a "game:" line, nor a table of names and scores',
      'esto no es una partida, que lleva una línea "juego:", ni una tabla de nombres y puntajes',
    );
    return { problems: [{ severity: 'error', line: 1, message }] };
  }
  const summary = counted(table.rows.length, both('score', 'puntaje'), both('scores', 'puntajes'));
  const message = phrase`${both('this is read as a table of scores;', 'esto se lee como una tabla de puntajes;')} ${HOW_TO_MAKE_A_SOUP}`;
  return {
    problems: list ? [{ severity: 'warning', line: 1, message }] : table.problems,
    value: { summary, cleanForm: (language) => formatTable(table, language) },
  };
}

function checkText(text: string, fileName: string, modes: ModeList): Reading<Checked> {
  const isNamed = (name: string): boolean => name.toLowerCase() === fileName.toLowerCase();
  if (isNamed(SETTINGS_FILE)) return checkSettings(text);
  if (looksLikeSave(text, modes) || modes.games.some(({ saveFile }) => isNamed(saveFile)))
    return checkSave(text, modes);
  if (isNamed(ABOUT_FILE)) return checkAboutPack(text);
  const setsSomething = Object.keys(parseSettings(text).values).some((name) => name !== 'player');
  return setsSomething ? checkSettings(text) : checkTable(text, fileName, modes);
}

/** Every text file of a pack but about.txt is a level, even with no title of its own. */
function checkInPack(text: string, path: string, modes: ModeList): Reading<Checked> {
  const isAbout = basename(path).toLowerCase() === ABOUT_FILE;
  return isAbout ? checkAboutPack(text) : checkSave(text, modes, usualTitleOf(path));
}

function checkFile(
  typed: string,
  context: CommandContext,
  { prints, isOfPack = false }: { prints: boolean; isOfPack?: boolean },
): number {
  const { printer, catalog } = context;
  const { path, value } = readAndReport(typed, context, (text, found) =>
    isOfPack || isInPack(found)
      ? checkInPack(text, found, catalog)
      : checkText(text, basename(found), catalog),
  );
  if (!value) return Exit.failed;
  if (prints) {
    // A table's unread lines are kept as they are, and may hold anything.
    printer.printFile(value.cleanForm(printer.options.language).split('\n').map(inert).join('\n'));
  } else {
    const verdict = printer.paint(both('OK', 'correcto'), 'green');
    printer.print(phrase`${inert(path)}: ${verdict} (${value.summary})`);
  }
  return Exit.done;
}

/** Returns an exit status for each of its files. */
function checkPack(folder: string, context: CommandContext, prints: boolean): number[] {
  const files = tryReading(() => filesOfPack(folder));
  if (!files.ok) return [failedOn(context, folder, files.error)];
  const { about, levels } = files.value;
  if (levels.length === 0) return [failedOn(context, folder, HOLDS_NO_LEVEL)];
  return (about ? [about, ...levels] : levels).map(({ name }) =>
    checkFile(join(folder, name), context, { prints, isOfPack: true }),
  );
}

export const check: Command = {
  names: ['check'],
  operands: phrase`${FILE}|${both('FOLDER', 'CARPETA')}...`,
  operandCount: [1, Infinity],
  summary: both(
    'List the mistakes in saves, score tables or settings.',
    'Muestra los errores de partidas, tablas de puntajes o ajustes.',
  ),
  flags: [PRINT],
  examples: ['games check level.txt Ajustes.txt', 'games check level.txt --print'],
  run(invocation, context) {
    const prints = invocation.has(PRINT.name);
    const statuses = invocation.operands.flatMap((typed) =>
      isFolder(typed) ? checkPack(typed, context, prints) : checkFile(typed, context, { prints }),
    );
    return statuses.includes(Exit.failed) ? Exit.failed : Exit.done;
  },
};
