import { fail, ok, type Result } from '../core/result';
import { isVerified, openingOf } from '../games/game-record';
import { extendCourse, startCourse, type Course } from '../games/ghost';
import { humanSeatsIn, viewOf, type Mode } from '../games/mode';
import { ModeList } from '../games/mode-list';
import type { Options } from '../games/options';
import { parseSave, verify, type Save } from '../games/save';
import { playOne, stepsIn } from '../games/timeline';
import { BestFolder } from '../repository/levels/best-folder';
import { scoresAt } from '../repository/scores/score-folder';
import type { ScoreRow } from '../repository/scores/score-rows';
import type { ScorePlace } from '../repository/scores/table-files';
import { both, type Phrase } from '../text/phrase';
import { inert } from '../text/width';
import { bestNameOf, bestOf } from './level-bests';
import { replayOf } from './row-replay';
import { textAt } from './save-summary';

// The jobs that turn stored flights into ghosts, so that racing one costs a tick next to nothing.

/** About an hour of flying. A ghost ends there, however long a file claims that it flew. */
const MOST_TICKS = 40_000;

const NO_REPLAY = both(
  'That row has no verified replay, so it cannot be raced.',
  'Esa fila no tiene una repetición verificada, así que no hay fantasma.',
);

/** Undefined if the mode has no ghosts, or the rules refuse a move. */
export function courseOf(save: Save, moves = save.moves ?? []): Course | undefined {
  const { mode } = save;
  const { ghosts, notation, rules } = mode;
  if (!ghosts) return undefined;
  let state = openingOf(mode, save);
  const seats = humanSeatsIn(mode, state);
  const course = startCourse(ghosts, viewOf(mode, state, seats));
  let ticksLeft = MOST_TICKS;
  for (const move of moves) {
    const tick = notation.repeats?.withCount(move, 1) ?? move;
    for (let count = stepsIn(mode, move); count > 0 && ticksLeft > 0; count--, ticksLeft--) {
      const step = playOne(mode, state, tick);
      if (!step) return undefined;
      state = step.state;
      const isWon = rules.outcome(state) === 'won';
      extendCourse(course, ghosts, { ...step, view: viewOf(mode, state, seats), isWon });
    }
  }
  return course;
}

export interface LevelCourses {
  /** What has been flown of this try. */
  readonly own?: Course;
  readonly best?: Course;
  readonly par?: Course;
}

/** A job: the name under which a level's best and failures are kept, and its ghosts. */
export function prepareLevel(level: Save, home: string): LevelCourses & { name: string } {
  const { mode, solution } = level;
  const name = bestNameOf(level);
  if (!mode.ghosts) return { name };
  const best = bestOf(level, new BestFolder(home, inert), name);
  const flight = best && parseSave(textAt(best.path), new ModeList([mode])).value;
  return {
    name,
    own: courseOf(level),
    best: flight && courseOf(flight),
    par: solution && courseOf(level, solution),
  };
}

/** A row's flight, and what it takes to deal its board again. */
export interface RowGhost extends Pick<Save, 'mode' | 'id' | 'seed' | 'daily' | 'hasSecretSeed'> {
  readonly options: Options;
  readonly course: Course;
  /** It is a win that its pilot may still be flying on from. */
  readonly mayGoOn: boolean;
}

/** A job. */
export function ghostOfRow(place: ScorePlace, mode: Mode, row: ScoreRow): Result<RowGhost, Phrase> {
  const replay = replayOf(row, scoresAt(place), [mode]);
  const save = replay && verify(replay);
  const course = save && isVerified(save) && courseOf(save);
  if (!course) return fail(NO_REPLAY);
  const { id, seed = 0, daily, hasSecretSeed, state } = save;
  const mayGoOn = mode.encore !== undefined && mode.rules.outcome(state) === 'won';
  const options = mode.rules.optionsOf(state);
  return ok({ mode, id, seed, daily, hasSecretSeed, options, course, mayGoOn });
}
