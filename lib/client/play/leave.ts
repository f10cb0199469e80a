import type { Game } from '../../games/mode';
import type { Summary } from '../../games/mode-ui';
import type { FoundFile } from '../../repository/disk/files';
import type { SaveTarget } from '../../session/keep-save';
import type { Player } from '../../session/participant';
import { summaryAt, type SaveSummary } from '../../session/save-summary';
import type { RankResult } from '../../session/scorekeeper';
import { aloud, both, joined, phrase, type Phrase, type Words } from '../../text/phrase';
import type { Span } from '../../ui/frame';
import type { PlainCommand } from '../../ui/outline';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { ask, CANCEL, confirm, LEAVE_UNSAVED, SAVE_AND_LEAVE, tell } from '../kit/dialog';
import { askForName, NAME_FOR_TABLE, signAs, usualName } from '../kit/name-prompt';
import { holdKeys } from '../kit/waiting';
import { ageOf, describeSummary } from '../text/saves';
import { describeStanding } from './standing';

type Needs = Pick<
  ClientContext,
  'screens' | 'tasks' | 'settings' | 'catalog' | 'storage' | 'member'
>;

const SAVES_ITSELF = both('This game is kept as you play.', 'Esta partida se guarda sola.');
const OVER = both(
  'The game is over, so there is nothing more to save.',
  'La partida ha terminado, así que no queda nada por guardar.',
);
export const KEEP_IT = both('Leave, and keep it under Continue', 'Salir y dejarla en Continuar');
const ABANDON = both('Abandon it', 'Abandonarla');
const ALL_IS_LOST = both(
  'The whole game is given up, and will not be under Continue.',
  'Se abandona toda la partida, y no quedará en Continuar.',
);
const STILL_OPEN = both('The game is still open.', 'La partida sigue abierta.');

function targetOf({ storage: { saves, workers }, catalog, settings }: Needs): SaveTarget {
  return { saves, workers, modes: catalog, language: settings.language };
}

function savedIn({ storage }: Needs, { saveFile }: Game): Phrase {
  // A voice would take seconds to spell out a whole path.
  const where = aloud(storage.saves.shownPath(saveFile), `${saveFile}.`);
  return phrase`${both('Game saved in', 'Partida guardada en')} ${where}`;
}

/**
 * Plain mode's `save`. A level, a contest's try and a game in a room have no file of their own,
 * and give the `wayBack` to them instead.
 */
export function saveCommand(context: Needs, player: Player, wayBack?: Words): PlainCommand {
  return {
    name: both('save', 'guardar'),
    does: player.outcome
      ? both('not needed, since the game is over', 'no hace falta, porque la partida ha terminado')
      : both('save the game, and play on', 'guardar la partida y seguir jugando'),
    run(_, say) {
      if (player.outcome) return say(OVER);
      const isKept = !player.autosaveFault && player.terms.result !== 'nowhere';
      if (wayBack) return say(isKept ? phrase`${SAVES_ITSELF} ${wayBack}` : wayBack);
      context.tasks.await(player.save(targetOf(context)), (written) =>
        say(written.ok ? savedIn(context, player.mode.game) : written.error),
      );
    },
  };
}

export function askToLeave(
  context: Needs,
  player: Player,
  { summary, goBack }: { summary: () => Summary; goBack: () => void },
): void {
  const { screens, tasks } = context;
  const { game } = player.mode;
  const sayGoodbye = (saving: boolean, standing: RankResult | undefined): void => {
    goBack();
    tell(screens, game.title, [
      ...(saving ? [[savedIn(context, game), Look.good] as const] : []),
      ...summary().details.map((detail): Span => [detail, Look.text]),
      ...(standing ? describeStanding(standing) : []),
    ]);
  };
  const quit = (saving: boolean): void => {
    dialog.busy = true;
    tasks.await(player.quit(saving ? targetOf(context) : undefined), (outcome) => {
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
      signAs(context, player, name);
      quit(saving);
    };
    askForName(screens, NAME_FOR_TABLE, usualName(context), onName);
  };
  const abandon = (): void => confirm(screens, ALL_IS_LOST, ABANDON, leave(false));
  const { saveFile } = game;
  const isJourney = player.mode.isLong && player.isBegun;
  const file = context.storage.saves.spellings(saveFile).at(0);
  const writes = both(`Saving writes ${saveFile}.`, `Se guardará en ${saveFile}.`);
  const dialog = ask(screens, {
    title: both('Leave the game?', '¿Salir de la partida?'),
    text: [[file ? whatSavingReplaces(context, file) : writes, Look.quiet]],
    answers: [
      ...(isJourney && !player.autosaveFault ? [{ label: KEEP_IT, choose: goBack }] : []),
      { label: SAVE_AND_LEAVE, choose: leave(true), staysOpen: true },
      isJourney
        ? { label: ABANDON, choose: abandon, staysOpen: true }
        : { label: LEAVE_UNSAVED, choose: leave(false), staysOpen: true },
      { label: CANCEL },
    ],
  });
  if (!file) return;
  const release = holdKeys(context);
  tasks.compute(summaryAt, [file.path, context.catalog], (save) => {
    dialog.question.text = [[whatSavingReplaces(context, file, save), Look.quiet]];
    release();
  });
}

function whatSavingReplaces({ tasks }: Needs, file: FoundFile, save?: SaveSummary): Phrase {
  const facts: Words[] = save ? [save.players, describeSummary(save)] : [];
  const age = ageOf(tasks, file.modified);
  const which = joined([...facts.filter((fact) => fact !== ''), age], '; ');
  const replaces = both('Saving replaces', 'Guardar reemplaza');
  const stays = both('which Load will still offer', 'que seguirá disponible en Cargar');
  return phrase`${replaces} ${file.name} (${which}), ${stays}.`;
}
