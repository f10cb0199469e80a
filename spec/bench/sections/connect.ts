import { atMost, byPeer, ms } from '../report';
import { installed } from '../rig/programs';
import { FIRST_FRAME } from '../rig/sequences';
import { LOOPBACK, newKeyFile, startArcade, startSshd } from '../rig/servers';
import { launchTimeOf, Wiretap } from '../rig/wiretap';
import { interleave, mediansOf } from '../samples';

const MEASURE = 'serve: connect to first frame';
const ROUNDS = 31;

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

function connecting({ port, username, keyFile }, firstFrame) {
  const login = ['-i', keyFile, '-p', String(port), `${username}@${LOOPBACK}`];
  const command = [installed('ssh'), '-F', 'none', ...OPTIONS, ...login];
  return () => launchTimeOf(Wiretap.open(command, firstFrame));
}

export async function connect() {
  if (!installed('ssh')) return [{ measure: MEASURE, result: 'no ssh' }];
  const arcade = { ...(await startArcade()), username: 'Ana', keyFile: newKeyFile() };
  const sshd = await startSshd();
  const samples = await interleave(ROUNDS, {
    ours: connecting(arcade, FIRST_FRAME.games),
    theirs: sshd && connecting(sshd, FIRST_FRAME.nsnake),
  });
  const { ours, theirs } = mediansOf(samples);
  return [
    {
      measure: MEASURE,
      ours: ms(ours),
      peer: byPeer({ 'nsnake behind sshd': theirs }, ms),
      ...atMost(1, 'the peer', ours, theirs),
    },
  ];
}
