import { fail, ok, type Result } from '../../core/result';
import type { Game } from '../../games/game';
import { formatSave } from '../../games/save';
import { both, joined, phrase, type Phrase, type Words } from '../../text/phrase';
import type { Span } from '../../ui/frame';
import { Look } from '../../ui/style';
import { ask, CANCEL, tell, type Dialog } from '../dialog';
import { keepSave } from '../../session/keep-save';
import { peek } from '../menus/saved-games';
import { ageOf, playersOf } from '../menus/saved-list';
import { NAME_FOR_TABLE, NamePrompt } from '../name-prompt';
import { fallbackName, needsName, recordGame, scoreToEnter } from '../scores/record';
import type { Client } from '../client';
import { signScore } from '../../session/game-id';
import type { PlayScreen } from './play-screen';

export function askToLeave(visit: Client, play: PlayScreen): void {
  const { match } = play.sitting;
  const { game } = match;
  const go = (saving: boolean): void => {
    dialog.busy = true;
    visit.tasks.await(settleUp(visit, play, saving), (said) => finish(visit, play, dialog, said));
  };
  const leave = (saving: boolean) => (): void => {
    if (!needsName(match.snapshot(), visit.storage)) return go(saving);
    const onName = (name: string): void => {
      signScore(match, name);
      go(saving);
    };
    visit.screens.push(new NamePrompt(visit, NAME_FOR_TABLE, fallbackName(visit), onName));
  };
  const dialog = ask(visit, {
    title: both('Leave the game?', '¿Salir de la partida?'),
    text: [[whatSavingReplaces(visit, game), Look.quiet]],
    answers: [
      { label: both('Save and leave', 'Guardar y salir'), choose: leave(true), staysOpen: true },
      {
        label: both('Leave without saving', 'Salir sin guardar'),
        choose: leave(false),
        staysOpen: true,
      },
      { label: CANCEL },
    ],
  });
}

function whatSavingReplaces(visit: Client, { saveFile }: Game): Phrase {
  const [file] = visit.storage.saves.spellings(saveFile);
  if (!file) return both(`Saving writes ${saveFile}.`, `Se guardará en ${saveFile}.`);
  const { save } = peek(file);
  const facts: Words[] = save ? [playersOf(save), save.game.progress(save.state)] : [];
  const age = ageOf(visit, file.modified);
  const which = joined([...facts.filter((fact) => fact !== ''), age], '; ');
  return both(
    `Saving replaces ${file.name} (${which.en}), which Load will still offer.`,
    `Guardar reemplaza ${file.name} (${which.es}), que seguirá disponible en Cargar.`,
  );
}

/** Writes all that leaving writes, and gives what to tell the player. Any failure stops it. */
async function settleUp(
  visit: Client,
  play: PlayScreen,
  saving: boolean,
): Promise<Result<Span[], Phrase>> {
  const { match } = play.sitting;
  const { game } = match;
  const said: Span[] = [];
  // A flight stopped after GANA has a score, though it has no result.
  const hasScore = scoreToEnter(match.snapshot(), visit.storage).ok;
  if (saving) {
    const written = await keepSave(
      visit.storage,
      game,
      formatSave(match.snapshot(), visit.language),
      visit.tasks.date(),
    );
    if (!written.ok) return fail(written.error);
    const path = visit.storage.saves.shownPath(game.saveFile);
    said.push([phrase`${both('Game saved in', 'Partida guardada en')} ${path}`, Look.good]);
  }
  said.push(...game.verdict(play.view).details.map((detail): Span => [detail, Look.text]));
  if (hasScore) {
    const standing = await recordGame(visit, match.snapshot());
    if (!standing.ok) return fail(standing.error);
    said.push(...standing.value);
  }
  await play.sitting.forget();
  return ok(said);
}

function finish(
  visit: Client,
  play: PlayScreen,
  dialog: Dialog,
  said: Result<Span[], Phrase>,
): void {
  dialog.busy = false;
  if (said.ok) {
    visit.screens.home();
    tell(visit, play.sitting.match.game.title, said.value);
    return;
  }
  dialog.question.text = [
    [said.error, Look.bad],
    [both('The game is still open.', 'La partida sigue abierta.'), Look.text],
  ];
  visit.redraw();
}
