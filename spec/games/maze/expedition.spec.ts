import t from 'tap';
import { placeOf } from '../../../lib/core/grid';
import { range } from '../../../lib/core/lists';
import { packKey } from '../../../lib/games/maze/board/expedition';
import { giveUpKey } from '../../../lib/games/maze/board/puzzle';
import { rivalMove } from '../../../lib/games/maze/rules/expedition-bot';
import { BEARERS, forcesOf, RARE_RELICS } from '../../../lib/games/maze/rules/expedition-deal';
import { phaseOf } from '../../../lib/games/maze/rules/expedition-state';
import { RELICS } from '../../../lib/games/maze/rules/perks';
import { Plan } from '../../../lib/games/maze/ui/planner';
import { formatSave } from '../../../lib/games/save';
import { KeyMap } from '../../../lib/ui/key-map';
import { travel } from '../../../tools/tournament/maze/expedition';
import { modeNamed, readSave } from '../../support/catalog';
import { after, digestOf, fresh, listed, open, refusalOf, refused } from '../../support/positions';
import { atStop, journey, lastFlag } from '../../support/tartaria';

const mode = modeNamed('maze', 'expedition');
const choicesIn = ({ state }) => mode.view(state, [1]).choices;

const FIELD = `#############
#...........#
#.#########.#
#...F#F....F#
#.#########.#
#.1......FFF#
#############`;

/** A match on the Steppe, in which every hero already has a flag, so that the wind helps nobody. */
function match(pieces, relics = '', { stop = 1, turn = 1, map = FIELD, round = 2 } = {}) {
  const lines = pieces.split(', ').map((one) => (/flags/.test(one) ? one : `${one} flags 1`));
  const head = atStop(stop, `road: 1\nround: ${round}\nturn: ${turn}\nrelics: ${relics}`);
  return open(`${head}[pieces]\n${lines.join('\n')}\n[map]\n${map}`);
}

const own = ({ state }) => state.match.teams[0][0];
const rival = ({ state }) => state.match.teams[1][0];
const FAR = '2 Giant 2 12';

/** For each relic: a position, a turn, and what that gives with the relic and without it. */
const EFFECTS = {
  boots: [`1 Giant 2 2, ${FAR}`, '1@2,8', () => 'walks', 'walks', 'blocked'],
  hourglass: [`1 Yeti 2 8, ${FAR}`, '1@2,8>2,12', (save) => own(save).cooldown, 1, 4],
  spyglass: [`1 Yeti 2 5, ${FAR}`, '1@2,5>2,12', (save) => rival(save).frozen, 3, 'invalid'],
  bell: [`1 Acrobat 2 5, ${FAR}`, '1@2,5>4,5', (save) => own(save).cooldown, 0, 3],
  snowshoes: [`1 Giant 6 2, ${FAR}`, '1@6,5', (save) => own(save).frozen, 0, 'blocked'],
  amulet: ['1 Giant 2 2, 2 Yeti 2 5', 'P 1@2,5>2,2', (save) => own(save).frozen, 'invalid', 3],
  ember: [`1 Giant 2 2, ${FAR} flags 2`, '1@2,10', () => 'walks', 'walks', 'blocked'],
  skates: [`1 Giant 2 2, ${FAR}`, '1@2,11', () => 'slides', 'slides', 'blocked'],
  mortar: [
    `1 Giant 2 7, ${FAR}`,
    '1@2,7>3,7',
    (save) => [own(save).flags, save.state.match.map.tiles[32]],
    [2, 'wall'],
    [1, 'floor'],
  ],
  hammer: [`1 Giant 2 9, ${FAR}`, '1@2,9>3,9', (save) => rival(save).frozen, 3, 0],
  pole: [`1 Acrobat 2 3, ${FAR}`, '1@2,3>4,5', (save) => own(save).flags, 2, 'invalid'],
  gloves: [`1 Bandit 2 7, ${FAR}`, '1@2,7>2,12', (save) => rival(save).flags, 0, 'invalid'],
  lodestone: [`1 Giant 4 2, ${FAR}`, '1@4,4', (save) => own(save).flags, 2, 1],
  gong: ['1 Giant 4 2, 2 Giant 2 7', '1@4,5', (save) => rival(save).frozen, 3, 0],
  chalk: [`1 Giant 2 7, ${FAR}`, '1@4,7', (save) => own(save).flags, 2, 'blocked'],
  drum: [`1 Giant 2 7, ${FAR}`, '1@2,7>3,7', ({ state }) => state.match.turn, 1, 2],
  mask: [`1 Illusionist 2 2, ${FAR}`, '1@2,2>4,5', (save) => own(save).flags, 2, 'invalid'],
  lasso: [
    `1 Trapper 2 3, ${FAR}`,
    '1@2,3>4,5',
    (save) => [own(save).flags, own(save).cell],
    [2, 15],
    'invalid',
  ],
  icicle: [
    `1 Yeti 2 8, ${FAR}`,
    '1@2,8>2,12',
    (save) => [own(save).flags, rival(save).safe],
    [2, 6],
    [1, 6],
  ],
};

t.test('each relic does what it says', async (t) => {
  t.same([...Object.keys(EFFECTS), 'rooster'].sort(), RELICS.toSorted());
  for (const [relic, [pieces, turns, seen, withIt, without]] of Object.entries(EFFECTS)) {
    const play = (relics) => {
      const tokens = turns.split(' ');
      const before =
        tokens.length > 1 ? after(match(pieces, relics), tokens[0]) : match(pieces, relics);
      return refusalOf(before, tokens.at(-1)) ?? seen(after(before, tokens.at(-1)));
    };
    t.same([play(relic), play('')], [withIt, without], relic);
  }
  const asleep = (relics) => rival(open(atStop(1, `road: 1\nrelics: ${relics}`))).frozen;
  t.same([asleep('rooster'), asleep('')], [1, 0]);
  t.equal(
    refusalOf(match(`1 Giant 2 7, ${FAR}`, 'chalk'), '1@3,7'),
    'blocked',
    'nobody stays in a wall',
  );
});

t.test('each region has a rule of its own', async (t) => {
  t.equal(refusalOf(match(`1 Giant 2 2 flags 0, ${FAR}`), '1@2,8'), undefined, 'the wind');
  t.equal(refusalOf(match(`1 Giant 2 2, ${FAR}`, '', { stop: 5 }), '1@2,11'), undefined, 'the ice');
  t.equal(
    refusalOf(match(`1 Giant 2 2 flags 0, ${FAR}`, '', { round: 1 }), '1@2,8'),
    undefined,
    'in round 1 too',
  );
  const glow = match(`1 Giant 2 2, ${FAR}`, '', { stop: 7 });
  t.equal(refusalOf(glow, '1@4,5'), undefined, 'a flag in the dark can be walked to');
  const dark = match(`1 Giant 2 2, ${FAR}`, '', { stop: 7 });
  t.same([refusalOf(dark, '1@2,6'), refusalOf(dark, '1@2,7')], [undefined, 'blocked']);
  t.equal(refusalOf(after(dark, '1@2,6 P'), '1@2,10'), undefined, 'the light goes with the hero');
  const trap = ({ state }, seats) => mode.view(state, seats).match.map.tiles[67];
  t.same([trap(dark, [1]), trap(dark, []), trap(dark, [2])], ['floor', 'floor', 'skip']);
});

t.test('the arrows step onto a flag that glows in the dark', async (t) => {
  const { state } = match(`1 Giant 2 2, ${FAR}`, '', { stop: 7 });
  const plan = new Plan(mode.view(state, [1]).match, 0);
  for (const way of ['down', 'down', 'right', 'right', 'right']) t.equal(plan.step(way), undefined);
});

t.test('the pack and giving up have different keys, whatever the letters', async (t) => {
  for (const letters of ['wasdqe', 'ijklzx', 'ijklfz', 'ilkmxz'])
    t.not(packKey(new KeyMap(letters)), giveUpKey(new KeyMap(letters)), letters);
});

t.test('each rival keeps to its habit, however sharp it is', async (t) => {
  const OPEN =
    '###########\n#F........#\n#.........#\n#....F....#\n#.........#\n#F.......F#\n###########';
  const check = (name, pieces, wanted, round = 2) => {
    const position = match(pieces, '', { turn: 2, map: OPEN, round }).state.match;
    for (const sharpness of [100, 200])
      t.match(mode.notation.format(rivalMove(position, name, sharpness)), wanted, name);
  };
  check('pim', '1 Giant 2 10, 2 Giant 6 3', /^P$/, 3);
  check('pim', '1 Giant 2 10, 2 Giant 6 3', /^1@/, 4);
  check('orla', '1 Giant 2 9, 2 Yeti 4 7, 2 Giant 6 3', /^1@4,7>2,9$/);
  check('orla', '1 Giant 2 9 safe 2, 2 Yeti 4 7, 2 Giant 6 3', /^2@/);
  check('tolo', '1 Giant 5 10, 2 Giant 6 6', /^1@6,10/);
  check('sable', '1 Giant 2 3, 1 Yeti 2 10 flags 2, 2 Bandit 2 4', />2,10$/);
  check('nuka', '1 Giant 2 4, 2 Trapper 3 5', />2,3$/);
  check('twins', '1 Giant 2 10, 2 Giant 6 3, 2 Acrobat 2 8', /^2@/);
  check('isolda', '1 Giant 2 10, 2 Yeti 6 4', />2,10$/);
  check('mirza', '1 Giant 2 10, 2 Illusionist 5 5', />2,10$/);
  check('odo', '1 Giant 2 10, 2 Giant 5 2', /^1@2,2/);
  check('vesper', '1 Giant 4 5, 2 Giant 5 7', /^1@6,10/);
  check('shadow', '1 Giant 2 10, 2 Giant 6 3 flags 3', /^P$/);
  const walled = match(`1 Giant 2 2, ${FAR}`, '', { turn: 2 }).state.match;
  t.match(mode.notation.format(rivalMove(walled, 'berke', 100)), '>', 'berke');
});

t.test('a win gives one of three prizes, and the road goes on', async (t) => {
  const won = after(open(lastFlag(1, 1)), '1@2,3');
  const [recruit, ...relics] = choicesIn(won);
  t.equal(relics.length, 2);
  t.ok(relics.every((one) => !RARE_RELICS.includes(one) && (BEARERS[one] ?? 'giant') === 'giant'));
  t.match(after(won, recruit).state, { stop: 1, team: ['giant', recruit], lead: 1, defeats: 0 });
  t.same(after(won, relics[0]).state.relics, [relics[0]]);
  t.equal(refusalOf(won, 'lodestone'), 'invalid');
  const rich = choicesIn(after(open(lastFlag(3, 1, 'team: Giant Yeti Bandit')), '1@2,3'));
  t.same(
    rich.map((one) => RARE_RELICS.includes(one)),
    [true, true, true],
    "a champion's are rare",
  );
});

t.test(
  'a defeat costs a life, a champion must be beaten, and the third defeat ends it',
  async (t) => {
    const lose = (stop, lines = '') => after(open(lastFlag(stop, 2, lines)), '1@2,3');
    t.match(after(lose(1), 'onward').state, { stop: 1, defeats: 1 });
    t.match(after(lose(3), 'onward').state, { stop: 2, defeats: 1 });
    const mapAfter = (lines) => after(lose(3, lines), 'onward road1').state.match.map;
    t.notSame(mapAfter(''), mapAfter('defeats: 1'), 'on a new maze each time');
    t.equal(mode.rules.outcome(lose(1, 'defeats: 2').state), 'lost');
    t.equal(mode.rules.outcome(lose(1, 'defeats: 1\ntier: 10').state), 'lost');
    t.equal(after(open(atStop(4, 'defeats: 2')), 'road2 rest').state.defeats, 1);
  },
);

t.test('a full team can change a hero at a camp', async (t) => {
  const camp = open(atStop(4, 'road: 2\nteam: Giant Yeti Bandit'));
  const [, stranger] = choicesIn(camp);
  t.same(after(camp, stranger).state.team, ['giant', 'yeti', stranger]);
});

t.test('a puzzle gives a prize at par, and costs no life', async (t) => {
  const there = after(open(atStop(2)), 'road3');
  const puzzle = modeNamed('maze', 'puzzle');
  const tokens = puzzle.solving.solve(there.state.puzzle).value.moves.map(mode.notation.format);
  t.equal(phaseOf(after(there, tokens.join(' ')).state), 'prize');
  t.match(after(there, 'finish onward').state, { stop: 2, defeats: 0, relics: [] });
});

t.test('a road leads only to the lanes beside it', async (t) => {
  const from = (lane) => choicesIn(open(journey(`tier: 2\nstop: 2\npath: ${lane}\nteam: Yeti`)));
  t.same([1, 2, 3].map(from), [
    ['road1', 'road2'],
    ['road1', 'road2', 'road3'],
    ['road2', 'road3'],
  ]);
});

t.test('tiers add their handicaps, and come first in the score', async (t) => {
  const brings = (tier, stop, name) => {
    const { team, relics } = forcesOf({ tier, team: [] }, stop, { rival: name, isHard: false });
    return [team.length, relics.length];
  };
  t.same(
    [1, 6, 8].map((tier) => brings(tier, 0, 'pim')),
    [
      [1, 0],
      [1, 1],
      [2, 1],
    ],
  );
  t.same(
    [3, 4].map((tier) => brings(tier, 2, 'berke')),
    [
      [2, 1],
      [2, 2],
    ],
  );
  t.same(
    [1, 2].map((tier) => open(atStop(1, `road: 1\ntier: ${tier}`)).state.match.turn),
    [1, 2],
  );
  const scoreOf = (lines) => mode.score(after(open(lastFlag(9, 1, lines)), '1@2,3').state).value;
  t.same([scoreOf('lead: 500'), scoreOf('tier: 2\ndefeats: 2')], [1399, 2101]);
});

t.test('seeds keep their journeys', async (t) => {
  const digests = [1, 10].map((tier) => {
    const { roads, puzzles } = fresh(mode, 3, { tier }).state;
    const places = range(9).map((stop) => {
      const { state } = open(journey(`tier: ${tier}\nstop: ${stop + 1}\nroad: 1\nteam: Yeti`));
      const { map, teams } = state.match ?? {};
      return [map?.tiles, teams?.flat().map(({ kind, cell }) => kind + placeOf(map, cell))];
    });
    const prizes = choicesIn(after(open(lastFlag(3, 1)), '1@2,3'));
    const maps = puzzles.map(({ opening }) => opening.map.tiles);
    return digestOf([JSON.stringify([roads, maps, places, prizes])]);
  });
  t.same(digests, ['391e69fdd394dbd8', 'ad37d1bfb80e50cd']);
});

t.test(
  'the first tier is won by the hard computer, and the last is not by the normal one',
  async (t) => {
    const wins = (skill, tier) =>
      range(6).filter((seed) => travel({ skill, tier }, seed).isWon).length;
    t.ok(wins('hard', 1) >= 5);
    t.equal(wins('normal', 10), 0);
  },
);

t.test('a file is told what is wrong with it', async (t) => {
  refused(t, journey('relics: Boots, Sword'), /relics: .*Boots, Hourglass/);
  refused(t, journey('team: Giant Yeti Bandit Acrobat'), /at most 3 heroes/);
  refused(t, atStop(3, 'road: 2'), /stop 3 has no road 2/);
  refused(t, journey('road: 1'), /"team" needs a hero/);
  refused(t, atStop(1).replace('Berke', 'camp'), /a region ends with one rival/);
  refused(t, atStop(1).replace('Nuka', 'Bob'), /"Bob"/);
  refused(t, atStop(1).replace('Nuka\n', ''), /8 lines/);
  t.match(listed(readSave(lastFlag(1, 1).replace('road: 1', ''))), [
    /warning: .*the map is ignored/,
  ]);
  const typed = open(journey('Equipo: gigante; YETI\nreliquias: iman, Pértiga, imán'));
  t.match(formatSave(typed, 'en'), 'team: Giant, Yeti\nrelics: Lodestone, Pole\n');
});
