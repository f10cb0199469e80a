import type { Game } from '../games/game';
import type { Save } from '../games/save';
import type { Words } from '../text/phrase';
import { MainMenu } from './menus/main-menu';
import { offerToContinue } from './menus/saved-games';
import { openSave, startGame } from './play/launch';
import type { GameRequest } from '../session/new-save';
import { openReplay } from './play/replay-screen';
import type { Client } from './client';

/** What a visit begins with, on top of the main menu. */
export type Opening =
  | { readonly kind: 'menu' }
  /** With no request, a game left unfinished is offered first. */
  | { readonly kind: 'game'; readonly game: Game; readonly request?: GameRequest }
  | { readonly kind: 'load'; readonly save: Save; readonly notes: readonly Words[] }
  | { readonly kind: 'replay'; readonly save: Save };

export function begin(visit: Client, opening: Opening): void {
  visit.tasks.guard(() => {
    visit.member?.arrive(visit, opening.kind === 'menu');
    visit.screens.push(new MainMenu(visit));
    if (opening.kind === 'load') openSave(visit, opening.save, opening.notes);
    if (opening.kind === 'replay') openReplay(visit, opening.save);
    if (opening.kind !== 'game') return;
    const start = (): void => startGame(visit, opening.game, opening.request ?? {});
    if (opening.request) start();
    else offerToContinue(visit, opening.game, start);
  });
}
