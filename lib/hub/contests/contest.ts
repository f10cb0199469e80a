import { isDeepStrictEqual } from 'node:util';
import { fail, ok, type Result } from '../../core/result';
import type { TaskScope } from '../../core/task-scope';
import { runInBatches, runJob, type Workers } from '../../core/workers';
import { fullTitleOf } from '../../games/mode';
import { formatSave, type Save } from '../../games/save';
import type { ContestFile, MarkedTry } from '../../repository/contests/contest-file';
import type { ContestFolder } from '../../repository/contests/contest-folder';
import { orIfUnreadable } from '../../repository/disk/files';
import type { Written } from '../../repository/disk/write';
import type { Owner, ServerFolder } from '../../repository/server/server-folder';
import { digestOf } from '../../session/game-id';
import { secondsAt } from '../../session/open-game';
import { withRankedName } from '../../session/ranking';
import type { Session } from '../../session/session';
import { ranked, tallyOf, type Entrant, type TryStatus } from '../../session/standings';
import { both, phrase, type Phrase, type Words } from '../../text/phrase';
import { wholeNameIn, type Classes } from '../classes/classes';
import type { Uptime } from '../uptime';
import type { ClosingTimes } from './closing-times';
import { ContestStore } from './contest-store';
import {
  figuresOf,
  LABEL_LINES,
  NAME_LINE,
  parseTry,
  readFigures,
  taskRecordOf,
  triesIn,
  withCheckedHistory,
  type StoredContest,
  type TaskRecord,
  type TryFigures,
} from './reading';
import { StandingsFeed } from './standings-feed';

export interface ContestRow extends Omit<Entrant, 'status'> {
  readonly status: TryStatus | 'unreadable' | 'struck';
  readonly rank: number;
  /** Of their best try. */
  readonly mark: number;
  readonly owner: Owner;
  /** When the try ended, in milliseconds since 1970. */
  readonly finished?: number;
}

/** What a contest needs of its server. */
export interface ContestServer {
  readonly folder: ServerFolder;
  readonly tasks: TaskScope;
  readonly uptime: Uptime;
  readonly classes: Classes;
}

/** In place of an owner who has been forgotten. */
export const NOBODY = 'nobody';

const TRIES_A_JOB = 50;

const DAMAGED = both('its file is damaged', 'su archivo está dañado');

/** A race that people enter when they like, once each, until it closes. */
export class Contest {
  /** The tries that are being played just now. */
  readonly live = new Map<Owner, Session>();
  /** The players whose tries are being loaded to be played. */
  readonly opening = new Set<Owner>();
  /** Everyone who has begun. */
  readonly players: Set<Owner>;
  level: Save;
  readonly store: ContestStore;
  readonly feed: StandingsFeed<ContestRow>;
  private readonly tasks: TaskScope;
  private file: ContestFile;
  /** Each try as it was last written. They are read when first asked for. */
  private readonly entrants = new Map<Owner, TryFigures>();

  constructor(
    readonly code: string,
    { file, level, players }: StoredContest,
    private readonly folder: ContestFolder,
    private readonly server: ContestServer,
    private readonly closingTimes: Pick<ClosingTimes, 'overdue'>,
  ) {
    const { tasks } = server;
    this.tasks = tasks;
    this.file = file;
    this.level = level;
    this.players = new Set(players);
    this.store = new ContestStore(code, folder, tasks, () => this.file);
    this.feed = new StandingsFeed(tasks, () => this.standings());
  }

  get owner(): Owner {
    return this.file.owner;
  }

  get isAdmins(): boolean {
    return this.file.isAdmins ?? false;
  }

  /** Set if it is that class's task. */
  get classId(): string | undefined {
    return this.file.classId;
  }

  get isTask(): boolean {
    return this.classId !== undefined;
  }

  get tries(): number {
    return this.file.tries ?? 1;
  }

  get ownTitle(): Words | undefined {
    return this.file.title ?? this.level.title;
  }

  get title(): Words {
    return this.ownTitle ?? fullTitleOf(this.level.mode);
  }

  get opened(): number {
    return this.file.opened;
  }

  get closes(): number {
    return this.file.closes;
  }

  /** Reading this closes a contest that is due, for good. */
  get isOpen(): boolean {
    if (this.file.closed === undefined && this.closingTimes.overdue(this.code) >= 0)
      this.tasks.await(this.close());
    return this.file.closed === undefined;
  }

  /** More time is added to its deadline, or to now if that has passed. */
  get extendsFrom(): number {
    return this.isOpen ? this.closes : this.now;
  }

  /** Only its class and its teacher can play a task. */
  admits(player: Owner): boolean {
    const classOf = (): string | undefined => this.server.classes.enrolmentOf(player)?.group.id;
    return !this.isTask || player === this.owner || classOf() === this.classId;
  }

  /** How many more a pupil may begin. A try that was struck out for good leaves none. */
  triesLeft(player: Owner): number {
    if (this.isStruck(player) && this.hasEnded(player)) return 0;
    const isUnderWay = this.players.has(player) && !this.hasEnded(player) && !this.isStruck(player);
    const ended = this.isTask
      ? this.file.marks.filter((one) => one.player === player).length
      : Number(this.hasEnded(player));
    return Math.max(0, this.tries - ended - Number(isUnderWay));
  }

  /** Whether any of their tries has ended. */
  hasFinished(player: Owner): boolean {
    return this.hasEnded(player) || this.file.marks.some((one) => one.player === player);
  }

  /** Those that count, oldest first, once `load` has read the player's. */
  triesOf(player: Owner): MarkedTry[] {
    return triesIn(this.file, player, () => this.entrants.get(player));
  }

  /** In a soup that is a task, each try has a board of its own. */
  openingOf(id: string): unknown {
    const { mode, state } = this.level;
    const seed = parseInt(digestOf(id).slice(0, 8), 16);
    return (this.isTask ? mode.marking?.onOtherBoard?.(state, seed) : undefined) ?? state;
  }

  /** False for someone who may begin another try, until they do. */
  hasBegun(player: Owner): boolean {
    if (this.hasEnded(player) && this.triesLeft(player) > 0) return false;
    return this.players.has(player) && (!this.isStruck(player) || this.hasEnded(player));
  }

  hasEnded(player: Owner): boolean {
    return this.file.ended.has(player);
  }

  /** The owner's try is practice, since they chose the board and may watch every try. */
  isPractice(player: Owner): boolean {
    return player === this.owner || this.file.practice.includes(player);
  }

  isStruck(player: Owner): boolean {
    return this.file.struck.includes(player);
  }

  /** Call it when someone begins, moves or ends, or the contest closes. */
  notifyChange(): void {
    this.feed.noteChange();
  }

  /** Everyone who began, best first. Tries that are void or cannot be read come last. */
  async standings(): Promise<ContestRow[]> {
    await this.load([...this.players]);
    for (const [player, session] of this.live) this.note(player, session.match.snapshot());
    const { isOpen } = this;
    const uptime = this.file.closed ?? this.server.uptime.now();
    const counts = (player: Owner): boolean => this.entrants.has(player) && !this.isStruck(player);
    const rows = [...this.entrants]
      .filter(([owner]) => counts(owner))
      .map(([owner, figures]) => {
        const entrant = this.isPractice(owner)
          ? { ...figures, status: 'practice' as const }
          : figures;
        const finished = this.file.ended.get(owner);
        const seconds = finished === undefined ? secondsAt(entrant, uptime) : entrant.seconds;
        const isCutShort = entrant.status === 'playing' && (finished !== undefined || !isOpen);
        const cutShort = finished === undefined ? 'unfinished' : 'left';
        const status = isCutShort ? cutShort : entrant.status;
        return { ...entrant, ...this.markOf(owner), status, seconds, owner, finished } as const;
      });
    const rest = [...this.players].filter((one) => !counts(one));
    return [...ranked(rows), ...rest.map((one) => this.blankRow(one, rows.length + 1))];
  }

  /** Undefined if its files are up to date, since they are quicker to read. */
  async unwrittenRecord(): Promise<TaskRecord | undefined> {
    if (this.live.size === 0 && !this.store.isBehind) return undefined;
    await this.standings();
    const { code, file, level } = this;
    return taskRecordOf(code, { file, level, players: [...this.players] }, (player) =>
      this.entrants.get(player),
    );
  }

  /** Reads the figures of tries, unless that has been done. One that fails is read again next time. */
  async load(players: readonly Owner[]): Promise<void> {
    const { code, entrants, tasks } = this;
    const isWanted = (player: Owner): boolean => this.players.has(player) && !entrants.has(player);
    const read = await runInBatches(players.filter(isWanted), TRIES_A_JOB, (batch) =>
      runJob(tasks.workers, readFigures, this.folder.saves, batch, code, this.level),
    );
    for (const { player, figures, lastWrite } of read.filter((one) => isWanted(one.player))) {
      entrants.set(player, figures);
      // A server can be killed between writing a try's last move and noting its end.
      if (figures.isOver) tasks.await(this.noteEnded(player, lastWrite));
    }
  }

  /** A try as it stands. Its history starts at the contest's level, which need not be a seed's board. */
  async readTry(player: Owner, workers: Workers): Promise<Result<Save & { id: string }, Phrase>> {
    const text = this.store.readTry(player);
    const save = text.ok ? await runJob(workers, parseTry, text.value, this.level.mode) : undefined;
    const practice = this.isPractice(player);
    const id = save?.id ?? digestOf(`${this.code} ${player}`);
    if (save) return ok({ ...save, id, opening: save.opening ?? this.openingOf(id), practice });
    const cannot = both('A try cannot be read', 'No se puede leer un intento');
    return fail(phrase`${cannot}: ${text.ok ? DAMAGED : text.error}.`);
  }

  async replayOf(player: Owner, workers: Workers): Promise<Result<Save, Phrase>> {
    const live = this.live.get(player)?.match.snapshot();
    const save = live ? ok(live) : await this.readTry(player, workers);
    return save.ok ? ok(await runJob(workers, withCheckedHistory, save.value)) : save;
  }

  /** Keeps a try's figures for the standings. */
  note(player: Owner, save: Save): void {
    // Nothing that a pupil does makes a task practice: a flight in plain mode has its mark too.
    if (save.practice && !this.isPractice(player) && !this.isTask)
      this.tasks.await(this.rewrite({ practice: [...this.file.practice, player] }));
    this.entrants.set(player, figuresOf(save, this.level));
  }

  /** Call it once their new try is on disk, in place of any that was struck out. */
  async noteBegun(player: Owner): Promise<void> {
    this.players.add(player);
    if (this.isStruck(player) || this.hasEnded(player)) await this.rewrite(this.without(player));
  }

  noteEnded(player: Owner, time = this.now): Promise<Written> {
    if (this.hasEnded(player) || this.isStruck(player)) return Promise.resolve(ok(undefined));
    const latest = this.isTask && this.entrants.has(player) ? this.triesOf(player).slice(-1) : [];
    const marks = [...this.file.marks, ...latest];
    return this.rewrite({ ended: new Map(this.file.ended).set(player, time), marks });
  }

  /** Sets another closing time, and opens it again if it had closed. */
  extend(closes: number): Promise<Written> {
    return this.rewrite({ closes, closed: undefined });
  }

  /** Every try that is still going ends where it stands. */
  close(): Promise<Written> {
    const { closes, closed } = this.file;
    const overdue = Math.max(0, Math.round(this.closingTimes.overdue(this.code)));
    const closing = {
      closes: Math.min(closes, this.now),
      closed: this.server.uptime.now() - overdue,
    };
    const written = this.rewrite(closed === undefined ? closing : {});
    for (const player of this.live.keys()) this.stopPlay(player);
    return written;
  }

  /** Voids a try. With `again`, its player may begin another. */
  strike(player: Owner, again: boolean): Promise<Written> {
    const ended = new Map(this.file.ended);
    if (again) ended.delete(player);
    else ended.set(player, ended.get(player) ?? this.now);
    const isMarked = this.hasEnded(player) && !this.isStruck(player);
    const last = isMarked ? this.file.marks.findLast((one) => one.player === player) : undefined;
    const marks = this.file.marks.filter((one) => one !== last);
    const written = this.rewrite({
      ended,
      marks,
      struck: [...this.without(player).struck, player],
    });
    this.stopPlay(player);
    return written;
  }

  async rename(player: Owner, name: string): Promise<void> {
    const match = this.live.get(player)?.match;
    const figures = this.entrants.get(player);
    match?.amend({ names: withRankedName(match.snapshot(), name).names });
    if (figures) this.entrants.set(player, { ...figures, name });
    await this.editTry(player, (text) => text.replace(NAME_LINE, name));
    this.notifyChange();
  }

  /** Deletes their try. If they opened the contest, it stays for the admins. */
  async forget(player: Owner): Promise<Written> {
    const removed = await this.store.removeTry(player);
    if (!removed.ok) return removed;
    this.players.delete(player);
    this.entrants.delete(player);
    return this.rewrite({
      ...this.without(player),
      marks: this.file.marks.filter((one) => one.player !== player),
      ...(player === this.owner && { owner: NOBODY }),
    });
  }

  /** Changes all that its owner wrote: its title, and its level's title and author. */
  async editLabels(edit: (text: string) => string): Promise<Written> {
    const { file, level } = this;
    const labels = {
      title: level.title && both(edit(level.title.en), edit(level.title.es)),
      author: level.author && edit(level.author),
    };
    if (!isDeepStrictEqual(labels, { title: level.title, author: level.author })) {
      const relabel = (text: string): string => text.replace(LABEL_LINES, edit);
      const written = await this.store.editLevel(relabel);
      if (!written.ok) return written;
      this.level = { ...level, ...labels };
      // Each try is a copy of the level.
      for (const { match } of this.live.values()) match.amend(labels);
      for (const player of this.players) await this.editTry(player, relabel);
    }
    const title = file.title && edit(file.title);
    return title === file.title ? ok(undefined) : this.rewrite({ title });
  }

  async erase(): Promise<Written> {
    if (this.file.closed === undefined) await this.close();
    // Tries that it has just stopped are still writing their last moves.
    await Promise.all([...this.live.values()].map((session) => session.close()));
    this.players.clear();
    this.entrants.clear();
    this.notifyChange();
    return this.store.erase();
  }

  private async editTry(player: Owner, edit: (text: string) => string): Promise<void> {
    const live = this.live.get(player)?.match.snapshot();
    const text = live ? ok(formatSave(live, 'en')) : this.store.readTry(player);
    if (!text.ok) return;
    const edited = edit(text.value);
    if (live || edited !== text.value) await this.store.keepTry(player, edited);
  }

  private stopPlay(player: Owner): void {
    const session = this.live.get(player);
    if (session && !session.match.outcome) this.tasks.await(session.abandon([]));
  }

  private without(player: Owner): Pick<ContestFile, 'ended' | 'practice' | 'struck'> {
    const { ended, practice, struck } = this.file;
    return {
      ended: new Map([...ended].filter(([one]) => one !== player)),
      practice: practice.filter((one) => one !== player),
      struck: struck.filter((one) => one !== player),
    };
  }

  private get now(): number {
    return this.tasks.date().getTime();
  }

  /** A pupil's row has their whole name, which only they and the teacher are shown. */
  private markOf(player: Owner): Pick<ContestRow, 'mark'> & Partial<Pick<ContestRow, 'name'>> {
    const enrolment = this.isTask ? this.server.classes.enrolmentOf(player) : undefined;
    const mark = Math.max(0, ...this.triesOf(player).map((one) => one.mark));
    return { mark, ...(enrolment && { name: wholeNameIn(enrolment.group, enrolment.pupil) }) };
  }

  private blankRow(owner: Owner, rank: number): ContestRow {
    const name =
      this.entrants.get(owner)?.name ??
      orIfUnreadable([], () => this.server.folder.names.ownedBy(owner)).at(-1) ??
      '?';
    const status = this.isStruck(owner) ? 'struck' : 'unreadable';
    const { figures } = tallyOf(this.level.mode, this.level.state);
    return {
      rank,
      owner,
      name,
      ...this.markOf(owner),
      status,
      finished: this.file.ended.get(owner),
      score: 0,
      seconds: 0,
      figures: figures.map(([title]) => [title, 0] as const),
    };
  }

  private rewrite(change: Partial<ContestFile>): Promise<Written> {
    this.file = { ...this.file, ...change };
    this.notifyChange();
    return this.store.writeFile();
  }
}
