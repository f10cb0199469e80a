import { joined, phrase } from '../../text/phrase';
import { drawHeader } from '../../ui/chrome';
import type { Frame, Span } from '../../ui/frame';
import { isNarrow } from '../../ui/sizes';
import { Look } from '../../ui/style';
import type { BoardView } from '../board';
import { INK } from './text';
import type { Variant } from './variant';

/** The spaces in and around the title's tab, and at the ends of the line. */
const SPACES = 6;

/** In a narrow frame the title is short, and the player's name gives way to the badges. */
export function drawSoupHeader<View>(
  frame: Frame,
  view: BoardView<View>,
  variant: Variant<View, unknown, never>,
  withScore: boolean,
): void {
  const title: Span = [isNarrow(frame) ? variant.shortTitle : variant.title, INK];
  const name: Span = [phrase`${view.names[0]}  `, Look.strong];
  const figures: Span[] = withScore
    ? [variant.score(view.state), ['  ', Look.text], variant.clock(view)]
    : [variant.clock(view)];
  const badges: Span = [joined(view.badges, ' · '), Look.text];
  const showsName =
    (!isNarrow(frame) && !withScore) ||
    frame.measure([title, badges, name, ...figures]) + SPACES <= frame.width;
  drawHeader(frame, title, view.badges, showsName ? [name, ...figures] : figures);
}
