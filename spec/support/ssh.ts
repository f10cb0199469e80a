import { execFileSync, spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';

import { join } from 'node:path';
import { Client } from 'ssh2';
import { scratch } from './scratch';
import { BINARY, plainEnv, RealTerminal, until } from './terminal';

export const LOOPBACK = '127.0.0.1';

const home = scratch();
let folders = 0;

export const newFolder = () => join(home, `folder-${++folders}`);

/** The path of a private key, made on first use. The public one is beside it. */
export function keyOf(name, type = 'ed25519') {
  const path = join(home, `${name}-${type}`);
  const size = type === 'rsa' ? ['-b', '2048'] : [];
  if (!existsSync(path)) execFileSync('ssh-keygen', ['-qt', type, ...size, '-N', '', '-f', path]);
  return path;
}

export const publicKeyOf = (...which) => readFileSync(`${keyOf(...which)}.pub`, 'utf8');

export function textsIn(folder) {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => name.endsWith('.txt')).map((name) => join(folder, name));
}

/** A child process whose output is kept. */
export class Program {
  child;
  stdout = '';
  stderr = '';
  /** The exit status, or the signal's name. */
  status;

  constructor(t, command, args, env = {}) {
    this.child = spawn(command, args, { env: plainEnv(env) });
    this.child.stdout.setEncoding('utf8').on('data', (text) => (this.stdout += text));
    this.child.stderr.setEncoding('utf8').on('data', (text) => (this.stderr += text));
    this.child.stdin.on('error', () => undefined);
    this.child.on('close', (code, signal) => (this.status = code ?? signal));
    t.teardown(() => this.kill());
  }

  /** The built binary. */
  static games(t, args, env = {}) {
    return new Program(t, process.execPath, [BINARY, ...args], env);
  }

  async ended() {
    await until(
      () => this.status !== undefined,
      () => `${this.child.spawnargs.join(' ')} to end, after:\n${this.stderr}`,
    );
    return { status: this.status, stdout: this.stdout, stderr: this.stderr };
  }

  kill(signal = 'SIGKILL') {
    this.child.kill(signal);
    return this.ended();
  }
}

/**
 * The real OpenSSH client, aimed at `port` on loopback and blind to its user's own set-up.
 * `who` has a `login`, and optionally a `key` (null for none; by default the login's own), further
 * `flags`, another `port`, and whatever a `RealTerminal` takes.
 */
export class SshTarget {
  port;

  constructor(public t) {}

  argsFor({ login, key = keyOf(login), flags = [], port = this.port }, command) {
    const options = [
      ...['IdentityAgent=none', 'IdentitiesOnly=yes', 'StrictHostKeyChecking=no'],
      ...['UserKnownHostsFile=/dev/null', 'GlobalKnownHostsFile=/dev/null', 'LogLevel=ERROR'],
      ...['KexAlgorithms=curve25519-sha256', 'SendEnv=LANG', 'EscapeChar=none'],
      key ? `IdentityFile=${key}` : 'PubkeyAuthentication=no',
    ];
    // The first value given for an option is the one that counts.
    return [
      ...['-F', 'none', '-p', String(port), '-l', login, ...flags],
      ...options.flatMap((option) => ['-o', option]),
      ...['--', LOOPBACK, ...(command ? [command] : [])],
    ];
  }

  /** `ssh -t`, in a pseudo-terminal. */
  terminal(who, command = '') {
    return new RealTerminal('ssh', ['-t', ...this.argsFor(who, command)], who).endWith(this.t);
  }

  /** The same, once it shows `expected`. */
  async visit(who, command = '', expected = /Settings|Ajustes/) {
    const terminal = this.terminal(who, command);
    await terminal.waitFor(expected);
    return terminal;
  }

  /** Goes past the guest's code, which it keeps as `code`. */
  async visitAsNewGuest(login, command, expected) {
    const terminal = await this.visit({ login, key: null }, command, 'Press any key');
    const [code] = /g-\w{16}/.exec(terminal.screen);
    await terminal.press('enter');
    await terminal.waitFor(expected);
    return Object.assign(terminal, { code });
  }

  /** With no terminal, and standard input left open. */
  start(who, command) {
    return new Program(this.t, 'ssh', this.argsFor(who, command), who.env);
  }

  run(who, command, input = '') {
    const client = this.start(who, command);
    client.child.stdin.end(input);
    return client.ended();
  }

  /** ssh2's client, for what OpenSSH's cannot be made to do. A guest, unless `config` has a key. */
  connect(config = {}) {
    const client = new Client();
    this.t.teardown(() => client.destroy());
    const target = {
      host: LOOPBACK,
      port: this.port,
      username: 'raw',
      tryKeyboard: true,
      strictVendor: false,
    };
    return new Promise((resolve, reject) =>
      client
        .on('ready', () => resolve(client.setNoDelay(true)))
        .on('error', reject)
        .on('close', () => reject(new Error('Closed with no reason given')))
        .connect({ ...target, ...config }),
    );
  }
}

/** Starts `command` on an ssh2 client, and keeps what comes back in `output`. */
export function exec(client, command, options = { pty: { cols: 80, rows: 24, term: 'xterm' } }) {
  return new Promise((resolve, reject) =>
    client.exec(command, options, (error, channel) => {
      if (error) return reject(error);
      const session = { channel, output: '', isClosed: false };
      channel.on('data', (bytes) => (session.output += bytes));
      channel.on('close', () => (session.isClosed = true));
      resolve(session);
    }),
  );
}

/** `games serve`, from the built binary. */
export class Served extends SshTarget {
  folder;
  server;

  static async open(t, flags = [], { folder = newFolder(), env = {} } = {}) {
    const served = new Served(t);
    const args = ['serve', '--port', '0', '--saves', folder, ...flags];
    const server = Program.games(t, args, env);
    const [, port] = await until(
      () => /ssh -p (\d+)/.exec(server.stdout),
      () => `the server to open, after:\n${server.stderr}`,
    );
    return Object.assign(served, { folder, server, port: Number(port) });
  }

  get log() {
    return this.server.stderr;
  }

  /** Waits until the log has `pattern` on at least `count` lines. */
  logs(pattern, count = 1) {
    return until(
      () => this.log.split('\n').filter((line) => pattern.test(line)).length >= count,
      () => `${count} of ${pattern} in:\n${this.log}`,
    );
  }

  /** The folder of whoever has the name. */
  folderOf(name) {
    const owner = readFileSync(join(this.folder, 'names', name), 'utf8').trim();
    return join(this.folder, 'players', owner);
  }
}
