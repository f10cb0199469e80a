import type { Notation } from '../game-record';
import { MOST_NUMBERS, nameOfSpot, placementOf, spotAt } from './geometry';
import type { SoupMove } from './rules';

const MARK = /^(\d\d?),(\d\d?)[->](\d\d?),(\d\d?)$/;
const ABOUT_A_NUMBER = /^(?:\?([1-9]\d?)|([1-9]\d?)(?::(\d),(\d\d?),(\d\d?),(\d))?)$/;

function parseMark(token: string): SoupMove | undefined {
  const [, ...lines] = MARK.exec(token)?.map(Number) ?? [];
  const [one, other] = [spotAt(lines[0], lines[1]), spotAt(lines[2], lines[3])];
  return one && other && { kind: 'mark', ends: [one, other], isEitherWay: token.includes('-') };
}

export const soupNotation: Notation<SoupMove> = {
  parse(token) {
    if (token.toLowerCase() === 'x') return { kind: 'stray' };
    const match = ABOUT_A_NUMBER.exec(token);
    if (!match) return parseMark(token);
    const [, hinted, number, orientation, row, column, sense] = match.map(Number);
    const index = (hinted || number) - 1;
    if (index >= MOST_NUMBERS) return undefined;
    if (hinted) return { kind: 'hint', index };
    if (Number.isNaN(orientation)) return { kind: 'repeat', index };
    const placement = placementOf(orientation, row, column, sense);
    return placement && { kind: 'guess', index, placement };
  },
  format(move) {
    if (move.kind === 'stray') return 'x';
    if (move.kind === 'mark')
      return move.ends.map((end) => nameOfSpot(end)).join(move.isEitherWay ? '-' : '>');
    if (move.kind !== 'guess') return `${move.kind === 'hint' ? '?' : ''}${move.index + 1}`;
    const { placement } = move;
    return `${move.index + 1}:${placement.orientation},${nameOfSpot(placement)},${placement.sense}`;
  },
};
