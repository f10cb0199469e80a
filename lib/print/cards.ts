import { buffer } from 'node:stream/consumers';
import { encode } from 'uqr';
import { batchesOf } from '../core/lists';
import { both, say, type Language } from '../text/phrase';
import { glyphTest, newPdf } from './pdf';

interface Card {
  readonly id: number;
  readonly name: string;
  readonly code: string;
}

interface About {
  readonly className: string;
  readonly host: string;
  readonly port?: number;
  /** Where browsers come in, if they may. */
  readonly url?: string;
  readonly language: Language;
}

// Lengths are in points. The page is as wide as A4 and as tall as Letter, so it fits on either.
const PAGE = { width: 595, height: 792 };
const CARD = { width: 262, height: 144, padding: 12 };
const [COLUMNS, ROWS] = [2, 5];
const ROOM = CARD.width - 2 * CARD.padding;
const NAME = { top: 26, height: 32, size: 13 };
const QR = { side: 56, top: 56 };
const GREY = { ink: '#000000', quiet: '#555555', rule: '#999999' };

const TITLE = both('Cards', 'Tarjetas');
const NUMBER = both('No.', 'N.º');
const YOUR_CODE = both('Your code. Keep it secret.', 'Tu código. No lo compartas.');
const TO_CONNECT = both('To connect, type:', 'Para conectarte, escribe:');
const TO_OPEN = both('Scan the square, or open:', 'Escanea el cuadro, o abre:');

const RIGHT_TO_LEFT = /^[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Nko}\P{L}]+$/u;

/** Cards to cut out, ten on a page. */
export async function cardsAsPdf(cards: readonly Card[], about: About): Promise<Uint8Array> {
  const title = `${say(TITLE, about.language)}: ${about.className}`;
  const document = newPdf(title, [PAGE.width, PAGE.height], about.language);
  const hasGlyph = glyphTest('bold');
  // A letter that the font lacks leaves a line to write it on.
  const printable = (letter: string): string => (hasGlyph(letter) ? letter : '____');
  document.addPage();
  batchesOf(cards, COLUMNS * ROWS).forEach((batch, page) => {
    if (page > 0) document.addPage();
    batch.forEach((card, place) => {
      const left = PAGE.width / 2 + ((place % COLUMNS) - COLUMNS / 2) * CARD.width;
      const top = PAGE.height / 2 + (Math.floor(place / COLUMNS) - ROWS / 2) * CARD.height;
      document.save().translate(left, top);
      paintCard(document, card, about);
      paintName(document, card.name.replace(/./gu, printable));
      document.restore();
    });
  });
  document.end();
  return buffer(document);
}

function paintCard(document: PDFKit.PDFDocument, { id, code }: Card, about: About): void {
  const { className, host, port, url, language } = about;
  const command = `ssh ${port === undefined ? '' : `-p ${port} `}${code}@${host}`;
  document.rect(0, 0, CARD.width, CARD.height).lineWidth(0.5).stroke(GREY.rule);
  document.font('plain').fillColor(GREY.quiet);
  writeLine(document, `${say(NUMBER, language)} ${id} · ${className}`, 10, 16);
  writeLine(document, say(YOUR_CODE, language), 8, 68);
  writeLine(document, say(url ? TO_OPEN : TO_CONNECT, language), 8, url ? 106 : 112);
  if (url) writeLine(document, command, 6.5, 134);
  document.fillColor(GREY.ink);
  writeLine(document, url?.replace(/\/$/, '') ?? command, 11, url ? 120 : 126);
  writeLine(document.font('bold'), code, 20, 87, url ? ROOM - QR.side - 10 : ROOM);
  if (url) paintQrCode(document, url);
}

/** It holds no pupil's code, which would stay in the history of a shared tablet. */
function paintQrCode(document: PDFKit.PDFDocument, url: string): void {
  const { data, size } = encode(url, { border: 0 });
  document
    .save()
    .translate(CARD.width - CARD.padding - QR.side, QR.top)
    .scale(QR.side / size);
  data.forEach((row, y) => row.forEach((isDark, x) => isDark && document.rect(x, y, 1, 1)));
  document.fill(GREY.ink).restore();
}

/** On as many lines as it needs. */
function paintName(document: PDFKit.PDFDocument, name: string): void {
  document.font('bold').fillColor(GREY.ink);
  if (RIGHT_TO_LEFT.test(name))
    return writeLine(document, name, NAME.size, NAME.top + NAME.height / 2);
  let size = NAME.size;
  const height = (): number => document.fontSize(size).heightOfString(name, { width: ROOM });
  while (height() > NAME.height && size > 1) size -= 0.5;
  document.text(name, CARD.padding, NAME.top + (NAME.height - height()) / 2, { width: ROOM });
}

/** With its middle at `y`, and in smaller type if the card needs it. */
function writeLine(
  document: PDFKit.PDFDocument,
  text: string,
  size: number,
  y: number,
  room = ROOM,
): void {
  // Given features, pdfkit sets the line as a whole, so that right-to-left words keep their order.
  const options = {
    lineBreak: false,
    baseline: 'middle',
    features: [],
  } as PDFKit.Mixins.TextOptions;
  const width = document.fontSize(size).widthOfString(text, options);
  document.fontSize(size * Math.min(1, room / width)).text(text, CARD.padding, y, options);
}
