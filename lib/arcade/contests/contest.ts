import { Alarm } from '../../core/clock';
import { fail, ok, type Result } from '../../core/result';
import type { TaskScope } from '../../core/task-scope';
import { finish, finishInSlices, nextTurn, type Work } from '../../core/work';
import { fullTitleOf, rankedSeatIn } from '../../games/mode';
import { ModeList } from '../../games/mode-list';
import { formatSave, isLevel, parseSave, verify, type Save } from '../../games/save';
import { playThrough } from '../../games/timeline';
import type { ContestFile } from '../../repository/contests/contest-file';
import type { ContestFolder } from '../../repository/contests/contest-folder';
import { orIfUnreadable } from '../../repository/disk/files';
import type { Written } from '../../repository/disk/write';
import type { Owner, ServerFolder } from '../../repository/server/server-folder';
import { digestOf } from '../../session/game-id';
import { withRankedName } from '../../session/ranking';
import type { Session } from '../../session/session';
import { ranked, statusOf, tallyOf, type Entrant, type TryStatus } from '../../session/standings';
import { both, phrase, type Phrase, type Words } from '../../text/phrase';
import { ContestStore } from './contest-store';
import { StandingsFeed } from './standings-feed';

export interface ContestRow extends Omit<Entrant, 'status'> {
  readonly status: TryStatus | 'unreadable';
  readonly rank: number;
  readonly owner: Owner;
  /** When the try ended, in milliseconds since 1970. */
  readonly finished?: number;
}

const DAMAGED = both('its file is damaged', 'su archivo está dañado');

/** A race that people enter when they like, once each, until it closes. */
export class Contest {
  /** The tries that are being played just now. */
  readonly live = new Map<Owner, Session>();
  readonly store: ContestStore;
  readonly feed: StandingsFeed<ContestRow>;
  private readonly closing: Alarm;
  /** Each try as it was last written. They are read when first asked for. */
  private readonly entrants = new Map<Owner, Entrant>();

  constructor(
    readonly code: string,
    private file: ContestFile,
    readonly level: Save,
    /** Everyone who has begun. */
    readonly players: Set<Owner>,
    folder: ContestFolder,
    private readonly tasks: TaskScope,
    private readonly names: ServerFolder['names'],
  ) {
    this.store = new ContestStore(code, folder, tasks, () => this.file);
    this.feed = new StandingsFeed(tasks, () => this.standings());
    this.closing = new Alarm(tasks);
    if (this.isOpen) this.closing.after(file.closes - this.now, () => this.stopPlay());
  }

  get owner(): Owner {
    return this.file.owner;
  }

  get title(): Words {
    return this.file.title ?? this.level.title ?? fullTitleOf(this.level.mode);
  }

  get opened(): number {
    return this.file.opened;
  }

  get closes(): number {
    return this.file.closes;
  }

  get isOpen(): boolean {
    return this.now < this.file.closes;
  }

  hasEnded(player: Owner): boolean {
    return this.file.ended.has(player);
  }

  isPractice(player: Owner): boolean {
    return this.file.practice.includes(player);
  }

  /** The id of a player's try. */
  idOf(player: Owner): string {
    return digestOf(`${this.code} ${this.file.opened} ${player}`);
  }

  /** Someone has begun, moved or ended, or it has closed. */
  notifyChange(): void {
    this.feed.noteChange();
  }

  /** Everyone who began, best first. A try that cannot be read comes last, and is read again next time. */
  async standings(): Promise<ContestRow[]> {
    for (const player of [...this.players].filter((one) => !this.entrants.has(one))) {
      await nextTurn();
      const save = this.readTry(player);
      if (save.ok && !this.entrants.has(player)) this.note(player, save.value);
    }
    for (const [player, session] of this.live) this.note(player, session.match.snapshot());
    const rows = [...this.entrants].map(([owner, entrant]) => {
      const finished = this.file.ended.get(owner);
      const isCutShort = entrant.status === 'playing' && (finished !== undefined || !this.isOpen);
      const status = isCutShort ? (finished === undefined ? 'unfinished' : 'left') : entrant.status;
      return { ...entrant, status, owner, finished } as const;
    });
    const unreadable = [...this.players].filter((one) => !this.entrants.has(one));
    return [...ranked(rows), ...unreadable.map((one) => this.blankRow(one, rows.length + 1))];
  }

  /** A try as it stands. Its history starts at the contest's level, which need not be a seed's board. */
  readTry(player: Owner): Result<Save & { id: string }, Phrase> {
    const text = this.store.readTry(player);
    const read = text.ok ? parseSave(text.value, new ModeList([this.level.mode])).value : undefined;
    // A titled level's file holds its start and its moves, and any other holds its position.
    const save = read && isLevel(read) ? finish(verify(read)) : read;
    const practice = this.isPractice(player);
    if (save) return ok({ ...save, id: this.idOf(player), opening: this.level.state, practice });
    const cannot = both('A try cannot be read', 'No se puede leer un intento');
    return fail(phrase`${cannot}: ${text.ok ? DAMAGED : text.error}.`);
  }

  async replayOf(player: Owner): Promise<Result<Save, Phrase>> {
    const live = this.live.get(player)?.match.snapshot();
    const save = live ? ok(live) : this.readTry(player);
    return save.ok ? ok(await finishInSlices(withCheckedHistory(save.value))) : save;
  }

  /** Keeps a try's figures for the standings. */
  note(player: Owner, { mode, state, names, seconds, practice }: Save): void {
    const name = names[rankedSeatIn(mode, state) - 1] ?? '';
    const status = practice ? 'practice' : statusOf(mode, state);
    if (practice && !this.isPractice(player))
      this.tasks.await(this.rewrite({ practice: [...this.file.practice, player] }));
    this.entrants.set(player, { ...tallyOf(mode, state), name, seconds, status });
  }

  noteEnded(player: Owner): Promise<Written> {
    if (this.hasEnded(player)) return Promise.resolve(ok(undefined));
    return this.rewrite({ ended: new Map(this.file.ended).set(player, this.now) });
  }

  async close(): Promise<Written> {
    const { closes } = this.file;
    const written = await this.rewrite({ closes: Math.min(closes, this.now) });
    if (written.ok) this.stopPlay();
    else this.file = { ...this.file, closes };
    return written;
  }

  async rename(player: Owner, name: string): Promise<void> {
    const save =
      this.players.has(player) && !this.live.has(player) ? this.readTry(player) : undefined;
    if (!save?.ok) return;
    const renamed = withRankedName(save.value, name);
    await this.store.keepTry(player, formatSave(renamed, 'en'));
    this.note(player, renamed);
  }

  async forget(player: Owner): Promise<void> {
    if (!this.players.delete(player)) return;
    this.entrants.delete(player);
    await this.store.removeTry(player);
    await this.rewrite({
      ended: new Map([...this.file.ended].filter(([one]) => one !== player)),
      practice: this.file.practice.filter((one) => one !== player),
    });
  }

  /** Every try that is still going ends where it stands. */
  stopPlay(): void {
    this.closing.cancel();
    for (const session of this.live.values()) {
      if (!session.match.outcome) this.tasks.await(session.abandon([]));
    }
    this.notifyChange();
  }

  private get now(): number {
    return this.tasks.date().getTime();
  }

  private blankRow(owner: Owner, rank: number): ContestRow {
    const name = orIfUnreadable([], () => this.names.ownedBy(owner)).at(-1) ?? '?';
    const { figures } = tallyOf(this.level.mode, this.level.state);
    return {
      ...{ rank, owner, name, status: 'unreadable', finished: this.file.ended.get(owner) },
      ...{ score: 0, seconds: 0, figures: figures.map(([title]) => [title, 0] as const) },
    };
  }

  private rewrite(change: Partial<ContestFile>): Promise<Written> {
    this.file = { ...this.file, ...change };
    this.notifyChange();
    return this.store.writeFile();
  }
}

/** A replay needs a history that the rules accept, and a try's file may have been edited. */
function* withCheckedHistory(save: Save): Work<Save> {
  const end = yield* playThrough(save.mode, save.opening, save.moves ?? []);
  return end === undefined ? { ...save, moves: undefined } : save;
}
