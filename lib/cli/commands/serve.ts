import { USUAL_LIMITS } from '../../host/ssh/limits';
import { wholeNumber } from '../../repository/syntax/fields';
import { both } from '../../text/phrase';
import type { Command, Flag } from '../command';
import { anyText } from '../flags';
import type { Grammar } from '../parse';

const USUAL = { host: '127.0.0.1', port: 2222 };

function limit(name: string, usual: number, en: string, es: string): Flag<number> {
  return {
    name,
    shape: 'N',
    type: wholeNumber(1, 1_000_000),
    help: both(`${en} (${usual}).`, `${es} (${usual}).`),
  };
}

const HOST: Flag<string> = {
  name: 'host',
  shape: both('ADDRESS', 'DIRECCIÓN'),
  type: anyText,
  help: both(
    `Where to listen (${USUAL.host}). 0.0.0.0 is everywhere.`,
    `Dónde escuchar (${USUAL.host}). 0.0.0.0 es en todas partes.`,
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
  shape: both('FILE', 'ARCHIVO'),
  type: anyText,
  help: both(
    'Admit only these keys, and no guests.',
    'Admite solo estas claves, y ningún invitado.',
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
const LOGIN = limit(
  'login-seconds',
  USUAL_LIMITS.loginSeconds,
  'Time to log in',
  'Tiempo para entrar',
);
const IDLE = limit(
  'idle-seconds',
  USUAL_LIMITS.idleSeconds,
  'Time with no key pressed',
  'Tiempo sin pulsar una tecla',
);

/** `served` is what its players may type. */
export const serveCommand = (served: Grammar): Command => ({
  names: ['serve'],
  operandCount: [0, 0],
  summary: both(
    'Host the arcade over SSH, with no accounts and no root.',
    'Ofrece los juegos por SSH, sin cuentas ni root.',
  ),
  flags: [HOST, PORT, KEYS, SESSIONS, PER_ADDRESS, LOGIN, IDLE],
  examples: ['games serve --host 0.0.0.0', 'games serve --authorized-keys class.pub'],
  run(invocation, context) {
    // ssh2 takes longer to load than a whole launch.
    const { hostArcade } = require('../hosting') as typeof import('../hosting');
    return hostArcade(context, served, {
      host: invocation.value(HOST) ?? USUAL.host,
      port: invocation.value(PORT) ?? USUAL.port,
      keysFile: invocation.value(KEYS),
      limits: {
        sessions: invocation.value(SESSIONS) ?? USUAL_LIMITS.sessions,
        perAddress: invocation.value(PER_ADDRESS) ?? USUAL_LIMITS.perAddress,
        loginSeconds: invocation.value(LOGIN) ?? USUAL_LIMITS.loginSeconds,
        idleSeconds: invocation.value(IDLE) ?? USUAL_LIMITS.idleSeconds,
      },
    });
  },
});
