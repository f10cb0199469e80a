import { both, type Language, type Phrase } from '../../text/phrase';
import {
  anyWord,
  field,
  formatUpTo,
  freeText,
  MAX_COUNT,
  wholeNumber,
  yesOrNo,
  type ValueType,
} from '../syntax/fields';
import { contentRows, parseSheet, wordsOf } from '../syntax/sheet';
import { SheetReader } from '../syntax/sheet-reader';
import { SheetWriter } from '../syntax/sheet-writer';

/** What contests/CODE.txt holds. Times are milliseconds since 1970. */
export interface ContestFile {
  readonly title?: string;
  /** The folder of the player who opened it. */
  readonly owner: string;
  /** Whether they were an admin then. */
  readonly isAdmins?: boolean;
  readonly opened: number;
  readonly closes: number;
  /** The server's uptime when it closed. Once this is set, changing the date cannot reopen it. */
  readonly closed?: number;
  /** When each try that is over ended, by its player's folder. */
  readonly ended: ReadonlyMap<string, number>;
  /** The players whose tries broke a rule of fair play. */
  readonly practice: readonly string[];
  /** The players whose tries are void. Any who is not also in `ended` may begin another. */
  readonly struck: readonly string[];
  /** The id of the class whose task it is. */
  readonly classId?: string;
  /** How many tries each pupil has at a task, if more than one. */
  readonly tries?: number;
  /** A task's tries that have ended, in order. Only a pupil's latest is still in its folder. */
  readonly marks: readonly MarkedTry[];
}

export interface MarkedTry {
  readonly player: string;
  readonly mark: number;
  /** For each question, if there are any. */
  readonly answers: readonly { readonly wrong: readonly string[]; readonly isAnswered: boolean }[];
}

const moment: ValueType<number> = {
  expected: both('a time such as 2026-12-25T18:00:00Z', 'una hora como 2026-12-25T18:00:00Z'),
  read: (typed) => Date.parse(typed) || undefined,
  write: (time) => new Date(time).toISOString(),
};

const FORMAT = formatUpTo(2);
const TITLE = field('title', 'titulo', freeText);
const OWNER = field('owner', 'propietario', anyWord);
const ADMIN = field('admin', 'administrador', yesOrNo);
const OPENED = field('opened', 'abierto', moment);
const CLOSES = field('closes', 'cierra', moment);
const CLOSED = field('closed', 'cerrado', wholeNumber(0, Number.MAX_SAFE_INTEGER));
const CLASS = field('class', 'clase', anyWord);
const TRIES = field('tries', 'intentos', wholeNumber(1, MAX_COUNT));
const MARKS = both('marks', 'notas');
const ENDED = both('ended', 'terminados');
const PRACTICE = both('practice', 'practica');
const STRUCK = both('struck', 'anulados');

/** As in `pupil-3f… 7.5 + 54+ 48/63-`: any wrong answers, and then whether the right one came. */
function formatMarked({ player, mark, answers }: MarkedTry): string {
  const words = answers.map(({ wrong, isAnswered }) => wrong.join('/') + (isAnswered ? '+' : '-'));
  return [player, mark, ...words].join(' ');
}

function parseMarked([player, mark, ...words]: readonly string[]): MarkedTry {
  const answers = words.map((word) => ({
    wrong: word.match(/\d+/g) ?? [],
    isAnswered: word.endsWith('+'),
  }));
  return { player, mark: Number(mark), answers };
}

/** Undefined if it is damaged. */
export function parseContest(file: string): ContestFile | undefined {
  const sheet = new SheetReader(parseSheet(file));
  const owner = sheet.value(OWNER);
  const opened = sheet.value(OPENED);
  const closes = sheet.value(CLOSES);
  const rowsOf = (name: Phrase): string[][] => {
    const section = sheet.section(name);
    return section ? contentRows(section).map((row) => wordsOf(row.text)) : [];
  };
  const practice = rowsOf(PRACTICE).flat();
  const struck = rowsOf(STRUCK).flat();
  const marks = rowsOf(MARKS).map(parseMarked);
  const task = { classId: sheet.value(CLASS), tries: sheet.value(TRIES), marks };
  const closed = sheet.value(CLOSED);
  const isAdmins = sheet.value(ADMIN);
  const ended = rowsOf(ENDED).flatMap(([time, player]) => {
    return player && moment.read(time) ? [[player, Date.parse(time)] as const] : [];
  });
  const contest = owner && opened && closes && { title: sheet.value(TITLE), owner, opened, closes };
  sheet.value(FORMAT);
  return contest && !sheet.problems.hasErrors && marks.every(({ mark }) => mark >= 0)
    ? { ...contest, ...task, closed, isAdmins, ended: new Map(ended), practice, struck }
    : undefined;
}

export function formatContest(contest: ContestFile, language: Language = 'en'): string {
  const sheet = new SheetWriter(language);
  sheet.comment(
    both(
      'A contest. The folder of the same name holds its level and every try. Edit it only while the server is stopped.',
      'Un concurso. La carpeta del mismo nombre guarda su nivel y cada intento. Edítalo solo con el servidor parado.',
    ),
  );
  sheet.value(FORMAT, 2);
  sheet.value(TITLE, contest.title);
  sheet.value(OWNER, contest.owner);
  sheet.value(ADMIN, contest.isAdmins || undefined);
  sheet.value(CLASS, contest.classId);
  sheet.value(TRIES, contest.tries);
  sheet.value(OPENED, contest.opened);
  sheet.value(CLOSES, contest.closes);
  sheet.value(CLOSED, contest.closed);
  sheet.section(
    ENDED,
    both('When each try ended, and whose it is.', 'Cuándo terminó cada intento, y de quién es.'),
    [...contest.ended].map(([player, time]) => `${moment.write(time, language)} ${player}`),
  );
  sheet.section(
    PRACTICE,
    both('Whose tries do not count.', 'Los intentos que no cuentan.'),
    contest.practice,
  );
  sheet.section(
    STRUCK,
    both(
      'Whose tries are void. Whoever is here and not under [ended] may begin another.',
      'Los intentos anulados. Quien esté aquí y no en [terminados] puede empezar otro.',
    ),
    contest.struck,
  );
  if (contest.classId !== undefined) {
    const about = both(
      'Each try that has ended: whose, its mark, and for each question the wrong answers and + if the right one came.',
      'Cada intento terminado: de quién, su nota y, por pregunta, las respuestas erróneas y + si llegó la correcta.',
    );
    sheet.section(MARKS, about, contest.marks.map(formatMarked));
  }
  return sheet.toString();
}
