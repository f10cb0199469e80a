import { readText } from '../../repository/disk/files';
import { idOf } from '../../repository/server/player-register';
import type { Problem } from '../../repository/syntax/problems';
import { isName, NAME_RULE, tidyName } from '../../text/names';
import { both, phrase, type Phrase } from '../../text/phrase';
import { parseKeyOptions, type KeyOptions } from './key-options';
import { parsePublicKey } from './keys';

/** Options, which may hold quoted text; then the kind of key, the key itself and a comment. */
const KEY_LINE =
  /^((?:"(?:\\.|[^"\\])*"|[^"])*?)(?<!\S)((?:ssh|ecdsa|sk)-\S+)\s+(AAAA\S+)(?:\s+(.*))?$/;
const LONGEST_LINE = 8192;

const SKIPPED = both('line skipped', 'línea omitida');
const NOT_A_KEY = both(
  'expected a public key, as in a .pub file: ssh-ed25519 AAAA...',
  'se esperaba una clave pública, como la de un archivo .pub: ssh-ed25519 AAAA...',
);
const PUTTY_FORMAT = both(
  "it is in PuTTY's format; convert it with: ssh-keygen -i -f FILE",
  'está en el formato de PuTTY; conviértela con: ssh-keygen -i -f ARCHIVO',
);
const DAMAGED = both('the key is cut short or damaged', 'la clave está incompleta o dañada');
const SECURITY_KEY = both('security keys cannot be used', 'no se admiten llaves de seguridad');
const CERTIFICATE = both('certificates cannot be used', 'no se admiten certificados');
const NAME_IGNORED = both('name= is ignored: expected', 'se ignora name=: se esperaba');
const KEY_REFUSED = both('this key is refused', 'esta clave se rechaza');
/** For a line whose options cannot be applied. Left unlisted, the key could enter an open server. */
const NEVER: KeyOptions = {
  allowsTerminal: false,
  refusal: () =>
    both(
      'This key is listed with an option that this server cannot apply.',
      'Esta clave figura con una opción que este servidor no puede aplicar.',
    ),
};
const repeated = (line: number): Phrase =>
  both(`the same key is on line ${line}`, `la misma clave está en la línea ${line}`);

export interface ListedKey extends KeyOptions {
  readonly name?: string;
  readonly line: number;
}

export type ListedKeys = ReadonlyMap<string, ListedKey>;

export interface KeyListing {
  readonly keys: ListedKeys;
  readonly problems: readonly Problem[];
}

/** An authorized_keys file. Every line that does not do what sshd would do gets a warning. */
export function parseKeyList(text: string): KeyListing {
  const keys = new Map<string, ListedKey>();
  const problems: Problem[] = [];
  text.split(/\r\n?|\n/).forEach((whole, index) => {
    const [line, content] = [index + 1, whole.trim()];
    const warn = (message: Phrase): void =>
      void problems.push({ severity: 'warning', line, message });
    if (content === '' || content.startsWith('#')) return;
    const found = content.length <= LONGEST_LINE ? KEY_LINE.exec(content) : null;
    if (!found)
      return warn(phrase`${SKIPPED}: ${/BEGIN SSH2/.test(content) ? PUTTY_FORMAT : NOT_A_KEY}`);
    const [, prefix, kind, base64, comment = ''] = found;
    const data = Buffer.from(base64, 'base64');
    const earlier = keys.get(idOf('key', data));
    const fault = earlier ? repeated(earlier.line) : faultOf(kind, data);
    if (fault) return warn(phrase`${SKIPPED}: ${fault}`);
    const options = parseKeyOptions(prefix);
    if (!options.ok) warn(phrase`${KEY_REFUSED}: ${options.error}`);
    const name = nameIn(comment);
    const isValid = name === undefined || isName(name);
    // The name itself is left out, since warnings go to the log.
    if (!isValid) warn(phrase`${NAME_IGNORED} ${NAME_RULE}`);
    const applied = options.ok ? options.value : NEVER;
    keys.set(idOf('key', data), { ...applied, name: isValid ? name : undefined, line });
  });
  return { keys, problems };
}

function faultOf(kind: string, data: Buffer): Phrase | undefined {
  if (kind.includes('-cert-')) return CERTIFICATE;
  if (kind.startsWith('sk-')) return SECURITY_KEY;
  return parsePublicKey(data) ? undefined : DAMAGED;
}

/** In quotes, or else up to the end of the line or a word such as ana@laptop. */
function nameIn(comment: string): string | undefined {
  const rest = /(?<!\S)(?:name|nombre)\s*=\s*(.*)/i.exec(comment)?.[1];
  if (rest === undefined) return undefined;
  const inQuotes = /^(?:["“](.*?)["”]|'(.*?)'(?!\S))/.exec(rest);
  return tidyName(inQuotes ? (inQuotes[1] ?? inQuotes[2]) : rest.replace(/\s\S*[@=#].*/, ''));
}

/** A file of keys that is read at each login, so that it can be changed while the server runs. */
export class KeyList {
  private last?: { readonly text: string | undefined; readonly listing: KeyListing };
  /** Told of the file's problems each time that it has changed. */
  onProblems?: (problems: readonly Problem[]) => void;

  constructor(readonly path: string) {}

  /** A file that cannot be read lists nobody. */
  read(): KeyListing {
    const read = readText(this.path);
    const text = read.ok ? read.value : undefined;
    if (this.last && this.last.text === text) return this.last.listing;
    const listing: KeyListing = read.ok
      ? parseKeyList(read.value)
      : { keys: new Map(), problems: [{ severity: 'error', message: read.error }] };
    this.last = { text, listing };
    this.onProblems?.(listing.problems);
    return listing;
  }
}
