import iconv from 'iconv-lite';
import { Random } from '../../lib/core/random';

const ACCENTED = {
  numeros: 'números',
  si: 'sí',
  practica: 'práctica',
  facil: 'fácil',
  dificil: 'difícil',
  rapida: 'rápida',
  raton: 'ratón',
};
const TITLES = ['My game', 'Mi partida del jueves', '*** 2026 ***', 'Hello, world'];
const TABLE_TITLES = [
  'Best scores',
  'Mejores puntajes',
  '== Hall of fame ==',
  'Top 10',
  'Best scores, 2026',
];

const ENCODINGS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  (text) => iconv.encode(text, 'windows-1252'),
];

/** Someone who retypes a file with every harmless habit, each choice following from a seed. */
export class Typist {
  private readonly random: Random;

  constructor(readonly seed) {
    this.random = new Random(seed);
  }

  /** A save, or Ajustes.txt. */
  sheet(text) {
    const [keys, ...sections] = text
      .trim()
      .split(/^(?=\[)/m)
      .map((block) => block.split('\n'));
    const blocks = [
      ...keys.map((line) => [/^\w+:/.test(line) ? this.entry(line) : line]),
      ...sections.map(([heading, ...rows]) => [
        this.keywords(heading),
        ...rows.map((row) => this.row(heading, row)),
      ]),
    ];
    const lines = (this.maybe() ? this.random.sample(blocks) : blocks).flat();
    return this.file([...(this.maybe() ? [this.pick(...TITLES)] : []), ...lines]);
  }

  /** Rows with a name and a score only. */
  spacedTable(rows) {
    const numbered = this.maybe();
    const header = this.maybe() ? [this.keywords(this.pick('name score', 'nombre   puntaje'))] : [];
    const titles =
      numbered || header.length > 0 ? TABLE_TITLES.slice(0, 4) : TABLE_TITLES.slice(0, 3);
    const lines = rows.map(
      ({ name, score }, place) =>
        `${numbered ? `${place + 1}. ` : ''}${this.pick(name, `"${name}"`)}${this.pick(' ', '    ', '\u00a0')}${score}`,
    );
    return this.file([...(this.maybe() ? [this.pick(...titles)] : []), ...header, ...lines]);
  }

  separatedTable(rows) {
    const separator = this.pick(';', ',', '\t', '|');
    const usual = ['name', 'score', 'seconds', 'date', 'id'];
    const spanish = {
      name: 'nombre',
      score: 'puntaje',
      seconds: 'segundos',
      date: 'fecha',
      id: 'id',
    };
    const hasHeader = this.maybe();
    // A tab at the start of a line is indentation, so the first column is one that is never empty.
    const [first, second] = this.random.sample(usual.slice(0, 2));
    const columns = hasHeader ? [first, ...this.random.sample([second, ...usual.slice(2)])] : usual;
    const gap = () => (separator === '\t' ? this.pick('', ' ') : this.gap());
    const line = (cells) =>
      cells.map((cell) => gap() + this.pick(cell, `"${cell}"`) + gap()).join(separator) +
      separator.repeat(this.pick(0, 0, 2));
    const header = line(columns.map((column) => this.keywords(this.pick(column, spanish[column]))));
    const titles = separator === ',' && !hasHeader ? TABLE_TITLES.slice(0, 4) : TABLE_TITLES;
    return this.file([
      ...(this.maybe() ? [this.pick(...titles) + separator.repeat(this.pick(0, 3))] : []),
      ...(hasHeader ? [header] : []),
      ...rows.flatMap((row) => [
        line(columns.map((column) => row[column] ?? '')),
        separator.repeat(this.pick(0, 4)),
      ]),
    ]);
  }

  private entry(line) {
    const [, key, value] = /^(\w+): (.*)$/.exec(line);
    const typed = /^(player|jugador)/.test(key) ? value : this.keywords(value);
    const quoted = this.pick(typed, `"${typed}"`, `'${typed}'`, `“${typed}”`);
    return (
      this.keywords(key) +
      this.gap() +
      this.pick(':', '=') +
      this.gap() +
      quoted +
      this.pick('', '', ' # a note: 1')
    );
  }

  private row(heading, row) {
    if (row === '' || row.startsWith('# ')) return row;
    if (/^\[map/.test(heading))
      return this.keywords(row).replaceAll('.', this.pick('.', ' ', '\u00a0'));
    const isBoard = /^\[(board|tablero)/.test(heading);
    const gap = isBoard
      ? this.pick(' ', '\t', ',', ';', ', ', '')
      : this.pick(' ', '\t', '  ', '\u00a0');
    return this.keywords(row).replaceAll(' ', gap) + this.pick('', '', '  # a note');
  }

  private keywords(text) {
    const accented = text.replace(/[a-z]+/g, (word) => this.pick(word, ACCENTED[word] ?? word));
    return this.pick(accented, accented.toUpperCase(), accented.toLowerCase());
  }

  private file(lines) {
    const end = this.pick('\n', '\r\n', '\r');
    const loose = lines.flatMap((line) => [
      this.gap() + line + this.gap(),
      ...this.pick([], [], [], [this.gap()]),
    ]);
    return this.pick(...ENCODINGS)(loose.join(end) + this.pick(end, ''));
  }

  private gap() {
    return this.pick('', '', ' ', '   ', '\t', '\u00a0');
  }

  private maybe() {
    return this.pick(true, false);
  }

  private pick(...choices) {
    return this.random.pick(choices);
  }
}
