import { buffer } from 'node:stream/consumers';
import { columnOf, rowOf, type Cell } from '../core/grid';
import { range } from '../core/lists';
import { WALL, type Puzzle, type Question } from '../games/paper';
import { quoted } from '../repository/syntax/problems';
import { both, say, type Language, type Phrase, type Words } from '../text/phrase';
import { glyphTest, newPdf, type FontName } from './pdf';
import { ANSWER_KEY, DATE, NAME, type Worksheet } from './worksheet';

export const PAPER_SIZES = ['a4', 'letter'] as const;
export type PaperSize = (typeof PAPER_SIZES)[number];

// Lengths are in points, 72 to the inch. Everything is black or grey, to suit a photocopier.
const MARGIN = 50;
const GAP = 18;
const LARGEST_CELL = 42;
const LIST_ROW = 22;
const BLANK = 64;
const GREY = { ink: '#000000', quiet: '#555555', wall: '#777777', rule: '#bbbbbb' };

interface TextStyle {
  readonly size: number;
  readonly font?: FontName;
  readonly colour?: string;
}
const TITLE: TextStyle = { size: 20, font: 'bold' };
const BODY: TextStyle = { size: 11 };
const ANSWER: TextStyle = { size: 11, font: 'bold' };
const SMALL: TextStyle = { size: 9, colour: GREY.quiet };
const ONE_LINE = { lineBreak: false, baseline: 'middle' } as const;

export function asPdf(
  pages: readonly Worksheet[],
  size: PaperSize,
  language: Language,
  onPage?: (done: number) => void,
): Promise<Buffer> {
  const document = newPdf(say(pages[0].title, language), size.toUpperCase(), language);
  pages.forEach((page, index) => {
    new PagePainter(document.addPage(), page, language).paint();
    onPage?.(index + 1);
  });
  document.end();
  return buffer(document);
}

/** A heading at the top, the list under the board, and the board as large as the rest allows. */
class PagePainter {
  private readonly width: number;

  constructor(
    private readonly document: PDFKit.PDFDocument,
    private readonly page: Worksheet,
    private readonly language: Language,
  ) {
    this.width = document.page.width - 2 * MARGIN;
  }

  paint(): void {
    const { puzzle } = this.page;
    const { questions } = puzzle;
    const top = this.heading() + GAP;
    const widest = Math.max(1, ...questions.map((question) => this.widthOfLine(question)));
    const columns = Math.max(1, Math.min(4, Math.floor(this.width / (widest + GAP))));
    const rows = Math.ceil(questions.length / columns);
    const room = this.document.page.height - MARGIN - rows * LIST_ROW - GAP - top;
    const cell = Math.min(
      LARGEST_CELL,
      (this.width - 2 * GAP) / puzzle.width,
      room / puzzle.height,
    );
    this.board(puzzle, MARGIN + (this.width - cell * puzzle.width) / 2, top, cell);

    const listTop = top + cell * puzzle.height + GAP + LIST_ROW / 2;
    const columnWidth = this.width / columns;
    questions.forEach((question, index) => {
      const x = MARGIN + Math.floor(index / rows) * columnWidth;
      this.listLine(question, index, x, listTop + (index % rows) * LIST_ROW, columnWidth);
    });
  }

  /** Draws the heading, and gives the y at which it ends. */
  private heading(): number {
    const { document, width } = this;
    const { title, author, label, puzzle, isKey } = this.page;
    const labelWidth = this.widthOf(label, SMALL);
    this.write(title, TITLE, MARGIN, MARGIN + 8, width - labelWidth - GAP);
    this.write(label, SMALL, MARGIN + width - labelWidth, MARGIN + 10);
    if (author) this.write(author, SMALL, MARGIN, MARGIN + 28, width);
    const y = MARGIN + (author ? 58 : 48);
    if (isKey) {
      this.write(ANSWER_KEY, { ...ANSWER, size: 14 }, MARGIN, y);
      return y + GAP;
    }
    const dateAt = MARGIN + width * 0.7;
    this.rule(this.write(NAME, BODY, MARGIN, y) + 6, dateAt - GAP, y);
    this.rule(this.write(DATE, BODY, dateAt, y) + 6, MARGIN + width, y);
    this.use(BODY).text(say(puzzle.instructions, this.language), MARGIN, y + 22, {
      width,
      lineGap: 2,
    });
    return document.y;
  }

  private board(puzzle: Puzzle, left: number, top: number, side: number): void {
    const { document } = this;
    const { cells, width, height } = puzzle;
    const corner = (cell: Cell): [number, number] => [
      left + columnOf(puzzle, cell) * side,
      top + rowOf(puzzle, cell) * side,
    ];
    const centre = (cell: Cell): [number, number] => [
      corner(cell)[0] + side / 2,
      corner(cell)[1] + side / 2,
    ];
    const isMaze = cells.includes(WALL);

    for (const row of range(height + 1))
      document.moveTo(left, top + row * side).lineTo(left + width * side, top + row * side);
    for (const column of range(width + 1))
      document.moveTo(left + column * side, top).lineTo(left + column * side, top + height * side);
    document.lineWidth(0.5).stroke(GREY.rule);
    if (isMaze) {
      cells.forEach((sign, cell) => sign === WALL && document.rect(...corner(cell), side, side));
      document.fillAndStroke(GREY.wall, GREY.wall);
    } else {
      document
        .rect(left, top, width * side, height * side)
        .lineWidth(1.2)
        .stroke(GREY.ink);
    }

    if (this.page.isKey) {
      document.save().lineCap('round').lineJoin('round').strokeOpacity(0.25);
      for (const { path } of puzzle.questions.filter((one) => one.path.length > 0)) {
        document.moveTo(...centre(path[0]));
        for (const cell of path) document.lineTo(...centre(cell));
        document.lineWidth(side * (isMaze ? 0.5 : 0.75)).stroke(GREY.ink);
      }
      document.restore();
    }
    if (puzzle.isNumbered ?? (puzzle.questions.some(({ where }) => where) && this.page.isKey)) {
      for (const row of range(height))
        this.centred(String(row + 1), SMALL, left - 10, centre(row * width)[1]);
      for (const column of range(width))
        this.centred(String(column + 1), SMALL, centre(column)[0], top - 9);
    }
    // Once for all the cells, since each use of a style is written into the PDF.
    this.use({ size: side * 0.55, font: isMaze ? 'bold' : 'plain' });
    cells.forEach((sign, cell) => {
      if (sign === '' || sign === WALL) return;
      const [x, y] = centre(cell);
      document.text(sign, x - document.widthOfString(sign) / 2, y, ONE_LINE);
    });
  }

  /** What follows the question: its blank, or in a key its answer and where it is. */
  private widthOfTail({ answer, where }: Question): number {
    if (!this.page.isKey) return answer ? this.widthOf(' = ', BODY) + BLANK : 0;
    return (
      (answer ? this.widthOf(` = ${answer}`, ANSWER) : 0) +
      (where ? 8 + this.widthOf(where, SMALL) : 0)
    );
  }

  private widthOfLine(question: Question): number {
    return LIST_ROW + this.widthOf(question.text, BODY) + this.widthOfTail(question);
  }

  private listLine(question: Question, index: number, x: number, y: number, width: number): void {
    const { text, answer, where } = question;
    const { isKey } = this.page;
    this.write(`${index + 1})`, SMALL, x + LIST_ROW - 6 - this.widthOf(`${index + 1})`, SMALL), y);
    let end = this.write(
      text,
      BODY,
      x + LIST_ROW,
      y,
      width - LIST_ROW - this.widthOfTail(question),
    );
    if (answer) end = this.write(' = ', BODY, end, y);
    if (answer && isKey) end = this.write(answer, ANSWER, end, y);
    else if (answer) this.rule(end, end + BLANK, y);
    if (where && isKey) this.write(where, SMALL, end + 8, y);
  }

  /** A line to write on, level with the text at `y`. */
  private rule(from: number, to: number, y: number): void {
    this.document
      .moveTo(from, y + 6)
      .lineTo(to, y + 6)
      .lineWidth(0.5)
      .stroke(GREY.ink);
  }

  private use({ size, font = 'plain', colour = GREY.ink }: TextStyle): PDFKit.PDFDocument {
    return this.document.font(font).fontSize(size).fillColor(colour);
  }

  private widthOf(words: Words, { size, font = 'plain' }: TextStyle): number {
    return this.document.font(font).fontSize(size).widthOfString(say(words, this.language));
  }

  /** One line, with its middle at `y`, and in smaller type if `room` needs it. Gives where it ends. */
  private write(words: Words, style: TextStyle, x: number, y: number, room = Infinity): number {
    const width = this.widthOf(words, style);
    this.use({ ...style, size: style.size * Math.min(1, room / width) });
    this.document.text(say(words, this.language), x, y, ONE_LINE);
    return x + Math.min(width, room);
  }

  private centred(text: string, style: TextStyle, x: number, y: number): void {
    this.write(text, style, x - this.widthOf(text, style) / 2, y);
  }
}

/** The font has these letters, but the PDF library would set their words in the wrong order. */
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Nko}]/u;

/** Names the first of the author's texts that a PDF would spoil, and the character at fault. */
export function unprintableFault(
  { title, author = '', puzzle }: Worksheet,
  language: Language,
): Phrase | undefined {
  const [inBold, inPlain] = [glyphTest('bold'), glyphTest('plain')];
  const texts = [title, author, ...puzzle.questions.map(({ text }) => text)];
  for (const [index, words] of texts.entries()) {
    const [text, hasGlyph] = [say(words, language), index === 0 ? inBold : inPlain];
    const character = [...text].find((one) => RIGHT_TO_LEFT.test(one) || !hasGlyph(one));
    if (character === undefined) continue;
    return both(
      `The PDF cannot show ${quoted(character)}, in ${quoted(text)}. It takes the Latin, Greek and Cyrillic alphabets. Change that text.`,
      `El PDF no puede mostrar ${quoted(character)}, en ${quoted(text)}. Admite los alfabetos latino, griego y cirílico. Cambia ese texto.`,
    );
  }
  return undefined;
}
