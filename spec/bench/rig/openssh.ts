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

/** OpenSSH's own client, in a pseudo-terminal, at the first frame of `command`. */
export function openSsh({ port, username, keyFile }, firstFrame, command = []) {
  const login = ['-i', keyFile, '-p', String(port), `${username}@${LOOPBACK}`];
  const ssh = [installed('ssh'), '-t', '-F', 'none', ...OPTIONS, ...login];
  return Wiretap.open([...ssh, ...command], firstFrame);
}
