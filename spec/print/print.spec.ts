import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import t from 'tap';
import { formatSave } from '../../lib/games/save';
import { copiesOf } from '../../lib/games/soup/rules/geometry';
import { modeNamed, soup } from '../support/catalog';
import { runCommand } from '../support/commands';
import { fresh, open } from '../support/positions';

const LIST = `game: soup
title: Año de Íñigo
author: Łucja
seed: 7
size: 8
[numbers]
Colón llega a América = 1492
7 x 8 = 56
4821
`;
const MAZE = `game: maze
[pieces]
1 2 2
2 4 4
[map]
#######
#.3..F#
#.###.#
#F#...E
#######
`;

const folder = t.testdir();
const PDF = join(folder, 'out.pdf');
const print = (words) => runCommand(`print ${words}`, folder);
function printFile(text, words = '') {
  writeFileSync(join(folder, 'level.txt'), text);
  return print(`level.txt ${words}`.trim());
}
const pagesOf = ({ stdout }) => stdout.split('\f\n');
const boardOn = (page) =>
  page
    .match(/^( {2}\d)+$/gm)
    .join('')
    .replaceAll(' ', '');

t.test('a worksheet asks, and its key answers', async (t) => {
  const [sheet, key, ...rest] = pagesOf(await printFile(LIST));
  const { board } = open(LIST).state;
  t.same([boardOn(sheet), rest], [board, []]);
  t.match(sheet, /^Año de Íñigo +Seed 7\nŁucja\n\nName: _{20,}/);
  t.match(sheet, /1\) Colón llega a América = _+\n 2\) 7 x 8 = _+\n 3\) 4821\n$/);
  const [{ row, column }] = copiesOf(board, '1492');
  t.match(key, new RegExp(`Answer key[^]*= 1492 +row ${row + 1}, column ${column + 1} `));
  t.equal(key.split('\n').find((line) => line.startsWith(`  ${row + 1} |`))[7 + 3 * column], '1');
  t.match((await printFile(LIST.replace('seed: 7', ''))).stdout, /^.* Seed 0\n/);
  t.match((await printFile(LIST, '--lang es')).stdout, /Semilla 7[^]*Nombre: [^]*Soluciones/);
});

t.test('thirty copies are thirty boards of one list, and each seed deals its board', async (t) => {
  const pages = pagesOf(await printFile(LIST, '--copies 30'));
  const boards = pages.slice(0, 30).map(boardOn);
  t.same([pages.length, new Set(boards).size], [60, 30]);
  t.ok(
    boards.every((board) =>
      ['1492', '56', '4821'].every((one) => copiesOf(board, one).length === 1),
    ),
  );
  t.match([pages[29], pages[59]], [/Sheet 30, Seed 36\n/, /Sheet 30, Seed 36\n[^]*Answer key/]);
  t.equal(boards[29], open(LIST.replace('seed: 7', 'seed: 36')).state.board);
  t.equal(boardOn(pagesOf(await printFile(LIST, '--seed 36'))[0]), boards[29]);
});

t.test('a game is dealt with its options', async (t) => {
  const pages = pagesOf(await print('sopa --size small --seed 3 --copies 2 --title Lunes'));
  t.equal(boardOn(pages[0]), fresh(soup, 3, { size: 'small' }).state.board);
  t.match(pages[1], /^Lunes +Sheet 2, Seed 4/);
  t.equal(pages[1].split(' 1) ')[1], pages[0].split(' 1) ')[1], 'the same list');
  const [sums] = pagesOf(await print('soup --mode sums --grade 3 --seed 7'));
  t.match(sums, /\d[²³⁴⁵⁶⁷⁸⁹].* = _+\n/);
  const mazes = pagesOf(await print('maze --seed 7 --copies 3')).slice(0, 3);
  t.equal(new Set(mazes.map((page) => page.slice(page.indexOf('#')))).size, 3);
});

t.test("a maze's key has the shortest ways, and a file's copies share it", async (t) => {
  const pages = pagesOf(await printFile(MAZE, '--copies 2'));
  t.same([pages.length, pages[1]], [3, pages[0]]);
  t.match(pages[0], '### A           F ###\n');
  t.match(pages[2], '### A  .  .  .  F ###\n### . ######### . ###\n### F ###       .  E\n');
  t.match(pages[2], /exit \(E\) = 7\n.*flag \(F\) = 2\n$/);
});

t.test('a PDF has its pages, its paper and the letters of its text', async (t) => {
  const { status, stdout } = await printFile(LIST, `--copies 2 --out ${PDF}`);
  t.same([status, stdout], [0, `${PDF}: 2 worksheets, then 2 answer keys\n`]);
  const pdf = readFileSync(PDF, 'latin1');
  t.same(pdf.match(/(?<=MediaBox )\[.*\]/g), Array(4).fill('[0 0 595.28 841.89]'));
  const streams = [...pdf.matchAll(/\nstream\n([^]*?)\nendstream/g)].map(([, bytes]) =>
    inflateSync(Buffer.from(bytes, 'latin1')).toString('latin1'),
  );
  const characterMaps = streams.filter((stream) => stream.includes('begincmap')).join();
  for (const letter of 'ñÍŁó')
    t.match(characterMaps, `<${letter.charCodeAt(0).toString(16).padStart(4, '0')}>`);
  await print(`maze --paper letter --out ${PDF}`);
  t.match(readFileSync(PDF, 'latin1'), '/MediaBox [0 0 612 792]');
});

t.test('text that the PDF would spoil is refused, and stays whole as text', async (t) => {
  const out = join(folder, 'spoilt.pdf');
  const cases = [
    ['Año de Íñigo', '数のスープ'],
    ['Łucja', 'مريم'],
    ['7 x 8', 'שבע כפול שמונה'],
  ];
  for (const [from, to] of cases) {
    const { status, stderr } = await printFile(LIST.replace(from, to), `--out ${out}`);
    t.match([status, stderr, existsSync(out)], [1, `cannot show "${to[0]}", in "${to}"`, false]);
    t.match((await printFile(LIST.replace(from, to))).stdout, to);
  }
});

t.test('what cannot be printed says why', async (t) => {
  const says = async (run, status, message) => {
    const result = await run;
    t.match([result.status, result.stderr], [status, message]);
  };
  await says(printFile(LIST.replace('= 56', '= 54')), 0, /level.txt:8: warning.*gives 56/);
  await says(printFile(LIST.replace('4821', '4')), 1, /level.txt:9: error/);
  await says(printFile(LIST, '--out level.txt'), 2, /ends in \.pdf/);
  await says(printFile(LIST, `--out ${join(folder, 'level.txt', 'a.pdf')}`), 1, /Could not write/);
  await says(printFile(LIST, '--copies 201'), 2, /1 to 200/);
  await says(printFile(LIST, '--size large'), 2, /--size goes with a game/);
  await says(printFile(MAZE, '--seed 1'), 2, /cannot change the map/);
  await says(print('ship'), 2, /cannot be played on paper/);
  await says(print('soup --mode rush'), 2, /Rush cannot be played on paper/);
  await says(
    printFile(formatSave(fresh(modeNamed('soup', 'rush'), 1), 'en')),
    1,
    /Rush cannot be played on paper/,
  );
  await says(print('maze --size small'), 2, /not an option of maze/);
  await says(print('nothing.txt'), 1, /nothing.txt: error/);
});
