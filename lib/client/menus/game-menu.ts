import type { Game } from '../../games/mode';
import { both, phrase } from '../../text/phrase';
import { CHOOSE, MOVE } from '../../ui/hints';
import type { Page } from '../../ui/page';
import type { Actions } from '../../ui/screen';
import type { ClientContext } from '../context';
import { backFrom } from '../kit/actions';
import type { BoardNeeds } from '../play/board-view';
import { howToPlay, showRules } from '../play/how-to-play';
import { BEST_SCORES, EDIT, LEVELS, LOAD } from '../text/titles';
import { Showcase, switchLanguage } from './showcase';

type Needs = BoardNeeds & Pick<ClientContext, 'navigator' | 'messages' | 'storage' | 'member'>;

export class GameMenu extends Showcase<Needs> {
  constructor(
    context: Needs,
    private readonly game: Game,
  ) {
    super(context, game.title);
    const { navigator, catalog } = context;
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
        choose: () => navigator.showScores(classic),
      },
      {
        label: both('How to play', 'Cómo se juega'),
        about: both(
          'The rules and the keys, on one screen.',
          'Las reglas y las teclas, en una pantalla.',
        ),
        choose: () => showRules(context, classic),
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
    this.items = [...items, ...modes, levels, ...(canEdit ? [edit] : [])];
  }

  actions(): Actions {
    return [MOVE, CHOOSE, switchLanguage(this.context), backFrom(this.context.screens, this)];
  }

  help(): Page {
    return howToPlay(this.context, this.context.catalog.classicOf(this.game));
  }
}
