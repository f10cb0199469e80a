import type { Credentials, FromPage, Hello, ToPage } from '../lib/host/web/messages';

const PASS = 'pass';
/** A browser can take minutes to notice a lost network, so the page asks. */
const PING_MS = 4000;
const RETRY_MS = 1000;

export interface LinkListener {
  /** What to say on connecting, besides who the player is. */
  hello(): Omit<Hello, keyof Credentials>;
  hear(message: ToPage | Uint8Array): void;
  /** The link tries again by itself if it has a pass. */
  onLost(willRetry: boolean): void;
}

/** The page's connection to the server. Its pass is kept for this tab alone. */
export class Link {
  private socket?: WebSocket;
  private timer?: number;

  constructor(private readonly listener: LinkListener) {}

  /** False if there is no pass to come back with. */
  resume(): boolean {
    const pass = sessionStorage.getItem(PASS);
    if (pass) this.connect({ pass });
    return !!pass;
  }

  connect(credentials: Credentials): void {
    this.drop();
    const socket = new WebSocket(new URL('socket', location.href).href.replace('http', 'ws'));
    let wasHeard = true;
    const check = (): void => {
      if (!wasHeard) return this.lose();
      wasHeard = false;
      this.send({ kind: 'ping' });
      this.timer = setTimeout(check, PING_MS);
    };
    this.socket = socket;
    this.timer = setTimeout(check, PING_MS);
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => this.send({ ...this.listener.hello(), ...credentials });
    socket.onclose = () => this.lose();
    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
      wasHeard = true;
      if (typeof data !== 'string') return this.listener.hear(new Uint8Array(data));
      const message = JSON.parse(data) as ToPage;
      if (message.kind === 'welcome') sessionStorage.setItem(PASS, message.pass);
      if (message.kind === 'goodbye') {
        sessionStorage.removeItem(PASS);
        this.drop();
      }
      this.listener.hear(message);
    };
  }

  /** Text is what the player types. */
  send(message: FromPage | string): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(
      typeof message === 'string' ? new TextEncoder().encode(message) : JSON.stringify(message),
    );
  }

  private lose(): void {
    const willRetry = sessionStorage.getItem(PASS) !== null;
    this.drop();
    // After a random delay, so that a class whose network returns does not come all at once.
    if (willRetry) this.timer = setTimeout(() => this.resume(), RETRY_MS * (1 + Math.random()));
    this.listener.onLost(willRetry);
  }

  private drop(): void {
    const { socket } = this;
    clearTimeout(this.timer);
    this.socket = undefined;
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
  }
}
