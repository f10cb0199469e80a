import { join } from 'node:path';
import type { Piscina } from 'piscina';
import type { Cancel } from '../../core/clock';
import type { Job, Workers } from '../../core/workers';
import type { ModeList } from '../../games/mode-list';
import { Messages, type Reply, type Request } from './messages';

/** With two always ready, one long job does not delay a computer player's move. */
const THREADS = { minThreads: 2, maxThreads: 4, idleTimeout: 60_000 };

/** On first use, since it would add about 15 ms to every launch. */
const loadPiscina = (): typeof Piscina => require('piscina') as typeof Piscina;

/** A server's worker threads. */
export class ThreadPool implements Workers {
  private readonly messages: Messages;
  private readonly pool = new (loadPiscina())<Request, Reply>({
    ...THREADS,
    filename: require.resolve(join(__dirname, 'worker')),
    name: 'answer',
  });

  constructor(catalog: ModeList) {
    this.messages = new Messages(catalog);
  }

  start<Args extends unknown[], Value>(
    job: Job<Args, Value>,
    args: Args,
    done: (value: Value) => void,
    fail: (error: unknown) => void,
  ): Cancel {
    let isWanted = true;
    const run = async (): Promise<Value> => {
      const reply = await this.pool.run(this.messages.request(job, args));
      return this.messages.valueOf(reply) as Value;
    };
    run().then(
      (value) => isWanted && done(value),
      (error: unknown) => isWanted && fail(error),
    );
    // Stopping a job that has begun would cost its thread.
    return () => void (isWanted = false);
  }
}
