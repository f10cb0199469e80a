import { WebglAddon } from '@xterm/addon-webgl';
import { Terminal } from '@xterm/xterm';
import { SCREEN_SEQUENCE, type ScreenDescription } from '../lib/host/web/messages';
import { byId } from './elements';
import { openPage } from './page';
import { isTyping, listenToPad, listenToScreen, showKeys } from './touch';
import { FONT, typeFor, windowIn } from './type-size';

// The terminal's page.

/** The scrollbar is never shown. If these change, so must SCROLLBAR_STYLES in lib/host/web/site.ts. */
const SCROLLBAR = {
  scrollbarSliderBackground: '#000',
  scrollbarSliderHoverBackground: '#000',
  scrollbarSliderActiveBackground: '#000',
};
const THEMES = {
  dark: { ...SCROLLBAR, background: '#101216', foreground: '#e4e4e4', cursor: '#e4e4e4' },
  light: { ...SCROLLBAR, background: '#ffffff', foreground: '#1c1c1c', cursor: '#1c1c1c' },
};
const RESIZE_MS = 150;
/** With Ctrl: paste, reload and zoom. */
const BROWSERS_KEYS = /^[vr+=0-]$/i;

const { nonce } = document.currentScript as HTMLScriptElement;
/** The content security policy takes xterm.js's style elements only with the page's nonce. */
const documentOverride = new Proxy(document, {
  get(_, name: keyof Document): unknown {
    if (name === 'createElement')
      return (tag: string) => Object.assign(document.createElement(tag), { nonce });
    const member: unknown = Reflect.get(document, name);
    return typeof member === 'function' ? member.bind(document) : member;
  },
});

const holder = byId('terminal');
const terminal = new Terminal({
  fontFamily: FONT,
  scrollback: 0,
  theme: THEMES.dark,
  cursorInactiveStyle: 'none',
  cursorStyle: 'underline',
  rescaleOverlappingGlyphs: true,
  documentOverride,
});
let resizing: number | undefined;
let told = '';

const area = (): { width: number; height: number } => ({
  width: holder.clientWidth,
  height: holder.clientHeight,
});
const send = (text: string): void => link.send(text);

function fitType(): void {
  terminal.options.fontSize = typeFor({ width: terminal.cols, height: terminal.rows }, area());
}

function describe(json: string): boolean {
  const screen = JSON.parse(json) as ScreenDescription;
  const theme = screen.theme === 'light' ? 'light' : 'dark';
  if (document.body.dataset.theme !== theme) terminal.options.theme = THEMES[theme];
  document.body.dataset.theme = theme;
  terminal.resize(screen.width, screen.height);
  fitType();
  const hadField = isTyping();
  showKeys(screen);
  if (hadField && !screen.hasField) terminal.focus();
  return true;
}

function tap(x: number, y: number): void {
  const box = holder.querySelector('.xterm-screen')?.getBoundingClientRect();
  if (!box) return;
  const column = Math.ceil(((x - box.x) / box.width) * terminal.cols);
  const row = Math.ceil(((y - box.y) / box.height) * terminal.rows);
  if (column > 0 && row > 0) send(`\x1b[<0;${column};${row}M\x1b[<0;${column};${row}m`);
}

function startTerminal(): void {
  terminal.open(holder);
  // The phone's keyboard is for the pad's field. One that is plugged in still types here.
  terminal.textarea?.setAttribute('inputmode', 'none');
  // A phone takes WebGL away from a tab that is out of sight.
  if (matchMedia('(pointer: coarse)').matches) return;
  try {
    // It draws blocks and lines with no seams, whatever the font.
    const webgl = new WebglAddon();
    webgl.onContextLoss(() => webgl.dispose());
    terminal.loadAddon(webgl);
  } catch {
    // Without WebGL, xterm.js draws with elements.
  }
}

terminal.parser.registerOscHandler(SCREEN_SEQUENCE, describe);
terminal.onData(send);
terminal.attachCustomKeyEventHandler(({ key, ctrlKey, shiftKey }) => {
  const isCopy = ctrlKey && key === 'c' && terminal.hasSelection();
  const isWayOut = shiftKey && key === 'Tab';
  return !(isCopy || isWayOut || /^F\d/.test(key) || (ctrlKey && BROWSERS_KEYS.test(key)));
});

const link = openPage({
  size() {
    // The stage is laid out for a moment, to be measured before it is shown.
    const [play, { classList }] = [byId('play'), document.body];
    const wasHidden = play.hidden === true;
    play.hidden = false;
    classList.add('playing');
    const size = windowIn(area());
    play.hidden = wasHidden;
    classList.toggle('playing', !wasHidden);
    told = JSON.stringify(size);
    return size;
  },
  open: () => (terminal.element ? terminal.reset() : startTerminal()),
  clear() {
    terminal.write('', () => terminal.reset());
    delete document.body.dataset.theme;
  },
  focus: () => terminal.focus(),
  hear: (bytes) => bytes instanceof Uint8Array && terminal.write(bytes),
});

new ResizeObserver(() => {
  if (holder.clientHeight === 0) return;
  fitType();
  clearTimeout(resizing);
  resizing = setTimeout(() => {
    const size = windowIn(area());
    // A keyboard that has risen only makes the type smaller.
    if (isTyping() || JSON.stringify(size) === told) return;
    told = JSON.stringify(size);
    link.send({ kind: 'size', size });
  }, RESIZE_MS);
}).observe(holder);
holder.addEventListener('click', () => terminal.focus());
listenToPad(send);
listenToScreen(holder, send, tap);
