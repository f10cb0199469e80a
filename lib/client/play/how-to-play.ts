import { fullTitleOf, humanSeatsIn, type Mode } from '../../games/mode';
import { MatchView } from '../../session/match-view';
import { newSave } from '../../session/new-save';
import type { Words } from '../../text/phrase';
import type { Page } from '../../ui/page';
import type { ClientContext } from '../context';
import { HelpScreen } from '../help';
import { ClientBoardView, type BoardNeeds } from './board-view';
import { undoHint } from './undo-keys';

export function howToPlay(
  { catalog, settings }: Pick<ClientContext, 'catalog' | 'settings'>,
  mode: Mode,
  hasUndo = mode.undo !== undefined,
): Page {
  const ui = catalog.uiOf(mode);
  const guide = ui.guide(settings.keys);
  const keys = hasUndo ? guide.keys.toSpliced(-1, 0, undoHint(settings.keys)) : guide.keys;
  return { title: [fullTitleOf(mode), ui.ink], ...guide, keys };
}

export function showRules(context: BoardNeeds, mode: Mode): void {
  const { screens, settings } = context;
  if (context.isPlain) context.say(...spokenRulesOf(context, mode));
  else screens.push(new HelpScreen(screens, howToPlay(context, mode), settings.keys));
}

/** A narrator needs a game to describe, so outside a game a throwaway one is dealt. */
function spokenRulesOf(context: BoardNeeds, mode: Mode): readonly Words[] {
  const save = newSave(mode, {}, context.tasks.date(), 0);
  const { state } = save;
  const seats = humanSeatsIn(mode, state);
  const game = new MatchView({ mode, state, header: save, stopwatch: save }, seats);
  const view = new ClientBoardView(context, game, seats, () => undefined);
  view.createBoard();
  return view.spokenRules();
}
