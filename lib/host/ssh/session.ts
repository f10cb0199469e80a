import type { ServerChannel, Session } from 'ssh2';
import type { Size } from '../../core/grid';
import { USUAL } from '../../ui/sizes';
import type { Channel } from '../server/channel';

/** The variables that a client may set. Others are dropped. */
const ENV_KEPT =
  /^(LANG|LC_(ALL|MESSAGES|CTYPE)|NO_COLOR|COLORTERM|COLORFGBG|GAMES_(LANG|THEME|ASCII|PLAIN))$/;
const LONGEST_VALUE = 100;

/** Passes a session's requests to its channel. ssh2 refuses those with no listener, such as X11. */
export function handleRequests(
  session: Session,
  channel: Channel,
  onCommand: (stream: ServerChannel, command: string) => void,
): void {
  const hangUp = (): void => channel.hangUp();
  const run = (stream: ServerChannel | undefined, command: string): void => {
    if (!stream) return;
    stream.on('error', hangUp).stderr.on('error', hangUp);
    onCommand(stream, command);
  };
  session
    .on('env', (accept, _reject, { key, val }) => {
      if (ENV_KEPT.test(key)) channel.env[key] = val.slice(0, LONGEST_VALUE);
      accept?.();
    })
    .on('pty', (accept, reject, info) => {
      if (channel.identity.mayNotHaveTerminal) return reject?.();
      channel.env.TERM = String((info as { term?: string }).term).slice(0, LONGEST_VALUE);
      channel.pty = { size: sizeOf(info) };
      accept?.();
    })
    .on('window-change', (accept, _reject, info) => {
      channel.resize(sizeOf(info));
      accept?.();
    })
    .on('shell', (accept) => run(accept(), ''))
    .on('exec', (accept, _reject, { command }) => run(accept(), command))
    // Accepted only so that scp and sftp can be told what to use instead.
    .on('subsystem', (accept, reject, { name }) =>
      name === 'sftp' ? run(accept(), name) : reject?.(),
    )
    .on('close', hangUp);
}

/** A client that does not know its size sends zero. */
function sizeOf({ cols, rows }: { cols: number; rows: number }): Size {
  return { width: cols || USUAL.width, height: rows || USUAL.height };
}
