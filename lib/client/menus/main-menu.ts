import type { Cancel } from '../../core/clock';
import { summarise, summaryAt } from '../../session/save-summary';
import { both } from '../../text/phrase';
import type { Frame } from '../../ui/frame';
import { CHOOSE, MOVE, type Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import { Menu } from '../../ui/menu';
import type { PlainCommand, Outline } from '../../ui/outline';
import type { Screen } from '../../ui/screen';
import { boardSize } from '../../ui/sizes';
import type { ClientContext } from '../context';
import { TodayLine } from '../record/today';
import { explained } from './form';
import { summaryOf, type SavedItem } from './saved-item';
import {
  drawShowcase,
  languageCommand,
  languageHint,
  switchLanguageOn,
  type ShowcaseItem,
} from './showcase';
import { CONTINUE, LOBBY, SETTINGS } from './titles';

type Needs = Pick<
  ClientContext,
  | 'screens'
  | 'navigator'
  | 'tasks'
  | 'settings'
  | 'messages'
  | 'catalog'
  | 'storage'
  | 'member'
  | 'record'
  | 'say'
>;

type Latest = Pick<SavedItem, 'save' | 'modified'>;

export class MainMenu implements Screen {
  readonly sizeIn = boardSize;
  private readonly menu = new Menu<ShowcaseItem>(() => this.items);
  private readonly today: TodayLine;
  private items: ShowcaseItem[] = [];
  /** The game on top of Continue. */
  private latest?: Latest;
  private isReading = false;
  private stopReading?: Cancel;

  constructor(private readonly context: Needs) {
    this.today = new TodayLine(context);
  }

  update(input: Input): void {
    if (nameOf(input) === 'q') return this.context.navigator.quit();
    if (nameOf(input) === 'r') return this.context.navigator.showRecord();
    switchLanguageOn(this.context.settings, input);
    this.menu.update(input);
  }

  draw(frame: Frame): void {
    drawShowcase(frame, this.context, both('Menu', 'Menú'), this.menu, this.today);
  }

  outline(): Outline {
    const { navigator, member } = this.context;
    const record: PlainCommand = {
      name: both('record', 'historial'),
      does: both('hear your streak, bests and medals', 'oír tu racha, tus récords y tus medallas'),
      run: () => navigator.showRecord(),
    };
    return {
      title: both('Main menu', 'Menú principal'),
      lines: member ? [member.account.greeting] : [],
      details: this.today.describe(),
      choices: explained(this.items),
      commands: [record, languageCommand(this.context.settings)],
      isBusy: this.isReading,
    };
  }

  hints(): Hint[] {
    const quit: Hint = [this.context.settings.keys.choose('q', 'ctrl-c'), both('quit', 'salir')];
    const record: Hint = ['r', both('record', 'historial')];
    return [MOVE, CHOOSE, record, languageHint(this.context.settings), quit];
  }

  setActive(active: boolean): void {
    this.today.setActive(active);
    if (!active) return;
    const { tasks, screens } = this.context;
    this.refresh();
    // A game that has just closed is still being written. Its screen closes after this one wakes.
    void Promise.resolve()
      .then(() => tasks.idle())
      .then(() => screens.top === this && tasks.guard(() => this.refresh()));
  }

  private refresh(): void {
    const { tasks, storage, catalog, member } = this.context;
    const seat = member?.heldSeats().at(0);
    const file = seat ? undefined : storage.autosaves.waiting().at(0);
    this.stopReading?.();
    this.isReading = file !== undefined;
    this.today.refresh();
    if (!file) return this.show(seat && { save: summarise(seat.save), modified: seat.lastPlayed });
    const { modified } = file;
    // The item is there at once, so that no key finds the menu shifted. What it says comes later.
    this.show(this.latest?.modified === modified ? this.latest : { modified });
    this.stopReading = tasks.compute(summaryAt, [file.path, catalog], (save) => {
      this.isReading = false;
      this.show({ save, modified });
    });
  }

  private show(latest: Latest | undefined): void {
    if (!this.latest !== !latest) this.menu.highlight(0);
    this.latest = latest;
    this.items = [...(latest ? [this.continueItem(latest)] : []), ...this.usualItems()];
    this.context.screens.redraw();
  }

  private continueItem(latest: Latest): ShowcaseItem {
    return {
      label: CONTINUE,
      isZeroth: true,
      ui: latest.save && this.context.catalog.uiOf(latest.save.mode),
      about: summaryOf(this.context, latest),
      choose: () => this.context.navigator.showUnfinished(),
    };
  }

  private usualItems(): ShowcaseItem[] {
    const { navigator, catalog, member } = this.context;
    const games = catalog.games.map((game) => ({
      label: game.title,
      about: game.tagline,
      ui: catalog.uiOfGame(game),
      choose: () => navigator.showGameMenu(game),
    }));
    const lobby: ShowcaseItem = {
      label: LOBBY,
      about: both(
        'See who is here, watch them, or play together in a room.',
        'Mira quién está, sigue sus partidas o juega con otros en una sala.',
      ),
      choose: () => navigator.showLobby(),
    };
    const settings: ShowcaseItem = {
      label: SETTINGS,
      about: both(
        'Language, colours, effects, keys and mouse.',
        'Idioma, colores, efectos, teclas y ratón.',
      ),
      choose: () => navigator.showSettings(),
    };
    const quit: ShowcaseItem = {
      label: both('Quit', 'Salir'),
      about: both('See you soon.', 'Hasta pronto.'),
      choose: () => navigator.quit(),
    };
    return [...games, ...(member ? [lobby] : []), settings, quit];
  }
}
