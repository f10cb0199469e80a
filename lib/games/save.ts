import { MAX_SEED } from '../core/random';
import type { Outcome } from '../core/rules';
import { finish, type Work } from '../core/work';
import { openingOf, type GameRecord } from './record';
import { playThrough } from './timeline';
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
import { MAX_FILE_BYTES } from '../repository/disk/files';
import { quoted, type Reading } from '../repository/syntax/problems';
import { contentRows, parseSheet } from '../repository/syntax/sheet';
import { SheetReader } from '../repository/syntax/sheet-reader';
import { SheetWriter } from '../repository/syntax/sheet-writer';
import { both, LANGUAGES, phrase, type Language } from '../text/phrase';
import type { Game } from './game';
import { fullTitleOf, isClassic, type Mode } from './mode';
import { ModeList } from './mode-list';

export interface Save extends GameRecord {
  readonly mode: Mode;
}

/** Whatever the first format can hold is written in it, since every release reads that. */
const FORMATS = { first: 1, newest: 2 };

const gameField = (modes: ModeList): SheetField<Game> => field('game', 'juego', modes.gameKeyword);
const modeField = (modes: ModeList, game: Game): SheetField<Mode> =>
  field('mode', 'modo', modes.modeKeyword(game));
const FORMAT = formatUpTo(FORMATS.newest);
const ID = field('id', 'id', gameId);
export const SEED = field('seed', 'semilla', { ...wholeNumber(0, MAX_SEED), mayBeBlank: true });
const DAILY = field('daily', 'diario', calendarDate);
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
const EDITED = field('edited', 'editado', yesOrNo);
const PRACTICE = field('practice', 'practica', yesOrNo);
const MOVES = both('moves', 'jugadas');

const MOVES_LINE_WIDTH = 76;

export function dailySeed(date: string): number {
  return Number(date.replaceAll('-', ''));
}

/** Whether text is meant as a save, however broken. */
export function looksLikeSave(text: string, modes: ModeList): boolean {
  const sheet = parseSheet(text);
  return sheet.sections.length > 0 || new SheetReader(sheet).lineOf(gameField(modes)) !== undefined;
}

/** What a save says, unchecked against its history: enough to list it, but not to play it. */
export function parseSave(text: string, modes: ModeList): Reading<Save> & { readonly game?: Game } {
  const sheet = new SheetReader(parseSheet(text));
  const { problems } = sheet;
  const game = sheet.value(gameField(modes));
  if (sheet.lineOf(gameField(modes)) === undefined) {
    const missing = both(
      'the line "game:" is missing; expected',
      'falta la línea "juego:"; se esperaba',
    );
    problems.error(1, phrase`${missing} ${modes.gameKeyword.expected}`);
  }
  // Nothing else can be judged without knowing the format, the game and the mode.
  const isKnownFormat = sheet.value(FORMAT) !== undefined || sheet.lineOf(FORMAT) === undefined;
  const mode = game && isKnownFormat ? readMode(sheet, modes, game) : undefined;
  const save = mode && readRecord(sheet, mode);
  return { game, value: problems.hasErrors ? undefined : save, problems: problems.inLineOrder() };
}

function readMode(sheet: SheetReader, modes: ModeList, game: Game): Mode | undefined {
  const key = modeField(modes, game);
  return sheet.lineOf(key) === undefined ? modes.classicOf(game) : sheet.value(key);
}

function readRecord(sheet: SheetReader, mode: Mode): Save | undefined {
  const header = {
    id: sheet.value(ID),
    seed: sheet.value(SEED),
    daily: sheet.value(DAILY),
    ...(sheet.value(SECRET_SEED) && { hasSecretSeed: true }),
    seconds: sheet.value(SECONDS) ?? 0,
    edited: sheet.value(EDITED) ?? false,
    practice: sheet.value(PRACTICE) ?? false,
    names: mode.format.names.map((name) => sheet.value(name)),
  };
  const result = sheet.value(RESULT);
  const state = mode.format.read(sheet, { seed: header.seed ?? 0, result });
  const moves = readMoves(sheet, mode);
  sheet.reportUnknown();
  if (state === undefined || sheet.problems.hasErrors) return undefined;
  if (result !== undefined && result !== mode.rules.outcome(state)) {
    const message = both(
      'the position does not have this result, so the line is ignored',
      'la posición no tiene este resultado, así que se ignora la línea',
    );
    sheet.problems.warn(sheet.lineOf(RESULT) ?? 1, message);
  }
  return { ...header, mode, state, moves };
}

function readMoves(sheet: SheetReader, mode: Mode): unknown[] {
  const section = sheet.section(MOVES);
  const moves: unknown[] = [];
  for (const { line, text } of section ? contentRows(section) : []) {
    for (const token of text.split(/\s+/)) {
      const move = mode.notation.parse(token);
      if (move !== undefined) moves.push(move);
      else if (!sheet.problems.isFull('error')) {
        const notAMove = both('is not a move.', 'no es una jugada.');
        sheet.problems.error(line, phrase`${quoted(token)} ${notAMove} ${mode.format.movesLegend}`);
      }
    }
  }
  return moves;
}

/** The position is the truth. If seed and moves do not lead to it, it is marked and they go. */
export function* verify(save: Save): Work<Save> {
  const { mode } = save;
  const opening = openingOf(mode, save);
  yield;
  const replayed = yield* playThrough(mode, opening, save.moves ?? []);
  const isDateOfSeed =
    save.daily === undefined || save.hasSecretSeed || dailySeed(save.daily) === save.seed;
  const leadsHere =
    replayed !== undefined && positionOf(mode, replayed) === positionOf(mode, save.state);
  // The replayed state also knows what files leave out, such as hints and the cell of a crash.
  const checked =
    leadsHere && isDateOfSeed
      ? { ...save, state: replayed }
      : { ...save, edited: true, moves: undefined };
  return { ...checked, practice: isPractice(checked) };
}

function positionOf(mode: Mode, state: unknown): string {
  const sheet = new SheetWriter('en');
  sheet.value(RESULT, mode.rules.outcome(state));
  mode.format.write(sheet, state);
  return sheet.toString();
}

export function isPractice({ mode, practice, state }: Save): boolean {
  return practice || mode.practiceReason(state) !== undefined;
}

export function* readingOfSave(text: string, modes: ModeList): Work<Reading<Save>> {
  const { value, problems } = parseSave(text, modes);
  return { value: value && (yield* verify(value)), problems };
}

/** All at once, for commands. A visit slices `readingOfSave` instead. */
export function readSave(text: string, modes: ModeList): Reading<Save> {
  return finish(readingOfSave(text, modes));
}

/** Whether a file is just what the program would write, with no handiwork in it. */
export function* isUntouched(text: string, modes: ModeList): Work<boolean> {
  const { value: save } = yield* readingOfSave(text, modes);
  return save?.edited === false && LANGUAGES.some((code) => formatSave(save, code) === text);
}

export function formatSave(save: Save, language: Language): string {
  const text = writeSave(save, language);
  // The program never writes a file that it would refuse.
  if (Buffer.byteLength(text) <= MAX_FILE_BYTES) return text;
  return writeSave({ ...save, edited: true, moves: undefined }, language);
}

function writeSave(save: Save, language: Language): string {
  const { mode } = save;
  const sheet = new SheetWriter(language);
  const invitation = both(
    'Edit freely, then check it with: games check FILE',
    'Edítalo y compruébalo con: games check ARCHIVO',
  );
  sheet.comment(phrase`${fullTitleOf(mode)}. ${invitation}`);
  const modes = new ModeList([mode]);
  sheet.value(gameField(modes), mode.game);
  sheet.value(modeField(modes, mode.game), isClassic(mode) ? undefined : mode);
  sheet.value(FORMAT, isClassic(mode) && !save.hasSecretSeed ? FORMATS.first : FORMATS.newest);
  sheet.value(ID, save.id);
  sheet.value(SEED, save.seed);
  sheet.value(DAILY, save.daily);
  sheet.value(SECRET_SEED, save.hasSecretSeed);
  mode.format.names.forEach((name, seat) => sheet.value(name, save.names[seat]));
  sheet.value(RESULT, mode.rules.outcome(save.state));
  sheet.value(SECONDS, save.seconds);
  sheet.value(EDITED, save.edited || undefined);
  sheet.value(PRACTICE, isPractice(save) || undefined);
  mode.format.write(sheet, save.state);
  if (save.moves?.length) {
    const role = both(
      'The history, which verifies the game. It need not follow an edit: it is then dropped.',
      'El historial, que verifica la partida. No hace falta ajustarlo al editar: se descarta solo.',
    );
    sheet.section(MOVES, phrase`${role} ${mode.format.movesLegend}`, movesLines(mode, save.moves));
  }
  return sheet.toString();
}

function movesLines(mode: Mode, moves: readonly unknown[]): string[] {
  const lines = [''];
  for (const move of moves) {
    const token = mode.notation.format(move);
    const last = lines.length - 1;
    if (lines[last].length + token.length >= MOVES_LINE_WIDTH) lines.push(token);
    else lines[last] += lines[last] === '' ? token : ` ${token}`;
  }
  return lines;
}
