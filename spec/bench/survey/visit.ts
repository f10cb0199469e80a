// Follows a recipe in a real terminal, at home or through OpenSSH's client.
import { setTimeout as sleep } from 'node:timers/promises';
import { BINARY, KEYS, RealTerminal, until } from '../../support/terminal';
import { sshTo } from '../rig/openssh';
import { ask } from '../rig/ssh-player';

export const ROUTES = {
  terminal: { place: 'home', isPlain: false },
  plain: { place: 'home', isPlain: true },
  ssh: { place: 'ssh', isPlain: false },
  'plain ssh': { place: 'ssh', isPlain: true },
};

export const isOffered = ({ places, hasPlain = true }, { place, isPlain }) =>
  places.includes(place) && (hasPlain || !isPlain);

const PATIENCE_MS = 15_000;

export class Visit {
  readonly terminal;
  /** Plain mode only adds lines, so what came before the last one typed is left behind. */
  private heard = 0;

  constructor(
    world,
    { line, as },
    readonly route,
  ) {
    const filled = line.replace(/\b[A-Z_]{5,}\b/g, (word) => world.words[word]());
    const [sent, output] = filled.split(' > ');
    const [typed, input] = sent.split(' < ');
    const words = [...typed.split(' ').filter(Boolean), ...(route.isPlain ? ['--plain'] : [])];
    const program =
      route.place === 'ssh'
        ? sshTo({ ...world.server, ...world.people[as] }, !input && !output)
        : [process.execPath, BINARY, '--saves', world.saves];
    const script = `exec "$@"${input ? ' < "$0"' : output ? ' > "$0"' : ''}`;
    this.terminal = new RealTerminal('/bin/sh', [
      '-c',
      script,
      input ?? output ?? 'sh',
      ...program,
      ...words,
    ]);
  }

  get text() {
    return this.route.isPlain ? this.terminal.output.slice(this.heard) : this.terminal.screen;
  }

  private async until(what, isDone) {
    const deadline = performance.now() + PATIENCE_MS;
    await until(() => isDone() || this.terminal.ending || performance.now() > deadline);
    if (this.terminal.ending) await this.terminal.exited();
    if (!isDone()) throw new Error(`No ${what} in:\n${this.text.slice(-2000)}`);
  }

  /** With nothing expected, it waits for the command to succeed. */
  reach(expected) {
    return expected
      ? this.until(expected, () => expected.test(this.text))
      : this.until('status 0', () => this.terminal.ending?.exitCode === 0);
  }

  /** Gives what to send. On a screen, it first moves down to a label. */
  private async keysFor(action) {
    if (action.key) return this.route.isPlain ? `${action.line}\r` : action.key;
    if (this.route.isPlain) {
      const item = new RegExp(`^(\\d+)\\. .*${action}`, 'm');
      await this.reach(item);
      return `${item.exec(this.text)[1]}\r`;
    }
    const chosen = new RegExp(`│ ?► +(\\d+ +)?${action}`);
    for (let moves = 0; !chosen.test(this.text); moves++) {
      if (moves > 120) throw new Error(`No ${action} in:\n${this.text}`);
      const before = this.text;
      this.terminal.send(KEYS.down);
      await this.until(`way down to ${action}`, () => this.text !== before);
    }
    return KEYS.enter;
  }

  /** Gives the time of the last step, or with none the time since `start`. */
  async follow({ shows, steps }, start = performance.now()) {
    await this.reach(shows);
    for (const step of steps) {
      const keys = await this.keysFor(step.action);
      this.heard = this.terminal.output.length;
      if (step.shows.test(this.text)) throw new Error(`${step.shows} is there before its step`);
      start = performance.now();
      this.terminal.send(keys);
      await this.reach(step.shows);
    }
    return performance.now() - start;
  }
}

/** `atEnd` may go on with the visit before it is closed. */
export async function timeRecipe(world, recipe, route, atEnd?) {
  const { before, after, companion } = recipe;
  const order = (line) => line && ask({ ...world.server, ...world.people.Teacher }, line);
  const visits = [];
  const visit = (one, by) => visits[visits.push(new Visit(world, one, by)) - 1];
  try {
    await order(before);
    if (companion) await visit(companion, ROUTES.ssh).follow(companion);
    const time = await visit(recipe, route).follow(recipe);
    await atEnd?.(visits.at(-1));
    return time;
  } finally {
    await order(after);
    // For the terminal's last answers, which must not be written once it has closed.
    await sleep(20);
    for (const { terminal } of visits) await terminal.kill();
  }
}
