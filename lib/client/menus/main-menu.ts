import type { Cancel } from '../../core/clock';
import { summarise, summaryAt } from '../../session/save-summary';
import { aloud, both } from '../../text/phrase';
import { CHOOSE, MOVE } from '../../ui/hints';
import type { Outline } from '../../ui/outline';
import type { Actions } from '../../ui/screen';
import type { ClientContext } from '../context';
import { summaryOf, type SavedGame } from '../text/saves';
import { CLASSES, CONTINUE, LOBBY, SETTINGS } from '../text/titles';
import { PassedNews } from './passed-news';
import { Showcase, switchLanguage, type ShowcaseItem } from './showcase';
import { TaskItem } from './task-item';
import { TODAY } from './today';
import { TodayLine } from './today-line';

export class MainMenu extends Showcase<ClientContext> {
  /** True while the latest unfinished game is being read, for Continue's summary. */
  private isReading = false;
  protected override readonly today: TodayLine;
  private readonly task: TaskItem;
  private readonly passed: PassedNews;
  /** The latest unfinished game. */
  private latest?: SavedGame;
  private stopReading?: Cancel;

  constructor(context: ClientContext) {
    super(context, aloud(both('Menu', 'Menú'), both('Main menu', 'Menú principal')));
    this.today = new TodayLine(context);
    this.passed = new PassedNews(context, this);
    this.task = new TaskItem(context, () => this.show(this.latest));
  }

  get isLoading(): boolean {
    return this.isReading || this.task.isLoading;
  }

  actions(): Actions {
    const { navigator } = this.context;
    const name = both('record', 'historial');
    const does = both(
      'hear your streak, bests and medals',
      'oír tu racha, tus récords y tus medallas',
    );
    return [
      MOVE,
      CHOOSE,
      { keys: ['r'], label: name, command: { name, does }, run: () => navigator.showRecord() },
      this.passed.action,
      switchLanguage(this.context),
      { keys: ['q', 'ctrl-c'], label: both('quit', 'salir'), run: () => navigator.quit() },
    ];
  }

  override outline(): Outline {
    const { member } = this.context;
    const lines = member ? [member.account.greeting] : [];
    return { ...super.outline(), lines, details: this.today.describe() };
  }

  setActive(active: boolean): void {
    this.today.setActive(active);
    this.task.setActive(active);
    if (!active) return;
    const { tasks, screens } = this.context;
    this.refresh();
    // Not at once, since the menu is also on top for a moment between two games.
    tasks.soon(() => this.passed.tell());
    // A game that has just closed is autosaved after this runs, so refresh again when it is.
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
    // Add Continue at once, so that the menu never shifts under a key. Its summary follows.
    this.show(this.latest?.modified === modified ? this.latest : { modified });
    this.stopReading = tasks.compute(summaryAt, [file.path, catalog], (save) => {
      this.isReading = false;
      this.show({ save, modified });
    });
  }

  private show(latest: SavedGame | undefined): void {
    const { items: task } = this.task;
    // A pupil starts on their task.
    if (!this.latest !== !latest) this.menu.highlight(latest ? task.length : 0);
    this.latest = latest;
    this.items = [...(latest ? [this.continueItem(latest)] : []), ...task, ...this.usualItems()];
    this.context.screens.redraw();
  }

  private continueItem(latest: SavedGame): ShowcaseItem {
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
    const today: ShowcaseItem = {
      label: TODAY,
      about: both(
        'Every daily game, the same for everyone. Finish one a day to build your streak.',
        'Todas las partidas del día, iguales para todos. Termina una al día y suma racha.',
      ),
      choose: () => navigator.showToday(),
    };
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
        'Idioma, colores, efectos, teclas y mouse.',
      ),
      choose: () => navigator.showSettings(),
    };
    const quit: ShowcaseItem = {
      label: both('Quit', 'Salir'),
      about: both('See you soon.', 'Hasta pronto.'),
      choose: () => navigator.quit(),
    };
    const classes: ShowcaseItem = {
      label: CLASSES,
      about: both(
        'Your pupils, their cards, their tasks and their marks.',
        'Tus alumnos, sus tarjetas, sus tareas y sus notas.',
      ),
      choose: () => navigator.showClasses(),
    };
    return [
      ...games,
      today,
      ...(member ? [lobby] : []),
      ...(member?.isAdmin ? [classes] : []),
      settings,
      quit,
    ];
  }
}
