import { both, type Phrase } from '../../../text/phrase';

// The help page speaks of keys and of what things look like. These are for the ear.

export const RULES: readonly Phrase[] = [
  both(
    'A turn is one step with one of your pieces, and changing piece is free. Step on a flag to take it.',
    'Un turno es un paso con una de tus fichas, y cambiar de ficha es gratis. Pisa una bandera para recogerla.',
  ),
  both(
    'A walk of several steps takes a turn for each. It stops when something happens, and before a harmful trap or an exit.',
    'Si pides varios pasos, cada uno gasta un turno. Te detienes cuando ocurre algo, y antes de una trampa dañina o de una salida.',
  ),
  both(
    'A trap fires once. It costs you a turn, sends you back two steps, teleports you or gives you a double move.',
    'Cada trampa actúa una vez: te quita un turno, te hace retroceder dos pasos, te teletransporta o te da un movimiento doble.',
  ),
  both(
    'An exit ends the game at once, and whoever has more flags wins.',
    'Una salida termina la partida al instante, y gana quien tenga más banderas.',
  ),
];

export const DARKNESS = both(
  'It is dark. Flags glow, but you learn of the rest only along straight lines from your pieces, so a way may turn out to be blocked.',
  'Está oscuro. Las banderas brillan, pero el resto solo lo descubres en línea recta desde tus fichas, así que un camino puede resultar cortado.',
);

export const MIRROR = both(
  'In a dealt maze the left half mirrors the right, except for the traps, and the exits are at the top and bottom centre.',
  'En un laberinto generado, cada mitad es el reflejo de la otra, salvo por las trampas, y las salidas están arriba y abajo, en el centro.',
);
