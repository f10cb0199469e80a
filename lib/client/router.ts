import type { Game, Mode } from '../games/mode';
import { isLevel, type Save } from '../games/save';
import type { SchoolClass } from '../hub/classes/classes';
import type { Destination } from '../hub/codes';
import type { AutosaveSlot } from '../repository/saves/autosaves';
import type { GameRequest } from '../session/new-save';
import type { Words } from '../text/phrase';
import { openBotMatch } from './bots/open-match';
import { showClasses } from './classes/class-screens';
import { showCoach } from './coach/coach-screen';
import {
  enterContest,
  projectContest,
  showContest,
  showContests,
} from './contests/contest-screens';
import { showNewContest } from './contests/new-contest';
import { showTasks } from './contests/task-screens';
import type { ClientContext } from './context';
import { openEditor } from './editor/open';
import { showOwnLevels } from './editor/own-levels';
import { GameMenu } from './menus/game-menu';
import { MainMenu } from './menus/main-menu';
import { offerToContinue, showSaves, showUnfinished } from './menus/saved-games';
import { showSetUp } from './menus/set-up';
import { showSettings } from './menus/settings';
import { showToday } from './menus/today';
import type { CoachRequest, Navigator } from './navigator';
import { arrive } from './online/arrival';
import { showLobby } from './online/lobby';
import { showRoom } from './online/room-screen';
import type { Opening } from './opening';
import { showPack } from './packs/pack';
import { playFirstLevel, showPacks } from './packs/pack-list';
import { playSave, startGame } from './play/launch';
import { playLevel } from './play/play-level';
import { openReplay } from './play/replay-screen';
import { RecordScreen } from './record/record-screen';
import { showScores } from './scores/scores';

/** The one place that knows every screen. It gives each the parts of the client that it needs. */
export class Router implements Navigator {
  private readonly context: ClientContext;

  constructor(
    parts: Omit<ClientContext, 'navigator'>,
    readonly quit: () => void,
  ) {
    this.context = { ...parts, navigator: this };
  }

  open(opening: Opening): void {
    const { context } = this;
    const show = opening.kind === 'menu' ? undefined : () => this.show(opening);
    context.screens.push(new MainMenu(context));
    if (context.member) arrive(context, context.member, show);
    else show?.();
  }

  private show(opening: Opening): void {
    const { context } = this;
    if (opening.kind === 'load') this.playSave(opening.save, opening.notes);
    if (opening.kind === 'pack') showPack(context, opening.pack);
    if (opening.kind === 'edit') {
      if (opening.file) openEditor(context, opening.file);
      else this.showOwnLevels();
    }
    if (opening.kind === 'replay') this.showReplay(opening.save);
    if (opening.kind === 'coach') this.showCoach(opening.save);
    if (opening.kind === 'bot') openBotMatch(context, opening.match);
    if (opening.kind === 'new-room') this.showRoom(context.member?.openRoom(opening.plan));
    if (opening.kind === 'code') this.goTo(opening.destination);
    if (opening.kind === 'projector' && context.member)
      projectContest(context, context.member, opening.code);
    if (opening.kind === 'game') this.startOrContinue(opening.mode, opening.request);
  }

  startOrContinue(mode: Mode, request?: GameRequest): void {
    if (request && (!mode.isLong || request.daily)) this.startGame(mode, request);
    else offerToContinue(this.context, mode, request);
  }

  showGameMenu(game: Game): void {
    this.context.screens.push(new GameMenu(this.context, game));
  }

  showSetUp(mode: Mode): void {
    showSetUp(this.context, mode);
  }

  showSaves(game: Game): void {
    showSaves(this.context, game);
  }

  showPacks(game: Game): void {
    showPacks(this.context, game);
  }

  playFirstLevel(game: Game): void {
    playFirstLevel(this.context, game);
  }

  showOwnLevels(game?: Game): void {
    showOwnLevels(this.context, game);
  }

  showUnfinished(): void {
    showUnfinished(this.context);
  }

  showScores(mode: Mode): void {
    showScores(this.context, mode);
  }

  showToday(): void {
    showToday(this.context);
  }

  showRecord(): void {
    this.context.screens.push(new RecordScreen(this.context));
  }

  showSettings(): void {
    showSettings(this.context);
  }

  showLobby(): void {
    const { member } = this.context;
    if (member) showLobby(this.context, member);
  }

  showContests(): void {
    const { member } = this.context;
    if (member) showContests(this.context, member);
  }

  showContest(code: string): void {
    const { member } = this.context;
    if (member) showContest(this.context, member, code);
  }

  showClasses(): void {
    const { member } = this.context;
    if (member) showClasses(this.context, member);
  }

  showNewTask(group: SchoolClass): void {
    const { member } = this.context;
    if (member) showNewContest(this.context, member, ({ code }) => this.showContest(code), group);
  }

  showTasks(): void {
    const { member } = this.context;
    if (member) showTasks(this.context, member, ({ code }) => this.goTo({ kind: 'contest', code }));
  }

  showReplay(save: Save): void {
    openReplay(this.context, save);
  }

  showCoach(save: Save, request?: CoachRequest): void {
    showCoach(this.context, save, request);
  }

  startGame(mode: Mode, request: GameRequest, askEveryName = false): void {
    startGame(this.context, mode, request, askEveryName);
  }

  playSave(save: Save, notes: readonly Words[], slot?: AutosaveSlot): void {
    if (isLevel(save)) playLevel(this.context, save, { notes, slot });
    else playSave(this.context, save, notes, slot);
  }

  takeSeat(id: string): void {
    const { member, screens } = this.context;
    screens.home();
    this.showRoom(member?.returnToSeat(id));
  }

  goTo({ kind, code }: Destination): void {
    const { member } = this.context;
    if (!member) return;
    if (kind === 'contest') enterContest(this.context, member, code);
    else this.showRoom(member.enterRoomWith(code));
  }

  showRoom(refusal: Words | undefined): void {
    const { member, messages } = this.context;
    if (refusal) messages.add({ text: refusal, tone: 'warning' });
    else if (member) showRoom(this.context, member);
  }
}
