import { playing, TestClient } from './client';
import { matchIn, missNumber, winSoup } from './play';

/**
 * A new client that has won a soup after `misses` misses and `seconds` seconds, with the game's `id`.
 * `request` is as for `playing`, and the other options are those of `TestClient.open`.
 */
export async function soupWinner({
  misses = 0,
  seconds = 0,
  request = {},
  name = 'Ana',
  ...options
}) {
  const opening = playing('soup', { names: [name], ...request });
  const client = await TestClient.open({ opening, ...options });
  const { id } = matchIn(client).header;
  await client.wait(seconds * 1000);
  for (let miss = 0; miss < misses; miss++) await missNumber(client);
  await winSoup(client);
  return Object.assign(client, { id });
}
