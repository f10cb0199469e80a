import type { Size } from '../../../core/grid';
import { range } from '../../../core/lists';
import { both, phrase, type Phrase, type Words } from '../../../text/phrase';
import type { Frame, Rect, Span } from '../../../ui/frame';
import type { Hint } from '../../../ui/hints';
import { nameOf, type Input } from '../../../ui/input';
import type { KeyMap } from '../../../ui/key-map';
import { BOLD, Look } from '../../../ui/style';
import type { Board, BoardView, Controls } from '../../board';
import { abilityIn, HERO_NAMES } from '../format/hero-names';
import { PUZZLE_TITLE } from '../puzzle-game';
import { endingOf } from '../rules/heroes';
import { flagsLeft, lastRoundOf, TRAITS } from '../rules/heroes-state';
import {
  ANY_NUMBER,
  bestOf,
  FAILED,
  puzzleRules,
  type PuzzleEvent,
  type PuzzleMove,
  type PuzzleState,
} from '../rules/puzzle';
import { PUZZLE_WALL } from '../ui/heroes-text';
import { innerView } from '../ui/inner-view';
import {
  AGAIN,
  attemptOf,
  FINISH,
  GIVE_UP,
  giveUp,
  goalOfPuzzle,
  positionShown,
  startAgain,
  verdictOfAttempt,
} from '../ui/puzzle-text';
import { SIDE_INKS, TILE_LOOKS } from '../ui/text';
import { HeroesBoard, otherKey } from './heroes';
import type { Note, Staging } from './heroes-draw';

export const giveUpKey = (keys: KeyMap): string => otherKey(keys, 'xzmlkyog');

const MOST_PIPS = 12;
const ATTEMPTS_SHOWN = 3;

/** "●●○○···": the turns played, those left to par, and those that may follow. */
function pipsOf({ turns, par, position }: PuzzleState): Span[] {
  const most = lastRoundOf(position);
  if (!par || most > MOST_PIPS)
    return [[both(`Turn ${turns.length}`, `Turno ${turns.length}`), Look.text]];
  return range(most).map((turn): Span => {
    if (turn < turns.length) return ['●', turn < par ? SIDE_INKS[1] | BOLD : Look.warning];
    return turn < par ? ['○', Look.text] : ['·', Look.quiet];
  });
}

function resultsOf({ results, par = Infinity }: PuzzleState): Span[] {
  return results.slice(-ATTEMPTS_SHOWN).map((turns): Span => {
    if (turns === FAILED) return [' [✗]', Look.bad];
    return [` [${turns}]`, turns > par ? Look.warning : Look.good];
  });
}

function teamNote({ opening }: PuzzleState): Note {
  return {
    title: both('Speed / range / cooldown', 'Velocidad/alcance/recarga'),
    lines: opening.teams[0].flatMap(({ kind }): Span[] => {
      const { speed, range, cooldown } = TRAITS[kind];
      return [
        [phrase`${HERO_NAMES[kind]}: ${speed} / ${range} / ${cooldown}`, Look.text],
        [abilityIn(opening, kind), Look.quiet],
      ];
    }),
  };
}

/** The heroes' board, with attempts around it. An expedition gives it `overrides` for its region. */
export class PuzzleBoard implements Board<PuzzleMove, PuzzleEvent> {
  private heroes: HeroesBoard;

  constructor(
    private readonly view: BoardView<PuzzleState>,
    private readonly overrides: () => Partial<Staging> = () => ({}),
  ) {
    this.heroes = this.newBoard();
  }

  update(input: Input, controls: Controls<PuzzleMove>): void {
    const { state, keys } = this.view;
    const name = nameOf(input);
    const isOver = endingOf(state.position) !== undefined;
    if ((name === 'n' || (isOver && name === 'enter')) && state.turns.length > 0)
      startAgain(state, controls);
    else if (name === giveUpKey(keys)) giveUp(state, controls);
    else if (!isOver || name === 'escape') this.heroes.update(input, controls);
  }

  observe(events: readonly PuzzleEvent[]): void {
    const deeds = events.filter((event) => 'seat' in event);
    if (deeds.length > 0) this.heroes.observe(deeds);
    else this.heroes = this.newBoard();
    // What to do next matters more than the last turn's news.
    if (deeds.length === 0 || this.advice()) this.view.notice = undefined;
  }

  draw(frame: Frame): void {
    this.heroes.draw(frame);
  }

  hints(): Hint[] {
    return this.heroes.hints();
  }

  resultArea(frame: Size): Rect {
    return this.heroes.resultArea(frame);
  }

  private newBoard(): HeroesBoard {
    const inner = innerView(this.view, () => positionShown(this.view.state));
    return new HeroesBoard(inner, () => ({ ...this.staging(), ...this.overrides() }));
  }

  private staging(): Staging {
    const { state } = this.view;
    const { grade, par, position } = state;
    const left: Span[] = [[`  ${flagsLeft(position)}`, Look.strong], TILE_LOOKS.flag];
    return {
      title: grade ? phrase`${PUZZLE_TITLE} ${grade}` : PUZZLE_TITLE,
      wall: PUZZLE_WALL,
      count: par ? `par ${par}` : '',
      goal: {
        title: goalOfPuzzle(state),
        lines: [
          [...pipsOf(state), ...left, [both(' left', ' por recoger'), Look.quiet]],
          [[attemptOf(state), Look.quiet], ...resultsOf(state)],
        ],
      },
      notes: [teamNote(state)],
      advice: this.advice(),
      hints: this.ownHints(),
    };
  }

  private advice(): Words | undefined {
    const { state, seats } = this.view;
    const { turns, par, position, attempts } = state;
    if (puzzleRules.outcome(state) || seats.length === 0) return undefined;
    if (endingOf(position)) return verdictOfAttempt(state);
    if (turns.length === 0) return this.opening();
    if (!par || turns.length < par) return undefined;
    return attempts === ANY_NUMBER
      ? both(
          'Par has gone by. U takes a turn back, and N starts again.',
          'El par ya pasó. U deshace un turno y N empieza de nuevo.',
        )
      : both(
          'Par has gone by, but you can still take every flag.',
          'El par ya pasó, pero aún puedes recogerlas todas.',
        );
  }

  private opening(): Phrase {
    const { state } = this.view;
    const next =
      state.results.length > 0 || state.attempts > 1
        ? phrase`${attemptOf(state)}.`
        : both('Walk, then press Enter.', 'Avanza y presiona Enter.');
    return phrase`${goalOfPuzzle(state)}. ${next}`;
  }

  private ownHints(): Hint[] {
    const { state, keys } = this.view;
    const finish: Hint = [giveUpKey(keys), bestOf(state) ? FINISH : GIVE_UP];
    if (endingOf(state.position)) return [['enter', AGAIN], finish];
    // A level has a key of its own to start again.
    if (state.attempts === 1) return [];
    return [state.turns.length > 0 ? ['n', AGAIN] : finish];
  }
}
