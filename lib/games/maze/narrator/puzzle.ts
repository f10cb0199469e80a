import { columnOf, rowOf } from '../../../core/grid';
import { range } from '../../../core/lists';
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
import type { BoardView, Controls } from '../../board';
import type { Narrator } from '../../narrator';
import { abilityIn, describeKind } from '../format/hero-names';
import { endingOf } from '../rules/heroes';
import type { HeroesState } from '../rules/heroes-state';
import { puzzleRules, type PuzzleEvent, type PuzzleMove, type PuzzleState } from '../rules/puzzle';
import { innerView } from '../ui/inner-view';
import {
  AGAIN,
  attemptOf,
  FINISH,
  GIVE_UP,
  giveUp,
  goalOfPuzzle,
  positionShown,
  PUZZLE_RULES,
  startAgain,
  verdictOfAttempt,
} from '../ui/puzzle-text';
import { HeroesNarrator, HOW_TO_PLAY } from './heroes';
import { heroOf, scoresIn } from './heroes-report';

const HEAR_THE_MAP = both(
  'Type map to hear the whole maze, and again to start again.',
  'Escribe mapa para oír todo el laberinto, y otra vez para empezar de nuevo.',
);
const WHAT_NEXT = both('Type again, or give up.', 'Escribe otra vez, o rendirse.');

/** "Row 2: walls at 4 and 5; a flag at 8." A par can only be planned with the whole maze in mind. */
function describeRows(view: BoardView<HeroesState>): Phrase[] {
  const { map, teams } = view.state;
  const [lastRow, lastColumn] = [map.height - 1, map.width - 1];
  const rows = range(map.height - 2).map((index) => {
    const row = index + 1;
    const columnsOf = (tile: string): string[] =>
      range(map.width - 2).flatMap((at) =>
        map.tiles[row * map.width + at + 1] === tile ? String(at + 2) : [],
      );
    const groups: [Words, string[]][] = [
      [both('wall', 'pared'), columnsOf('wall')],
      [both('flag', 'bandera'), columnsOf('flag')],
      [both('trap', 'trampa'), columnsOf('skip')],
      ...teams.flatMap((team, side) =>
        team
          .filter(({ cell }) => rowOf(map, cell) === row)
          .map(({ cell, kind, flags }): [Words, string[]] => [
            phrase`${heroOf(view, side + 1, kind)}${side > 0 && flags > 0 ? both(' with a flag', ' con bandera') : ''}`,
            [String(columnOf(map, cell) + 1)],
          ]),
      ),
    ];
    const things = groups
      .filter(([, columns]) => columns.length > 0)
      .map(([what, columns]) => phrase`${what} ${both('at', 'en')} ${allOf(columns)}`);
    return phrase`${both('Row', 'Fila')} ${row + 1}: ${things.length > 0 ? joined(things, '; ') : both('clear', 'libre')}.`;
  });
  const size = both(
    `Inside the outer wall are rows 2 to ${lastRow} and columns 2 to ${lastColumn}.`,
    `Dentro del muro están las filas 2 a ${lastRow} y las columnas 2 a ${lastColumn}.`,
  );
  return [size, ...rows];
}

export class PuzzleNarrator implements Narrator<PuzzleMove, PuzzleEvent> {
  readonly lessons = [HOW_TO_PLAY, HEAR_THE_MAP];
  private readonly inner: BoardView<HeroesState>;
  private heroes: HeroesNarrator;

  constructor(
    private readonly view: BoardView<PuzzleState>,
    private readonly say: Say,
  ) {
    this.inner = innerView(view, () => positionShown(view.state));
    this.heroes = new HeroesNarrator(this.inner, say);
  }

  get question(): Words | undefined {
    const { state } = this.view;
    if (puzzleRules.outcome(state)) return undefined;
    return endingOf(state.position)
      ? phrase`${verdictOfAttempt(state)} ${WHAT_NEXT}`
      : this.heroes.question;
  }

  introduce(): Words[] {
    const { state, seats } = this.view;
    const team = state.opening.teams[0].map(({ kind }) =>
      describeKind(kind, abilityIn(state.opening, kind)),
    );
    return [phrase`${goalOfPuzzle(state)}.`, ...team, ...(seats.length > 0 ? this.lessons : [])];
  }

  look(): Words[] {
    return this.heroes.look();
  }

  status(): Words[] {
    const { state } = this.view;
    const { length } = state.turns;
    return [
      phrase`${goalOfPuzzle(state)}.`,
      phrase`${attemptOf(state)}. ${both('Turns played', 'Turnos jugados')}: ${length}. ${scoresIn(this.inner)}`,
    ];
  }

  rules(): Words[] {
    return PUZZLE_RULES;
  }

  commands(controls?: Controls<PuzzleMove>): PlainCommand[] {
    const { state } = this.view;
    const map: PlainCommand = {
      name: both('map', 'mapa'),
      does: both('hear the whole maze, row by row', 'oír todo el laberinto, fila por fila'),
      run: (_, say) => say(...describeRows(this.inner).map(capitalised)),
    };
    if (!controls) return [...this.heroes.commands(), map];
    const again: PlainCommand = {
      name: AGAIN,
      does: both('begin another attempt', 'empezar otro intento'),
      run: (_, say) =>
        state.turns.length > 0
          ? startAgain(state, controls)
          : say(both('No turn has been played yet.', 'Aún no has jugado ningún turno.')),
    };
    const finish: PlainCommand = {
      name: GIVE_UP,
      aliases: [FINISH.en, FINISH.es],
      does: both('end the puzzle', 'terminar el acertijo'),
      run: () => giveUp(state, controls),
    };
    const moves = this.heroes.commands(endingOf(state.position) ? undefined : controls);
    // A level has a command of its own to start again.
    return [...moves, map, ...(state.attempts === 1 ? [] : [again]), finish];
  }

  observe(events: readonly PuzzleEvent[]): void {
    const { state } = this.view;
    const deeds = events.filter((event) => 'seat' in event);
    if (deeds.length > 0) return this.heroes.observe(deeds);
    this.heroes = new HeroesNarrator(this.inner, this.say);
    if (!puzzleRules.outcome(state)) this.say(phrase`${attemptOf(state)}.`);
  }
}
