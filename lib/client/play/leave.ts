import type { Game } from '../../games/game';
import { describeSave } from '../../games/level-text';
import type { Summary } from '../../games/mode-ui';
import type { Player } from '../../session/participant';
import type { RankResult } from '../../session/scorekeeper';
import { both, joined, phrase, type Phrase, type Words } from '../../text/phrase';
import type { Span } from '../../ui/frame';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { ask, CANCEL, tell } from '../dialog';
import { peek } from '../menus/saved-games';
import { ageOf, playersOf } from '../menus/saved-list';
import { NAME_FOR_TABLE, NamePrompt, usualName } from '../name-prompt';
import { describeStanding } from './standing';

type Needs = Pick<
  ClientContext,
  'screens' | 'tasks' | 'settings' | 'catalog' | 'storage' | 'member'
>;

const STILL_OPEN = both('The game is still open.', 'La partida sigue abierta.');

export function askToLeave(
  context: Needs,
  player: Player,
  { summary, goBack }: { summary: () => Summary; goBack: () => void },
): void {
  const { screens, tasks, settings, catalog, storage } = context;
  const { game } = player.mode;
  const sayGoodbye = (saving: boolean, standing: RankResult | undefined): void => {
    const where = phrase`${both('Game saved in', 'Partida guardada en')} ${storage.saves.shownPath(game.saveFile)}`;
    goBack();
    tell(screens, game.title, [
      ...(saving ? [[where, Look.good] as const] : []),
      ...summary().details.map((detail): Span => [detail, Look.text]),
      ...(standing ? describeStanding(standing) : []),
    ]);
  };
  const quit = (saving: boolean): void => {
    const target = { saves: storage.saves, modes: catalog, language: settings.language };
    dialog.busy = true;
    tasks.await(player.quit(saving ? target : undefined), (outcome) => {
      dialog.busy = false;
      if (outcome.ok) return sayGoodbye(saving, outcome.value);
      dialog.question.text = [
        [outcome.error, Look.bad],
        [STILL_OPEN, Look.text],
      ];
      screens.redraw();
    });
  };
  const leave = (saving: boolean) => (): void => {
    if (!player.needsName()) return quit(saving);
    const onName = (name: string): void => {
      player.sign(name);
      quit(saving);
    };
    screens.push(new NamePrompt(screens, NAME_FOR_TABLE, usualName(context), onName));
  };
  const dialog = ask(screens, {
    title: both('Leave the game?', '¿Salir de la partida?'),
    text: [[whatSavingReplaces(context, game), Look.quiet]],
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

function whatSavingReplaces({ storage, catalog, tasks }: Needs, { saveFile }: Game): Phrase {
  const [file] = storage.saves.spellings(saveFile);
  if (!file) return both(`Saving writes ${saveFile}.`, `Se guardará en ${saveFile}.`);
  const { save } = peek(file, catalog);
  const facts: Words[] = save ? [playersOf(save), describeSave(save)] : [];
  const age = ageOf(tasks, file.modified);
  const which = joined([...facts.filter((fact) => fact !== ''), age], '; ');
  return both(
    `Saving replaces ${file.name} (${which.en}), which Load will still offer.`,
    `Guardar reemplaza ${file.name} (${which.es}), que seguirá disponible en Cargar.`,
  );
}
