import fc from 'fast-check';
import assert from 'node:assert/strict';
import t from 'tap';
import { Random } from '../../lib/core/random';
import { formatSave } from '../../lib/games/save';
import { isVerified } from '../../lib/games/game-record';
import {
  CLASSICS,
  isUntouched,
  looksLikeSave,
  maze,
  parseSave,
  readSave,
  ship,
  soup,
} from '../support/catalog';
import {
  after,
  anyPlay,
  anySeed,
  caseText,
  fresh,
  holds,
  holdsFor,
  listed,
  matchOf,
  open,
  playAtRandom,
  reach,
  refused,
  submit,
  written,
} from '../support/positions';

const anyLanguage = fc.constantFrom('en', 'es');

/** Changes one digit, map symbol or step letter, or drops or doubles one line. */
function tamper(text, random) {
  const lines = text.split('\n');
  const at = random.pick(
    [...lines.keys()].filter((n) => lines[n] !== '' && !lines[n].startsWith('# ')),
  );
  const spots = [...lines[at].matchAll(/[\d.F*XUDLR]/g)];
  if (spots.length === 0 || random.between(1, 5) === 1) {
    return lines.toSpliced(at, 1, ...random.pick([[], [lines[at], lines[at]]])).join('\n');
  }
  const { 0: old, index } = random.pick(spots);
  const symbols = ['0123456789', 'UDLR', '.F*X#4'].find((set) => set.includes(old));
  return lines.with(at, [...lines[at]].with(index, random.pick([...symbols])).join('')).join('\n');
}

for (const mode of CLASSICS) {
  const name = mode.game.keyword.en;

  t.test(`${name}: a save is verified exactly when seed and moves give its position`, async (t) => {
    const seen = { edited: 0, verified: 0 };
    const property = fc.property(anyPlay(mode), anyLanguage, (play, language) => {
      const clean = formatSave(reach(mode, play), language);
      const random = new Random(play.luck, 1);
      for (let edit = 0; edit < 10; edit++) {
        const text = tamper(clean, random);
        const { value: said } = parseSave(text);
        if (!said) continue;
        const match = matchOf(fresh(mode, said.seed ?? 0, mode.rules.optionsOf(said.state)));
        const isLegal = said.moves.every((move) => submit(match, move).ok);
        const leadsThere = isLegal && written(match.state) === written(said.state);
        const save = open(text);
        assert.deepEqual([isVerified(save), save.edited], [leadsThere, !leadsThere]);
        assert.deepEqual(save.moves, leadsThere ? said.moves : undefined);
        assert.equal(written(save.state), written(said.state), 'the position is the truth');
        seen[leadsThere ? 'verified' : 'edited']++;
      }
    });
    holdsFor(t, property, 40);
    t.ok(seen.edited > 30 && seen.verified > 10, JSON.stringify(seen));
  });
}

t.test('a counter at its limit is still written as a file that loads', async (t) => {
  const limit = 999_999_999;
  for (const [mode, change] of [
    [soup, { hits: 9999, misses: 9999 }],
    [maze, { steps: limit }],
    [ship, { level: limit, collected: limit }],
  ]) {
    const start = fresh(mode, 1);
    const edited = {
      ...start,
      state: { ...start.state, ...change },
      edited: true,
      moves: undefined,
    };
    const property = fc.property(anySeed, (luck) => {
      assert.deepEqual(readSave(formatSave(playAtRandom(edited, luck, 200), 'en')).problems, []);
    });
    holds(t, property, 5);
  }
});

const PLAYED = formatSave(after(fresh(soup, 20261225), 'x ?1'), 'en');
const withLine = (line) => PLAYED.replace('seconds:', `${line}\nseconds:`);

t.test('edited and practice are never cleared', async (t) => {
  const marked = open(withLine('edited: yes'));
  t.same([marked.edited, isVerified(marked)], [true, false]);
  t.match(formatSave(after(marked, 'x'), 'en'), /^edited: yes$/m);
  t.equal(open(`practice: yes\n${formatSave(fresh(soup, 1), 'en')}`).practice, true);
  t.equal(open(PLAYED.replace('practice: yes\n', '')).practice, true, 'the history shows the hint');
  t.equal(open(PLAYED.replace('score: 40', 'score: 41')).practice, true);
});

t.test('a daily game is edited unless its seed is its date', async (t) => {
  t.match(open(withLine('daily: 2026-12-25')), { daily: '2026-12-25', edited: false });
  t.equal(open(withLine('daily: 2026-12-24')).edited, true);
  refused(t, withLine('daily: 2026-02-30'), /a date such as/);
});

t.test('the mark does not cover the name, the time, the speed or the opponent', async (t) => {
  const changed = (mode, from, to) =>
    isVerified(open(formatSave(fresh(mode, 1), 'en').replace(from, to)));
  t.ok(changed(soup, 'Íñigo', 'Luis'));
  t.ok(changed(soup, 'seconds: 95', 'seconds: 1'));
  t.ok(changed(ship, 'speed: normal', 'speed: fast'));
  t.ok(changed(maze, 'opponent: human', 'opponent: hard'));
});

t.test('a result that the position does not bear out is a warning', async (t) => {
  const reading = readSave(withLine('result: won'));
  t.match(listed(reading), [/warning.*does not have this result/]);
  t.equal(soup.rules.outcome(reading.value.state), undefined);
});

t.test('what no save may have', async (t) => {
  refused(t, '', /^1 .*"game:" is missing.*soup, maze.* ship/);
  refused(t, 'game: chess', /^1 .*"chess"/);
  refused(t, 'game: soup\nformat: 3\n[future]', /^2 .*newer version/);
  refused(t, withLine('puntaje: 40'), /"score" is already given on line 7/);
  refused(t, withLine('hits 3'), /^7 .*"key: value"/);
  refused(t, `${PLAYED}[numbres]`, /unknown section.*did you mean "numbers"/);
  refused(t, `${PLAYED}x 2:9,1,1,1 what`, /"2:9,1,1,1" is not a move/, /"what" is not a move/);
  refused(
    t,
    PLAYED.replace('20261225', '4294967296').replace('a3f9', 'zz'),
    /^4 .*hexadecimal/,
    /^5 .*4294967295/,
  );
});

t.test(
  'a name in a file is cleaned, and nothing quoted from it can act on a terminal',
  async (t) => {
    const reading = readSave(
      withLine('co\x1b[2Jlour: red').replace('Íñigo Muñoz', '=\x1b[2J{red-fg}Ana'),
    );
    t.same(reading.value.names, ['red-fgAna']);
    t.match(listed(reading), [/^6 warning/, /^7 warning/]);
    t.notMatch(JSON.stringify(reading.problems), /u001b/);
  },
);

t.test('a flood of errors is cut short', async (t) => {
  const { problems } = readSave(PLAYED + 'what\n'.repeat(5000));
  t.same([problems.length, problems.at(-1).message.en], [501, 'more follow, not listed']);
});

t.test('a history that would pass 1 MiB is dropped', async (t) => {
  const moves = new Array(270_000).fill(maze.notation.parse('1:2'));
  t.match(open(formatSave({ ...after(fresh(maze, 1), '1:2'), moves }, 'en')), {
    edited: true,
    moves: undefined,
  });
});

t.test('handiwork is told from what the program wrote', async (t) => {
  const texts = [
    PLAYED,
    formatSave(open(PLAYED), 'es'),
    PLAYED.replace('format: 2', 'format: 1'),
    `# mine\n${PLAYED}`,
    PLAYED.replace('score: 40', 'score: 90'),
    'junk',
  ];
  t.same(
    texts.map((text) => isUntouched(text)),
    [true, true, true, false, false, false],
  );
});

t.test('a game key or a section makes a file a save', async (t) => {
  t.same(['JUEGO = x', '[map]', caseText('scores.txt'), ''].map(looksLikeSave), [
    true,
    true,
    false,
    false,
  ]);
});
