import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { range } from '../../core/lists';
import type { Level } from '../../games/bots';
import type { ModeList } from '../../games/mode-list';
import { runTournament } from '../../host/bots/run-tournament';
import type { Entrant, Plan } from '../../host/bots/runner';
import { dieBy, ENDING_SIGNALS } from '../../host/own-process';
import { attempt, writeBytes } from '../../repository/disk/write';
import { wholeNumber } from '../../repository/syntax/fields';
import { reportOf } from '../../session/bots/faults';
import type { BotMode } from '../../session/bots/players';
import { schedule, standingsOf, type Played, type Standing } from '../../session/bots/tournament';
import { NAME_WIDTH } from '../../text/names';
import { both, phrase, type Phrase } from '../../text/phrase';
import { cut, inert } from '../../text/width';
import type { Column } from '../../ui/columns';
import { asBotMode, botGameOf, commandFor, MOVE_MS, playerNameOf } from '../bots/bot-flags';
import { BotFinder } from '../bots/find-bot';
import {
  Exit,
  failed,
  UsageError,
  type Command,
  type CommandContext,
  type Flag,
  type Invocation,
} from '../command';
import { CSV_FLAG, JSON_FLAG, printRows, rowsFormatAsked, XLSX_FLAG } from '../export';
import { anyText, readValue } from '../flags';
import { flagsOfAllGames, modeToPlay, SEED } from '../game-flags';
import { progressOn } from '../progress';
import { printTable } from '../table';

const USUAL_GAMES = 20;
/** docs/bots.md states these. */
const MOST = { bots: 100, games: 1_000_000 };

const NOT_FOR_BOTS = ['people', 'computer', 'tier'];

const GAMES: Flag<number> = {
  name: 'games',
  shape: 'N',
  type: wholeNumber(1, MOST.games),
  help: both(
    `The games that each pair plays (${USUAL_GAMES}).`,
    `Las partidas que juega cada pareja (${USUAL_GAMES}).`,
  ),
};
const CORES: Flag<number> = {
  name: 'cores',
  shape: 'N',
  type: wholeNumber(1, 256),
  help: both(
    'How many games are played at once (one a core).',
    'Cuántas partidas se juegan a la vez (una por núcleo).',
  ),
};
const REPLAYS: Flag<string> = {
  name: 'replays',
  shape: both('DIR', 'CARPETA'),
  type: anyText,
  help: both('Save every game in this folder.', 'Guarda cada partida en esta carpeta.'),
};

const percent = (share: number): string => `${Math.round(share * 100)}`;
const count = (
  key: 'games' | 'wins' | 'draws' | 'losses' | 'faults',
  title: Phrase,
): Column<Standing> => ({
  title,
  text: (row) => row[key],
  align: 'right',
});
const COLUMNS: readonly Column<Standing>[] = [
  { title: '#', text: (_, index) => index + 1, align: 'right' },
  { title: 'Bot', text: ({ name }) => name },
  count('games', both('Games', 'Partidas')),
  count('wins', both('Wins', 'Ganadas')),
  count('draws', both('Draws', 'Empates')),
  count('losses', both('Losses', 'Perdidas')),
  count('faults', both('Faults', 'Faltas')),
  { title: both('Points', 'Éxito'), text: ({ points }) => `${percent(points)}%`, align: 'right' },
  {
    title: both('Interval', 'Intervalo'),
    text: ({ low, high }) => `${percent(low)}–${percent(high)}%`,
    align: 'right',
  },
  { title: both('Score', 'Puntaje'), text: ({ score }) => score.toFixed(1), align: 'right' },
];
const ABOUT_INTERVALS = both(
  'Where two intervals overlap, the difference may be luck: play more --games.',
  'Si dos intervalos se solapan, la diferencia puede ser suerte: juega más partidas, con --games.',
);
const TO_A_FILE = both(
  'a workbook cannot be shown here; add > FILE.xlsx',
  'un libro no se puede mostrar aquí; agrega > ARCHIVO.xlsx',
);
const NO_PEOPLE = both('no person plays in a tournament', 'en un torneo no juegan personas');

/** Each that repeats an earlier one gets a number. */
function distinct(
  names: readonly string[],
  numbered: (name: string, number: number) => string,
): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let own = name;
    for (let number = 2; taken.has(own.toLowerCase()); number++) own = numbered(name, number);
    taken.add(own.toLowerCase());
    return own;
  });
}

class Tournament {
  private readonly game: ReturnType<typeof botGameOf>;
  /** As typed, and then the computers that fill any other seats. */
  private readonly typed: readonly string[];
  private readonly seats: number;
  /** Of those who are in the standings. */
  private readonly names: readonly string[];

  constructor(
    private readonly mode: BotMode,
    bots: readonly string[],
    private readonly invocation: Invocation,
    private readonly context: CommandContext,
  ) {
    const game = botGameOf(mode, invocation);
    if (game.opponent === 'human') throw new UsageError(NO_PEOPLE);
    // Where the number of seats can be chosen, a few bots all sit at one table.
    const tableOfAll = { ...game.options, players: bots.length };
    const fits = mode.options.players?.choices.some(([players]) => players === bots.length);
    this.game = fits && !invocation.has('players') ? { ...game, options: tableOfAll } : game;
    this.seats = mode.seatCount(this.game.options);
    const filler = (game.opponent as Level | undefined) ?? 'normal';
    this.typed = range(Math.max(bots.length, this.seats)).map((at) => bots.at(at) ?? filler);
    this.names = distinct(
      this.seats === 2 ? this.typed : bots,
      (name, number) => `${name} (${number})`,
    );
  }

  async run(finder: BotFinder, signal: AbortSignal): Promise<number> {
    const { mode, game, invocation, context } = this;
    const { printer, catalog } = context;
    const format = rowsFormatAsked(invocation);
    if (format === 'xlsx' && printer.isTerminal) throw new UsageError(TO_A_FILE);
    const games = invocation.value(GAMES) ?? USUAL_GAMES;
    const each = this.seats === 2 ? (this.typed.length - 1) / 2 : 1 / this.seats;
    if (games * this.typed.length * each > MOST.games)
      throw new UsageError(
        both(
          `a tournament has at most ${MOST.games} games in all`,
          `un torneo tiene como máximo ${MOST.games} partidas en total`,
        ),
      );
    const entrants: Entrant[] = [];
    const numbered = (name: string, number: number): string =>
      `${cut(name, NAME_WIDTH - 4).trim()} ${number}`;
    for (const [at, name] of distinct(this.typed.map(playerNameOf), numbered).entries()) {
      const plays = finder.find(this.typed[at]);
      if (!plays.ok) return failed(context, phrase`games: ${plays.error}`);
      entrants.push({ name, plays: plays.value });
    }
    const folder = invocation.value(REPLAYS);
    const language = folder === undefined ? undefined : printer.options.language;
    const plan: Plan = { ...game, mode: catalog.modes.indexOf(mode), entrants, language };
    const fixtures = schedule(this.names.length, this.seats, games, game.seed);
    const cores = invocation.value(CORES) ?? (game.moveMs === 0 ? 1 : availableParallelism());
    const tell = progressOn(printer);
    const played = await runTournament(plan, fixtures, cores, {
      signal,
      async onGame({ seed, entrants: seated }, replay, done) {
        tell(both('Playing', 'Jugando'), done, fixtures.length);
        if (folder === undefined || replay === undefined) return true;
        const names = seated.map((one) => entrants[one].name.replace(/[^\p{L}\p{N}\p{M}]/gu, '_'));
        const path = join(folder, `${[mode.keyword.en, seed, ...names].join('-')}.txt`);
        const written = await attempt(inert(path), () => writeBytes(path, replay));
        if (!written.ok) printer.complain(written.error);
        return written.ok;
      },
    });
    if (!played) return Exit.failed;
    this.reportFaults(played);
    await this.printStandings(standingsOf(this.names, played), format);
    return Exit.done;
  }

  /** Each bot's first. */
  private reportFaults(played: readonly Played[]): void {
    const { mode, invocation } = this;
    const { printer } = this.context;
    this.names.forEach((name, entrant) => {
      const faults = played.flatMap((game) => {
        const { fault } = game.results[game.entrants.indexOf(entrant)] ?? {};
        return fault ? { game, fault } : [];
      });
      if (faults.length === 0) return;
      const [{ game, fault }] = faults;
      const players =
        this.seats > 2 && !invocation.has('players') ? ['--players', String(this.seats)] : [];
      const words = [
        'tournament',
        mode.game.keyword.en,
        ...game.entrants.map((one) => this.typed[one]),
        ...players,
        '--games',
        '1',
      ];
      const [headline, ...rest] = reportOf(
        name,
        fault,
        commandFor(mode, invocation, game.seed, words),
      );
      const more = faults.length - 1;
      const others =
        more > 0 &&
        both(
          `Its other games with a fault: ${more}.`,
          `Otras partidas suyas con una falta: ${more}.`,
        );
      printer.complain(headline);
      for (const line of [...rest, others]) if (line) printer.complain(phrase`  ${line}`, 'yellow');
      printer.complain('');
    });
  }

  private async printStandings(
    standings: readonly Standing[],
    format: ReturnType<typeof rowsFormatAsked>,
  ): Promise<void> {
    const { context } = this;
    const { printer } = context;
    if (format === 'text') {
      printTable(printer, COLUMNS, standings);
      return printer.print(
        phrase`\n${both('Seed', 'Semilla')} ${this.game.seed}. ${ABOUT_INTERVALS}`,
      );
    }
    const table = {
      name: printer.say(this.mode.game.title),
      columns: Object.keys(standings[0]),
      rows: standings.map((row) => Object.values(row) as (string | number)[]),
    };
    await printRows(
      context,
      { sendFile: (bytes) => void process.stdout.write(bytes) },
      format,
      table,
    );
  }
}

export function tournamentCommand(modes: ModeList): Command {
  return {
    names: ['tournament', 'torneo'],
    operands: both('GAME BOT...', 'JUEGO BOT...'),
    operandCount: [2, 1 + MOST.bots],
    summary: both(
      'Play bots against each other. A bot is a file, a command, easy, normal, hard or random.',
      'Enfrenta a varios bots. Un bot es un archivo, un comando, facil, normal, dificil o azar.',
    ),
    flags: [
      GAMES,
      SEED,
      MOVE_MS,
      CORES,
      REPLAYS,
      CSV_FLAG,
      XLSX_FLAG,
      JSON_FLAG,
      ...flagsOfAllGames(modes).filter(({ name }) => !NOT_FOR_BOTS.includes(name)),
    ],
    examples: [
      'games tournament maze ana.py easy',
      'games tournament maze ana.py luis.js "./eva --fast" hard --games 100',
    ],
    async run(invocation, context) {
      const [word, ...bots] = invocation.operands;
      const mode = asBotMode(
        modeToPlay(modes, readValue('tournament', modes.gameKeyword, word), invocation),
      );
      const finder = new BotFinder(context.env);
      const stopping = new AbortController();
      for (const name of ENDING_SIGNALS) process.on(name, () => stopping.abort(name));
      try {
        return await new Tournament(mode, bots, invocation, context).run(finder, stopping.signal);
      } finally {
        finder.close();
        if (stopping.signal.aborted) dieBy(stopping.signal.reason as NodeJS.Signals);
      }
    },
  };
}
