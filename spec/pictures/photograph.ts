import { createCanvas, GlobalFonts } from '@napi-rs/canvas';

const CELL = { width: 12, height: 24 };
const MARGIN = 16;
const BACKGROUND = '#12121a';
const FOREGROUND = '#dcdce4';

const HALF_BLOCKS = ['▀', '▄'];

const FONTS = { regular: 'DejaVuSansMono', bold: 'DejaVuSansMono-Bold' };
for (const font of Object.values(FONTS)) {
  GlobalFonts.registerFromPath(require.resolve(`dejavu-fonts-ttf/ttf/${font}.ttf`), font);
}

/** The 256-colour palette from index 16 on, which is all that the dark theme uses. */
function paletteColour(index) {
  const level = (step) => (step === 0 ? 0 : 55 + step * 40);
  const cube = index - 16;
  const channels =
    index >= 232
      ? Array(3).fill(8 + (index - 232) * 10)
      : [Math.floor(cube / 36), Math.floor(cube / 6) % 6, cube % 6].map(level);
  return `rgb(${channels.join(',')})`;
}

function coloursOf(cell) {
  const ink = cell.isFgDefault() ? FOREGROUND : paletteColour(cell.getFgColor());
  const paper = cell.isBgDefault() ? BACKGROUND : paletteColour(cell.getBgColor());
  return cell.isInverse() ? [paper, ink] : [ink, paper];
}

/** What a terminal emulator shows, as a canvas. */
export function photograph({ cols, rows, buffer }) {
  const canvas = createCanvas(cols * CELL.width + MARGIN * 2, rows * CELL.height + MARGIN * 2);
  const pen = canvas.getContext('2d');
  pen.fillStyle = BACKGROUND;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < cols; column++) {
      const cell = buffer.active.getLine(row).getCell(column);
      const [ink, paper] = coloursOf(cell);
      const [x, y] = [MARGIN + column * CELL.width, MARGIN + row * CELL.height];
      pen.fillStyle = paper;
      pen.fillRect(x, y, CELL.width, CELL.height);
      if (ink === paper) continue;
      pen.fillStyle = ink;
      // A font's half blocks leave seams between cells, which terminals do not.
      const half = HALF_BLOCKS.indexOf(cell.getChars());
      if (half >= 0) {
        pen.fillRect(x, y + (half * CELL.height) / 2, CELL.width, CELL.height / 2);
        continue;
      }
      pen.font = `20px "${cell.isBold() ? FONTS.bold : FONTS.regular}"`;
      pen.fillText(cell.getChars(), x, y + CELL.height - 6);
      if (cell.isUnderline()) pen.fillRect(x, y + CELL.height - 2, CELL.width, 1);
    }
  }
  return canvas;
}
