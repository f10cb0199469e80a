// All that the survey must time, taken from the program itself.
import { readFileSync } from 'node:fs';
import { CLASS_ACTIONS } from '../../../lib/cli/commands/class';
import { ACTIONS } from '../../../lib/cli/commands/contest';
import { localGrammar, servedGrammar } from '../../../lib/cli/grammars';
import { commandsOf } from '../../../lib/cli/served';
import { Router } from '../../../lib/client/router';
import { CATALOG } from '../../../lib/games/catalog';

function usesOf({ names: [name = ''], actions = [] }) {
  const verbs = actions.map(([usage]) => (usage.en ?? usage).split(' ')[0]);
  if (name === 'contest') verbs.push(...Object.keys(ACTIONS));
  if (name === 'class') verbs.push(...Object.keys(CLASS_ACTIONS));
  return verbs.length > 0 ? verbs.map((verb) => `${name} ${verb}`) : [name];
}

/** Such as `home: load` and `ssh: contest new`. */
export function commandSubjects() {
  const caller = { hub: { modes: CATALOG }, identity: {} };
  const served = [...servedGrammar(CATALOG).commands, ...commandsOf(caller)];
  return [
    ...localGrammar(CATALOG)
      .commands.flatMap(usesOf)
      .map((use) => `home: ${use}`),
    ...served.flatMap(usesOf).map((use) => `ssh: ${use}`),
  ];
}

/** The router's methods, and such as `opening pack`. The kinds are only a type, so its text is read. */
export function screenSubjects() {
  const opening = readFileSync(`${__dirname}/../../../lib/client/opening.ts`, 'utf8');
  return [
    ...Object.getOwnPropertyNames(Router.prototype).filter(
      (name) => !['constructor', 'open', 'show'].includes(name),
    ),
    ...[...opening.matchAll(/(?<=kind: ('[^']+' \| )*')[\w-]+/g)].map(
      ([kind]) => `opening ${kind}`,
    ),
  ];
}

/** What none of `recipes` times. */
export function leftOut(recipes) {
  const started = recipes
    .filter(({ steps }) => steps.length === 0)
    .flatMap(({ places, line }) => places.map((place) => `${place}: ${line} `));
  const covered = recipes.flatMap(({ covers }) => covers);
  return [
    ...commandSubjects().filter((use) => !started.some((line) => line.startsWith(`${use} `))),
    ...screenSubjects().filter((screen) => !covered.includes(screen)),
  ];
}
