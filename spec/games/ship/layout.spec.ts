import t from 'tap';
import { cellAt, columnOf, DIRECTIONS, rowOf } from '../../../lib/core/grid';
import { Random } from '../../../lib/core/random';
import { CATALOG } from '../../../lib/games/catalog';
import { formatSave } from '../../../lib/games/save';
import { messageRow } from '../../../lib/ui/chrome';
import { Frame } from '../../../lib/ui/frame';
import { boardSize } from '../../../lib/ui/sizes';
import { sitAt } from '../../support/board';
import { fresh } from '../../support/positions';
import { arcade, arena, levelText } from '../../support/towing';
import { modeNamed } from '../../support/catalog';

const classic = modeNamed('ship');
const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const LONG = { text: 'No autosave. '.repeat(9), tone: 'bad' };

const NAMES = Array(6).fill('Wenceslao Villanueva');

const seatAt = (mode, seed, options = {}) => sitAt(formatSave(fresh(mode, seed, options), 'en'));

function boardOf({ match, view }, changes = {}) {
  return CATALOG.uiOf(match.mode).createBoard({ ...view, names: NAMES, ...changes });
}

function drawn(board, width, height, language = 'en') {
  const size = boardSize({ width, height });
  const frame = new Frame(size.width, size.height);
  frame.language = language;
  board.draw(frame);
  return frame;
}

/** The same board, but with nothing in it except one ship and a hazard at `cell`. */
function withHazardAt(state, cell) {
  if (state.field) return { ...state, field: { ...state.field, hazards: [cell], debris: [] } };
  const terrain = { ...state.terrain, ground: state.terrain.ground.with(cell, 2) };
  const bare = { ...state, terrain, debris: [], mines: [], comets: [], pickUps: [] };
  if (state.ship) return { ...bare, ship: { ...state.ship, tow: [] } };
  const [own] = state.ships;
  return { ...bare, ships: state.ships.map(() => ({ ...own, tow: [], wait: 0 })) };
}

/** Whether the screen would show a hazard so many cells that way. Past the wall there is no need. */
function showsAhead(seat, size, direction, cells, notice) {
  const { state } = seat.view;
  const map = state.field ?? state.terrain;
  const ship = state.field?.ship ?? (state.ship ?? state.ships[0]).cell;
  const [across, down] = STEPS[direction];
  const [column, row] = [columnOf(map, ship) + across * cells, rowOf(map, ship) + down * cells];
  if (row < 1 || row > map.height - 2 || column < 1 || column > map.width - 2) return true;
  const board = boardOf(seat, {
    notice,
    isTicking: true,
    badges: ['practice', 'edited', '12 watching'],
    state: withHazardAt(state, cellAt(map, row, column)),
  });
  const frame = drawn(board, ...size, 'es');
  const { x, y } = frame.focus;
  const cell = frame.width === 160 ? [4, 2] : [frame.width >= (state.ships ? 68 : 80) ? 2 : 1, 1];
  const at = (y + down * cells * cell[1]) * frame.width + x + across * cells * cell[0];
  return !frame.overflowed && /[X\\]/.test(frame.glyphAt(at));
}

// A window, and the cells in sight up and down: as a rule, and under the longest message.
const WHOLE = 19;
const SIGHT = [
  [[40, 16], 6, 5],
  [[60, 20], 8, 7],
  [[90, 18], 7, 7],
  [[40, 23], WHOLE, 8],
  [[45, 30], WHOLE, WHOLE],
  [[79, 24], WHOLE, WHOLE],
  [[80, 23], WHOLE, WHOLE],
  [[160, 48], WHOLE, WHOLE],
];

for (const mode of [classic, arcade, arena]) {
  t.test(`${mode.keyword.en}: a pilot sees what is coming, whichever way they turn`, async (t) => {
    const random = new Random(1);
    const hidden = [];
    let flying = 0;
    for (let flight = 0; flight < 12; flight++) {
      const seat = seatAt(mode, flight, mode === classic ? { wrap: true } : {});
      for (let leg = 0; leg < 3; leg++) {
        seat.press(random.pick(DIRECTIONS));
        seat.clock.advance(random.between(100, mode === arena ? 1500 : 900));
      }
      if (seat.match.outcome) continue;
      flying++;
      for (const [size, usual, least] of SIGHT) {
        for (const direction of DIRECTIONS) {
          const isAcross = STEPS[direction][0] !== 0;
          for (const [notice, rows] of [
            [undefined, usual],
            [LONG, least],
          ]) {
            const most = isAcross ? 37 : rows;
            for (const cells of [1, random.between(1, most), most]) {
              if (!showsAhead(seat, size, direction, cells, notice))
                hidden.push(`flight ${flight} at ${size}: ${cells} ${direction}`);
            }
          }
        }
      }
    }
    t.same(hidden, []);
    t.ok(flying >= 6, `${flying} flights did not end in a crash`);
  });
}

t.test('the edges point to debris and dangers that are out of sight', async (t) => {
  const rows = Array(20).fill('.'.repeat(9)).with(0, '*.......X').with(19, '....@....');
  const board = boardOf(sitAt(levelText('classic', rows)));
  t.match(drawn(board, 40, 16).toString().split('\n')[1], /▒▒↑ +↑[ .]+↑X▒▒/);
});

t.test('two people at a small window each have their own ship in sight', async (t) => {
  for (let seed = 0; seed < 5; seed++) {
    const board = boardOf(seatAt(arena, seed, { people: 2, players: 6 }));
    for (const size of [
      [40, 16],
      [90, 18],
    ]) {
      const screen = drawn(board, ...size).toString();
      t.match(screen, /WASD.*\n.*[◄►]/);
      t.match(screen, /←↑↓→.*\n.*[◄►]/);
    }
  }
});

t.test('a tap on a side of the ship steers it that way, at any size', async (t) => {
  for (const [size] of SIGHT) {
    for (const [direction, [across, down]] of Object.entries(STEPS)) {
      const board = boardOf(seatAt(arcade, 1));
      const { x, y } = drawn(board, ...size).focus;
      const steered = [];
      const controls = { steer: (...order) => steered.push(order) };
      board.update({ kind: 'press', x, y }, controls);
      board.update({ kind: 'press', x: x + across * 9 + 1, y: y + down * 4 + 1 }, controls);
      t.same(steered, [[1, direction]], `${size}`);
    }
  }
});

t.test('the result has room at every size, above the keys', async (t) => {
  const faults = [];
  for (const mode of [classic, arcade, arena]) {
    const board = boardOf(seatAt(mode, 1));
    for (const [[width, height]] of [...SIGHT, [[40, 48]]]) {
      const frame = boardSize({ width, height });
      const area = board.resultArea(frame);
      const fits = area.x >= 0 && area.x + area.width <= frame.width && area.y >= 0;
      const isAboveKeys = area.y + area.height <= messageRow(frame) + 1;
      if (!fits || !isAboveKeys || area.width < 34 || area.height < 12) faults.push([frame, area]);
    }
  }
  t.same(faults, []);
});

t.test(
  'a watcher sees the caption, and large figures fit, at the edges between layouts',
  async (t) => {
    const small = ['@.$', '.*.', '...'];
    const seats = [
      ...[classic, arcade].map((mode) => seatAt(mode, 1)),
      seatAt(arena, 1, { players: 6 }),
      sitAt(levelText('arcade', small, 'wave: 99', 'lives: 12', 'points: 99990', 'magnet: 99')),
      sitAt(levelText('arena', ['1.$', '.*.', '..2'], '[ships]', '1 2,2 right 12340')),
    ];
    const badges = ['Replay 12/345', 'A title that is as long as can be', 'practice'];
    const faults = [];
    for (const seat of seats) {
      const board = boardOf(seat, { seats: [], badges });
      for (const width of [40, 41, 49, 67, 68, 79, 80, 160]) {
        for (const height of [16, 22, 23, 24, 27, 28, 48]) {
          const frame = drawn(board, width, height, 'es');
          if (frame.overflowed || !frame.toString().includes(badges[0])) faults.push(`${frame}`);
        }
      }
    }
    t.same(faults, []);
  },
);
