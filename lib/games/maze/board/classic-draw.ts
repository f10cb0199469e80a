import { cellAt, type Cell } from '../../../core/grid';
import type { Seat } from '../../../core/rules';
import { both } from '../../../text/phrase';
import { clockTime } from '../../../text/time';
import { Camera, type Landmark } from '../../../ui/camera';
import { drawHeader, drawPanel, type Notice } from '../../../ui/chrome';
import type { Frame, Rect, Span } from '../../../ui/frame';
import { drawNews, NEWS_KEPT, type NewsItem } from '../../../ui/news-panel';
import { drawLegend } from '../../../ui/page';
import { repainted } from '../../../ui/sprite';
import { Backdrop, BOLD, INVERSE, Look, UNDERLINE, type Style } from '../../../ui/style';
import type { BoardView } from '../../board';
import {
  activePiece,
  flagsToWin,
  mazeRules,
  otherSeat,
  SEATS,
  type MazeEvent,
  type MazeState,
} from '../rules/classic';
import { NOWHERE } from '../rules/geometry';
import { ownSeatIn, type Lookout } from '../ui/advice';
import { ART, PIECES } from '../ui/sprites';
import { EVENT_TEXTS, INK, LEGEND, NEWS, pieceGlyph, SIDE_INKS, TILE_LOOKS } from '../ui/text';
import { Canvas, marked, type Scenery } from './canvas';
import { duelEffects } from './effects';
import { split, type Layout } from './layout';
import {
  drawExitWarning,
  drawLargeLegend,
  drawScoreLine,
  goalOf,
  layOut,
  LEGEND_TITLE,
  nameSpans,
  nearestFlagSpans,
} from './panels';

export const SIDES_HEIGHT = 7;
const LEGEND_HEIGHT = LEGEND.length + 2;
const LEAST_NEWS_HEIGHT = 3;
/** More than this many are shown as a number alone. */
const MOST_FLAGS_DRAWN = 4;

/** A piece that a trap has just moved. Either cell may be NOWHERE, if it was not seen. */
interface Jump {
  readonly from: Cell;
  readonly to: Cell;
}

function pieceLook(seat: Seat, index: number, isActive: boolean, ascii: boolean): Span {
  const [mark, number] = [pieceGlyph(seat, isActive, ascii), String(index + 1)];
  const sprite = repainted(PIECES[isActive ? 'active' : 'resting'], 'M', mark);
  return [mark + number, SIDE_INKS[seat], repainted(sprite, 'N', number)];
}

/** Draws a classic or a shadows maze, and keeps what it shows of earlier moves. */
export class MazeDrawing<View extends MazeState> {
  readonly camera = new Camera();
  private news: MazeEvent[] = [];
  /** Shown until that side steps again, so that the rival's quick reply does not wipe it. */
  private readonly jumps = new Map<Seat, Jump>();
  /** For a spectator in the dark, who sees no piece: where a flag last went out. */
  private lastSign?: Cell;

  constructor(
    private readonly view: BoardView<View>,
    private readonly scenery: Scenery<View>,
    private readonly lookout: Lookout<View>,
  ) {}

  observe(events: readonly MazeEvent[]): void {
    this.view.effects.play(duelEffects(events));
    for (const event of events) {
      if (event.kind === 'step') this.jumps.delete(event.seat);
      if (event.kind === 'teleport' || event.kind === 'back') this.jumps.set(event.seat, event);
      if (event.kind === 'flag') this.lastSign = event.to;
      if (EVENT_TEXTS[event.kind]) this.news = [...this.news, event].slice(-NEWS_KEPT);
    }
  }

  draw(frame: Frame, notice: Notice | undefined, isLegendShown: boolean): void {
    const { state, badges, seconds } = this.view;
    const layout = layOut(frame, state.map, notice, { status: 2, panels: 0 });
    const title = layout.status ? this.scenery.shortTitle : this.scenery.title;
    drawHeader(frame, [title, INK], badges, [[clockTime(seconds), Look.quiet]]);
    const canvas = new Canvas(frame, this.camera, layout, state.map, this.followed());
    this.scenery.draw(canvas, state);
    canvas.drawPointers(this.rivals(canvas.frame.ascii));
    this.drawPieces(canvas);
    canvas.putEffects(this.view.effects);
    canvas.putSketch(this.view.sketch);
    this.drawPanels(frame, layout, isLegendShown);
  }

  /** Someone who watches a person play the computer follows the person. */
  private get followedSeat(): Seat {
    const { state, seats } = this.view;
    const isOnlooker = seats.length === 0 && state.opponent !== 'human';
    return isOnlooker ? otherSeat(state.computer) : ownSeatIn(this.view);
  }

  private followed(): Cell {
    const { state } = this.view;
    const { map } = state;
    const seat = this.followedSeat;
    if (this.view.sketch) return this.view.sketch.better[0];
    if (state.sides[seat].active !== NOWHERE) return activePiece(state, seat).cell;
    return this.lastSign ?? cellAt(map, map.height >> 1, map.width >> 1) ?? 0;
  }

  private rivals(ascii: boolean): Landmark[] {
    const seat = otherSeat(this.followedSeat);
    const mark = pieceGlyph(seat, true, ascii);
    return this.view.state.sides[seat].pieces.map(({ cell }) => [cell, SIDE_INKS[seat], mark]);
  }

  private drawPieces(canvas: Canvas): void {
    const { sides, turn } = this.view.state;
    for (const [seat, { from }] of this.jumps)
      canvas.put(from, ['()', SIDE_INKS[seat] | Backdrop.guide, ART.trail]);
    // Where pieces share a cell the last drawn shows: an active one, and best the one about to move.
    for (const isActive of [false, true]) {
      for (const seat of [otherSeat(turn), turn]) {
        const { pieces, active } = sides[seat];
        pieces.forEach(({ cell }, index) => {
          if ((index === active) !== isActive) return;
          const emphasis = isActive ? BOLD | (seat === turn ? INVERSE : UNDERLINE) : 0;
          const landed: Style = this.jumps.get(seat)?.to === cell ? Backdrop.marked : 0;
          const look = pieceLook(seat, index, isActive, canvas.frame.ascii);
          canvas.put(cell, marked(look, emphasis | landed, emphasis & INVERSE ? 'h' : undefined));
        });
      }
    }
  }

  private drawPanels(
    frame: Frame,
    { status, panels, legend }: Layout,
    isLegendShown: boolean,
  ): void {
    const toMove = mazeRules.outcome(this.view.state) ? undefined : this.view.state.turn;
    let [panel, rest] = split(panels, status ? 0 : SIDES_HEIGHT);
    if (status) this.drawStatus(frame, status, toMove);
    else this.drawSides(frame, panel, toMove);
    if (legend) {
      drawLargeLegend(frame, legend, this.scenery.legend);
    } else if (!isLegendShown && rest.height >= LEGEND_HEIGHT + LEAST_NEWS_HEIGHT) {
      [panel, rest] = split(rest, LEGEND_HEIGHT);
      drawLegend(frame, drawPanel(frame, panel, LEGEND_TITLE), LEGEND);
    }
    const news = this.news.map(({ seat, kind }): NewsItem => [
      [`${pieceGlyph(seat, true, frame.ascii)}  `, SIDE_INKS[seat]],
      EVENT_TEXTS[kind] ?? '',
    ]);
    drawNews(frame, rest, NEWS, news);
  }

  private drawStatus(frame: Frame, area: Rect, toMove?: Seat): void {
    const { state, names } = this.view;
    const scores = SEATS.map((seat) => ({
      ...state.sides[seat],
      mark: pieceGlyph(seat, true, frame.ascii),
      name: names[seat - 1],
      toMove: seat === toMove,
    }));
    drawScoreLine(frame, area, scores, flagsToWin(state));
    if (!toMove || this.warnOfExit(frame, area)) return;
    const { nearestFlag: flag } = this.lookout;
    if (!flag) return;
    const x = frame.spans(area.x + 1, area.y + 1, [this.activeLabel(frame, ownSeatIn(this.view))]);
    frame.spans(x + 1, area.y + 1, nearestFlagSpans(flag.steps, flag.isKnown));
  }

  private drawSides(frame: Frame, panel: Rect, toMove?: Seat): void {
    const { state, names, keys, seats } = this.view;
    const needed = flagsToWin(state);
    const area = drawPanel(frame, panel, [goalOf(needed), Look.strong]);
    const end = area.x + area.width;
    for (const seat of SEATS) {
      const { flags, skips } = state.sides[seat];
      const y = area.y + (seat - 1) * 2;
      frame.spans(area.x, y, nameSpans(names[seat - 1], seat, seat === toMove));
      if (skips > 0) frame.right(end, y, [[`Zz ${skips}`, TILE_LOOKS.skip[1]]]);

      const drawn = Math.max(needed, flags) <= MOST_FLAGS_DRAWN;
      frame.spans(area.x + 3, y + 1, [
        [`${flags} `, Look.strong],
        [frame.say(TILE_LOOKS.flag[0]).repeat(drawn ? flags : 1), TILE_LOOKS.flag[1]],
        [drawn ? '· '.repeat(Math.max(0, needed - flags)) : '', Look.quiet],
      ]);
      frame.right(end, y + 1, [
        [both('piece ', 'ficha '), Look.quiet],
        this.activeLabel(frame, seat),
        [seats.includes(seat) ? ` (${keys.actionLabel(seat)})` : '    ', Look.key],
      ]);
    }
    if (!toMove) return;
    const { nearestFlag: flag } = this.lookout;
    if (!flag) return;
    frame.spans(area.x, area.y + area.height - 1, nearestFlagSpans(flag.steps, flag.isKnown));
    this.warnOfExit(frame, panel);
  }

  private activeLabel(frame: Frame, seat: Seat): Span {
    const { active } = this.view.state.sides[seat];
    const label = `${pieceGlyph(seat, true, frame.ascii)}${active === NOWHERE ? '?' : active + 1}`;
    return [label, SIDE_INKS[seat] | BOLD];
  }

  private warnOfExit(frame: Frame, area: Rect): boolean {
    const threat = this.lookout.threats.at(0);
    if (threat)
      drawExitWarning(frame, area, pieceGlyph(threat.seat, true, frame.ascii), threat.steps);
    return threat !== undefined;
  }
}
