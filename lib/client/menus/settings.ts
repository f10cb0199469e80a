import type { Catalog } from '../../games/mode-ui';
import { KEY_SETS, keySetName } from '../../repository/settings/settings';
import { SETTINGS_FILE } from '../../repository/settings/settings-file';
import { capital } from '../../text/layouts';
import { aloud, both, joined, phrase } from '../../text/phrase';
import type { Frame, Rect } from '../../ui/frame';
import { dial } from '../../ui/menu';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { showForm, toggle, type FormItem } from '../kit/form';
import { askForName, fixedName, YOUR_NAME } from '../kit/name-prompt';
import { SETTINGS } from '../text/titles';
import { KeyChooser, keyJobs } from './key-chooser';
import { serverSettings } from './server-settings';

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

/** Each change shows at once, and is kept in Ajustes.txt. */
export function showSettings(context: ClientContext): void {
  const { settings, member } = context;
  /** The player's own keys stay among the choices while they cycle through the others. */
  let ownKeys: string | undefined;
  showForm(context, {
    title: () => [SETTINGS, Look.accent],
    heading: aloud(SETTINGS_FILE, SETTINGS),
    purpose: both(
      'Left and Right change the highlighted setting. A change shows at once, and is kept for next time.',
      'Izquierda y Derecha cambian el ajuste resaltado. El cambio se ve al instante y se guarda para la próxima vez.',
    ),
    drawPicture: (frame, area) => drawPreview(frame, area, context.catalog),
    items() {
      if (keySetName(settings.values.keys) === undefined) ownKeys = settings.values.keys;
      return [
        languageItem(context),
        ...screenItems(context, ownKeys).map((item) => ({ ...item, needsScreen: true })),
        ...(member ? serverSettings(context, member.account) : []),
        // The page has a link for it.
        ...(context.browser ? [] : [plainItem(context)]),
        ...(fixedName(context) === undefined ? [nameItem(context)] : []),
      ];
    },
  });
}

/** The games' pictures, to show what a theme does. */
function drawPreview(frame: Frame, area: Rect, catalog: Catalog): void {
  const games = catalog.games.slice(0, Math.floor(area.width / POSTER_WIDTH));
  const width = Math.floor(area.width / games.length);
  games.forEach((game, index) =>
    catalog.uiOfGame(game).drawPoster(frame, { ...area, x: area.x + index * width, width }),
  );
}

function languageItem({ settings }: ClientContext): FormItem {
  return {
    ...dial(both('Language', 'Idioma'), LANGUAGES, settings.language, (language) =>
      settings.change({ language }),
    ),
    about: both(
      'For the screens, and for the files that are saved.',
      'Para las pantallas y los archivos que se guardan.',
    ),
  };
}

function screenItems(context: ClientContext, ownKeys: string | undefined): FormItem[] {
  const { settings } = context;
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
        'Walks, sparks, trails and stars. Turn them off on a slow connection.',
        'Pasos, destellos, estelas y estrellas. Desactívalos si la conexión es lenta.',
      ),
      effects,
      (effects) => settings.change({ effects }),
    ),
    ...keyItems(context, ownKeys),
    toggle(
      both('Mouse', 'Mouse'),
      both(
        'For menus and boards. Turn it off to select text as usual.',
        'Para los menús y los tableros. Desactívalo para seleccionar texto como siempre.',
      ),
      mouse,
      (mouse) => settings.change({ mouse }),
    ),
  ];
}

function nameItem({ screens, settings }: ClientContext): FormItem {
  const { player } = settings.values;
  return {
    label: YOUR_NAME,
    value: player ?? both('none yet', 'aún ninguno'),
    about: both('For your games and the tables.', 'Para tus partidas y las tablas.'),
    choose: () =>
      askForName(screens, YOUR_NAME, player, (name) => settings.change({ player: name })),
  };
}

function plainItem({ settings, member, say }: ClientContext): FormItem {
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
    say(when);
  });
}

function keyItems(context: ClientContext, ownKeys: string | undefined): FormItem[] {
  const { keys } = context.settings.values;
  const sets = [
    [KEY_SETS.wasd, 'WASD'],
    [KEY_SETS.vi, 'vi'],
    [KEY_SETS.azerty, 'AZERTY'],
    ...(ownKeys ? [[ownKeys, both('my own', 'las mías')] as const] : []),
  ] as const;
  const jobs = keyJobs(context.catalog).map((job, at) => phrase`${capital([...keys][at])} ${job}`);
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
