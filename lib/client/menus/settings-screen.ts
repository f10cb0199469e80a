import { KEY_SETS, keySetName } from '../../repository/settings/settings';
import { SETTINGS_FILE } from '../../repository/settings/settings-file';
import { capital } from '../../text/layouts';
import { both, joined, phrase } from '../../text/phrase';
import { bodyOf, drawHeader, drawMessage, drawPanel } from '../../ui/chrome';
import type { Frame, Rect } from '../../ui/frame';
import type { Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import { dial, Menu } from '../../ui/menu';
import type { Outline } from '../../ui/outline';
import type { Screen } from '../../ui/screen';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { drawForm, explained, FORM_HINTS, formHeight, toggle, type FormItem } from './form';
import { KeyChooser, keyJobs } from './key-chooser';
import { serverSettings } from './server-settings';
import { POSTER_HEIGHT } from './showcase-layout';
import { SETTINGS } from './titles';

const FORM = { width: 72, height: 14 };
const PREVIEW_HEIGHT = POSTER_HEIGHT + 2;
const POSTER_WIDTH = 34;

const LANGUAGES = [
  ['en', 'English'],
  ['es', 'Español'],
] as const;
const THEMES = [
  ['auto', both('automatic', 'automático')],
  ['dark', both('dark', 'oscuro')],
  ['light', both('light', 'claro')],
  ['mono', both('mono', 'sin color')],
] as const;

type Needs = Pick<
  ClientContext,
  'screens' | 'settings' | 'messages' | 'catalog' | 'member' | 'say'
>;

/** Each change shows at once, and is kept in Ajustes.txt. */
export class SettingsScreen implements Screen {
  readonly purpose = both(
    'Left and Right change the highlighted setting. A change shows at once, and is kept for next time.',
    'Izquierda y Derecha cambian el ajuste resaltado. El cambio se ve al instante y se guarda para la próxima vez.',
  );
  private readonly menu = new Menu<FormItem>(() => this.items());
  /** Stays on the dial while other sets are being looked at. */
  private ownKeys?: string;

  constructor(private readonly context: Needs) {}

  update(input: Input): void {
    if (nameOf(input) === 'escape') this.context.screens.remove(this);
    else this.menu.update(input);
  }

  draw(frame: Frame): void {
    drawHeader(frame, [SETTINGS, Look.accent]);
    const { notice } = this.context.messages;
    const body = bodyOf(frame, notice);
    const width = Math.min(FORM.width, frame.width);
    const column = { x: Math.floor((frame.width - width) / 2), width };
    const wanted = formHeight(frame, width, this.items());
    // The form gives up its two blank rows before the preview goes.
    const hasPreview = wanted - 2 + PREVIEW_HEIGHT <= body.height;
    const room = body.height - (hasPreview ? PREVIEW_HEIGHT : 0);
    const height = Math.min(Math.max(wanted, FORM.height), room);
    drawForm(frame, { ...column, y: body.y, height }, SETTINGS_FILE, this.menu);
    if (hasPreview)
      this.drawPreview(frame, { ...column, y: body.y + height, height: PREVIEW_HEIGHT });
    drawMessage(frame, notice);
  }

  /** Colours, keys and the mouse mean nothing there. */
  outline(): Outline {
    return { title: SETTINGS, choices: explained(this.items([])) };
  }

  hints(): readonly Hint[] {
    return FORM_HINTS;
  }

  private drawPreview(frame: Frame, box: Rect): void {
    const { catalog } = this.context;
    const area = drawPanel(frame, box, [both('Preview', 'Vista previa'), Look.quiet]);
    const games = catalog.games.slice(0, Math.floor(area.width / POSTER_WIDTH));
    const width = Math.floor(area.width / games.length);
    games.forEach((game, index) =>
      catalog.uiOfGame(game).drawPoster(frame, { ...area, x: area.x + index * width, width }),
    );
  }

  private items(ofScreen = this.screenItems()): FormItem[] {
    const { context } = this;
    const { settings, member } = context;
    const language = dial(both('Language', 'Idioma'), LANGUAGES, settings.language, (language) =>
      settings.change({ language }),
    );
    const about = both(
      'For the screens, and for the files that are saved.',
      'Para las pantallas y los archivos que se guardan.',
    );
    return [
      { ...language, about },
      ...ofScreen,
      ...(member ? serverSettings(context, member.account) : []),
      this.plainItem(),
    ];
  }

  private screenItems(): FormItem[] {
    const { settings } = this.context;
    const { theme, effects, mouse } = settings.values;
    return [
      {
        ...dial(both('Theme', 'Tema'), THEMES, theme, (theme) => settings.change({ theme })),
        about: both(
          'Automatic asks your terminal for its background. If the colours look dull, pick dark or light. Mono uses no colour.',
          'El automático le pregunta el color de fondo a tu terminal. Si los colores se ven apagados, elige oscuro o claro.',
        ),
      },
      toggle(
        both('Effects', 'Efectos'),
        both(
          'Trails, sparks and stars. Turn them off on a slow connection.',
          'Estelas, destellos y estrellas. Desactívalos si la conexión es lenta.',
        ),
        effects,
        (effects) => settings.change({ effects }),
      ),
      ...this.keyItems(),
      toggle(
        both('Mouse', 'Ratón'),
        both(
          'For menus and boards. Turn it off to select text as usual.',
          'Para los menús y los tableros. Desactívalo para seleccionar texto como siempre.',
        ),
        mouse,
        (mouse) => settings.change({ mouse }),
      ),
    ];
  }

  private plainItem(): FormItem {
    const { settings, member, say } = this.context;
    const when = member
      ? both('It takes effect at your next login.', 'Se aplica la próxima vez que entres.')
      : both('It takes effect at the next launch.', 'Se aplica al abrir de nuevo el programa.');
    const what = both(
      'Only sentences and typed commands, for a screen reader.',
      'Solo frases y órdenes escritas, para un lector de pantalla.',
    );
    const label = both('Plain mode', 'Modo de texto');
    return toggle(label, phrase`${what} ${when}`, settings.values.plain, (plain) => {
      settings.change({ plain });
      say?.(when);
    });
  }

  private keyItems(): FormItem[] {
    const { context } = this;
    const { keys } = context.settings.values;
    if (keySetName(keys) === undefined) this.ownKeys = keys;
    const sets = [
      [KEY_SETS.wasd, 'WASD'],
      [KEY_SETS.vi, 'vi'],
      [KEY_SETS.azerty, 'AZERTY'],
      ...(this.ownKeys ? [[this.ownKeys, both('my own', 'las mías')] as const] : []),
    ] as const;
    const jobs = keyJobs(context.catalog).map(
      (job, at) => phrase`${capital([...keys][at])} ${job}`,
    );
    const about = phrase`${both('Beside the arrows:', 'Además de las flechas:')} ${joined(jobs, ', ')}.`;
    return [
      {
        ...dial<string>(both('Keys', 'Teclas'), sets, keys, (set) =>
          context.settings.change({ keys: set }),
        ),
        about,
      },
      {
        label: both('Choose my own keys…', 'Elegir mis propias teclas…'),
        about,
        choose: () => context.screens.push(new KeyChooser(context)),
      },
    ];
  }
}
