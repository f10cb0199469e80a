import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { planWrites } from '../../lib/repository/scores/write-plan';
import { both } from '../../lib/text/phrase';

export const TABLE = {
  fileName: 'Listado.txt',
  isDaily: false,
  title: both('The best', 'Los mejores'),
};

export const idOf = (number) => String(number).padStart(12, '0');

/** A submission that adds the row of player `number`, who scored `number`. */
export function win(number, table = TABLE) {
  const row = { name: `P${number}`, score: number, id: idOf(number) };
  return {
    id: row.id,
    replay: `replay ${number}`,
    language: 'en',
    table,
    plan: planWrites,
    identify() {
      return this;
    },
    enter: (rows) => [...rows, row],
  };
}

/** `name;score` for each row in the text of a table. */
export const rowsOf = (text) => text.match(/^[^#;\n]+;\d+/gm) ?? [];

/** A table that was never written has none. */
export function rowsIn(folder, name) {
  const path = join(folder, name);
  return existsSync(path) ? rowsOf(readFileSync(path, 'utf8')) : [];
}
