import { fullTitleOf } from '../../games/mode';
import { announce, ANNOUNCEMENT_COLUMNS, type Visit } from '../../hub/admin/control';
import { findPlayer, unknownName } from '../../hub/admin/players';
import { ADMIN_LINK_MINUTES } from '../../hub/admin/teachers';
import type { Hub } from '../../hub/hub';
import { ROOM_LIMITS } from '../../hub/rooms/limits';
import type { Owner } from '../../repository/server/server-folder';
import { wholeNumber } from '../../repository/syntax/fields';
import { both, joined, phrase, type Words } from '../../text/phrase';
import { inert, widthOf } from '../../text/width';
import { Exit, failed, UsageError, type Flag } from '../command';
import type { Printer } from '../printer';
import { done, JSON_LIST, NAME, printList, shownTime, type Action } from './action';

const DRAIN_MINUTES = { usual: 10, most: 24 * 60 };

const MINUTES: Flag<number> = {
  name: 'minutes',
  shape: 'N',
  type: wholeNumber(0, DRAIN_MINUTES.most),
  help: both(
    `drain: how long games may go on (${DRAIN_MINUTES.usual}).`,
    `drain: cuánto pueden seguir las partidas (${DRAIN_MINUTES.usual}).`,
  ),
};
const CANCEL: Flag<true> = {
  name: 'cancel',
  help: both('drain: stay open after all.', 'drain: cancela la parada.'),
};

function activityOf({ member }: Visit): Words {
  if (member.playing) return fullTitleOf(member.playing.session.match.mode);
  return member.isWatching ? both('watching', 'mirando') : both('menus', 'menús');
}

function recordOf({ member, address, since }: Visit): object {
  const mode = member.playing?.session.match.mode;
  return {
    id: member.owner,
    name: member.name,
    game: mode?.game.keyword.en ?? null,
    mode: mode?.keyword.en ?? null,
    watching: member.isWatching,
    address,
    since,
  };
}

export const who: Action = {
  name: 'who',
  summary: both('Who is on, and what they are playing.', 'Quién está conectado y a qué juega.'),
  flags: [JSON_LIST],
  run(order) {
    const items = order.control.visits().map((visit) => ({ visit, toJSON: () => recordOf(visit) }));
    printList(order.printer, order.flags.has(JSON_LIST.name), {
      items,
      columns: [
        { title: both('Name', 'Nombre'), text: ({ visit }) => visit.member.name },
        { title: both('Doing', 'Actividad'), text: ({ visit }) => activityOf(visit) },
        { title: both('Since (UTC)', 'Desde (UTC)'), text: ({ visit }) => shownTime(visit.since) },
        { title: both('Address', 'Dirección'), text: ({ visit }) => visit.address },
      ],
      ifEmpty: both('Nobody is on.', 'No hay nadie conectado.'),
    });
    return Exit.done;
  },
};

export const announceAction: Action = {
  name: 'announce',
  operands: both('TEXT', 'TEXTO'),
  summary: both(
    'Show one line to everyone who is on.',
    'Muestra una línea a todos los conectados.',
  ),
  run(order) {
    const text = inert(order.text.replace(/\s+/g, ' '));
    const width = widthOf(text);
    // Combining marks take no column, so the length has a limit of its own.
    if (width > ANNOUNCEMENT_COLUMNS || text.length > ANNOUNCEMENT_COLUMNS * 4) {
      throw new UsageError(
        both(
          `an announcement may take ${ANNOUNCEMENT_COLUMNS} columns, and this one takes ${width}`,
          `un anuncio puede ocupar ${ANNOUNCEMENT_COLUMNS} columnas, y este ocupa ${width}`,
        ),
      );
    }
    const count = announce(order.control.hub, text);
    return done(order, both(`Players told: ${count}.`, `Jugadores avisados: ${count}.`));
  },
};

export const drain: Action = {
  name: 'drain',
  summary: both(
    'Admit nobody new, let only the games in play finish, and then stop the server.',
    'No admite a nadie más, solo deja terminar las partidas en curso y detiene el servidor.',
  ),
  flags: [MINUTES, CANCEL],
  run(order) {
    const { drain } = order.control;
    if (order.flags.value(CANCEL)) {
      if (!drain.isOn)
        return failed(
          order,
          both('The server is not draining.', 'No hay ninguna parada prevista.'),
        );
      drain.cancel();
      return done(order, both('The server stays open.', 'El servidor sigue abierto.'));
    }
    const minutes = order.flags.value(MINUTES) ?? DRAIN_MINUTES.usual;
    drain.start(minutes);
    const { gamesInPlay, gamesOnHold } = drain;
    const held = ROOM_LIMITS.heldMinutes;
    const inPlay = both(`Games in play: ${gamesInPlay}.`, `Partidas en curso: ${gamesInPlay}.`);
    const onHold = both(
      `Matches or races waiting for players who dropped out, for ${held} min at most: ${gamesOnHold}.`,
      `Partidas o carreras que esperan, ${held} min como mucho, a quienes perdieron la conexión: ${gamesOnHold}.`,
    );
    const stops = both(
      `The server stops when none is left, or in ${minutes} min.`,
      `El servidor se detendrá cuando no quede ninguna, o en ${minutes} min.`,
    );
    return done(order, joined(gamesOnHold > 0 ? [inPlay, onHold, stops] : [inPlay, stops], ' '));
  },
};

const NO_PAGE = both(
  'This server lets no browsers in. Start it with --web.',
  'Este servidor no admite navegadores. Inícialo con --web.',
);
const ONLY_AT_THE_SERVER = both(
  "Such a link opens that teacher's classes, so it is given only on the server's own computer.",
  'Ese enlace abre las clases de ese docente, así que solo se da en la computadora del servidor.',
);
const NOT_A_PUPIL = both('A pupil cannot be made a teacher.', 'Un alumno no puede ser docente.');

/** With `owner`, the link gives that player a new code. */
export function printAdminLink(printer: Printer, hub: Hub, owner?: Owner): void {
  printer.print(
    both(
      `To ${owner ? 'get a new code' : 'become a teacher here'}, open this within ${ADMIN_LINK_MINUTES} minutes. Show it to nobody else:`,
      `Para ${owner ? 'recibir un código nuevo' : 'ser docente aquí'}, abre esto antes de ${ADMIN_LINK_MINUTES} minutos. No se lo muestres a nadie más:`,
    ),
  );
  printer.print(
    `  ${printer.paint(`${hub.url}#${owner ? 'renew' : 'admin'}=${hub.teachers.newToken(owner)}`, 'bold')}`,
  );
}

export const link: Action = {
  name: 'link',
  operands: phrase`[${NAME}]`,
  mayStandAlone: true,
  summary: both(
    "Print a link that makes a teacher in a browser. With NAME, it replaces that teacher's code.",
    'Muestra un enlace que da de alta a un docente en el navegador. Con NOMBRE, renueva su código.',
  ),
  subject: ({ text }) => text,
  run(order) {
    const { control, text, printer } = order;
    const { hub } = control;
    if (!hub.url) return failed(order, NO_PAGE);
    if (text && !order.isLocal) return failed(order, ONLY_AT_THE_SERVER);
    const owner = text ? findPlayer(hub.folder, text) : undefined;
    if (text && !owner) return failed(order, unknownName(text));
    if (owner?.startsWith('pupil-')) return failed(order, NOT_A_PUPIL);
    printAdminLink(printer, hub, owner);
    return Exit.done;
  },
};
