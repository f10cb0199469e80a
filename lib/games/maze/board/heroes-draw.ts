import { cached } from '../../../core/cached';
import type { Cell } from '../../../core/grid';
import type { Seat } from '../../../core/rules';
import { both, phrase, type Phrase, type Words } from '../../../text/phrase';
import { clockTime } from '../../../text/time';
import { Camera } from '../../../ui/camera';
import { below, bodyOf, drawHeader, drawPanel, PANEL_INSET, type Notice } from '../../../ui/chrome';
import type { Effects } from '../../../ui/effects';
import type { Frame, Rect, Span } from '../../../ui/frame';
import type { Hint } from '../../../ui/hints';
import { drawNews, NEWS_KEPT, type NewsItem } from '../../../ui/news-panel';
import type { LegendEntry } from '../../../ui/page';
import { isNarrow } from '../../../ui/sizes';
import { BOLD, Ink, INVERSE, Look } from '../../../ui/style';
import type { BoardView } from '../../board';
import { stepCount, turnCount } from '../../spoken-ways';
import { abilityIn, HERO_NAMES, initialOf } from '../format/hero-names';
import { HEROES_TITLE } from '../game';
import { SEATS } from '../rules/classic';
import { endingOf, speedOf } from '../rules/heroes';
import {
  flagCounts,
  isDark,
  HERO_KINDS,
  lastRoundOf,
  majorityOf,
  traitsOf,
  type Hero,
  type HeroesEvent,
  type HeroesState,
} from '../rules/heroes-state';
import { stepsToNearestFlag, threatsIn } from '../ui/advice';
import {
  EVENT_TEXTS,
  HEROES_LEGEND,
  heroLabel,
  HEROES_WALL,
  rosterOf,
  seatMark,
  stepsLeft,
  hidesRound,
} from '../ui/heroes-text';
import type { Plan } from '../ui/planner';
import { INK, NEWS, SIDE_INKS, TILE_LOOKS, TITLE } from '../ui/text';
import { Canvas } from './canvas';
import { heroEffects } from './effects';
import { drawField } from './heroes-field';
import { split, zoomed, type Layout } from './layout';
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
import { LEAST_PICKER_HEIGHT, type TeamPicker } from './team-picker';

const HERO_HEIGHT = 5;
const ROSTER_HEIGHT = 5;
/** The roster is shown only if this many rows are left for the news. */
const NEWS_HEIGHT = 5;

/** A panel of text. */
export interface Note {
  readonly title: Words;
  readonly lines: readonly Span[];
}

/** What an expedition or a puzzle changes on the heroes' board. */
export interface Staging {
  readonly title: Phrase;
  /** In place of the round. */
  readonly count?: Words;
  readonly wall?: Span;
  /** In place of the teams' scores: a title, and two lines, of which a narrow frame shows the first. */
  readonly goal?: { readonly title: Words; readonly lines: readonly Span[][] };
  /** In place of the legend, as many as fit. */
  readonly notes: readonly Note[];
  /** In place of the usual advice on the message line. */
  readonly advice?: Words;
  /** The mode's own keys. */
  readonly hints: readonly Hint[];
}

/** Draws a game of heroes, and keeps what it shows of earlier moves. */
export class HeroesDrawing {
  readonly camera = new Camera();
  /** Whether the panels lie over the maze, in a frame too narrow for both. */
  showsPanels = false;
  showsRoster = true;
  private wasAscii = false;
  private news: HeroesEvent[] = [];
  /** The cell from which each seat last moved a hero. */
  readonly trails = new Map<Seat, Cell>();
  /** A spectator follows the hero that moved last. */
  private lastMoved?: Cell;
  private readonly threatsIn = cached((state: HeroesState) => threatsIn(state, this.view.seats));

  constructor(
    private readonly view: BoardView<HeroesState>,
    private readonly choose: (index: number) => void,
    private readonly stage?: () => Staging,
  ) {}

  get effects(): Effects {
    return this.view.effects;
  }

  private get legend(): LegendEntry[] {
    return [...rosterOf((kind) => abilityIn(this.view.state, kind)), ...HEROES_LEGEND];
  }

  observe(events: readonly HeroesEvent[]): void {
    const { effects, state } = this.view;
    if (effects.isOn) effects.play(heroEffects(events, state.map, this.wasAscii));
    for (const event of events) {
      if (event.kind === 'walk') {
        this.trails.set(event.seat, event.from);
        this.lastMoved = event.to;
      }
      if (EVENT_TEXTS[event.kind]) this.news = [...this.news, event].slice(-NEWS_KEPT);
    }
  }

  drawPicking(frame: Frame, notice: Notice | undefined, picker: TeamPicker, isMine: boolean): void {
    const { map, turn } = picker.state;
    const layout = layOut(frame, map, notice, { status: 0, panels: LEAST_PICKER_HEIGHT });
    this.drawHeader(frame);
    const canvas = new Canvas(frame, this.camera, layout, map, picker.nextCell);
    canvas.drawTiles(HEROES_WALL);
    drawField(canvas, picker.preview, turn, this);
    if (layout.legend) drawLargeLegend(frame, layout.legend, this.legend);
    picker.draw(frame, layout.panels, isMine);
  }

  draw(frame: Frame, notice: Notice | undefined, seat: Seat, hero: Hero, plan?: Plan): void {
    const { state, seats } = this.view;
    const staging = this.stage?.();
    const usual = layOut(frame, state.map, notice, { status: 3, panels: 0 });
    const layout = staging || usual.legend ? zoomed(frame, usual, state.map) : usual;
    const from = plan && state.map.tiles[plan.to] !== 'wall' ? plan.to : hero.cell;
    const stepsToFlag = stepsToNearestFlag(state.map, from);
    const chosen = { seat, hero, plan, stepsToFlag };
    this.wasAscii = frame.ascii;
    this.drawHeader(frame);
    if (layout.status && this.showsPanels) return this.drawPanelsAlone(frame, notice, chosen);
    const watched = seats.length === 0 ? this.lastMoved : undefined;
    const follow =
      plan?.target ?? plan?.to ?? this.view.sketch?.better.at(0) ?? watched ?? hero.cell;
    // The maze holds still under a finger that is about to tap the same cell again.
    const margin = plan?.isEmpty === false ? 1 : undefined;
    const canvas = new Canvas(frame, this.camera, layout, state.map, follow, margin);
    canvas.drawTiles(staging?.wall ?? HEROES_WALL, (cell) => isDark(state, cell));
    drawField(canvas, state, seat, this, plan);
    canvas.putSketch(this.view.sketch);
    if (layout.status) this.drawStatus(frame, layout.status, chosen);
    this.drawPanels(frame, layout, chosen);
  }

  private drawHeader(frame: Frame): void {
    const { state, badges, seconds } = this.view;
    const staging = this.stage?.();
    const count = `${Math.min(state.round, lastRoundOf(state))}/${lastRoundOf(state)}`;
    // Badges take the room of the clock and of the word "round" in a narrow frame.
    const isTight = isNarrow(frame) && badges.length > 0;
    const label = isTight ? count : phrase`${both('round', 'ronda')} ${count}`;
    const round: Span[] = hidesRound(this.view) ? [] : [[staging?.count ?? label, Look.text]];
    const clock: Span[] = isTight ? [] : [[`  ${clockTime(seconds)}`, Look.quiet]];
    const own = staging?.title ?? HEROES_TITLE;
    const title = isNarrow(frame) || staging ? own : phrase`${TITLE}, ${own}`;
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
    const goal = this.stage?.().goal;
    if (goal) frame.spans(area.x + 1, area.y, goal.lines[0]);
    else drawScoreLine(frame, area, scores, majorityOf(state));
    frame.onClick({ ...area, height: 1 }, () => (this.showsPanels = true));
    drawChips(frame, below(area, area.y + 1), state, chosen.seat, chosen.plan, this.choose);
    // Once a turn is under way, its steps matter more than the warning.
    if (chosen.plan?.isEmpty === false || !this.warnOfExit(frame, area))
      drawHeroLine(frame, below(area, area.y + 2), state, chosen);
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
    const staging = this.stage?.();
    let rest = panels;
    const take = (height: number): Rect => {
      const [panel, under] = split(rest, height);
      rest = under;
      return panel;
    };
    if (!status || rest.height >= teamsHeight(state)) {
      const panel = take(teamsHeight(state));
      const drawHeroes = (line: Rect, seat: Seat): void =>
        drawChips(frame, line, state, seat, chosen.plan, this.choose);
      if (staging?.goal) drawGoal(frame, panel, staging.goal, drawHeroes);
      else drawTeams(frame, panel, this.view, drawHeroes);
      if (!status) this.warnOfExit(frame, panel);
    }
    if (!status && rest.height > 2)
      drawHero(frame, take(Math.min(HERO_HEIGHT, rest.height)), state, chosen);
    for (const { title, lines } of staging?.notes ?? []) {
      const rows = lines.flatMap(([words]) => frame.wrap(words, rest.width - PANEL_INSET));
      if (rows.length + 2 > rest.height) continue;
      frame.paragraphs(drawPanel(frame, take(rows.length + 2), [title, Look.strong]), lines);
    }
    if (legend) drawLargeLegend(frame, legend, this.legend);
    else if (!staging && this.showsRoster && rest.height >= ROSTER_HEIGHT + NEWS_HEIGHT)
      drawRoster(frame, take(ROSTER_HEIGHT));
    const news = this.news.map((event) => newsItemOf(event, frame.ascii));
    drawNews(frame, rest, NEWS, news);
  }

  private warnOfExit(frame: Frame, area: Rect): boolean {
    const threat = this.threatsIn(this.view.state).at(0);
    if (threat) drawExitWarning(frame, area, seatMark(threat.seat, frame.ascii), threat.steps);
    return threat !== undefined;
  }
}

const CHIP_WIDTH = 11;

/** The hero that the viewer has chosen, with its plan while it is their turn. */
interface Chosen {
  readonly seat: Seat;
  readonly hero: Hero;
  readonly plan?: Plan;
  readonly stepsToFlag: number | undefined;
}

export function teamsHeight({ players }: HeroesState): number {
  return players * 2 + 2;
}

/** "(●G)✓ 2|►": in brackets while it is safe, then Zz, its cooldown or a tick, then its flags. */
function chipOf(hero: Hero, seat: Seat, isChosen: boolean, ascii: boolean): Span[] {
  const { kind, flags, cooldown, frozen, safe } = hero;
  const readiness: Span = cooldown > 0 ? [`${cooldown} `, Look.quiet] : ['✓ ', Ink.green];
  const carried = flags < 10 ? `${flags}${TILE_LOOKS.flag[0] as string}` : String(flags);
  return [
    [safe > 0 ? '(' : ' ', Look.text],
    [heroLabel(seat, kind, ascii), SIDE_INKS[seat] | BOLD | (isChosen ? INVERSE : 0)],
    [safe > 0 ? ')' : ' ', Look.text],
    frozen > 0 ? TILE_LOOKS.skip : readiness,
    [flags > 0 ? carried : '', TILE_LOOKS.flag[1]],
  ];
}

/** One team's heroes on a line. While a turn is planned, a tap on one of its heroes chooses it. */
function drawChips(
  frame: Frame,
  line: Rect,
  state: HeroesState,
  seat: Seat,
  plan: Plan | undefined,
  choose: (index: number) => void,
): void {
  state.teams[seat - 1].forEach((hero, index) => {
    const chip = { x: line.x + index * CHIP_WIDTH, y: line.y, width: CHIP_WIDTH - 1, height: 1 };
    frame.spans(chip.x, chip.y, chipOf(hero, seat, hero === plan?.hero, frame.ascii));
    if (plan && seat === state.turn) frame.onClick(chip, () => choose(index));
  });
}

function drawTeams(
  frame: Frame,
  panel: Rect,
  { state, names }: { state: HeroesState; names: readonly Words[] },
  drawHeroes: (line: Rect, seat: Seat) => void,
): void {
  const area = drawPanel(frame, panel, [goalOf(majorityOf(state)), Look.strong]);
  const toMove = endingOf(state) ? undefined : state.turn;
  flagCounts(state).forEach((count, index) => {
    const [seat, y] = [index + 1, area.y + index * 2];
    frame.spans(area.x, y, nameSpans(names[index], seat, seat === toMove));
    frame.right(area.x + area.width, y, [[`${count} `, Look.strong], TILE_LOOKS.flag]);
    drawHeroes({ ...area, y: y + 1 }, seat);
  });
}

function drawGoal(
  frame: Frame,
  panel: Rect,
  { title, lines }: NonNullable<Staging['goal']>,
  drawHeroes: (line: Rect, seat: Seat) => void,
): void {
  const area = drawPanel(frame, panel, [title, Look.strong]);
  lines.forEach((line, row) => frame.spans(area.x + 1, area.y + row, line));
  for (const seat of SEATS) drawHeroes({ ...area, y: area.y + lines.length + seat - 1 }, seat);
}

function readinessOf(state: HeroesState, { seat, hero, plan }: Chosen): Phrase {
  const { cooldown, frozen } = hero;
  if (frozen > 0)
    return phrase`${both('Cannot move for', 'No se mueve durante')} ${turnCount(frozen)}`;
  if (cooldown > 0) return phrase`${both('Ready in', 'Se recarga en')} ${turnCount(cooldown)}`;
  const range = phrase`${both('Range', 'Alcance')} ${traitsOf(state, seat, hero).range}`;
  return plan
    ? phrase`${range}, ${both('targets here:', 'objetivos aquí:')} ${plan.targets.length}`
    : range;
}

/** As many of its three lines as the panel has room for. */
function drawHero(frame: Frame, panel: Rect, state: HeroesState, chosen: Chosen): void {
  const { seat, hero, plan, stepsToFlag } = chosen;
  const usual = traitsOf(state, seat, hero).speed;
  const speed = plan ? speedOf(state, hero) : usual;
  const title = phrase`${HERO_NAMES[hero.kind]}, ${both('speed', 'velocidad')} ${usual}`;
  const handicap = phrase`${both('Round', 'Ronda')} 1: ${stepCount(speed)}, ${both('for going first', 'por ir antes')}`;
  const area = drawPanel(frame, panel, [title, Look.strong]);
  const lines: Span[][] = [
    [
      [both('Ability: ', 'Poder: '), Look.quiet],
      [abilityIn(state, hero.kind), Look.text],
    ],
    speed < usual
      ? [[handicap, Look.warning]]
      : [[readinessOf(state, chosen), plan?.targets.length ? Look.good : Look.quiet]],
    state.map.tiles.includes('flag') ? nearestFlagSpans(stepsToFlag, !state.lit) : [],
  ];
  lines.slice(0, area.height).forEach((line, row) => frame.spans(area.x, area.y + row, line));
}

/** The hero's panel folded into a line: the steps that it has left, or while aiming its ability. */
function drawHeroLine(
  frame: Frame,
  { x, y, width }: Rect,
  state: HeroesState,
  chosen: Chosen,
): void {
  const { hero, plan, stepsToFlag } = chosen;
  const isWalking = plan !== undefined && plan.target === undefined;
  frame.spans(x, y, [
    [phrase` ${HERO_NAMES[hero.kind]}: `, Look.strong],
    [isWalking ? stepsLeft(plan.stepsLeft) : abilityIn(state, hero.kind), Look.text],
  ]);
  if (!isWalking || stepsToFlag === undefined) return;
  frame.right(x + width, y, [
    TILE_LOOKS.flag,
    [both(` in ${stepsToFlag}`, ` a ${stepsToFlag}`), Look.quiet],
  ]);
}

function newsItemOf(event: HeroesEvent, ascii: boolean): NewsItem {
  const { seat, kind } = event;
  const mark = 'hero' in event ? heroLabel(seat, event.hero, ascii) : seatMark(seat, ascii);
  return [[mark.padEnd(3), SIDE_INKS[seat]], EVENT_TEXTS[kind] ?? ''];
}

function drawRoster(frame: Frame, panel: Rect): void {
  const area = drawPanel(frame, panel, LEGEND_TITLE);
  HERO_KINDS.forEach((kind, index) => {
    const x = area.x + (Math.floor(index / area.height) * area.width) / 2;
    frame.spans(x, area.y + (index % area.height), [
      [`${initialOf(kind)} `, Look.strong],
      [HERO_NAMES[kind], Look.quiet],
    ]);
  });
}
