import { splitLines } from '../repository/syntax/lines';
import { ProblemList, type Problem } from '../repository/syntax/problems';
import { parseSheet } from '../repository/syntax/sheet';
import { SheetReader } from '../repository/syntax/sheet-reader';
import { both, type Phrase } from '../text/phrase';
import { PAR } from './level-lines';
import type { Mode } from './mode';
import { SOLUTION } from './move-lines';
import { playThrough } from './timeline';

interface Position {
  readonly mode: Mode;
  readonly state: unknown;
  readonly solution?: readonly unknown[];
}

export interface Proof {
  /** Why the par is certainly wrong. */
  readonly fault?: Phrase;
  /** Why it is not proved, though it is not known to be wrong. */
  readonly doubt?: Phrase;
  readonly isSolutionStale?: boolean;
}

/** A job. Undefined for a mode with no solver. A brief search gives up after about 0.1 s. */
export function provePar({ mode, state, solution }: Position, isBrief = false): Proof | undefined {
  const best = mode.solving?.solve(state, isBrief);
  if (!best) return undefined;
  if (!best.ok) return best.error.isProved ? { fault: best.error.why } : { doubt: best.error.why };
  const { start, moves } = best.value;
  const [par, fewest] = [mode.solving?.parOf(state), moves.length];
  if (par === undefined) {
    return {
      doubt: both(
        `there is no par; add the line "par: ${fewest}"`,
        `falta el par; agrega la línea "par: ${fewest}"`,
      ),
    };
  }
  if (par !== fewest) {
    return {
      fault: both(
        `par is ${par}, but the fewest turns that take every flag are ${fewest}`,
        `el par es ${par}, pero el mínimo de turnos para recoger todas las banderas es ${fewest}`,
      ),
    };
  }
  const end = solution?.length === par ? playThrough(mode, start, solution) : undefined;
  return { isSolutionStale: !!solution && (!end || mode.rules.outcome(end) !== 'won') };
}

const STALE = both(
  '[solution] does not make par; delete it',
  '[solucion] no logra el par; bórrala',
);

/** For `games check`. */
export function problemsOfProof({ fault, doubt, isSolutionStale }: Proof, text: string): Problem[] {
  const sheet = new SheetReader(parseSheet(text));
  const problems = new ProblemList(splitLines(text));
  const line = sheet.lineOf(PAR) ?? 1;
  const section = isSolutionStale && sheet.section(SOLUTION.name);
  if (fault) problems.error(line, fault);
  else if (doubt) problems.warn(line, doubt);
  else if (section) problems.warn(section.line, STALE);
  return problems.inLineOrder();
}

/** For a file that is being opened, which it does not prevent. */
export function warningsOfPar(position: Position, text: string): Problem[] {
  const fault = provePar(position, true)?.fault;
  const problems = fault ? problemsOfProof({ fault }, text) : [];
  return problems.map((problem) => ({ ...problem, severity: 'warning' }));
}
