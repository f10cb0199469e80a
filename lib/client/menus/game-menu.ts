import type { Game } from '../../games/game';
import { both } from '../../text/phrase';
import type { Frame } from '../../ui/frame';
import { BACK, CHOOSE, MOVE, type Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import { Menu } from '../../ui/menu';
import type { Page } from '../../ui/page';
import type { Screen } from '../../ui/screen';
import { HelpScreen, howToPlay } from '../help';
import { startGame } from '../play/launch';
import { BEST_SCORES, ScoresScreen } from '../scores/scores-screen';
import type { Client } from '../client';
import { LOAD, showSaves } from './saved-games';
import { SetUpScreen } from './set-up-screen';
import { drawShowcase, languageHint, switchLanguageOn, type ShowcaseItem } from './showcase';

export class GameMenu implements Screen {
  private readonly menu: Menu<ShowcaseItem>;

  constructor(
    private readonly visit: Client,
    private readonly game: Game,
  ) {
    const { screens } = visit;
    const items = [
      {
        label: both('Play', 'Jugar'),
        about: game.tagline,
        choose: () =>
          game.options.length > 0
            ? screens.push(new SetUpScreen(visit, game))
            : startGame(visit, game, {}),
      },
      {
        label: LOAD,
        about: both(
          'Your saved game, earlier ones, and example levels.',
          'Tu partida guardada, las anteriores y niveles de ejemplo.',
        ),
        choose: () => showSaves(visit, game),
      },
      {
        label: both('Daily', 'Partida del día'),
        about: both(
          'The same board for everyone today. Your first score to rank stands.',
          'Hoy, el mismo tablero para todos. Vale tu primer puntaje en la tabla.',
        ),
        choose: () => startGame(visit, game, { daily: true }),
      },
      {
        label: BEST_SCORES,
        about: both(
          "The ten best, today's table, and their replays.",
          'Los diez mejores, la tabla de hoy y sus repeticiones.',
        ),
        choose: () => screens.push(new ScoresScreen(visit, game)),
      },
      {
        label: both('How to play', 'Cómo se juega'),
        about: both(
          'The rules and the keys, on one screen.',
          'Las reglas y las teclas, en una pantalla.',
        ),
        choose: () => screens.push(new HelpScreen(visit, this.help())),
      },
    ].map((item) => ({ ...item, game }));
    this.menu = new Menu(() => items);
  }

  update(input: Input): void {
    if (nameOf(input) === 'escape') return this.visit.screens.remove(this);
    switchLanguageOn(this.visit, input);
    this.menu.update(input);
  }

  draw(frame: Frame): void {
    drawShowcase(frame, this.visit, this.game.title, this.menu);
  }

  hints(): Hint[] {
    return [MOVE, CHOOSE, languageHint(this.visit), BACK];
  }

  help(): Page {
    return howToPlay(this.visit, this.game);
  }
}
