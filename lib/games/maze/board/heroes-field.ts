import type { Cell } from '../../../core/grid';
import type { Seat } from '../../../core/rules';
import type { Landmark } from '../../../ui/camera';
import type { Effects } from '../../../ui/effects';
import type { Span } from '../../../ui/frame';
import { onGround } from '../../../ui/sprite';
import { Backdrop, BOLD, Ink, INVERSE, Look, UNDERLINE } from '../../../ui/style';
import type { Hero, HeroesState } from '../rules/heroes-state';
import { heroLook, REACHABLE, seatMark, TARGET } from '../ui/heroes-text';
import type { Plan } from '../ui/planner';
import { ART, HERO_SPRITES } from '../ui/sprites';
import { SIDE_INKS, TILE_LOOKS } from '../ui/text';
import { marked, type Canvas } from './canvas';

// The heroes in their maze, and the marks of a turn that is being planned.

const PASSABLE_WALL: Span = ['::', SIDE_INKS[1]];
const CHOSEN_TARGET: Span = ['><', Ink.yellow | BOLD | INVERSE, onGround(ART.aim, 'h')];

/** What is still on show of earlier moves. */
interface Traces {
  readonly trails: ReadonlyMap<Seat, Cell>;
  readonly effects: Effects;
}

export function drawField(
  canvas: Canvas,
  state: HeroesState,
  ownSeat: Seat,
  { trails, effects }: Traces,
  plan?: Plan,
): void {
  const { map, teams, turn } = state;
  const { ascii } = canvas.frame;
  for (const [seat, cell] of trails) {
    if (map.tiles[cell] === 'floor' && seat !== turn)
      canvas.put(cell, ['()', SIDE_INKS[seat], ART.trail]);
  }
  for (const cell of plan && plan.target === undefined ? plan.reach.keys() : []) {
    const tile = map.tiles[cell];
    canvas.put(
      cell,
      tile === 'floor'
        ? [REACHABLE[0], SIDE_INKS[turn] | Backdrop.guide]
        : marked(tile === 'wall' ? PASSABLE_WALL : TILE_LOOKS[tile], Backdrop.guide | UNDERLINE),
    );
  }
  canvas.drawPointers(
    teams.flatMap((team, index) =>
      index + 1 === ownSeat
        ? []
        : team.map(({ cell }): Landmark => [
            cell,
            SIDE_INKS[index + 1],
            seatMark(index + 1, ascii),
          ]),
    ),
  );
  const looks = new Map<Cell, Span>();
  teams.forEach((team, index) => {
    for (const hero of team) looks.set(hero.cell, lookOf(state, index + 1, hero, canvas));
  });
  if (plan) addPlan(looks, plan, canvas);
  for (const [cell, look] of looks) if (!effects.hides(cell)) canvas.put(cell, look);
  canvas.putEffects(effects);
}

function lookOf(state: HeroesState, seat: Seat, hero: Hero, canvas: Canvas): Span {
  const { frame } = canvas;
  const [label, style] = heroLook(seat, hero.kind, frame.ascii);
  const mark = seatMark(seat, frame.ascii);
  // In a puzzle, all that matters of a rival is whether it has a flag.
  const showsFlag = state.isPuzzle && seat > 1 && hero.flags > 0;
  // Seats 3 and 4 get a badge, since a colour-blind player cannot tell four colours apart.
  const badge = showsFlag ? '►' : seat > 2 ? mark : undefined;
  const sprite = HERO_SPRITES[hero.kind].map((rows) =>
    badge ? rows.with(-1, badge + rows[rows.length - 1].slice(1)) : rows,
  );
  const glyphs = showsFlag ? `${mark}►` : label;
  if (hero.frozen === 0) return [glyphs, style, sprite];
  return [glyphs, canvas.showsSprites ? style : Look.quiet, onGround(sprite, 'i')];
}

function addPlan(looks: Map<Cell, Span>, plan: Plan, canvas: Canvas): void {
  const { state, hero, to, target } = plan;
  looks.set(hero.cell, ['()', SIDE_INKS[state.turn] | Backdrop.guide, ART.trail]);
  // Heroes in range are always marked. Other targets would hide the reach, except while aiming.
  for (const cell of plan.targets) {
    const tile = state.map.tiles[cell];
    const other = cell === hero.cell ? undefined : looks.get(cell);
    if (!other && target === undefined) continue;
    const kept = other ?? (tile === 'flag' || tile === 'skip' ? TILE_LOOKS[tile] : undefined);
    if (!kept) looks.set(cell, cell === target ? CHOSEN_TARGET : TARGET);
    else if (cell !== target) looks.set(cell, marked(kept, UNDERLINE | Backdrop.hinted));
    else if (canvas.showsSprites) looks.set(cell, marked(kept, 0, 'h'));
    else looks.set(cell, [kept[0], CHOSEN_TARGET[1]]);
  }
  const own = lookOf(state, state.turn, { ...hero, frozen: 0 }, canvas);
  looks.set(to, marked(own, INVERSE, target === undefined ? 'h' : undefined));
}
