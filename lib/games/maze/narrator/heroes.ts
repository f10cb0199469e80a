import type { Seat } from '../../../core/rules';
import { fold, lookUp } from '../../../text/keywords';
import {
  allOf,
  both,
  capitalised,
  joined,
  phrase,
  type Phrase,
  type Words,
} from '../../../text/phrase';
import type { PlainCommand, Say } from '../../../ui/outline';
import type { Controls } from '../../board';
import type { Narrator } from '../../narrator';
import { stepCount } from '../../spoken-ways';
import { HERO_NAMES, initialOf } from '../format/hero-names';
import { humanSeats } from '../game';
import { endingOf } from '../rules/heroes';
import {
  HERO_KINDS,
  lastRoundOf,
  PICKING,
  suggestedTeam,
  type HeroesEvent,
  type HeroesMove,
  type HeroesState,
  type HeroKind,
} from '../rules/heroes-state';
import { threatsIn } from '../ui/advice';
import { hidesRound, stepsLeft } from '../ui/heroes-text';
import { Planner, type Plan } from '../ui/planner';
import { notYourTurn, rowAndColumn, whoseTurn } from '../ui/text';
import { findCommands, redealCommands } from './commands';
import {
  aimIn,
  describeHero,
  describeTurn,
  heroOf,
  nameOf,
  ROSTER,
  RULES,
  scoresIn,
  standpointOf,
  type View,
} from './heroes-report';
import { describeStart, DONE, TurnCommands } from './heroes-turn';
import {
  describeNearer,
  describeThreat,
  describeWhoseTurn,
  lookAround,
  nearnessFrom,
  type Standpoint,
} from './places';

export const HOW_TO_PLAY = both(
  'Plan a walk with up, down, left or right and a number. Then type done, or power to use the power. Type flags for the way to the flags, and hero and a name to change hero.',
  'Prepara el recorrido con arriba, abajo, izquierda o derecha y un número. Luego escribe listo, o poder para usar el poder. Escribe banderas para saber cómo llegar a ellas, y héroe y un nombre para cambiar de héroe.',
);
const ALL_FROZEN = both('No hero can move. Type pass.', 'Nadie puede moverse. Escribe pasar.');

export class HeroesNarrator implements Narrator<HeroesMove, HeroesEvent> {
  readonly lessons = [HOW_TO_PLAY];
  private readonly planner: Planner;
  /** Set as a turn begins, and cleared by the first command, which then says how the plan stands. */
  question?: Words;
  private threatsTold: string[];
  private hasScoreChanged = false;

  constructor(
    private readonly view: View,
    private readonly say: Say,
  ) {
    this.planner = new Planner(view);
    this.question = this.describeNextTurn();
    this.threatsTold = this.threats.map(({ en }) => en);
  }

  introduce(): Words[] {
    const { state, seats } = this.view;
    const aim = aimIn(state);
    const standing = state.round === PICKING ? [] : [scoresIn(this.view), ...this.threats];
    if (seats.length === 0) return [aim, ...standing, whoseTurn(this.view)];
    return [aim, ...standing, ...(state.round === PICKING ? [] : [HOW_TO_PLAY])];
  }

  look(): Words[] {
    const { state } = this.view;
    const { seat, hero, plan } = this.planner;
    if (state.round === PICKING) return describePlaces(state, seat, this.standpoint);
    const { standpoint: from } = this;
    const facts = [
      heroOf(this.view, seat, hero.kind),
      rowAndColumn(from.map, from.cell),
      ...(plan ? [stepsLeft(plan.stepsLeft)] : []),
    ];
    return [capitalised(phrase`${joined(facts, ', ')}.`), ...lookAround(from)];
  }

  status(): Words[] {
    const { state } = this.view;
    const round = both(
      `Round ${state.round} of ${lastRoundOf(state)}.`,
      `Ronda ${state.round} de ${lastRoundOf(state)}.`,
    );
    const toMove = [
      ...(hidesRound(this.view) ? [] : [round]),
      describeWhoseTurn(this.view),
      ...this.threats,
    ];
    return [scoresIn(this.view), aimIn(state), ...(endingOf(state) ? [] : toMove)];
  }

  rules(): Words[] {
    return [aimIn(this.view.state), ...RULES];
  }

  commands(controls?: Controls<HeroesMove>): PlainCommand[] {
    const { say } = this;
    const asking = (name: Phrase, does: Phrase, answer: () => Words[]): PlainCommand => ({
      name,
      does,
      run: () => say(...answer()),
    });
    return [
      ...(controls ? this.moveCommands(controls) : []),
      ...findCommands(
        () => this.standpoint,
        (from) => this.nearerHero(from),
      ),
      asking(
        both('heroes', 'héroes'),
        both('hear how your heroes stand', 'oír cómo están tus héroes'),
        () => this.ownHeroes(),
      ),
      asking(
        both('rivals', 'rivales'),
        both('hear how the rival heroes stand', 'oír cómo están los héroes rivales'),
        () => this.rivalHeroes(),
      ),
      asking(
        both('powers', 'poderes'),
        both('hear what each of the six heroes does', 'oír qué hace cada uno de los seis héroes'),
        () => ROSTER,
      ),
    ];
  }

  observe(events: readonly HeroesEvent[]): void {
    const { view, threats } = this;
    this.hasScoreChanged ||= events.some(({ kind }) => kind === 'flag' || kind === 'steal');
    // The computers answer at once, so one score does for all their turns.
    const isScore =
      this.hasScoreChanged &&
      (view.seats.length === 0 || humanSeats(view.state).includes(view.state.turn));
    if (isScore) this.hasScoreChanged = false;
    this.say(
      describeTurn(view, events, this.planner.hero.cell),
      ...(isScore ? [scoresIn(view)] : []),
      ...threats.filter(({ en }) => !this.threatsTold.includes(en)),
      ...(events[0].kind === 'team' && view.state.round !== PICKING && view.seats.length > 0
        ? [HOW_TO_PLAY]
        : []),
    );
    this.threatsTold = threats.map(({ en }) => en);
    this.question = this.describeNextTurn();
  }

  private get standpoint(): Standpoint {
    const { hero, plan } = this.planner;
    return standpointOf(this.view, hero, plan?.to ?? hero.cell);
  }

  private get threats(): Phrase[] {
    const { view } = this;
    return threatsIn(view.state, view.seats).map(({ seat, steps }) =>
      describeThreat(nameOf(view, seat), stepCount(steps)),
    );
  }

  private describeNextTurn(): Words | undefined {
    const { view, planner } = this;
    const { state, seats } = view;
    if (!planner.isMyTurn) return undefined;
    const who = seats.length > 1 ? [whoseTurn(this.view)] : [];
    const { plan } = planner;
    if (!plan) return joined([...who, howToPick(state)], ' ');
    const round = hidesRound(view) ? [] : [describeRound(state)];
    return joined(
      [...round, ...who, planner.isAllFrozen ? ALL_FROZEN : describeStart(view, plan)],
      ' ',
    );
  }

  private moveCommands(controls: Controls<HeroesMove>): PlainCommand[] {
    const { view, planner, say } = this;
    const { state } = view;
    const wait = (): void => say(notYourTurn(whoseTurn(this.view)).text);
    if (state.round !== PICKING) {
      const withPlan = (act: (plan: Plan) => void): void => {
        this.question = undefined;
        if (planner.plan) act(planner.plan);
        else wait();
      };
      return new TurnCommands(view, planner, controls, say, withPlan).list();
    }
    return [
      ...teamCommands(state, (heroes) =>
        planner.isMyTurn ? controls.submit(state.turn, { kind: 'team', heroes }) : wait(),
      ),
      ...redealCommands(controls.redeal),
    ];
  }

  private ownHeroes(): Words[] {
    return this.view.state.teams[this.planner.seat - 1].map((hero, index) =>
      describeHero(
        phrase`${both('Hero', 'Héroe')} ${index + 1}, ${HERO_NAMES[hero.kind]}`,
        hero,
        this.standpoint,
      ),
    );
  }

  private rivalHeroes(): Words[] {
    const { view, planner, standpoint } = this;
    return view.state.teams.flatMap((team, index) =>
      index + 1 === planner.seat
        ? []
        : team.map((hero) =>
            describeHero(capitalised(heroOf(view, index + 1, hero.kind)), hero, standpoint),
          ),
    );
  }

  private nearerHero(from: Standpoint): Words[] {
    const { seat, hero: chosen } = this.planner;
    const others = this.view.state.teams[seat - 1].filter(
      (hero) => hero !== chosen && hero.frozen === 0,
    );
    return describeNearer(
      from,
      others.map(({ kind, cell }) => [capitalised(heroOf(this.view, seat, kind)), cell]),
    );
  }
}

function describeRound(state: HeroesState): Phrase {
  const { round, isPuzzle } = state;
  if (isPuzzle) return both(`Turn ${round}.`, `Turno ${round}.`);
  return round === lastRoundOf(state)
    ? both('Last round.', 'Última ronda.')
    : both(`Round ${round}.`, `Ronda ${round}.`);
}

function kindNamed(word: string): HeroKind | undefined {
  return (
    lookUp(HERO_NAMES, word) ?? HERO_KINDS.find((kind) => fold(initialOf(kind)) === fold(word))
  );
}

function namesOf(kinds: readonly HeroKind[]): Phrase[] {
  return kinds.map((kind) => HERO_NAMES[kind]);
}

function howToPick(state: HeroesState): Phrase {
  const team = suggestedTeam(state);
  const example = joined(namesOf(HERO_KINDS.slice(-team.length)), ' ');
  const pick = both(
    'To pick your heroes, type team and a different one for each place, as in team',
    'Para elegir a tus héroes, escribe equipo y uno distinto por puesto, como en equipo',
  );
  const keep = both('Or type done to keep', 'O escribe listo para quedarte con');
  const hear = both('Type powers to hear all six.', 'Escribe poderes para conocer a los seis.');
  return phrase`${pick} ${example}. ${keep} ${allOf(namesOf(team))}. ${hear}`;
}

function describePlaces({ map, teams }: HeroesState, seat: Seat, from: Standpoint): Phrase[] {
  const nearnessOf = nearnessFrom(from);
  return teams[seat - 1].map(
    ({ cell }, index) =>
      phrase`${both('Place', 'Puesto')} ${index + 1}: ${rowAndColumn(map, cell)}, ${nearnessOf(cell)}.`,
  );
}

function teamCommands(state: HeroesState, pick: (heroes: HeroKind[]) => void): PlainCommand[] {
  const team = suggestedTeam(state);
  return [
    {
      name: both('team', 'equipo'),
      argument: both('and names', 'y nombres'),
      does: both(
        'pick those heroes, by name or initial',
        'elegir a esos héroes, por su nombre o su inicial',
      ),
      run(text, say) {
        const words = text.split(/[\s,]+/).filter((word) => !/^(and|e|)$/i.test(word));
        // In Spanish, "y" is both "and" and the Yeti's initial.
        const names =
          words.length > team.length && /^y$/i.test(words[words.length - 2])
            ? words.toSpliced(-2, 1)
            : words;
        const kinds = names.flatMap((word) => kindNamed(word) ?? []);
        if (names.length === team.length && new Set(kinds).size === team.length) pick(kinds);
        else say(howToPick(state));
      },
    },
    {
      name: DONE,
      does: both('keep the heroes that you were dealt', 'quedarte con los héroes que te tocaron'),
      run: () => pick(team),
    },
  ];
}
