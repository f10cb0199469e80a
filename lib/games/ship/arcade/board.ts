import type { Cell, Size } from '../../../core/grid';
import { joined, type Phrase } from '../../../text/phrase';
import type { Notice } from '../../../ui/chrome';
import type { Frame, Rect } from '../../../ui/frame';
import { isNarrow } from '../../../ui/sizes';
import { Canvas } from '../canvas';
import { FlightBoard } from '../flight-board';
import { FIELD_SIZE } from '../generate';
import { drawFigures, drawPlates } from '../labels';
import { resultBeside, type Layout, type Needs } from '../layout';
import { LOOKS } from '../text';
import { News } from '../tow/news';
import type { TowMove } from '../tow/rules';
import { DELIVER, delivery } from '../tow/text';
import { drawWave, figuresOf, timersOf } from './draw';
import { outcomeOf, type ArcadeEvent, type ArcadeView } from './rules';
import { CRASHES, cutBy, newWave, PICKED_UP } from './text';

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
          this.halt([...setback, newWave(state.wave)], setback.length > 0 ? 'bad' : 'good');
      }
    }
  }

  protected get needs(): Needs {
    return { map: this.view.state.terrain, largest: FIELD_SIZE };
  }

  protected drawField(frame: Frame, layout: Layout): Rect[] {
    const { view, wreck } = this;
    const { state } = view;
    const canvas = new Canvas(frame, layout, state.terrain, state.ship.cell);
    drawWave(canvas, view);
    if (wreck !== undefined) canvas.put(wreck, LOOKS.crash);
    drawFigures(frame, layout, figuresOf(state, isNarrow(frame)));
    return [canvas.areaOf(state.ship.cell)];
  }

  protected drawLabels(frame: Frame, layout: Layout): void {
    drawPlates(frame, layout, this.view, timersOf(this.view.state));
  }

  protected message(): Notice | undefined {
    return this.view.notice ?? this.commentary();
  }

  resultArea(frame: Size): Rect {
    return resultBeside(frame, this.needs, this.wreck ?? this.view.state.ship.cell);
  }

  private halt(reasons: readonly Phrase[], tone: Notice['tone']): void {
    const { state, seats } = this.view;
    this.awaitFreshKey(1);
    this.news.clear();
    const notice = { text: joined(reasons, ' '), tone };
    if (seats.length === 0) this.news.tell(notice);
    else if (outcomeOf(state)) this.view.notice = notice;
    else this.explainStop(reasons, tone);
  }

  private commentary(): Notice | undefined {
    const { debris, ship } = this.view.state;
    if (outcomeOf(this.view.state)) return undefined;
    // A newcomer is told until the first delivery, and anyone once there is nothing else to do.
    const shouldDeliver = ship.tow.length > 0 && (ship.points === 0 || debris.length === 0);
    return this.prompt() ?? this.news.notice ?? (shouldDeliver ? DELIVER : undefined);
  }
}
