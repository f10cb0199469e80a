import { withEachFailure } from '../support/each-failure';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { Days } from '../../lib/repository/scores/days';
import { scratch } from '../support/scratch';

for (const asked of ['Europe/Madrid', undefined]) {
  t.test(`a stored time zone, when ${asked ?? 'none'} is asked for`, async (t) => {
    const [original, now] = [scratch(), new Date('2026-12-25T23:30:00Z')];
    await new Days(original).keepZone('America/Lima', now);
    const textIn = (folder) => readFileSync(join(folder, 'timezone'), 'utf8');
    let after;
    await withEachFailure(t, original, async (folder, failing) => {
      const { ok } = await failing(() => new Days(folder).keepZone(asked, now));
      after ??= textIn(folder);
      return textIn(folder) !== (ok ? after : textIn(original)) && textIn(folder);
    });
  });
}
