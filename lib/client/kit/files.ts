import { both, say, type Phrase, type Words } from '../../text/phrase';
import type { Span } from '../../ui/frame';
import { Look } from '../../ui/style';
import type { Browser } from '../browser';
import type { ClientContext } from '../context';
import { tell } from './dialog';
import { afterWaiting } from './waiting';

// Files, for a player in a browser.

export type FileNeeds = Pick<ClientContext, 'screens' | 'tasks' | 'settings' | 'messages'>;

export const DOWNLOAD = both('download', 'descargar');
export const UPLOAD = both('upload', 'subir');
const MOST_LINES = 6;

export function tellLines({ screens }: FileNeeds, title: Words, lines: readonly Words[]): void {
  tell(
    screens,
    title,
    lines.slice(0, MOST_LINES).map((line): Span => [line, Look.text]),
  );
}

const linesOf = (text: string): string[] => text.split('\n').filter((line) => line !== '');

export function download(
  context: FileNeeds,
  browser: Browser,
  name: Words,
  bytes: Uint8Array,
): void {
  const file = say(name, context.settings.language);
  afterWaiting(context, browser.download(file, bytes), () => {
    const text = both(`${file} is in your downloads.`, `${file} está en tus descargas.`);
    context.messages.notice = { text, tone: 'good' };
  });
}

/** What a command of the server's prints. */
export function downloadOutput(
  context: FileNeeds,
  browser: Browser,
  name: Words,
  command: readonly string[],
): void {
  afterWaiting(
    context,
    browser.run(command, context.settings.language),
    ({ isDone, out, complaints }) => {
      if (isDone) download(context, browser, name, out);
      if (complaints) tellLines(context, name, linesOf(complaints));
    },
  );
}

/** `use` is not called if the player gives no file. */
export function askForFile(
  context: FileNeeds,
  browser: Browser,
  title: Phrase,
  use: (bytes: Uint8Array) => void,
): void {
  afterWaiting(
    context,
    browser.askForFile(say(title, context.settings.language)),
    (bytes) => bytes && use(bytes),
  );
}

/** Gives the file to a command of the server's, and shows what that says. */
export function uploadInput(
  context: FileNeeds,
  browser: Browser,
  title: Phrase,
  command: readonly string[],
): void {
  askForFile(context, browser, title, (bytes) =>
    afterWaiting(
      context,
      browser.run(command, context.settings.language, bytes),
      ({ out, complaints }) =>
        tellLines(context, title, linesOf(Buffer.from(out).toString() + complaints)),
    ),
  );
}
