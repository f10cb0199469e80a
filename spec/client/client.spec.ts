import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { findNumber, matchIn, missNumber } from '../support/play';
import { open } from '../support/positions';
import { caseText, loading, playing, TestClient } from '../support/client';

const soup = playing('soup', { seed: 7, names: ['Ana'] });

t.test('a menu at rest has no timers and draws nothing', async (t) => {
  const session = await TestClient.open({ saves: t.testdir(), opening: soup });
  await session.press('escape', '2', 'enter', 'enter');
  const before = session.framesShown;
  t.equal(session.clock.pending, 0);
  await session.wait(60_000);
  t.equal(session.framesShown, before);
});

t.test('a digit moves the highlight, Enter chooses, Esc goes back and q quits', async (t) => {
  const session = await TestClient.open({ saves: t.testdir() });
  await session.press('3');
  t.match(session.text, '► 3 Space Sweeper');
  await session.press('enter', 'up');
  t.match(session.text, '► 5 How to play');
  await session.press('escape', 'escape');
  t.notOk(session.ending);
  await session.press('q');
  t.ok(session.ending);
});

t.test('the mouse chooses items and presses the keys of the last line', async (t) => {
  const session = await TestClient.open({ saves: t.testdir() });
  await session.click('Maze of Shadows');
  await session.click('Best scores');
  await session.click('esc back');
  await session.click('español');
  t.match(session.text, '► 4 Mejores puntajes');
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
  const session = await TestClient.open({
    saves: t.testdir({ 'Ajustes.txt': '# mine\nefects: no' }),
  });
  t.match(session.text, 'Ajustes.txt:2: warning: unknown key "efects"; did you mean "effects"?');
  await session.press('4', 'enter', '2', 'right', '6', 'enter', '4', 'right');
  t.match(session.presentation, { theme: 'light', mouse: false });
  await session.press('k');
  t.match(session.text, '► 3 Effects', 'vi keys already move');
  t.match(
    session.file('Ajustes.txt'),
    /# mine\n# efects: no\n[^]*theme: light\nkeys: vi\nmouse: no/,
  );
});

t.test(
  "the player's own keys refuse conflicts, and a letter that moves means nothing else",
  async (t) => {
    const session = await TestClient.open({ saves: t.testdir() });
    await session.press('4', 'enter', '5', 'enter', 'i', 'I');
    t.match(session.text, 'I is already "up".');
    await session.press('n');
    t.match(session.text, 'N is needed on the result screen.');
    await session.press('7', 'q', 'k', 'l', 'u', 'o', 'escape', 'q', 'l');
    t.notOk(session.ending);
    t.match(session.text, 'tab español · ctrl-c quit');
    t.match(session.file('Ajustes.txt'), 'keys: i q k l u o');
  },
);

t.test('a turn is autosaved shortly after, and a flight every few seconds', async (t) => {
  const saves = t.testdir();
  const savedBy = (session, { header }) => open(session.file(`auto/${header.id}.txt`));
  const turns = await TestClient.open({ saves, opening: soup });
  await missNumber(turns);
  await turns.wait(200);
  t.equal(savedBy(turns, matchIn(turns)).state.score, 40);

  const opening = playing('ship', { seed: 4, options: { wrap: true } });
  const flight = await TestClient.open({ saves, opening, seed: 2 });
  await flight.wait(200);
  await flight.press('left');
  await flight.wait(5000);
  t.same(savedBy(flight, matchIn(flight)).moves, []);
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
  t.match(second.text, '► 1 Continue');
  await second.press('enter');
  t.match(second.text, 'Soup Ana 50 points, 1/7');
  await second.press('enter');
  t.same(matchIn(second).state, state);
  t.notMatch((await TestClient.open({ saves })).text, 'Continue', 'not while another visit has it');
});

t.test('a bug ends the visit, and the game is saved first', async (t) => {
  const session = await TestClient.open({ saves: t.testdir(), opening: soup });
  const { id } = matchIn(session).header;
  await missNumber(session);
  session.visit.tasks.soon(() => JSON.parse('{'));
  await t.rejects(session.settle(), SyntaxError);
  await session.ending.unsaved;
  t.match(session.file(`auto/${id}.txt`), 'score: 40');
  t.equal(session.clock.pending, 0);
});

t.test(
  'a game by command offers the unfinished one, which a new game does not replace',
  async (t) => {
    const saves = t.testdir();
    await (await TestClient.open({ saves, opening: playing('ship') })).quit();
    const second = await TestClient.open({ saves, opening: playing('ship'), seed: 2 });
    t.match(second.text, /An unfinished game is waiting.*► 1 Continue .*2 New game/);
    await second.press('2', 'enter');
    await second.quit();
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
  for (const session of visits) await session.quit();
  t.same(visits[0].files('auto'), ['a3f91c07be52-2.txt', 'a3f91c07be52.txt']);
  t.equal(visits[0].file('Juego.txt'), text);
});

t.test('a save that fails says why and keeps the game open', async (t) => {
  const session = await TestClient.open({
    saves: t.testdir({ 'Juego.txt': {}, auto: '' }),
    opening: soup,
  });
  await session.wait(200);
  t.match(session.text, 'No autosave. Could not write');
  await session.press('escape', 'enter');
  t.match(session.text, /not a regular file.*The game is still open/);
  rmSync(join(session.saves, 'Juego.txt'), { recursive: true });
  await session.press('enter');
  t.match(session.text, 'Game saved in');
});

t.test('an autosave that fails on the way out is reported', async (t) => {
  const session = await TestClient.open({ saves: t.testdir({ auto: '' }), opening: soup });
  t.match(await session.quit(), [{ en: /^Could not write/, es: /^No se pudo escribir/ }]);
});

t.test('saving says what it replaces, and Load still offers that', async (t) => {
  const session = await TestClient.open({
    saves: t.testdir({ 'juego.TXT': caseText('soup.txt') }),
    opening: soup,
  });
  await session.press('escape');
  t.match(session.text, 'Saving replaces juego.TXT (Íñigo Muñoz; 40');
  await session.press('enter', 'enter', 'enter', '2', 'enter');
  t.match(session.text, /► Juego.txt Ana 50 points.* earlier save Íñigo Muñoz 40 points.* example/);
  await session.press('down', 'x', '1', 'enter');
  t.same(session.files('old'), []);
});

t.test('Load lists the errors, and one key reads the mended file', async (t) => {
  const session = await TestClient.open({
    saves: t.testdir({ 'Juego.txt': caseText('soup-bad.txt') }),
  });
  await session.press('enter', '2', 'enter', 'enter');
  t.match(session.text, /Juego.txt:5: error.*Juego.txt:7: warning.*Juego.txt:14: error/);
  writeFileSync(join(session.saves, 'Juego.txt'), caseText('soup.txt').replace('misses', 'mises'));
  await session.press('r');
  t.match(session.text, 'Read again. It can be played as it is.');
  await session.press('enter');
  t.equal(matchIn(session).state.score, 40);
});

t.test('a file with nothing left to play for loads as finished', async (t) => {
  const text = caseText('soup.txt').replace(/^\d{4}$/gm, '$& found');
  t.match((await TestClient.open({ saves: t.testdir(), opening: loading(text) })).text, 'YOU WIN!');
});

t.test('a paste is no keys in a game, and a name in a name box', async (t) => {
  const session = await TestClient.open({ saves: t.testdir(), opening: playing('soup') });
  await session.send({ kind: 'paste', text: ' Ana\x1b María\nLuis' });
  await session.press('enter');
  const { screen } = session;
  await session.send({ kind: 'paste', text: '1\r1\r1\r1\r1\r' });
  t.match(screen, 'Ana María');
  t.equal(session.screen, screen);
});
