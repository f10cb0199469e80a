import type { Job } from '../../core/workers';
import { ModeList } from '../../games/mode-list';
import { JOBS, type JobName } from './jobs';

// What passes between the threads. Games and modes hold functions and cannot be copied, so each is
// sent as its index in the catalog, which every thread has.

export interface Request {
  readonly name: JobName;
  readonly args: unknown;
}

/** A file operation's error keeps its `code` and `path` only if they are sent apart. */
export type Reply =
  { readonly value: unknown } | { readonly error: Error; readonly fields: object };

/** These hold positions and histories, which are long and never hold a mode. */
const PLAIN_KEYS = new Set(['state', 'opening', 'moves', 'solution']);

type Replacer = (value: object) => unknown;

/** A deep copy of arrays and plain objects. A part for which `replacer` gives a value is replaced. */
function deepReplace(value: unknown, replacer: Replacer): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const other = replacer(value);
  if (other !== undefined) return other;
  if (Array.isArray(value)) return value.map((item) => deepReplace(item, replacer));
  if (Object.getPrototypeOf(value) !== Object.prototype) return value;
  const copy: Record<string, unknown> = {};
  for (const [key, item] of Object.entries(value))
    copy[key] = PLAIN_KEYS.has(key) ? item : deepReplace(item, replacer);
  return copy;
}

export class Messages {
  private readonly known: readonly object[];

  constructor(catalog: ModeList) {
    this.known = [...catalog.modes, ...catalog.games];
  }

  request<Args extends unknown[]>(job: Job<Args, unknown>, args: Args): Request {
    const name = (Object.keys(JOBS) as JobName[]).find((one) => JOBS[one] === (job as unknown));
    if (!name) throw new Error(`${job.name} is not among the jobs`);
    return { name, args: this.pack(args) };
  }

  /** In the worker. */
  answer({ name, args }: Request): Reply | Promise<Reply> {
    const job = JOBS[name] as Job<unknown[], unknown>;
    const done = (value: unknown): Reply => ({ value: this.pack(value) });
    const failed = (error: unknown): Reply => ({
      error: error as Error,
      fields: { ...(error as object) },
    });
    try {
      const value = job(...(this.unpack(args) as unknown[]));
      return value instanceof Promise ? value.then(done, failed) : done(value);
    } catch (error) {
      return failed(error);
    }
  }

  /** Throws what the job threw. */
  valueOf(reply: Reply): unknown {
    if ('error' in reply) throw Object.assign(reply.error, reply.fields);
    return this.unpack(reply.value);
  }

  private pack(value: unknown): unknown {
    return deepReplace(value, (part) => {
      if (part instanceof ModeList) return { $modes: this.pack(part.modes) };
      const place = this.known.indexOf(part);
      return place < 0 ? undefined : { $known: place };
    });
  }

  private unpack(value: unknown): unknown {
    return deepReplace(value, (part) => {
      if ('$modes' in part) return new ModeList(this.unpack(part.$modes) as ModeList['modes']);
      return '$known' in part ? this.known[part.$known as number] : undefined;
    });
  }
}
