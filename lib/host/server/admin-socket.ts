import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Cancel } from '../../core/clock';
import { codeOf } from '../../repository/disk/files';
import {
  adminAddress,
  claimServerFolder,
  newAdminAddress,
} from '../../repository/server/server-claim';
import type { Language } from '../../text/phrase';

// How `games admin` reaches the server on its own machine. The request is one line of JSON. The
// server sends a line of JSON for each write to stderr, and then one with the reply.
// Both ends move into the server's folder first, since a socket's path may only be about 100 bytes.

const PASSWORD_MS = 10_000;

type Lines = AsyncIterableIterator<string>;

export interface AdminRequest {
  /** What follows `games`, from `admin` on. */
  readonly words: readonly string[];
  readonly language: Language;
  readonly ascii: boolean;
}

export interface AdminReply {
  readonly out: string;
  readonly status: number;
}

/** Undefined if another server already has the folder. Throws if there can be no socket. */
export async function openAdminSocket(
  folder: string,
  answer: (request: AdminRequest, complain: (text: string) => void) => Promise<AdminReply>,
): Promise<Cancel | undefined> {
  process.chdir(folder);
  if (await isAnswered()) return undefined;
  const claim = await claimServerFolder(process.cwd());
  if (!claim) return undefined;
  process.once('exit', () => claim.release());
  const { path, passwords } = newAdminAddress();
  const serve = async (socket: Socket): Promise<void> => {
    const lines = linesOf(socket);
    if (passwords) {
      if ((await nextOf(lines)) !== passwords.caller) return void socket.destroy();
      socket.write(`${passwords.server}\n`);
    }
    const complain = (err: string): void => void socket.write(`${JSON.stringify({ err })}\n`);
    const reply = await answer(JSON.parse(await nextOf(lines)) as AdminRequest, complain);
    socket.end(`${JSON.stringify(reply)}\n`);
  };
  const server = createServer((socket) => {
    socket.on('error', () => socket.destroy());
    serve(socket).catch(() => socket.destroy());
  });
  try {
    await once(server.listen(path), 'listening');
  } catch (error) {
    if (codeOf(error) === 'EADDRINUSE') return undefined;
    throw error;
  }
  return () => server.close();
}

/** Throws as `net` does. The reply is undefined if the server stopped without giving one. */
export async function askServer(
  folder: string,
  request: AdminRequest,
  complain: (text: string) => void,
): Promise<AdminReply | undefined> {
  process.chdir(folder);
  const { socket, lines } = await connected();
  socket.write(`${JSON.stringify(request)}\n`);
  try {
    for await (const line of lines) {
      const { err, out = '', status } = JSON.parse(line) as Partial<AdminReply & { err: string }>;
      if (err) complain(err.trimEnd());
      if (status !== undefined) return { out, status };
    }
  } catch {
    // It stopped in the middle of a line.
  } finally {
    socket.destroy();
  }
  return undefined;
}

async function connected(): Promise<{ socket: Socket; lines: Lines }> {
  const { path, passwords } = adminAddress();
  const socket = connect(path);
  await once(socket, 'connect');
  const lines = linesOf(socket);
  if (!passwords) return { socket, lines };
  socket.write(`${passwords.caller}\n`);
  const late = sleep(PASSWORD_MS, undefined, { ref: false });
  const said = await Promise.race([nextOf(lines).catch(() => undefined), late]);
  if (said === passwords.server) return { socket, lines };
  socket.destroy();
  throw Object.assign(new Error('another program has the pipe'), { code: 'ECONNREFUSED' });
}

async function isAnswered(): Promise<boolean> {
  const connection = await connected().catch(() => undefined);
  return connection?.socket.destroy() !== undefined;
}

function linesOf(socket: Socket): Lines {
  return createInterface(socket)[Symbol.asyncIterator]();
}

/** Empty once the other end has closed. */
async function nextOf(lines: Lines): Promise<string> {
  const next = await lines.next();
  return next.done ? '' : next.value;
}
