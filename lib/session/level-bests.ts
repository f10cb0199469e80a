import { fail, ok, type Result } from '../core/result';
import { finishInSlices, type Work } from '../core/work';
import { THIS_THREAD } from '../core/workers';
import { costOf, isCleared } from '../games/level';
import { humanSeatsIn } from '../games/mode';
import { ModeList } from '../games/mode-list';
import { openingOf } from '../games/game-record';
import { formatSave, isLevel, isPractice, parseSave, readSave, type Save } from '../games/save';
import { orIfUnreadable } from '../repository/disk/files';
import type { BestFolder } from '../repository/levels/best-folder';
import { SheetWriter } from '../repository/syntax/sheet-writer';
import { both, phrase, type Language, type Phrase } from '../text/phrase';
import { digestOf } from './game-id';
import { IS_LEVEL, NOT_ALONE } from './ranking';
import type { RankResult } from './scorekeeper';

export interface Best {
  readonly cost: number;
  readonly replay: Save;
}

/** How a try that cleared its level compares. */
export interface Clearance {
  readonly cost: number;
  /** The cost of the best before it, if there was one. */
  readonly before?: number;
}

class UncommentedWriter extends SheetWriter {
  override comment(): void {}
}

/** Follows from all that is played, so a best outlives a new title or par but not a moved wall. */
export function bestNameOf(level: Save): string {
  const { mode } = level;
  const sheet = new UncommentedWriter('en');
  mode.format.write(sheet, openingOf(mode, level));
  const digest = digestOf(`${mode.keyword.en} ${level.seed ?? 0}\n${sheet.toString()}`);
  return `${mode.game.keyword.en}-${digest}`;
}

/** Format 2 once took a clue's numbering for part of a level, and so of the name of its best. */
export function renameOldBests(bests: BestFolder, modes: ModeList, workers = THIS_THREAD): void {
  void workers;
  bests.renameOnce((text) => {
    const level = /^[^#\n]*=/m.test(text) ? parseSave(text, modes).value : undefined;
    return level && isLevel(level) ? bestNameOf(level) : undefined;
  });
}

/** What a try cost, or why it cannot be a best. */
function* judge(level: Save): Work<Result<number, Phrase>> {
  const { mode, state } = level;
  const reason = mode.practiceReason(state);
  const practice = both('practice', 'práctica');
  if (!isCleared(level)) return fail(both('the level was not cleared', 'no superaste el nivel'));
  if (isPractice(level)) return fail(reason ? phrase`${practice} (${reason})` : practice);
  if (humanSeatsIn(mode, state).length > 1) return fail(NOT_ALONE);
  return ok(costOf(level));
}

/** No file can claim a best: its moves are played again, on this very level. */
function* readBest(text: string, level: Save): Work<Best | undefined> {
  const { value: replay } = readSave(text, new ModeList([level.mode]));
  if (!replay || !isLevel(replay) || bestNameOf(replay) !== bestNameOf(level)) return undefined;
  const cost = yield* judge(replay);
  return cost.ok ? { cost: cost.value, replay } : undefined;
}

/** For showing. One that cannot be read is not shown. */
export function* bestOf(level: Save, bests: BestFolder): Work<Best | undefined> {
  if (!isLevel(level)) return undefined;
  const text = orIfUnreadable(undefined, () => bests.read(bestNameOf(level)));
  return text === undefined ? undefined : yield* readBest(text, level);
}

/** Stands in for the `Scorekeeper` in a try at a level. With no folder, it keeps nothing. */
export class BestKeeper {
  /** Once the result is written: how it compares, or why it does not count. */
  result?: Result<Clearance, Phrase>;

  constructor(private readonly bests?: BestFolder) {}

  hasScore(): boolean {
    return false;
  }

  needsName(): boolean {
    return false;
  }

  async record(level: Save, _now: Date, language: Language): Promise<Result<RankResult, Phrase>> {
    const cost = await finishInSlices(judge(level));
    const kept = cost.ok ? await this.keep(level, cost.value, language) : undefined;
    if (kept && !kept.ok) return kept;
    this.result = cost.ok ? ok({ cost: cost.value, before: kept?.value }) : cost;
    return ok(fail(IS_LEVEL));
  }

  /** Gives the cost of the best before. */
  private async keep(
    level: Save,
    cost: number,
    language: Language,
  ): Promise<Result<number | undefined, Phrase>> {
    let before: number | undefined;
    const text = formatSave(level, language);
    const written = await this.bests?.offer(bestNameOf(level), text, async (old) => {
      before = (await finishInSlices(readBest(old, level)))?.cost;
      if (before === undefined) return 'set-aside';
      return cost < before ? 'replace' : 'keep';
    });
    return written?.ok === false ? written : ok(before);
  }
}
