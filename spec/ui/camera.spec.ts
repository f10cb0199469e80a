import fc from 'fast-check';
import t from 'tap';
import { Camera } from '../../lib/ui/camera';
import { contains, Frame } from '../../lib/ui/frame';
import { keyNamed } from '../../lib/ui/input';
import { Scroller, textRows } from '../../lib/ui/scroller';
import { holds } from '../support/positions';

const size = (most) =>
  fc.record({
    width: fc.integer({ min: 1, max: most }),
    height: fc.integer({ min: 1, max: most }),
  });

t.test('the followed cell is in sight, and a tap on it finds it', async (t) => {
  const property = fc.property(
    size(40),
    size(3),
    size(30),
    fc.array(fc.nat()),
    (map, cell, room, path) => {
      const camera = new Camera();
      const area = { x: 2, y: 1, width: room.width + 3, height: room.height + 3 };
      return path.every((step) => {
        const follow = step % (map.width * map.height);
        camera.aim({ area, map, cell, follow, margin: 3 });
        const place = camera.placeOf(follow);
        return contains(area, place) && camera.cellUnder(place) === follow;
      });
    },
  );
  holds(t, property, 200);
});

t.test('it scrolls only at the margin, and its edges point to what is hidden', async (t) => {
  const camera = new Camera();
  const shot = { area: { x: 0, y: 0, width: 7, height: 3 }, map: { width: 20, height: 3 } };
  const aimAt = (column) => {
    camera.aim({ ...shot, cell: { width: 1, height: 1 }, follow: 20 + column, margin: 2 });
    return camera.sight.x;
  };
  t.same([0, 4, 5, 6, 5, 4, 3, 19, 10].map(aimAt), [0, 0, 1, 2, 2, 2, 1, 13, 8]);
  const frame = new Frame(7, 3);
  camera.drawEdges(frame, [
    [19, 0],
    [50, 0],
  ]);
  t.same(frame.toString().split('\n'), ['      →', '←     →', '']);
});

t.test('a scroller shows every row in turn, and then starts again', async (t) => {
  const scroller = new Scroller();
  const page = () => {
    const frame = new Frame(16, 3);
    const rows = textRows(frame, [['a b c d e', 0]], 1);
    scroller.draw(frame, { x: 0, y: 0, width: 16, height: 3 }, rows);
    scroller.update(keyNamed('m'));
    return frame.toString().replace(/\s+/g, ' ');
  };
  t.same(
    [page(), page(), page(), page()],
    ['a b ▼ m more', 'c d ▼ m more', 'd e ▲ m to the top', 'a b ▼ m more'],
  );
});
