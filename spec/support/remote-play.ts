import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { maze, readSave } from './catalog';
import { goodMove } from './positions';
import { textsIn } from './ssh';
import { until } from './terminal';

/** The first game in `folder` of which `isWanted` holds, once it has been written. */
export function savedIn(folder, isWanted = () => true) {
  const find = () =>
    textsIn(folder)
      .map((path) => readSave(readFileSync(path, 'utf8')).value)
      .find((save) => save && isWanted(save));
  return until(find, () => `a game in ${folder} with ${isWanted}`);
}

/** Chooses an item of whatever menu is on a `RealTerminal`. */
export async function choose(terminal, label) {
  const item = new RegExp(`(\\d)  (?:${label})`);
  const [, digit] = item.exec(await terminal.waitFor(item));
  await terminal.press(digit, 'enter');
}

/** A step towards the nearest flag for whoever is to move, so that a maze soon ends. */
export const greedyStep = (state) => goodMove(maze, state).direction;

/** Orientation and sense, and the step in rows and columns that they mean. */
const RUNS = [
  [1, 1, 1, 0],
  [1, 2, -1, 0],
  [2, 1, 0, 1],
  [2, 2, 0, -1],
  [3, 1, 1, 1],
  [3, 2, -1, -1],
  [4, 1, -1, 1],
  [4, 2, 1, -1],
];

/** What to type to find every number still hidden in the text of a soup. */
export function soupSolution(text) {
  const board = text.match(/^(\d ){14}\d$/gm).map((row) => row.split(' '));
  const lines = text.match(/^\d{3,4}( \w.*)?$/gm);
  const entries = lines.flatMap((number, index) => {
    for (let cell = 0; cell < 15 * 15; cell++) {
      const [row, column] = [Math.floor(cell / 15), cell % 15];
      const run = RUNS.find(([, , down, across]) =>
        [...number].every((digit, at) => board[row + at * down]?.[column + at * across] === digit),
      );
      if (run) return [index + 1, run[0], row + 1, column + 1, run[1]];
    }
    return [];
  });
  return entries.map((entry) => `${entry}\r`).join('');
}

/** Wins the soup on `terminal`, whose player's saves are in `saves`. */
export async function winSoup(terminal, saves) {
  // A game has no autosave before its first move.
  await terminal.press('escape');
  await choose(terminal, 'Save and leave');
  await choose(terminal, 'OK');
  await choose(terminal, 'Number Soup');
  await choose(terminal, 'Load');
  await terminal.waitFor('Juego.txt');
  await terminal.press('enter');
  await terminal.waitFor('Score');
  const path = join(saves, 'Juego.txt');
  terminal.send(soupSolution(readFileSync(path, 'utf8')));
  return terminal.waitFor(/Rank \d|Not ranked/);
}
