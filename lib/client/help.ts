import type { Size } from '../core/grid';
import { both, phrase, type Language } from '../text/phrase';
import { shorten } from '../text/width';
import { Frame } from '../ui/frame';
import type { Hint } from '../ui/hints';
import type { Input } from '../ui/input';
import type { KeyMap } from '../ui/key-map';
import { keyEntries, PageView, type Page } from '../ui/page';
import { hintsOf, type Actions, type Screen } from '../ui/screen';
import { boardSize, SMALLEST, USUAL, usualSize } from '../ui/sizes';
import { Look } from '../ui/style';
import type { ClientContext } from './context';
import { backFrom } from './kit/actions';
import type { ScreenStack } from './screen-stack';

const LONGEST_PATH = 140;

export class HelpScreen implements Screen {
  private readonly view: PageView;

  /** `press` sends a tapped key to the screen below, after this one has closed. */
  constructor(
    private readonly screens: ScreenStack,
    private readonly page: Page,
    keys: KeyMap,
    press?: (key: string) => void,
  ) {
    this.view = new PageView(page, keys, (key) => {
      screens.remove(this);
      press?.(key);
    });
  }

  sizeIn(window: Size): Size {
    const usual = usualSize(window);
    return this.page.showsSprites ? { ...usual, height: boardSize(window).height } : usual;
  }

  actions(): Actions {
    return [backFrom(this.screens, this, 'enter', '?', 'q')];
  }

  update(input: Input): void {
    this.view.scroller.update(input);
  }

  draw(frame: Frame): void {
    this.view.draw(frame);
  }
}

/** For a screen that has no page of its own. */
export function generalHelp(
  {
    catalog,
    settings,
    storage,
    member,
    browser,
  }: Pick<ClientContext, 'catalog' | 'settings' | 'storage' | 'member' | 'browser'>,
  screen: Screen,
): Page {
  const folder = shorten(storage.saves.shownPath(''), LONGEST_PATH);
  const [{ saveFile }] = catalog.games;
  const onServer = browser
    ? both(
        "Saves are plain text. Under a game's Load, download yours, edit it, and upload it again.",
        'Las partidas son texto. En Cargar, dentro de cada juego, descarga la tuya, edítala y vuelve a subirla.',
      )
    : both(
        `Saves are plain text. Fetch one with "ssh HOST get ${saveFile}", edit it, and send it back with "put".`,
        `Las partidas son texto. Baja una con "ssh HOST get ${saveFile}", edítala y súbela con "put".`,
      );
  const files = member
    ? onServer
    : phrase`${both('Saves are plain text, yours to edit, in', 'Las partidas son texto y puedes editarlas, en')} ${folder}`;
  const menuKeys: Hint[] = [
    [`←↑↓→ ${settings.keys.movementLabel}`, both('move', 'mover')],
    ['1-9', both('go to that menu item', 'ir a esa opción')],
  ];
  return {
    title: ['games', Look.accent],
    paragraphs: [
      screen.purpose ??
        both(
          'The last line always lists the keys. In a game, ? shows how to play it.',
          'La última línea siempre indica las teclas. En un juego, ? explica sus reglas.',
        ),
      both(
        'A game in progress is saved as you play. If you quit or lose your connection, Continue on the main menu brings it back.',
        'La partida en curso se guarda sola. Si sales o se corta la conexión, la recuperas con Continuar, en el menú principal.',
      ),
      files,
    ],
    legendTitle: both('Everywhere', 'En todas partes'),
    legend: keyEntries([
      ...(screen.hasField ? [] : menuKeys),
      ['?', both('help', 'ayuda')],
      ['ctrl-l', both('redraw the screen', 'redibujar la pantalla')],
      ['ctrl-c', both('autosave and quit', 'autoguardar y salir')],
    ]),
    keys: hintsOf(screen.actions(), settings.keys),
    typesLetters: screen.hasField,
  };
}

/** In place of any screen, while the window is too small. It is legible down to 20×5. */
export function drawSizeNotice(window: Size, language: Language, ascii: boolean): Frame {
  const width = Math.min(window.width, USUAL.width);
  const frame = new Frame(width, Math.min(window.height, USUAL.height), ascii);
  const y = Math.max(0, Math.floor((frame.height - 4) / 2));
  frame.language = language;
  frame.centre(y, [[both('Window too small', 'Ventana muy pequeña'), Look.warning]]);
  frame.centre(y + 1, [
    [phrase`${both('Needs', 'Necesita')} ${SMALLEST.width}x${SMALLEST.height}`, Look.strong],
  ]);
  frame.centre(y + 2, [
    [phrase`${both('Has', 'Tiene')} ${window.width}x${window.height}`, Look.text],
  ]);
  frame.centre(y + 3, [
    ['q ', Look.key],
    [both('quit', 'salir'), Look.quiet],
  ]);
  return frame;
}
