import {
  blocksApart,
  cellAt,
  columnOf,
  rowOf,
  type Cell,
  type Direction,
} from '../../../core/grid';
import { lookUp } from '../../../text/keywords';
import { allOf, both, joined, phrase, type Phrase, type Words } from '../../../text/phrase';
import type { PlainCommand, Say } from '../../../ui/outline';
import type { Controls } from '../../board';
import { stepCount, turnCount, WAYS } from '../../spoken-ways';
import { abilityIn, HERO_NAMES } from '../format/hero-names';
import type { Tile } from '../rules/geometry';
import { canStopAt, catches, endsWalk, FROZEN_TURNS } from '../rules/heroes';
import type { HeroesMove, HeroesState } from '../rules/heroes-state';
import { stepsLeft } from '../ui/heroes-text';
import type { Plan, Planner } from '../ui/planner';
import { goCommand, numberIn, stepCommands } from './commands';
import { standpointOf, type View } from './heroes-report';
import { asSentence, glance, offsetOf, WALL_THERE, type Route, type Standpoint } from './places';

/** Only this many targets are listed, since a Trapper may have twenty. */
const TARGETS_TOLD = 6;
const HERO = both('hero', 'héroe');
const POWER = both('power', 'poder');
export const DONE = both('done', 'listo');

const WARNINGS: Readonly<Partial<Record<Tile, Phrase>>> = {
  skip: both(
    `Careful: stopping here freezes the hero for ${FROZEN_TURNS} turns.`,
    `Cuidado: si se queda aquí, no podrá moverse durante ${FROZEN_TURNS} turnos.`,
  ),
  exit: both('Stopping here ends the game.', 'Si se queda aquí, termina la partida.'),
};

function warningAt(state: HeroesState, cell: Cell): Phrase | undefined {
  return endsWalk(state, cell) ? WARNINGS[state.map.tiles[cell]] : undefined;
}

/** The cell that words such as "2 up 1 left" or "up 2, left 1" lead to. */
function cellNamed(text: string, { state: { map }, to }: Plan): Cell | undefined {
  const words = text.replace(/\ba la\b/gi, ' ').split(/[\s,]+/);
  const ways = words.flatMap((word) => lookUp(WAYS, word) ?? []);
  const counts = words.filter((word) => /^\d+$/.test(word)).map(Number);
  const isWhole = counts.length === 0 || counts.length === ways.length;
  if (!isWhole || ways.length + counts.length !== words.length) return undefined;
  const steps = (way: Direction): number =>
    ways.includes(way) ? (counts.at(ways.indexOf(way)) ?? 1) : 0;
  return cellAt(
    map,
    rowOf(map, to) + steps('down') - steps('up'),
    columnOf(map, to) + steps('right') - steps('left'),
  );
}

/** The commands that put a turn together. Nothing is played until `done`, or a power is used. */
export class TurnCommands {
  constructor(
    private readonly view: View,
    private readonly planner: Planner,
    private readonly controls: Controls<HeroesMove>,
    private readonly say: Say,
    /** Runs `act` if there is a turn to plan, and otherwise says why not. */
    private readonly withPlan: (act: (plan: Plan) => void) => void,
  ) {}

  list(): PlainCommand[] {
    const { view, planner, controls, withPlan } = this;
    const command = (
      name: Phrase,
      does: Phrase,
      act: (plan: Plan, text: string) => void,
      argument?: string,
    ): PlainCommand => ({
      name,
      does,
      argument,
      run: (text) => withPlan((plan) => act(plan, text)),
    });
    const start = (): Standpoint =>
      standpointOf(view, planner.hero, planner.plan?.to ?? planner.hero.cell);
    return [
      ...stepCommands((direction, steps) => withPlan((plan) => this.walk(plan, direction, steps))),
      goCommand(start, (route) => withPlan((plan) => this.follow(plan, route))),
      command(
        POWER,
        both(
          "hear the power's targets, or use it on target N and end the turn",
          'oír los objetivos del poder, o usarlo en el objetivo N y terminar el turno',
        ),
        (plan, text) => this.usePower(plan, text),
        'N',
      ),
      command(
        DONE,
        both('play the walk and end the turn', 'confirmar el recorrido y terminar el turno'),
        (plan) => this.say(planner.commit(plan, controls) ?? ''),
      ),
      command(
        HERO,
        both(
          'start the turn again with hero N, or a hero by name',
          'empezar de nuevo el turno con el héroe N, o con uno por su nombre',
        ),
        (plan, text) => this.choose(plan, text),
        'N',
      ),
      command(
        both('reset', 'reiniciar'),
        both('take back the walk', 'anular el recorrido'),
        (plan) => this.choose(plan, String(plan.index + 1)),
      ),
      command(
        both('pass', 'pasar'),
        both('end the turn without moving', 'terminar el turno sin moverte'),
        (plan) => controls.submit(plan.state.turn, { kind: 'pass' }),
      ),
    ];
  }

  /** It stops on a flag, and short of a trap or an exit unless that is its first step. */
  private walk(plan: Plan, direction: Direction, steps: number): void {
    const { state } = plan;
    if (plan.ahead(direction) === undefined) return this.say(WALL_THERE);
    this.change(plan, () => {
      const refusal = plan.step(direction);
      for (let left = steps - 1; left > 0 && !endsWalk(state, plan.to); left--) {
        const next = plan.ahead(direction);
        if (next === undefined || warningAt(state, next) || plan.step(direction)) break;
      }
      return refusal;
    });
  }

  /** As far as the turn allows, but not onto a trap, nor to a cell where it cannot stop. */
  private follow(plan: Plan, route: Route): void {
    const { state, hero, reach } = plan;
    const end = route.findIndex((cell, at) => at > 0 && (!reach.has(cell) || catches(state, cell)));
    const goal = (end < 0 ? route : route.slice(0, end)).findLast((cell) =>
      canStopAt(state, hero, cell),
    );
    if (goal !== undefined && goal !== plan.to)
      return this.change(plan, () => plan.goTowards(goal));
    const obstacle = reach.has(route[1])
      ? allOf(standpointOf(this.view, hero, plan.to).thingsAt(route[1]))
      : undefined;
    if (!obstacle) return this.say(plan.whyNoFurther());
    const where = offsetOf(state.map, plan.to, route[1]);
    this.say(phrase`${both('In the way:', 'En el camino:')} ${obstacle}, ${where}.`);
  }

  /** Says where `move` has taken the plan, or why it has not. */
  private change(plan: Plan, move: () => Phrase | undefined): void {
    const { to: before, state } = plan;
    const refusal = move();
    if (refusal) return this.say(refusal);
    const here = standpointOf(this.view, plan.hero, plan.to);
    const things = here.thingsAt(plan.to);
    const onto = things.length > 0 ? phrase`, ${both('onto', 'hasta')} ${allOf(things)}` : '';
    const inRange = [...new Set(plan.targets.flatMap((cell) => here.thingsAt(cell)))];
    const caution = warningAt(state, plan.to);
    const parts = [
      asSentence(phrase`${offsetOf(state.map, before, plan.to)}${onto}`),
      ...(caution ? [caution] : []),
      ...(plan.canStop ? [] : [plan.whyNoStop()]),
      ...(plan.stepsLeft > 0
        ? [asSentence(stepsLeft(plan.stepsLeft)), glance(here)]
        : [both('No steps left.', 'No quedan pasos.')]),
      ...(inRange.length > 0
        ? [phrase`${both('In range:', 'A su alcance:')} ${allOf(inRange)}.`]
        : []),
    ];
    this.say(joined(parts, ' '));
  }

  private choose({ state }: Plan, text: string): void {
    const team = state.teams[state.turn - 1];
    const named = team.findIndex(({ kind }) => kind === lookUp(HERO_NAMES, text));
    if (team.length === 1 && named < 0 && text !== '1')
      return this.say(both('You have only one hero.', 'Solo tienes un héroe.'));
    const number = named >= 0 ? named + 1 : numberIn(text, HERO, team.length, this.say);
    if (!number) return;
    this.planner.choose(number - 1);
    this.withPlan((plan) => this.say(describeStart(this.view, plan)));
  }

  private usePower(plan: Plan, text: string): void {
    const refusal = plan.aim();
    plan.target = undefined;
    if (refusal) return this.say(refusal);
    const { map } = plan.state;
    // Cells with a hero, a flag or a trap come first, and then the nearest.
    const from = standpointOf(this.view, plan.hero, plan.to);
    const rank = (cell: Cell): number =>
      blocksApart(map, plan.to, cell) + (from.thingsAt(cell).length > 0 ? 0 : map.width);
    const targets = plan.targets.sort((one, other) => rank(one) - rank(other));
    const target = /^[1-9]\d*$/.test(text) ? targets.at(Number(text) - 1) : cellNamed(text, plan);
    if (target === undefined || !targets.includes(target)) {
      const wrong = text === '' ? [] : [both('That is not a target.', 'Eso no es un objetivo.')];
      return this.say(...wrong, ...this.describeTargets(plan, targets));
    }
    plan.target = target;
    this.planner.commit(plan, this.controls);
  }

  private describeTargets({ state, hero, to }: Plan, targets: readonly Cell[]): Words[] {
    const { map } = state;
    const from = standpointOf(this.view, hero, to);
    const lines = targets.slice(0, TARGETS_TOLD).map((cell, index) => {
      const place = joined([...from.thingsAt(cell), offsetOf(map, to, cell)], ', ');
      return phrase`${both('Target', 'Objetivo')} ${index + 1}: ${place}.`;
    });
    const how =
      targets.length > TARGETS_TOLD
        ? both(
            `There are ${targets.length} in all. Type power and a number, or a place, as in power 2 up 1 left.`,
            `Hay ${targets.length} en total. Escribe poder y un número, o un lugar, como en poder 2 arriba 1 izquierda.`,
          )
        : both('Type power and a number.', 'Escribe poder y un número.');
    return [phrase`${HERO_NAMES[hero.kind]} ${abilityIn(state, hero.kind)}.`, ...lines, how];
  }
}

/** "Giant, 5 steps left. Open: up and left." */
export function describeStart(view: View, plan: Plan): Phrase {
  const { hero, to } = plan;
  const name = HERO_NAMES[hero.kind];
  if (hero.frozen > 0)
    return phrase`${name} ${both('cannot move for', 'no se mueve durante')} ${turnCount(hero.frozen)}.`;
  return phrase`${name}, ${stepCount(plan.stepsLeft)}. ${glance(standpointOf(view, hero, to))}`;
}
