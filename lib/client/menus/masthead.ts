import { both, phrase, type Words } from '../../text/phrase';
import { BANNER_HEIGHT, drawBanner, drawSmallBanner } from '../../ui/banner';
import type { Frame, Span } from '../../ui/frame';
import { isNarrow } from '../../ui/sizes';
import { BOLD, Ink, Look } from '../../ui/style';
import type { Masthead } from './showcase-layout';

const NAME = 'GAMES';
const SUNSET = [Ink.cyan, Ink.blue, Ink.violet, Ink.pink, Ink.orange];

const COUNT_WORDS: Readonly<Record<number, Words>> = {
  2: both('two', 'dos'),
  3: both('three', 'tres'),
  4: both('four', 'cuatro'),
  5: both('five', 'cinco'),
};

/** The column, row and look of each decoration around the title. */
const DRIFT: readonly (readonly [number, number, ...Span[]])[] = [
  [3, 0, ['7', Ink.faint]],
  [7, 2, ['◆', Ink.yellow]],
  [2, 4, ['·', Ink.faint]],
  [5, 6, ['•••', Ink.blue], ['►', Ink.cyan | BOLD]],
  [72, 0, ['·', Ink.faint]],
  [75, 1, ['|►', Ink.yellow]],
  [72, 3, ['4', Ink.faint]],
  [77, 4, ['·', Ink.faint]],
  [73, 6, ['»»', Ink.green]],
];

/** The program's name and its motto, as large as `masthead` has room for. */
export function drawMasthead(frame: Frame, masthead: Masthead, gameCount: number): void {
  const { banner, mottoRow } = masthead;
  const count = COUNT_WORDS[gameCount] ?? gameCount;
  const motto = phrase`${count} ${both('games, one terminal', 'juegos, una terminal')}`;
  const letters = [...NAME].map((letter, at): Span => [`${letter} `, SUNSET[at] | BOLD]);
  if (mottoRow !== undefined)
    frame.centre(mottoRow, [
      ...(banner ? [] : letters),
      [banner ? motto : phrase` ${motto}`, Look.quiet],
    ]);
  if (!banner) return;

  const area = { ...banner, x: 0, width: frame.width };
  const scale = Math.floor(banner.height / BANNER_HEIGHT);
  if (scale > 0) drawBanner(frame, area, NAME, SUNSET, scale);
  else if (frame.ascii) frame.centre(banner.y + 1, letters);
  else drawSmallBanner(frame, area, NAME, SUNSET);
  if (scale === 0 || isNarrow(frame)) return;
  for (const [column, row, ...spans] of DRIFT) {
    const y = banner.y + row * scale;
    if (y < masthead.height) frame.spans(column * scale, y, spans);
  }
}
