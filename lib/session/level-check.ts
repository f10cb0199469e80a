import type { Mode } from '../games/mode';
import type { ModeList } from '../games/mode-list';
import { warningsOfPar } from '../games/par-proof';
import { parseSave, type Save } from '../games/save';
import { LevelFile, type LevelPaths } from '../repository/levels/level-files';
import type { Problem, Reading } from '../repository/syntax/problems';
import type { Phrase } from '../text/phrase';
import { inert } from '../text/width';
import { readSome } from './batches';
import { skim } from './save-summary';

// The editor's jobs.

/** Parses a text as a level with no moves, even if it has no title yet. */
export function checkLevel(text: string, modes: ModeList, usualTitle = '?'): Reading<Save> {
  const { value, problems } = parseSave(text, modes, usualTitle);
  const level = value && { ...value, opening: value.state, moves: [], solution: undefined };
  return { value: level, problems: [...problems, ...(level ? warningsOfPar(level, text) : [])] };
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
