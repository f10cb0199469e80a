import { GAMES } from '../../games/catalog';
import { both } from '../../text/phrase';
import type { Frame } from '../../ui/frame';
import { CHOOSE, MOVE, type Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import { Menu } from '../../ui/menu';
import type { Screen } from '../../ui/screen';

import type { Member } from '../../arcade/member';
import type { Client } from '../client';
import { GameMenu } from './game-menu';
import { CONTINUE, showUnfinished, summaryOf, unfinished } from './saved-games';
import type { SavedItem } from './saved-list';
import { SETTINGS, SettingsScreen } from './settings-screen';
import { drawShowcase, languageHint, switchLanguageOn, type ShowcaseItem } from './showcase';

export class MainMenu implements Screen {
  private readonly menu = new Menu<ShowcaseItem>(() => this.items);
  private items: ShowcaseItem[] = [];
  private canContinue = false;

  constructor(private readonly visit: Client) {}

  update(input: Input): void {
    if (nameOf(input) === 'q') return this.visit.end();
    switchLanguageOn(this.visit, input);
    this.menu.update(input);
  }

  draw(frame: Frame): void {
    drawShowcase(frame, this.visit, both('Menu', 'Menú'), this.menu);
  }

  hints(): Hint[] {
    const quit: Hint = [this.visit.keys.choose('q', 'ctrl-c'), both('quit', 'salir')];
    return [MOVE, CHOOSE, languageHint(this.visit), quit];
  }

  setActive(active: boolean): void {
    if (!active) return;
    const { tasks: clock, screens } = this.visit;
    this.refresh();
    // A game that has just closed is still being written. Its screen closes after this one wakes.
    void Promise.resolve()
      .then(() => clock.idle())
      .then(() => screens.top === this && clock.guard(() => this.refresh()));
  }

  private refresh(): void {
    const [latest] = unfinished(this.visit, 1) as (SavedItem | undefined)[];
    if (this.canContinue !== (latest !== undefined)) this.menu.highlight(0);
    this.canContinue = latest !== undefined;
    this.items = [...(latest ? [this.continueItem(latest)] : []), ...this.usualItems()];
    this.visit.redraw();
  }

  private continueItem(latest: SavedItem): ShowcaseItem {
    return {
      label: CONTINUE,
      game: latest.save?.game,
      about: summaryOf(this.visit, latest),
      choose: () => showUnfinished(this.visit),
    };
  }

  private usualItems(): ShowcaseItem[] {
    const { visit } = this;

    const games = GAMES.map((game) => ({
      label: game.title,
      about: game.tagline,
      game,
      choose: () => visit.screens.push(new GameMenu(visit, game)),
    }));
    const settings: ShowcaseItem = {
      label: SETTINGS,
      about: both(
        'Language, colours, effects, keys and mouse.',
        'Idioma, colores, efectos, teclas y ratón.',
      ),
      choose: () => visit.screens.push(new SettingsScreen(visit)),
    };
    const quit: ShowcaseItem = {
      label: both('Quit', 'Salir'),
      about: both('See you soon.', 'Hasta pronto.'),
      choose: () => visit.end(),
    };
    return [...games, ...(visit.member ? [lobbyItem(visit, visit.member)] : []), settings, quit];
  }
}

function lobbyItem(visit: Client, member: Member): ShowcaseItem {
  // Only a server needs the lobby and all that it brings in.
  const { LOBBY, LobbyScreen } =
    require('../online/lobby-screen') as typeof import('../online/lobby-screen');
  return {
    label: LOBBY,
    about: both(
      'See who is here, watch them play, or challenge someone in the maze.',
      'Mira quién está, observa sus partidas o reta a alguien en el laberinto.',
    ),
    choose: () => visit.screens.push(new LobbyScreen(visit, member)),
  };
}
