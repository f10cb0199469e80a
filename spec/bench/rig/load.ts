import { fork } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import { join } from 'node:path';
import { killLater } from './scratch';

/** Starts the load generator. It gives a way to order one of its jobs, and to wait for the end. */
export function startLoad() {
  const execArgv = ['--require', require.resolve('tsx/cjs')];
  const child = killLater(fork(join(__dirname, 'load-generator.ts'), { execArgv }));
  // Real players have computers of their own, so the server goes first where both want a core.
  setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
  return (job, details = {}) =>
    new Promise((resolve, reject) => {
      const onExit = () => reject(new Error(`The load generator ended during "${job}"`));
      child.once('exit', onExit).once('message', ({ result }) => {
        child.off('exit', onExit);
        resolve(result);
      });
      child.send({ job, details });
    });
}
