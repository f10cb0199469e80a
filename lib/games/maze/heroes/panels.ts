import type { Seat } from '../../../core/rules';
import { both, phrase, type Phrase, type Words } from '../../../text/phrase';
import { drawPanel } from '../../../ui/chrome';
import type { Frame, Rect, Span } from '../../../ui/frame';
import type { LegendEntry } from '../../../ui/page';
import { BOLD, Ink, INVERSE, Look } from '../../../ui/style';
import { goalOf, LEGEND_TITLE, nameSpans, nearestFlagSpans, type NewsItem } from '../panels';
import { SIDE_INKS, TILE_LOOKS } from '../text';
import { speedOf } from './geometry';
import type { Plan } from './plan';
import { HERO_KINDS, TRAITS } from './roster';
import { endingOf } from './rules';
import { flagCounts, majorityOf, type Hero, type HeroesEvent, type HeroesState } from './state';
import {
  ABILITY_TEXTS,
  HAPPENINGS,
  HERO_NAMES,
  heroLabel,
  letterOf,
  seatMark,
  stepsLeft,
  turnCount,
} from './text';

const CHIP_WIDTH = 11;

/** The hero that the viewer has chosen, with its plan while it is their turn. */
export interface Chosen {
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
export function drawChips(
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

export function drawTeams(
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

function readinessOf({ cooldown, frozen, kind }: Hero, plan?: Plan): Phrase {
  if (frozen > 0)
    return phrase`${both('Cannot move for', 'No se mueve durante')} ${turnCount(frozen)}`;
  if (cooldown > 0) return phrase`${both('Ready in', 'Se recarga en')} ${turnCount(cooldown)}`;
  const range = phrase`${both('Range', 'Alcance')} ${TRAITS[kind].range}`;
  return plan
    ? phrase`${range}, ${both('targets here:', 'objetivos aquí:')} ${plan.targets.length}`
    : range;
}

/** As many of its three lines as the panel has room for. */
export function drawHero(frame: Frame, panel: Rect, state: HeroesState, chosen: Chosen): void {
  const { hero, plan, stepsToFlag } = chosen;
  const speed = plan ? speedOf(state, hero) : TRAITS[hero.kind].speed;
  const title = phrase`${HERO_NAMES[hero.kind]}, ${both('speed', 'velocidad')} ${speed}`;
  const area = drawPanel(frame, panel, [title, Look.strong]);
  const lines: Span[][] = [
    [
      [both('Ability: ', 'Poder: '), Look.quiet],
      [ABILITY_TEXTS[hero.kind], Look.text],
    ],
    [[readinessOf(hero, plan), plan?.targets.length ? Look.good : Look.quiet]],
    nearestFlagSpans(stepsToFlag),
  ];
  lines.slice(0, area.height).forEach((line, row) => frame.spans(area.x, area.y + row, line));
}

/** The hero's panel folded into a line: the steps that it has left, or while aiming its ability. */
export function drawHeroLine(frame: Frame, { x, y, width }: Rect, chosen: Chosen): void {
  const { hero, plan, stepsToFlag } = chosen;
  const isWalking = plan !== undefined && plan.target === undefined;
  frame.spans(x, y, [
    [phrase` ${HERO_NAMES[hero.kind]}: `, Look.strong],
    [isWalking ? stepsLeft(plan.stepsLeft) : ABILITY_TEXTS[hero.kind], Look.text],
  ]);
  if (!isWalking || stepsToFlag === undefined) return;
  frame.right(x + width, y, [
    TILE_LOOKS.flag,
    [both(` in ${stepsToFlag}`, ` a ${stepsToFlag}`), Look.quiet],
  ]);
}

export function newsItemOf(event: HeroesEvent, ascii: boolean): NewsItem {
  const { seat, kind } = event;
  const mark = 'hero' in event ? heroLabel(seat, event.hero, ascii) : seatMark(seat, ascii);
  return [[mark.padEnd(3), SIDE_INKS[seat]], HAPPENINGS[kind] ?? ''];
}

export const LARGE_ROSTER = HERO_KINDS.map((kind): LegendEntry => [
  [` ${letterOf(kind)}`, Look.strong],
  phrase`${HERO_NAMES[kind]}: ${ABILITY_TEXTS[kind]}`,
]);

export function drawRoster(frame: Frame, panel: Rect): void {
  const area = drawPanel(frame, panel, LEGEND_TITLE);
  HERO_KINDS.forEach((kind, index) => {
    const x = area.x + (Math.floor(index / area.height) * area.width) / 2;
    frame.spans(x, area.y + (index % area.height), [
      [`${letterOf(kind)} `, Look.strong],
      [HERO_NAMES[kind], Look.quiet],
    ]);
  });
}
