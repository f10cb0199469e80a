import t from 'tap';
import { range } from '../../../lib/core/lists';
import { openingOf } from '../../../lib/games/game-record';
import { viewOf } from '../../../lib/games/mode';
import { playThrough } from '../../../lib/games/timeline';
import { analyseAll, judgeTurn, reportOn } from '../../../lib/session/analysis';
import { playMatch, SUBJECTS } from '../../../tools/tournament/maze/coach';
import { open } from '../../support/positions';
import { lostText } from '../../support/scenes/coach';

function verdictOn(text, tokens) {
  const { mode, state } = open(text);
  const verdict = judgeTurn(mode, state, tokens.split(' ').map(mode.notation.parse));
  return {
    ...verdict,
    best: verdict.best.map(mode.notation.format).join(' '),
    why: verdict.why.en,
  };
}

const duel = (header, pieces, ...rows) =>
  `game: maze\n${header}\n[pieces]\n${pieces.join('\n')}\n[map]\n${[...rows, WALL, WALL].join('\n')}`;
const WALL = '###########';

t.test('a step that loses a race is a mistake, with its reason', async (t) => {
  const race = duel('', ['1 2 3', '2 2 10'], WALL, '#....F....#', WALL);
  const back = verdictOn(race, 'L');
  t.match(back, {
    best: 'R',
    why: 'That flag was a close race: 3 steps for piece 1, and 4 for the rival.',
  });
  t.ok(back.cost > 0.3 && back.accuracy < 0.2);
  t.match(verdictOn(race, 'R'), { cost: 0, accuracy: 1 });

  const two = duel('', ['1 2 2', '1 2 4', '2 2 10'], WALL, '#....F....#', WALL);
  t.match(verdictOn(two, 'R'), {
    best: '1:2 R',
    why: 'Piece 2 was 2 steps nearer to that flag than piece 1.',
  });
  const exit = (flags) => duel(`flags: ${flags}`, ['1 2 2', '2 2 10'], WALL, 'E......FF.#', WALL);
  t.match(verdictOn(exit('1 0'), 'R'), {
    best: 'L',
    why: 'You were ahead, and piece 1 was 1 step from the exit.',
  });
  const behind = duel('flags: 0 1', ['1 2 2', '2 2 10'], WALL, 'E.FF......#', WALL);
  t.match(verdictOn(behind, 'L'), { best: 'R', why: /ended the game while you were not ahead/ });
  const trap = duel('', ['1 2 3', '2 2 10'], WALL, '#1..F.....#', WALL);
  t.match(verdictOn(trap, 'L').why, 'Piece 1 lost a turn in a trap');
});

t.test("in heroes it speaks of the heroes' own deeds", async (t) => {
  const skirmish = (pieces, row) =>
    duel('mode: heroes\nround: 5', pieces, WALL, row, '#.#########', '#F.F.F.F.F#', WALL);
  const why = (pieces, row, move) => verdictOn(skirmish(pieces, row), move).why;
  const yeti = ['1 Yeti 2 2 cooldown 3', '2 Giant 2 10'];
  t.equal(why(yeti, '#....F....#', 'P'), 'The Yeti could have taken a flag.');
  t.equal(why(yeti, '#.1.......#', '1@2,3'), 'The Yeti walked into a trap.');
  t.equal(
    why(['1 Yeti 2 2 flags 5 cooldown 3', '2 Giant 2 10 flags 1'], '#.........#', 'P'),
    'The Yeti could have won the game there and then.',
  );
  t.match(
    why(['1 Bandit 2 6', '2 Giant 2 4 flags 2'], '#.........#', 'P'),
    'could have stolen a flag',
  );
});

t.test('a turn is judged only by what its seat could know', async (t) => {
  const save = open(lostText('shadows'));
  const { mode } = save;
  const state = openingOf(mode, save);
  const position = { ...state, turn: 1 };
  const { light } = viewOf(mode, position, [1]);
  const isHidden = (tile, cell) => light[cell] === 'dark' && tile === 'floor';
  const tiles = position.map.tiles.map((tile, cell) => (isHidden(tile, cell) ? 'skip' : tile));
  const other = { ...position, seed: 99, map: { ...position.map, tiles } };
  const turn = mode.rules.legalMoves(position, 1).slice(0, 1);
  t.same(judgeTurn(mode, other, turn), judgeTurn(mode, position, turn));
  t.not(mode.coach.chance(other), mode.coach.chance(position), 'though the chart sees it all');
});

t.test("a teleport is luck, and where it will land is no part of a step's worth", async (t) => {
  const text = duel('', ['1 2 3', '2 2 10'], WALL, '#3.....F..#', WALL);
  const { mode, state } = open(text);
  const step = [mode.notation.parse('L')];
  const turns = range(20).map((seed) => analyseAll(mode, { ...state, seed }, step, [1])[0]);
  t.equal(new Set(turns.map(({ verdict }) => verdict.cost)).size, 1);
  const onTheWay = duel('', ['1 2 3', '2 2 10'], WALL, '#..3..F...#', WALL);
  t.match(verdictOn(onTheWay, 'L'), { best: 'R', why: /^A teleport was the best chance/ });
  const lucks = turns.map(({ luck }) => luck.change);
  t.ok(Math.max(...lucks) > 0.05 && Math.min(...lucks) < -0.05, String(lucks));
  t.notOk(analyseAll(mode, state, [mode.notation.parse('R')], [1])[0].luck);
});

for (const subject of SUBJECTS) {
  const { mode } = subject;
  t.test(
    `${mode.keyword.en}: every better move is legal, and better play is more accurate`,
    async (t) => {
      const [atRandom, well] = [100, 0].map((randomPercent) => {
        const game = playMatch(
          subject,
          subject.start(1),
          [
            ['hard', randomPercent],
            ['normal', 0],
          ],
          1,
        );
        const turns = analyseAll(mode, game.opening, game.moves, [1]);
        const judged = turns.filter(({ verdict }) => verdict);
        t.ok(
          judged.every(({ number, verdict }) =>
            playThrough(mode, game.states[number - 1], verdict.best),
          ),
        );
        t.ok(turns.every(({ after }) => after >= 0 && after <= 1));
        t.equal(turns.at(-1).after, game.result);
        return reportOn(mode, turns, 1);
      });
      t.ok(
        atRandom.accuracy < 50 && well.accuracy > 85,
        `${atRandom.accuracy} and ${well.accuracy}`,
      );
    },
  );
}

t.test('in the dark, hindsight lowers the cost of a mistake, and never raises it', async (t) => {
  const [, subject] = SUBJECTS;
  const { mode } = subject;
  const { opening, moves } = playMatch(
    subject,
    subject.start(2),
    [
      ['easy', 0],
      ['hard', 0],
    ],
    2,
  );
  const judged = analyseAll(mode, opening, moves, [1]).filter(({ verdict }) => verdict);
  const excused = judged.map(({ from, played, verdict }) => {
    const state = playThrough(mode, opening, moves.slice(0, from));
    return judgeTurn(mode, state, played).cost - verdict.cost;
  });
  t.same([Math.min(...excused), Math.max(...excused) > 0], [0, true]);
});
