import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { byPeer, ms } from '../report';
import { installed, openGames, openPeer } from '../rig/programs';
import { scratchFolder } from '../rig/scratch';
import { launchTimeOf, Wiretap } from '../rig/wiretap';
import { interleave, mediansOf } from '../samples';

const ROUNDS = 41;

export async function launch() {
  const script = join(scratchFolder(), 'line.js');
  writeFileSync(script, "console.log('a line');\n");
  const peer = (name) => {
    const home = scratchFolder();
    return installed(name) && (() => launchTimeOf(openPeer(name, home)));
  };
  const samples = await interleave(ROUNDS, {
    ours: () => launchTimeOf(openGames()),
    soup: () => launchTimeOf(openGames(['soup', '--name', 'Ana'])),
    maze: () => launchTimeOf(openGames(['maze'])),
    ship: () => launchTimeOf(openGames(['ship'])),
    node: () => launchTimeOf(Wiretap.open([process.execPath, script], 'a line')),
    nsnake: peer('nsnake'),
    'moon-buggy': peer('moon-buggy'),
    nudoku: peer('nudoku'),
  });
  const { ours, soup, maze, ship, ...peers } = mediansOf(samples);
  return [
    { measure: 'Launch of the menu', ours: ms(ours), peer: byPeer(peers, ms) },
    ...Object.entries({ soup, maze, ship }).map(([game, time]) => ({
      measure: `Launch of \`games ${game}\``,
      ours: ms(time),
    })),
  ];
}
