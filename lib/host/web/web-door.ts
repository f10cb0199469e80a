import { createServer, STATUS_CODES, type IncomingMessage, type Server } from 'node:http';
import { isIP, type Socket } from 'node:net';
import { hostname } from 'node:os';
import type { Duplex } from 'node:stream';
import type { WebSocketServer } from 'ws';
import { Alarm } from '../../core/clock';
import { asCode } from '../../hub/codes';
import { whenSynced } from '../../repository/disk/small-files';
import { both, type Language, type Phrase } from '../../text/phrase';
import { Listeners, networkOf, parseAddress } from '../server/addresses';
import { rosterOf } from '../server/admission';
import type { Door, ServerContext } from '../server/door';
import { ConnectionLimiter, TOO_SLOW, UPLOAD } from '../server/limits';
import type { Credentials } from './messages';
import { codeIn, logIn } from './page-login';
import { PAGE_GONE, PageSession, asSize } from './page-session';
import { PageSocket, type Received } from './page-socket';
import { Site } from './site';

/** A browser opens up to six sockets to load a page. */
const SOCKETS_A_SESSION = 6;
const LONGEST_CREDENTIAL = 200;
const TIDY_MS = 60_000;

const CODE_REPLACED = both(
  'Your code has been replaced by a new one.',
  'Tu código se cambió por uno nuevo.',
);

export interface WebOptions {
  /** In PEM. */
  readonly tls?: { readonly cert: string; readonly key: string };
  /** The one address at which the page may be opened. */
  readonly url?: string;
  /** The addresses whose X-Forwarded-For is believed. */
  readonly proxies: readonly string[];
  /** The page's, unless the reader chooses. */
  readonly language?: Language;
}

/** A socket, until it has logged in. */
interface Arrival {
  page?: PageSocket;
  close(reason: Phrase): void;
  settle(): void;
}

/** The way in for browsers: a page, and a WebSocket for each player. */
export class WebDoor implements Door {
  private readonly listeners: Listeners;
  private readonly http: Server;
  private readonly webSockets: WebSocketServer;
  private readonly sockets: ConnectionLimiter;
  private readonly tidying: Alarm;
  /** By address and port. */
  private readonly arrivals = new Map<string, Arrival>();
  /** By pass, the oldest first. */
  private readonly sessions = new Map<string, PageSession>();
  private hosts: readonly string[] = [];

  /** Throws if the page's files cannot be read, or the certificate cannot be used. */
  constructor(
    private readonly server: ServerContext,
    private readonly options: WebOptions,
  ) {
    const { hub, limits, policy } = server;
    // Loaded on first use, since they would add to every launch.
    const { WebSocketServer } = require('ws') as typeof import('ws');
    const https = require('node:https') as typeof import('node:https');
    const site = new Site(() => ({ ...options, url: hub.url ?? '', isOpen: !rosterOf(policy) }));
    this.http = options.tls ? https.createServer(options.tls) : createServer();
    this.http.maxRequestsPerSocket = 1;
    this.http
      .on('request', (request, response) => site.answer(request, response))
      .on('upgrade', (request, socket, head) => this.upgrade(request, socket, head));
    this.webSockets = new WebSocketServer({
      noServer: true,
      clientTracking: false,
      // A file comes in base64.
      maxPayload: UPLOAD.bytes * 1.5,
      // One message in each turn of the event loop, so that a burst delays no tick.
      allowSynchronousEvents: false,
    });
    this.sockets = new ConnectionLimiter(hub.clock, {
      sessions: limits.sessions * SOCKETS_A_SESSION,
      perAddress: limits.perAddress * SOCKETS_A_SESSION,
    });
    this.tidying = new Alarm(hub.clock);
    this.listeners = new Listeners(
      (socket, address) => this.admit(socket, address),
      (line) => server.log(`web: ${line}`),
    );
  }

  listen(hosts: readonly string[], port: number): Promise<number> {
    this.hosts = hosts;
    return this.listeners.listen(hosts, port);
  }

  close(): void {
    this.listeners.close();
    this.tidying.cancel();
    for (const arrival of this.arrivals.values()) arrival.close(PAGE_GONE);
  }

  private admit(socket: Socket, address: string): void {
    const { server, sockets, arrivals, tidying } = this;
    const peer = `${address}:${socket.remotePort}`;
    // Everyone behind a proxy has its address, so only the total holds for it.
    const source = this.isProxy(address) ? peer : networkOf(address);
    if (sockets.enter(source))
      return this.options.tls ? void socket.destroy() : refuse(socket, 429);
    if (!tidying.isSet) tidying.after(TIDY_MS, () => sockets.tidy());
    const deadline = new Alarm(server.hub.clock);
    const arrival: Arrival = {
      close(reason) {
        arrival.settle();
        arrival.page?.log(`closing: ${reason.en}`);
        if (arrival.page) arrival.page.close(reason);
        else socket.destroy();
      },
      settle() {
        deadline.cancel();
        server.loggingIn.delete(arrival);
        if (arrivals.get(peer) === arrival) arrivals.delete(peer);
      },
    };
    deadline.after(server.limits.loginSeconds * 1000, () => arrival.close(TOO_SLOW));
    server.addNewcomer(arrival);
    arrivals.set(peer, arrival);
    socket.once('close', () => {
      arrival.settle();
      sockets.leave(source);
    });
    this.http.emit('connection', socket);
  }

  private upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const { server } = this;
    const { socket } = request;
    const arrival = this.arrivals.get(`${socket.remoteAddress}:${socket.remotePort}`);
    stream.on('error', () => stream.destroy());
    if (!arrival || request.url !== '/socket') return refuse(stream, 404);
    if (!this.isOwnPage(request)) return refuse(stream, 403);
    this.webSockets.handleUpgrade(request, stream, head, (webSocket) => {
      const address = this.addressOf(request);
      const peer = `${address}:${socket.remotePort}`;
      const log = (line: string): void => server.log(`${peer} ${line}`);
      const page = new PageSocket(webSocket, socket, address, server.hub.clock, log);
      const refusal = server.limiter.enter(networkOf(address));
      log(refusal ? `refused: ${refusal.en}` : 'connected from a browser');
      arrival.page = page;
      if (refusal) return page.close(`${refusal.en} / ${refusal.es}`);
      webSocket.once('close', () => {
        server.limiter.leave(networkOf(address));
        log('closed');
      });
      page.listener = { hear: (hello) => void this.greet(page, arrival, hello) };
    });
  }

  private async greet(page: PageSocket, arrival: Arrival, hello: Received): Promise<void> {
    const { server, sessions } = this;
    const { clock, codes } = server.hub;
    const [pass, code, name, token, join] = ['pass', 'code', 'name', 'token', 'join'].map((key) =>
      typeof hello[key] === 'string' ? hello[key].slice(0, LONGEST_CREDENTIAL) : undefined,
    );
    const given: Credentials = { code, name, token };
    const size = asSize(hello.size);
    page.listener = undefined;
    page.language = hello.language === 'es' ? 'es' : 'en';
    if (pass !== undefined)
      return sessions.get(pass)?.attach(page, size) ? arrival.settle() : arrival.close(PAGE_GONE);

    const delay = codeIn(given) === undefined ? 0 : codes.delayAt(networkOf(page.address));
    if (delay > 0) await new Promise<void>((resolve) => clock.at(clock.now() + delay, resolve));
    if (!server.loggingIn.has(arrival)) return;
    const admitted = logIn(server, given, page.address);
    if (!admitted.ok) return arrival.close(admitted.error);
    const { identity, teacherCode } = admitted.value;
    if (teacherCode)
      await Promise.allSettled([whenSynced(), server.disconnect(identity.owner, CODE_REPLACED)]);
    if (!server.loggingIn.has(arrival)) return;
    arrival.settle();
    page.log(`logged in${teacherCode ? ' with an admin link' : ''}: ${identity.owner}`);
    const session = new PageSession(server, identity, join && asCode(join));
    this.keep(session);
    session.attach(page, size, teacherCode);
  }

  /** A session whose page has gone counts against no limit, so their number has one of its own. */
  private keep(session: PageSession): void {
    const { server, sessions } = this;
    const away = [...sessions.values()].filter(({ isAway }) => isAway);
    if (away.length >= server.limits.sessions) void away[0].dismiss(PAGE_GONE);
    sessions.set(session.pass, session);
    server.add(session);
    void session.done.then(() => sessions.delete(session.pass));
  }

  /**
   * Another site can point its own name at this server. A certificate would give that away, and
   * without one only the names that the server knows for its own are taken.
   */
  private isOwnPage({ headers: { origin = '', host } }: IncomingMessage): boolean {
    const { url, tls } = this.options;
    if (url) return origin === new URL(url).origin;
    if (!URL.canParse(origin) || origin !== `${tls ? 'https' : 'http'}://${host}`) return false;
    const name = new URL(origin).hostname.replace(/^\[|\]$/g, '');
    const ownNames = ['localhost', hostname(), `${hostname()}.local`, ...this.hosts];
    return !!tls || isIP(name) > 0 || ownNames.some((own) => own.toLowerCase() === name);
  }

  /** The last address in the header is the one that the proxy itself saw. */
  private addressOf({ socket: { remoteAddress = '' }, headers }: IncomingMessage): string {
    const forwarded = String(headers['x-forwarded-for']).split(',').at(-1)?.trim() ?? '';
    return this.isProxy(remoteAddress) && isIP(forwarded) ? forwarded : remoteAddress;
  }

  private isProxy(address: string): boolean {
    const plain = (one: string): string => parseAddress(one).toString();
    return this.options.proxies.some((proxy) => plain(proxy) === plain(address));
  }
}

function refuse(socket: Duplex, status: number): void {
  socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () =>
    socket.destroy(),
  );
}
