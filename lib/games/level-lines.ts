import {
  field,
  MAX_COUNT,
  wholeNumber,
  type SheetField,
  type ValueType,
} from '../repository/syntax/fields';
import { unquote, withoutComment, withoutPadding } from '../repository/syntax/lines';
import type { SheetReader } from '../repository/syntax/sheet-reader';
import type { SheetWriter } from '../repository/syntax/sheet-writer';
import { tidyName } from '../text/names';
import { both, type Phrase } from '../text/phrase';
import { cut, inert } from '../text/width';

/** What an author says about a level. */
export interface LevelLines {
  readonly title?: Phrase;
  readonly author?: string;
  /** The most that a gold medal allows, in the unit of the mode's `levels`. */
  readonly par?: number;
}

export const TITLE_WIDTH = 40;
export const AUTHOR_WIDTH = 30;

/** As much of `text` as can be shown in `width` columns, and read back from a line of a file. */
export function cleanLabel(text: string, width: number): string {
  let label = cut(withoutComment(tidyName(inert(text))), width);
  for (let before; label !== before;) [before, label] = [label, unquote(withoutPadding(label))];
  return label;
}

function label(width: number): ValueType<string> {
  const expected = both(`text of 1 to ${width} characters`, `un texto de 1 a ${width} caracteres`);
  return {
    expected,
    mayBeBlank: true,
    read(text, warn) {
      const kept = cleanLabel(text, width);
      if (kept !== '' && kept !== cleanLabel(text, Infinity)) {
        warn?.(
          both(
            `only ${width} characters fit, so this is read as "${kept}"`,
            `solo caben ${width} caracteres, así que se lee como "${kept}"`,
          ),
        );
      }
      return kept || undefined;
    },
    write: (text) => text,
  };
}

/** Unlike other keys, both spellings may be in one file, each with the title in its language. */
export const TITLE_IN = {
  en: field('title', 'title', label(TITLE_WIDTH)),
  es: field('titulo', 'titulo', label(TITLE_WIDTH)),
};
export const AUTHOR = field('author', 'autor', label(AUTHOR_WIDTH));
export const PAR: SheetField<number> = field('par', 'par', {
  ...wholeNumber(1, MAX_COUNT),
  mayBeBlank: true,
});

export function readLevelLines(sheet: SheetReader, usualTitle?: string): LevelLines {
  const [en, es] = [sheet.value(TITLE_IN.en), sheet.value(TITLE_IN.es)];
  const [author, par] = [sheet.value(AUTHOR), sheet.value(PAR)];
  const title = en ?? es ?? usualTitle;
  return {
    ...(title !== undefined && { title: both(title, es ?? title) }),
    ...(author !== undefined && { author }),
    ...(par !== undefined && { par }),
  };
}

export function writeLevelLines(sheet: SheetWriter, { title, author, par }: LevelLines): void {
  if (title?.en === title?.es) sheet.value(TITLE_IN[sheet.language], title?.en);
  else {
    sheet.value(TITLE_IN.en, title?.en);
    sheet.value(TITLE_IN.es, title?.es);
  }
  sheet.value(AUTHOR, author);
  sheet.value(PAR, par);
}
