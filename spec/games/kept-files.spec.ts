import { basename, join } from 'node:path';
import t from 'tap';
import { isVerified } from '../../lib/games/game-record';
import { readText } from '../../lib/repository/disk/files';
import { maze, openStorage, readSave, ship, soup } from '../support/catalog';
import { digestOf, FIXTURES, sectionOf } from '../support/positions';

const SECTIONS = new Map([
  [soup, ['board', 'numbers']],
  [maze, ['pieces', 'map']],
  [ship, ['map']],
]);

// Players have files like those in fixtures/format-1. Neither they nor these values may ever change.
const USUAL = {
  names: ['Íñigo Muñoz'],
  seconds: 95,
  edited: false,
  practice: false,
  daily: undefined,
  outcome: undefined,
};
const sides = (...pair) => ({ 1: pair[0], 2: pair[1] });
const FROZEN_SAVES = {
  'Juego.txt': [
    { id: '000000000001', seed: 11, practice: true, moves: 6, board: '7ae5be9677dbf0af' },
    { score: 25, hits: 2, misses: 2 },
  ],
  'Laberinto.txt': [
    {
      id: '000000000002',
      seed: 12,
      names: ['Íñigo Muñoz', "O'Neil"],
      moves: 44,
      board: 'a309f71df1985929',
    },
    {
      opponent: 'human',
      turn: 2,
      steps: 41,
      sides: sides({ active: 4, flags: 2 }, { active: 1, flags: 2 }),
    },
  ],
  'Nave.txt': [
    { id: '000000000003', seed: 13, moves: 38, board: '8d62de066c36bbf8' },
    { level: 4, collected: 18, speed: 'fast', wrap: false },
  ],
  'old/Laberinto-2026-12-25-120000.txt': [
    {
      id: '000000000004',
      seed: undefined,
      names: ['Ana', 'Luis'],
      seconds: 0,
      edited: true,
      moves: undefined,
      board: '51256f116fa105ce',
    },
    { turn: 1, steps: 3, sides: sides({ skips: 0 }, { skips: 1 }) },
  ],
  'auto/000000000005.txt': [
    { id: '000000000005', seed: 14, practice: true, moves: 1, board: '282784932efec83b' },
    { level: 2, firstLevel: 2, speed: 'slow', wrap: true },
  ],
  'replays/00000000000a.txt': [
    {
      id: '00000000000a',
      seed: 21,
      seconds: 184,
      outcome: 'won',
      moves: 8,
      board: 'a6e5fd875a234a12',
    },
    { score: 40, hits: 7, misses: 1 },
  ],
  'replays/00000000000b.txt': [
    {
      id: '00000000000b',
      seed: 22,
      names: ['Íñigo Muñoz', undefined],
      seconds: 301,
      outcome: 'won',
      moves: 67,
      board: '4820c31190fceec6',
    },
    { opponent: 'hard', computer: 2, sides: sides({ flags: 4 }, { flags: 3 }) },
  ],
  'replays/00000000000c.txt': [
    {
      id: '00000000000c',
      seed: 23,
      seconds: 12,
      outcome: 'lost',
      moves: 11,
      board: '16f843f3f09ea498',
    },
    { level: 2, collected: 4, crash: { into: 'wall' } },
  ],
  'replays/00000000000d.txt': [
    {
      id: '00000000000d',
      seed: 20261225,
      daily: '2026-12-25',
      seconds: 77,
      outcome: 'won',
      moves: 7,
      board: '769cfadbe9a3355f',
    },
    { score: 50, hits: 7, misses: 0 },
  ],
};
const FROZEN_TABLES = {
  'Listado.txt': [
    'Íñigo Muñoz|40|184|2026-12-25|00000000000a',
    'Luis|40|||',
    'R2 D2|0|95|24; dic|',
  ],
  'Listado-laberinto.txt': ['Íñigo Muñoz|1|301|2026-12-25|00000000000b'],
  'Listado-nave.txt': ['Íñigo Muñoz|4|12|2026-12-25|00000000000c'],
  'daily/2026-12-25-soup.txt': ['Íñigo Muñoz|50|77|2026-12-25|00000000000d'],
};

for (const language of ['en', 'es']) {
  t.test(`format 1 in ${language} opens as it always did`, async (t) => {
    const folder = join(FIXTURES, 'format-1', language);
    for (const [name, [header, position]] of Object.entries(FROZEN_SAVES)) {
      const { value: save, problems } = readSave(readText(join(folder, name)).value);
      const { mode, state, moves, ...rest } = save;
      const board = digestOf(SECTIONS.get(mode).flatMap((section) => sectionOf(save, section)));
      const found = { ...rest, moves: moves?.length, outcome: mode.rules.outcome(state), board };
      t.strictSame(
        [found, problems, isVerified(save)],
        [{ ...USUAL, ...header }, [], !header.edited],
        name,
      );
      t.hasStrict(state, position, name);
    }
    const { scores, settings } = openStorage({ saves: folder, scores: folder });
    for (const [name, expected] of Object.entries(FROZEN_TABLES)) {
      const { rows, problems } = scores.read({
        fileName: basename(name),
        isDaily: name.includes('/'),
      }).value;
      const lines = rows.map((row) =>
        [row.name, row.score, row.seconds, row.date, row.id].join('|'),
      );
      t.same([lines, problems], [expected, []], name);
    }
    const { values, problems } = settings.read();
    const switches = { effects: false, mouse: true, splitKeys: true, spectators: false };
    t.strictSame(
      [values, problems],
      [{ language, theme: 'light', keys: 'ijkluo', ...switches, player: 'Íñigo Muñoz' }, []],
    );
  });
}
