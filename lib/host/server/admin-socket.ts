import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { json } from 'node:stream/consumers';
import type { Cancel } from '../../core/clock';
import { codeOf } from '../../repository/disk/files';
import {
  ADMIN_SOCKET,
  claimServerFolder,
  prepareSocketFolder,
} from '../../repository/server/server-claim';
import type { Language } from '../../text/phrase';

// How `games admin` reaches the server on its own machine: one JSON request, and then lines of JSON,
// which hold stderr as it is written and last the reply.
// Both ends move into the server's folder first, since a socket's path may only be about 100 bytes.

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
  prepareSocketFolder();
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    socket.on('error', () => socket.destroy());
    const complain = (err: string): void => void socket.write(`${JSON.stringify({ err })}\n`);
    json(socket.iterator({ destroyOnReturn: false }))
      .then((request) => answer(request as AdminRequest, complain))
      .then((reply) => socket.end(JSON.stringify(reply)))
      .catch(() => socket.destroy());
  });
  try {
    await once(server.listen(ADMIN_SOCKET), 'listening');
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
  const socket = await connected();
  try {
    for await (const line of createInterface(socket.end(JSON.stringify(request)))) {
      const { err, out = '', status } = JSON.parse(line) as Partial<AdminReply & { err: string }>;
      if (err) complain(err.trimEnd());
      if (status !== undefined) return { out, status };
    }
  } catch {
    // It stopped in the middle of a line.
  }
  return undefined;
}

async function connected(): Promise<Socket> {
  const socket = connect(ADMIN_SOCKET);
  await once(socket, 'connect');
  return socket;
}

async function isAnswered(): Promise<boolean> {
  const socket = await connected().catch(() => undefined);
  return socket?.destroy() !== undefined;
}
