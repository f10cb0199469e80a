import fs from 'node:fs';

const CALLS =
  `access appendFile chmod chown copyFile fstat fsync lstat mkdir mkdtemp open read readFile
  readdir realpath rename rm rmdir stat unlink utimes write writeFile`.split(/\s+/);

/** Set while a `FailingDisk` runs. */
let disk;

/** Each form of each call, wrapped before any library takes its own copy. */
for (const name of CALLS) {
  const wrap = (owner, key, fail) => {
    const real = owner[key];
    if (!real) return;
    const wrapped = (...args) => {
      const error = disk?.errorFor(name, args[0]);
      return error ? fail(error, args) : real(...args);
    };
    owner[key] = Object.defineProperties(wrapped, Object.getOwnPropertyDescriptors(real));
  };
  wrap(fs, name, (error, args) => process.nextTick(args.at(-1), error));
  wrap(fs.promises, name, (error) => Promise.reject(error));
  wrap(fs, `${name}Sync`, (error) => {
    throw error;
  });
}

/** Fails the file-system calls that `fails(number, name, path)` picks, within `folder` or /proc. */
export class FailingDisk {
  calls = 0;
  /** The calls that were failed, as `name path`. */
  failed = [];

  constructor(
    private readonly folder,
    private readonly fails,
    private readonly code = 'EMFILE',
  ) {}

  async run(job) {
    // eslint-disable-next-line @typescript-eslint/no-this-alias
    disk = this;
    try {
      return await job();
    } finally {
      disk = undefined;
    }
  }

  errorFor(name, path) {
    const isOurs =
      typeof path === 'number' ||
      [this.folder, '/proc/'].some((start) => String(path).startsWith(start));
    if (!isOurs || !this.fails(this.calls++, name, String(path))) return undefined;
    this.failed.push(`${name} ${String(path).replace(this.folder, '')}`);
    return Object.assign(new Error(`${this.code}: ${name}`), { code: this.code, syscall: name });
  }
}
