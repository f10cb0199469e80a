import { batchesOf } from '../../core/lists';
import { fail, ok, type Result } from '../../core/result';
import { runInBatches, runJob, type Job } from '../../core/workers';
import type { ModeList } from '../../games/mode-list';
import { provePar } from '../../games/par-proof';
import { formatSave } from '../../games/save';
import type { ContestFile } from '../../repository/contests/contest-file';
import { ContestFolder } from '../../repository/contests/contest-folder';
import { ContestIndex } from '../../repository/contests/contest-index';
import { orIfUnreadable } from '../../repository/disk/files';
import { attempt, type WatchWrite, type Written } from '../../repository/disk/write';
import { replacingNames } from '../../repository/scores/edit-table';
import type { Owner } from '../../repository/server/server-folder';
import { NO_ROOM } from '../../repository/storage';
import { both, capitalised, phrase, sentence, type Phrase } from '../../text/phrase';
import { inert } from '../../text/width';
import { CLASS_LIMITS, type SchoolClass } from '../classes/classes';
import type { Codes } from '../codes';
import type { Viewer } from './access';
import { ClosingTimes } from './closing-times';
import { Contest, type ContestServer } from './contest';
import { CONTEST_LIMITS as LIMITS } from './limits';
import { ContestParts } from './parts';
import { faultOfPlan, faultOfTime, levelOf, type ContestPlan } from './plan';
import * as reading from './reading';

export interface ContestHost extends ContestServer {
  readonly modes: ModeList;
  readonly codes: Codes;
  readonly log: (line: string) => void;
  readonly isClassesOnly: boolean;
  /** A task that opens or closes changes its pupils' first screen. */
  notifyLobby(): void;
}

const ONLY_TEACHERS = both(
  'On this server only a teacher can open a contest.',
  'En este servidor solo un docente puede abrir un concurso.',
);
const TOO_MANY_TASKS = both(
  `A class may have at most ${CLASS_LIMITS.tasks} tasks.`,
  `Una clase puede tener como máximo ${CLASS_LIMITS.tasks} tareas.`,
);
const TOO_MANY_OWN = both(
  `You already have ${LIMITS.openAPlayer} open contests. Close one first.`,
  `Ya tienes ${LIMITS.openAPlayer} concursos abiertos. Cierra uno antes.`,
);

const HELD = both(
  'The change is made all the same, and will be written when it can be. It is lost if the server stops first.',
  'Aun así, el cambio está hecho, y se escribirá en cuanto se pueda. Se pierde si el servidor se detiene antes.',
);
const held = (written: Written): Written =>
  written.ok ? written : fail(phrase`${written.error} ${HELD}`);

const CONTESTS_A_JOB = 250;
/** Each waits for the disk. With more, their turns of the event loop would delay ticks. */
const CONTESTS_AT_ONCE = 3;

export interface ListedContest extends reading.Listed {
  readonly isOpen: boolean;
}

/**
 * All of one server's contests. Each stays on disk until someone deletes it, and is in memory only
 * while something uses it.
 */
export class Contests {
  private readonly folder: ContestFolder;
  private readonly index: ContestIndex;
  private readonly parts: ContestParts;
  private readonly closingTimes: ClosingTimes;
  /** Held weakly: a contest stays loaded, as one shared object, while anything uses it. */
  private readonly loaded = new Map<string, WeakRef<Contest>>();
  private readonly unused = new FinalizationRegistry<string>(
    (code) => this.loaded.get(code)?.deref() ?? this.loaded.delete(code),
  );
  private readonly loading = new Map<string, Promise<Contest | undefined>>();
  /** The contests whose files are being created or deleted, with their owners. */
  private readonly changing = new Map<string, Owner | undefined>();
  private closingInTurn = Promise.resolve();
  private hasStopped = false;
  private isRestored = false;

  constructor(private readonly host: ContestHost) {
    const { path, failures } = host.folder;
    const watch: WatchWrite = (write) => failures.watch(write);
    this.folder = new ContestFolder(path, watch);
    this.index = new ContestIndex(path, watch);
    this.closingTimes = new ClosingTimes(host.tasks, (codes) => this.closeDue(codes));
    const exists = (code: string): boolean => this.changing.has(code) || this.has(code);
    this.parts = new ContestParts(this.folder, this.index, exists);
    host.codes.register('contest', exists);
    host.folder.moreBytesOf = (player) => this.parts.bytesOf(player);
  }

  /** Watches the clock for the open contests. The closed ones are read only if there is no index. */
  restore(): void {
    const { folder, index, host } = this;
    const watchOpen = async (): Promise<void> =>
      this.closingTimes.add(await this.scan(index.openCodes(), reading.closingTimes));
    const needsIndex = orIfUnreadable(true, () => folder.isInUse && !index.isComplete);
    const restored = attempt('contests', needsIndex ? () => this.makeIndex() : watchOpen);
    host.tasks.await(host.folder.failures.watch(restored), ({ ok }) => (this.isRestored = ok));
  }

  has(code: string): boolean {
    return orIfUnreadable(true, () => this.folder.has(code));
  }

  /** Undefined if it is gone, or damaged. */
  find(code: string): Promise<Contest | undefined> {
    if (this.changing.has(code)) return Promise.resolve(undefined);
    const loaded = this.loaded.get(code)?.deref();
    if (loaded) return Promise.resolve(loaded);
    const loading =
      this.loading.get(code) ?? this.load(code).finally(() => this.loading.delete(code));
    this.loading.set(code, loading);
    return loading;
  }

  /** Those that a player has opened or entered, or for an admin all but other teachers' tasks. Latest first. */
  async list({ owner, isAdmin }: Viewer): Promise<ListedContest[]> {
    const others = this.host.classes.all.filter(({ teacher }) => teacher !== owner);
    const ofOthers = new Set(others.flatMap(({ tasks }) => tasks));
    const isShown = (code: string): boolean => !ofOthers.has(code);
    const codes = isAdmin
      ? (await this.folder.codes()).filter(isShown)
      : await this.parts.codesOf(owner);
    const { workers } = this.host.folder.storageOf(owner);
    const listed = await runInBatches(codes, CONTESTS_A_JOB, (batch) =>
      runJob(workers, reading.listContests, this.folder.saves, batch, this.host.modes),
    );
    const isOpen = this.openTest();
    return listed
      .map((one) => ({
        ...one,
        isOpen: isOpen(one),
        closes: this.loaded.get(one.code)?.deref()?.closes ?? one.closes,
      }))
      .sort((one, other) => other.opened - one.opened);
  }

  /** As it stands now, if that may be ahead of the disk. */
  async latest(task: reading.TaskRecord): Promise<reading.TaskRecord> {
    return (await this.loaded.get(task.code)?.deref()?.unwrittenRecord()) ?? task;
  }

  /** Gives a test of whether a contest is open, for one that has been read but not loaded. */
  openTest(): (contest: Pick<reading.Listed, 'code' | 'closes' | 'closed'>) => boolean {
    const now = this.host.tasks.date().getTime();
    const wasOver = this.index.readOver();
    return (one) =>
      this.loaded.get(one.code)?.deref()?.isOpen ??
      (one.closed === undefined && now < one.closes && !wasOver(one));
  }

  /** It reads no file, once the server has found which are open. */
  mayBeOpen(code: string): boolean {
    return !this.isRestored || this.closingTimes.has(code);
  }

  /** Whether a contest is a player's or has their row, so that they must keep their place on the server. */
  needs(player: Owner): boolean {
    return this.parts.hasAny(player);
  }

  async hasOpenTry(player: Owner): Promise<boolean> {
    for (const { code } of (await this.list({ owner: player })).filter((one) => one.isOpen)) {
      const contest = await this.find(code);
      if (contest?.hasBegun(player) && !contest.hasEnded(player)) return true;
    }
    return false;
  }

  /** Whose tries have this name, among those who are no longer players. */
  async entrantsNamed(name: string): Promise<Owner[]> {
    return [...new Set(await this.scanAll(reading.formerEntrants, name))];
  }

  async open(plan: ContestPlan): Promise<Result<Contest, Phrase>> {
    const { host } = this;
    const { owner, isAdmin = false, closes, group, tries } = plan;
    const title = inert(plan.title ?? '').trim() || undefined;
    const level = levelOf(plan);
    const fault = this.faultOf({ ...plan, level, title });
    if (fault) return fail(fault);
    if (!isAdmin && !host.folder.hasRoom(owner)) return fail(NO_ROOM);
    const code = host.codes.create();
    const opened = host.tasks.date().getTime();
    const file = {
      title,
      owner,
      isAdmins: isAdmin,
      opened,
      closes,
      ended: new Map(),
      practice: [],
      struck: [],
      marks: [],
      classId: group?.id,
      tries: tries === 1 ? undefined : tries,
    };
    this.changing.set(code, group ? undefined : owner);
    const { workers } = host.folder.storageOf(owner);
    const proof = level.mode.solving && (await runJob(workers, provePar, level));
    const written = proof?.fault
      ? fail(sentence(capitalised(proof.fault)))
      : await this.create(code, file, formatSave(level, 'en'), group);
    if (!written.ok && !this.has(code)) await this.unlist(code, group?.id);
    this.changing.delete(code);
    if (!written.ok) return written;
    host.log(`contest ${code} opened by ${owner}`);
    const contest = this.keep(code, { file, level, players: [] });
    if (group) host.notifyLobby();
    return ok(contest);
  }

  /** Call it before writing a player's first try. An admin's contest uses none of their quota. */
  async noteEntering(contest: Contest, { owner, isAdmin }: Viewer): Promise<Written> {
    const isCharged = !contest.isAdmins && !isAdmin;
    if (isCharged && !this.host.folder.hasRoom(owner)) return fail(NO_ROOM);
    return this.parts.add(owner, { code: contest.code, role: 'entered', isCharged });
  }

  async rename(player: Owner, name: string): Promise<void> {
    for (const codes of batchesOf(await this.parts.codesOf(player), CONTESTS_AT_ONCE))
      await Promise.all(codes.map(async (code) => (await this.find(code))?.rename(player, name)));
  }

  /** Deletes their tries. The contests that they opened stay, for the admins. */
  async forget(players: readonly Owner[]): Promise<Written> {
    const codes = await attempt('contests', () => this.scanAll(reading.contestsOf, players));
    if (!codes.ok) return codes;
    for (const code of codes.value) {
      const contest = await this.find(code);
      for (const player of players) {
        const written = await (contest?.forget(player) ?? this.folder.removeTry(code, player));
        if (!written.ok) return written;
      }
    }
    const removed = await Promise.all(players.map((player) => this.parts.remove(player)));
    return removed.find((one) => !one.ok) ?? ok(undefined);
  }

  /** Replaces the names in every contest's title and author. */
  async replaceNames(names: readonly string[], replacement: string): Promise<Written> {
    const codes = await attempt('contests', () => this.scanAll(reading.contestsNaming, names));
    if (!codes.ok) return codes;
    const edit = replacingNames(names, replacement) ?? String;
    for (const code of codes.value) {
      const written = await (await this.find(code))?.editLabels(edit);
      if (written?.ok === false) return written;
    }
    return ok(undefined);
  }

  /** `close`, `strike` and `delete` are for whoever `manages` the contest, and are logged. */
  async close(contest: Contest, by: Viewer): Promise<Written> {
    this.host.log(`contest ${contest.code} closed by ${by.owner}`);
    const written = await contest.close();
    if (written.ok) await this.stopWatching(contest.code);
    return held(written);
  }

  /** The index goes first, as when it was opened. */
  async extend(contest: Contest, closes: number, by: Viewer): Promise<Written> {
    const { code } = contest;
    const fault = faultOfTime(closes, contest.isTask, this.host.tasks.date());
    if (fault) return fail(fault);
    if (!contest.isOpen && !contest.isTask && this.hasTooMany(contest.owner))
      return fail(TOO_MANY_OWN);
    const noted = await this.index.noteOpen(code);
    if (!noted.ok) return noted;
    this.host.log(`contest ${code} extended by ${by.owner}`);
    this.closingTimes.delete(code);
    this.closingTimes.add([{ code, closes }]);
    this.host.notifyLobby();
    return held(await contest.extend(closes));
  }

  async strike(contest: Contest, player: Owner, again: boolean, by: Viewer): Promise<Written> {
    const what = again ? 'struck out and granted again' : 'struck out';
    this.host.log(`contest ${contest.code}: the try of ${player} ${what} by ${by.owner}`);
    return held(await contest.strike(player, again));
  }

  /** Deletes a contest and all its tries, even if it is damaged. A task leaves its class's list. */
  async delete(code: string, by: Viewer): Promise<Written> {
    const classId = (await this.find(code))?.classId;
    const erased = await this.erase(code, by);
    if (erased.ok) await this.unlist(code, classId);
    return erased;
  }

  /** The same, but no class is changed. */
  async erase(code: string, by: Viewer): Promise<Written> {
    this.host.log(`contest ${code} deleted by ${by.owner}`);
    const contest = await this.find(code);
    this.changing.set(code, undefined);
    this.loaded.delete(code);
    const erased = await (contest?.erase() ?? this.folder.remove(code));
    await this.stopWatching(code);
    this.changing.delete(code);
    return erased;
  }

  /** Tries any failed writes one last time, as the server stops. */
  async stop(): Promise<void> {
    this.hasStopped = true;
    this.closingTimes.stop();
    for (const loaded of [...this.loaded.values()]) {
      const store = loaded.deref()?.store;
      await store?.flush();
      store?.stop();
    }
  }

  private scan<More extends unknown[], Value>(
    codes: readonly string[],
    job: Job<[saves: string, codes: readonly string[], ...More], Value[]>,
    ...more: More
  ): Promise<Value[]> {
    return runInBatches(codes, CONTESTS_A_JOB, (batch) =>
      runJob(this.host.tasks.workers, job, this.folder.saves, batch, ...more),
    );
  }

  private async scanAll<More extends unknown[], Value>(
    job: Job<[saves: string, codes: readonly string[], ...More], Value[]>,
    ...more: More
  ): Promise<Value[]> {
    return this.scan(await this.folder.codes(), job, ...more);
  }

  private async load(code: string): Promise<Contest | undefined> {
    const { tasks, modes, log } = this.host;
    const stored = await runJob(tasks.workers, reading.readContest, this.folder.saves, code, modes);
    if (!stored && this.has(code)) log(`contest ${code} cannot be read`);
    return stored && this.keep(code, stored);
  }

  private keep(code: string, stored: reading.StoredContest): Contest {
    const { loaded, closingTimes } = this;
    const { closed, closes } = stored.file;
    if (closed === undefined)
      closingTimes.add([{ code, closes: this.index.readOver()({ code, closes }) ? 0 : closes }]);
    const contest = new Contest(code, stored, this.folder, this.host, closingTimes);
    loaded.set(code, new WeakRef(contest));
    this.unused.register(contest, code);
    return contest;
  }

  /** The index goes first, so that it lacks nothing after a crash. */
  private async create(
    code: string,
    file: ContestFile,
    level: string,
    group?: SchoolClass,
  ): Promise<Result<unknown, Phrase>> {
    const { folder, index } = this;
    const steps = [
      ...(orIfUnreadable(true, () => folder.isInUse) ? [] : [() => index.noteComplete()]),
      // A task counts against its class, and not against its teacher.
      () =>
        group
          ? this.host.classes.change(group, (now) => ({
              ...now,
              tasks: [...now.tasks.filter((one) => one !== code), code],
            }))
          : this.parts.add(file.owner, { code, role: 'opened', isCharged: !file.isAdmins }),
      () => index.noteOpen(code),
      () => folder.create(code, file, level),
    ];
    for (const step of steps) {
      const written = await step();
      if (!written.ok) return written;
    }
    return ok(undefined);
  }

  /** A failure is ignored, since a class may list tasks that are gone. */
  private async unlist(code: string, classId: string | undefined): Promise<void> {
    const { classes } = this.host;
    const group = classes.withId(classId);
    if (group?.tasks.includes(code))
      await classes.change(group, (now) => ({
        ...now,
        tasks: now.tasks.filter((one) => one !== code),
      }));
  }

  /** Loaded contests close at once. The rest are loaded and closed one at a time. */
  private closeDue(codes: readonly string[]): void {
    const closeOne = async (code: string): Promise<void> => {
      if (this.hasStopped || !this.closingTimes.has(code)) return;
      const written = await (await this.find(code))?.close();
      if (written?.ok !== false) await this.stopWatching(code);
    };
    for (const code of codes) {
      if (this.loaded.get(code)?.deref()) this.host.tasks.await(closeOne(code));
      else this.closingInTurn = this.closingInTurn.then(() => closeOne(code));
    }
    this.host.tasks.await(this.closingInTurn);
  }

  private stopWatching(code: string): Promise<void> {
    this.closingTimes.delete(code);
    this.host.notifyLobby();
    return this.index.noteClosed(code);
  }

  /** Builds the index for a folder that has contests and no index. The server runs meanwhile. */
  private async makeIndex(): Promise<void> {
    const { index } = this;
    const people = this.scanAll(reading.peopleOfContests);
    const watchOpen = async (): Promise<{ code: string; closes: number }[] | undefined> => {
      await people;
      const now = this.host.tasks.date().getTime();
      const unmarked = await this.scanAll(reading.closingTimes);
      const open = unmarked.filter(({ closes }) => closes > now);
      const noted = await Promise.all(open.map(({ code }) => index.noteOpen(code)));
      this.closingTimes.add(open);
      // Those that are over are marked as closed when they are first read.
      return noted.every(({ ok }) => ok)
        ? unmarked.filter(({ closes }) => closes <= now)
        : undefined;
    };
    const [isRebuilt, over] = await Promise.all([
      this.parts.rebuild(people, () => !this.hasStopped),
      watchOpen(),
    ]);
    if (isRebuilt && over) await index.noteComplete(over);
  }

  private faultOf(plan: ContestPlan): Phrase | undefined {
    const { owner, isAdmin, group } = plan;
    if (this.host.isClassesOnly && !isAdmin) return ONLY_TEACHERS;
    const fault = faultOfPlan(plan, this.host.tasks.date());
    if (fault) return fault;
    if (group) return group.tasks.length >= CLASS_LIMITS.tasks ? TOO_MANY_TASKS : undefined;
    return this.hasTooMany(owner) ? TOO_MANY_OWN : undefined;
  }

  private hasTooMany(owner: Owner): boolean {
    const open = this.parts.openedBy(owner).filter((code) => this.closingTimes.overdue(code) < 0);
    const beingMade = [...this.changing.values()].filter((one) => one === owner);
    return open.length + beingMade.length >= LIMITS.openAPlayer;
  }
}
