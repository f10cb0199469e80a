import type { Cell } from '../../../core/grid';
import { seatsUpTo, type Seat } from '../../../core/rules';
import { both, phrase, type Phrase, type Words } from '../../../text/phrase';
import { drawPanel } from '../../../ui/chrome';
import type { Frame, Rect, Span } from '../../../ui/frame';
import { Backdrop, BOLD, Ink, INVERSE, Look, UNDERLINE } from '../../../ui/style';
import { stepsToFlag, stepsToWinByExit } from '../advice';
import { drawExitWarning, drawNews, drawTiles, goalOf, nameSpans, nearestFlagSpans } from '../draw';
import { panelAt, PANELS, putCell } from '../layout';
import { SIDE_INKS, TILE_LOOKS } from '../text';
import { speedOf } from './geometry';
import type { Plan } from './plan';
import { HERO_KINDS, TRAITS } from './roster';
import { endingOf } from './rules';
import {
  flagCounts,
  majorityOf,
  marginOf,
  type Hero,
  type HeroesEvent,
  type HeroesState,
} from './state';
import {
  ABILITY_TEXTS,
  HAPPENINGS,
  HERO_NAMES,
  heroLabel,
  letterOf,
  seatMark,
  turnCount,
} from './text';

export const REACHABLE: Span = [' •', Ink.plain | Backdrop.guide];
export const TARGET: Span = ['<>', Ink.yellow | BOLD];
const CHOSEN_TARGET: Span = ['><', Ink.yellow | BOLD | INVERSE];
const HERO_PANEL_HEIGHT = 5;
const ROSTER_PANEL_HEIGHT = 5;
const LEAST_NEWS_HEIGHT = 5;
const CHIP_WIDTH = 11;

function teamsPanel({ players }: HeroesState): Rect {
  return panelAt(0, players * 2 + 2);
}

/** Below the teams, unless there are so many that the result would not fit. */
export function resultAreaOf(state: HeroesState): Rect {
  return state.players === 2 ? panelAt(teamsPanel(state).height) : PANELS;
}

/** `trails` has the cell from which each seat last moved a hero. */
export function drawField(
  frame: Frame,
  state: HeroesState,
  trails: ReadonlyMap<Seat, Cell>,
  plan?: Plan,
): void {
  const { map, teams, turn } = state;
  const put = (cell: Cell, look: Span): void => putCell(frame, map, cell, look);
  const looks = new Map<Cell, Span>();
  drawTiles(frame, map);
  for (const [seat, cell] of trails) {
    if (map.tiles[cell] === 'floor' && seat !== turn) put(cell, ['()', SIDE_INKS[seat]]);
  }
  for (const cell of plan && plan.target === undefined ? plan.reach.keys() : []) {
    const [glyph, style] = TILE_LOOKS[map.tiles[cell]];
    put(
      cell,
      map.tiles[cell] === 'floor'
        ? [REACHABLE[0], SIDE_INKS[turn] | Backdrop.guide]
        : [glyph, style | Backdrop.guide | UNDERLINE],
    );
  }
  teams.forEach((team, index) => {
    for (const { kind, cell, frozen } of team) {
      looks.set(cell, [
        heroLabel(index + 1, kind, frame.ascii),
        frozen > 0 ? Look.quiet : SIDE_INKS[index + 1] | BOLD,
      ]);
    }
  });
  if (plan) addPlan(looks, plan, frame.ascii);
  for (const [cell, look] of looks) put(cell, look);
}

function addPlan(looks: Map<Cell, Span>, plan: Plan, ascii: boolean): void {
  const { state, hero, to, target } = plan;
  const ink = SIDE_INKS[state.turn];
  looks.set(hero.cell, ['()', ink | Backdrop.guide]);
  // Heroes within range show at once. Cells would hide where one can walk, so they wait.
  for (const cell of plan.targets) {
    const tile = state.map.tiles[cell];
    const other = cell === hero.cell ? undefined : looks.get(cell);
    if (!other && target === undefined) continue;
    const kept = other ?? (tile === 'flag' || tile === 'skip' ? TILE_LOOKS[tile] : undefined);
    if (cell === target) looks.set(cell, [(kept ?? CHOSEN_TARGET)[0], CHOSEN_TARGET[1]]);
    else looks.set(cell, kept ? [kept[0], kept[1] | UNDERLINE | Backdrop.hinted] : TARGET);
  }
  looks.set(to, [heroLabel(state.turn, hero.kind, ascii), ink | BOLD | INVERSE]);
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

export function drawTeams(
  frame: Frame,
  state: HeroesState,
  names: readonly Words[],
  plan?: Plan,
): void {
  const area = drawPanel(frame, teamsPanel(state), [goalOf(majorityOf(state)), Look.strong]);
  const counts = flagCounts(state);
  const toMove = endingOf(state) ? undefined : state.turn;
  state.teams.forEach((team, index) => {
    const [seat, y] = [index + 1, area.y + index * 2];
    frame.spans(area.x, y, nameSpans(names[index], seat, seat === toMove));
    frame.right(area.x + area.width, y, [[`${counts[index]} `, Look.strong], TILE_LOOKS.flag]);
    team.forEach((hero, place) => {
      frame.spans(
        area.x + place * CHIP_WIDTH,
        y + 1,
        chipOf(hero, seat, hero === plan?.hero, frame.ascii),
      );
    });
  });
}

export function warnOfExit(frame: Frame, state: HeroesState, seats: readonly Seat[]): void {
  for (const seat of seatsUpTo(state.players).filter(
    (one) => seats.length !== 1 || one !== seats[0],
  )) {
    const cells = state.teams[seat - 1].map(({ cell }) => cell);
    const steps = stepsToWinByExit(state.map, cells, marginOf(state, seat));
    if (steps) return drawExitWarning(frame, teamsPanel(state), seatMark(seat, frame.ascii), steps);
  }
}

function readinessOf({ cooldown, frozen, kind }: Hero, plan?: Plan): Phrase {
  if (frozen > 0)
    return phrase`${both('Cannot move for', 'No se mueve durante')} ${turnCount(frozen)}`;
  if (cooldown > 0) return phrase`${both('Ready in', 'Se recarga en')} ${turnCount(cooldown)}`;
  const range = phrase`${both('Range', 'Alcance')} ${TRAITS[kind].range}`;
  return plan
    ? phrase`${range}, ${both('targets here:', 'objetivos aquí:')} ${plan.targets.length}`
    : range;
}

/** All that lies below the teams: `hero` is the one that the viewer has chosen. */
export function drawDetails(
  frame: Frame,
  state: HeroesState,
  { hero, plan, news }: { hero: Hero; plan?: Plan; news: readonly HeroesEvent[] },
): void {
  let top = teamsPanel(state).height;
  const speed = plan ? speedOf(state, hero) : TRAITS[hero.kind].speed;
  const title = phrase`${HERO_NAMES[hero.kind]}, ${both('speed', 'velocidad')} ${speed}`;
  const area = drawPanel(frame, panelAt(top, HERO_PANEL_HEIGHT), [title, Look.strong]);
  frame.spans(area.x, area.y, [
    [both('Ability: ', 'Poder: '), Look.quiet],
    [ABILITY_TEXTS[hero.kind], Look.text],
  ]);
  frame.put(
    area.x,
    area.y + 1,
    readinessOf(hero, plan),
    plan?.targets.length ? Look.good : Look.quiet,
  );
  frame.spans(area.x, area.y + 2, nearestFlagSpans(stepsToFlag(state.map, plan?.to ?? hero.cell)));
  top += HERO_PANEL_HEIGHT;

  if (PANELS.height - top >= ROSTER_PANEL_HEIGHT + LEAST_NEWS_HEIGHT) {
    drawRoster(frame, panelAt(top, ROSTER_PANEL_HEIGHT));
    top += ROSTER_PANEL_HEIGHT;
  }
  const markOf = (event: HeroesEvent): string =>
    'hero' in event
      ? heroLabel(event.seat, event.hero, frame.ascii)
      : seatMark(event.seat, frame.ascii);
  drawNews(
    frame,
    panelAt(top),
    news.map((event) => [
      [markOf(event).padEnd(3), SIDE_INKS[event.seat]],
      HAPPENINGS[event.kind] ?? '',
    ]),
  );
}

function drawRoster(frame: Frame, panel: Rect): void {
  const area = drawPanel(frame, panel, [both('Legend', 'Leyenda'), Look.quiet]);
  HERO_KINDS.forEach((kind, index) => {
    const x = area.x + (Math.floor(index / area.height) * area.width) / 2;
    frame.spans(x, area.y + (index % area.height), [
      [`${letterOf(kind)} `, Look.strong],
      [HERO_NAMES[kind], Look.quiet],
    ]);
  });
}
