import { installed } from './programs';
import { LOOPBACK } from './servers';
import { Wiretap } from './wiretap';

/** The same on both routes. Left alone, OpenSSH would choose a slower exchange with its own kind. */
const OPTIONS = [
  'KexAlgorithms=curve25519-sha256',
  'HostKeyAlgorithms=ssh-ed25519',
  'Ciphers=aes128-gcm@openssh.com',
  'IdentitiesOnly=yes',
  'IdentityAgent=none',
  'BatchMode=yes',
  'StrictHostKeyChecking=no',
  'UserKnownHostsFile=/dev/null',
  'LogLevel=ERROR',
].flatMap((option) => ['-o', option]);

/** The words that start OpenSSH's own client, up to the command. */
export function sshTo({ port, username, keyFile }, hasTerminal = true) {
  const login = ['-i', keyFile, '-p', String(port), '--', `${username}@${LOOPBACK}`];
  return [installed('ssh'), hasTerminal ? '-t' : '-T', '-F', 'none', ...OPTIONS, ...login];
}

/** In a pseudo-terminal, at the first frame of `command`. */
export function openSsh(server, firstFrame, command = []) {
  return Wiretap.open([...sshTo(server), ...command], firstFrame);
}
