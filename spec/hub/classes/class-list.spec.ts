import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import t from 'tap';
import writeXlsxFile from 'write-excel-file/node';
import { range } from '../../../lib/core/lists';
import { readClassList, readClassText } from '../../../lib/hub/classes/class-list';
import { shortNameOf, tidyPupilName } from '../../../lib/hub/classes/class-list-names';
import { isName } from '../../../lib/text/names';
import { runs } from '../../support/runs';

const NAMES = ['García Pérez, María', 'Núñez Gil, José Luis', 'de la Fuente Ríos, Ana'];
const PARENTS = ['Pedro García Sanz', 'Rosa Gil Mora', 'Carlos de la Fuente'];

/** A row for each pupil: %1 and %2 are surnames, %g the given name, %p a parent, %n a number. */
function rows(pattern) {
  const lines = NAMES.map((name, index) => {
    const [, first, second, given] = /(.*) (\S+), (.*)/.exec(name);
    const parts = { 1: first, 2: second, g: given, p: PARENTS[index], n: index + 1 };
    return pattern.replace(/%(.)/g, (_, key) => parts[key]);
  });
  return `${lines.join('\n')}\n`;
}
const outcome = (result) => (result.ok ? result.value.names : result.error.en);
const workbook = (table) => writeXlsxFile(table).toBuffer();

t.test('every usual shape of list gives the same names', async (t) => {
  for (const text of [
    rows('%1 %2, %g'),
    rows('"%1 %2, %g"'),
    rows('%n. %1  %2, %g\r'),
    rows('%1 %2;%g'),
    rows('%g,%1,%2'),
    rows('%g, %1 %2'),
    rows('Year 5;%1 %2;%g'),
    `Grupo;Alumno\n${rows('Grupo A;%1 %2, %g')}\nImpreso el 3/9/2026`,
    rows('%n\t%1\t%2\t%g\tF\t3/4/2015\tp%n@school.example'),
    rows('%n,%1 %2, %g,2015-04-03'),
    `Lista de 1.º A\nTutora: Eva Sanz\n\n${rows('%1 %2, %g')}\nTotal: 3`,
    `Matemáticas\n\n${rows('%n;%1 %2, %g')}3 alumnos`,
    `Apellidos, Nombre\n${rows('%1 %2, %g')}`,
    `Nombre, Apellidos\n${rows('%g, %1 %2')}`,
    `Alumnos\nAlumno/a\n${rows('%1 %2, %g')}`,
    `Nº,Alumno,Tutor\n${rows('%n,%1 %2, %g,%p')}`,
    `Name, Parent\n${rows('"%1 %2, %g", %p')}`,
    `Nombre del tutor;Apellidos y nombre\n${rows('%p;%1 %2, %g')}`,
    `Curso 2026, 1A;;\n;;\nNombre;2º apellido;1er apellido\n${rows('%g;%2;%1')};;\nTotal;3;`,
    `Apellido materno\tApellido paterno\tNombre(s)\tMadre\n${rows('%2\t%1\t%g\t%p')}`,
    `Student,Parent's first name,First Name,Last Name\n${rows('%n,%p,%g,%1 %2')}`,
    `Tutor;;Alumno;\nNombre;Apellidos;Nombre;Apellidos\n${rows('Eva;Sanz;%g;%1 %2')}`,
  ])
    t.same(outcome(readClassText(text)), NAMES, text.split('\n')[0]);
});

t.test('order, duplicates and unusual names stay', async (t) => {
  for (const names of [
    ['Zoe Li', 'Ana', 'Zoe Li', 'Gil, Eva', '王芳'],
    ['Alumno 1', 'Alumno 2'],
    ['Maestro Gil, Ana'],
  ])
    t.same(outcome(readClassText(names.join('\n'))), names);
});

t.test('it says how the list was read', async (t) => {
  t.strictSame(readClassText(`Nombre;Apellidos\n${rows('%g;%1 %2')}Total;3`).value.how, {
    en: '3 names were read from columns "Apellidos" and "Nombre", from "García Pérez, María" to "de la Fuente Ríos, Ana", leaving out row 5.',
    es: 'Se leyeron 3 nombres de las columnas "Apellidos" y "Nombre", desde "García Pérez, María" hasta "de la Fuente Ríos, Ana", sin la fila 5.',
  });
});

t.test('a doubtful list is refused with the cause', async (t) => {
  for (const [text, cause] of [
    [' \n;;\n', /no names/],
    ['Nombre;Apellidos\n', /no names/],
    [rows('%g %1;%p'), /no header/],
    [rows('%g;%p'), /no header/],
    [rows('%g %1, %p'), /no header/],
    [rows('%n;2015'), /No column holds names/],
    [`Nº;Tutor\n${rows('%n;%p')}`, /parents'/],
    [`Parent name\n${rows('%p')}`, /parents'/],
    [`Nombre;Nombre\n${rows('%g;%p')}`, /More than one column/],
    [`Alumno;Nombre\n${rows('%g %1;%p')}`, /More than one column/],
    [`Apellidos;Nombre del padre\n${rows('%1;%p')}`, /given names/],
    [`Ana\n${'x'.repeat(81)}`, /Row 2: .* 80 characters/],
    ['Ana\n"Luis\nEva', /Row 2: A quotation mark/],
    ['Ana Gil\n'.repeat(201), /more than 200/],
    ['<html><table>', /not a list/],
  ])
    t.match(outcome(readClassText(text)), cause);
  t.equal(readClassText('Ana Gil\n'.repeat(200)).value.names.length, 200);
});

t.test('any usual encoding is read', async (t) => {
  for (const [encoding, addBOM] of [
    ['utf8', true],
    ['win1252', false],
    ['utf16le', true],
  ])
    t.same(
      outcome(await readClassList(iconv.encode(rows('%1 %2, %g'), encoding, { addBOM }))),
      NAMES,
    );
});

t.test('a workbook is read, unless it is old, damaged or huge', async (t) => {
  const table = NAMES.map((name, index) => [index + 1, ...name.split(', '), true]);
  const bytes = await workbook([['1A'], [], ['Nº', 'Apellidos', 'Nombre', 'Beca'], ...table]);
  const read = async (file) => outcome(await readClassList(new Uint8Array(file)));
  t.same(await read(bytes), NAMES);
  t.match(await read(Buffer.from('d0cf11e0a1b11ae1', 'hex')), /old \.xls/);
  t.match(await read(bytes.subarray(0, 300)), /damaged/);
  const withSheet = (xml) =>
    zipSync({ ...unzipSync(bytes), 'xl/worksheets/sheet1.xml': strToU8(xml) });
  t.match(await read(withSheet(' '.repeat(9 << 20))), /too large/);
  const far = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>';
  t.match(
    await read(withSheet(`<worksheet><sheetData>${far}</sheetData></worksheet>`)),
    /too large/,
  );
  t.match(await read(await workbook(range(201).map(() => ['Ana Gil']))), /more than 200/);
});

t.test('others see a given name and an initial', async (t) => {
  for (const [whole, short] of Object.entries({
    'García Pérez, María': 'María G.',
    'María García Pérez': 'María G.',
    'GARCÍA PÉREZ MARÍA': 'María G.',
    'DE LA FUENTE, JEAN-LUC': 'Jean-Luc F.',
    'María del Carmen de la Ossa': 'María O.',
    'José Luis Ávila': 'José Á.',
    'Al Smith': 'Al S.',
    'Alumno 12': 'Alumno 12',
    王芳: '王芳',
  }))
    t.equal(shortNameOf(whole), short);
  const text = fc.string({
    unit: fc.oneof(fc.constantFrom(...' ,aßİ王'), fc.string({ unit: 'binary', maxLength: 1 })),
    size: 'medium',
  });
  fc.assert(
    fc.property(text, (whole) => isName(shortNameOf(whole))),
    { seed: 1, numRuns: runs(1000) },
  );
});

t.test('one name is tidied and limited as a list is', async (t) => {
  t.equal(tidyPupilName(' Mari\u0301a\t\u202eGil\x07 ').value, 'María Gil');
  t.same(
    [' ', 'x'.repeat(80), 'x'.repeat(81)].map((name) => tidyPupilName(name).ok),
    [false, true, false],
  );
});

t.test('a suffix is no given name', async (t) => {
  t.same(
    ['Brown, Jr., Tom', 'Brown, Tom, Jr.', 'Tom Brown III'].map(shortNameOf),
    Array(3).fill('Tom B.'),
  );
});
