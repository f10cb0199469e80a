import { USUAL_LIMITS } from '../../host/server/limits';
import { wholeNumber, type ValueType } from '../../repository/syntax/fields';
import { both, oneOf } from '../../text/phrase';
import { missingOperand, refuseBoth, type Command, type Flag } from '../command';
import { FILE } from '../find-file';
import { anyText, TIMEZONE } from '../flags';
import { runServer } from '../hosting';
import type { Grammar } from '../parse';
import { WEB, WEB_FLAGS, webHostingOf } from '../web-hosting';

const USUAL = { host: '127.0.0.1', port: 2222 };

function limit(name: string, usual: number, en: string, es: string): Flag<number> {
  return {
    name,
    shape: 'N',
    type: wholeNumber(1, 1_000_000),
    help: both(`${en} (${usual}).`, `${es} (${usual}).`),
  };
}

const addresses: ValueType<string[]> = {
  expected: both('addresses, separated by commas', 'direcciones, separadas por comas'),
  read(text) {
    const hosts = text.split(',').map((host) => host.trim().replace(/^\[(.*)\]$/, '$1'));
    return hosts.includes('') ? undefined : hosts;
  },
  write: (hosts) => hosts.join(','),
};

const HOST: Flag<string[]> = {
  name: 'host',
  shape: both('ADDRESS', 'DIRECCIÓN'),
  type: addresses,
  help: both(
    `Where to listen (${USUAL.host}). 0.0.0.0 is every IPv4 address, and :: every IPv4 and IPv6 one. Commas separate several.`,
    `Dónde escuchar (${USUAL.host}). 0.0.0.0 son todas las direcciones IPv4, y :: todas las IPv4 e IPv6. Separa varias con comas.`,
  ),
};
const PORT: Flag<number> = {
  name: 'port',
  shape: 'N',
  type: wholeNumber(0, 65535),
  help: both(
    `The port (${USUAL.port}). 0 picks a free one.`,
    `El puerto (${USUAL.port}). Con 0 se elige uno libre.`,
  ),
};
const KEYS: Flag<string> = {
  name: 'authorized-keys',
  shape: FILE,
  type: anyText,
  help: both(
    'Admit only these keys, and no guests.',
    'Admite solo estas claves, y ningún invitado.',
  ),
};
const ADMIN_KEYS: Flag<string> = {
  ...KEYS,
  name: 'admin-keys',
  help: both('The keys that may use admin over SSH.', 'Las claves que pueden usar admin por SSH.'),
};
const CLASSES_ONLY: Flag<true> = {
  name: 'classes-only',
  help: both(
    'Admit only pupils, with their cards, and admins.',
    'Admite solo a los alumnos, con su tarjeta, y a los administradores.',
  ),
};
const METRICS_PORT: Flag<number> = {
  ...PORT,
  name: 'metrics-port',
  help: both(
    'Serve Prometheus metrics on this port of 127.0.0.1.',
    'Ofrece métricas de Prometheus en este puerto de 127.0.0.1.',
  ),
};
const SESSIONS = limit(
  'max-sessions',
  USUAL_LIMITS.sessions,
  'Sessions at once',
  'Sesiones a la vez',
);
const PER_ADDRESS = limit(
  'max-per-address',
  USUAL_LIMITS.perAddress,
  'Sessions from one address',
  'Sesiones desde una dirección',
);
const LOGINS = limit(
  'max-logins',
  USUAL_LIMITS.logins,
  'Connections that are still logging in',
  'Conexiones que aún están entrando',
);
const LOGIN = limit(
  'login-seconds',
  USUAL_LIMITS.loginSeconds,
  'Seconds to log in',
  'Segundos para entrar',
);
const IDLE = limit(
  'idle-seconds',
  USUAL_LIMITS.idleSeconds,
  'Seconds with no key pressed',
  'Segundos sin presionar una tecla',
);

/** `served` is what its players may type. */
export const serveCommand = (served: Grammar): Command => ({
  names: ['serve'],
  operandCount: [0, 0],
  summary: both(
    'Host the games over SSH and for browsers, with no accounts and no root.',
    'Ofrece los juegos por SSH y para navegadores, sin cuentas ni root.',
  ),
  flags: [
    HOST,
    PORT,
    KEYS,
    ADMIN_KEYS,
    CLASSES_ONLY,
    ...WEB_FLAGS,
    METRICS_PORT,
    SESSIONS,
    PER_ADDRESS,
    LOGINS,
    LOGIN,
    IDLE,
  ],
  examples: [
    'games serve --host 0.0.0.0',
    'games serve --host 0.0.0.0 --web 8080 --no-tls',
    'games serve --authorized-keys class.pub',
  ],
  run(invocation, context) {
    const isClassesOnly = invocation.value(CLASSES_ONLY);
    refuseBoth(invocation, CLASSES_ONLY, KEYS);
    if (isClassesOnly && !invocation.has(ADMIN_KEYS.name) && !invocation.has(WEB.name))
      throw missingOperand(
        `--${CLASSES_ONLY.name}`,
        oneOf([`--${ADMIN_KEYS.name}`, `--${WEB.name}`]),
      );
    const hosts = invocation.value(HOST) ?? [USUAL.host];
    return runServer(context, served, {
      isClassesOnly,
      hosts,
      web: webHostingOf(invocation, hosts),
      port: invocation.value(PORT) ?? USUAL.port,
      keysFile: invocation.value(KEYS),
      adminKeysFile: invocation.value(ADMIN_KEYS),
      metricsPort: invocation.value(METRICS_PORT),
      zone: invocation.value(TIMEZONE),
      limits: {
        sessions: invocation.value(SESSIONS) ?? USUAL_LIMITS.sessions,
        perAddress: invocation.value(PER_ADDRESS) ?? USUAL_LIMITS.perAddress,
        logins: invocation.value(LOGINS) ?? USUAL_LIMITS.logins,
        loginSeconds: invocation.value(LOGIN) ?? USUAL_LIMITS.loginSeconds,
        idleSeconds: invocation.value(IDLE) ?? USUAL_LIMITS.idleSeconds,
      },
    });
  },
});
