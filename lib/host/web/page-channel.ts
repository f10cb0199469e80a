import { Duplex } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import type { PageFiles } from '../../client/browser';
import type { Size } from '../../core/grid';
import type { Identity } from '../../hub/identity';
import type { Phrase } from '../../text/phrase';
import { Channel } from '../server/channel';
import type { ServerContext } from '../server/door';
import { INPUT, MOST_WAITING_BYTES, FLOODED, UPLOAD } from '../server/limits';
import type { PageSocket } from './page-socket';

/** How much of plain mode's text since the last typed line is kept, to show again after a reload. */
const MOST_RECENT_TEXT = 16 * 1024;

/** A client whose page may go and come back, as on a reload. */
export class PageChannel extends Channel implements PageFiles {
  readonly files = this;
  /** What the command printed, which the page shows once the client has ended. */
  farewell = '';
  private page?: PageSocket;
  private onReturn?: () => void;
  private onFile?: (bytes?: Buffer) => void;
  private recentText = '';
  private readonly pipe = new Duplex({
    read: () => undefined,
    write: (bytes: Buffer, _, done) => done(void this.forward(bytes)),
  });

  /** With no size it is in plain mode. */
  constructor(server: ServerContext, identity: Identity, page: PageSocket, size: Size | undefined) {
    const unread = (): number => this.page?.unreadBytes ?? 0;
    const socket = {
      remoteAddress: page.address,
      writable: true,
      destroyed: false,
      get writableLength() {
        return unread();
      },
    };
    super({ server, identity, socket, since: server.hub.clock.now(), log: page.log });
    this.page = page;
    this.pty = size && { size };
    Object.assign(this.env, {
      TERM: 'xterm-256color',
      LANG: `${page.language}.UTF-8`,
      GAMES_PLAIN: size ? '0' : '1',
    });
  }

  /** Plain mode has no terminal, but a person is there all the same. */
  override get hasTerminal(): boolean {
    return true;
  }

  start(command: string): Promise<void> {
    const { pipe } = this;
    return this.run(Object.assign(pipe, { stderr: pipe, exit: () => undefined }), command);
  }

  type(bytes: Buffer): void {
    this.recentText = '';
    this.pipe.push(bytes);
    if (this.pipe.readableLength > MOST_WAITING_BYTES + INPUT.burstBytes) this.dismiss(FLOODED);
  }

  /** A game pauses, as it does when an SSH link stalls. */
  losePage(): void {
    this.page = undefined;
    this.takeFile();
    void this.frontEnd?.stepAside?.(async () => {
      if (!this.page) await new Promise<void>((resolve) => (this.onReturn = resolve));
    });
  }

  regainPage(page: PageSocket, size: Size | undefined): void {
    this.page = page;
    if (size) this.resize(size);
    else this.say(this.recentText);
    this.onReturn?.();
  }

  override out(text: string): void {
    this.farewell += stripVTControlCharacters(text);
  }

  override err(text: string): void {
    this.out(text);
  }

  override dismiss(reason: Phrase): void {
    super.dismiss(reason);
    this.takeFile();
  }

  download(name: string, bytes: Uint8Array): Promise<void> {
    const message = {
      kind: 'download',
      name,
      bytes: Buffer.from(bytes).toString('base64'),
    } as const;
    return new Promise((resolve) =>
      this.page ? this.page.send(message, () => resolve()) : resolve(),
    );
  }

  async askForFile(title: string): Promise<Uint8Array | undefined> {
    if (!this.page) return undefined;
    this.page.send({ kind: 'ask-for-file', title, mostBytes: UPLOAD.bytes });
    return new Promise((resolve) => (this.onFile = resolve));
  }

  takeFile(bytes?: Buffer): void {
    this.onFile?.(bytes && bytes.length <= UPLOAD.bytes ? bytes : undefined);
  }

  private forward(bytes: Buffer): void {
    if (this.pty) return this.page?.send(bytes);
    const text = bytes.toString();
    this.recentText = (this.recentText + text).slice(-MOST_RECENT_TEXT);
    this.say(text);
  }

  private say(text: string): void {
    this.page?.send({ kind: 'lines', text, language: this.frontEnd?.client.settings.language });
  }
}
