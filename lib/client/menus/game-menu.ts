import type { Cancel } from '../../core/clock';
import type { Game } from '../../games/mode';
import type { ModeSummary } from '../../session/record/summary';
import { aloud, both, phrase, type Phrase } from '../../text/phrase';
import { CHOOSE, MOVE } from '../../ui/hints';
import type { Page } from '../../ui/page';
import type { Actions } from '../../ui/screen';
import type { ClientContext } from '../context';
import { backFrom } from '../kit/actions';
import type { BoardNeeds } from '../play/board-view';
import { howToPlay, showRules } from '../play/how-to-play';
import { BEST_SCORES, EDIT, LEVELS, LOAD } from '../text/titles';
import { Showcase, switchLanguage, type ShowcaseItem } from './showcase';

type Needs = BoardNeeds &
  Pick<ClientContext, 'navigator' | 'messages' | 'storage' | 'member' | 'record'>;

export class GameMenu extends Showcase<Needs> {
  /** True until the record has given each mode's best. */
  isLoading = true;
  private readonly stopReading: Cancel;

  constructor(
    context: Needs,
    private readonly game: Game,
  ) {
    super(context, game.title);
    this.items = this.itemsWith([]);
    this.stopReading = context.record.read(({ modes }) => {
      this.items = this.itemsWith(modes);
      this.isLoading = false;
      context.screens.redraw();
    });
  }

  actions(): Actions {
    return [MOVE, CHOOSE, switchLanguage(this.context), backFrom(this.context.screens, this)];
  }

  help(): Page {
    return howToPlay(this.context, this.context.catalog.classicOf(this.game));
  }

  close(): void {
    this.stopReading();
  }

  /** The modes come first, starting with the classic one. */
  private itemsWith(played: readonly ModeSummary[]): ShowcaseItem[] {
    const { context, game } = this;
    const { navigator, catalog, storage } = context;
    const modes = catalog.modesOf(game);
    const [classic] = modes;
    const ways = modes.map((mode): ShowcaseItem => {
      const best = played.find(({ total }) => total.mode === mode)?.total.score;
      const hasSetUp =
        mode !== classic || Object.values(mode.options).some(({ skipsSetUp }) => !skipsSetUp);
      return {
        label:
          mode === classic ? both('Play', 'Jugar') : phrase`${both('Mode', 'Modo')}: ${mode.title}`,
        value:
          best === undefined
            ? undefined
            : aloud(
                phrase`${both('best', 'récord')} ${best}`,
                both(`your best is ${best}`, `tu récord es ${best}`),
              ),
        about: mode === classic ? game.tagline : mode.about,
        ui: catalog.uiOf(mode),
        choose: () => (hasSetUp ? navigator.showSetUp(mode) : navigator.startGame(mode, {})),
      };
    });
    const item = (label: Phrase, about: Phrase, choose: () => void): ShowcaseItem => ({
      label,
      about,
      choose,
      ui: catalog.uiOf(classic),
    });
    const daily = storage.sharesScores
      ? both(
          'The same board for everyone today. You have one try.',
          'Hoy, el mismo tablero para todos. Tienes un solo intento.',
        )
      : both(
          'The same board for everyone today. Your first score stands.',
          'Hoy, el mismo tablero para todos. Vale tu primer puntaje.',
        );
    const edit = item(
      EDIT,
      both('Make levels of your own, and try them out.', 'Crea tus propios niveles y pruébalos.'),
      () => navigator.showOwnLevels(game),
    );
    return [
      ...ways,
      item(
        LEVELS,
        both(
          'Packs of levels, each with a par to beat and a medal to win.',
          'Packs de niveles, cada uno con un par que batir y una medalla que ganar.',
        ),
        () => navigator.showPacks(game),
      ),
      item(both('Daily', 'Partida del día'), daily, () =>
        navigator.startGame(classic, { daily: true }),
      ),
      item(
        LOAD,
        both(
          'Your saved game, earlier ones, and example levels.',
          'Tu partida guardada, las anteriores y niveles de ejemplo.',
        ),
        () => navigator.showSaves(game),
      ),
      item(
        BEST_SCORES,
        both(
          "The ten best, today's table, and their replays.",
          'Los diez mejores, la tabla de hoy y sus repeticiones.',
        ),
        () => navigator.showScores(classic),
      ),
      item(
        both('How to play', 'Cómo se juega'),
        both('The rules and the keys, on one screen.', 'Las reglas y las teclas, en una pantalla.'),
        () => showRules(context, classic),
      ),
      ...(modes.some((mode) => catalog.uiOf(mode).editing) ? [edit] : []),
    ];
  }
}
