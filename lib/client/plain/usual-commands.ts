import { both } from '../../text/phrase';
import type { PlainCommand } from '../../ui/outline';
import { TALK_KEY } from '../news-line';

// The commands that belong to no one screen. The plain client gives each its `run`.

type Entry = Omit<PlainCommand, 'run'>;

export const ANSWER: Entry = {
  name: both('answer', 'responder'),
  aliases: [TALK_KEY],
  does: both('reply to the invitation', 'contestar a la invitación'),
};
export const LOOK: Entry = {
  name: both('look', 'mirar'),
  does: both('hear this screen again, in full', 'oír de nuevo esta pantalla, entera'),
};
export const BACK: Entry = {
  name: both('back', 'volver'),
  aliases: ['atrás', 'cancel', 'cancelar'],
  does: both('leave this screen', 'dejar esta pantalla'),
};
export const QUIT: Entry = {
  name: both('quit', 'salir'),
  does: both(
    'close the program, which saves a game in progress',
    'cerrar el programa, que guarda la partida en curso',
  ),
};
export const HELP: Entry = {
  name: both('help', 'ayuda'),
  aliases: ['?'],
  does: both('hear this list', 'oír esta lista'),
};

const NOT_PLAYING = both('You are not playing a game just now.', 'Ahora mismo no estás jugando.');

/**
 * A game's `status` and `save` still work under a dialog. Outside a game these stand in for them,
 * so that neither word is taken for a player's name.
 */
export const ABOUT_THE_GAME: readonly PlainCommand[] = [
  both('status', 'estado'),
  both('save', 'guardar'),
].map((name) => ({ name, does: '', run: (_, say) => say(NOT_PLAYING) }));
