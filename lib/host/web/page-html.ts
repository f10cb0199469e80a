import { NAME_WIDTH } from '../../text/names';
import { both, say, type Language } from '../../text/phrase';
import { UPLOAD } from '../server/limits';

export interface PageFacts {
  /** Plain mode's page, with a log and an input in place of the terminal. */
  readonly isPlain: boolean;
  readonly isOpen: boolean;
  readonly language: Language;
  readonly url: string;
  readonly nonce: string;
  readonly version: string;
}

const escaped = (text: string): string =>
  text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** A shared computer must not remember what is typed, and a phone must not mend it. */
const AS_TYPED = 'autocomplete="off" autocapitalize="none" autocorrect="off" spellcheck="false"';
const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 8'%3E%3Cpath fill='%230ad' d='M0 0l8 4-8 4 2-4z'/%3E%3C/svg%3E";

/** The page, with all of its words. Its addresses are relative, so that a proxy may put it under a path. */
export function pageHtml({ isPlain, isOpen, language, url, nonce, version }: PageFacts): string {
  const t = (en: string, es: string): string => escaped(say(both(en, es), language));
  const [here, there] = isPlain ? ['plain', './'] : ['./', 'plain'];
  const otherLanguage = language === 'en' ? 'es' : 'en';
  const otherPage = isPlain
    ? t('Play with the boards drawn', 'Jugar con los tableros dibujados')
    : t('Plain mode, for screen readers', 'Modo de texto, para lectores de pantalla');
  const form = (id: string, label: string, button: string, attributes: string): string => `
<form id="${id}" method="dialog">
  <label for="${id}-input">${label}</label>
  <input id="${id}-input" ${attributes}>
  <button>${button}</button>
</form>`;
  const nameBox = `autocomplete="off" spellcheck="false" required maxlength="${NAME_WIDTH * 2}"`;
  const codeLabel = isOpen
    ? t('Or your code, if you have one', 'O tu código, si tienes uno')
    : t('The code on your card', 'El código de tu tarjeta');
  const plainPlay = `
<div id="log" role="log" tabindex="0" aria-label="${t('What the game says', 'Lo que dice el juego')}"></div>
${form('line', t('A number or a command', 'Un número o una orden'), t('Send', 'Enviar'), AS_TYPED)}`;
  const screenPlay = `
<div id="terminal"></div>
<div id="pad" role="group" aria-label="${t('Touch keys', 'Teclas táctiles')}">
  <div id="arrows">
    <button data-key="up" aria-label="${t('up', 'arriba')}">↑</button>
    <button data-key="left" aria-label="${t('left', 'izquierda')}">←</button>
    <button data-key="right" aria-label="${t('right', 'derecha')}">→</button>
    <button data-key="down" aria-label="${t('down', 'abajo')}">↓</button>
  </div>
  <input id="field" ${AS_TYPED} aria-label="${t('Text', 'Texto')}" placeholder="${t('Tap here to type', 'Toca aquí para escribir')}" hidden>
  <div id="keys"></div>
</div>`;
  return `<!doctype html>
<html lang="${language}" class="${isPlain ? 'plain' : 'screen'}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<title>games</title>
<link rel="icon" href="${ICON}">
<link rel="stylesheet" href="page.css?${version}">
<script src="${isPlain ? 'plain' : 'screen'}.js?${version}" nonce="${nonce}" defer></script>
<body>
<header>
  <h1>games</h1>
  <nav>
    <a href="${there}?lang=${language}">${otherPage}</a>
    <a href="${here}?lang=${otherLanguage}" lang="${otherLanguage}">${t('Español', 'English')}</a>
  </nav>
</header>
<main>
<section id="entrance" hidden>
  <p id="message" role="alert" data-unreachable="${t(`The server does not answer. Its address is ${url}`, `El servidor no responde. Su dirección es ${url}`)}"></p>
  <div id="as-player">
    ${isOpen ? form('name', t('Your name', 'Tu nombre'), t('Play', 'Jugar'), nameBox) : ''}
    ${form('code', codeLabel, t('Come in', 'Entrar'), `${AS_TYPED} required`)}
  </div>
  <div id="as-teacher" hidden>
    <p>${t('This link makes one teacher on this server. It works once.', 'Este enlace da de alta a un docente en este servidor. Sirve una sola vez.')}</p>
    ${form('teacher', t('Your name, as pupils will see it', 'Tu nombre, como lo verán los alumnos'), t('Make me a teacher', 'Darme de alta'), nameBox)}
  </div>
  <form id="as-renewer" method="dialog" hidden>
    <p>${t("This link gives you a new teacher's code. Your classes are kept, and any old code stops working.", 'Este enlace te da un código de docente nuevo. Conservas tus clases, y el código anterior deja de servir.')}</p>
    <button>${t('Give me a new code', 'Darme un código nuevo')}</button>
  </form>
</section>
<section id="play" hidden>${isPlain ? plainPlay : screenPlay}
</section>
<p id="status" role="status" data-lost="${t('The connection is lost. Trying again…', 'Se perdió la conexión. Reintentando…')}"></p>
<dialog id="teacher-dialog" aria-labelledby="teacher-title"><form method="dialog">
  <h2 id="teacher-title">${t("Your teacher's code", 'Tu código de docente')}</h2>
  <p><code id="teacher-code"></code></p>
  <p>${t('Write it down and keep it secret: it is how you come in from now on, and it is not shown again.', 'Apúntalo y no lo compartas: con él entrarás de ahora en adelante, y no se vuelve a mostrar.')}</p>
  <button>${t('I have written it down', 'Ya lo apunté')}</button>
</form></dialog>
<dialog id="file-dialog" aria-labelledby="file-title"><form method="dialog">
  <h2 id="file-title"></h2>
  <label for="file">${t('Choose a file', 'Elige un archivo')}</label>
  <input id="file" type="file">
  <label for="pasted">${t('Or paste its text', 'O pega su texto')}</label>
  <textarea id="pasted" rows="6" ${AS_TYPED}></textarea>
  <p id="file-fault" role="alert" data-large="${t(`That is over ${UPLOAD.bytes / 1024} KiB, which is the most that can be sent.`, `Ocupa más de ${UPLOAD.bytes / 1024} KiB, que es lo máximo que se puede enviar.`)}"></p>
  <button id="send-pasted" type="button">${t('Send', 'Enviar')}</button>
  <button>${t('Cancel', 'Cancelar')}</button>
</form></dialog>
</main>
</html>
`;
}
