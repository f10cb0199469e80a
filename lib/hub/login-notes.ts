import { both, type Phrase } from '../text/phrase';
import type { Identity, KeyFault } from './identity';

// What a player is told when they may not be who they meant to be. Each fits the message line.

const KEY_FAULTS: Readonly<Record<KeyFault, Phrase>> = {
  unsupported: both(
    'This server cannot use security keys or certificates: you are a new guest.',
    'Este servidor no admite llaves de seguridad ni certificados: eres un invitado.',
  ),
  unsigned: both(
    'Your key did not give a valid signature, so you are a new guest.',
    'Tu clave no dio una firma válida, así que entras como invitado nuevo.',
  ),
  barred: both(
    "The options on your key in the host's list keep it out: you are a new guest.",
    'Las opciones de tu clave en la lista la dejan fuera: eres un invitado nuevo.',
  ),
};

const UNKNOWN_CODE = both(
  'That code is unknown or has expired: you are a new guest.',
  'Ese código no existe o ha caducado: entras como invitado nuevo.',
);

export const OTHER_KEY = both(
  'Played here with another key? See Settings.',
  '¿Ya jugabas aquí con otra clave? Mira en Ajustes.',
);

export function whyGuest({ codeWasUnknown, keyFault }: Identity): Phrase | undefined {
  return codeWasUnknown ? UNKNOWN_CODE : keyFault && KEY_FAULTS[keyFault];
}
