import fc from 'fast-check';
import t from 'tap';
import { range } from '../../../lib/core/lists';
import { CATALOG } from '../../../lib/games/catalog';
import {
  cellsWith,
  mirrorOf,
  walkingDistances,
  waysFrom,
} from '../../../lib/games/maze/rules/geometry';
import { formatSave } from '../../../lib/games/save';
import { Frame } from '../../../lib/ui/frame';
import { KeyMap } from '../../../lib/ui/key-map';
import { modeNamed, readSave } from '../../support/catalog';
import { FakeClock } from '../../support/fake-clock';
import {
  after,
  anySeed,
  digestOf,
  fresh,
  holds,
  listed,
  open,
  refused,
  sectionOf,
} from '../../support/positions';
import { playedOn } from './support';

const shadows = modeNamed('maze', 'shadows');

const CORNER = `game: maze
mode: shadows
[pieces]
1 2 2
2 6 7
[map]
#########
#....#.F#
#.##.#.##
#.#..1..#
#.#.###.#
#F#3...F#
#########`;

/** What some seats know, with `?` for the dark and 9 for a rival in sight. */
function picture({ state }, seats) {
  const { map, light, sides } = shadows.view(state, seats);
  const symbols = { wall: '#', floor: '.', flag: 'F', skip: '1', teleport: '3' };
  const rivals = seats.includes(2) ? [] : sides[2].pieces.map(({ cell }) => cell);
  const text = map.tiles.map((tile, cell) => {
    if (rivals.includes(cell)) return '9';
    return light[cell] === 'dark' && tile !== 'flag' ? '?' : symbols[tile];
  });
  return text.join('').match(/.{9}/g);
}

function screenOf(state, seats) {
  const frame = new Frame(80, 24);
  const view = {
    names: ['Ana', 'Luis'],
    seconds: 0,
    badges: [],
    seats,
    state: shadows.view(state, seats),
    keys: new KeyMap('wasdqe'),
    clock: new FakeClock(),
    effects: { marks: [] },
  };
  CATALOG.uiOf(shadows).createBoard(view).draw(frame);
  return frame.cells.join();
}

t.test('a seed always gives the same maze', async (t) => {
  t.same(
    [0, 7, 20261225].map((seed) => digestOf(sectionOf(fresh(shadows, seed), 'map'))),
    ['e536a5c6733b11d4', '4e616976567d21e6', '1e58dda69092a57c'],
  );
});

t.test('the seed draws who starts', async (t) => {
  t.equal(
    range(12)
      .map((seed) => fresh(shadows, seed).state.turn)
      .join(''),
    '122121212211',
  );
});

t.test('a deal has 19 flags, loops, and the same walls and flags in both halves', async (t) => {
  const isSound = (seed) => {
    const { map, sides } = fresh(shadows, seed).state;
    const ground = range(map.tiles.length).filter((cell) => map.tiles[cell] !== 'wall');
    const links = ground.flatMap((cell) => waysFrom(map, cell)).length / 2;
    const distances = walkingDistances(map, [sides[1].pieces[0].cell]);
    const isMirrored = (tile) =>
      cellsWith(map, tile).every((cell) => map.tiles[mirrorOf(map, cell)] === tile);
    return (
      cellsWith(map, 'flag').length === 19 &&
      links >= ground.length &&
      ground.every((cell) => distances[cell] >= 0) &&
      ['wall', 'flag', 'exit'].every(isMirrored)
    );
  };
  holds(t, fc.property(anySeed, isSound));
});

t.test('flags glow, and the rest shows along straight lines and is remembered', async (t) => {
  const start = open(CORNER);
  t.same(picture(start, [1]), [
    '######???',
    '#....#?F?',
    '#.##.#???',
    '#.#??????',
    '#.#??????',
    '#F#????F?',
    '###??????',
  ]);
  const later = after(start, 'R L R R R L D R D L');
  t.same(picture(later, [1]), [
    '######???',
    '#....#?F?',
    '#.##.#.##',
    '#.#..1..#',
    '#.#.###.#',
    '#F#????F?',
    '###??????',
  ]);
  const { light } = shadows.view(later.state, [1]);
  t.same([light[10], light[32]], ['remembered', 'lit']);
});

t.test('a rival shows only in sight, and two people share what they see', async (t) => {
  const facing = open(CORNER.replace('2 6 7', '2 2 5'));
  t.equal(picture(facing, [1])[1], '#...9#?F?');
  const gone = after(facing, 'D D U D');
  t.notMatch(picture(gone, [1]).join(''), '9');
  t.same(shadows.view(gone.state, [1]).lastSeen[2], [22], 'where it was last seen is kept');
  t.equal(picture(open(CORNER), [1, 2])[5], '#F#3...F#');
});

t.test('someone who sits on neither side sees only the flags', async (t) => {
  const save = after(open(CORNER.replace('2 6 7', '2 2 5')), 'D D U D');
  t.equal(picture(save, []).join('').replaceAll('?', ''), 'FFF');
  t.equal(screenOf(save.state, []), screenOf(after(open(CORNER), 'R L L R').state, []));
});

t.test('a trap that the rival sprang out of sight is still believed in', async (t) => {
  const hidden = after(
    open(CORNER.replace('1 2 2', '1 4 5').replace('2 6 7', '2 4 8')),
    'U L U R L L L L',
  );
  t.equal(sectionOf(hidden, 'map')[3][5], '.');
  t.equal(picture(hidden, [1])[3][5], '1');
  t.equal(picture(open(formatSave(hidden, 'es')), [1])[3][5], '1', 'also after saving');
  t.equal(picture(hidden, [1, 2])[3][5], '.');
});

t.test("a rival's unseen moves are not heard, but its flags are", async (t) => {
  const heard = (text, token) => {
    const { state, events } = shadows.rules.play(
      open(`turn: 2\n${text}`).state,
      2,
      shadows.notation.parse(token),
    ).value;
    return shadows.eventsFor(events, state, [1]).map(({ kind, from }) => `${kind} ${from}`);
  };
  t.same(heard(CORNER, '2:1'), []);
  t.same(heard(CORNER.replace('2 6 7', '2 6 5'), 'L'), ['step -1']);
  t.same(heard(CORNER, 'R'), ['step -1', 'flag 52']);
  t.same(heard(CORNER.replace('2 6 7', '2 4 7'), 'L'), ['step -1', 'skip -1']);
});

t.test('what a side remembers can be edited, and mistakes are located', async (t) => {
  const everything = `${CORNER}\n[seen1]\n${CORNER.split('[map]\n')[1]}`;
  t.notMatch(picture(open(everything), [1]).join(''), '?');
  refused(
    t,
    `${CORNER}\n[seen2]\n${'?????\n'.repeat(5)}`,
    '14 error: this section is 5×5 and the map is 9×7',
  );
  refused(t, `${CORNER}\n[sightings]\n2 1 4`, '15 error: found "2 1 4"; expected player, piece');
  t.match(listed(readSave(`${CORNER}\n[sightings]\n2 3 4 4`)), [
    '15 warning: there is no such piece',
  ]);
});

t.test('every level ends a dealt game and a drawn one', async (t) => {
  for (const level of ['easy', 'normal', 'hard']) {
    for (const save of [fresh(shadows, 1), open(CORNER)]) {
      t.ok(shadows.rules.outcome(playedOn(save, 1500, level).state), level);
    }
  }
});
