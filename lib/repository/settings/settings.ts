import { fold, lookUp } from '../../text/keywords';
import { isLetter, latinKeyOf, plainForm } from '../../text/layouts';
import { both, LANGUAGES, type Language, type Phrase } from '../../text/phrase';
import { entryOf, languageOf, withValue } from '../syntax/edit-sheet';
import {
  field,
  FORMAT,
  keyword,
  PLAYER,
  yesOrNo,
  type SheetField,
  type ValueType,
} from '../syntax/fields';
import { bareLine, splitLines } from '../syntax/lines';
import type { Problem } from '../syntax/problems';
import { parseSheet } from '../syntax/sheet';
import { SheetReader } from '../syntax/sheet-reader';
import { SheetWriter } from '../syntax/sheet-writer';

/** Six letters each: up, left, down, right, then each maze player's change of piece. */
export const KEY_SETS = { wasd: 'wasdqe', vi: 'khjlqe', azerty: 'zqsdae' };

/** A result screen needs these while movement keys are still arriving. */
export const RESERVED_LETTERS = 'cnrt';

export function keySetName(letters: string): string | undefined {
  return Object.entries(KEY_SETS).find(([, set]) => set === letters)?.[0];
}

/** Far more than six letters and their separators. */
const LONGEST = 100;

function lettersIn(text: string): string[] {
  const typed = text.length > LONGEST ? [] : [...text.normalize('NFC')];
  // One by one, since a capital sigma at the end of a word would become another letter.
  return typed.map((one) => plainForm(one).toLowerCase()).filter((one) => !/[\s,;_-]/.test(one));
}

export const keys: ValueType<string> = {
  expected: both(
    'wasd, vi, azerty, or six different letters that are not on the C, N, R or T keys',
    'wasd, vi, azerty, o seis letras distintas que no estén en las teclas C, N, R ni T',
  ),
  read(text) {
    const letters = lettersIn(text);
    const named = Object.entries(KEY_SETS).find(([name]) => name === fold(letters.join('')));
    if (named) return named[1];
    const names = new Set(letters.filter(isLetter).map((letter) => latinKeyOf(letter)));
    const usable = [...names].filter((name) => !RESERVED_LETTERS.includes(name));
    return letters.length === 6 && usable.length === 6 ? letters.join('') : undefined;
  },
  write: (letters) => keySetName(letters) ?? [...letters].join(' '),
};

/** The comment at the top of Ajustes.txt. If you reword it, add the old words to FORMER_HEADINGS. */
export const HEADING = both(
  'Settings for games. Every line is optional. language: en or es. theme: auto, dark, light or ' +
    'mono. keys: wasd, vi, azerty, or six letters (up, left, down, right, and each ' +
    "player's action key). Write yes or no for effects, mouse, splitkeys, spectators, bell and plain.",
  'Ajustes de games. Todas las líneas son opcionales. idioma: es o en. tema: auto, oscuro, claro o ' +
    'mono. teclas: wasd, vi, azerty o seis letras (arriba, izquierda, abajo, derecha y la tecla de ' +
    'acción de cada jugador). Escribe sí o no en efectos, raton, teclasseparadas, ' +
    'espectadores, timbre y texto.',
);

/** Headings that stored files may have. They must not be taken for the player's own comments. */
const FORMER_HEADINGS = [
  both(
    'Settings for games. Every line is optional. language: en or es. theme: auto, dark, light or ' +
      'mono. keys: wasd, vi, azerty, or six letters (up, left, down, right, and each ' +
      "player's action key). Write yes or no for effects, mouse, splitkeys, spectators and plain.",
    'Ajustes de games. Todas las líneas son opcionales. idioma: es o en. tema: auto, oscuro, claro o ' +
      'mono. teclas: wasd, vi, azerty o seis letras (arriba, izquierda, abajo, derecha y la tecla de ' +
      'acción de cada jugador). Escribe sí o no en efectos, raton, teclasseparadas, ' +
      'espectadores y texto.',
  ),
  both(
    'Settings of games. Every line is optional. language: en or es. theme: dark, light or mono. ' +
      'keys: wasd, vi, azerty, or six letters (up, left, down, right, and each maze ' +
      "player's change of piece). effects, mouse, splitkeys, spectators: yes or no.",
    'Ajustes de games. Todas las líneas son opcionales. idioma: es o en. tema: oscuro, claro o mono. ' +
      'teclas: wasd, vi, azerty, o seis letras (arriba, izquierda, abajo, derecha y el cambio de ' +
      'ficha de cada jugador). efectos, raton, teclasseparadas, espectadores: si o no.',
  ),
];

function headingLines(language: Language, heading: Phrase = HEADING): string[] {
  const writer = new SheetWriter(language);
  writer.comment(heading);
  return splitLines(writer.toString().trim());
}

const HEADING_LINES = new Set(
  [HEADING, ...FORMER_HEADINGS]
    .flatMap((heading) => LANGUAGES.flatMap((language) => headingLines(language, heading)))
    .map((line) => fold(bareLine(line))),
);

/** Whether the line is part of a heading that the program has written, now or formerly. */
function isHeadingLine(line: string): boolean {
  return HEADING_LINES.has(fold(bareLine(line)));
}

export interface Settings {
  readonly language: Language;
  readonly theme: 'auto' | 'dark' | 'light' | 'mono';
  readonly keys: string;
  readonly effects: boolean;
  readonly mouse: boolean;
  readonly splitKeys: boolean;
  readonly spectators: boolean;
  /** Rings when the player's turn comes in a room. */
  readonly bell: boolean;
  /** Plain mode: lines of text instead of screens. */
  readonly plain: boolean;
  /** The last name used. */
  readonly player: string;
}

const LANGUAGE_NAMES = { en: both('english', 'ingles'), es: both('spanish', 'espanol') };

const language: ValueType<Language> = {
  expected: both('en or es', 'es o en'),
  read: (text) => LANGUAGES.find((code) => code === fold(text)) ?? lookUp(LANGUAGE_NAMES, text),
  write: (code) => code,
};

export const SETTINGS: { readonly [Name in keyof Settings]: SheetField<Settings[Name]> } = {
  language: field('language', 'idioma', language),
  theme: field(
    'theme',
    'tema',
    keyword({
      auto: both('auto', 'auto'),
      dark: both('dark', 'oscuro'),
      light: both('light', 'claro'),
      mono: both('mono', 'mono'),
    }),
  ),
  keys: field('keys', 'teclas', keys),
  effects: field('effects', 'efectos', yesOrNo),
  mouse: field('mouse', 'raton', yesOrNo),
  splitKeys: field('splitkeys', 'teclasseparadas', yesOrNo),
  spectators: field('spectators', 'espectadores', yesOrNo),
  bell: field('bell', 'timbre', yesOrNo),
  plain: field('plain', 'texto', yesOrNo),
  player: PLAYER,
};

export const FIELDS = Object.entries(SETTINGS) as [keyof Settings, SheetField<unknown>][];

export interface SettingsReading {
  /** What could be read. One bad line does not spoil the others. */
  readonly values: Partial<Settings>;
  /** The player's own comments, and the lines that could not be used, as comments. */
  readonly notes: readonly string[];
  readonly problems: readonly Problem[];
}

export function parseSettings(text: string): SettingsReading {
  const sheet = parseSheet(text);
  const reader = new SheetReader(sheet);
  reader.value(FORMAT);
  const values = FIELDS.map(([name, one]) => [name, reader.value(one)] as const);
  reader.reportUnknown();

  const problems = reader.problems.inLineOrder();
  const faulty = new Set([...problems, ...sheet.titles].map(({ line }) => line));
  const notes = splitLines(text)
    .map(bareLine)
    .map((line, index) => (faulty.has(index + 1) ? `# ${line}` : (/#.*/.exec(line)?.[0] ?? '')))
    .filter((comment) => comment !== '' && !isHeadingLine(comment))
    .map((comment) => comment.slice(1).trim());
  return {
    values: Object.fromEntries(values.filter(([, value]) => value !== undefined)),
    notes,
    problems,
  };
}

export function formatSettings(
  values: Partial<Settings>,
  notes: readonly string[],
  language: Language,
): string {
  const writer = new SheetWriter(language);
  writer.comment(HEADING);
  for (const note of notes) writer.comment(note);
  writer.value(FORMAT, 1);
  for (const [name, one] of FIELDS) writer.value(one, values[name]);
  return writer.toString();
}

/** The file with `change` in it. Every other line, and every comment, stays where it was. */
export function editSettings(text: string, change: Partial<Settings>, language: Language): string {
  if (text.trim() === '') return formatSettings(change, [], language);
  const wanted = { ...parseSettings(text).values, ...change };
  const lines = withBadLinesAsComments(text.trimEnd());
  const { values } = parseSettings(lines.join('\n'));
  for (const [index, [name, field]] of FIELDS.entries()) {
    const value = wanted[name];
    if (value === undefined || value === values[name]) continue;
    const sheet = parseSheet(lines.join('\n'));
    const entry = entryOf(sheet, field);
    const written = field.write(value, (entry && languageOf(entry.key, field)) ?? language);
    if (entry) {
      lines[entry.line - 1] = withValue(lines[entry.line - 1], written);
      continue;
    }
    // A new line goes under the keys that usually come before it.
    const earlier = [FORMAT, ...FIELDS.slice(0, index).map(([, one]) => one)];
    const above = sheet.entries.findLast(({ key }) => earlier.some((one) => languageOf(key, one)));
    lines.splice(above?.line ?? lines.length, 0, `${field.key[language]}: ${written}`);
  }
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  return withHeadingIn(language, lines).join(lineEnd) + lineEnd;
}

/** A bad line becomes a comment, so that it is reported only once and can still be mended. */
function withBadLinesAsComments(text: string): string[] {
  const sectionRows = parseSheet(text).sections.flatMap(({ rows }) => rows);
  const bad = new Set([...parseSettings(text).problems, ...sectionRows].map(({ line }) => line));
  return splitLines(text).map((line, index) =>
    bad.has(index + 1) && !bareLine(line).startsWith('#') ? `# ${bareLine(line)}` : line,
  );
}

/** The heading, if the file has one, in today's words and the player's language. */
function withHeadingIn(language: Language, lines: readonly string[]): string[] {
  const start = lines.findIndex(isHeadingLine);
  const others = lines.filter((line) => !isHeadingLine(line));
  return start < 0 ? others : others.toSpliced(start, 0, ...headingLines(language));
}
