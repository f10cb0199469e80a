import fs from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { writeText } from '../../lib/repository/disk/write';
import { needs } from '../support/needs';
import { scratch } from '../support/scratch';

const modeOf = (path) => fs.statSync(path).mode & 0o777;

t.test('a file that is replaced keeps its mode, whatever the umask', async (t) => {
  const path = join(scratch(), 'Juego.txt');
  fs.writeFileSync(path, 'old');
  for (const mode of [0o600, 0o666]) {
    fs.chmodSync(path, mode);
    await writeText(path, 'new');
    t.equal(modeOf(path), mode);
  }
  await writeText(path, 'secret', { mode: 0o600 });
  t.equal(modeOf(path), 0o600, 'unless another is asked for');
});

t.test('and its owner', needs('root'), async (t) => {
  const path = join(scratch(), 'Juego.txt');
  fs.writeFileSync(path, 'old');
  fs.chownSync(path, 60001, 60002);
  await writeText(path, 'new');
  t.has(fs.statSync(path), { uid: 60001, gid: 60002 });
});

t.test('a link stays a link, and the file that it leads to is replaced', async (t) => {
  const link = join(scratch(), 'Juego.txt');
  const target = join(scratch(), 'kept.txt');
  fs.writeFileSync(target, 'old');
  fs.symlinkSync(target, link);
  await writeText(link, 'new');
  t.same([fs.readlinkSync(link), fs.readFileSync(target, 'utf8')], [target, 'new']);
});

t.test('writes that overlap leave one whole text, and no temporary file', async (t) => {
  const folder = scratch();
  const texts = ['a', 'b', 'c'].map((letter) => letter.repeat(500_000));
  await Promise.all(texts.map((text) => writeText(join(folder, 'Juego.txt'), text)));
  t.ok(texts.includes(fs.readFileSync(join(folder, 'Juego.txt'), 'utf8')));
  t.same(fs.readdirSync(folder), ['Juego.txt']);
});
