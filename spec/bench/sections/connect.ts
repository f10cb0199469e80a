import { atMost, byPeer, ms } from '../report';
import { openSsh } from '../rig/openssh';
import { installed } from '../rig/programs';
import { FIRST_FRAME } from '../rig/sequences';
import { newKeyFile, startServer, startSshd } from '../rig/servers';
import { launchTimeOf } from '../rig/wiretap';
import { interleave, mediansOf } from '../samples';

const MEASURE = 'Connect to first frame';
const ROUNDS = 21;

const connecting = (server, firstFrame) => () => launchTimeOf(openSsh(server, firstFrame));

export async function connect() {
  if (!installed('ssh')) return [{ measure: MEASURE, result: 'no ssh' }];
  const server = { ...(await startServer()), username: 'Ana', keyFile: newKeyFile() };
  const sshd = await startSshd();
  const samples = await interleave(ROUNDS, {
    ours: connecting(server, FIRST_FRAME.games),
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
