import type { Arcade } from '../../arcade/arcade';
import type { Contest } from '../../arcade/contests/contest';
import {
  describeClosing,
  isoSeconds,
  resultCells,
  resultColumns,
} from '../../arcade/contests/results';
import { headingOf, lineOf } from '../../arcade/contests/table';
import type { Identity } from '../../arcade/identity';
import { spokenResult } from '../../client/online/spoken';
import type { ModeList } from '../../games/mode-list';
import { keyword } from '../../repository/syntax/fields';
import { quoted } from '../../repository/syntax/problems';
import { both, counted, phrase, say, type Words } from '../../text/phrase';
import {
  Exit,
  failed,
  UsageError,
  type Command,
  type CommandContext,
  type Invocation,
} from '../command';
import { CSV_FLAG, formatAsked, JSON_FLAG, printCsv, printJson } from '../export';
import { readValue } from '../flags';
import { flagsOfNewContest, newContest } from './contest-new';

/** Who has asked, and on which server. */
interface Asker {
  readonly arcade: Arcade;
  readonly identity: Identity;
  enter(): Promise<Words | undefined>;
}

const CODE = both('CODE', 'CÓDIGO');
const ACTION = keyword({
  new: both('new', 'nuevo'),
  results: both('results', 'resultados'),
  list: both('list', 'lista'),
  close: both('close', 'cerrar'),
});

const WHO_ARE_YOU = both(
  'A contest needs an owner. Log in with your key, or with your guest code as the login name.',
  'Un concurso necesita a alguien que lo organice. Entra con tu clave, o con tu código de invitado como usuario.',
);
const NOT_YOURS = both(
  'Only whoever opened a contest can close it.',
  'Solo puede cerrar un concurso quien lo abrió.',
);
const IS_A_ROOM = both(
  "That is a room's code, and not a contest's.",
  'Ese código es de una sala, no de un concurso.',
);
const NONE = both('You have no contests.', 'No tienes ningún concurso.');

function withContest(
  typed: string,
  context: CommandContext,
  { arcade, identity }: Asker,
  run: (contest: Contest) => Promise<number>,
): number | Promise<number> {
  const found = arcade.codes.find(typed, identity);
  const contest = found.ok ? arcade.contests.find(found.value.code) : undefined;
  return contest ? run(contest) : failed(context, found.ok ? IS_A_ROOM : found.error);
}

async function printResults(
  contest: Contest,
  invocation: Invocation,
  context: CommandContext,
  now: Date,
): Promise<number> {
  const { printer } = context;
  const format = formatAsked(invocation);
  const rows = await contest.standings();
  const [columns, cells] = [resultColumns(contest), rows.map(resultCells)];
  if (format === 'csv') printCsv(printer, columns, cells);
  else if (format === 'json') {
    printJson(
      printer,
      cells.map((row) => Object.fromEntries(row.map((cell, at) => [columns[at], cell]))),
    );
  } else {
    const inWords = printer.say.bind(printer);
    printer.print(
      printer.paint(
        phrase`${contest.code}: ${contest.title} (${describeClosing(contest, now)})`,
        'bold',
      ),
    );
    if (printer.options.plain) {
      for (const row of rows)
        printer.print(phrase`${row.rank}. ${row.name}: ${spokenResult(row)}.`);
    } else {
      printer.print(printer.paint(headingOf(contest, inWords).trimEnd(), 'dim'));
      for (const row of rows) printer.print(lineOf(row, inWords).trimEnd());
    }
  }
  return Exit.done;
}

function printList(
  invocation: Invocation,
  { printer }: CommandContext,
  { arcade, identity }: Asker,
): number {
  const contests = arcade.contests.of(identity.owner);
  const format = formatAsked(invocation);
  const rows = contests.map(({ code, title, level: { mode }, closes, isOpen, players, owner }) => ({
    ...{
      code,
      title: say(title, printer.options.language),
      game: mode.game.keyword.en,
      mode: mode.keyword.en,
    },
    ...{
      closes: isoSeconds(closes),
      open: isOpen,
      players: players.size,
      yours: owner === identity.owner,
    },
  }));
  if (format === 'json') printJson(printer, rows);
  else if (format === 'csv') {
    const columns = ['code', 'title', 'game', 'mode', 'closes', 'open', 'players', 'yours'];
    printCsv(
      printer,
      columns,
      rows.map((row) => Object.values(row)),
    );
  } else if (contests.length === 0) printer.print(NONE);
  for (const contest of format === 'text' ? contests : []) {
    const players = counted(
      contest.players.size,
      both('player', 'participante'),
      both('players', 'participantes'),
    );
    printer.print(
      phrase`${contest.code}${printer.options.plain ? ': ' : '  '}${contest.title} (${players}, ${describeClosing(contest, arcade.clock.date())})`,
    );
  }
  return Exit.done;
}

async function close(
  contest: Contest,
  context: CommandContext,
  { arcade, identity }: Asker,
): Promise<number> {
  if (contest.owner !== identity.owner) return failed(context, NOT_YOURS);
  const closed = await contest.close();
  if (!closed.ok) return failed(context, closed.error);
  arcade.log(`contest ${contest.code} closed`);
  context.printer.print(both(`${contest.code} is closed.`, `${contest.code} está cerrado.`));
  return Exit.done;
}

export function contestCommand(modes: ModeList, asker: Asker): Command {
  const [forNew, forLists] = [flagsOfNewContest(modes), [CSV_FLAG, JSON_FLAG]];
  return {
    names: ['contest', 'concurso'],
    operands: both('new|results|list|close', 'nuevo|resultados|lista|cerrar'),
    operandCount: [1, 2],
    summary: both(
      'Give everyone the same board, once each, and collect the results.',
      'Da a todos el mismo tablero, una vez a cada uno, y recoge los resultados.',
    ),
    flags: [...forLists, ...forNew],
    examples: [
      `ssh HOST contest new ${modes.games[0].keyword.en} --minutes 20`,
      'ssh HOST contest new - < level.txt',
      'ssh HOST contest results CODE --csv > marks.csv',
      'ssh HOST contest list',
      'ssh HOST contest close CODE',
    ],
    async run(invocation, context) {
      const [verb, operand] = invocation.operands as [string, string?];
      const action = readValue('contest', ACTION, verb);
      const foreign = {
        new: forLists,
        results: forNew,
        list: forNew,
        close: [...forLists, ...forNew],
      };
      const stray = foreign[action].find(({ name }) => invocation.has(name));
      if (stray)
        throw new UsageError(
          phrase`--${stray.name} ${both('is not an option of', 'no es una opción de')} contest ${action}`,
        );
      if (action === 'list') {
        if (operand === undefined) return printList(invocation, context, asker);
        throw new UsageError(
          phrase`${both('unexpected argument', 'sobra el argumento')} ${quoted(operand)}`,
        );
      }
      if (operand === undefined) {
        const wanted =
          action === 'new' ? both('GAME, or - for a level', 'JUEGO, o - para un nivel') : CODE;
        throw new UsageError(phrase`contest ${action} ${both('needs', 'necesita')} ${wanted}`);
      }
      const { arcade, identity } = asker;
      if (action === 'new') {
        const refusal = identity.isNewGuest ? WHO_ARE_YOU : await asker.enter();
        if (refusal) return failed(context, refusal);
        return newContest(operand, invocation, context, { arcade, owner: identity.owner });
      }
      return withContest(operand, context, asker, (contest) =>
        action === 'close'
          ? close(contest, context, asker)
          : printResults(contest, invocation, context, arcade.clock.date()),
      );
    },
  };
}

export function watchCommand(asker: Asker): Command {
  return {
    names: ['watch', 'mirar'],
    operands: CODE,
    operandCount: [1, 1],
    summary: both(
      "Show a contest's standings, large, for a projector.",
      'Muestra en grande la clasificación de un concurso, para proyectarla.',
    ),
    flags: [],
    examples: ['ssh -t HOST watch CODE'],
    run: ({ operands: [typed] }, context) =>
      withContest(typed, context, asker, ({ code }) => context.play({ kind: 'projector', code })),
  };
}
