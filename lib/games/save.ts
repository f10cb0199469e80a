import { MAX_SEED } from '../core/random';
import type { Outcome } from '../core/rules';
import { MAX_FILE_BYTES } from '../repository/disk/files';
import { withKey } from '../repository/syntax/edit-sheet';
import {
  calendarDate,
  field,
  formatUpTo,
  gameId,
  keyword,
  MAX_COUNT,
  wholeNumber,
  yesOrNo,
  type SheetField,
} from '../repository/syntax/fields';
import type { Reading } from '../repository/syntax/problems';
import { parseSheet } from '../repository/syntax/sheet';
import { SheetReader } from '../repository/syntax/sheet-reader';
import { SheetWriter } from '../repository/syntax/sheet-writer';
import { both, LANGUAGES, phrase, type Language } from '../text/phrase';
import { bareListIn, HOW_TO_MAKE_A_SOUP } from './bare-list';
import { isVerified, openingOf, startOf, type GameRecord } from './game-record';
import { readLevelLines, TITLE_IN, writeLevelLines, type LevelLines } from './level-lines';
import { fullTitleOf, isClassic, type Game, type Mode } from './mode';
import { ModeList } from './mode-list';
import { MOVES, PLAYED, readMovesWithinLimits, SOLUTION, writeMoves } from './move-lines';
import { warningsOfPar } from './par-proof';
import { playThrough } from './timeline';

// The keys that every save has.

const NEWEST_FORMAT = 2;

export const gameField = (modes: ModeList): SheetField<Game> =>
  field('game', 'juego', modes.gameKeyword);
export const modeField = (modes: ModeList, game: Game): SheetField<Mode> =>
  field('mode', 'modo', modes.modeKeyword(game));
const FORMAT = formatUpTo(NEWEST_FORMAT);
export const ID = field('id', 'id', gameId);
export const SEED = field('seed', 'semilla', { ...wholeNumber(0, MAX_SEED), mayBeBlank: true });
export const DAILY = field('daily', 'diario', calendarDate);
const SECRET_SEED = field('secretseed', 'semillasecreta', yesOrNo);
const RESULT = field('result', 'resultado', {
  ...keyword<Outcome>({
    won: both('won', 'ganada'),
    lost: both('lost', 'perdida'),
    draw: both('draw', 'empate'),
  }),
  mayBeBlank: true,
});
const SECONDS = field('seconds', 'segundos', wholeNumber(0, MAX_COUNT));
/** The fraction of `seconds`, which is a whole number. */
const THOUSANDTHS = field('thousandths', 'milesimas', wholeNumber(0, 999));
const FIRST_SEEN = field('firstseen', 'primeravista', wholeNumber(-1e15, 1e15));
export const EDITED = field('edited', 'editado', yesOrNo);
const PRACTICE = field('practice', 'practica', yesOrNo);
const HELPED = field('helped', 'conayuda', yesOrNo);

/** Writes the lines `game`, `mode` and `format`. */
function writeKind(sheet: SheetWriter, mode: Mode): void {
  const modes = new ModeList([mode]);
  sheet.value(gameField(modes), mode.game);
  sheet.value(modeField(modes, mode.game), isClassic(mode) ? undefined : mode);
  sheet.value(FORMAT, NEWEST_FORMAT);
}

export interface Save extends GameRecord {
  readonly mode: Mode;
  /** The person's moves that clear it, if its author has stored them. */
  readonly solution?: readonly unknown[];
}

/**
 * A level ends when it is cleared, and keeps a best of its own. Its file always holds its `opening`,
 * and its `moves` lead on from there.
 */
export function isLevel({ mode, title }: Pick<Save, 'mode' | 'title'>): boolean {
  return title !== undefined && mode.levels !== undefined;
}

export function dailySeed(date: string): number {
  return Number(date.replaceAll('-', ''));
}

/** The first lines of a file that is written by hand. */
export function headingOf(mode: Mode, language: Language): string {
  const sheet = new SheetWriter(language);
  writeKind(sheet, mode);
  return sheet.toString();
}

/** Whether text is meant as a save, even a broken one. */
export function looksLikeSave(text: string, modes: ModeList): boolean {
  const sheet = parseSheet(text);
  return sheet.sections.length > 0 || new SheetReader(sheet).lineOf(gameField(modes)) !== undefined;
}

/**
 * What a save says, unchecked against its history: enough to list it, but not to play it.
 * `usualTitle` is for a file in a pack, which is a level even with no title of its own.
 */
export function parseSave(
  text: string,
  modes: ModeList,
  usualTitle?: string,
  { isUpload = false } = {},
): Reading<Save> & { readonly game?: Game; readonly mode?: Mode } {
  const sheet = new SheetReader(parseSheet(text));
  const { problems } = sheet;
  const game = sheet.value(gameField(modes));
  if (sheet.lineOf(gameField(modes)) === undefined) {
    const missing = both(
      'the line "game:" is missing; expected',
      'falta la línea "juego:"; se esperaba',
    );
    const advice = bareListIn(text) ? phrase`; ${HOW_TO_MAKE_A_SOUP}` : '';
    problems.error(1, phrase`${missing} ${modes.gameKeyword.expected}${advice}`);
  }
  // Nothing else can be judged without knowing the format, the game and the mode.
  const isKnownFormat = sheet.value(FORMAT) !== undefined || sheet.lineOf(FORMAT) === undefined;
  const mode = game && isKnownFormat ? readMode(sheet, modes, game) : undefined;
  const save = mode && readRecord(sheet, mode, isUpload, usualTitle);
  return {
    game,
    mode,
    value: problems.hasErrors ? undefined : save,
    problems: problems.inLineOrder(),
  };
}

function readMode(sheet: SheetReader, modes: ModeList, game: Game): Mode | undefined {
  const key = modeField(modes, game);
  return sheet.lineOf(key) === undefined ? modes.classicOf(game) : sheet.value(key);
}

function readRecord(
  sheet: SheetReader,
  mode: Mode,
  isUpload: boolean,
  usualTitle?: string,
): Save | undefined {
  const result = sheet.value(RESULT);
  const firstSeen = sheet.value(FIRST_SEEN);
  const { par, ...labels } = readLabels(sheet, mode, result, usualTitle);
  const isParALabel = !mode.format.hasPar || isLevel({ mode, ...labels });
  const header = {
    mode,
    ...labels,
    ...(isParALabel && par !== undefined && { par }),
    id: sheet.value(ID),
    seed: sheet.value(SEED),
    daily: sheet.value(DAILY),
    ...(sheet.value(SECRET_SEED) && { hasSecretSeed: true }),
    seconds: ((sheet.value(SECONDS) ?? 0) * 1000 + (sheet.value(THOUSANDTHS) ?? 0)) / 1000,
    ...(firstSeen !== undefined && { firstSeen }),
    edited: sheet.value(EDITED) ?? false,
    practice: sheet.value(PRACTICE) ?? false,
    ...(sheet.value(HELPED) && { helped: true }),
    names: mode.format.names.map((name) => sheet.value(name)),
  };
  const seed = header.seed ?? 0;
  const state = mode.format.read(
    sheet,
    isLevel(header) ? { seed, par, isLevel: true } : { seed, par, result },
  );
  const [moves = [], played, solution] = [MOVES, PLAYED, SOLUTION].map((section) =>
    readMovesWithinLimits(sheet, { mode, state, isUpload }, section),
  );
  sheet.reportUnknown();
  if (state === undefined || sheet.problems.hasErrors) return undefined;
  const save = { ...header, state, moves, ...(solution && { solution }) };
  if (isLevel(save)) return asLevel(sheet, save, played);
  if (result !== undefined && result !== mode.rules.outcome(state)) {
    const message = both(
      'the position does not have this result, so the line is ignored',
      'la posición no tiene este resultado, así que se ignora la línea',
    );
    sheet.problems.warn(sheet.lineOf(RESULT) ?? 1, message);
  }
  return save;
}

/** The title of a finished game is ignored, since making a level of it would drop its history. */
function readLabels(
  sheet: SheetReader,
  mode: Mode,
  result?: Outcome,
  usualTitle?: string,
): LevelLines {
  const { title, ...rest } = readLevelLines(sheet, result ? undefined : usualTitle);
  if (!result || !isLevel({ mode, title })) return { ...rest, ...(title && { title }) };
  const message = both(
    'a finished game cannot be a level, so the title is ignored',
    'una partida terminada no puede ser un nivel, así que se ignora el título',
  );
  sheet.problems.warn(titleLine(sheet), message);
  return rest;
}

function titleLine(sheet: SheetReader): number {
  return sheet.lineOf(TITLE_IN.en) ?? sheet.lineOf(TITLE_IN.es) ?? 1;
}

/** A save with a title is a level that starts at its position, so its `[moves]` are dropped. */
function asLevel(sheet: SheetReader, save: Save, played?: unknown[]): Save | undefined {
  const { mode, state } = save;
  if (mode.rules.outcome(state)) {
    const message = both(
      'this level is over before it begins; leave something to be won',
      'este nivel termina antes de empezar; deja algo por conseguir',
    );
    return sheet.problems.error(titleLine(sheet), message);
  }
  const level = {
    ...save,
    opening: state,
    daily: undefined,
    hasSecretSeed: undefined,
    edited: false,
  };
  return played ? { ...level, moves: played } : startOf(level);
}

/** A save whose seed and moves do not lead to its position is marked edited, and loses its moves. */
export function verify(save: Save): Save {
  const { mode } = save;
  const opening = openingOf(mode, save);
  const replayed = playThrough(mode, opening, save.moves ?? []);
  if (isLevel(save)) return replayed === undefined ? startOf(save) : { ...save, state: replayed };
  const isDateOfSeed =
    save.daily === undefined || save.hasSecretSeed || dailySeed(save.daily) === save.seed;
  const leadsHere =
    replayed !== undefined && positionOf(mode, replayed) === positionOf(mode, save.state);
  // The replayed state also knows what files leave out, such as hints and the cell of a crash.
  const checked =
    leadsHere && isDateOfSeed && hasOptionsOfDay(save)
      ? { ...save, state: replayed }
      : { ...save, edited: true, moves: undefined };
  return { ...checked, practice: isPractice(checked) };
}

function hasOptionsOfDay({ mode, daily, state }: Save): boolean {
  const options = mode.rules.optionsOf(state);
  const ofDay = (daily && mode.optionsOfDay?.(daily)) ?? {};
  return Object.entries(ofDay).every(([name, value]) => options[name] === value);
}

function positionOf(mode: Mode, state: unknown): string {
  const sheet = new SheetWriter('en');
  sheet.value(RESULT, mode.rules.outcome(state));
  mode.format.write(sheet, state);
  return sheet.toString();
}

export function isPractice(save: Save): boolean {
  const { mode, practice, state } = save;
  // An easier option that a level's author chose is part of the level.
  const isByDesign = isLevel(save) && mode.practiceReason(openingOf(mode, save)) !== undefined;
  return practice || (mode.practiceReason(state) !== undefined && !isByDesign);
}

/** Parses and verifies. On a server it is a job for the workers. */
export function readSave(text: string, modes: ModeList, usualTitle?: string): Reading<Save> {
  const { value, problems } = parseSave(text, modes, usualTitle);
  const save = value && verify(value);
  // A verified game has the par that it was dealt with.
  const ofPar = save && !isVerified(save) ? warningsOfPar(save, text) : [];
  return { value: save, problems: [...problems, ...ofPar] };
}

/** Whether a file is exactly what the program would write, with nothing changed by hand. */
export function isUntouched(text: string, modes: ModeList): boolean {
  const { value: save } = readSave(text, modes);
  // A stored file may have the number of an earlier format.
  const current = withKey(text, FORMAT, NEWEST_FORMAT);
  return save?.edited === false && LANGUAGES.some((code) => formatSave(save, code) === current);
}

export function formatSave(save: Save, language: Language): string {
  const text = writeSave(save, language);
  // A file over the size limit could not be read back, so its history is dropped.
  if (Buffer.byteLength(text) <= MAX_FILE_BYTES) return text;
  return writeSave({ ...save, edited: true, moves: undefined }, language);
}

function writeSave(save: Save, language: Language): string {
  const { mode } = save;
  const position = isLevel(save) ? openingOf(mode, save) : save.state;
  const sheet = new SheetWriter(language);
  const invitation = both(
    'Edit freely, then check it with: games check FILE',
    'Edítalo y compruébalo con: games check ARCHIVO',
  );
  sheet.comment(phrase`${fullTitleOf(mode)}. ${invitation}`);
  writeKind(sheet, mode);
  writeLevelLines(sheet, mode.format.hasPar ? { ...save, par: undefined } : save);
  sheet.value(ID, save.id);
  sheet.value(SEED, save.seed);
  sheet.value(DAILY, save.daily);
  sheet.value(SECRET_SEED, save.hasSecretSeed);
  mode.format.names.forEach((name, seat) => sheet.value(name, save.names[seat]));
  sheet.value(RESULT, mode.rules.outcome(position));
  sheet.value(SECONDS, Math.floor(save.seconds));
  sheet.value(THOUSANDTHS, Math.round(save.seconds * 1000) % 1000 || undefined);
  sheet.value(FIRST_SEEN, mode.rules.outcome(save.state) ? undefined : save.firstSeen);
  sheet.value(EDITED, save.edited || undefined);
  sheet.value(PRACTICE, isPractice(save) || undefined);
  sheet.value(HELPED, save.helped || undefined);
  mode.format.write(sheet, position);
  const moves = save.moves ?? [];
  // Even with no moves, [played] tells a try that has begun from a level that is yet to be played.
  if (moves.length > 0 || (isLevel(save) && save.id !== undefined))
    writeMoves(sheet, mode, isLevel(save) ? PLAYED : MOVES, moves);
  if (save.solution) writeMoves(sheet, mode, SOLUTION, save.solution);
  return sheet.toString();
}
