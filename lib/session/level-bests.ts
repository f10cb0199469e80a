import { fail, ok, type Result } from '../core/result';
import { runJob, THIS_THREAD, type Workers } from '../core/workers';
import { openingOf } from '../games/game-record';
import { costOf, isCleared } from '../games/level';
import { humanSeatsIn, type Mode } from '../games/mode';
import { ModeList } from '../games/mode-list';
import { formatSave, isLevel, isPractice, parseSave, readSave, type Save } from '../games/save';
import { orIfUnreadable } from '../repository/disk/files';
import { BestFolder } from '../repository/levels/best-folder';
import { SheetWriter } from '../repository/syntax/sheet-writer';
import { both, phrase, type Language, type Phrase } from '../text/phrase';
import { inert } from '../text/width';
import { digestOf } from './game-id';
import type { LevelHelp } from './level-help';
import { IS_LEVEL, NOT_ALONE } from './ranking';
import type { RankResult } from './scorekeeper';

export interface Best {
  readonly cost: number;
  readonly isHelped: boolean;
  /** Of the try's save. */
  readonly path: string;
}

/** How a try that cleared its level compares. */
export interface Clearance {
  readonly cost: number;
  /** Whether the player had been shown the level's first move or its solution. */
  readonly isHelped: boolean;
  /** The cost of the best before it, if there was one. */
  readonly before?: number;
}

class UncommentedWriter extends SheetWriter {
  override comment(): void {}
}

/** A hash of the position, so a best survives a new title or par, but not a moved wall. */
export function bestNameOf(level: Save): string {
  const { mode } = level;
  const sheet = new UncommentedWriter('en');
  mode.format.write(sheet, openingOf(mode, level));
  const digest = digestOf(`${mode.keyword.en} ${level.seed ?? 0}\n${sheet.toString()}`);
  return `${mode.game.keyword.en}-${digest}`;
}

/** Some stored bests are named by a hash that included the numbering of clues. This renames them. */
export function renameOldBests(bests: BestFolder, modes: ModeList, workers = THIS_THREAD): void {
  // A player's jobs run in order, so no list is read before this. If it fails, the next start tries again.
  const ignore = (): void => undefined;
  if (bests.mayHaveOldNames) workers.start(renameBestsIn, [bests.home, modes], ignore, ignore);
}

/** A job. */
export function renameBestsIn(home: string, modes: ModeList): void {
  new BestFolder(home, inert).renameAll((text) => {
    const level = /^[^#\n]*=/m.test(text) ? parseSave(text, modes).value : undefined;
    return level && isLevel(level) ? bestNameOf(level) : undefined;
  });
}

/** What a try cost, or why it cannot be a best. */
function judge(level: Save): Result<number, Phrase> {
  const { mode, state } = level;
  // A level may be slow by design, and that is then not the reason.
  const reason = isPractice({ ...level, practice: false }) && mode.practiceReason(state);
  const practice = both('practice', 'práctica');
  if (!isCleared(level)) return fail(both('the level was not cleared', 'no superaste el nivel'));
  if (isPractice(level)) return fail(reason ? phrase`${practice} (${reason})` : practice);
  if (humanSeatsIn(mode, state).length > 1) return fail(NOT_ALONE);
  return ok(costOf(level));
}

/** A job: what a try would be kept as, or why it cannot be a best. */
export function asBest(
  level: Save,
  language: Language,
): Result<{ cost: number; name: string; text: string }, Phrase> {
  const cost = judge(level);
  return cost.ok
    ? ok({ cost: cost.value, name: bestNameOf(level), text: formatSave(level, language) })
    : cost;
}

/** A job. It replays the moves on the level that `name` is for, so no file can fake a best. */
export function readBest(text: string, mode: Mode, name: string): Omit<Best, 'path'> | undefined {
  const { value: replay } = readSave(text, new ModeList([mode]));
  if (!replay || !isLevel(replay) || bestNameOf(replay) !== name) return undefined;
  const cost = judge(replay);
  return cost.ok ? { cost: cost.value, isHelped: replay.helped ?? false } : undefined;
}

/** Undefined if there is no best, or it cannot be read. */
export function bestOf(level: Save, bests: BestFolder, name = bestNameOf(level)): Best | undefined {
  const text = orIfUnreadable(undefined, () => bests.read(name));
  const best = text === undefined ? undefined : readBest(text, level.mode, name);
  return best && { ...best, path: bests.pathOf(name) };
}

/** Stands in for the `Scorekeeper` in a try at a level. With no folder, it keeps nothing. */
export class BestRecorder {
  /** Once the result is written: how it compares, or why it does not count. */
  result?: Result<Clearance, Phrase>;

  constructor(
    private readonly workers: Workers,
    private readonly bests?: BestFolder,
    private readonly help?: LevelHelp,
  ) {}

  hasScore(): boolean {
    return false;
  }

  needsName(): boolean {
    return false;
  }

  async record(level: Save, _now: Date, language: Language): Promise<Result<RankResult, Phrase>> {
    const isHelped = this.help?.wasShown('move') ?? false;
    const kept = { ...level, helped: isHelped, solution: undefined };
    const best = await runJob(this.workers, asBest, kept, language);
    if (!best.ok) {
      this.result = best;
      return ok(fail(IS_LEVEL));
    }
    const { cost, name, text } = best.value;
    let before: number | undefined;
    const written = await this.bests?.offer(name, text, async (old) => {
      before = (await runJob(this.workers, readBest, old, level.mode, name))?.cost;
      if (before === undefined) return 'set-aside';
      return cost < before ? 'replace' : 'keep';
    });
    if (written?.ok === false) return written;
    this.result = ok({ cost, before, isHelped });
    return ok(fail(IS_LEVEL));
  }
}
