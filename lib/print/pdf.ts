import type { Font } from 'fontkit';
import type { Language } from '../text/phrase';

// pdfkit and fontkit are loaded on first use, since they would add over 100 ms to every launch.

export type FontName = 'plain' | 'bold';

/** DejaVu Sans has the Latin, Greek and Cyrillic alphabets, and the signs of mathematics. */
function fontFile(name: FontName): string {
  return name === 'bold'
    ? require.resolve('dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf')
    : require.resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf');
}

/** A document with both fonts, and no page yet. */
export function newPdf(title: string, size: string | number[], lang: Language): PDFKit.PDFDocument {
  const Document = require('pdfkit') as typeof import('pdfkit');
  const info = { Title: title, Creator: 'games' };
  // No `font` option: pdfkit rereads a font that has two names at every change of font.
  return new Document({ size, margin: 0, autoFirstPage: false, lang, info })
    .registerFont('plain', fontFile('plain'))
    .registerFont('bold', fontFile('bold'));
}

/** Tells whether the font has a glyph for a character. */
export function glyphTest(name: FontName): (character: string) => boolean {
  const font = (require('fontkit') as typeof import('fontkit')).openSync(fontFile(name)) as Font;
  return (character) => font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0);
}
