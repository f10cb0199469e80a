import type { Seat } from '../../core/rules';
import { quoted } from '../../repository/syntax/problems';
import { both, phrase, type Phrase, type Words } from '../../text/phrase';
import { inert, shorten } from '../../text/width';

/** What a program did in place of giving a move. */
export type Misconduct =
  | {
      readonly kind: 'illegal' | 'stray' | 'unflushed' | 'unended' | 'flood';
      readonly said?: string;
    }
  /** `status` is its exit status, or the signal that ended it. */
  | { readonly kind: 'ended'; readonly said?: string; readonly status: number | string }
  /** With no `tookMs`, no answer came at all. */
  | {
      readonly kind: 'late';
      readonly said?: string;
      readonly limitMs: number;
      readonly tookMs?: number;
    }
  | { readonly kind: 'uncompiled' | 'unstartable' | 'withdrawn'; readonly said?: undefined };

export type Fault = Misconduct & {
  readonly seat: Seat;
  readonly turn: number;
  /** The line that it was to answer. */
  readonly sent: string;
  readonly stderr: string;
};

const STDERR_LINES = 12;
const COLUMNS = { said: 80, stderr: 200 };

const TO_STDERR = both(
  'Standard output is only for moves. Print anything else to standard error: print(x, file=sys.stderr), console.error(x) or std::cerr.',
  'La salida estándar es solo para las jugadas. Escribe lo demás en la salida de errores: print(x, file=sys.stderr), console.error(x) o std::cerr.',
);
const MORE_TIME = both(
  'Give it more time with --move-ms, or no limit with --move-ms 0.',
  'Dale más tiempo con --move-ms, o quita el límite con --move-ms 0.',
);

function whyIllegal(said: string, sent: string): Words {
  const { legal } = JSON.parse(sent) as { legal: string[] | null };
  const bare = said.replace(/["'[\]\s]/g, '');
  if (legal?.includes(bare))
    return both(
      `Print just ${bare}, with no quotes, brackets or spaces.`,
      `Escribe solo ${bare}, sin comillas, corchetes ni espacios.`,
    );
  if (/^(none|null|undefined)$/i.test(bare))
    return both(
      'Its code chose no move: look for a missing return.',
      'Su código no eligió ninguna jugada: busca un return que falte.',
    );
  if (said.trim() === '' || /[\s={]|\p{Ll}{2}/u.test(said.trim())) return TO_STDERR;
  return legal
    ? both('A move must be one of those in "legal".', 'La jugada debe ser una de las de "legal".')
    : both(
        'A guess is like 3:2,5,12,1: a number of the list that is not found yet, then orientation, row, column and direction, all from 1.',
        'Un intento es como 3:2,5,12,1: un número de la lista aún sin encontrar, y luego orientación, fila, columna y sentido, todos desde 1.',
      );
}

function whyCrashed(fault: Fault): Words {
  if (/Non-UTF-8|null (byte|character)|U\+0000|\ufffd/.test(fault.stderr))
    return both(
      "Save its file as UTF-8. PowerShell's > writes UTF-16.",
      'Guarda su archivo como UTF-8. El > de PowerShell escribe en UTF-16.',
    );
  if (fault.kind !== 'ended' || fault.status !== 'SIGSEGV') return '';
  return both(
    'Look for an index past the end of an array, or a null pointer.',
    'Busca un índice fuera de un arreglo, o un puntero nulo.',
  );
}

/** What it did, and the usual cause. */
function explain(fault: Fault): readonly [what: Phrase, advice: Words] {
  switch (fault.kind) {
    case 'illegal':
      return [
        both('its answer is not a legal move', 'su respuesta no es una jugada válida'),
        whyIllegal(fault.said ?? '', fault.sent),
      ];
    case 'stray':
      return [both('it printed an extra line', 'escribió una línea de más'), TO_STDERR];
    case 'flood':
      return [
        both('it printed far too much', 'escribió demasiado'),
        both(
          'Look for a print in a loop that never ends.',
          'Busca un print en un bucle que no termina.',
        ),
      ];
    case 'unflushed':
      return [
        both(
          'its answer came only when its input was closed',
          'su respuesta solo llegó al cerrarse su entrada',
        ),
        both(
          'Flush each answer: print(move, flush=True), std::endl or fflush(stdout). And read one line at a time, not the whole input. If it does both, it is slow to start: raise --move-ms.',
          'Vacía el búfer (flush) tras cada respuesta: print(jugada, flush=True), std::endl o fflush(stdout). Y lee línea a línea, no toda la entrada. Si ya lo hace, tarda en arrancar: sube --move-ms.',
        ),
      ];
    case 'unended':
      return [
        both('its answer has no end of line', 'a su respuesta le falta el salto de línea'),
        both('End each move with \\n.', 'Termina cada jugada con \\n.'),
      ];
    case 'late': {
      const { tookMs, limitMs } = fault;
      if (tookMs !== undefined)
        return [
          both(
            `it took ${tookMs} ms, and the limit is ${limitMs}`,
            `tardó ${tookMs} ms, y el límite es ${limitMs}`,
          ),
          MORE_TIME,
        ];
      const cause = both(
        'It may be in a loop that never ends, or its output may need a flush.',
        'Puede estar en un bucle que no termina, o su salida puede necesitar un flush.',
      );
      return [
        both(`it gave no answer in ${limitMs} ms`, `no respondió en ${limitMs} ms`),
        phrase`${cause} ${MORE_TIME}`,
      ];
    }
    case 'ended':
      return fault.status === 0
        ? [
            both('it ended with no answer', 'terminó sin responder'),
            both(
              'It must go on reading lines, and answer each turn.',
              'Debe seguir leyendo líneas y responder a cada turno.',
            ),
          ]
        : [
            both(
              `it crashed, with status ${fault.status}`,
              `terminó con un error (código ${fault.status})`,
            ),
            whyCrashed(fault),
          ];
    case 'uncompiled':
      return [both('it does not compile', 'no compila'), whyCrashed(fault)];
    case 'unstartable':
      return [
        both('it cannot be started', 'no se puede iniciar'),
        both(
          'A script that is run by its name needs a first line such as #!/bin/sh',
          'Un guion que se ejecuta por su nombre necesita una primera línea como #!/bin/sh',
        ),
      ];
    case 'withdrawn':
      return [
        both('it never answered in its first games', 'nunca respondió en sus primeras partidas'),
        '',
      ];
  }
}

/** One line of a bot's own, as text that a terminal will only show. */
export function shownLine(line: string): string {
  return shorten(inert(line.slice(0, 4 * COLUMNS.stderr).replaceAll('\t', '  ')), COLUMNS.stderr);
}

/** The first line says what happened, and the second, which may be empty, what to do. */
export function reportOf(name: string, fault: Fault, again: string): Words[] {
  const [what, advice] = explain(fault);
  const { turn, seat, said, sent } = fault;
  const stderr = fault.stderr.split(/\r?\n/).filter((line) => line.trim() !== '');
  const when = both(
    `lost on its turn ${turn}, in seat ${seat}`,
    `perdió en su turno ${turn}, en el puesto ${seat}`,
  );
  return [
    phrase`${inert(name)} ${when}: ${what}.`,
    advice,
    phrase`${both('It was sent:', 'Se le envió:')} ${sent}`,
    phrase`${both('It said:', 'Respondió:')} ${said === undefined ? both('nothing', 'nada') : quoted(shorten(shownLine(said), COLUMNS.said))}`,
    stderr.length > 0
      ? both('The end of its standard error:', 'El final de su salida de errores:')
      : '',
    ...stderr.slice(-STDERR_LINES).map((line) => `  | ${shownLine(line)}`),
    phrase`${both('To play that game again:', 'Para repetir esa partida:')} ${again}`,
  ];
}
