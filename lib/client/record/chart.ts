import { both, phrase } from '../../text/phrase';
import { below } from '../../ui/chrome';
import type { Frame, Rect } from '../../ui/frame';
import { Look, type Style } from '../../ui/style';

const NO_SCORES = both(
  'No scores yet. Only games that could enter a table have one.',
  'Aún no hay puntajes. Solo lo tienen las partidas que pueden entrar en una tabla.',
);

/** A bar for each of the latest scores that fit, the newest on the right. With `%`, they are of 100. */
export function drawChart(
  frame: Frame,
  area: Rect,
  scores: readonly number[],
  ink: Style,
  unit: '%' | '' = '',
): void {
  if (scores.length === 0)
    return void frame.paragraphs(below(area, area.y + 2), [[NO_SCORES, Look.quiet]], 'centre');
  const shown = scores.slice(-Math.floor(area.width / 2));
  const top = unit ? 100 : Math.max(1, ...shown);
  const height = area.height - 3;
  const floor = area.y + 1 + height;
  frame.put(
    area.x,
    area.y,
    phrase`${both('Highest', 'Máximo')} ${Math.max(...shown)}${unit}`,
    Look.quiet,
  );
  frame.fill({ ...area, y: floor, height: 1 }, '─', Look.border);
  shown.forEach((score, index) => {
    const rows = Math.max(0, Math.ceil((score / top) * height));
    const x = area.x + area.width - 2 * (shown.length - index) + 1;
    frame.fill({ x, y: floor - rows, width: 1, height: rows }, '█', ink);
    frame.put(x, floor, '┴', Look.border);
  });
  const latest = phrase`${both('Latest', 'Último')} ${shown[shown.length - 1]}${unit}`;
  frame.right(area.x + area.width, floor + 1, [[latest, Look.text]]);
}
