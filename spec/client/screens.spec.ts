import { join } from 'node:path';
import t from 'tap';
import { NAME_WIDTH } from '../../lib/text/names';
import { widthOf } from '../../lib/text/width';
import { matchGolden } from '../support/golden';
import { STRIDE } from '../support/runs';
import { SCENES, stage } from '../support/scenes';
import { LONG_NAME } from '../support/scenes/steps';

t.equal(widthOf(LONG_NAME), NAME_WIDTH, 'the scenes use the widest name allowed');

for (const [index, [name, scene]] of Object.entries(SCENES).entries()) {
  t.test(name, async (t) => {
    const folder = t.testdir();
    const screens = [];
    for (const language of ['en', 'es']) {
      const client = await stage(scene, join(folder, language), { language });
      t.notOk(client.frame.overflowed, `nothing is cut off in ${language}`);
      screens.push(client.screen);
      await client.quit();
    }
    matchGolden(t, name, `${screens.join(`\n${'='.repeat(80)}\n`)}\n`);

    if (index % STRIDE !== 0) return;
    const plain = await stage(scene, join(folder, 'ascii'), { language: 'es', ascii: true });
    t.match(plain.screen, /^[\n -~]*$/, 'in ASCII every character is 7-bit');
    await plain.quit();
  });
}
