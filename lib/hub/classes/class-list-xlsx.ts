import { fail, ok, type Result } from '../../core/result';
import { both, type Phrase } from '../../text/phrase';

const MOST_UNPACKED_BYTES = 8 * 1024 * 1024;
/** This many packed bytes unpack to a few megabytes at most. */
const STEP = 4096;

const TOO_LARGE = both(
  'The workbook is too large for a class list. Copy the names to a new one.',
  'El libro es demasiado grande para una lista de clase. Copia los nombres a uno nuevo.',
);
const UNREADABLE = both(
  'The file is damaged, or is not an .xlsx workbook. Save the list as .xlsx or CSV.',
  'El archivo está dañado o no es un libro .xlsx. Guarda la lista como .xlsx o CSV.',
);

/** The library fills in every cell before the last, so one far value would take all the memory. */
function hasFarCell(xml: string): boolean {
  return xml.split(/<(?:[^\s<>:]+:)?row\b/).some((row) => {
    const near = /<(?:[^\s<>:]+:)?(v|is)\b/.test(row)
      ? /^[A-Z]{0,2}\d{1,4}$/
      : /^[A-Z]{0,3}\d{1,7}$/;
    return [...row.matchAll(/(?:\s|(?<!xmlns):)r\s*=\s*["']([^"']*)/g)].some(
      ([, place]) => !near.test(place),
    );
  });
}

/**
 * The zip with nothing compressed, or undefined if it holds too much. The library sets no limit, and
 * the sizes that a zip states may be false, so it is given only what has been counted here.
 */
function withinLimits(bytes: Uint8Array): Buffer | undefined {
  const { Unzip, UnzipInflate, zipSync } = require('fflate') as typeof import('fflate');
  const chunksByName = new Map<string, Uint8Array[]>();
  let size = 0;
  const unzip = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    chunksByName.set(file.name, chunks);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      size += chunk.length;
      chunks.push(chunk);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP) {
    unzip.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
    if (size > MOST_UNPACKED_BYTES) return undefined;
  }
  const files = [...chunksByName].map(([name, chunks]) => [name, Buffer.concat(chunks)] as const);
  if (files.some(([, xml]) => xml.includes('sheetData') && hasFarCell(xml.toString())))
    return undefined;
  return Buffer.from(zipSync(Object.fromEntries(files), { level: 0 }));
}

/** The cells of a workbook's first sheet, as text. */
export async function rowsOfWorkbook(bytes: Uint8Array): Promise<Result<string[][], Phrase>> {
  // Loaded on first use, so that a launch is no slower.
  const { readSheet } = require('read-excel-file/node') as typeof import('read-excel-file/node');
  try {
    const zip = withinLimits(bytes);
    if (!zip) return fail(TOO_LARGE);
    const rows = await readSheet(zip);
    const textOf = (cell: unknown): string =>
      typeof cell === 'string' ? cell : cell === null ? '' : JSON.stringify(cell);
    return ok(rows.map((row) => row.map(textOf)));
  } catch {
    return fail(UNREADABLE);
  }
}
