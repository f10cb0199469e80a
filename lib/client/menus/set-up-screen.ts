import { clamp } from '../../core/lists';
import { fullTitleOf, type Mode } from '../../games/mode';
import { withDefaults, type Options } from '../../games/options';
import { both } from '../../text/phrase';
import { bodyOf, drawHeader, drawMessage } from '../../ui/chrome';
import type { Frame } from '../../ui/frame';
import type { Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import { dial, Menu } from '../../ui/menu';
import type { Outline } from '../../ui/outline';
import type { Page } from '../../ui/page';
import type { Screen } from '../../ui/screen';
import { isNarrow } from '../../ui/sizes';
import type { ClientContext } from '../context';
import { howToPlay } from '../help';
import { drawForm, explained, FORM_HINTS, formHeight, toggle, type FormItem } from './form';
import { POSTER_HEIGHT } from './showcase-layout';

const NEW_GAME = both('New game', 'Nueva partida');
const SPLIT_KEYS = both('Split keys', 'Teclas separadas');
const FORM = { width: 60, leastHeight: 10, usualHeight: 12 };
/** The most rows above the picture, and again under it. */
const POSTER_GAP = 2;

type Needs = Pick<ClientContext, 'screens' | 'navigator' | 'settings' | 'messages' | 'catalog'>;

/** A game's mode and options, before it starts. */
export class SetUpScreen implements Screen {
  private readonly menu = new Menu<FormItem>(() => this.items());
  /** Each mode's own, so that looking at another mode undoes no choice. */
  private readonly chosen = new Map<Mode, Options>();

  constructor(
    private readonly context: Needs,
    private mode: Mode,
  ) {}

  update(input: Input): void {
    if (nameOf(input) === 'escape') this.context.screens.remove(this);
    else this.menu.update(input);
  }

  draw(frame: Frame): void {
    const ui = this.context.catalog.uiOf(this.mode);
    const body = bodyOf(frame);
    const width = Math.min(FORM.width, frame.width);
    const wanted = formHeight(frame, width, this.items());
    const tallest = isNarrow(frame) ? body.height : FORM.usualHeight;
    const height = clamp(wanted, FORM.leastHeight, tallest);
    // Measured by the usual form, so that the picture keeps still as options come and go.
    const spare = body.height - Math.max(height, FORM.usualHeight) - POSTER_HEIGHT;
    const gap = Math.min(POSTER_GAP, Math.floor(spare / 2));
    const y = body.y + (spare < 0 ? 0 : POSTER_HEIGHT + Math.min(spare, 2 * POSTER_GAP));
    drawHeader(frame, [isNarrow(frame) ? this.mode.game.title : fullTitleOf(this.mode), ui.ink]);
    if (spare >= 0) ui.drawPoster(frame, { ...body, y: body.y + gap, height: POSTER_HEIGHT });
    const x = Math.floor((frame.width - width) / 2);
    drawForm(frame, { x, y, width, height }, NEW_GAME, this.menu);
    drawMessage(frame, this.context.messages.notice);
  }

  outline(): Outline {
    const items = this.items().filter(({ label }) => label !== SPLIT_KEYS);
    return { title: NEW_GAME, choices: explained(items) };
  }

  hints(): readonly Hint[] {
    return FORM_HINTS;
  }

  help(): Page {
    return howToPlay(this.context, this.mode);
  }

  private get options(): Options {
    return this.chosen.get(this.mode) ?? withDefaults(this.mode.options, {}, 'inSetUp');
  }

  private items(): FormItem[] {
    const { mode, options } = this;
    const start: FormItem = {
      label: both('Start', 'Empezar'),
      about: both('Play with the choices below.', 'Juega con las opciones de abajo.'),
      choose: () => this.start(),
    };
    const choices = Object.entries(mode.options)
      .filter(([, option]) => option.applies?.(options) ?? true)
      .map(([name, { label, help, choices: values }]) => ({
        ...dial(label, values, options[name], (value) =>
          this.chosen.set(mode, { ...options, [name]: value }),
        ),
        about: help,
      }));
    const takeTurns = mode.humanSeats(options).length === 2 && !mode.ticks;
    return [start, ...this.modeItem(), ...choices, ...(takeTurns ? [this.splitKeysItem()] : [])];
  }

  private modeItem(): FormItem[] {
    const modes = this.context.catalog.modesOf(this.mode.game);
    const choices = modes.map((mode) => [mode, mode.title] as const);
    const item = dial(both('Mode', 'Modo'), choices, this.mode, (mode) => (this.mode = mode));
    return modes.length > 1 ? [{ ...item, about: this.mode.about }] : [];
  }

  private splitKeysItem(): FormItem {
    const { settings } = this.context;
    const letters = settings.keys.movementLabel;
    return toggle(
      SPLIT_KEYS,
      both(
        `${letters} for player 1 and arrows for player 2, so that a held key cannot spend the rival's turn.`,
        `${letters} para el jugador 1 y flechas para el 2: así una tecla mantenida no gasta el turno del rival.`,
      ),
      settings.values.splitKeys,
      (splitKeys) => settings.change({ splitKeys }),
    );
  }

  private start(): void {
    const { mode, options, context } = this;
    const fault = mode.checkOptions?.(options);
    if (fault) context.messages.notice = { text: fault, tone: 'warning' };
    else context.navigator.startGame(mode, { options }, mode.seatCount(options) > 1);
  }
}
