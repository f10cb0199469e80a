import { humanSeatsIn, optionsIn, type Game } from '../../games/game';
import type { Save } from '../../games/save';
import type { AutosaveSlot } from '../../repository/saves/autosaves';
import { both, joined, say, type Words } from '../../text/phrase';
import { Look } from '../../ui/style';
import { tell } from '../dialog';
import { NamePrompt, YOUR_NAME } from '../name-prompt';
import type { Client } from '../client';
import { identify, newId } from '../../session/game-id';
import { newSave, optionsOfRequest, type GameRequest } from '../../session/new-save';
import { PlayScreen } from './play-screen';
import { OwnSitting } from './own-sitting';

export const NO_ROOM = both(
  'Your space on this server is full. Finish or delete some games under Continue or Load.',
  'Tu espacio en este servidor está lleno. Termina o borra partidas en Continuar o Cargar.',
);

/** `askEveryName` is for a set-up: a command asks only for a name that its game cannot start without. */
export function startGame(
  visit: Client,
  game: Game,
  request: GameRequest,
  askEveryName = false,
): void {
  const people = game.humanSeats(optionsOfRequest(game, request)).length;
  const wanted = game.asksNameFirst || askEveryName ? people : 0;
  const known = request.names ?? (visit.member ? [visit.member.name] : []);
  askNames(visit, known, wanted, (names) => {
    const save = newSave(game, { ...request, names }, visit.tasks.date(), visit.entropy());
    // Where others play for the same table, a board that could be learnt beforehand is practice.
    const practice = visit.storage.sharesScores && request.seed !== undefined;
    sitDown(visit, { ...save, id: newId(() => visit.entropy()), practice }, []);
  });
}

/** Another game like this one, on a fresh board. */
export function startAnother(visit: Client, { game, state, names }: Save): void {
  const people = humanSeatsIn(game, state).map((seat) => names[seat - 1]);
  startGame(visit, game, { options: optionsIn(game, state), names: people });
}

/** Plays a verified or marked save. `slot` is the autosave that it came from, if it did. */
export function openSave(
  visit: Client,
  save: Save,
  notes: readonly Words[],
  slot?: AutosaveSlot,
): void {
  const people = humanSeatsIn(save.game, save.state);
  const seat = people[0] - 1;
  // On a server nobody plays for the table under another's name.
  const own = visit.member && people.length === 1 ? visit.member.name : save.names[seat];
  const wanted = save.game.asksNameFirst && !slot ? 1 : 0;
  askNames(visit, own === undefined ? [] : [own], wanted, ([name]) => {
    const named = { ...save, names: save.names.with(seat, name) };
    // A file that has never been played holds a seed of its author's choosing.
    const isChosenSeed = save.id === undefined && !save.edited;
    const practice = save.practice || (visit.storage.sharesScores && isChosenSeed);
    sitDown(visit, { ...identify(named, () => visit.entropy()), practice }, notes, slot);
  });
}

function askNames(
  visit: Client,
  known: readonly (string | undefined)[],
  wanted: number,
  then: (names: readonly (string | undefined)[]) => void,
): void {
  if (known.length >= wanted) return then(known);
  const isFirst = known.length === 0;
  const player = both(`Player ${known.length + 1}`, `Jugador ${known.length + 1}`);
  const fallback = wanted > 1 ? say(player, visit.language) : undefined;
  const suggestion = (isFirst ? visit.settings.player : undefined) ?? fallback;
  const onName = (name: string): void => {
    if (isFirst && name !== suggestion) visit.changeSettings({ player: name });
    askNames(visit, [...known, name], wanted, then);
  };
  visit.screens.push(new NamePrompt(visit, wanted > 1 ? player : YOUR_NAME, suggestion, onName));
}

function sitDown(
  visit: Client,
  save: Save & { id: string },
  notes: readonly Words[],
  slot?: AutosaveSlot,
): void {
  if (!slot && !visit.storage.hasRoom()) {
    tell(visit, save.game.title, [[NO_ROOM, Look.warning]]);
    return;
  }
  const edited = both(
    'This game was edited, so it will not be verified.',
    'Esta partida está editada: no quedará verificada.',
  );
  const all = [
    ...(visit.notice ? [visit.notice.text] : []),
    ...notes,
    ...(save.edited ? [edited] : []),
  ];
  visit.notice = undefined;
  visit.screens.home();
  const sitting = new OwnSitting(visit, save, slot);
  new PlayScreen(visit, sitting).open(all.length > 0 ? joined(all, ' ') : undefined);
}
