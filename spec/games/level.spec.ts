import fc from 'fast-check';
import t from 'tap';
import { costOf, isCleared, medalFor, solved } from '../../lib/games/level';
import { isVerified } from '../../lib/games/game-record';
import { formatSave, isLevel } from '../../lib/games/save';
import { newSave } from '../../lib/session/new-save';
import { rankingOf } from '../../lib/session/ranking';
import { inert, widthOf } from '../../lib/text/width';
import { CATALOG } from '../../lib/games/catalog';
import { modeNamed, readSave } from '../support/catalog';
import { runCommand } from '../support/commands';
import { corridor, dash, delivery, writeFiles } from '../support/levels';
import { holds } from '../support/positions';
import { scratch } from '../support/scratch';

const read = (text) => readSave(text).value;
const messagesOf = (text) => readSave(text).problems.map(({ message }) => message.en);
const solve = (text, moves) => solved(read(`${text}[solution]\n${moves}`));
const dealt = (mode) => formatSave(newSave(mode, { seed: 5 }, new Date(0), 0), 'en');

t.test('a title, an author and a par are kept in either language', async (t) => {
  const level = read(corridor('title: Corridor', 'título: Pasillo', 'autor: Ana', 'par: 4'));
  const labels = { title: { en: 'Corridor', es: 'Pasillo' }, author: 'Ana', par: 4 };
  for (const language of ['en', 'es']) t.match(read(formatSave(level, language)), labels);
  t.same(read(corridor('titulo: Pasillo')).title, { en: 'Pasillo', es: 'Pasillo' });
  for (const key of ['title: A', 'author: A', 'par: 1'])
    t.match(formatSave(read(corridor(key)), 'en'), `format: 2\n${key}\n`);
});

t.test('any title is bounded, inert, and the same once written', async (t) => {
  const unit = fc.constantFrom(...'ab山́ "\'«»,;|:[]\t\x1b\x07\u202e');
  const property = fc.property(fc.string({ unit, maxLength: 90, size: 'max' }), (text) => {
    const level = read(corridor(`title: x${text}`));
    const title = level.title.en;
    const again = readSave(formatSave(level, 'en'));
    const isSame = again.value.title.en === title && again.problems.length === 0;
    return isSame && widthOf(title) <= 40 && inert(title) === title;
  });
  holds(t, property, 200);
  t.match(messagesOf(corridor(`title: ${'a'.repeat(41)}`)), [/only 40 characters fit/]);
  t.match(messagesOf(corridor('par: soon')), [/whole number from 1/]);
});

t.test('a dealt game of any mode takes a title, and a level never ranks', async (t) => {
  for (const mode of CATALOG.modes) {
    const save = read(`title: A\n${dealt(mode)}`);
    const name = `${mode.game.keyword.en} ${mode.keyword.en}`;
    t.equal(isLevel(save), mode.levels !== undefined, name);
    t.equal(isVerified(save), !isLevel(save));
    t.same(read(formatSave(save, 'es')), save);
  }
  const won = solve(corridor('title: A'), 'R4');
  t.match(rankingOf(won, { result: 'own tables' }), { error: { en: /its own best/ } });
});

t.test('a ship level ends with its own field', async (t) => {
  for (const [text, moves, ticks] of [
    [corridor('title: A'), 'R4', 4],
    [corridor('title: A', 'level: 7'), 'U1 R2 D1 L1 R3', 8],
    [delivery('title: A'), 'R3', 3],
  ]) {
    const won = solve(text, moves);
    t.same([isCleared(won), costOf(won)], [true, ticks]);
    t.equal(solve(text, `${moves} U1`), undefined);
    t.same(read(formatSave(won, 'en')).state, won.state);
  }
  t.equal(solve(corridor('title: A', 'level: 3'), 'R4 +'), undefined);
  t.notOk(isCleared(solve(delivery('title: A'), 'R2')), 'not until the tow is delivered');
});

t.test("a maze counts the person's own turns, on either side", async (t) => {
  const turns = (text, moves) => {
    const end = solve(text, moves);
    return isCleared(end) && costOf(end);
  };
  t.equal(turns(dash('.', 'title: A'), '1:1 R R R'), 3);
  t.equal(turns(dash('4', 'title: A'), 'R R R'), 2, 'a double move is one turn');
  const second = dash('.', 'title: A', 'computer: 1').replace('1 2 2\n2 4 2', '2 2 2\n1 4 2');
  t.equal(turns(second, 'R R R'), 3);
  t.equal(turns(dash('.', 'title: A'), 'R L '.repeat(6).trim().slice(0, -2)), false);
});

t.test('gold is par or less, and silver up to a quarter more', async (t) => {
  t.same(
    [39, 40, 41, 50, 51].map((cost) => medalFor(cost, 40)),
    ['gold', 'gold', 'silver', 'silver', 'bronze'],
  );
  t.same([medalFor(2, 1), medalFor(1, undefined)], ['silver', undefined]);
});

t.test('a level starts where its file stands, whatever led there', async (t) => {
  const level = read(corridor('title: A', 'seconds: 9', 'practice: yes', '[moves]', 'U1'));
  t.match(level, { seconds: 0, practice: false, edited: false, state: level.opening });
  t.same(read(`${corridor('title: A')}[played]\nR9`).moves, [], 'a try that no longer fits');
  t.match(messagesOf(corridor('title: A').replaceAll('*', '.')), [/over before it begins/]);
  const finished = corridor('title: A', 'result: lost');
  t.same([messagesOf(finished).length, isLevel(read(finished))], [1, false]);
  t.equal(modeNamed('ship').rules.outcome(read(finished).state), 'lost');
});

t.test('check names a level, and replay shows its solution', async (t) => {
  const saves = scratch();
  const level = corridor('title: Corridor', 'par: 4');
  writeFiles(saves, { 'a.txt': `${level}[solution]\nR4`, 'b.txt': `${level}[solution]\nR9` });
  t.match((await runCommand('check a.txt', saves)).stdout, 'Corridor, par 4 ticks; a level');
  t.match((await runCommand('check a.txt --print', saves)).stdout, '[solution]\nR4');
  t.ok(isCleared((await runCommand('replay a.txt', saves)).opening.save));
  t.match(await runCommand('replay b.txt', saves), { status: 1, stderr: /cannot be played/ });
});
