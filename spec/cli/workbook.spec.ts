import { strFromU8, unzipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/node';
import t from 'tap';
import { workbookOf } from '../../lib/cli/workbook';

const ROWS = [
  ['name', 'mark', 'done'],
  ['García Pérez de la Fuente, María', 7.5, true],
  ['=1+1', null, false],
  ['007', 0, '<&>'],
];

t.test('values keep their types, and no text is a formula', async (t) => {
  const bytes = await workbookOf('1A', ROWS);
  t.strictSame(await readXlsxFile(bytes), [{ sheet: '1A', data: ROWS }]);
  const files = unzipSync(bytes);
  const sheet = strFromU8(files['xl/worksheets/sheet1.xml']);
  t.notMatch(sheet, /<f[ >]/);
  t.match(sheet, /<pane [^>]*ySplit="1"[^>]*state="frozen"/);
  t.ok(Number(/<col [^>]*width="(\d+)/.exec(sheet)[1]) > ROWS[1][0].length);
  t.match(strFromU8(files['xl/styles.xml']), /<b\/>/);
});

t.test('what a workbook cannot hold is mended', async (t) => {
  for (const [name, sheet] of [
    ["'1/A: [x]?'", '1-A- -x--'],
    ['A & "B" <c>', 'A & "B" <c>'],
    [`${'x'.repeat(30)}😀`, 'x'.repeat(30)],
    ['History', 'History_'],
    ['', '1'],
  ])
    t.strictSame(await readXlsxFile(await workbookOf(name, [['a\0\uffffb', NaN, 1]])), [
      { sheet, data: [['ab', null, 1]] },
    ]);
});
