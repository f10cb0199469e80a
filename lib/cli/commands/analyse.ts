import * as text from '../../client/coach/text';
import { ACCURACY } from '../../client/text/titles';
import { openingOf } from '../../games/game-record';
import { humanSeatsIn, seatNames } from '../../games/mode';
import type { Save } from '../../games/save';
import { analyseAll, coachFault, reportOn, type Report, type Turn } from '../../session/analysis';
import { reasonToWithhold } from '../../session/fair-play';
import { both, phrase, type Words } from '../../text/phrase';
import { Exit, failedOn, type Command } from '../command';
import { JSON_FLAG, printJson } from '../export';
import { FILE } from '../find-file';
import { stillWorking } from '../progress';
import { openSave } from './load';

const AS_JSON = {
  ...JSON_FLAG,
  help: both('Print the analysis as JSON.', 'Escribe el análisis en JSON.'),
};

const rounded = (share: number): number => Math.round(share * 1000) / 1000;

function asData({ mode }: Save, turns: readonly Turn[], reports: readonly Report[]): unknown {
  const written = (moves: readonly unknown[]): string =>
    moves.map((move) => mode.notation.format(move)).join(' ');
  const mistakes = reports
    .flatMap((report) => report.mistakes)
    .sort((one, other) => one.number - other.number);
  return {
    chances: turns.map(({ after }) => rounded(after)),
    mistakes: mistakes.map(({ number, seat, from, played, verdict }) => ({
      turn: number,
      seat,
      played: written(played),
      better: written(verdict.best),
      cost: rounded(verdict.cost),
      at: from,
    })),
    luck: turns.flatMap(({ number, luck }) =>
      luck ? { turn: number, change: rounded(luck.change) } : [],
    ),
    accuracy: reports.map(({ seat, accuracy = null }) => ({ seat, percent: accuracy })),
  };
}

function asLines(save: Save, turns: readonly Turn[], report: Report): Words[] {
  const { seat, accuracy } = report;
  const name = seatNames(save.mode, save.state, save.names)[seat - 1];
  return [
    name,
    accuracy === undefined ? '' : phrase`${ACCURACY} ${accuracy}%.`,
    text.describeChances(seat, turns),
    ...text.overviewOf(report, turns),
    ...text.momentsIn(report).map((turn) => text.describeMoment(report, turn, turns)),
  ].filter((line) => line !== '');
}

export const analyse: Command = {
  names: ['analyse', 'analizar', 'analyze'],
  operands: FILE,
  operandCount: [1, 1],
  summary: both(
    'See where a maze for two was won or lost.',
    'Muestra dónde se ganó o se perdió un laberinto para dos.',
  ),
  flags: [AS_JSON],
  examples: ['games analyse Laberinto.txt', 'games analyse Laberinto.txt --json'],
  run(invocation, context) {
    const { printer, storage } = context;
    const [file] = invocation.operands;
    const { value: save } = openSave(file, context);
    if (!save) return Exit.failed;
    const fault = coachFault(save) ?? reasonToWithhold(storage, save);
    if (fault) return failedOn(context, file, fault);
    const isJson = invocation.value(AS_JSON);
    if (!isJson && (printer.isTerminal || printer.options.plain))
      return context.play({ kind: 'coach', save });

    const { mode, moves = [] } = save;
    const seats = humanSeatsIn(mode, save.state);
    const onLeg = stillWorking(printer, both('Analysing…', 'Analizando…'));
    const turns = analyseAll(mode, openingOf(mode, save), moves, seats, onLeg);
    const reports = seats.map((seat) => reportOn(mode, turns, seat));
    if (isJson) printJson(printer, asData(save, turns, reports));
    else if (turns.length === 0) return failedOn(context, file, text.NO_TURNS);
    else
      for (const line of reports.flatMap((report) => asLines(save, turns, report)))
        printer.print(line);
    return Exit.done;
  },
};
