import { optionsFor, type Game, type Options } from '../../games/game';
import { both } from '../../text/phrase';
import { drawHeader, drawMessage } from '../../ui/chrome';
import type { Frame } from '../../ui/frame';
import type { Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import { dial, Menu } from '../../ui/menu';
import type { Page } from '../../ui/page';
import type { Screen } from '../../ui/screen';
import { howToPlay } from '../help';
import { startGame } from '../play/launch';
import type { Client } from '../client';
import { drawForm, FORM_HINTS, toggle, type FormItem } from './form';

const POSTER_AREA = { x: 0, y: 3, width: 80, height: 5 };
const FORM_BOX = { x: 10, y: 10, width: 60, height: 10 };

/** A game's options, before it starts. */
export class SetUpScreen implements Screen {
  private readonly menu = new Menu<FormItem>(() => this.items());
  private options: Options;

  constructor(
    private readonly visit: Client,
    private readonly game: Game,
  ) {
    this.options = optionsFor(game, {}, 'inSetUp');
  }

  update(input: Input): void {
    if (nameOf(input) === 'escape') this.visit.screens.remove(this);
    else this.menu.update(input);
  }

  draw(frame: Frame): void {
    drawHeader(frame, [this.game.title, this.game.ink]);
    this.game.drawPoster(frame, POSTER_AREA);
    drawForm(frame, FORM_BOX, both('New game', 'Nueva partida'), this.menu);
    drawMessage(frame, this.visit.notice);
  }

  hints(): readonly Hint[] {
    return FORM_HINTS;
  }

  help(): Page {
    return howToPlay(this.visit, this.game);
  }

  private items(): FormItem[] {
    const { visit, game, options } = this;
    const start: FormItem = {
      label: both('Start', 'Empezar'),
      about: both('Play with the choices below.', 'Juega con las opciones de abajo.'),
      choose: () => startGame(visit, game, { options }, game.format.names.length > 1),
    };
    const choices = game.options
      .filter((option) => option.applies?.(options) ?? true)
      .map(({ name, label, help, choices: values }) => ({
        ...dial(
          label,
          values,
          options[name],
          (value) => (this.options = { ...options, [name]: value }),
        ),
        about: help,
      }));
    const letters = visit.keys.movementLabel;
    const splitKeys = toggle(
      both('Split keys', 'Teclas separadas'),
      both(
        `${letters} for player 1 and arrows for player 2, so that a held key cannot spend the rival's turn.`,
        `${letters} para el jugador 1 y flechas para el 2: así una tecla mantenida no gasta el turno del rival.`,
      ),
      visit.settings.splitKeys,
      (value) => visit.changeSettings({ splitKeys: value }),
    );
    return [start, ...choices, ...(game.humanSeats(options).length > 1 ? [splitKeys] : [])];
  }
}
