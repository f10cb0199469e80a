import type { Cell } from '../../core/grid';
import { both, phrase, type Phrase, type Words } from '../../text/phrase';
import { inert, shorten } from '../../text/width';

/** More than anyone would read. It bounds the memory that a badly broken file takes. */
const MOST_LISTED = 500;

export interface Problem {
  readonly severity: 'error' | 'warning';
  /** Counted from 1. Absent when the file as a whole is at fault. */
  readonly line?: number;
  /** The cell at fault, if the line is a row of a map. */
  readonly cell?: Cell;
  readonly message: Phrase;
  /** The offending line, safe to show. */
  readonly excerpt?: string;
}

/** What was read from a file. There is a value unless one of the problems is an error. */
export interface Reading<Value> {
  readonly value?: Value;
  readonly problems: readonly Problem[];
}

export function unreadable(message: Phrase): Reading<never> {
  return { problems: [{ severity: 'error', message }] };
}

/** Text from a file, quoted so that it can go in a message. */
export function quoted(text: string): string {
  return `"${shorten(inert(text.slice(0, 100)), 30)}"`;
}

export function mismatch(found: Words, expected: Words): Phrase {
  return phrase`${both('found', 'hay')} ${found}${both('; expected', ', pero se esperaba')} ${expected}`;
}

export function didYouMean(suggestion: string | undefined): Words {
  if (suggestion === undefined) return '';
  return both(`; did you mean "${suggestion}"?`, `; ¿quisiste decir "${suggestion}"?`);
}

/** Gathers every problem of one file, so that all are reported at once. */
export class ProblemList {
  private readonly found: Record<Problem['severity'], Problem[]> = { error: [], warning: [] };
  private readonly refusedLines = new Set<number>();

  constructor(private readonly lines: readonly string[]) {}

  get hasErrors(): boolean {
    return this.found.error.length > 0;
  }

  isFull(severity: Problem['severity']): boolean {
    return this.found[severity].length > MOST_LISTED;
  }

  error(line: number, message: Phrase, cell?: Cell): undefined {
    return this.add('error', line, message, cell);
  }

  /** An error after which nothing more is said about that line. */
  refuseLine(line: number, message: Phrase): void {
    this.error(line, message);
    this.refusedLines.add(line);
  }

  warn(line: number, message: Phrase): undefined {
    return this.add('warning', line, message);
  }

  inLineOrder(): Problem[] {
    const all = [...this.found.error, ...this.found.warning];
    return all.sort((one, other) => (one.line ?? 0) - (other.line ?? 0));
  }

  private add(
    severity: Problem['severity'],
    line: number,
    message: Phrase,
    cell?: Cell,
  ): undefined {
    if (this.isFull(severity) || this.refusedLines.has(line)) return;
    const list = this.found[severity];
    const text = (this.lines[line - 1] ?? '').slice(0, 200);
    const more = both('more follow, not listed', 'hay más a partir de aquí, que no se muestran');
    list.push({
      severity,
      line,
      ...(cell !== undefined && { cell }),
      message: list.length === MOST_LISTED ? more : message,
      excerpt: shorten(inert(text).trim(), 70),
    });
  }
}

/** `FILE:LINE: error: what is wrong`, the form that editors jump to. */
export function describeProblem(file: string, { severity, line, message }: Problem): Phrase {
  const label = severity === 'error' ? 'error' : both('warning', 'aviso');
  return phrase`${inert(file)}${line === undefined ? '' : `:${line}`}: ${label}: ${message}`;
}
