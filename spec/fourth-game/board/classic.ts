import type { Size } from '../../../lib/core/grid';
import type { Board, BoardView, Controls } from '../../../lib/games/board';
import { both, phrase } from '../../../lib/text/phrase';
import { centredIn, drawHeader, drawMessage } from '../../../lib/ui/chrome';
import type { Frame, Rect } from '../../../lib/ui/frame';
import { LEAVE, type Hint } from '../../../lib/ui/hints';
import { nameOf, type Input } from '../../../lib/ui/input';
import { Ink, Look } from '../../../lib/ui/style';
import { AUCTION } from '../game';
import type { AuctionEvent, Bid } from '../rules/classic';
import type { AuctionView } from '../rules/view';
import { describeSale } from '../ui/text';

export const INK = Ink.orange;
export const BID: Hint = ['1-5', both('bid', 'pujar')];

export class AuctionBoard implements Board<Bid, AuctionEvent> {
  constructor(private readonly view: BoardView<AuctionView>) {}

  update(input: Input, controls: Controls<Bid>): void {
    const name = nameOf(input) ?? '';
    if (name === 'escape') controls.askToLeave();
    else if (/^[1-5]$/.test(name)) controls.submit(this.view.state.toAct, { card: Number(name) });
  }

  observe(events: readonly AuctionEvent[]): void {
    for (const event of events) {
      if (event.kind === 'sold')
        this.view.notice = { text: describeSale(this.view, event), tone: 'text' };
    }
  }

  draw(frame: Frame): void {
    const { state, names, badges, notice } = this.view;
    drawHeader(frame, [AUCTION.title, INK], badges);
    if (state.prize) frame.put(2, 2, phrase`${both('On sale', 'En venta')}: ${state.prize}`, INK);
    state.points.forEach((points, index) => {
      const hand = state.hands[index + 1]?.join(' ') ?? '?';
      const look = state.toAct === index + 1 ? Look.strong : Look.text;
      frame.put(2, 4 + index, phrase`${names[index]}: ${points} [${hand}]`, look);
    });
    frame.focus = { x: 2, y: 3 + state.toAct };
    drawMessage(frame, notice);
  }

  hints(): Hint[] {
    return [BID, LEAVE];
  }

  resultArea(frame: Size): Rect {
    return centredIn(frame, 41, 19);
  }
}
