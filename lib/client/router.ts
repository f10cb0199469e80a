import type { Destination } from '../hub/codes';
import type { Game, Mode } from '../games/mode';
import { isLevel, type Save } from '../games/save';
import type { AutosaveSlot } from '../repository/saves/autosaves';
import type { GameRequest } from '../session/new-save';
import type { Words } from '../text/phrase';
import type { ClientContext } from './context';
import { GameMenu } from './menus/game-menu';
import { MainMenu } from './menus/main-menu';
import { offerToContinue, showSaves, showUnfinished } from './menus/saved-games';
import { SetUpScreen } from './menus/set-up-screen';
import type { Navigator } from './navigator';
import type { Opening } from './opening';
import { playSave, startGame } from './play/launch';

type LaterScreens = typeof import('./later-screens');
const later = (): LaterScreens => require('./later-screens') as LaterScreens;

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
    if (context.member) later().arrive(context, context.member, show);
    else show?.();
  }

  private show(opening: Opening): void {
    const { context } = this;
    if (opening.kind === 'load') this.playSave(opening.save, opening.notes);
    if (opening.kind === 'pack')
      context.screens.push(new (later().PackScreen)(context, opening.pack));
    if (opening.kind === 'edit') {
      if (opening.file) later().openEditor(context, opening.file);
      else this.showOwnLevels();
    }
    if (opening.kind === 'replay') this.showReplay(opening.save);
    if (opening.kind === 'new-room') this.showRoom(context.member?.openRoom(opening.plan));
    if (opening.kind === 'code') this.goTo(opening.destination);
    if (opening.kind === 'projector' && context.member)
      later().projectContest(context, context.member, opening.code);
    if (opening.kind !== 'game') return;
    if (opening.request) this.startGame(opening.mode, opening.request);
    else offerToContinue(context, opening.mode);
  }

  showGameMenu(game: Game): void {
    this.context.screens.push(new GameMenu(this.context, game));
  }

  showSetUp(mode: Mode): void {
    this.context.screens.push(new SetUpScreen(this.context, mode));
  }

  showSaves(game: Game): void {
    showSaves(this.context, game);
  }

  showPacks(game: Game): void {
    later().showPacks(this.context, game);
  }

  showOwnLevels(game?: Game): void {
    this.context.screens.push(new (later().OwnLevels)(this.context, game));
  }

  showUnfinished(): void {
    showUnfinished(this.context);
  }

  showScores(game: Game): void {
    this.context.screens.push(new (later().ScoresScreen)(this.context, game));
  }

  showRecord(): void {
    this.context.screens.push(new (later().RecordScreen)(this.context));
  }

  showSettings(): void {
    this.context.screens.push(new (later().SettingsScreen)(this.context));
  }

  showLobby(): void {
    const { member } = this.context;
    if (member) later().showLobby(this.context, member);
  }

  showContests(): void {
    const { member } = this.context;
    if (member) later().showContests(this.context, member);
  }

  showReplay(save: Save): void {
    later().openReplay(this.context, save);
  }

  startGame(mode: Mode, request: GameRequest, askEveryName = false): void {
    startGame(this.context, mode, request, askEveryName);
  }

  playSave(save: Save, notes: readonly Words[], slot?: AutosaveSlot): void {
    if (isLevel(save)) later().playLevel(this.context, save, { notes, slot });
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
    if (kind === 'contest') later().enterContest(this.context, member, code);
    else this.showRoom(member.enterRoomWith(code));
  }

  showRoom(refusal: Words | undefined): void {
    const { member, messages } = this.context;
    if (refusal) messages.add({ text: refusal, tone: 'warning' });
    else if (member) later().showRoom(this.context, member);
  }
}
