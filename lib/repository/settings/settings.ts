import { fold, lookUp } from '../../text/keywords';
import { both, LANGUAGES, type Language } from '../../text/phrase';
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
import { HEADING, isHeadingLine } from './heading';
import { keys } from './key-letters';

export interface Settings {
  readonly language: Language;
  readonly theme: 'auto' | 'dark' | 'light' | 'mono';
  readonly keys: string;
  readonly effects: boolean;
  readonly mouse: boolean;
  readonly splitKeys: boolean;
  readonly spectators: boolean;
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
