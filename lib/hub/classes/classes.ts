import { createHash, createHmac, randomBytes } from 'node:crypto';
import { fail, ok, type Result } from '../../core/result';
import { orIfUnreadable, tryReading } from '../../repository/disk/files';
import { JobQueue } from '../../repository/disk/write';
import { ClassFolder, type Pupil, type SchoolClass } from '../../repository/server/class-folder';
import type { Owner, ServerFolder } from '../../repository/server/server-folder';
import { quoted } from '../../repository/syntax/problems';
import { fold } from '../../text/keywords';
import { NAME_WIDTH } from '../../text/names';
import { both, phrase, type Phrase } from '../../text/phrase';
import { cut, inert, widthOf } from '../../text/width';
import { shortNameOf } from './class-list-names';
import { keyOfCode, pupilCode } from './pupil-code';

export type { Pupil, SchoolClass };

/** docs/class.md states each of these. */
export const CLASS_LIMITS = { nameColumns: 20, pupils: 200, tasks: 500, tries: 20, mostDays: 366 };

const BAD_NAME = both(
  `A class's name has 1 to ${CLASS_LIMITS.nameColumns} characters, and no spaces.`,
  `El nombre de una clase tiene de 1 a ${CLASS_LIMITS.nameColumns} caracteres, sin espacios.`,
);
const TOO_MANY = both(
  `A class may have at most ${CLASS_LIMITS.pupils} pupils.`,
  `Una clase puede tener como máximo ${CLASS_LIMITS.pupils} alumnos.`,
);
const CANNOT_READ = both('The classes cannot be read', 'No se pueden leer las clases');
const GONE = both('That class is no longer here.', 'Esa clase ya no existe.');

export interface Enrolment {
  readonly group: SchoolClass;
  readonly pupil: Pupil;
  readonly owner: Owner;
}

/** It does not depend on the code, so a pupil keeps their folder through a reset. */
export function ownerOfPupil({ id }: SchoolClass, pupil: Pupil): Owner {
  return `pupil-${createHash('sha256').update(`${id} ${pupil.id}`).digest('hex').slice(0, 32)}`;
}

/** Those who are in the class now, by number. */
export function rollOf({ pupils }: SchoolClass): Pupil[] {
  return pupils.filter(({ isRemoved }) => !isRemoved).sort((one, other) => one.id - other.id);
}

/** What others see. Where two in a class would share it, each has the number on their card. */
export function shortNameIn(group: SchoolClass, { id, name }: Pupil): string {
  const short = shortNameOf(name);
  const isShared = rollOf(group).some(
    (other) => other.id !== id && fold(shortNameOf(other.name)) === fold(short),
  );
  return isShared ? `${cut(short, NAME_WIDTH - 4).trim()} ${id}` : short;
}

/** For a list that has no numbers: a name that two pupils share is given one. */
export function wholeNameIn(group: SchoolClass, { id, name }: Pupil): string {
  const isShared = rollOf(group).some((other) => other.id !== id && other.name === name);
  return isShared ? `${name} (${id})` : name;
}

function wordsIn(name: string): string[] {
  return name
    .split(/[\s,.]+/)
    .filter((word) => word !== '')
    .map(fold);
}

/** "García Pérez, María" is "maria garcia perez". */
const keyOf = (name: string): string => wordsIn(name).sort().join(' ');

/** `typed` is a pupil's number, their whole name, or words that are in nobody else's. */
export function findPupil(group: SchoolClass, typed: string): Result<Pupil, Phrase> {
  const roll = rollOf(group);
  const words = wordsIn(typed);
  const exact = roll.filter(({ id, name }) => String(id) === typed || keyOf(name) === keyOf(typed));
  const partly = roll.filter(
    ({ name }) => words.length > 0 && words.every((word) => wordsIn(name).includes(word)),
  );
  const found = exact.length > 0 ? exact : partly;
  if (found.length === 1) return ok(found[0]);
  const [who, list] = [quoted(typed), found.map(({ id, name }) => `${id} (${name})`).join(', ')];
  return fail(
    found.length === 0
      ? both(`Nobody in ${group.name} is called ${who}.`, `En ${group.name} nadie se llama ${who}.`)
      : both(
          `Several pupils are called ${who}. Give a number: ${list}.`,
          `Varios alumnos se llaman ${who}. Indica un número: ${list}.`,
        ),
  );
}

/** With the pupils of `names` that it lacks. A removed one who is in the list comes back. */
function withNames(group: SchoolClass, names: readonly string[]): SchoolClass {
  const unmatched = group.pupils.toSorted(
    (one, other) => Number(!!one.isRemoved) - Number(!!other.isRemoved),
  );
  const pupils: Pupil[] = [];
  let { lastPupil } = group;
  for (const name of names) {
    const isSame = (pupil: Pupil): boolean =>
      [pupil.name, pupil.listedAs ?? ''].map(keyOf).includes(keyOf(name));
    const at = unmatched.findIndex(isSame);
    pupils.push(
      at < 0
        ? { id: ++lastPupil, name, resets: 0 }
        : { ...unmatched.splice(at, 1)[0], isRemoved: false },
    );
  }
  return {
    ...group,
    lastPupil,
    pupils: [...pupils, ...unmatched].sort((one, other) => one.id - other.id),
  };
}

interface Register {
  readonly classes: Map<string, SchoolClass>;
  readonly damaged: readonly string[];
  /** Only those who are in their class now. */
  readonly byOwner: Map<Owner, Enrolment>;
  readonly byCode: Map<string, Enrolment>;
  secret?: string;
}

/** All of one server's classes. They are few and small, so they are read once and kept in memory. */
export class Classes {
  private readonly folder: ClassFolder;
  private readonly changes = new JobQueue();
  private loaded?: Register;

  constructor({ path, failures }: ServerFolder) {
    this.folder = new ClassFolder(path, (write) => failures.watch(write));
  }

  /** Throws if the folder cannot be read, so that a pupil is never taken for a stranger. */
  get exist(): boolean {
    return this.register.classes.size > 0 || this.register.damaged.length > 0;
  }

  /** Throws likewise. */
  pupilWithCode(typed: string): Enrolment | undefined {
    return this.register.byCode.get(keyOfCode(typed));
  }

  enrolmentOf(owner: Owner): Enrolment | undefined {
    return owner.startsWith('pupil-') ? this.registerIfReadable?.byOwner.get(owner) : undefined;
  }

  withId(id: string | undefined): SchoolClass | undefined {
    return id === undefined ? undefined : this.registerIfReadable?.classes.get(id);
  }

  get all(): SchoolClass[] {
    return [...(this.registerIfReadable?.classes.values() ?? [])];
  }

  /** A teacher's classes by name, and the files of anyone's that are damaged. */
  listOf(teacher: Owner): Result<{ classes: SchoolClass[]; damaged: readonly string[] }, Phrase> {
    const register = tryReading(() => this.register);
    if (!register.ok) return fail(phrase`${CANNOT_READ}: ${register.error}.`);
    const classes = this.all
      .filter((group) => group.teacher === teacher)
      .sort((one, other) => one.name.localeCompare(other.name, 'es', { numeric: true }));
    return ok({ classes, damaged: register.value.damaged });
  }

  find(teacher: Owner, name: string): Result<SchoolClass, Phrase> {
    const list = this.listOf(teacher);
    if (!list.ok) return list;
    const group = list.value.classes.find((one) => fold(one.name) === fold(name));
    const which = quoted(name);
    return group
      ? ok(group)
      : fail(
          both(`You have no class called ${which}.`, `No tienes ninguna clase llamada ${which}.`),
        );
  }

  /** Undefined if the server has lost its secret. Opening any class makes a new one. */
  codeOf(
    group: SchoolClass,
    { id, resets }: Pupil,
    secret = this.register.secret,
  ): string | undefined {
    return (
      secret &&
      pupilCode(createHmac('sha256', secret).update(`${group.id} ${id} ${resets}`).digest())
    );
  }

  /** Opens the class if it is new. Gives the pupils who were not in it. */
  enrol(
    teacher: Owner,
    name: string,
    names: readonly string[],
  ): Promise<Result<{ group: SchoolClass; added: Pupil[] }, Phrase>> {
    return this.changes.run(async () => {
      if (
        !/^\S+$/.test(name) ||
        name !== inert(name) ||
        name.length > 80 ||
        widthOf(name) > CLASS_LIMITS.nameColumns
      )
        return fail(BAD_NAME);
      const list = this.listOf(teacher);
      if (!list.ok) return list;
      const found = this.find(teacher, name);
      const id = randomBytes(8).toString('hex');
      const before = found.ok
        ? found.value
        : { id, name, teacher, lastPupil: 0, pupils: [], tasks: [] };
      const group = withNames(before, names);
      if (rollOf(group).length > CLASS_LIMITS.pupils) return fail(TOO_MANY);
      if (this.register.secret === undefined) {
        const made = await this.folder.makeSecret();
        if (!made.ok) return made;
        this.loaded = undefined;
      }
      const written = await this.write(group);
      const known = new Set(rollOf(before).map((pupil) => pupil.id));
      return written.ok
        ? ok({ group, added: rollOf(group).filter((pupil) => !known.has(pupil.id)) })
        : written;
    });
  }

  /** `edit` gets the class as it then stands. If the write fails, nothing changes. */
  change(
    { id }: SchoolClass,
    edit: (group: SchoolClass) => SchoolClass,
  ): Promise<Result<SchoolClass, Phrase>> {
    return this.changes.run(async () => {
      const group = this.withId(id);
      return group ? this.write(edit(group)) : fail(GONE);
    });
  }

  /** With no pupil from `edit`, the class no longer has them at all. */
  changePupil(
    group: SchoolClass,
    { id }: Pupil,
    edit: (pupil: Pupil) => Pupil | undefined,
  ): Promise<Result<SchoolClass, Phrase>> {
    return this.change(group, (now) => ({
      ...now,
      pupils: now.pupils.flatMap((pupil) => (pupil.id === id ? (edit(pupil) ?? []) : pupil)),
    }));
  }

  /** Takes a player who is being erased out of their class, even if they had been removed from it. */
  async forget(owner: Owner): Promise<Result<unknown, Phrase>> {
    for (const group of owner.startsWith('pupil-') ? this.all : []) {
      const pupil = group.pupils.find((one) => ownerOfPupil(group, one) === owner);
      if (pupil) return this.changePupil(group, pupil, () => undefined);
    }
    return ok(undefined);
  }

  remove(group: SchoolClass): Promise<Result<void, Phrase>> {
    return this.changes.run(async () => {
      const removed = await this.folder.remove(group);
      if (removed.ok) this.index(this.register, group.id);
      return removed;
    });
  }

  private get register(): Register {
    if (this.loaded) return this.loaded;
    const { classes, damaged } = this.folder.read();
    const secret = this.folder.readSecret();
    const register = { damaged, secret, classes: new Map(), byOwner: new Map(), byCode: new Map() };
    for (const group of classes) this.index(register, group.id, group);
    return (this.loaded = register);
  }

  private get registerIfReadable(): Register | undefined {
    return orIfUnreadable(undefined, () => this.register);
  }

  private async write(group: SchoolClass): Promise<Result<SchoolClass, Phrase>> {
    const written = await this.folder.write(group);
    if (!written.ok) return written;
    if (this.loaded) this.index(this.loaded, group.id, group);
    return ok(group);
  }

  /** Puts `group` in the place of the class with that id. */
  private index(
    { classes, byOwner, byCode, secret }: Register,
    id: string,
    group?: SchoolClass,
  ): void {
    if (classes.delete(id))
      for (const index of [byOwner, byCode])
        for (const [key, one] of index) if (one.group.id === id) index.delete(key);
    if (!group) return;
    classes.set(id, group);
    for (const pupil of rollOf(group)) {
      const enrolment = { group, pupil, owner: ownerOfPupil(group, pupil) };
      const code = secret && this.codeOf(group, pupil, secret);
      byOwner.set(enrolment.owner, enrolment);
      if (code) byCode.set(keyOfCode(code), enrolment);
    }
  }
}
