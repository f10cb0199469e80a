import { sum } from '../../core/lists';
import type { Seat } from '../../core/rules';
import type { JudgedTurn, Report, Turn } from '../../session/analysis';
import { both, counted, phrase, type Phrase } from '../../text/phrase';
import { points } from '../text/titles';

// What the coach says, on a screen, in plain mode and on the command line.

export const COACH = both('Coach', 'Entrenador');
export const PLAYED = both('Played', 'Jugaste');
export const BETTER = both('Better', 'Mejor');
export const NO_TURNS = both('nobody has played a turn yet', 'nadie ha jugado aún ningún turno');
const NOTHING_TO_MEND = both(
  'Nothing to mend: no turn cost you much.',
  'Nada que corregir: ningún turno te costó mucho.',
);

const NOT_YOUR_FAULT = both(
  'Where the chart falls, the rival played well or you could not have known.',
  'Donde la gráfica cae, el rival jugó bien o no podías saberlo.',
);

export function chanceFor(seat: Seat, ofFirstSeat: number): number {
  return seat === 1 ? ofFirstSeat : 1 - ofFirstSeat;
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** A point is 1% of the chances of winning. */
export function pointsOf(share: number): Phrase {
  return points(Math.abs(Math.round(100 * share)));
}

/** In a game of several matches, it says which. */
export function nameOfTurn(turn: Turn, turns: readonly Turn[]): Phrase {
  const { match, number } = turn;
  if (turns[0].match === turns[turns.length - 1].match && match === 1)
    return both(`Turn ${number}`, `Turno ${number}`);
  const within = number + 1 - (turns.find((one) => one.match === match) ?? turn).number;
  return both(`Match ${match}, turn ${within}`, `Duelo ${match}, turno ${within}`);
}

export function isPraised(report: Report, turn: Turn): boolean {
  return report.praised === turn;
}

/** The turns that the coach stops at, in the order of play. */
export function momentsIn({ mistakes, praised }: Report): JudgedTurn[] {
  return [...mistakes, ...(praised ? [praised] : [])].sort(
    (one, other) => one.number - other.number,
  );
}

export function verdictOf(report: Report, turn: JudgedTurn): Phrase {
  const { cost } = turn.verdict;
  return isPraised(report, turn)
    ? both('well found!', '¡bien visto!')
    : phrase`${both('let', 'dejaste escapar')} ${pointsOf(cost)}${both(' slip', '')}`;
}

/** "Turn 4: let 12 points slip" */
export function headingOf(report: Report, turn: JudgedTurn, turns: readonly Turn[]): Phrase {
  return phrase`${nameOfTurn(turn, turns)}: ${verdictOf(report, turn)}`;
}

export function reasonOf(report: Report, turn: JudgedTurn): Phrase {
  const { why, obviousCost } = turn.verdict;
  return isPraised(report, turn)
    ? phrase`${both('The obvious move would have cost', 'La jugada obvia te habría costado')} ${pointsOf(obviousCost)}.`
    : why;
}

export function describeLuck(what: Phrase, share: number): Phrase {
  const did = share < 0 ? both('cost you', 'te costó') : both('gave you', 'te dio');
  return phrase`${what} ${did} ${pointsOf(share)}.`;
}

export function luckFor(seat: Seat, turns: readonly Turn[]): number {
  return sum(turns.map(({ luck }) => luck?.change ?? 0)) * (seat === 1 ? 1 : -1);
}

export function overviewOf({ seat, mistakes }: Report, turns: readonly Turn[]): Phrase[] {
  const costly = counted(mistakes.length, both('turn', 'turno'), both('turns', 'turnos'));
  const isLost = chanceFor(seat, turns[turns.length - 1].after) < 0.5;
  const hasLuck = Math.round(100 * luckFor(seat, turns)) !== 0;
  return [
    mistakes.length > 0 ? phrase`${costly} ${both('to mend', 'que corregir')}.` : NOTHING_TO_MEND,
    ...(mistakes.length === 0 && isLost ? [NOT_YOUR_FAULT] : []),
    ...(hasLuck
      ? [describeLuck(both('In all, luck', 'En total, la suerte'), luckFor(seat, turns))]
      : []),
  ];
}

/** In sentences, for where there is no board to draw it on. */
export function describeMoment(report: Report, turn: JudgedTurn, turns: readonly Turn[]): Phrase {
  const { played, better } = turn.verdict.words;
  const instead = isPraised(report, turn) ? '' : phrase` ${BETTER}: ${better}.`;
  const stop = isPraised(report, turn) ? '' : '.';
  return phrase`${headingOf(report, turn, turns)}${stop} ${PLAYED}: ${played}.${instead} ${reasonOf(report, turn)}`;
}

const TOLD_CHANCES = 8;

/** The chart in a sentence. */
export function describeChances(seat: Seat, turns: readonly Turn[]): Phrase {
  const stride = Math.ceil(turns.length / TOLD_CHANCES);
  const told = turns.filter((_, index) => index % stride === 0).map(({ before }) => before);
  const chances = [...told, turns[turns.length - 1].after].map((one) =>
    percent(chanceFor(seat, one)),
  );
  return phrase`${both('Your chances, from start to end', 'Tus probabilidades, de principio a fin')}: ${chances.join(', ')}.`;
}
