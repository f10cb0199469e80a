import { GAMES } from '../../games/catalog';
import { KEY_SETS, keySetName } from '../../repository/settings/settings';
import { SETTINGS_FILE } from '../../repository/settings/settings-file';
import { both } from '../../text/phrase';
import { drawHeader, drawMessage, drawPanel } from '../../ui/chrome';
import type { Frame } from '../../ui/frame';
import type { Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import { dial, Menu } from '../../ui/menu';
import type { Screen } from '../../ui/screen';
import { Look } from '../../ui/style';
import { NamePrompt, YOUR_NAME } from '../name-prompt';
import type { Member } from '../../arcade/member';
import type { Client } from '../client';
import { drawForm, FORM_HINTS, toggle, type FormItem } from './form';
import { KeyChooser } from './key-chooser';

export const SETTINGS = both('Settings', 'Ajustes');

const FORM_BOX = { x: 4, y: 1, width: 72, height: 14 };
const PREVIEW_BOX = { x: 4, y: 15, width: 72, height: 7 };

/** Each change shows at once, and is kept in Ajustes.txt. */
export class SettingsScreen implements Screen {
  readonly purpose = both(
    'Left and Right change the highlighted setting. A change shows at once, and is kept for next time.',
    'Izquierda y Derecha cambian el ajuste resaltado. El cambio se ve al instante y se guarda para la próxima vez.',
  );
  private readonly menu = new Menu<FormItem>(() => this.items());
  /** Stays on the dial while other sets are being looked at. */
  private ownKeys?: string;

  constructor(private readonly visit: Client) {}

  update(input: Input): void {
    if (nameOf(input) === 'escape') this.visit.screens.remove(this);
    else this.menu.update(input);
  }

  draw(frame: Frame): void {
    drawHeader(frame, [SETTINGS, Look.accent]);
    drawForm(frame, FORM_BOX, SETTINGS_FILE, this.menu);
    const area = drawPanel(frame, PREVIEW_BOX, [both('Preview', 'Vista previa'), Look.quiet]);
    const width = area.width / 2;
    GAMES.slice(0, 2).forEach((game, index) =>
      game.drawPoster(frame, { ...area, x: area.x + index * width, width }),
    );
    drawMessage(frame, this.visit.notice);
  }

  hints(): readonly Hint[] {
    return FORM_HINTS;
  }

  private items(): FormItem[] {
    const { visit } = this;
    const { settings, member } = visit;
    const languages = [
      ['en', 'English'],
      ['es', 'Español'],
    ] as const;
    const themes = [
      ['dark', both('dark', 'oscuro')],
      ['light', both('light', 'claro')],
      ['mono', both('mono', 'sin color')],
    ] as const;
    return [
      {
        ...dial(both('Language', 'Idioma'), languages, settings.language, (language) =>
          visit.changeSettings({ language }),
        ),
        about: both(
          'Of the screens, and of the files that are written.',
          'El de las pantallas y los archivos que se escriben.',
        ),
      },
      {
        ...dial(both('Theme', 'Tema'), themes, settings.theme, (theme) =>
          visit.changeSettings({ theme }),
        ),
        about: both(
          "Pick the one that matches your terminal's background. Mono uses no colour.",
          'Elige el que coincida con el fondo de tu terminal, o ningún color.',
        ),
      },
      toggle(
        both('Effects', 'Efectos'),
        both(
          "The ship's trail, sparks and stars. Without them a slow link has less to carry.",
          'La estela de la nave, los destellos y las estrellas. Sin ellos se envían menos datos.',
        ),
        settings.effects,
        (effects) => visit.changeSettings({ effects }),
      ),
      ...this.keyItems(),
      toggle(
        both('Mouse', 'Ratón'),
        both(
          'Click menus and drag in the soup. Turn it off to select text as usual.',
          'Para los menús y la sopa. Desactívalo para seleccionar texto como siempre.',
        ),
        settings.mouse,
        (mouse) => visit.changeSettings({ mouse }),
      ),
      ...(member ? this.serverItems(member) : []),
    ];
  }

  private keyItems(): FormItem[] {
    const { visit } = this;
    const { keys } = visit.settings;
    if (keySetName(keys) === undefined) this.ownKeys = keys;
    const sets = [
      [KEY_SETS.wasd, 'WASD'],
      [KEY_SETS.vi, 'vi'],
      [KEY_SETS.azerty, 'AZERTY'],
      ...(this.ownKeys ? [[this.ownKeys, both('my own', 'las mías')] as const] : []),
    ] as const;
    const [up, left, down, right, first, second] = keys.toUpperCase();
    const about = both(
      `Beside the arrows: ${up} up, ${left} left, ${down} down, ${right} right. In the maze, ${first} and ${second} change piece.`,
      `Además de las flechas: ${up} arriba, ${left} izquierda, ${down} abajo, ${right} derecha. En el laberinto, ${first} y ${second} cambian de ficha.`,
    );
    return [
      {
        ...dial<string>(both('Keys', 'Teclas'), sets, keys, (set) =>
          visit.changeSettings({ keys: set }),
        ),
        about,
      },
      {
        label: both('Choose my own keys…', 'Elegir mis propias teclas…'),
        about,
        choose: () => visit.screens.push(new KeyChooser(visit)),
      },
    ];
  }

  private serverItems(member: Member): FormItem[] {
    const { visit } = this;
    const keep = (player: string): void => visit.changeSettings({ player });
    return [
      {
        label: YOUR_NAME,
        value: member.name,
        about: both(
          'How others see you here, and in the tables.',
          'Cómo te ven los demás, aquí y en las tablas.',
        ),
        choose: () =>
          visit.screens.push(
            new NamePrompt(visit, YOUR_NAME, member.name, keep, (name) => member.rename(name)),
          ),
      },
      toggle(
        both('Spectators', 'Espectadores'),
        both(
          'Whether others may watch your games from the lobby.',
          'Si los demás pueden ver tus partidas desde la sala.',
        ),
        visit.settings.spectators,
        (spectators) => visit.changeSettings({ spectators }),
      ),
    ];
  }
}
