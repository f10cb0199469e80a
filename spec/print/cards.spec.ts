import PDFDocument from 'pdfkit';
import t from 'tap';
import { range } from '../../lib/core/lists';
import { cardsAsPdf } from '../../lib/print/cards';

const ABOUT = { className: '1A', host: 'school.example', language: 'en' };
const card = (name, id = 1) => ({ id, name, code: 'lago-mesa-pino-4821' });

/** What the cards say, each text with the place on its card where it ends. */
async function textsOf(t, cards, about) {
  const { text } = PDFDocument.prototype;
  const texts = [];
  t.capture(PDFDocument.prototype, 'text', function (words, x, y, options) {
    const right = x + (options.width ?? this.widthOfString(words, options));
    texts.push({ words, right, bottom: y + this.heightOfString(words, options) });
    return text.call(this, words, x, y, options);
  });
  await cardsAsPdf(cards, about);
  return texts;
}

t.test('ten cards go on a page that fits both A4 and Letter', async (t) => {
  for (const [count, pages] of [
    [10, 1],
    [11, 2],
    [28, 3],
  ]) {
    const pdf = await cardsAsPdf(
      range(count).map((id) => card('Ana', id)),
      ABOUT,
    );
    t.equal(pdf.toString('latin1').split('/MediaBox [0 0 595 792]').length - 1, pages);
  }
});

t.test('a card says who it is for, and how to connect', async (t) => {
  const texts = await textsOf(t, [card('Ñúñez, Иван', 7)], {
    ...ABOUT,
    port: 2222,
    language: 'es',
  });
  t.same(
    texts.map(({ words }) => words),
    [
      'N.º 7 · 1A',
      'Tu código. No lo compartas.',
      'Para conectarte, escribe:',
      'ssh -p 2222 lago-mesa-pino-4821@school.example',
      'lago-mesa-pino-4821',
      'Ñúñez, Иван',
    ],
  );
});

t.test('no port needs no -p, and letters that the font lacks leave a line', async (t) => {
  const words = (await textsOf(t, [card('Wang 芳')], ABOUT)).map(({ words }) => words);
  t.same([words[3], words[5]], ['ssh lago-mesa-pino-4821@school.example', 'Wang ____']);
});

t.test('long texts stay in their places', async (t) => {
  const texts = await textsOf(t, [card('W'.repeat(80))], { ...ABOUT, host: 'h'.repeat(60) });
  t.same(
    texts.filter(({ right }) => right > 251),
    [],
  );
  t.ok(texts.at(-1).bottom <= 58);
});

t.test(
  "with a page, a card has its address, and no text runs into the QR code's corner",
  async (t) => {
    const texts = await textsOf(t, [card('Ana')], {
      ...ABOUT,
      url: 'https://school.example/games/',
    });
    t.ok(texts.some(({ words }) => words === 'https://school.example/games'));
    t.ok(texts.find(({ words }) => words === card().code).right < 190);
  },
);
