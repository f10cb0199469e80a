import type { Cell, Size } from '../../../core/grid';
import type { Notice } from '../../../ui/chrome';
import type { Frame, Rect } from '../../../ui/frame';
import { isNarrow } from '../../../ui/sizes';
import { Canvas } from '../canvas';
import { FlightBoard } from '../flight-board';
import { drawPlates } from '../labels';
import { panesOf, resultBeside, resultOver, type Layout, type Needs } from '../layout';
import { News } from '../tow/news';
import type { TowMove } from '../tow/rules';
import { DELIVER, delivery } from '../tow/text';
import { drawArena, drawTag } from './draw';
import { ARENA_SIZE } from './generate';
import { secondsIn, type ArenaEvent, type ArenaView } from './rules';
import { drawStandings, LEAST_STANDINGS_WIDTH } from './standings';
import { aboutShip, CRASHES } from './text';

const WRECK_TICKS = 8;
const LAST_CALL_S = 6;

export class ArenaBoard extends FlightBoard<ArenaView, TowMove, ArenaEvent> {
  private readonly news = new News();
  private wrecks: { cell: Cell; ticksLeft: number }[] = [];

  protected onTick(events: readonly ArenaEvent[]): void {
    const { seats } = this.view;
    this.news.tick();
    this.wrecks = this.wrecks.filter((wreck) => --wreck.ticksLeft > 0);
    for (const event of events) {
      if (event.kind === 'crashed') {
        this.wrecks.push({ cell: event.cell, ticksLeft: WRECK_TICKS });
        this.awaitFreshKey(event.seat);
      }
      if (event.kind === 'ticked' || !seats.includes(event.seat)) continue;
      const { text, tone }: Notice =
        event.kind === 'crashed'
          ? { text: CRASHES[event.into], tone: 'bad' }
          : delivery(event.pieces);
      this.news.tell({ text: aboutShip(text, event.seat, seats), tone });
    }
  }

  protected get needs(): Needs {
    return { map: this.view.state.terrain, largest: ARENA_SIZE, side: LEAST_STANDINGS_WIDTH };
  }

  protected drawField(frame: Frame, layout: Layout): Rect[] {
    const { view } = this;
    const { terrain, ships } = view.state;
    // Someone who only watches follows the first ship.
    const followed = view.seats.length > 0 ? view.seats.slice(0, 2) : [1];
    const canvases = panesOf(layout, terrain, followed.length).map((pane, index) => {
      const canvas = new Canvas(frame, pane, terrain, ships[followed[index] - 1].cell);
      drawArena(canvas, view, this.wrecks);
      for (const seat of view.seats) drawTag(frame, canvas, view, seat);
      return canvas;
    });
    drawStandings(frame, layout, view);
    return followed.map((seat, index) =>
      (canvases[index] ?? canvases[0]).areaOf(ships[seat - 1].cell),
    );
  }

  /** A wide header has the badges. */
  protected drawLabels(frame: Frame, layout: Layout): void {
    const across = { ...layout, stage: { ...layout.stage, width: frame.width } };
    if (isNarrow(frame)) drawPlates(frame, across, { names: [''], badges: this.view.badges });
  }

  protected message(): Notice | undefined {
    return this.view.notice ?? this.commentary();
  }

  resultArea(frame: Size): Rect {
    // In a narrow window it keeps clear of the first row, and so of the standings as far as it can.
    return isNarrow(frame) ? resultBeside(frame, this.needs, 0) : resultOver(frame, this.needs);
  }

  private commentary(): Notice | undefined {
    const { state, seats } = this.view;
    if (state.ticksLeft === 0) return undefined;
    // A newcomer is told until the first delivery, and anyone when time is nearly up.
    const isLastCall = secondsIn(state.ticksLeft) <= LAST_CALL_S;
    const shouldDeliver = seats
      .map((seat) => state.ships[seat - 1])
      .some(({ tow, points }) => tow.length > 0 && (points === 0 || isLastCall));
    return this.prompt() ?? this.news.notice ?? (shouldDeliver ? DELIVER : undefined);
  }
}
