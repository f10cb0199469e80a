import t from 'tap';
import { drawBanner } from '../../lib/ui/banner';
import { Frame } from '../../lib/ui/frame';

t.test('a banner has a shape of its own for each letter', async (t) => {
  const shapes = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ '].map((letter) => {
    const frame = new Frame(12, 5, false);
    drawBanner(frame, { x: 0, y: 0, width: 12, height: 5 }, letter, [0]);
    return frame.toString();
  });
  t.equal(new Set(shapes).size, 27);
});
