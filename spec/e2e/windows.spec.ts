import fs from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { AS_WINDOWS } from '../support/platform';
import { scratch } from '../support/scratch';
import { Served } from '../support/ssh';

for (const [signal, cause] of [
  ['SIGBREAK', 'Ctrl-Break'],
  ['SIGHUP', 'closing the console'],
])
  t.test(`on Windows, ${cause} stops a server cleanly, though its log is a file`, async (t) => {
    const preload = join(scratch(), 'windows.js');
    fs.writeFileSync(
      preload,
      `${AS_WINDOWS} process.on('SIGUSR2', () => process.emit('${signal}'));`,
    );
    const PATH = scratch();
    fs.writeFileSync(join(PATH, 'icacls'), '#!/bin/sh\n', { mode: 0o755 });
    const served = await Served.open(t, [], {
      env: { PATH, NODE_OPTIONS: `--require ${preload}` },
    });
    served.server.child.kill('SIGUSR2');
    await t.resolves(served.logs(/ stopped$/));
  });
