import { isCleared, solved } from '../games/level';
import { PAR } from '../games/level-lines';
import type { Mode } from '../games/mode';
import type { ModeList } from '../games/mode-list';
import { SOLUTION } from '../games/move-lines';
import { parseSave, type Save } from '../games/save';
import { LevelFile, type LevelPaths } from '../repository/levels/level-files';
import type { Problem, Reading } from '../repository/syntax/problems';
import { parseSheet } from '../repository/syntax/sheet';
import { SheetReader } from '../repository/syntax/sheet-reader';
import { both, type Phrase } from '../text/phrase';
import { inert } from '../text/width';
import { readSome } from './batches';
import { skim } from './save-summary';

// The editor's jobs, and the proof of a par.

/** Parses a text as a level with no moves, even if it has no title yet. */
export function checkLevel(text: string, modes: ModeList, usualTitle = '?'): Reading<Save> {
  const { value, problems } = parseSave(text, modes, usualTitle);
  const level = value && { ...value, opening: value.state, moves: [], solution: undefined };
  return { value: level, problems };
}

/** Proves the par of a mode that has a solver. It finds nothing wrong only if the par is the true one. */
export function faultsOfPar(save: Save, text: string): Problem[] {
  const { mode, state } = save;
  const sheet = new SheetReader(parseSheet(text));
  const line = sheet.lineOf(PAR) ?? 1;
  const best = mode.solving?.solve(state);
  if (!best) return [];
  if (!best.ok)
    return [{ severity: best.error.isProved ? 'error' : 'warning', line, message: best.error.why }];
  const [par, fewest] = [mode.solving?.parOf(state), best.value.moves.length];
  if (par === undefined) {
    const message = both(
      `there is no par; add the line "par: ${fewest}"`,
      `falta el par; añade la línea "par: ${fewest}"`,
    );
    return [{ severity: 'warning', line, message }];
  }
  if (par !== fewest) {
    const message = both(
      `par is ${par}, but the fewest turns that take every flag are ${fewest}`,
      `el par es ${par}, pero el mínimo de turnos para recoger todas las banderas es ${fewest}`,
    );
    return [{ severity: 'error', line, message }];
  }
  const stored = save.solution && solved({ ...save, opening: best.value.start });
  if (!save.solution || (stored && isCleared(stored) && save.solution.length === par)) return [];
  const message = both(
    '[solution] does not make par; delete it',
    '[solucion] no logra el par; bórrala',
  );
  return [{ severity: 'warning', line: sheet.section(SOLUTION.name)?.line ?? 1, message }];
}

export function hasFewerErrors(one: string, other: string, modes: ModeList): boolean {
  const errorsIn = (text: string): number => errorsAmong(checkLevel(text, modes).problems).length;
  return errorsIn(one) < errorsIn(other);
}

export function errorsAmong(problems: readonly Problem[]): Problem[] {
  return problems.filter(({ severity }) => severity === 'error');
}

export interface NamedMode {
  readonly mode?: Mode;
  /** Why there is no mode. */
  readonly errors: readonly Problem[];
}

/** Undefined for a text that is missing or blank. */
export function modesNamedIn(
  texts: readonly (string | undefined)[],
  modes: ModeList,
): (NamedMode | undefined)[] {
  return texts.map((text) => {
    if (!text?.trim()) return undefined;
    const { mode, problems } = parseSave(text, modes);
    return { mode, errors: mode ? [] : errorsAmong(problems) };
  });
}

export function ownTitlesAt(
  files: readonly LevelPaths[],
  modes: ModeList,
): { title?: Phrase; hasDraft: boolean }[] {
  return readSome(files, (paths) => {
    const stored = new LevelFile(paths, inert).read();
    const { saved, draft } = stored.ok ? stored.value : {};
    return { title: skim(draft ?? saved ?? '', modes).title, hasDraft: draft !== undefined };
  });
}
