import { join } from 'node:path';
import t from 'tap';
import { CATALOG } from '../../lib/games/catalog';
import { Frame } from '../../lib/ui/frame';
import { BACK, drawHints, HELP, MOVE } from '../../lib/ui/hints';
import { SCENES, stage } from '../support/scenes';
import { scratch } from '../support/scratch';

const PHONE = { width: 40, height: 16 };

async function onPhone(name, options = {}) {
  const client = await stage(SCENES[name], join(scratch(), name), { language: 'en', ...options });
  await client.resize(PHONE.width, PHONE.height);
  return client;
}

/** Every page of the help that is open. */
async function readHelp(client) {
  let text = client.screen;
  while (client.text.includes('▼ m more')) {
    await client.press('m');
    text += `\n${client.screen}`;
  }
  return text;
}

t.test('a key that does not fit on the last line leaves its room to the next', async (t) => {
  const frame = new Frame(PHONE.width, PHONE.height);
  const hints = [MOVE, ['x', 'something far too long to fit'], ['y', 'short'], BACK, HELP];
  drawHints(frame, hints, () => {});
  t.equal(frame.toString().trim(), '↑↓ move  y short  esc back  ? help');
});

t.test(
  'V or a tap shows the board that a result covers, and B brings the result back',
  async (t) => {
    for (const name of ['soup-lost', 'maze-won', 'heroes-won', 'ship-lost', 'arena-won']) {
      const client = await onPhone(name);
      await client.wait(1000);
      const result = client.screen;
      await client.press('v');
      const board = client.screen;
      t.notMatch(client.text, /Time \d/, name);
      t.notOk(client.frame.overflowed);
      await client.press('b');
      t.equal(client.screen, result);
      await client.click('see the board');
      t.equal(client.screen, board);
    }
  },
);

t.test(
  'a result has the focus on its headline, and leaves no half of a line or a panel',
  async (t) => {
    for (const name of ['soup-lost', 'maze-won', 'heroes-won', 'ship-lost', 'arcade-over']) {
      const client = await onPhone(name);
      const { frame, screen } = client;
      t.match(screen.split('\n')[frame.focus.y].slice(frame.focus.x - 1), /^ \S/, name);
      await client.resize(90, 18);
      t.notMatch(client.screen.split('\n')[0], '╭', 'the header is whole');
      await client.resize(160, 48);
      t.notMatch(client.screen, /╯ *\n.{124}│/, 'no panel has lost its top');
    }
  },
);

t.test('all the rows of a lost soup can be seen, with its answers', async (t) => {
  const client = await onPhone('soup-lost');
  t.notMatch(client.text, '1 2 3 4 5', 'the result leaves no stray column numbers');
  await client.press('v', ...'s'.repeat(14));
  t.match(client.screen, /^15 /m);
  await client.press(...'w'.repeat(14));
  t.match(client.screen, /^ 1 \d \d/m);
});

t.test('in a replay digits jump, and M turns the list', async (t) => {
  const client = await onPhone('soup-sums-won');
  await client.resize(80, 24);
  await client.press('r', 'p', '5');
  t.match(client.text, 'Replay 4/7');
  await client.press('0');
  t.match(client.text, 'Replay 0/7');
  await client.resize(PHONE.width, PHONE.height);
  t.notMatch(client.text, '7)');
  await client.press('m');
  t.match(client.text, '7)');
});

t.test('no board names a key that a phone lacks', async (t) => {
  for (const name of ['soup-marking', 'soup-rush-start', 'heroes-four-walking', 'ship-paused']) {
    t.notMatch((await onPhone(name)).text, /Esc|arrow|Tab|Space/, name);
  }
});

t.test("every mode's help tells of taps, and of the arrows on a board that scrolls", async (t) => {
  const { keys } = (await onPhone('main-menu')).settings;
  for (const mode of CATALOG.modes) {
    const { phoneKeys = [], pointers = [] } = CATALOG.uiOf(mode).guide(keys);
    const name = `${mode.game.keyword.en} ${mode.keyword.en}`;
    t.ok(Object.fromEntries(phoneKeys).tap, name);
    const glyphs = pointers.map(([[sample]]) => sample);
    t.equal(new Set(glyphs).size, glyphs.length, 'no two differ by colour alone');
    t.equal(glyphs.length > 0, !name.startsWith('soup'));
  }
});

t.test("the ship's legend shows the glyphs of narrow cells", async (t) => {
  const arcade = await readHelp(await onPhone('how-to-arcade'));
  for (const line of [/^ o +your tow/m, /^ → +mine/m, /^ ↓X +danger/m]) t.match(arcade, line);
  t.match(await readHelp(await onPhone('how-to-arena')), /^ =2 +a rival/m);
});

t.test('the help of a text field does not offer B for Esc', async (t) => {
  const client = await onPhone('name');
  await client.press('?');
  t.match(await readHelp(client), /^ esc +back/m);
});

t.test("Enter leaves the editor's prompt while nothing is typed in it", async (t) => {
  const client = await onPhone('editor-soup');
  await client.press('4', 'backspace');
  t.match(client.text, 'enter accept');
  await client.press('enter');
  t.match(client.text, /3\/12.* b menu/);
});
