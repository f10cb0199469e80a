import type { Level } from '../../games/bots';
import { CATALOG } from '../../games/catalog';
import { fail } from '../../core/result';
import type { Options } from '../../games/options';
import { formatSave } from '../../games/save';
import { shownLine } from '../../session/bots/faults';
import { contestantOf, type BotMode, type Contestant } from '../../session/bots/players';
import { botSave, Referee, type SeatResult } from '../../session/bots/referee';
import type { Fixture } from '../../session/bots/tournament';
import type { Language } from '../../text/phrase';
import { BotProcess, type BotCommand } from './bot-process';

// A process that plays a tournament's games, one at a time, with its own copy of each bot. It is no
// thread, so that it can still end its bots if the command itself is killed.

export interface Entrant {
  /** As it is shown in a save. */
  readonly name: string;
  readonly plays: BotCommand | Level | 'random';
}

export interface Plan {
  /** Its place in the catalog. */
  readonly mode: number;
  readonly options: Options;
  readonly entrants: readonly Entrant[];
  readonly moveMs: number;
  /** Set if replays are wanted. */
  readonly language?: Language;
}

export interface Order extends Fixture {
  /** Those who lose without being asked. */
  readonly withdrawn: readonly number[];
}

export interface Report {
  readonly results: readonly SeatResult[];
  readonly replay?: string;
}

const WITHDRAWN: Contestant = {
  isProgram: true,
  answer: ({ seat, turn }) =>
    Promise.resolve(fail({ kind: 'withdrawn', seat, turn, sent: '', stderr: '' })),
};

class Runner {
  private readonly mode: BotMode;
  /** By entrant, each with the seeds that its process has seen. */
  private readonly bots = new Map<number, { process: BotProcess; seeds: Set<number> }>();

  constructor(private readonly plan: Plan) {
    this.mode = CATALOG.modes[plan.mode] as BotMode;
  }

  async play({ seed, entrants, withdrawn }: Order): Promise<Report> {
    const { mode, plan } = this;
    const players = entrants.map((one, at) =>
      withdrawn.includes(one) ? WITHDRAWN : this.contestant(one, seed, at + 1),
    );
    const names = entrants.map((one) => plan.entrants[one].name);
    const referee = new Referee(mode, botSave(mode, plan.options, seed, names), players);
    const results = await referee.play();
    return { results, replay: plan.language && formatSave(referee.save, plan.language) };
  }

  async close(): Promise<void> {
    await Promise.all([...this.bots.values()].map((bot) => bot.process.close()));
  }

  kill(): void {
    for (const bot of this.bots.values()) bot.process.kill();
  }

  private contestant(entrant: number, seed: number, seat: number): Contestant {
    const { mode, plan, bots } = this;
    const { plays } = plan.entrants[entrant];
    if (typeof plays === 'string') return contestantOf(mode, plays, seed, seat);
    const bot = bots.get(entrant) ?? {
      process: new BotProcess(plays, plan.moveMs),
      seeds: new Set(),
    };
    bots.set(entrant, bot);
    // A debugger says on standard error that it is waiting.
    if (plan.moveMs === 0)
      bot.process.onStderr = (text) =>
        process.stderr.write(text.split('\n').map(shownLine).join('\n'));
    // A mode with a view hides something, which the bot could remember from the other side.
    if (mode.view && bot.seeds.has(seed)) {
      bot.process.stop();
      bot.seeds.clear();
    }
    bot.seeds.add(seed);
    return contestantOf(mode, bot.process, seed, seat);
  }
}

/** The first message is the `Plan`, and each later one an `Order`. It ends when its parent lets go. */
export function runGames(): void {
  process.once('message', (plan: Plan) => {
    const runner = new Runner(plan);
    const end = (): void => void runner.close().then(() => process.exit());
    process
      .on('exit', () => runner.kill())
      .on('disconnect', end)
      .on('SIGTERM', end);
    process.on(
      'message',
      (order: Order) =>
        void runner.play(order).then((report) => process.connected && process.send?.(report)),
    );
  });
}

// From the source. In the built program, dist/bin/runner.js calls it.
if (require.main === module) runGames();
