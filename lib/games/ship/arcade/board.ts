import type { Cell } from '../../../core/grid';
import { both, joined, type Phrase } from '../../../text/phrase';
import type { Notice } from '../../../ui/chrome';
import type { Frame, Rect } from '../../../ui/frame';
import type { BoardView } from '../../board';
import type { Summary } from '../../mode-ui';
import { Canvas, resultBeside } from '../canvas';
import { FlightBoard } from '../flight-board';
import { SHIP } from '../game';
import { LOOKS, READY } from '../text';
import { DELIVER, delivery, News } from '../tow/draw';
import type { TowMove } from '../tow/rules';
import { drawStatus, drawTimers, drawWave } from './draw';
import { outcomeOf, type ArcadeEvent, type ArcadeView } from './rules';
import { CRASHES, cutBy, PICKED_UP } from './text';

export class ArcadeBoard extends FlightBoard<ArcadeView, TowMove, ArcadeEvent> {
  private readonly news = new News();
  /** Shown until the ship flies again. */
  private wreck?: Cell;

  protected onTick(events: readonly ArcadeEvent[]): void {
    const { news } = this;
    const { state, seats } = this.view;
    const setback: Phrase[] = [];
    news.tick();
    this.wreck = undefined;
    if (seats.length === 0) this.view.notice = undefined;
    for (const event of events) {
      switch (event.kind) {
        case 'delivered':
          news.tell(delivery(event.pieces));
          break;
        case 'cut':
          news.tell({ text: cutBy(event.by, event.pieces), tone: 'warning' });
          break;
        case 'picked-up':
          news.tell({ text: PICKED_UP[event.pickUp], tone: 'good' });
          break;
        case 'crashed':
          this.wreck = event.cell;
          setback.push(CRASHES[event.into]);
          this.halt(setback, 'bad');
          break;
        case 'new-wave':
          this.wreck = undefined;
          this.halt(
            [...setback, both(`Wave ${state.wave}!`, `¡Oleada ${state.wave}!`)],
            setback.length > 0 ? 'bad' : 'good',
          );
      }
    }
  }

  draw(frame: Frame): void {
    const { view, wreck } = this;
    const { state } = view;
    const canvas = new Canvas(frame, state.terrain);
    drawWave(canvas, view);
    drawStatus(frame, state);
    drawTimers(frame, state);
    canvas.nameplates(view);
    canvas.message(view.notice ?? this.commentary());
    if (wreck !== undefined) canvas.put(wreck, LOOKS.crash);
  }

  resultArea(): Rect {
    const { terrain, ship } = this.view.state;
    return resultBeside(terrain, this.wreck ?? ship.cell);
  }

  private halt(reasons: readonly Phrase[], tone: Notice['tone']): void {
    const { state, seats } = this.view;
    this.awaitFreshKey(1);
    this.news.clear();
    if (seats.length === 0) return this.news.tell({ text: joined(reasons, ' '), tone });
    this.explainStop({ text: joined(outcomeOf(state) ? reasons : [...reasons, READY], ' '), tone });
  }

  private commentary(): Notice | undefined {
    const { debris, ship } = this.view.state;
    if (outcomeOf(this.view.state)) return undefined;
    // A newcomer is told until the first delivery, and anyone once there is nothing else to do.
    const shouldDeliver = ship.tow.length > 0 && (ship.points === 0 || debris.length === 0);
    return this.prompt() ?? this.news.notice ?? (shouldDeliver ? DELIVER : undefined);
  }
}

export function summary({ state }: BoardView<ArcadeView>): Summary {
  const { wave, lives, ship } = state;
  const details = [
    both(`Wave ${wave} · ${ship.points} points`, `Oleada ${wave} · ${ship.points} puntos`),
  ];
  if (outcomeOf(state) === 'won')
    return { headline: both('Wave cleared', 'Oleada superada'), tone: 'good', details };
  if (lives > 0) return { headline: SHIP.title, tone: 'strong', details };
  const headline = both('No lives left', 'No te quedan vidas');
  return { banner: 'FIN', headline, tone: 'strong', details };
}
