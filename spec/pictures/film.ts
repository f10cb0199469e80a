import { Terminal as Emulator } from '@xterm/headless';
import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { photograph } from './photograph';

/** One index is kept for "as in the frame before", which is most of every frame. */
const UNCHANGED = 255;
const KEEP_PREVIOUS_FRAME = 1;

/** Notes how far a terminal's output had got at each moment, and develops it into a GIF later. */
export class Film {
  shots = [];

  constructor(readonly terminal) {}

  shoot(ms) {
    this.shots.push({ upTo: this.terminal.output.length, ms });
  }

  async develop() {
    const emulator = new Emulator({ cols: 80, rows: 24, allowProposedApi: true });
    const gif = GIFEncoder();
    let [from, previous] = [0, undefined];
    for (const { upTo, ms } of this.shots) {
      await new Promise((done) => emulator.write(this.terminal.output.slice(from, upTo), done));
      const canvas = photograph(emulator);
      const { data, width, height } = canvas
        .getContext('2d')
        .getImageData(0, 0, canvas.width, canvas.height);
      const pixels = new Uint32Array(data.buffer);
      const palette = quantize(data, UNCHANGED);
      const indices = applyPalette(data, palette).map((index, at) =>
        pixels[at] === previous?.[at] ? UNCHANGED : index,
      );
      gif.writeFrame(indices, width, height, {
        palette: Array.from({ length: 256 }, (_, index) => palette[index] ?? [0, 0, 0]),
        ...{
          delay: ms,
          dispose: KEEP_PREVIOUS_FRAME,
          transparent: true,
          transparentIndex: UNCHANGED,
        },
      });
      [from, previous] = [upTo, pixels];
    }
    gif.finish();
    return gif.bytes();
  }
}
