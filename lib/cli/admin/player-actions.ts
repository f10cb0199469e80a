import { forget } from '../../hub/admin/forget';
import { ban, findPlayer, kick, ownerNamed, unknownName } from '../../hub/admin/players';
import { rename } from '../../hub/admin/rename';
import { nameOf } from '../../hub/linking';
import { range } from '../../core/lists';
import type { Owner } from '../../repository/server/server-folder';
import { tidyName } from '../../text/names';
import { both } from '../../text/phrase';
import { inert } from '../../text/width';
import { failed, UsageError } from '../command';
import { progressOn } from '../progress';
import { done, JSON_LIST, NAME, printByJob, type Action, type Order } from './action';
import { playersText } from './lists';

const WHICH_IS_OLD = both(
  'cannot tell where the old name ends; write it without its spaces',
  'no se sabe dónde acaba el nombre anterior; escríbelo sin espacios',
);
const NEEDS_BOTH = both('rename needs OLD NEW', 'rename necesita ANTERIOR NUEVO');

/** Finds the player that the order names. `run` gets their current name. */
function forPlayer(
  run: (order: Order, owner: Owner, name: string) => number | Promise<number>,
): Action['run'] {
  return (order) => {
    const { folder } = order.control.hub;
    const owner = findPlayer(folder, order.text);
    if (!owner) return failed(order, unknownName(order.text));
    return run(order, owner, inert(nameOf(folder, owner)));
  };
}

export const players: Action = {
  name: 'players',
  summary: both(
    'Everyone known, with their last visit and games finished.',
    'Todos los jugadores, con su última visita y sus partidas terminadas.',
  ),
  flags: [JSON_LIST],
  run(order) {
    const { folders, players } = order.control.hub.folder;
    return printByJob(order, playersText, folders, [...players.lockedOut]);
  },
};

export const kickAction: Action = {
  name: 'kick',
  operands: NAME,
  summary: both(
    'Disconnect a player, who may come back. Their game is saved.',
    'Desconecta a un jugador, que puede volver. Su partida se guarda.',
  ),
  run: forPlayer(async (order, owner, name) =>
    (await kick(order.control, owner))
      ? done(order, both(`${name} was disconnected.`, `Se desconectó a ${name}.`))
      : failed(order, both(`${name} is not on.`, `${name} no está en el servidor.`)),
  ),
};

export const banAction: Action = {
  name: 'ban',
  operands: NAME,
  summary: both(
    'Disconnect a player, and keep their keys and guest code out.',
    'Desconecta a un jugador y veta sus claves y su código de invitado.',
  ),
  run: forPlayer(async (order, owner, name) => {
    const banned = await ban(order.control, owner);
    if (!banned.ok) return failed(order, banned.error);
    return done(order, both(`${name} is banned.`, `${name} ya no puede entrar.`));
  }),
};

export const unban: Action = {
  name: 'unban',
  operands: NAME,
  summary: both('Let a banned player in again.', 'Quita el veto a un jugador.'),
  run: forPlayer((order, owner, name) => {
    const { players } = order.control.hub.folder;
    if (!players.hasBan(owner))
      return failed(order, both(`${name} is not banned.`, `${name} no tiene ningún veto.`));
    const lifted = players.setBanned(owner, false);
    if (!lifted.ok) return failed(order, lifted.error);
    return done(order, both(`${name} may come in again.`, `${name} puede volver a entrar.`));
  }),
};

/** Either name may have spaces, and ssh drops the quotes that would say where the first one ends. */
function oldAndNew({ words, control }: Order): [string, string] {
  if (words.length < 2) throw new UsageError(NEEDS_BOTH);
  const splits = range(words.length - 1).map((at): [string, string] => [
    words.slice(0, at + 1).join(' '),
    tidyName(words.slice(at + 1).join(' ')),
  ]);
  const known = splits.filter(([old]) => ownerNamed(control.hub.folder, old) !== undefined);
  if (known.length > 1) throw new UsageError(WHICH_IS_OLD);
  return known[0] ?? splits[0];
}

export const renameAction: Action = {
  name: 'rename',
  operands: both('OLD NEW', 'ANTERIOR NUEVO'),
  summary: both('Change a name, in the tables too.', 'Cambia un nombre, también en las tablas.'),
  subject: (order) => oldAndNew(order)[0],
  async run(order) {
    const [from, to] = oldAndNew(order);
    const rows = await rename(order.control, from, to, progressOn(order.printer));
    if (!rows.ok) return failed(order, rows.error);
    return done(
      order,
      both(
        `${inert(from)} is now ${to}. Rows changed: ${rows.value}.`,
        `${inert(from)} ahora se llama ${to}. Filas cambiadas: ${rows.value}.`,
      ),
    );
  },
};

export const forgetAction: Action = {
  name: 'forget',
  operands: NAME,
  summary: both(
    'Erase a player for good, with their saves, names, scores and replays.',
    'Borra para siempre a un jugador, con sus partidas, nombres, puntajes y repeticiones.',
  ),
  async run(order) {
    const name = inert(order.text);
    const rows = await forget(order.control, order.text, progressOn(order.printer));
    if (!rows.ok) return failed(order, rows.error);
    return done(
      order,
      both(
        `${name} is erased. Rows removed: ${rows.value}.`,
        `Se borraron los datos de ${name}. Filas eliminadas: ${rows.value}.`,
      ),
    );
  },
};
