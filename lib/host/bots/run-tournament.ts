import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { range } from '../../core/lists';
import { isWindows } from '../../repository/platform';
import type { Fault } from '../../session/bots/faults';
import type { Fixture, Played } from '../../session/bots/tournament';
import type { Order, Plan, Report } from './runner';

/** A bot that is silent from the start of this many games would cost seconds in each of the rest. */
const SILENT_GAMES = 3;

const isSilence = (fault: Fault | undefined): boolean =>
  fault?.turn === 1 && ['late', 'unflushed', 'unended'].includes(fault.kind);

export interface Progress {
  /** It may make the tournament wait, or stop it by giving false. */
  onGame(game: Played, replay: string | undefined, done: number): Promise<boolean>;
  readonly signal: AbortSignal;
}

/** Gives the games in the order of `fixtures`, or undefined if stopped. No process outlives it. */
export async function runTournament(
  plan: Plan,
  fixtures: readonly Fixture[],
  cores: number,
  progress: Progress,
): Promise<Played[] | undefined> {
  const played: Played[] = [];
  const firstGames = plan.entrants.map((_, entrant) =>
    fixtures
      .flatMap(({ entrants }, game) => (entrants.includes(entrant) ? game : []))
      .slice(0, SILENT_GAMES),
  );
  const isWithdrawn = (entrant: number): boolean =>
    firstGames[entrant].every(
      (game) =>
        game in played &&
        isSilence(played[game].results[fixtures[game].entrants.indexOf(entrant)].fault),
    );
  let [next, done, isStopped] = [0, 0, false];

  const runners = range(Math.min(cores, fixtures.length)).map(startRunner);
  const exits = runners.map((runner) => once(runner, 'exit'));
  const stop = (): void => {
    isStopped = true;
    for (const runner of runners) if (runner.connected) runner.disconnect();
  };
  const work = async (runner: ChildProcess, at: number): Promise<void> => {
    let deliver: (report?: Report) => void = () => undefined;
    runner.on('message', (report: Report) => deliver(report)).send(plan);
    void exits[at].then(() => deliver());
    while (next < fixtures.length && !isStopped) {
      const game = next++;
      const order: Order = {
        ...fixtures[game],
        withdrawn: fixtures[game].entrants.filter(isWithdrawn),
      };
      const report = await new Promise<Report | undefined>((resolve) => {
        deliver = resolve;
        runner.send(order, (error) => error && resolve(undefined));
      });
      if (isStopped) return;
      if (!report) throw new Error('A game ended its runner');
      played[game] = { ...fixtures[game], results: report.results };
      if (!(await progress.onGame(played[game], report.replay, ++done))) stop();
    }
  };
  progress.signal.addEventListener('abort', stop);
  try {
    await Promise.all(runners.map(work));
    return isStopped ? undefined : played;
  } finally {
    stop();
    await Promise.all(exits);
  }
}

/** Detached, so that Ctrl-C reaches only the command, which then waits for the bots to be ended. */
function startRunner(): ChildProcess {
  return fork(require.resolve(join(__dirname, 'runner')), {
    detached: !isWindows(),
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
}
