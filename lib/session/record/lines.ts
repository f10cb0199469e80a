import type { Outcome } from '../../core/rules';
import type { Feats, Mode } from '../../games/mode';
import type { ModeList } from '../../games/mode-list';
import {
  calendarDate,
  gameId,
  keyword,
  MAX_COUNT,
  wholeNumber,
} from '../../repository/syntax/fields';
import { bareLine, withoutComment } from '../../repository/syntax/lines';
import { lookUp } from '../../text/keywords';
import { both, type Language } from '../../text/phrase';
import type { PlayedDays } from './streak';

// A line of the record: `2026-12-25 soup classic won score=40 seconds=95 id=3f9a1c20b7e4`.

/** A finished game, or the total of many old ones. */
export interface RecordEntry {
  readonly mode: Mode;
  /** Of a daily game, the day whose board it was. */
  readonly date?: string;
  /** For the record's owner. Undefined if it is not known, or they held both sides. */
  readonly result?: Outcome;
  readonly isPractice?: boolean;
  /** Set only for a game that could enter a table. In a total, it is the best score. */
  readonly score?: number;
  readonly seconds?: number;
  /** From 0 to 100, by the coach. */
  readonly accuracy?: number;
  readonly id?: string;
  /** For a daily game, the offset from UTC in which its date was counted, unless that is 0. */
  readonly hoursAhead?: number;
  /** When a game with a score or an accuracy ended, by which the two files are put in one order. */
  readonly ended?: string;
  /** What it adds to a mode's career. */
  readonly feats?: Feats;
  /** For a daily game with a proved par: the turns of each attempt, or 0 if it failed. */
  readonly attempts?: readonly number[];
  readonly par?: number;
  /** Only a total has `games` and `wins`. */
  readonly games?: number;
  readonly wins?: number;
}

export const RESULT_WORDS = {
  won: both('won', 'ganada'),
  lost: both('lost', 'perdida'),
  draw: both('draw', 'empate'),
};
const RESULT = keyword<Outcome>(RESULT_WORDS);
const FLAGS = { isPractice: both('practice', 'practica') };
const KEYS = {
  games: both('games', 'partidas'),
  wins: both('wins', 'victorias'),
  score: both('score', 'puntaje'),
  seconds: both('seconds', 'segundos'),
  accuracy: both('accuracy', 'precision'),
  par: both('par', 'par'),
  attempts: both('attempts', 'intentos'),
  feats: both('feats', 'logros'),
  id: both('id', 'id'),
  hoursAhead: both('utc', 'utc'),
  ended: both('ended', 'fin'),
};
const COUNT = wholeNumber(0, MAX_COUNT);
const TYPES = {
  games: COUNT,
  wins: COUNT,
  score: wholeNumber(-MAX_COUNT, MAX_COUNT),
  seconds: COUNT,
  accuracy: wholeNumber(0, 100),
  par: COUNT,
  attempts: {
    read: (text: string) =>
      /^\d{1,9}(\/\d{1,9})*$/.test(text) ? text.split('/').map(Number) : undefined,
  },
  feats: { read: readFeats },
  id: gameId,
  ended: { read: (text: string) => (/^\d{4}-\d\d-\d\dT\d{6}Z$/.test(text) ? text : undefined) },
  hoursAhead: {
    read: (text: string) => (/^[+-]?\d\d?(\.\d+)?$/.test(text) ? Number(text) : undefined),
  },
};

/** `2026-12-25T140322Z`. It has no colon, since a line may use one in place of `=`. */
export function momentOf(now: Date): string {
  return now.toISOString().replace(/:|\.\d+/g, '');
}

/** A total names every feat of a mode. */
const LONGEST_LINE = 2000;

/** `pim+boots*3` */
function readFeats(text: string): Feats | undefined {
  const feats = text
    .toLowerCase()
    .split('+')
    .map((one) => /^([a-z\d]+)(?:\*(\d{1,9}))?$/.exec(one));
  if (!feats.every((feat) => feat !== null)) return undefined;
  return sumOfFeats(feats.map(([, name, count = '1']) => ({ [name]: Number(count) })));
}

/** Undefined if there are none. */
export function sumOfFeats(all: readonly (Feats | undefined)[]): Feats | undefined {
  const total = new Map<string, number>();
  for (const [name, count = 0] of all.flatMap((feats) => Object.entries(feats ?? {})))
    total.set(name, Math.min(MAX_COUNT, (total.get(name) ?? 0) + count));
  return total.size > 0 ? Object.fromEntries(total) : undefined;
}

export const RECORD_HEADING = both(
  '# Your record: a line for each game that you have finished. Edit it freely.',
  '# Tu historial: una línea por cada partida terminada. Puedes editarlo.',
);

export function formatEntry(entry: RecordEntry, language: Language): string {
  const { mode, date, result, isPractice } = entry;
  const feats = Object.entries(entry.feats ?? {}).map(([name, count]) =>
    count === 1 ? name : `${name}*${count}`,
  );
  const texts = {
    ...entry,
    attempts: entry.attempts?.join('/') || undefined,
    feats: feats.join('+') || undefined,
  };
  const values = (Object.keys(KEYS) as (keyof typeof KEYS)[])
    .filter((key) => texts[key] !== undefined)
    .map((key) => `${KEYS[key][language]}=${texts[key]}`);
  const words = [
    mode.game.keyword,
    mode.keyword,
    result && RESULT_WORDS[result],
    isPractice ? FLAGS.isPractice : undefined,
  ];
  return [date, ...words.map((word) => word?.[language]), ...values].filter(Boolean).join(' ');
}

/** Whether there is nothing on it but a comment. */
export function isBlank(line: string): boolean {
  return withoutComment(bareLine(line)) === '';
}

/** The date at the start of each line. The rest is not parsed, so damage there breaks no streak. */
export function datesIn(lines: readonly string[]): PlayedDays {
  const found = lines
    .join('\n')
    .matchAll(/^[ \t"]*(\d{4}-\d\d-\d\d)(?:.*utc=([+-]?\d\d?(?:\.\d+)?))?/gm);
  return new Map(Array.from(found, ([, date, hoursAhead = '0']) => [date, Number(hoursAhead)]));
}

/** Undefined for a line with no game on it, or with a word that means nothing here. */
export function parseEntry(line: string, modes: ModeList): RecordEntry | undefined {
  const text = withoutComment(bareLine(line));
  if (text.length > LONGEST_LINE) return undefined;
  const words = text.replace(/\s*[=:]\s*/g, '=').split(/[\s,;]+/);
  const date = calendarDate.read(words[0]);
  const [gameWord = '', ...rest] = words.slice(date ? 1 : 0);
  const game = modes.gameKeyword.read(gameWord);
  if (!game) return undefined;
  const mode = modes.modeKeyword(game).read(rest.at(0) ?? '');
  let entry: RecordEntry = { mode: mode ?? modes.classicOf(game), date };
  for (const word of rest.slice(mode ? 1 : 0)) {
    const part = parseWord(word);
    if (!part) return undefined;
    entry = { ...entry, ...part };
  }
  return entry;
}

function parseWord(word: string): Partial<RecordEntry> | undefined {
  const at = word.indexOf('=');
  if (at < 0) {
    const result = RESULT.read(word);
    return result ? { result } : lookUp(FLAGS, word) && { isPractice: true };
  }
  const key = lookUp(KEYS, word.slice(0, at));
  const value = key && TYPES[key].read(word.slice(at + 1));
  return key && value !== undefined ? { [key]: value } : undefined;
}
