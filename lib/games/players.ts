import { seatsUpTo, type Seat } from '../core/rules';
import { field, personName, type SheetField } from '../repository/syntax/fields';
import { both, type Phrase } from '../text/phrase';

// What the games for several players call their players.

/** The computer's levels, as saves and flags spell them. */
export const SKILL_KEYWORDS = {
  easy: both('easy', 'facil'),
  normal: both('normal', 'normal'),
  hard: both('hard', 'dificil'),
};

/** The same levels, as they are shown. */
export const SKILL_NAMES = {
  easy: both('easy', 'fácil'),
  normal: both('normal', 'normal'),
  hard: both('hard', 'difícil'),
};

export function playerName(seat: Seat): Phrase {
  return both(`Player ${seat}`, `Jugador ${seat}`);
}

/** The keys `player1`, `player2` and so on, for `PositionFormat.names`. */
export function nameFields(seats: number): SheetField<string>[] {
  return seatsUpTo(seats).map((seat) => field(`player${seat}`, `jugador${seat}`, personName));
}
