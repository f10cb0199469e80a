import type { Cell } from '../../../core/grid';
import type { Seat } from '../../../core/rules';
import { both, phrase } from '../../../text/phrase';
import { clockTime } from '../../../text/time';
import { Camera } from '../../../ui/camera';
import { below, bodyOf, drawHeader, type Notice } from '../../../ui/chrome';
import type { Frame, Rect, Span } from '../../../ui/frame';
import { isNarrow } from '../../../ui/sizes';
import { Look } from '../../../ui/style';
import type { BoardView } from '../../board';
import { flagFinder, keepingLast } from '../advice';
import { Canvas } from '../canvas';
import { drawLargeLegend } from '../large-cells';
import { split, type Layout } from '../layout';
import { drawExitWarning, drawNews, drawScoreLine, layOut, NEWS_KEPT } from '../panels';
import { INK, TITLE as GAME_TITLE } from '../text';
import { drawField } from './draw-field';
import {
  drawChips,
  drawHero,
  drawHeroLine,
  drawRoster,
  drawTeams,
  LARGE_ROSTER,
  newsItemOf,
  teamsHeight,
  type Chosen,
} from './panels';
import type { Plan } from './plan';
import { endingOf } from './rules';
import {
  flagCounts,
  LAST_ROUND,
  majorityOf,
  PICKING,
  type Hero,
  type HeroesEvent,
  type HeroesState,
} from './state';
import { LEAST_PICKER_HEIGHT, type TeamPicker } from './team-picker';
import { HAPPENINGS, LEGEND, seatMark, TITLE } from './text';
import { threatsIn } from './threats';

const HERO_HEIGHT = 5;
const ROSTER_HEIGHT = 5;
/** The news comes before the roster, which the help page has too. */
const NEWS_HEIGHT = 5;

/** Draws a game of heroes, and keeps what it shows of earlier moves. */
export class HeroesDrawing {
  readonly camera = new Camera();
  /** Whether the panels lie over the maze, in a frame too narrow for both. */
  showsPanels = false;
  private news: HeroesEvent[] = [];
  private readonly trails = new Map<Seat, Cell>();
  /** A spectator follows the hero that moved last. */
  private lastMoved?: Cell;
  private readonly stepsToFlag = flagFinder();
  private readonly threatsIn = keepingLast((state: HeroesState) =>
    threatsIn(state, this.view.seats),
  );

  constructor(
    private readonly view: BoardView<HeroesState>,
    private readonly choose: (index: number) => void,
  ) {}

  observe(events: readonly HeroesEvent[]): void {
    for (const event of events) {
      if (event.kind === 'walk') {
        this.trails.set(event.seat, event.from);
        this.lastMoved = event.to;
      }
      if (HAPPENINGS[event.kind]) this.news = [...this.news, event].slice(-NEWS_KEPT);
    }
  }

  drawPicking(frame: Frame, notice: Notice | undefined, picker: TeamPicker, isMine: boolean): void {
    const { map, turn } = picker.state;
    const layout = layOut(frame, map, notice, { status: 0, panels: LEAST_PICKER_HEIGHT });
    this.drawHeader(frame);
    const canvas = new Canvas(frame, this.camera, layout, map, picker.nextCell);
    drawField(canvas, picker.preview, turn, this.trails);
    if (layout.legend) drawLargeLegend(frame, layout.legend, LEGEND);
    picker.draw(frame, layout.panels, isMine);
  }

  draw(frame: Frame, notice: Notice | undefined, seat: Seat, hero: Hero, plan?: Plan): void {
    const { state, seats } = this.view;
    const layout = layOut(frame, state.map, notice, { status: 3, panels: 0 });
    const stepsToFlag = this.stepsToFlag(state.map, plan?.to ?? hero.cell);
    const chosen = { seat, hero, plan, stepsToFlag };
    this.drawHeader(frame);
    if (layout.status && this.showsPanels) return this.drawPanelsAlone(frame, notice, chosen);
    const watched = seats.length === 0 ? this.lastMoved : undefined;
    const follow = plan?.target ?? plan?.to ?? watched ?? hero.cell;
    // The maze holds still under a finger that is about to tap the same cell again.
    const margin = plan?.isEmpty === false ? 1 : undefined;
    const canvas = new Canvas(frame, this.camera, layout, state.map, follow, margin);
    drawField(canvas, state, seat, this.trails, plan);
    if (layout.status) this.drawStatus(frame, layout.status, chosen);
    this.drawPanels(frame, layout, chosen);
  }

  private drawHeader(frame: Frame): void {
    const { state, badges, seconds } = this.view;
    const count = `${Math.min(state.round, LAST_ROUND)}/${LAST_ROUND}`;
    // Badges take the room of the clock and of the word "round" in a narrow frame.
    const isTight = isNarrow(frame) && badges.length > 0;
    const label = isTight ? count : phrase`${both('round', 'ronda')} ${count}`;
    const round: Span[] = state.round === PICKING ? [] : [[label, Look.text]];
    const clock: Span[] = isTight ? [] : [[`  ${clockTime(seconds)}`, Look.quiet]];
    const title = isNarrow(frame) ? TITLE : phrase`${GAME_TITLE}, ${TITLE}`;
    drawHeader(frame, [title, INK], badges, [...round, ...clock]);
  }

  private drawStatus(frame: Frame, area: Rect, chosen: Chosen): void {
    const { state, names } = this.view;
    const toMove = endingOf(state) ? undefined : state.turn;
    const scores = flagCounts(state).map((flags, index) => ({
      mark: seatMark(index + 1, frame.ascii),
      name: names[index],
      flags,
      toMove: index + 1 === toMove,
    }));
    drawScoreLine(frame, area, scores, majorityOf(state));
    frame.onClick({ ...area, height: 1 }, () => (this.showsPanels = true));
    drawChips(frame, below(area, area.y + 1), state, chosen.seat, chosen.plan, this.choose);
    // Once a turn is under way, its steps matter more than the warning.
    if (chosen.plan?.isEmpty === false || !this.warnOfExit(frame, area))
      drawHeroLine(frame, below(area, area.y + 2), chosen);
  }

  private drawPanelsAlone(frame: Frame, notice: Notice | undefined, chosen: Chosen): void {
    const panels = bodyOf(frame, notice);
    this.drawPanels(frame, { panels }, chosen);
    frame.focus = { x: panels.x + 2, y: panels.y + chosen.seat * 2 - 1 };
    frame.onClick(panels, () => (this.showsPanels = false));
  }

  private drawPanels(
    frame: Frame,
    { status, panels, legend }: Pick<Layout, 'status' | 'panels' | 'legend'>,
    chosen: Chosen,
  ): void {
    const { state } = this.view;
    let rest = panels;
    const take = (height: number): Rect => {
      const [panel, under] = split(rest, height);
      rest = under;
      return panel;
    };
    if (!status || rest.height >= teamsHeight(state)) {
      const panel = take(teamsHeight(state));
      drawTeams(frame, panel, this.view, (line, seat) =>
        drawChips(frame, line, state, seat, chosen.plan, this.choose),
      );
      if (!status) this.warnOfExit(frame, panel);
    }
    if (!status && rest.height > 2)
      drawHero(frame, take(Math.min(HERO_HEIGHT, rest.height)), state, chosen);
    if (legend) drawLargeLegend(frame, legend, [...LARGE_ROSTER, ...LEGEND]);
    else if (rest.height >= ROSTER_HEIGHT + NEWS_HEIGHT) drawRoster(frame, take(ROSTER_HEIGHT));
    drawNews(frame, rest, this.news, (event) => newsItemOf(event, frame.ascii));
  }

  private warnOfExit(frame: Frame, area: Rect): boolean {
    const threat = this.threatsIn(this.view.state).at(0);
    if (threat) drawExitWarning(frame, area, seatMark(threat.seat, frame.ascii), threat.steps);
    return threat !== undefined;
  }
}
