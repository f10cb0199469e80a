import type { Font } from 'fontkit';
import { say, type Language } from '../text/phrase';
import type { Worksheet } from './worksheet';

/** DejaVu Sans has the Latin, Greek and Cyrillic alphabets, and the signs of mathematics. */
export function fontFiles(): { plain: string; bold: string } {
  return {
    plain: require.resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf'),
    bold: require.resolve('dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf'),
  };
}

/** The font has these letters, but the PDF library would set their words in the wrong order. */
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Nko}]/u;

/** The first of the author's texts that a PDF would spoil, and the character at fault. */
export function unprintable(
  { title, author = '', puzzle }: Worksheet,
  language: Language,
): { text: string; character: string } | undefined {
  const fontkit = require('fontkit') as typeof import('fontkit');
  const { plain, bold } = fontFiles();
  const [plainFont, boldFont] = [plain, bold].map((file) => fontkit.openSync(file) as Font);
  const texts = [
    { words: title, font: boldFont },
    ...[author, ...puzzle.questions.map(({ text }) => text)].map((words) => ({
      words,
      font: plainFont,
    })),
  ];
  for (const { words, font } of texts) {
    const text = say(words, language);
    const character = [...text].find(
      (one) => RIGHT_TO_LEFT.test(one) || !font.hasGlyphForCodePoint(one.codePointAt(0) ?? 0),
    );
    if (character !== undefined) return { text, character };
  }
  return undefined;
}
