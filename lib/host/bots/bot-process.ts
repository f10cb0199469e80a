import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { fail, ok, type Result } from '../../core/result';
import { ignoreFileErrors } from '../../repository/disk/files';
import { processesWith } from '../../repository/disk/programs';
import { isWindows } from '../../repository/platform';
import type { Misconduct } from '../../session/bots/faults';
import type { Program } from '../../session/bots/players';

/** docs/bots.md states these. */
export const BOT_LIMITS = {
  moveMs: 1000,
  startMs: 5000,
  lineLength: 4096,
  stderrAGame: 16 * 1024 * 1024,
};
const STDERR_KEPT = 4096;
/** For a bot's last words. */
const GRACE_MS = 300;
const DIAGNOSIS_MS = 2000;
/** Whatever a bot starts inherits it, and so can be found even after leaving the bot's process group. */
const MARK = 'GAMES_BOT';

/** A program and its arguments, or what its compiler said of it. */
export type BotCommand = { readonly words: readonly string[] } | { readonly compilerSaid: string };

/** One bot, as a process that is started when it is needed. No shell is involved. */
export class BotProcess implements Program {
  isWarm = false;
  stderr = '';
  onStderr?: (text: string) => void;
  private readonly id = randomUUID();
  private child?: ChildProcessWithoutNullStreams;
  private output = '';
  private stderrLength = 0;
  /** Set once it can answer no more. */
  private ending?: Misconduct;
  private wake?: () => void;
  private wasEverLate = false;
  private mayHaveChildren = false;

  /** With a `moveMs` of 0 there is no limit. */
  constructor(
    private readonly command: BotCommand,
    private readonly moveMs: number,
  ) {}

  async ask(line: string): Promise<Result<string, Misconduct>> {
    if ('compilerSaid' in this.command) {
      this.stderr = this.command.compilerSaid;
      return fail({ kind: 'uncompiled' });
    }
    const limitMs = this.moveMs && this.moveMs + (this.isWarm ? 0 : BOT_LIMITS.startMs);
    const child = (this.child ??= this.start(this.command.words));
    if (this.isWarm && this.output !== '')
      return fail(
        this.ending?.kind === 'flood' ? this.ending : { kind: 'stray', said: this.firstLine },
      );
    const askedAt = performance.now();
    child.stdin.write(`${line}\n`);
    if (!(await this.hasNews(limitMs))) return fail(await this.whyLate(limitMs, askedAt));
    const end = this.output.indexOf('\n');
    if (end < 0 && this.ending)
      return fail({ ...this.ending, said: this.output || undefined } as Misconduct);
    const answer = this.output.slice(0, end);
    this.output = this.output.slice(end + 1);
    this.isWarm = true;
    return ok(answer);
  }

  tell(line: string): void {
    this.child?.stdin.write(`${line}\n`);
    this.stderr = '';
    this.stderrLength = 0;
  }

  /** Lets it see the end of its input and finish by itself, for a moment. */
  async close(): Promise<void> {
    this.child?.stdin.end();
    const deadline = performance.now() + GRACE_MS;
    while (this.child && !this.ending && performance.now() < deadline) await sleep(5);
    this.kill();
  }

  /** Ends it and its process group. The next `ask` starts it again. */
  stop(): void {
    const { child } = this;
    this.child = undefined;
    this.isWarm = false;
    this.ending = { kind: 'ended', status: 'SIGKILL' };
    this.wake?.();
    if (child?.pid === undefined) return;
    if (!isWindows()) killQuietly(-child.pid);
    else if (child.exitCode === null)
      spawnSync('taskkill', ['/T', '/F', '/PID', String(child.pid)]);
    for (const stream of child.stdio) stream?.destroy();
  }

  /** Like `stop`, but also hunts for whatever it has ever started. That is too slow for every fault. */
  kill(): void {
    this.stop();
    if (this.mayHaveChildren) processesWith(`${MARK}=${this.id}`).forEach(killQuietly);
    this.mayHaveChildren = false;
  }

  private get firstLine(): string {
    return this.output.split('\n', 1)[0];
  }

  private start([program, ...args]: readonly string[]): ChildProcessWithoutNullStreams {
    const env = { ...process.env, [MARK]: this.id };
    const child = spawn(program, args, { env, detached: !isWindows(), windowsHide: true });
    const end = (ending: Misconduct): void => {
      if (this.child !== child) return;
      this.ending ??= ending;
      this.wake?.();
    };
    const flood = (): void => {
      child.stdout.pause();
      child.stderr.pause();
      end({ kind: 'flood' });
    };
    [this.output, this.stderr, this.stderrLength, this.ending] = ['', '', 0, undefined];
    this.mayHaveChildren = true;
    child.stdin.on('error', () => undefined);
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      this.output += text;
      if (this.output.length > BOT_LIMITS.lineLength) flood();
      else if (text.includes('\n')) this.wake?.();
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.stderr = (this.stderr + text).slice(-STDERR_KEPT);
      this.stderrLength += text.length;
      if (this.stderrLength > BOT_LIMITS.stderrAGame) flood();
      else this.onStderr?.(text);
    });
    const ended = (code: number | null, signal: string | null): void =>
      end({ kind: 'ended', status: code ?? signal ?? 0 });
    // A child of its own may keep the pipes open, and then they never close.
    child.on('exit', (...how) => setTimeout(ended, GRACE_MS, ...how).unref());
    return child.on('error', () => end({ kind: 'unstartable' })).on('close', ended);
  }

  /** Whether a whole line comes, or the process ends, within `ms`. */
  private hasNews(ms: number): Promise<boolean> {
    const isThere = (): boolean => this.ending !== undefined || this.output.includes('\n');
    return new Promise((resolve) => {
      if (isThere()) return resolve(true);
      // A turn later, since after a stall of our own the answer may be waiting unread.
      const timer =
        ms > 0 ? setTimeout(() => setImmediate(() => resolve(isThere())), ms) : undefined;
      this.wake = () => {
        clearTimeout(timer);
        resolve(true);
      };
    });
  }

  /** It has lost already. Finding out why takes a moment, so it is done only once. */
  private async whyLate(limitMs: number, askedAt: number): Promise<Misconduct> {
    if (this.output !== '') return { kind: 'unended', said: this.output };
    if (this.wasEverLate) return { kind: 'late', limitMs };
    this.wasEverLate = true;
    // One that has never answered may be holding its output in a buffer, until it ends.
    if (!this.isWarm) this.child?.stdin.end();
    await this.hasNews(DIAGNOSIS_MS);
    if (this.output === '') return { kind: 'late', limitMs };
    const [said, tookMs] = [this.firstLine, Math.round(performance.now() - askedAt)];
    const isFlush = !this.isWarm && tookMs < limitMs + DIAGNOSIS_MS / 2;
    return isFlush ? { kind: 'unflushed', said } : { kind: 'late', limitMs, tookMs, said };
  }
}

function killQuietly(id: number): void {
  ignoreFileErrors(() => process.kill(id, 'SIGKILL'));
}
