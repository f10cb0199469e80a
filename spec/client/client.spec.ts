import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { findNumber, matchIn, missNumber } from '../support/play';
import { open } from '../support/positions';
import { caseText, loading, playing, TestClient } from '../support/client';
import { keys } from '../support/scenes/steps';

const soup = playing('soup', { seed: 7, names: ['Ana'] });

t.test('a menu at rest has no timers and draws nothing', async (t) => {
  const client = await TestClient.open({ saves: t.testdir(), opening: soup });
  await keys('escape [Leave without saving] enter')(client);
  const before = client.framesShown;
  t.equal(client.clock.pending, 0);
  await client.wait(60_000);
  t.equal(client.framesShown, before);
});

t.test('a digit moves the highlight, Enter chooses, Esc goes back and q quits', async (t) => {
  const client = await TestClient.open({ saves: t.testdir() });
  await client.press('3');
  t.match(client.text, '► 3 Space Sweeper');
  await client.press('enter', '5');
  t.match(client.text, '► 5 Daily');
  await client.press('escape', 'escape');
  t.notOk(client.ending);
  await client.press('q');
  t.ok(client.ending);
});

t.test('the mouse chooses items and presses the keys of the last line', async (t) => {
  const client = await TestClient.open({ saves: t.testdir() });
  await client.click('Maze of Shadows');
  await client.click('Best scores');
  await client.click('esc back');
  await client.click('español');
  t.match(client.text, '► 9 Mejores puntajes');
});

t.test('one key switches the language, which is kept', async (t) => {
  const saves = t.testdir();
  await (await TestClient.open({ saves })).press('l');
  t.match((await TestClient.open({ saves })).text, 'Sopa de Números');
  t.match(
    (await TestClient.open({ saves, language: 'en' })).text,
    'Number Soup',
    'a flag beats it',
  );
});

t.test('settings show at once and are kept, beside what the player wrote', async (t) => {
  const client = await TestClient.open({
    saves: t.testdir({ 'Ajustes.txt': '# mine\nefects: no' }),
  });
  t.match(client.text, 'Ajustes.txt:2: warning: unknown key "efects"; did you mean "effects"?');
  await keys('[Settings] <Theme> right right [Mouse] <Keys> right')(client);
  t.match(client.presentation, { theme: 'light', mouse: false });
  await client.press('k');
  t.match(client.text, '► 3 Effects', 'vi keys already move');
  t.match(
    client.file('Ajustes.txt'),
    /# mine\n# efects: no\n[^]*theme: light\nkeys: vi\nmouse: no/,
  );
});

t.test(
  "the player's own keys refuse conflicts, and a letter that moves means nothing else",
  async (t) => {
    const client = await TestClient.open({ saves: t.testdir() });
    await keys('[Settings] [Choose my own keys] i I')(client);
    t.match(client.text, 'I is already "up".');
    await client.press('n');
    t.match(client.text, 'N is needed on the result screen.');
    await client.press('7', 'q', 'k', 'l', 'u', 'o', 'escape', 'q', 'l');
    t.notOk(client.ending);
    t.match(client.text, 'tab español · ctrl-c quit');
    t.match(client.file('Ajustes.txt'), 'keys: i q k l u o');
  },
);

t.test('a turn is autosaved shortly after, and a flight every few seconds', async (t) => {
  const saves = t.testdir();
  const savedBy = (client, { header }) => open(client.file(`auto/${header.id}.txt`));
  const turns = await TestClient.open({ saves, opening: soup });
  await missNumber(turns);
  await turns.wait(200);
  t.equal(savedBy(turns, matchIn(turns)).state.score, 40);

  const opening = playing('ship', { seed: 4, options: { wrap: true } });
  const flight = await TestClient.open({ saves, opening, seed: 2 });
  await flight.wait(200);
  await flight.press('left');
  await flight.wait(5000);
  t.equal(flight.files('auto').length, 1, 'only the soup so far');
  await flight.wait(200);
  t.match(savedBy(flight, matchIn(flight)).moves, [{ ticks: 51 }]);
});

t.test('Ctrl-C with a dialog open autosaves, and Continue gives the same position', async (t) => {
  const saves = t.testdir();
  const first = await TestClient.open({ saves, opening: soup });
  await findNumber(first);
  const { state } = matchIn(first);
  await first.press('escape', 'ctrl-c');
  t.same(await first.ending.unsaved, []);

  const second = await TestClient.open({ saves });
  t.match(second.text, '► 0 Continue');
  await second.press('enter');
  t.match(second.text, 'Soup Ana 50 points, 1/7');
  await second.press('enter');
  t.same(matchIn(second).state, state);
  t.notMatch((await TestClient.open({ saves })).text, 'Continue', 'not while another visit has it');
});

t.test('a bug ends the visit, and the game is saved first', async (t) => {
  const client = await TestClient.open({ saves: t.testdir(), opening: soup });
  const { id } = matchIn(client).header;
  await missNumber(client);
  client.inner.tasks.soon(() => JSON.parse('{'));
  await t.rejects(client.settle(), SyntaxError);
  await client.ending.unsaved;
  t.match(client.file(`auto/${id}.txt`), 'score: 40');
  t.equal(client.clock.pending, 0);
});

t.test(
  'a game by command offers the unfinished one, which a new game does not replace',
  async (t) => {
    const saves = t.testdir();
    const flyAndQuit = async (client) => {
      await client.press('left');
      await client.wait(300);
      await client.quit();
    };
    await flyAndQuit(await TestClient.open({ saves, opening: playing('ship') }));
    const second = await TestClient.open({ saves, opening: playing('ship'), seed: 2 });
    t.match(second.text, /An unfinished game is waiting.*► 1 Continue .*2 New game/);
    await second.choose('New game');
    await flyAndQuit(second);
    t.equal(second.files('auto').length, 2);
    t.ok(
      matchIn(await TestClient.open({ saves, opening: playing('ship', { seed: 1 }) })),
      'options skip it',
    );
  },
);

t.test('two visits that load one save autosave apart, and leave the save alone', async (t) => {
  const text = `id: a3f91c07be52\n${caseText('soup.txt')}`;
  const saves = t.testdir({ 'Juego.txt': text });
  const visits = [
    await TestClient.open({ saves, opening: loading(text) }),
    await TestClient.open({ saves, opening: loading(text) }),
  ];
  for (const client of visits) await missNumber(client);
  for (const client of visits) await client.quit();
  t.same(visits[0].files('auto'), ['a3f91c07be52-2.txt', 'a3f91c07be52.txt']);
  t.equal(visits[0].file('Juego.txt'), text);
});

t.test('a save that fails says why and keeps the game open', async (t) => {
  const client = await TestClient.open({
    saves: t.testdir({ 'Juego.txt': {}, auto: '' }),
    opening: soup,
  });
  await missNumber(client);
  await client.wait(200);
  t.match(client.text, 'No autosave. Could not write');
  await client.press('escape', 'enter');
  t.match(client.text, /not a regular file.*The game is still open/);
  rmSync(join(client.saves, 'Juego.txt'), { recursive: true });
  await client.press('enter');
  t.match(client.text, 'Game saved in');
});

t.test('an autosave that fails on the way out is reported', async (t) => {
  const client = await TestClient.open({ saves: t.testdir({ auto: '' }), opening: soup });
  await missNumber(client);
  t.match(await client.quit(), [{ en: /^Could not write/, es: /^No se pudo escribir/ }]);
});

t.test('saving says what it replaces, and Load still offers that', async (t) => {
  const client = await TestClient.open({
    saves: t.testdir({ 'juego.TXT': caseText('soup.txt') }),
    opening: soup,
  });
  await client.press('escape');
  t.match(client.text, 'Saving replaces juego.TXT (Íñigo Muñoz; 40');
  await keys('[Save and leave] enter [Number Soup] [Load]')(client);
  t.match(client.text, /► Juego.txt Ana 50 points.* earlier save Íñigo Muñoz 40 points.* example/);
  await client.press('down', 'x', '1', 'enter');
  t.same(client.files('old'), []);
});

t.test('Load lists the errors, and one key reads the mended file', async (t) => {
  const client = await TestClient.open({
    saves: t.testdir({ 'Juego.txt': caseText('soup-bad.txt') }),
  });
  await client.choose('Number Soup', 'Load', 'Juego.txt');
  t.match(client.text, /Juego.txt:5: error.*Juego.txt:7: warning.*Juego.txt:14: error/);
  writeFileSync(join(client.saves, 'Juego.txt'), caseText('soup.txt').replace('misses', 'mises'));
  await client.press('r');
  t.match(client.text, 'Read again. It can be played as it is.');
  await client.press('enter');
  t.equal(matchIn(client).state.score, 40);
});

t.test('a file with nothing left to play for loads as finished', async (t) => {
  const text = caseText('soup.txt').replace(/^\d{4}$/gm, '$& found');
  t.match((await TestClient.open({ saves: t.testdir(), opening: loading(text) })).text, 'YOU WIN!');
});

t.test('a paste is no keys in a game, and a name in a name box', async (t) => {
  const client = await TestClient.open({ saves: t.testdir(), opening: playing('soup') });
  await client.send({ kind: 'paste', text: ' Ana\x1b María\nLuis' });
  await client.press('enter');
  const { screen } = client;
  await client.send({ kind: 'paste', text: '1\r1\r1\r1\r1\r' });
  t.match(screen, 'Ana María');
  t.equal(client.screen, screen);
});
