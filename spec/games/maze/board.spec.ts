import t from 'tap';
import { sitAt } from '../../support/board';
import { sectionOf } from '../../support/positions';

const MAZE =
  'game: maze\n[pieces]\n1 2 5\n1 2 2\n2 4 2\n2 4 4\n[map]\n######\n#....E\n#.FFF#\n#....#\n######\n';

t.test('maze: WASD steps, and Q and E change piece at any time', async (t) => {
  const { match, press } = sitAt(MAZE);
  press('e q s w d q a');
  t.same(
    sectionOf(match.snapshot(), 'pieces').map((line) => line.slice(0, 5)),
    ['1 2 5', '1 3 3', '2 4 2', '2 3 3'],
  );
});

t.test('maze: only a player who is ahead takes the exit unasked', async (t) => {
  for (const [flags, questions, outcome] of [
    ['1 0', [], 'won'],
    ['0 0', ['confirm']],
    ['0 1', ['confirm']],
  ]) {
    const { match, asked, press } = sitAt(`${MAZE}flags: ${flags}`);
    press('d');
    t.same([asked, match.outcome], [questions, outcome]);
  }
});

t.test('maze: n deals another only before the first step', async (t) => {
  const { asked, press } = sitAt(MAZE);
  press('n a n');
  t.same(asked, ['redeal']);
});
