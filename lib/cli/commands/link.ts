import type { Hub } from '../../hub/hub';
import type { Identity } from '../../hub/identity';
import { linkKey, linkSteps } from '../../hub/linking';
import { whenSynced } from '../../repository/disk/small-files';
import { attempt } from '../../repository/disk/write';
import { both } from '../../text/phrase';
import { Exit, failed, type Command, type Flag } from '../command';

const FORCE: Flag<true> = {
  name: 'force',
  help: both(
    'Link a key that already has games of its own.',
    'Vincula una clave aunque ya tenga partidas propias.',
  ),
};
const ONLY_THE_CARD = both(
  'A pupil comes in with the code on their card, and with no key.',
  'Un alumno entra con el código de su tarjeta, y no con una clave.',
);
const NOBODY_YET = both(
  'You have no player here yet. Ask for a code with the key or guest code that you played with.',
  'Aún no tienes jugador aquí. Pide el código con la clave o el código de invitado con que jugabas.',
);

export const linkCommand = (hub: Hub, identity: Identity): Command => ({
  names: ['link', 'vincular'],
  operands: both('[CODE]', '[CÓDIGO]'),
  // A code may be typed with a space for its hyphen.
  operandCount: [0, 2],
  summary: both(
    'Make this key lead to the player who was given CODE. With no CODE, print one for another key.',
    'Hace que esta clave lleve al jugador que recibió el CÓDIGO. Sin CÓDIGO, muestra uno para otra clave.',
  ),
  flags: [FORCE],
  examples: ['ssh HOST link 7KQ2-M9XD'],
  async run(invocation, { printer }) {
    const { folder, clock } = hub;
    if (identity.isPupil) return failed({ printer }, ONLY_THE_CARD);
    if (invocation.operands.length === 0) {
      if (!folder.players.knows(identity.owner)) return failed({ printer }, NOBODY_YET);
      const code = folder.links.newCode(identity, clock.date());
      for (const step of linkSteps(code, hub.url)) printer.print(step);
      return Exit.done;
    }
    const force = invocation.has(FORCE.name);
    const linked = linkKey(hub, identity, invocation.operands.join(''), { force });
    if (!linked.ok) return failed({ printer }, linked.error);
    const synced = await attempt('links', whenSynced);
    if (!synced.ok) return failed({ printer }, synced.error);
    const name = linked.value;
    printer.print(
      both(`This key now logs in as ${name}.`, `Con esta clave ya entras como ${name}.`),
    );
    return Exit.done;
  },
});
