import type { Cell } from '../../../core/grid';
import type { Seat } from '../../../core/rules';
import { both, phrase, type Phrase, type Words } from '../../../text/phrase';
import type { BoardView } from '../../board';
import { NOWHERE, type MazeMap } from '../geometry';
import { ownSeatIn } from '../lookout';
import { activePiece, type MazeState } from '../rules';
import { otherSeat, SEATS } from '../seats';
import { rivalPiece } from './report';
import { describeNearer, nearnessFrom } from './routes';
import type { Standpoint } from './surroundings';
import { offsetOf, asSentence, THINGS } from './words';

/** In shadows a view also has where the hidden pieces were last seen. */
type View = BoardView<MazeState & { readonly lastSeen?: Readonly<Record<Seat, readonly Cell[]>> }>;

export function ownPiece(index: number): Phrase {
  return both(`piece ${index + 1}`, `ficha ${index + 1}`);
}

/** At the viewer's active piece, unless the dark hides it. */
export function standpointIn(view: View, certainMap: MazeMap): Standpoint | undefined {
  const { map, sides } = view.state;
  const own = ownSeatIn(view);
  if (sides[own].active === NOWHERE) return undefined;
  const nameOf = (seat: Seat, index: number): Phrase => {
    if (view.seats.length === 0)
      return phrase`${ownPiece(index)} ${both('of', 'de')} ${view.names[seat - 1]}`;
    return seat === own
      ? both(`your piece ${index + 1}`, `tu ficha ${index + 1}`)
      : rivalPiece(index);
  };
  const thingsAt = (cell: Cell): Words[] => [
    ...[THINGS[map.tiles[cell]] ?? []].flat(),
    ...SEATS.flatMap((seat) =>
      sides[seat].pieces.flatMap((piece, index) =>
        piece.cell === cell ? nameOf(seat, index) : [],
      ),
    ),
  ];
  return { map, certainMap, cell: activePiece(view.state, own).cell, thingsAt };
}

export function describeOwnPieces(view: View, from: Standpoint): Phrase[] {
  const { map, sides } = view.state;
  const { pieces, active } = sides[ownSeatIn(view)];
  const nearnessOf = nearnessFrom(from);
  return pieces.map(({ cell }, index) => {
    const where = index === active ? both('in use', 'en uso') : offsetOf(map, from.cell, cell);
    return asSentence(phrase`${ownPiece(index)}: ${where}, ${nearnessOf(cell)}`);
  });
}

export function describeRivalPieces(view: View, from: Standpoint): Phrase[] {
  const { map, sides, lastSeen } = view.state;
  const seat = otherSeat(ownSeatIn(view));
  const nearnessOf = nearnessFrom(from);
  const lines = sides[seat].pieces.flatMap(({ cell }, index) => {
    const piece = rivalPiece(index);
    const last = lastSeen?.[seat].at(index) ?? NOWHERE;
    if (cell !== NOWHERE)
      return asSentence(phrase`${piece}: ${offsetOf(map, from.cell, cell)}, ${nearnessOf(cell)}`);
    if (last === NOWHERE) return [];
    return asSentence(
      phrase`${piece}: ${both('last seen', 'vista por última vez')} ${offsetOf(map, from.cell, last)}`,
    );
  });
  return lines.length > 0
    ? lines
    : [both('You have seen no rival piece.', 'No has visto ninguna ficha rival.')];
}

export function describeNearerPiece(view: View, from: Standpoint): Phrase[] {
  const { pieces } = view.state.sides[ownSeatIn(view)];
  const nameOf = (index: number): Phrase => both(`Piece ${index + 1}`, `La ficha ${index + 1}`);
  return describeNearer(
    from,
    pieces.map(({ cell }, index) => [nameOf(index), cell]),
  );
}
