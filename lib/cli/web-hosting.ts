import { isIP, isIPv6 } from 'node:net';
import { hostname, networkInterfaces } from 'node:os';
import { fail, ok, type Result } from '../core/result';
import { parseAddress } from '../host/server/addresses';
import type { ServerContext } from '../host/server/door';
import { WebDoor } from '../host/web/web-door';
import { codeOf, readText, tryReading } from '../repository/disk/files';
import { wholeNumber, type ValueType } from '../repository/syntax/fields';
import { both, phrase, type Language, type Phrase } from '../text/phrase';
import { inert } from '../text/width';
import { printAdminLink } from './admin/server-actions';
import { missingOperand, refuseBoth, UsageError, type Flag, type Invocation } from './command';
import { FILE } from './find-file';
import { anyText } from './flags';
import type { Printer } from './printer';

// The part of `games serve` that is for browsers: its flags, and what it prints.

export const WEB: Flag<number> = {
  name: 'web',
  shape: both('PORT', 'PUERTO'),
  type: wholeNumber(0, 65535),
  help: both('Let browsers in too, on this port.', 'Admite también navegadores, en este puerto.'),
};
const TLS_CERT: Flag<string> = {
  name: 'tls-cert',
  shape: FILE,
  type: anyText,
  help: both("The page's certificate, in PEM.", 'El certificado de la página, en PEM.'),
};
const TLS_KEY: Flag<string> = {
  ...TLS_CERT,
  name: 'tls-key',
  help: both("That certificate's private key.", 'La clave privada de ese certificado.'),
};
const NO_TLS: Flag<true> = {
  name: 'no-tls',
  help: both(
    "Serve the page unencrypted: on a classroom's own network, or behind a proxy.",
    'Sirve la página sin cifrar: en la red propia de un aula, o tras un proxy.',
  ),
};
const pageUrl: ValueType<string> = {
  expected: both(
    'an address such as https://games.example.org',
    'una dirección como https://juegos.example.org',
  ),
  read(text) {
    if (!/^https?:\/\/[^?#@]{1,100}$/i.test(text) || !URL.canParse(text)) return undefined;
    return new URL(text).href.replace(/\/?$/, '/');
  },
  write: (text) => text,
};
const PAGE_URL: Flag<string> = {
  name: 'url',
  shape: 'URL',
  type: pageUrl,
  help: both(
    "The page's address, to print and to expect.",
    'La dirección de la página, que se imprime y se exige.',
  ),
};
const TRUST_PROXY: Flag<string[]> = {
  name: 'trust-proxy',
  shape: both('ADDRESS', 'DIRECCIÓN'),
  type: {
    expected: both('IP addresses, separated by commas', 'direcciones IP, separadas por comas'),
    read(text) {
      const addresses = text.split(',').map((one) => one.trim());
      return addresses.every(isIP) ? addresses : undefined;
    },
    write: (addresses) => addresses.join(','),
  },
  help: both(
    'Believe X-Forwarded-For from this proxy.',
    'Confía en el X-Forwarded-For de este proxy.',
  ),
};
export const WEB_FLAGS: readonly Flag[] = [WEB, TLS_CERT, TLS_KEY, NO_TLS, PAGE_URL, TRUST_PROXY];

const NEEDS_TLS = both(
  "beyond this computer, --web needs --tls-cert and --tls-key; on a classroom's own network or behind a proxy, add --no-tls instead",
  'fuera de esta computadora, --web necesita --tls-cert y --tls-key; en la red propia de un aula o tras un proxy, agrega --no-tls en su lugar',
);
const BAD_TLS = both(
  '--tls-cert and --tls-key must be a certificate and its own key, in PEM and with no passphrase',
  '--tls-cert y --tls-key deben ser un certificado y su propia clave, en PEM y sin contraseña',
);

export interface WebHosting {
  readonly port: number;
  /** The certificate's file and the key's. */
  readonly tlsFiles?: readonly [string, string];
  readonly url?: string;
  readonly proxies: readonly string[];
}

export function webHostingOf(
  invocation: Invocation,
  hosts: readonly string[],
): WebHosting | undefined {
  const needs = (flag: Flag, other: Flag): void => {
    if (invocation.has(flag.name) && !invocation.has(other.name))
      throw missingOperand(`--${flag.name}`, `--${other.name}`);
  };
  for (const flag of WEB_FLAGS) needs(flag, WEB);
  needs(TLS_CERT, TLS_KEY);
  needs(TLS_KEY, TLS_CERT);
  refuseBoth(invocation, TLS_CERT, NO_TLS);
  const port = invocation.value(WEB);
  const cert = invocation.value(TLS_CERT);
  const key = invocation.value(TLS_KEY);
  if (port === undefined) return undefined;
  if (!cert && !invocation.value(NO_TLS) && !hosts.every(isLoopback))
    throw new UsageError(NEEDS_TLS);
  const tlsFiles = cert && key ? ([cert, key] as const) : undefined;
  return {
    port,
    tlsFiles,
    url: invocation.value(PAGE_URL),
    proxies: invocation.value(TRUST_PROXY) ?? [],
  };
}

function isLoopback(host: string): boolean {
  return isIP(host) ? parseAddress(host).range() === 'loopback' : host === 'localhost';
}

export function openWebDoor(
  server: ServerContext,
  { tlsFiles, url, proxies }: WebHosting,
  language?: Language,
): Result<WebDoor, Phrase> {
  const texts: string[] = [];
  for (const path of tlsFiles ?? []) {
    const text = readText(path);
    if (!text.ok) return fail(phrase`${inert(path)}: ${text.error}`);
    if (text.value.trim() === '') return fail(BAD_TLS);
    texts.push(text.value);
  }
  const [cert, key] = texts;
  const opened = tryReading((): Result<WebDoor, Phrase> => {
    try {
      return ok(new WebDoor(server, { tls: tlsFiles && { cert, key }, url, proxies, language }));
    } catch (error) {
      if (/^ERR_(OSSL|SSL)/.test(codeOf(error) ?? '')) return fail(BAD_TLS);
      throw error;
    }
  });
  return opened.ok ? opened.value : fail(phrase`dist/web: ${opened.error}`);
}

/** Without a certificate it uses the IP address, since a school's tablets seldom resolve a host name. */
export function pageAddress({ url, tlsFiles }: WebHosting, host: string, port: number): string {
  const own = Object.values(networkInterfaces())
    .flat()
    .find((one) => one?.family === 'IPv4' && !one.internal);
  const anyHost = (tlsFiles ? undefined : own?.address) ?? hostname();
  const name = ['0.0.0.0', '::'].includes(host) ? anyHost : isIPv6(host) ? `[${host}]` : host;
  return url ?? new URL(`${tlsFiles ? 'https' : 'http'}://${name}:${port}`).href;
}

/** Prints the page's address, and a first teacher's link if the output is a terminal and so not a log. */
export async function inviteTeacher(
  printer: Printer,
  { hub, policy }: ServerContext,
): Promise<void> {
  if (!hub.url) return;
  printer.print(both('Or they open this in a browser:', 'O abre esto en un navegador:'));
  printer.print(`  ${printer.paint(hub.url, 'bold')}`);
  if (policy.adminKeys() || (await hub.teachers.exist())) return;
  if (printer.isTerminal) return printAdminLink(printer, hub);
  printer.print(
    both(
      'There is no teacher yet. To make one, run: games admin link',
      'Aún no hay docente. Para dar de alta a uno, ejecuta: games admin link',
    ),
  );
}
