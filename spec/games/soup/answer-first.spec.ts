import t from 'tap';
import { range } from '../../../lib/core/lists';
import { copiesOf, rowsOf } from '../../../lib/games/soup/rules/geometry';
import { formatSave } from '../../../lib/games/save';
import { sitAt } from '../../support/board';
import { modeNamed, readSave, soup } from '../../support/catalog';
import { loading } from '../../support/client';
import { runCommand } from '../../support/commands';
import { PlainTestClient } from '../../support/plain';
import {
  after,
  digestOf,
  fresh,
  listed,
  open,
  refusalOf,
  sectionOf,
} from '../../support/positions';
import { scratch } from '../../support/scratch';

const sums = modeNamed('soup', 'sums');
const { marking } = soup;
const BOARD = ['111111', '111111', '107111', '111561', '111111', '111111'];
const LEVEL = ['game: soup', 'title: Sevens', 'player: Ana', 'answer-first: yes', '[board]']
  .concat(BOARD, '[numbers]', '7 x 8', '7 x 1')
  .join('\n');
const level = open(LEVEL);
const markAfter = (tokens) => marking.mark(after(level, tokens).state, level.state);
const listOf = (...lines) => `game: soup\n[numbers]\n${lines.join('\n')}`;

t.test('the mark follows the typed answers, and not the search', async (t) => {
  t.equal(markAfter('1=56'), 5);
  t.equal(markAfter('1=56 2=7 x x x x x x x x'), 10);
  t.equal(markAfter('1=54 1=56 2=7'), 7.5);
  t.equal(markAfter('1=1 1=2 1=3 1=56'), 0);
});

t.test('no mistake ends the game', async (t) => {
  const mistakes = range(30).map((value) => `1=${value} x`);
  const { state } = after(level, `${mistakes.join(' ')} 1=56 2=7 4,5>4,4 3,2>3,3`);
  t.same([soup.rules.outcome(state), state.score, state.misses], ['won', 0, 30]);
});

t.test('nothing tells an answer before it is typed', async (t) => {
  t.same(
    ['1:2,4,4,1', '?1'].map((token) => refusalOf(level, token)),
    ['invalid', 'invalid'],
  );
  t.same(after(level, '4,4>4,5').state, after(level, '1,1>1,2').state);
  const shown = (tokens) => soup.view(after(level, tokens).state, [1]).numbers[0].digits;
  t.same([shown('1=54'), shown('1=56')], [undefined, '56']);
  t.equal(refusalOf(after(level, '1=56'), '1=56'), 'invalid');
});

t.test('a save keeps the answers, with its history or without it', async (t) => {
  const played = after(level, '1=54 1=56 2=8');
  const expected = [
    { text: '7 x 8', wrong: ['54'], isAnswered: true },
    { text: '7 x 1', wrong: ['8'], isAnswered: false },
  ];
  t.same(marking.questions(open(formatSave(played, 'es')).state), expected);
  const bare = { ...played, title: undefined, moves: undefined };
  t.same(sectionOf(bare, 'typed'), ['1=54 1=56', '2=8']);
  t.same(marking.questions(open(formatSave(bare, 'es')).state), expected);
  t.match(listed(readSave(`${LEVEL}\n[typed]\n3=56`)), [/warning: .*"3=56"/]);
});

t.test('it is switched on only where something is asked', async (t) => {
  const plain = fresh(soup, 7).state;
  t.strictSame(marking.withAnswerFirst(plain, true), plain);
  const [off, on] = [false, true].map((answerFirst) => fresh(sums, 7, { answerFirst }).state);
  t.strictSame([marking.withAnswerFirst(off, true), marking.withAnswerFirst(on, false)], [on, off]);
});

t.test(
  'on a screen, Enter asks the next question, and a wrong answer can be put right',
  async (t) => {
    const { match, view, press, answer } = sitAt(LEVEL);
    press('space');
    t.match(view.notice.text.en, /^First type/);
    answer('', '', '', 54, 56, '', 7);
    t.equal(view.notice.text.en, 'Correct! Now find 07.');
    answer(2, 2, 3, 2, 1);
    t.same([match.state.hits, marking.mark(match.state, level.state)], [1, 7.5]);
  },
);

t.test('in plain mode, a whole guess is never taken for a wrong answer', async (t) => {
  const client = await PlainTestClient.open({ saves: scratch(), opening: loading(LEVEL) });
  t.match(client.said, /a 0 before it.*Answer each question/s);
  t.match(await client.enter('1 2 4 4 1'), /^First type/);
  t.match(await client.enter('1'), /7 x 8\. Answer\?/);
  t.match(await client.enter('54'), /It is not 54/);
  t.match(await client.enter('1=56'), /Now find 5, 6/);
  t.match(await client.enter('list 1'), /Answered\. Find 5, 6/);
  t.match(await client.enter('hint 2'), /^First type/);
  t.match(await client.enter('1 2 4 4 1'), /Found number 1/);
});

t.test('a miss says that points were lost only while some are left', async (t) => {
  const { view, answer } = sitAt(LEVEL);
  const client = await PlainTestClient.open({ saves: scratch(), opening: loading(LEVEL) });
  answer(1, 56, 1, 1, 1, 1, 1);
  await client.enter('1=56');
  t.match(view.notice.text.en, '10 points lost');
  t.match(await client.enter('1 1 1 1 1'), '10 points lost');
  for (let misses = 1; misses < 5; misses++) {
    answer(1, 1, 1, 1, 1);
    await client.enter('1 1 1 1 1');
  }
  t.match(view.notice.text.en, 'no points left');
  t.match(await client.enter('1 1 1 1 1'), 'no points left');
});

t.test('the flags choose the sums by themselves', async (t) => {
  const optionsOf = async (flags) => {
    const { stdout } = await runCommand(`new soup ${flags}`, scratch());
    return Object.values(sums.rules.optionsOf(open(stdout).state)).join();
  };
  t.equal(await optionsOf('--table 7'), '2,7,false');
  t.equal(await optionsOf('--answer-first --grade 1'), '1,0,true');
  t.equal(await optionsOf('--mode sums --answer-first=no --table 12'), '2,12,false');
  t.match((await runCommand('soup --answer-first=maybe', scratch())).stderr, /yes or no/);
});

t.test('a table asks each fact once, and does not rank', async (t) => {
  const { state } = fresh(sums, 7, { table: 7 });
  const facts = state.numbers.map(({ operation, digits }) => `${operation} = ${digits}`);
  t.same([new Set(facts).size, facts.includes('7 × 1 = 07')], [12, true]);
  t.match(sums.score(state).error.en, /times table/);
  t.equal(digestOf([state.board, ...facts]), 'accb5419d0a88703');
});

t.test('a sum is given its answer, unless it reads in two ways', async (t) => {
  const lines = ['7 x 8', '1. 7 × 8 =', '7 x 8 = ?', '10\t7 x 8', '7 x 8;', 'What is 7 x 8?'];
  for (const line of lines) t.equal(open(listOf(line)).state.numbers[0].digits, '56', line);
  for (const line of ['9 x 1 = 9', '9 x 1\t9', '9 = 9 x 1', '9 x 1'])
    t.match(open(listOf(line)).state.numbers, [{ clue: '9 x 1', digits: '09' }], line);
  for (const line of ['12 x 12 144', '2 x 5,50', '7 / 2', '3 - 8', '7'])
    t.notOk(readSave(listOf(line)).value, line);
});

t.test('each seed has its own board for the same list', async (t) => {
  const full = ['123456', '234567', '345678', '456789', '567890', '678901'];
  const columns = ['102938', '564738', '918273', '645546', '372819', '190283'];
  const down = range(6).map((at) => columns.map((row) => row[at]).join(''));
  const drawn = `game: soup\n[board]\n${columns.join('\n')}\n[numbers]\n${[...columns, ...down].join('\n')}`;
  const openings = [
    fresh(soup, 7).state,
    fresh(sums, 7, { table: 7 }).state,
    open(`size: 6\n${listOf(...full)}`).state,
    open(drawn).state,
  ];
  const digests = openings.map((opening) => {
    const others = range(8).map((seed) => marking.onOtherBoard(opening, seed));
    for (const { board, numbers } of others) {
      t.same(numbers, opening.numbers);
      t.ok(board !== opening.board && numbers.every(({ digits }) => copiesOf(board, digits)[0]));
    }
    return digestOf(others.flatMap(({ board }) => rowsOf(board)));
  });
  t.equal(digests.join(' '), 'f4e6a0d78acfd86f df3bdc3a8e8a6f69 9c7595e9553025bd 45ad71aafd9ee467');
});
