// A process that writes a player's files, for specs that need several, or one to kill.
// Usage: file-writer FOLDER JOB NUMBER [UID GID]. It prints "ready", waits for a line, then works.
import { once } from 'node:events';
import { writeSync } from 'node:fs';
import { join } from 'node:path';
import { writeText } from '../../lib/repository/disk/write';
import { openStorage } from './catalog';
import { TABLE, win } from './scores';

const [folder, job, ...numbers] = process.argv.slice(2);
const [number, uid, gid] = numbers.map(Number);
const { saves, scores, autosaves, settings } = openStorage({ saves: folder, scores: folder });

const parent = process.ppid;
const say = (line) => writeSync(1, `${line}\n`);
const report = (result) => say(result.ok ? 'ok' : result.error.en);

function freeze() {
  say('holding');
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 120_000);
}

const JOBS = {
  async score() {
    report(await scores.submit(win(number)));
  },
  async scoreAndDaily() {
    report(await scores.submit(win(number)));
    report(await scores.submit(win(number, { ...TABLE, fileName: 'day.txt', isDaily: true })));
  },
  async everything() {
    const text = 'x'.repeat(number);
    report(await saves.save('Juego.txt', text, new Date(), async () => []));
    report(await autosaves.reopen(join(folder, 'auto', 'abc.txt')).write(text));
    report(await settings.update({ player: text }, 'en'));
    report(await scores.submit({ ...win(1), enter: () => [{ name: text, score: 1 }] }));
  },
  async save() {
    report(await saves.save('Juego.txt', `${number}`, new Date(), async () => []));
  },
  async holdLock() {
    await scores.submit({ ...win(number), enter: freeze });
  },
  async holdAutosave() {
    await autosaves.create('abc').write('in progress');
    freeze();
  },
  async writeForEver() {
    // Only while the spec is there to kill it.
    for (let round = 0; process.ppid === parent; round++) {
      await writeText(join(folder, 'Juego.txt'), `${number} ${round}\n`.repeat(20_000));
      if (round === 0) say('writing');
    }
  },
};

async function main() {
  if (uid) {
    process.setgroups([gid]);
    process.setgid(uid);
    process.setuid(uid);
    process.umask(0o077);
  }
  say('ready');
  await once(process.stdin, 'data');
  process.stdin.destroy();
  await JOBS[job]();
}

void main();
