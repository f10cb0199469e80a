import fc from 'fast-check';
import assert from 'node:assert/strict';
import t from 'tap';
import { range } from '../../lib/core/lists';
import { Random } from '../../lib/core/random';
import { Match } from '../../lib/session/match';
import { openingOf } from '../../lib/games/game-record';
import { Timeline } from '../../lib/games/timeline';
import { CLASSICS, maze, ship, soup } from '../support/catalog';
import { FakeClock } from '../support/fake-clock';
import {
  after,
  anyPlay,
  caseText,
  fresh,
  holds,
  matchOf,
  open,
  reach,
  submit,
} from '../support/positions';

t.test('watchers hear of each move, and a refused one leaves no trace', async (t) => {
  const match = matchOf(fresh(maze, 1));
  const heard = [];
  const stop = match.onMove((events) => heard.push(...events.map((event) => event.kind)));
  const before = match.snapshot();
  t.equal(match.submit(1, { kind: 'step', direction: 'up' }).error, 'blocked');
  t.equal(match.submit(2, { kind: 'step', direction: 'up' }).error, 'not-your-turn');
  t.strictSame(match.snapshot(), before);
  match.submit(1, { kind: 'step', direction: 'right' });
  stop();
  match.submit(2, { kind: 'step', direction: 'up' });
  t.same(heard, ['step']);
  t.same([before.moves.length, match.snapshot().moves.length], [0, 2]);
});

t.test('the clock stops when the game ends', async (t) => {
  const clock = new FakeClock();
  const match = new Match(fresh(soup, 1), clock);
  match.stopwatch.run(true);
  clock.advance(2900);
  for (let miss = 0; miss < 6; miss++) match.submit(1, { kind: 'stray' });
  clock.advance(60_000);
  t.same([match.outcome, match.snapshot().seconds], ['lost', 97.9]);
});

t.test('ticks in one direction are one move of the history', async (t) => {
  const { moves } = after(fresh(ship, 1, { wrap: true }), 'R R R2 L R');
  t.same(moves.map(ship.notation.format), ['R4', 'L1', 'R1']);
  t.equal(
    after(open(caseText('ship-last-level.txt')), 'R').moves,
    undefined,
    'an edited game gains none',
  );
});

for (const mode of CLASSICS) {
  t.test(
    `${mode.game.keyword.en}: a timeline shows what live play did, at any step in any order`,
    async (t) => {
      const property = fc.property(anyPlay(mode), (play) => {
        const save = reach(mode, play);
        const match = matchOf(fresh(mode, play.seed, play.options));
        const lived = [{ state: match.state, events: [] }];
        match.onMove((events) => lived.push({ state: match.state, events }));
        for (const move of save.moves) {
          const single = move.kind === 'fly' ? { ...move, ticks: 1 } : move;
          for (let tick = 0; tick < (move.ticks ?? 1); tick++) submit(match, single);
        }
        assert.deepEqual(match.state, save.state);
        const timeline = new Timeline(mode, openingOf(mode, save), save.moves);
        assert.equal(timeline.steps, lived.length - 1);
        for (const step of new Random(play.luck).sample(range(lived.length))) {
          assert.deepEqual(timeline.at(step), lived[step]);
        }
      });
      holds(t, property, 15);
    },
  );
}
