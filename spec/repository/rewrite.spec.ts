import { FailingDisk } from '../support/failing-disk';
import fs from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { MAX_FILE_BYTES } from '../../lib/repository/disk/files';
import { rewriteText } from '../../lib/repository/disk/write';
import { scratch } from '../support/scratch';

const read = (path) => fs.readFileSync(path, 'utf8');

function oldFile() {
  const folder = scratch();
  const path = join(folder, 'game.txt');
  fs.writeFileSync(path, 'old', { mode: 0o600 });
  return { folder, path };
}

t.test('whichever call fails, the file is whole and nothing else is left', async (t) => {
  const failed = [];
  for (let call = 0; ; call++) {
    const { folder, path } = oldFile();
    const disk = new FailingDisk(folder, (number) => number === call);
    const isWritten = await disk.run(() =>
      rewriteText(path, 'new').then(
        () => true,
        () => false,
      ),
    );
    t.same([read(path), fs.readdirSync(folder)], [isWritten ? 'new' : 'old', ['game.txt']]);
    if (disk.failed.length === 0) break;
    failed.push(disk.failed[0].split(' ')[0]);
  }
  t.match(failed.join(' '), /write fsync rename open fsync$/, 'the text and its name are synced');
});

t.test('a file keeps its mode, and a link stays a link', async (t) => {
  const { folder, path } = oldFile();
  await rewriteText(path, 'new');
  t.equal(fs.statSync(path).mode & 0o777, 0o600);
  const link = join(folder, 'link.txt');
  fs.symlinkSync(path, link);
  await rewriteText(link, 'through the link');
  t.ok(fs.lstatSync(link).isSymbolicLink());
  t.equal(read(path), 'through the link');
});

t.test('a folder that has gone is made again, and too much text is refused', async (t) => {
  const { folder, path } = oldFile();
  fs.rmSync(folder, { recursive: true });
  await rewriteText(path, 'new');
  await t.rejects(rewriteText(path, 'x'.repeat(MAX_FILE_BYTES + 1)), { code: 'ETOOBIG' });
  t.equal(read(path), 'new');
});
