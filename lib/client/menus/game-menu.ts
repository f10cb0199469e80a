import type { Game } from '../../games/mode';
import { both, phrase } from '../../text/phrase';
import type { Frame } from '../../ui/frame';
import { BACK, CHOOSE, MOVE, type Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import { Menu } from '../../ui/menu';
import type { Outline } from '../../ui/outline';
import type { Page } from '../../ui/page';
import type { Screen } from '../../ui/screen';
import { boardSize } from '../../ui/sizes';
import type { ClientContext } from '../context';
import { HelpScreen, howToPlay } from '../help';
import { spokenRulesOf } from '../play/spoken-rules';
import { explained } from './form';
import { drawShowcase, languageHint, switchLanguageOn, type ShowcaseItem } from './showcase';
import { BEST_SCORES, EDIT, LEVELS, LOAD } from './titles';

type Needs = Pick<
  ClientContext,
  | 'screens'
  | 'navigator'
  | 'settings'
  | 'messages'
  | 'catalog'
  | 'storage'
  | 'member'
  | 'tasks'
  | 'say'
>;

export class GameMenu implements Screen {
  readonly sizeIn = boardSize;
  private readonly menu: Menu<ShowcaseItem>;

  constructor(
    private readonly context: Needs,
    private readonly game: Game,
  ) {
    const { screens, navigator, catalog } = context;
    const [classic, ...otherModes] = catalog.modesOf(game);
    const items = [
      {
        label: both('Play', 'Jugar'),
        about: game.tagline,
        choose: () =>
          Object.values(classic.options).some(({ skipsSetUp }) => !skipsSetUp)
            ? navigator.showSetUp(classic)
            : navigator.startGame(classic, {}),
      },
      {
        label: LOAD,
        about: both(
          'Your saved game, earlier ones, and example levels.',
          'Tu partida guardada, las anteriores y niveles de ejemplo.',
        ),
        choose: () => navigator.showSaves(game),
      },
      {
        label: both('Daily', 'Partida del día'),
        about: both(
          context.storage.sharesScores
            ? 'The same board for everyone today. You have one try.'
            : 'The same board for everyone today. Your first score stands.',
          context.storage.sharesScores
            ? 'Hoy, el mismo tablero para todos. Tienes un solo intento.'
            : 'Hoy, el mismo tablero para todos. Vale tu primer puntaje.',
        ),
        choose: () => navigator.startGame(classic, { daily: true }),
      },
      {
        label: BEST_SCORES,
        about: both(
          "The ten best, today's table, and their replays.",
          'Los diez mejores, la tabla de hoy y sus repeticiones.',
        ),
        choose: () => navigator.showScores(game),
      },
      {
        label: both('How to play', 'Cómo se juega'),
        about: both(
          'The rules and the keys, on one screen.',
          'Las reglas y las teclas, en una pantalla.',
        ),
        choose: () =>
          context.say
            ? context.say(...spokenRulesOf(context, classic))
            : screens.push(new HelpScreen(screens, this.help(), context.settings.keys)),
      },
    ].map((item) => ({ ...item, ui: catalog.uiOf(classic) }));
    const modes = otherModes.map((mode) => ({
      label: phrase`${both('Mode', 'Modo')}: ${mode.title}`,
      about: mode.about,
      ui: catalog.uiOf(mode),
      choose: () => navigator.showSetUp(mode),
    }));
    const levels = {
      label: LEVELS,
      about: both(
        'Packs of levels, each with a par to beat and a medal to win.',
        'Packs de niveles, cada uno con un par que batir y una medalla que ganar.',
      ),
      ui: catalog.uiOf(classic),
      choose: () => navigator.showPacks(game),
    };
    const edit = {
      label: EDIT,
      about: both(
        'Make levels of your own, and try them out.',
        'Crea tus propios niveles y pruébalos.',
      ),
      ui: catalog.uiOf(classic),
      choose: () => navigator.showOwnLevels(game),
    };
    const canEdit = catalog.modesOf(game).some((mode) => catalog.uiOf(mode).editing);
    this.menu = new Menu(() => [...items, ...modes, levels, ...(canEdit ? [edit] : [])]);
  }

  update(input: Input): void {
    if (nameOf(input) === 'escape') return this.context.screens.remove(this);
    switchLanguageOn(this.context.settings, input);
    this.menu.update(input);
  }

  draw(frame: Frame): void {
    drawShowcase(frame, this.context, this.game.title, this.menu);
  }

  outline(): Outline {
    return { title: this.game.title, choices: explained(this.menu.items()) };
  }

  hints(): Hint[] {
    return [MOVE, CHOOSE, languageHint(this.context.settings), BACK];
  }

  help(): Page {
    return howToPlay(this.context, this.context.catalog.classicOf(this.game));
  }
}
