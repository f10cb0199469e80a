import t from 'tap';
import { range, sum } from '../../lib/core/lists';
import { Random } from '../../lib/core/random';
import { CATALOG } from '../../lib/games/catalog';
import { formatSave } from '../../lib/games/save';
import { reportOf } from '../../lib/session/bots/faults';
import { contestantOf, takesBots } from '../../lib/session/bots/players';
import { botSave, Referee } from '../../lib/session/bots/referee';
import { schedule, standingsOf } from '../../lib/session/bots/tournament';
import { optionsOfRequest } from '../../lib/session/new-save';
import { say } from '../../lib/text/phrase';
import { FakeProgram } from '../support/bots';
import { maze, modeNamed, parseSave, soup } from '../support/catalog';
import { read } from '../support/manual';

async function play(mode, players, { seed = 3, options = {}, mostTurns = 120 } = {}) {
  const start = botSave(mode, optionsOfRequest(mode, { options }), seed);
  const seats = range(mode.seatCount(mode.rules.optionsOf(start.state)));
  const contestants = seats.map((at) => contestantOf(mode, players[at] ?? 'easy', seed, at + 1));
  const referee = new Referee(mode, start, contestants, mostTurns);
  return { referee, results: await referee.play() };
}

const keysIn = (value) =>
  value && typeof value === 'object'
    ? Object.entries(value).flatMap(([key, inner]) => [
        ...(Array.isArray(value) ? [] : [key]),
        ...keysIn(inner),
      ])
    : [];

t.test('only the expedition takes no bots', async (t) => {
  t.same(
    CATALOG.modes.flatMap((mode) => (takesBots(mode) ? [] : mode.keyword.en)),
    ['expedition'],
  );
});

for (const mode of CATALOG.modes.filter(takesBots)) {
  t.test(`${mode.game.keyword.en} ${mode.keyword.en}`, async (t) => {
    const random = new Random(1);
    const bot = new FakeProgram(({ legal, found }) =>
      legal
        ? random.pick(legal.filter((move) => move !== 'finish' || legal.length === 1)).toLowerCase()
        : `${found.indexOf(false) + 1}:1,1,1,1`,
    );
    const { referee, results } = await play(mode, [bot]);
    const [turns, last] = [bot.heard.slice(0, -1), bot.heard.at(-1)];
    t.same(referee.faults, [], 'whatever is listed is accepted');
    t.same(
      bot.heard.map(({ turn }) => turn),
      range(bot.heard.length).map((at) => at + 1),
    );
    t.ok(turns.length > 1 && turns.every(({ legal, to }) => legal?.length === to?.length));
    t.match(last, { result: results[0].outcome, score: results[0].score, map: undefined });

    const saved = parseSave(formatSave(referee.save, 'en')).value;
    t.same([saved.moves?.length > 0, saved.practice], [true, true], 'a verified practice game');

    const page = read('docs/bots.md');
    const keys = [...new Set(keysIn(bot.heard))];
    t.same(
      keys.filter((key) => !page.includes(`\`${key}\``)),
      [],
      'the manual has every key',
    );
    const symbols = [...new Set(turns.flatMap(({ map }) => [...map.join('')]))];
    t.same(
      symbols.filter((one) => !/\d/.test(one) && !page.includes(`\`${one}\``)),
      [],
      'and every symbol',
    );
  });
}

t.test('a bot is told no secret', async (t) => {
  const bot = new FakeProgram();
  await play(modeNamed('maze', 'shadows'), [bot], { mostTurns: 1 });
  const [{ map, pieces }] = bot.heard;
  const shown = [...map.join('')].filter((symbol) => symbol !== '?' && symbol !== 'F').length;
  t.ok(shown < map.join('').length / 2, 'most of the maze is dark');
  t.ok(pieces.every(([row, column]) => map[row][column] === '.'));
  t.ok(bot.heard[0].rivals.includes(null));

  const adder = new FakeProgram(() => 'h1');
  const sums = await play(modeNamed('soup', 'sums'), [adder]);
  t.ok(adder.heard[0].numbers.every((text) => /^\d+ [-+*/] \d+/.test(text)));
  t.notMatch(adder.heard[0], { seed: Number });
  t.match(sums.results[0].fault, { kind: 'illegal' }, 'nor may it ask for a hint');
});

t.test('a fault loses at once, whatever the score', async (t) => {
  const bot = new FakeProgram(({ turn, legal }) => (turn < 3 ? legal[0] : 'hello there'));
  const { referee, results } = await play(maze, ['random', bot]);
  t.match(results, [{ outcome: 'won' }, { outcome: 'lost', fault: { seat: 2, turn: 3 } }]);
  t.equal(bot.heard.length, 3, 'and it is told no result');
  const report = reportOf('ana.py', referee.faults[0], 'games x').map((line) => say(line, 'en'));
  t.match(
    report.join('\n'),
    /^ana.py lost on its turn 3[^]*only for moves[^]*"turn":3[^]*"hello there"[^]*games x$/,
  );
});

t.test('with more seats, the others play on', async (t) => {
  const bot = new FakeProgram(() => ({ kind: 'ended', status: 1 }));
  const { referee, results } = await play(modeNamed('maze', 'heroes'), [bot, 'normal', 'random'], {
    options: { players: 3 },
    mostTurns: Infinity,
  });
  t.same(
    results.map(({ outcome }) => outcome),
    ['lost', 'won', 'lost'],
  );
  t.equal(referee.faults.length, 1);
});

t.test('what a bot prints after one game does not cost it the next', async (t) => {
  const bot = new FakeProgram(({ legal }, { isWarm, heard }) =>
    isWarm && heard.length === 1 ? 'gg' : legal[0],
  );
  bot.isWarm = true;
  t.same((await play(maze, [bot], { mostTurns: 4 })).referee.faults, []);
});

t.test('the usual mistakes are named', async (t) => {
  for (const [mode, answer, advice] of [
    [maze, ({ legal }) => JSON.stringify(legal[0]), /with no quotes/],
    [maze, () => 'None', /missing return/],
    [maze, () => 'Hola', /only for moves/],
    [
      maze,
      (_, bot) => (bot.note('SyntaxError: Non-UTF-8 code'), { kind: 'ended', status: 1 }),
      /as UTF-8/,
    ],
    [maze, () => '9Z', /one of those in "legal"/],
    [soup, () => '0:0,0,0,0', /all from 1/],
  ]) {
    const { referee } = await play(mode, [new FakeProgram(answer)]);
    t.match(say(reportOf('a', referee.faults[0], '')[1], 'en'), advice);
  }
});

t.test('a rush takes 90 guesses at most, on any machine', async (t) => {
  const { referee, results } = await play(modeNamed('soup', 'rush'), ['hard']);
  t.same([results[0].score, referee.save.seconds], [90, 180]);
});

t.test('schedules are fair', async (t) => {
  const named = (fixtures) => fixtures.map(({ seed, entrants }) => `${seed}:${entrants.join('')}`);
  t.same(named(schedule(2, 1, 2, 5)), ['5:0', '5:1', '6:0', '6:1']);
  t.same(named(schedule(3, 2, 2, 5)), ['5:01', '5:10', '5:02', '5:20', '5:12', '5:21']);
  t.same(named(schedule(3, 3, 3, 5)), ['5:012', '5:120', '5:201']);
  const seated = schedule(7, 4, 8, 5).flatMap(({ entrants }) =>
    entrants.map((one, at) => `${one} ${at}`),
  );
  t.same(
    new Set(seated.map((place) => seated.filter((one) => one === place).length)),
    new Set([2]),
  );
});

t.test('standings compare each pair', async (t) => {
  const result = (merit, more = {}) => ({ outcome: 'lost', score: merit, merit: [merit], ...more });
  const table = [result(5), result(9), result(5), result(99, { fault: {} }), result(50)];
  const atOneTable = [{ seed: 1, entrants: [0, 1, 2, 3, 4], results: table }];
  const alone = range(4).map((one) => ({ seed: 1, entrants: [one], results: [table[one]] }));
  for (const played of [atOneTable, alone]) {
    const standings = standingsOf(['a', 'b', 'c', 'd'], played);
    t.same(
      standings.map(({ name, wins, draws, losses, faults }) =>
        [name, wins, draws, losses, faults].join(' '),
      ),
      ['b 3 0 0 0', 'a 1 1 1 0', 'c 1 1 1 0', 'd 0 0 3 3'],
    );
    t.equal(sum(standings.map(({ games }) => games)), 12);
  }
  const sixty = range(100).map((game) => ({
    seed: 1,
    entrants: [0, 1],
    results: [result(game < 60 ? 2 : 0), result(1)],
  }));
  t.match(standingsOf(['a', 'b'], sixty)[0], { points: 0.6, low: 0.502, high: 0.691 });
});

t.test('of two bots that cannot start, neither wins', async (t) => {
  const broken = () => new FakeProgram(() => ({ kind: 'uncompiled' }));
  const outcomes = async (other) =>
    (await play(maze, [broken(), other])).results.map(({ outcome }) => outcome);
  t.same(await outcomes(broken()), ['lost', 'lost']);
  t.same(await outcomes(new FakeProgram()), ['lost', 'won']);
});
