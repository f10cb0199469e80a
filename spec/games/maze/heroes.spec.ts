import fc from 'fast-check';
import t from 'tap';
import { range, sum } from '../../../lib/core/lists';
import { cellsWith, walkingDistances } from '../../../lib/games/maze/rules/geometry';
import { HERO_KINDS } from '../../../lib/games/maze/rules/heroes-state';
import { formatSave } from '../../../lib/games/save';
import { modeNamed } from '../../support/catalog';
import {
  after,
  anyPlay,
  anySeed,
  reach,
  digestOf,
  fresh,
  holds,
  open,
  refusalOf,
  refused,
  sectionOf,
} from '../../support/positions';
import { thought } from './support';

const heroes = modeNamed('maze', 'heroes');

const MAP = `###########
#.........#
#.#######.#
#...1...F.#
#.#########
#..FFFFFFF#
###########`;

const textOf = (pieces, keys = 'round: 5', map = MAP) =>
  `game: maze\nmode: heroes\n${keys}\n[pieces]\n${pieces.replaceAll('; ', '\n')}\n[map]\n${map}`;
const at = (...parts) => open(textOf(...parts));
const piecesOf = (save) => sectionOf(save, 'pieces').join('; ');
const outcomeOf = ({ state }) => heroes.rules.outcome(state);
const choiceOf = (save, level) => heroes.notation.format(thought(save, level)[0]);

t.test('a seed always gives the same maze, teams and opener', async (t) => {
  const digest = (seed, players) => {
    const save = fresh(heroes, seed, { players });
    return digestOf([...sectionOf(save, 'map'), piecesOf(save), save.state.first]);
  };
  t.same(
    [digest(0, 2), digest(7, 3), digest(20261225, 4)],
    ['42b884e70bbbf131', 'd27fc898e65490f0', 'a0c8243dfe2c7acd'],
  );
});

t.test('a deal has 17 flags in reach, and looks the same after a quarter turn', async (t) => {
  const isSound = (seed, players) => {
    const { map, teams } = fresh(heroes, seed, { players }).state;
    const distances = walkingDistances(map, [teams[0][0].cell]);
    const turned = (cell) => (cell % 21) * 21 + 20 - Math.floor(cell / 21);
    return (
      cellsWith(map, 'flag').filter((cell) => distances[cell] > 0).length === 17 &&
      new Set(teams.flat().map(({ cell }) => cell)).size === players * 3 &&
      map.tiles.every((tile, cell) => map.tiles[turned(cell)] === tile)
    );
  };
  holds(t, fc.property(anySeed, fc.integer({ min: 2, max: 4 }), isSound));
});

t.test('the first moves pick three different heroes each', async (t) => {
  const start = fresh(heroes, 7);
  t.same(
    ['GGA', 'GA', 'P', '1@2,2'].map((token) => refusalOf(start, token)),
    Array(4).fill('invalid'),
  );
  const picked = after(start, 'BYG TYA');
  t.match(piecesOf(picked), /1 Bandit.*1 Yeti.*1 Giant.*2 Trapper.*2 Yeti.*2 Acrobat/);
  t.match(picked.state, { round: 1, turn: start.state.first });
  t.equal(refusalOf(picked, 'BYG'), 'invalid');
});

t.test('a hero walks up to its speed, past others, and stops at a flag or trap', async (t) => {
  const save = at('1 Acrobat 2 2; 1 Giant 5 2; 2 Yeti 2 3');
  t.same(
    ['1@2,6', '1@2,7', '1@2,3', '1@3,3'].map((token) => refusalOf(save, token)),
    [undefined, 'blocked', 'blocked', 'blocked'],
  );
  t.same(
    ['2@6,5', '2@4,6', '3@2,2', '1@40,40'].map((token) => refusalOf(save, token)),
    ['blocked', 'blocked', 'invalid', 'blocked'],
  );
  t.match(piecesOf(after(save, '2@6,4')), '1 Giant 6 4 flags 1');
  const caught = after(save, '2@4,5 P');
  t.match(piecesOf(caught), '1 Giant 4 5 frozen 3 safe 6');
  t.equal(refusalOf(after(caught, 'P P P P'), '2@4,6'), 'blocked');
  t.equal(refusalOf(after(caught, 'P P P P P P'), '2@4,6'), undefined);
});

t.test('in round 1 whoever moves earlier walks less far', async (t) => {
  const save = at('1 Yeti 2 2; 2 Yeti 2 10', 'round: 1\nturn: 2\nfirst: 2');
  t.equal(refusalOf(save, '1@2,5'), 'blocked');
  t.match(after(save, '1@2,6 1@2,7').state, { round: 2, turn: 2 });
});

t.test('each ability', async (t) => {
  const used = (pieces, token) => after(at(pieces), token);
  const broken = used('1 Giant 2 2; 2 Yeti 2 10', '1@2,4>3,4');
  t.same(
    [piecesOf(broken), sectionOf(broken, 'map')[2]],
    ['1 Giant 3 4 cooldown 2; 2 Yeti 2 10', '#.#.#####.#'],
  );
  t.equal(
    piecesOf(used('1 Illusionist 2 2; 2 Yeti 2 10', '1@2,5>2,10')),
    '1 Illusionist 2 10 cooldown 4; 2 Yeti 2 5',
  );
  t.match(
    piecesOf(used('1 Acrobat 2 6; 2 Yeti 2 2', '1@2,9>4,9')),
    '1 Acrobat 4 9 flags 1 cooldown 3',
  );
  t.equal(sectionOf(used('1 Trapper 2 2; 2 Yeti 2 10', '1@2,4>2,9'), 'map')[1], '#.......1.#');
  t.equal(sectionOf(used('1 Trapper 2 2; 2 Yeti 2 10', '1@2,2>4,5'), 'map')[3], '#.......F.#');
  t.match(piecesOf(used('1 Yeti 2 2; 2 Giant 2 10', '1@2,5>2,10')), '2 Giant 2 10 frozen 3 safe 6');
  t.equal(
    piecesOf(used('1 Bandit 2 2; 2 Yeti 4 4 flags 2', '1@2,4>4,4')),
    '1 Bandit 2 4 flags 1 cooldown 6; 2 Yeti 4 4 flags 1 safe 3',
  );
});

t.test('an ability needs its cooldown, its range and a fit target', async (t) => {
  for (const [pieces, token] of [
    ['1 Giant 2 2; 2 Yeti 2 10', '1@2,2>1,2'],
    ['1 Giant 2 2 cooldown 1; 2 Yeti 2 10', '1@2,4>3,4'],
    ['1 Yeti 2 2; 2 Yeti 2 10', '1@2,4>2,10'],
    ['1 Yeti 2 2; 2 Yeti 2 4 safe 1', '1@2,2>2,4'],
    ['1 Yeti 2 2; 1 Giant 2 3; 2 Yeti 2 10', '1@2,2>2,3'],
    ['1 Bandit 2 2; 2 Yeti 2 4', '1@2,2>2,4'],
    ['1 Bandit 2 2; 2 Yeti 2 4 flags 1 safe 1', '1@2,2>2,4'],
    ['1 Illusionist 2 2; 2 Yeti 2 4 safe 1', '1@2,2>2,4'],
    ['1 Acrobat 2 2; 2 Yeti 2 4', '1@2,2>2,4'],
    ['1 Acrobat 4 2; 2 Yeti 2 4', '1@4,5>2,5'],
    ['1 Trapper 2 9; 2 Yeti 2 4', '1@2,9>4,9'],
  ]) {
    t.equal(refusalOf(at(pieces), token), 'invalid', `${pieces}: ${token}`);
  }
});

t.test('how a game ends', async (t) => {
  const oneFlag = MAP.replace('FFFFFFF', '.......');
  const winners = (save) => [outcomeOf(save), heroes.winners(save.state)];
  t.equal(outcomeOf(at('1 Yeti 6 2 flags 8; 2 Yeti 2 2')), undefined);
  t.same(winners(after(at('1 Yeti 6 2 flags 7; 2 Yeti 2 2'), '1@6,4')), ['won', [1]]);
  const three = '1 Yeti 4 8 flags 1; 2 Yeti 2 2 flags 3; 3 Yeti 2 3 flags 2';
  t.same(winners(after(at(three, 'round: 5', oneFlag), '1@4,9')), ['lost', [2]]);
  t.same(winners(after(at('1 Yeti 2 2; 2 Yeti 2 3', 'round: 40'), 'P P')), ['draw', []]);
  const tied = '1 Yeti 2 2 flags 1; 1 Giant 2 4 flags 1; 2 Yeti 2 3 flags 2';
  t.same(winners(after(at(tied, 'round: 40'), 'P P')), ['lost', [2]], 'the best hero breaks a tie');

  const withExit = MAP.replace('#.........#', 'E.........#');
  t.equal(refusalOf(at('1 Yeti 2 2; 2 Yeti 2 3', 'round: 5', withExit), '1@2,1'), 'blocked');
  const left = after(at('1 Yeti 2 2 flags 1; 2 Yeti 2 3', 'round: 5', withExit), '1@2,1');
  t.equal(outcomeOf(open(formatSave(left, 'en'))), 'won');
});

t.test('only one person who beats one hard computer has a score', async (t) => {
  const scoreOf = (keys, pieces) => heroes.score(at(pieces, keys).state);
  t.equal(scoreOf('opponent: hard', '1 Yeti 2 2 flags 12; 2 Yeti 2 3 flags 1').value, 11);
  t.equal(
    scoreOf('opponent: hard', '1 Yeti 2 2; 2 Yeti 2 3 flags 12').error.en,
    'the computer won',
  );
  t.match(
    scoreOf('opponent: normal', '1 Yeti 2 2 flags 12; 2 Yeti 2 3').error.en,
    'only a win against the hard',
  );
  t.match(
    scoreOf('opponent: hard', '1 Yeti 2 2 flags 12; 2 Yeti 2 3; 3 Yeti 2 4').error.en,
    'one computer',
  );
});

t.test('people take the first seats, and options that clash are refused', async (t) => {
  t.same(heroes.humanSeats({ players: 4, opponent: 'easy', people: 3 }), [1, 2, 3]);
  t.same(heroes.humanSeats({ players: 3, opponent: 'human', people: 1 }), [1, 2, 3]);
  t.match(
    heroes.checkOptions({ players: 2, opponent: 'easy', people: 3 }).en,
    '3 people do not fit',
  );
  t.match(heroes.checkOptions({ players: 4, opponent: 'human', people: 2 }).en, 'computer level');
});

t.test('a save reads in either language, and its mistakes are located', async (t) => {
  t.equal(
    piecesOf(at('1, acrobata, 2, 2, Banderas 1 recarga 2; 2 YETI 2 3')),
    '1 Acrobat 2 2 flags 1 cooldown 2; 2 Yeti 2 3',
  );
  for (const [pieces, error] of [
    ['1 Wizard 2 2; 2 Yeti 2 3', '5 error: found "Wizard"; expected Giant, Illusionist'],
    ['1 2 2; 2 Yeti 2 3', '5 error: found "1 2 2"; expected player (1 to 4), hero'],
    ['1 Yeti 2 2 tired 1; 2 Yeti 2 3', '5 error: found "tired"; expected flags'],
    [
      '1 Yeti 2 2 frozen; 2 Yeti 2 3',
      '5 error: found "frozen"; expected a whole number from 0 to 9',
    ],
    ['1 Yeti 1 1; 2 Yeti 2 3', '5 error: the piece at 1,1 is in a wall'],
    ['1 Yeti 2 3; 2 Yeti 2 3', '6 error: the piece at 2,3 shares its cell with the one on line 5'],
    ['1 Yeti 2 2; 3 Yeti 2 3', '4 error: found 0 heroes for player 2'],
  ]) {
    refused(t, textOf(pieces), error);
  }
  refused(
    t,
    textOf('1 Yeti 2 2; 2 Yeti 2 3', 'turn: 3'),
    '3 error: turn is 3, but [pieces] has heroes for only 2',
  );
  refused(t, textOf('1 Yeti 2 2; 2 Yeti 2 3', '', MAP.replace('1', '3')), '11 error: found "3"');
});

t.test('any game keeps every hero and flag', async (t) => {
  const isKept = (play) => {
    const { teams, map, players } = reach(heroes, play).state;
    const flags = sum(teams.flat().map((hero) => hero.flags)) + cellsWith(map, 'flag').length;
    return flags === 17 && teams.flat().length === players * 3;
  };
  holds(t, fc.property(anyPlay(heroes), isKept), 20);
});

t.test('the computer', async (t) => {
  const shortcut = at('1 Acrobat 2 6; 2 Yeti 2 2', 'round: 5', MAP.replace('FFFFFFF', '.......'));
  t.equal(choiceOf(shortcut, 'hard'), '1@2,9>4,9', 'hard leaps onto the last flag');
  t.match(
    choiceOf(at('1 Bandit 2 5; 2 Yeti 2 10 flags 2'), 'hard'),
    />2,10$/,
    'and goes out of its way to steal',
  );
  for (const level of ['easy', 'normal', 'hard']) {
    t.equal(
      choiceOf(at('1 Yeti 2 2 frozen 1; 2 Yeti 2 3'), level),
      'P',
      `${level} passes when frozen`,
    );
  }
  t.match(choiceOf(at('1 Yeti 2 2; 2 Yeti 2 3'), 'human'), /^1@/, 'it stands in for a person');
});

t.test('the easy computer shows its whole team and every ability, and still loses', async (t) => {
  const shown = new Set();
  const games = range(20).map((seed) => {
    let { state } = fresh(heroes, seed, { opponent: 'easy' });
    const moved = new Set();
    while (!heroes.rules.outcome(state)) {
      const { turn, teams } = state;
      const [move] = heroes.think({ ...state, opponent: turn === 1 ? 'normal' : 'easy' }, turn);
      if (turn === 2 && move.hero !== undefined) moved.add(move.hero);
      if (turn === 2 && move.target !== undefined) shown.add(teams[1][move.hero].kind);
      state = heroes.rules.play(state, turn, move).value.state;
    }
    return { moved: moved.size, outcome: heroes.rules.outcome(state) };
  });
  t.same(new Set(games.map(({ moved }) => moved)), new Set([3]));
  t.same([...shown].sort(), HERO_KINDS.toSorted());
  t.ok(games.filter(({ outcome }) => outcome === 'won').length >= 18);
});
