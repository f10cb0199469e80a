import type { Summary } from '../../games/mode-ui';
import { NAME_WIDTH } from '../../text/names';
import { both } from '../../text/phrase';
import { widthOf } from '../../text/width';
import { BANNER_HEIGHT, drawBanner } from '../../ui/banner';
import { below, centredIn, drawPanel } from '../../ui/chrome';
import type { Frame, Rect, Span } from '../../ui/frame';
import type { NameField } from '../../ui/name-field';
import { isPhone } from '../../ui/sizes';
import { Look } from '../../ui/style';
import type { Suggestion } from './suggest';

/** The panel's border, and the margin inside it. */
const MARGIN = { width: 4, height: 2 };
const BANNER_ROWS = BANNER_HEIGHT + 2;
const WIDTH_IF_MOVED = 50;
const KEY_WIDTH = 2;

export interface ResultText extends Pick<Summary, 'tone' | 'banner'> {
  readonly headline: Span;
  readonly facts: readonly Span[];
  /** The rank, or the question that `field` answers. */
  readonly standing: readonly Span[];
  readonly field?: NameField;
  readonly offer?: Suggestion & { readonly key: string };
  /** Offered on a phone, where the panel covers the board. */
  readonly showBoard?: readonly [key: string, show: () => void];
}

/** Draws in `wanted` if the text fits, or else in the middle. The banner is added if there is room. */
export function drawResult(frame: Frame, wanted: Rect, text: ResultText): void {
  const { tone, headline, facts, standing, field, offer } = text;
  const offerIn = ({ width }: Rect): string[] =>
    offer ? frame.wrap(offer.label, width - MARGIN.width - KEY_WIDTH) : [];
  const rowsOf = (spans: readonly Span[], { width }: Rect): number =>
    spans.flatMap(([words]) => frame.wrap(words, width - MARGIN.width)).length;
  const heightIn = (box: Rect): number =>
    rowsOf([headline, ...facts, ...standing], box) +
    offerIn(box).length +
    (field ? 1 : 0) +
    MARGIN.height;
  const fits = heightIn(wanted) <= wanted.height;
  const width = Math.min(WIDTH_IF_MOVED, frame.width);
  const box = fits ? wanted : centredIn(frame, width, heightIn({ ...wanted, width }));
  let spare = box.height - heightIn(box);

  let area = drawPanel(frame, box, undefined, Look[tone]);
  const banner = spare >= BANNER_ROWS ? text.banner : undefined;
  if (banner) {
    drawBanner(frame, { ...area, y: area.y + 1 }, banner, [Look[tone]]);
    area = below(area, area.y + BANNER_ROWS);
  }
  const [firstLine] = frame.wrap(headline[0], area.width);
  frame.focus = { x: area.x + Math.floor((area.width - widthOf(firstLine)) / 2), y: area.y };
  const gap: Span[] = !banner && spare > 0 && facts.length > 1 ? [['', Look.text]] : [];
  spare -= banner ? BANNER_ROWS : gap.length;
  let y = frame.paragraphs(area, [headline, ...gap, ...facts], 'centre');
  y = frame.paragraphs(below(area, y + (spare > 0 ? 1 : 0)), standing, 'centre');
  field?.draw(frame, { x: area.x + Math.floor((area.width - NAME_WIDTH) / 2), y });
  if (offer) drawOffer(frame, below(area, y + (spare > 1 ? 1 : 0)), offer, offerIn(box));
  if (text.showBoard && !field && isPhone(frame)) offerBoard(frame, box, ...text.showBoard);
}

function drawOffer(
  frame: Frame,
  area: Rect,
  { key, take }: NonNullable<ResultText['offer']>,
  lines: readonly string[],
): void {
  lines.forEach((line, row) => {
    const spans: Span[] = [
      [row === 0 ? `${key} ` : '', Look.key],
      [line, Look.strong],
    ];
    frame.centre(area.y + row, spans, area.x, area.width);
  });
  frame.onClick({ ...area, height: lines.length }, take);
}

/** On the bottom border, since the last line has no room for it. */
function offerBoard(frame: Frame, box: Rect, key: string, show: () => void): void {
  const y = box.y + box.height - 1;
  const spans: Span[] = [
    [` ${key} `, Look.key],
    [both('see the board ', 'ver el tablero '), Look.quiet],
  ];
  frame.centre(y, spans, box.x, box.width);
  frame.onClick({ ...box, y, height: 1 }, show);
}
