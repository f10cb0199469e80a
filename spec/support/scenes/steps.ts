import { caseText, playing } from '../client';
import { missNumber } from '../play';

// What scenes are made of.

/** As wide as a name may be, with wide characters in it. */
export const LONG_NAME = 'Íñigo 山田太郎 Muñoz';
export const OTHER_NAME = 'Wenceslao Villanueva';

export const soup = playing('soup', { seed: 7, names: [LONG_NAME] });
export const maze = playing('maze', { seed: 3, names: [LONG_NAME, OTHER_NAME] });
export const ship = playing('ship', { seed: 4 });
export const traps = caseText('maze-traps.txt')
  .replace('Ana', LONG_NAME)
  .replace('Luis', OTHER_NAME);
export const lastLevel = caseText('ship-last-level.txt');
export const saved = { 'Juego.txt': caseText('soup.txt').replace('Íñigo Muñoz', LONG_NAME) };

/**
 * Keys, separated by spaces. A number waits that many milliseconds. `[Load]` chooses the item with
 * that label, and `<Load>` only moves to it.
 */
export const keys = (script) => async (client) => {
  for (const [word, chosen, pointed] of script.matchAll(/\[(\w.*?)]|<(\w.*?)>|\S+/g)) {
    if (chosen) await client.choose(chosen);
    else if (pointed) await client.pointAt(pointed);
    else await (/^\d\d+$/.test(word) ? client.wait(Number(word)) : client.press(word));
  }
};
export const inTurn =
  (...steps) =>
  async (client) => {
    for (const step of steps) await step(client);
  };
export const miss = (client) => missNumber(client);
