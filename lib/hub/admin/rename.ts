import { fail, ok, type Result } from '../../core/result';
import { isSameName } from '../../repository/server/name-register';
import type { Owner } from '../../repository/server/player-register';
import { mismatch, quoted } from '../../repository/syntax/problems';
import { isName, NAME_RULE } from '../../text/names';
import { both, type Phrase } from '../../text/phrase';
import type { Hub } from '../hub';
import { holdsGuestCode } from '../guest-code';
import { Member } from '../member';
import type { ServerControl } from './control';
import { changeNameInGames, editRows, type Progress } from './file-edits';
import { formerPlayersNamed, isId, ownerNamed, unknownName } from './players';

const LIKE_A_CODE = both(
  'That looks like a guest code, which is a secret.',
  'Eso parece un código de invitado, que es secreto.',
);
const taken = (name: string): Phrase =>
  both(`The name ${name} belongs to someone else.`, `El nombre ${name} es de otra persona.`);
const fixed = (name: string): Phrase =>
  both(
    `The list of keys gives this player the name ${name}. Change its name= first.`,
    `La lista de claves le da a este jugador el nombre ${name}. Cambia primero su name=.`,
  );

/** Gives how many rows were changed. `typed` may be a name that is only in tables or contests. */
export async function rename(
  control: ServerControl,
  typed: string,
  to: string,
  progress?: Progress,
): Promise<Result<number, Phrase>> {
  const { hub } = control;
  const { names, players } = hub.folder;
  if (!isName(to)) return fail(mismatch(quoted(to), NAME_RULE));
  if (holdsGuestCode(to)) return fail(LIKE_A_CODE);
  // The file of a name that the host has forbidden names no player, and stays as it is.
  const named = ownerNamed(hub.folder, typed);
  const isKnown = named !== undefined && players.knows(named);
  const from = named && isId(typed) ? (await names.everUsedBy(named)).at(-1) : typed;
  const owner = from === undefined ? undefined : named;
  const holder = names.ownerOf(to);
  if (holder !== undefined && holder !== owner) return fail(taken(to));
  const fixedName = owner && control.fixedNameOf(owner);
  if (fixedName && fixedName !== to && isSameName(fixedName, from ?? ''))
    return fail(fixed(fixedName));
  const former = isKnown ? [] : await formerPlayersNamed(hub, typed);
  for (const entrant of former) await hub.onRename(entrant, from ?? '', to);
  const rows = from === undefined ? ok(0) : await changeName(hub, from, to, owner, progress);
  const isUnknown = rows.ok && rows.value === 0 && !owner && former.length === 0;
  return isUnknown ? fail(unknownName(typed)) : rows;
}

/**
 * Frees the name that the host's list gives to `owner`. Whoever had it keeps their rows, under
 * another name. Gives the reason if that fails.
 */
export async function clearFixedName(
  hub: Hub,
  name: string,
  owner: Owner,
): Promise<Phrase | undefined> {
  const { names } = hub.folder;
  const holder = names.ownerOf(name);
  if (holder === undefined || holder === owner) return undefined;
  const usual = names.ownedBy(holder).at(-1) ?? name;
  const other = isSameName(usual, name) ? names.offer(name, owner) : usual;
  const changed = await changeName(hub, name, other, holder);
  if (!changed.ok) return changed.error;
  hub.log(`renamed for the list of keys: ${holder}`);
  return undefined;
}

export async function changeName(
  hub: Hub,
  typed: string,
  to: string,
  owner: Owner | undefined,
  progress?: Progress,
): Promise<Result<number, Phrase>> {
  const { names } = hub.folder;
  const from = (owner && names.ownedBy(owner).find((name) => isSameName(name, typed))) ?? typed;
  // Both names are held until the end, and open games are renamed before the tables are read.
  if (owner) {
    const held = names.hold(to, owner);
    if (!held.ok) return held;
    await showAs(hub, owner, from, to);
  }
  const rows = await hub.folder.scores.rowsOf([from]);
  if (rows.ok && rows.value.length === 0 && !owner) return ok(0);
  // A row keeps its verified mark only if its replay has the same name.
  const inGames = rows.ok ? await changeNameInGames(hub, [from], to, progress) : rows;
  // In comments and damaged lines too, where a later `forget` would not know the old name.
  const renamed = inGames.ok
    ? await editRows(hub, { names: [from], to, inNotes: to }, progress)
    : inGames;
  const listed = renamed.ok && owner ? names.replace(from, to, owner) : renamed;
  if (!listed.ok && owner) await showAs(hub, owner, to, from);
  if (!rows.ok) return rows;
  if (!listed.ok) return listed;
  // They may have come back meanwhile.
  if (owner) await showAs(hub, owner, from, to);
  return ok(rows.value.length);
}

function showAs(hub: Hub, owner: Owner, from: string, to: string): Promise<void> {
  for (const member of hub.members) {
    if (member instanceof Member && member.owner === owner && member.name === from) {
      member.account.showAs(to);
      member.hear({
        kind: 'announcement',
        text: both(`Your name is now ${to}.`, `Ahora te llamas ${to}.`),
      });
    }
  }
  return hub.onRename(owner, from, to);
}
