import type { Cell } from '../../../core/grid';
import type { Seat } from '../../../core/rules';
import type { Landmark } from '../../../ui/camera';
import type { Span } from '../../../ui/frame';
import { Backdrop, BOLD, Ink, INVERSE, Look, UNDERLINE } from '../../../ui/style';
import type { Canvas } from '../canvas';
import { SIDE_INKS, TILE_LOOKS } from '../text';
import type { Plan } from './plan';
import type { HeroesState } from './state';
import { heroLabel, REACHABLE, seatMark, TARGET } from './text';

const CHOSEN_TARGET: Span = ['><', Ink.yellow | BOLD | INVERSE];

/** `trails` has the cell from which each seat last moved a hero. */
export function drawField(
  canvas: Canvas,
  state: HeroesState,
  ownSeat: Seat,
  trails: ReadonlyMap<Seat, Cell>,
  plan?: Plan,
): void {
  const { map, teams, turn } = state;
  const { ascii } = canvas.frame;
  const looks = new Map<Cell, Span>();
  canvas.drawTiles();
  for (const [seat, cell] of trails) {
    if (map.tiles[cell] === 'floor' && seat !== turn) canvas.put(cell, ['()', SIDE_INKS[seat]]);
  }
  for (const cell of plan && plan.target === undefined ? plan.reach.keys() : []) {
    const [glyph, style] = TILE_LOOKS[map.tiles[cell]];
    canvas.put(
      cell,
      map.tiles[cell] === 'floor'
        ? [REACHABLE[0], SIDE_INKS[turn] | Backdrop.guide]
        : [glyph, style | Backdrop.guide | UNDERLINE],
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
  teams.forEach((team, index) => {
    for (const { kind, cell, frozen } of team) {
      looks.set(cell, [
        heroLabel(index + 1, kind, ascii),
        frozen > 0 ? Look.quiet : SIDE_INKS[index + 1] | BOLD,
      ]);
    }
  });
  if (plan) addPlan(looks, plan, ascii);
  for (const [cell, look] of looks) canvas.put(cell, look);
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
