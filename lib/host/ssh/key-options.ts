import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { fail, ok, type Result } from '../../core/result';
import { quoted } from '../../repository/syntax/problems';
import { both, type Phrase } from '../../text/phrase';
import { parseAddress } from '../server/addresses';

// The options before a key in an authorized_keys file, as sshd(8) describes them.

const OPTION = /([\w-]+)(?:="((?:\\.|[^"\\])*)")?(?:,|$)|(.+)/g;
/** Safe to ignore, since they concern features that this server does not offer. */
const HARMLESS =
  /^((no-)?((agent|port|x11)-forwarding|user-rc)|permit(open|listen)|tunnel|environment|no-touch-required)$/;
const TIME = /^(\d{4})(\d\d)(\d\d)(?:(\d\d)(\d\d)(\d\d)?)?(Z|UTC)?$/i;
const WILDCARD_ADDRESS = /^([\d.*?]+|[\da-f.*?]*:[\da-f:.*?]*)$/i;

const EXPIRED = both('This key has expired.', 'Esta clave ha caducado.');
const ELSEWHERE = both(
  'This key may not be used from this address.',
  'Esta clave no se puede usar desde esta dirección.',
);
const MALFORMED = both(
  'options take commas between them, no spaces, and quotes around their values',
  'las opciones van separadas por comas, sin espacios, y con sus valores entre comillas',
);
const BAD_FROM = both(
  'from= takes addresses in quotes, and no host names: from="192.0.2.7,198.51.100.*,10.0.0.0/8"',
  'from= admite direcciones entre comillas, y no nombres: from="192.0.2.7,198.51.100.*,10.0.0.0/8"',
);
const BAD_EXPIRY = both(
  'expiry-time= takes a date in quotes: "YYYYMMDD" or "YYYYMMDDHHMM"',
  'expiry-time= admite una fecha entre comillas: "AAAAMMDD" o "AAAAMMDDHHMM"',
);
const unusable = (option: string): Phrase =>
  both(
    `the option ${quoted(option)} cannot be applied`,
    `la opción ${quoted(option)} no se puede aplicar`,
  );

type AddressTest = (address: ipaddr.IPv4 | ipaddr.IPv6) => boolean;

export interface KeyOptions {
  readonly allowsTerminal: boolean;
  /** Why the key may not be used from that address at that time, if it may not. */
  refusal(address: string, now: Date): Phrase | undefined;
}

/** Fails on any option that cannot be applied, since to ignore it could grant more than was meant. */
export function parseKeyOptions(text: string): Result<KeyOptions, Phrase> {
  const sources: AddressTest[] = [];
  let expiresAt = Infinity;
  let allowsTerminal = true;
  for (const [, typed, value = '', malformed] of text.trim().matchAll(OPTION)) {
    if (malformed) return fail(MALFORMED);
    const option = typed.toLowerCase();
    if (option === 'from') {
      const source = parseSources(value);
      if (!source) return fail(BAD_FROM);
      sources.push(source);
    } else if (option === 'expiry-time') {
      const time = parseTime(value);
      if (time === undefined) return fail(BAD_EXPIRY);
      expiresAt = Math.min(expiresAt, time);
    } else if (['restrict', 'no-pty', 'pty'].includes(option)) allowsTerminal = option === 'pty';
    else if (!HARMLESS.test(option)) return fail(unusable(typed));
  }
  return ok({
    allowsTerminal,
    refusal(address, now) {
      if (now.getTime() > expiresAt) return EXPIRED;
      return sources.every((allows) => allows(parseAddress(address))) ? undefined : ELSEWHERE;
    },
  });
}

/** An address must match one pattern of the list, and none that begins with `!`. */
function parseSources(list: string): AddressTest | undefined {
  const [allowed, denied]: AddressTest[][] = [[], []];
  for (const pattern of list.split(',').map((one) => one.trim())) {
    const test = parsePattern(pattern.replace(/^!/, ''));
    if (!test) return undefined;
    (pattern.startsWith('!') ? denied : allowed).push(test);
  }
  return (address) =>
    allowed.some((test) => test(address)) && !denied.some((test) => test(address));
}

function parsePattern(pattern: string): AddressTest | undefined {
  if (/[*?]/.test(pattern) && WILDCARD_ADDRESS.test(pattern)) {
    const source = pattern.replaceAll('.', '\\.').replaceAll('?', '.').replaceAll('*', '.*');
    return (address) => new RegExp(`^${source}$`, 'i').test(address.toString());
  }
  const version = isIP(pattern.split('/')[0]);
  const range = pattern.includes('/') ? pattern : `${pattern}/${version === 4 ? 32 : 128}`;
  if (!version || !ipaddr.isValidCIDR(range)) return undefined;
  const [network, bits] = ipaddr.parseCIDR(range);
  // As in sshd, 192.0.2.1/8 is taken for a mistake, and not for all of 192.0.0.0/8.
  const first = (version === 4 ? ipaddr.IPv4 : ipaddr.IPv6).networkAddressFromCIDR(range);
  if (first.toString() !== network.toString()) return undefined;
  return (address) => address.kind() === network.kind() && address.match(network, bits);
}

/** In the server's own zone, unless it ends in Z. */
function parseTime(text: string): number | undefined {
  const found = TIME.exec(text);
  if (!found) return undefined;
  const [, year, month, day, hour = '00', minute = '00', second = '00', utc] = found;
  const time = Date.parse(`${year}-${month}-${day}T${hour}:${minute}:${second}${utc ? 'Z' : ''}`);
  return Number.isNaN(time) ? undefined : time;
}
