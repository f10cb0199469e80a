import { join } from 'node:path';
import t from 'tap';
import { NAME_WIDTH } from '../../lib/text/names';
import { widthOf } from '../../lib/text/width';
import { matchGolden } from '../support/golden';
import { LONG_NAME, SCENES, stage } from '../support/scenes';

t.equal(widthOf(LONG_NAME), NAME_WIDTH, 'the scenes use the widest name allowed');

for (const [name, scene] of Object.entries(SCENES)) {
  t.test(name, async (t) => {
    const folder = t.testdir();
    const screens = [];
    for (const language of ['en', 'es']) {
      const session = await stage(scene, join(folder, language), { language });
      t.notOk(session.frame.overflowed, `nothing is cut off in ${language}`);
      screens.push(session.screen);
      await session.quit();
    }
    matchGolden(t, name, `${screens.join(`\n${'='.repeat(80)}\n`)}\n`);

    const plain = await stage(scene, join(folder, 'ascii'), { language: 'es', ascii: true });
    t.match(plain.screen, /^[\n -~]*$/, 'in ASCII every character is 7-bit');
    await plain.quit();
  });
}
