import { randomBytes } from 'node:crypto';
import { basename, join } from 'node:path';
import { both, type Phrase } from '../../text/phrase';
import { isTextFile, namesIn, readTextOrThrow } from '../disk/files';
import { readLines } from '../disk/small-files';
import { attempt, removePath, writeText, type WatchWrite, type Written } from '../disk/write';
import { anyWord, field, formatUpTo, freeText, MAX_COUNT, wholeNumber } from '../syntax/fields';
import { contentRows, parseSheet } from '../syntax/sheet';
import { SheetReader } from '../syntax/sheet-reader';
import { SheetWriter } from '../syntax/sheet-writer';
import type { Owner } from './player-register';

export interface Pupil {
  /** Their number in the class. It is never given to anyone else. */
  readonly id: number;
  readonly name: string;
  /** How many times their code has been reset. */
  readonly resets: number;
  /** They cannot come in, and are in no list, but their marks are kept. */
  readonly isRemoved?: boolean;
  /** Their name in the school's list, if they have been renamed since. */
  readonly listedAs?: string;
}

/** What classes/ID.txt holds. */
export interface SchoolClass {
  /** Random, and so the same name can be given to another class later. */
  readonly id: string;
  readonly name: string;
  readonly teacher: Owner;
  readonly lastPupil: number;
  readonly pupils: readonly Pupil[];
  /** Their codes, oldest first. It is written before a task is, and may name ones that are gone. */
  readonly tasks: readonly string[];
}

const FORMAT = formatUpTo(2);
const NAME = field('name', 'nombre', freeText);
const TEACHER = field('teacher', 'docente', anyWord);
const LAST_PUPIL = field('last', 'ultimo', wholeNumber(0, MAX_COUNT));
const PUPILS = both('pupils', 'alumnos');
const REMOVED = both('removed', 'retirados');
const LISTED = both('listed', 'lista');
const TASKS = both('tasks', 'tareas');

const PUPIL_ROW = /^(\d+)\s+(\d+)\s+"(.+)"$/;
const LISTED_ROW = /^(\d+)\s+"(.+)"$/;

/** Undefined if it is damaged. */
function parseClass(id: string, text: string): SchoolClass | undefined {
  const sheet = new SheetReader(parseSheet(text));
  const rowsOf = (name: Phrase): string[] => {
    const section = sheet.section(name);
    return section ? contentRows(section).map((row) => freeText.read(row.text) ?? '') : [];
  };
  const listed = new Map(
    rowsOf(LISTED)
      .map((row) => LISTED_ROW.exec(row) ?? [])
      .map(([, number, name]) => [Number(number), name]),
  );
  const pupils = [PUPILS, REMOVED].flatMap((section) =>
    rowsOf(section).map((row): Pupil | undefined => {
      const [, number, resets, name] = (PUPIL_ROW.exec(row) ?? []) as (string | undefined)[];
      const more = { isRemoved: section === REMOVED, listedAs: listed.get(Number(number)) };
      return name ? { id: Number(number), resets: Number(resets), name, ...more } : undefined;
    }),
  );
  const [name, teacher, last = 0] = [
    sheet.value(NAME),
    sheet.value(TEACHER),
    sheet.value(LAST_PUPIL),
  ];
  const tasks = rowsOf(TASKS);
  sheet.value(FORMAT);
  if (!name || !teacher || sheet.problems.hasErrors || !pupils.every((pupil) => !!pupil))
    return undefined;
  return {
    id,
    name,
    teacher,
    pupils,
    tasks,
    lastPupil: Math.max(last, ...pupils.map((pupil) => pupil.id)),
  };
}

function formatClass({ name, teacher, lastPupil, pupils, tasks }: SchoolClass): string {
  const sheet = new SheetWriter('en');
  const comment = (text: string): Phrase => both(text, text);
  const quoted = (text: string): string => freeText.write(text, 'en');
  const rowsOf = (isRemoved: boolean): string[] =>
    pupils
      .filter((pupil) => !!pupil.isRemoved === isRemoved)
      .map((pupil) => `${pupil.id} ${pupil.resets} ${quoted(pupil.name)}`);
  sheet.comment(
    'A class. Edit it only while the server is stopped, and never change its file name.',
  );
  sheet.value(FORMAT, 2);
  sheet.value(NAME, name);
  sheet.value(TEACHER, teacher);
  sheet.value(LAST_PUPIL, lastPupil);
  sheet.section(PUPILS, comment('Number, times that the code was reset, and name.'), rowsOf(false));
  sheet.section(REMOVED, comment('Those who have left. Their marks are kept.'), rowsOf(true));
  sheet.section(
    LISTED,
    comment("The name in the school's list of anyone who has been renamed."),
    pupils.flatMap(({ id, listedAs }) => (listedAs ? `${id} ${quoted(listedAs)}` : [])),
  );
  sheet.section(TASKS, comment('The contests that are its tasks.'), tasks);
  return sheet.toString();
}

const SECRET = 'class_secret';

/** classes/, and the secret that the pupils' codes come from. Reads throw as `fs` does. */
export class ClassFolder {
  private readonly folder: string;

  constructor(
    private readonly saves: string,
    private readonly watch: WatchWrite,
  ) {
    this.folder = join(saves, 'classes');
  }

  /** `damaged` has the paths of the files that are left out. */
  read(): { classes: SchoolClass[]; damaged: string[] } {
    const names = namesIn(this.folder).filter(isTextFile);
    const all = names.map((name) =>
      parseClass(basename(name, '.txt'), readTextOrThrow(join(this.folder, name))),
    );
    const damaged = names.filter((_, index) => !all[index]).map((name) => `classes/${name}`);
    return { classes: all.filter((one) => one !== undefined), damaged };
  }

  readSecret(): string | undefined {
    return readLines(join(this.saves, SECRET)).at(0);
  }

  makeSecret(): Promise<Written> {
    const text = `${randomBytes(32).toString('hex')}\n`;
    return this.watch(
      attempt(SECRET, () => writeText(join(this.saves, SECRET), text, { mode: 0o600 })),
    );
  }

  write(group: SchoolClass): Promise<Written> {
    return this.watch(attempt('classes', () => writeText(this.pathOf(group), formatClass(group))));
  }

  remove(group: SchoolClass): Promise<Written> {
    return this.watch(attempt('classes', () => removePath(this.pathOf(group))));
  }

  private pathOf({ id }: SchoolClass): string {
    return join(this.folder, `${id}.txt`);
  }
}
