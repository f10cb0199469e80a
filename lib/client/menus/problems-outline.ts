import type { Problem } from '../../repository/syntax/problems';
import { allOf, both, counted, phrase, type Phrase } from '../../text/phrase';
import type { Outline } from '../../ui/outline';

/** The rest wait for `look`. */
const TOLD_AT_FIRST = 5;
const ERROR = [both('error', 'error'), both('errors', 'errores')] as const;
const WARNING = [both('warning', 'aviso'), both('warnings', 'avisos')] as const;

function tell({ severity, line, message }: Problem): Phrase {
  const place = line === undefined ? '' : both(` in line ${line}`, ` en la línea ${line}`);
  return phrase`${severity === 'error' ? 'Error' : both('Warning', 'Aviso')}${place}: ${message}`;
}

/** What is wrong with a file, for plain mode. Errors come first, since they stop it from loading. */
export function outlineProblems(name: string, path: string, problems: readonly Problem[]): Outline {
  const errors = problems.filter(({ severity }) => severity === 'error');
  const warnings = problems.filter(({ severity }) => severity === 'warning');
  const counts = [
    ...(errors.length > 0 ? [counted(errors.length, ...ERROR)] : []),
    ...(warnings.length > 0 ? [counted(warnings.length, ...WARNING)] : []),
  ];
  const all = [...errors, ...warnings].map(tell);
  const more = both('Type look to hear them all.', 'Escribe mirar para oírlos todos.');
  return {
    title: phrase`${name} ${both('has', 'tiene')} ${allOf(counts)}`,
    lines: all.slice(0, TOLD_AT_FIRST),
    details: [...all.slice(TOLD_AT_FIRST), phrase`${both('The file is', 'El archivo es')} ${path}`],
    question: all.length > TOLD_AT_FIRST ? more : undefined,
  };
}
