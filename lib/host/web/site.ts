import { createHash, randomBytes } from 'node:crypto';
import { STATUS_CODES, type IncomingMessage, type ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { readPageFiles } from '../../repository/server/page-files';
import { LANGUAGES, type Language } from '../../text/phrase';
import { pageHtml } from './page-html';

const TYPES: Readonly<Record<string, string>> = { '.js': 'text/javascript', '.css': 'text/css' };

/** Hashes of the one xterm.js style element that cannot take the nonce, when empty and when filled. */
const SCROLLBAR_STYLES =
  "'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU=' 'sha256-SQi3fYEAkh2yZGzd7jrtmOLgMbDygELYBTzoIKz3n6Y='";

const policyWith = (nonce: string): string =>
  `default-src 'none'; script-src 'self'; style-src 'self' 'nonce-${nonce}' ${SCROLLBAR_STYLES}; ` +
  "connect-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

interface Facts {
  readonly url: string;
  /** Whether a name is enough to come in. */
  readonly isOpen: boolean;
  readonly language?: Language;
}

/** Answers every request but a WebSocket's, from memory. */
export class Site {
  private readonly files = new Map<string, { plain: Buffer; zipped: Buffer }>();
  /** It is in each file's address, so that a browser may keep the file until an upgrade. */
  private readonly version: string;

  constructor(private readonly facts: () => Facts) {
    const hash = createHash('sha256');
    for (const [name, plain] of readPageFiles()) {
      this.files.set(`/${name}`, { plain, zipped: gzipSync(plain) });
      hash.update(plain);
    }
    this.version = hash.digest('hex').slice(0, 8);
  }

  answer({ method, url = '', headers }: IncomingMessage, response: ServerResponse): void {
    const [path, query] = url.split('?');
    const file = this.files.get(path);
    const nonce = randomBytes(16).toString('base64');
    const send = (status: number, type: string, body: string | Buffer, more = {}): void => {
      response.writeHead(status, {
        'Content-Type': `${type}; charset=utf-8`,
        'Content-Length': Buffer.byteLength(body),
        'Content-Security-Policy': policyWith(nonce),
        'X-Content-Type-Options': 'nosniff',
        'Referrer-Policy': 'no-referrer',
        'Cache-Control': 'no-store',
        Connection: 'close',
        ...more,
      });
      response.end(body);
    };
    const refuse = (status: number): void =>
      send(status, 'text/plain', `${STATUS_CODES[status]}\n`);
    if (method !== 'GET' && method !== 'HEAD') return refuse(405);
    if (file) {
      const isZipped = /\bgzip\b/.test(String(headers['accept-encoding']));
      return send(200, TYPES[extname(path)] ?? 'text/plain', isZipped ? file.zipped : file.plain, {
        'Cache-Control': 'max-age=31536000, immutable',
        Vary: 'Accept-Encoding',
        ...(isZipped && { 'Content-Encoding': 'gzip' }),
      });
    }
    if (path !== '/' && path !== '/plain') return refuse(404);
    const facts = this.facts();
    const wishes = [
      new URLSearchParams(query).get('lang'),
      facts.language,
      headers['accept-language']?.slice(0, 2),
    ];
    const [language = 'en'] = wishes.flatMap((wish) => LANGUAGES.filter((one) => one === wish));
    const { version } = this;
    send(
      200,
      'text/html',
      pageHtml({ ...facts, language, nonce, version, isPlain: path === '/plain' }),
    );
  }
}
