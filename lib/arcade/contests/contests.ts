import { fail, ok, type Result } from '../../core/result';
import type { TaskScope } from '../../core/task-scope';
import { DAY_MS } from '../../core/time';
import { humanSeatsIn } from '../../games/mode';
import type { ModeList } from '../../games/mode-list';
import { startOf } from '../../games/game-record';
import { formatSave, isLevel, parseSave, type Save } from '../../games/save';
import type { ContestFile } from '../../repository/contests/contest-file';
import { ContestFolder } from '../../repository/contests/contest-folder';
import { tryReading } from '../../repository/disk/files';
import type { Owner, ServerFolder } from '../../repository/server/server-folder';
import { both, type Phrase } from '../../text/phrase';
import { inert } from '../../text/width';
import type { Codes } from '../codes';
import { Contest } from './contest';
import { CONTEST_LIMITS as LIMITS } from './limits';
import { isTooLong, LONG_TITLE } from './title';

export interface ContestHost {
  readonly folder: ServerFolder;
  readonly modes: ModeList;
  readonly tasks: TaskScope;
  readonly codes: Codes;
  readonly log: (event: string) => void;
}

export interface ContestPlan {
  readonly owner: Owner;
  /** The position that everyone starts from. */
  readonly level: Save;
  readonly title?: string;
  /** Milliseconds since 1970. */
  readonly closes: number;
}

const NOT_ALONE = both(
  'In a contest each person plays alone. Choose the computer as the opponent.',
  'En un concurso cada persona juega sola. Elige a la computadora como rival.',
);
const ALREADY_OVER = both('That game is already over.', 'Esa partida ya terminó.');
const IS_DAILY = both(
  'A daily game cannot be the level of a contest.',
  'Una partida del día no puede ser el nivel de un concurso.',
);
const BAD_TIME = both(
  `A contest must close in the future, and within ${LIMITS.mostDays} days.`,
  `Un concurso debe cerrar en el futuro, y en ${LIMITS.mostDays} días como mucho.`,
);
const TOO_MANY_OWN = both(
  `You already have ${LIMITS.openAPlayer} open contests. Close one first.`,
  `Ya tienes ${LIMITS.openAPlayer} concursos abiertos. Cierra uno antes.`,
);
const TOO_MANY_KEPT = both(
  'There is no room for another contest until an old one expires.',
  'No hay sitio para otro concurso hasta que caduque uno antiguo.',
);

/** All of one server's contests, open and closed. */
export class Contests {
  private readonly folder: ContestFolder;
  private readonly all = new Map<string, Contest>();
  /** Those whose files are being written, or cannot be read. Nothing else may take their codes. */
  private readonly reserved = new Map<string, Owner | undefined>();

  constructor(private readonly host: ContestHost) {
    const { path, failures } = host.folder;
    this.folder = new ContestFolder(path, (write) => failures.watch(write));
    host.codes.register(
      'contest',
      (code) => this.reserved.has(code) || this.find(code) !== undefined,
    );
  }

  /** Takes up the contests that were there when the server last stopped. */
  restore(): void {
    const { folder, host } = this;
    const codes = tryReading(() => folder.codes());
    if (!codes.ok) return host.log(`contests cannot be read: ${codes.error.en}`);
    for (const code of codes.value) {
      const read = tryReading(() => {
        const [file, level] = [
          folder.read(code),
          parseSave(folder.readLevel(code), host.modes).value,
        ];
        return file && level && this.contestOf(code, file, level, folder.entrantsOf(code));
      });
      if (read.ok && read.value) this.all.set(code, read.value);
      else {
        this.reserved.set(code, undefined);
        host.log(`contest ${code} cannot be read`);
      }
    }
    this.expire();
  }

  find(code: string): Contest | undefined {
    this.expire();
    return this.all.get(code);
  }

  /** Those that a player has opened or entered, latest first. */
  of(player: Owner): Contest[] {
    this.expire();
    return [...this.all.values()]
      .filter(({ owner, players }) => owner === player || players.has(player))
      .sort((one, other) => other.opened - one.opened);
  }

  /** Whether a player must keep their place on the server, to see or to finish a contest. */
  needs(player: Owner): boolean {
    return this.of(player).some(({ owner, isOpen }) => isOpen || owner === player);
  }

  async open(plan: ContestPlan): Promise<Result<Contest, Phrase>> {
    const { folder, host } = this;
    const { owner, closes } = plan;
    const title = inert(plan.title ?? '').trim() || undefined;
    const level = asLevel(plan.level);
    const fault = this.faultOf({ ...plan, level, title });
    if (fault) return fail(fault);
    const code = host.codes.create();
    const file = {
      title,
      owner,
      opened: host.tasks.date().getTime(),
      closes,
      ended: new Map(),
      practice: [],
    };
    this.reserved.set(code, owner);
    const written = await folder.create(code, file, formatSave(level, 'en'));
    this.reserved.delete(code);
    if (!written.ok) return written;
    const contest = this.contestOf(code, file, level, []);
    this.all.set(code, contest);
    host.log(`contest ${code} opened by ${owner}`);
    return ok(contest);
  }

  async rename(player: Owner, name: string): Promise<void> {
    for (const contest of this.of(player)) {
      await contest.rename(player, name);
      contest.notifyChange();
    }
  }

  /** Their tries go, and so do the contests that they opened. */
  async forget(player: Owner): Promise<void> {
    for (const contest of this.of(player)) {
      await (contest.owner === player ? this.remove(contest) : contest.forget(player));
    }
  }

  /** As the server stops, the last chance for what a failing disk has refused. */
  async close(): Promise<void> {
    for (const { store } of this.all.values()) {
      await store.flush();
      store.stop();
    }
  }

  private contestOf(code: string, file: ContestFile, level: Save, players: Owner[]): Contest {
    const { tasks, folder } = this.host;
    return new Contest(code, file, level, new Set(players), this.folder, tasks, folder.names);
  }

  private faultOf({ owner, level, title = '', closes }: ContestPlan): Phrase | undefined {
    const { mode, state, daily } = level;
    const lasts = closes - this.host.tasks.date().getTime();
    const own = this.of(owner).filter((contest) => contest.owner === owner);
    const beingWritten = [...this.reserved.values()].filter((one) => one === owner).length;
    if (humanSeatsIn(mode, state).length !== 1) return NOT_ALONE;
    if (mode.rules.outcome(state)) return ALREADY_OVER;
    if (daily !== undefined) return IS_DAILY;
    if (!(lasts > 0 && lasts <= LIMITS.mostDays * DAY_MS)) return BAD_TIME;
    if (isTooLong(title)) return LONG_TITLE;
    if (own.filter(({ isOpen }) => isOpen).length + beingWritten >= LIMITS.openAPlayer)
      return TOO_MANY_OWN;
    const isFull =
      own.length >= LIMITS.keptAPlayer || this.all.size + this.reserved.size >= LIMITS.aServer;
    return isFull ? TOO_MANY_KEPT : undefined;
  }

  private expire(): void {
    const { tasks } = this.host;
    const oldest = tasks.date().getTime() - LIMITS.keptDays * DAY_MS;
    for (const contest of this.all.values())
      if (contest.closes <= oldest) tasks.await(this.remove(contest));
  }

  private async remove(contest: Contest): Promise<void> {
    const { code } = contest;
    this.all.delete(code);
    this.reserved.set(code, undefined);
    await contest.close();
    // Tries that it has just stopped are still writing their last moves.
    await Promise.all([...contest.live.values()].map((session) => session.close()));
    await contest.store.erase();
    this.reserved.delete(code);
    this.host.log(`contest ${code} removed`);
  }
}

/** The position alone: nothing of whoever has played it before. */
function asLevel(given: Save): Save {
  const save = isLevel(given) ? startOf(given) : given;
  const wasPlayed = save.moves === undefined || save.moves.length > 0;
  const names = save.names.map(() => undefined);
  return {
    ...save,
    id: undefined,
    names,
    seconds: 0,
    practice: false,
    edited: save.edited || wasPlayed,
    moves: [],
  };
}
