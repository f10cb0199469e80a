import { fail, ok, type Result } from '../../core/result';
import { DAY_MS } from '../../core/time';
import { humanSeatsIn } from '../../games/mode';
import type { ModeList } from '../../games/mode-list';
import { startOf } from '../../games/game-record';
import { formatSave, isLevel, parseSave, type Save } from '../../games/save';
import type { ContestFile } from '../../repository/contests/contest-file';
import { ContestFolder } from '../../repository/contests/contest-folder';
import { tryReading } from '../../repository/disk/files';
import type { Written } from '../../repository/disk/write';
import { replacingNames } from '../../repository/scores/edit-table';
import { isSameName } from '../../repository/server/name-register';
import type { Owner } from '../../repository/server/server-folder';
import { both, type Phrase } from '../../text/phrase';
import { inert } from '../../text/width';
import type { Codes } from '../codes';
import type { Viewer } from './access';
import { Contest, type ContestServer } from './contest';
import { CONTEST_LIMITS as LIMITS } from './limits';
import { isTooLong, LONG_TITLE } from './title';

export interface ContestHost extends ContestServer {
  readonly modes: ModeList;
  readonly codes: Codes;
  readonly log: (event: string) => void;
}

export interface ContestPlan extends Viewer {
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
  'There is no room for another contest. Delete an old one first, or ask the host to.',
  'No hay sitio para otro concurso. Borra antes uno antiguo, o pídeselo al anfitrión.',
);

/** All of one server's contests, open and closed. Each stays until someone deletes it. */
export class Contests {
  private readonly folder: ContestFolder;
  private readonly all = new Map<string, Contest>();
  /** With their owners. Nothing else may take their codes, nor those of the damaged. */
  private readonly beingWritten = new Map<string, Owner>();
  private readonly damaged = new Set<string>();

  constructor(private readonly host: ContestHost) {
    const { path, failures } = host.folder;
    this.folder = new ContestFolder(path, (write) => failures.watch(write));
    host.codes.register(
      'contest',
      (code) => this.all.has(code) || this.beingWritten.has(code) || this.damaged.has(code),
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
        this.damaged.add(code);
        host.log(`contest ${code} cannot be read`);
      }
    }
  }

  find(code: string): Contest | undefined {
    return this.all.get(code);
  }

  isDamaged(code: string): boolean {
    return this.damaged.has(code);
  }

  /** Those that a player has opened or entered, or for an admin all of them. Latest first. */
  of(player: Owner, isAdmin = false): Contest[] {
    return [...this.all.values()]
      .filter(({ owner, players }) => isAdmin || owner === player || players.has(player))
      .sort((one, other) => other.opened - one.opened);
  }

  /** Whether a player must keep their place on the server, since a contest is theirs or has their row. */
  needs(player: Owner): boolean {
    return this.of(player).length > 0;
  }

  /** Whose rows have this name, for one that is no longer any player's. */
  async entrantsNamed(name: string): Promise<Owner[]> {
    const found = new Set<Owner>();
    for (const contest of [...this.all.values()]) {
      for (const row of await contest.standings())
        if (isSameName(row.name, name)) found.add(row.owner);
    }
    return [...found];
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
      struck: [],
    };
    this.beingWritten.set(code, owner);
    const written = await folder.create(code, file, formatSave(level, 'en'));
    this.beingWritten.delete(code);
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

  /** Their tries go. The contests that they opened stay, for the admins. */
  async forget(player: Owner): Promise<Written> {
    const written = await Promise.all([
      ...this.of(player).map((contest) => contest.forget(player)),
      ...[...this.damaged].map((code) => this.folder.removeTry(code, player)),
    ]);
    return written.find((one) => !one.ok) ?? ok(undefined);
  }

  /** In titles and authors, whoever wrote them. */
  async replaceNames(names: readonly string[], replacement: string): Promise<Written> {
    const edit = replacingNames(names, replacement) ?? String;
    for (const contest of [...this.all.values()]) {
      const written = await contest.editLabels(edit);
      if (!written.ok) return written;
    }
    return ok(undefined);
  }

  /** This and the next two are for whoever `manages` the contest, and are logged. */
  close(contest: Contest, by: Viewer): Promise<Written> {
    this.host.log(`contest ${contest.code} closed by ${by.owner}`);
    return contest.close();
  }

  strike(contest: Contest, player: Owner, again: boolean, by: Viewer): Promise<Written> {
    const what = again ? 'struck out and granted again' : 'struck out';
    this.host.log(`contest ${contest.code}: the try of ${player} ${what} by ${by.owner}`);
    return contest.strike(player, again);
  }

  /** With all its tries. One that cannot be wholly deleted counts as damaged from then on. */
  async delete(code: string, by: Viewer): Promise<Written> {
    this.host.log(`contest ${code} deleted by ${by.owner}`);
    const contest = this.all.get(code);
    this.all.delete(code);
    this.damaged.add(code);
    const erased = await (contest?.erase() ?? this.folder.remove(code));
    if (erased.ok) this.damaged.delete(code);
    return erased;
  }

  /** As the server stops, the last chance for what a failing disk has refused. */
  async stop(): Promise<void> {
    for (const { store } of this.all.values()) {
      await store.flush();
      store.stop();
    }
  }

  private contestOf(code: string, file: ContestFile, level: Save, players: Owner[]): Contest {
    return new Contest(code, file, level, new Set(players), this.folder, this.host);
  }

  private faultOf({ owner, isAdmin, level, title = '', closes }: ContestPlan): Phrase | undefined {
    const { mode, state, daily } = level;
    const lasts = closes - this.host.tasks.date().getTime();
    const own = this.of(owner).filter((contest) => contest.owner === owner);
    const beingWritten = [...this.beingWritten.values()].filter((one) => one === owner).length;
    if (humanSeatsIn(mode, state).length !== 1) return NOT_ALONE;
    if (mode.rules.outcome(state)) return ALREADY_OVER;
    if (daily !== undefined) return IS_DAILY;
    if (!(lasts > 0 && lasts <= LIMITS.mostDays * DAY_MS)) return BAD_TIME;
    if (isTooLong(title)) return LONG_TITLE;
    if (own.filter(({ isOpen }) => isOpen).length + beingWritten >= LIMITS.openAPlayer)
      return TOO_MANY_OWN;
    const isFull =
      own.length >= LIMITS.keptAPlayer || this.all.size + this.beingWritten.size >= LIMITS.aServer;
    return isFull && !isAdmin ? TOO_MANY_KEPT : undefined;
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
    firstSeen: undefined,
    practice: false,
    edited: save.edited || wasPlayed,
    moves: [],
  };
}
