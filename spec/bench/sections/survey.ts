import { failedRow, ms, verdict, worstFirst } from '../report';
import { startLoad } from '../rig/load';
import { untilIdle } from '../rig/proc';
import { tidyUp } from '../rig/scratch';
import { startServer } from '../rig/servers';
import { RECIPES } from '../survey/recipes';
import { isOffered, ROUTES, timeRecipe } from '../survey/visit';
import { newWorld, SIZES } from '../survey/world';

const MOST_MS = { usual: 500, tenfold: 500, limit: 2000 };

async function serve(world, { online }) {
  const server = await startServer({}, world.flags, world.saves);
  await untilIdle(server.pid);
  await startLoad()('idlers', { server, count: online });
  return server;
}

export async function survey(only) {
  const rows = [];
  for (const [sizeName, size] of Object.entries(SIZES)) {
    let world;
    for (const recipe of RECIPES) {
      const most = recipe.mostMs ?? MOST_MS[sizeName];
      for (const [routeName, route] of Object.entries(ROUTES)) {
        const measure = `${recipe.name}; ${routeName}; ${sizeName}`;
        if (!isOffered(recipe, route) || !only.test(measure)) continue;
        world ??= newWorld(size);
        // Not sooner, since the recipe of `serve` needs the folder for itself.
        if (route.place === 'ssh' || recipe.line.startsWith('admin'))
          world.server ??= await serve(world, size);
        try {
          const time = await timeRecipe(world, recipe, route);
          console.error(`  ${measure}: ${ms(time)}`);
          const [target, result] = [`≤ ${most} ms`, verdict(time <= most)];
          rows.push({ measure, ours: ms(time), target, result, share: time / most });
        } catch (error) {
          rows.push(failedRow(measure, error));
        }
      }
    }
    await tidyUp();
  }
  return worstFirst(rows);
}
