import { humanSeatsIn, type Mode } from '../../games/mode';
import { MatchView } from '../../session/match-view';
import { newSave } from '../../session/new-save';
import type { Words } from '../../text/phrase';
import { ClientBoardView, type BoardNeeds } from './board-view';

/** Outside a game. A narrator tells the rules of the game that it has, so one is dealt for it. */
export function spokenRulesOf(context: BoardNeeds, mode: Mode): readonly Words[] {
  const save = newSave(mode, {}, context.tasks.date(), 0);
  const { state } = save;
  const seats = humanSeatsIn(mode, state);
  const game = new MatchView({ mode, state, header: save, stopwatch: save }, seats);
  const view = new ClientBoardView(context, game, seats, () => undefined);
  view.createBoard();
  return view.spokenRules();
}
