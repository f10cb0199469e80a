import type { BoardView, Controls } from '../../../lib/games/board';
import type { Narrator } from '../../../lib/games/narrator';
import { both, joined, phrase, type Words } from '../../../lib/text/phrase';
import type { PlainCommand, Say } from '../../../lib/ui/outline';
import type { AuctionEvent, Bid } from '../rules/classic';
import type { AuctionView } from '../rules/view';
import { describeSale, RULE } from '../ui/text';

export class AuctionNarrator implements Narrator<Bid, AuctionEvent> {
  constructor(
    private readonly view: BoardView<AuctionView>,
    private readonly say: Say,
  ) {}

  get question(): Words {
    return phrase`${both('On sale', 'En venta')}: ${this.view.state.prize ?? 0}.`;
  }

  introduce(): Words[] {
    return [
      RULE,
      both('Type bid and a card, from 1 to 5.', 'Escribe pujar y una carta, del 1 al 5.'),
    ];
  }

  look(): Words[] {
    const cards = Object.values(this.view.state.hands).flatMap((hand = []) => hand.map(String));
    return [phrase`${both('Cards', 'Cartas')}: ${joined(cards, ', ')}.`];
  }

  status(): Words[] {
    const { state, names } = this.view;
    return state.points.map((points, index) => phrase`${names[index]}: ${points}.`);
  }

  commands(controls?: Controls<Bid>): PlainCommand[] {
    if (!controls) return [];
    const run = (card: string): void => {
      if (!controls.submit(this.view.state.toAct, { card: Number(card) }).ok)
        this.say(both('You cannot bid that now.', 'Ahora no puedes pujar eso.'), ...this.look());
    };
    const does = both('play that card', 'jugar esa carta');
    return [{ name: both('bid', 'pujar'), argument: 'N', does, run }];
  }

  observe(events: readonly AuctionEvent[]): void {
    for (const event of events) if (event.kind === 'sold') this.say(describeSale(this.view, event));
  }
}
