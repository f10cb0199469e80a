import t from 'tap';
import { RECIPES } from './recipes';
import { leftOut } from './subjects';

t.test('the survey has a recipe for every command and screen', async (t) => {
  t.same(leftOut(RECIPES), []);
});

t.test('a command, an action, a screen or an opening with no recipe is noticed', async (t) => {
  const without = (name) => leftOut(RECIPES.filter((recipe) => recipe.name !== name));
  t.same(without('games link'), ['ssh: link']);
  t.same(without('games admin who'), ['home: admin who', 'ssh: admin who']);
  t.same(without('games contest list'), ['ssh: contest list']);
  t.same(without('Settings'), ['showSettings']);
  t.same(without('games load club0'), ['opening pack']);
});
