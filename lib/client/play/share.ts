import { fullTitleOf } from '../../games/mode';
import { RESULT_WORDS, type RecordEntry } from '../../session/record/lines';
import type { Day, PlayerRecord } from '../../session/record/player-record';
import { aloud, both, joined, phrase, type Phrase, type Words } from '../../text/phrase';
import { clockTime } from '../../text/time';
import { below, bodyOf, drawHeader } from '../../ui/chrome';
import type { Frame, Span } from '../../ui/frame';
import type { Input } from '../../ui/input';
import type { Outline } from '../../ui/outline';
import type { Action, Actions, Screen } from '../../ui/screen';
import { Scroller, textRows } from '../../ui/scroller';
import { USUAL } from '../../ui/sizes';
import { Look } from '../../ui/style';
import { backFrom } from '../kit/actions';
import type { ScreenStack } from '../screen-stack';
import { points } from '../text/titles';

const ADVICE = both(
  'Select a line, copy it, and paste it into a chat. It gives nothing away about the board. The daily games that you finish are also listed when you quit.',
  'Selecciona una línea, cópiala y pégala en un chat. No revela nada del tablero. Las partidas del día que termines también se muestran al salir.',
);
const SHARE = both('Share', 'Compartir');
const TOP = 3;
const MOST_LINES = 12;

export const SHARE_COMMAND = {
  name: both('share', 'compartir'),
  does: both("get a line about each of today's games", 'obtener una línea por cada partida de hoy'),
};

export function shareAction(screens: ScreenStack, lines: () => readonly Phrase[]): Action {
  return {
    keys: ['p', 'tab'],
    label: SHARE_COMMAND.name,
    run: () => screens.push(new ShareScreen(screens, lines())),
  };
}

const VERDICTS = {
  failed: ['🟥', both('failed', 'fallido')],
  over: ['🟨', both('over par', 'sobre el par')],
  par: ['🟩', both('at par', 'en el par')],
} as const;

/** "🟥🟨🟩 4/4": each attempt, and then the turns of the best and the par. */
export function attemptsLine({
  attempts = [],
  par = 0,
}: Pick<RecordEntry, 'attempts' | 'par'>): Phrase {
  const verdicts = (attempts.length > 0 ? attempts : [0]).map(
    (turns) => VERDICTS[turns === 0 ? 'failed' : turns > par ? 'over' : 'par'],
  );
  const solved = attempts.filter((turns) => turns > 0);
  const best = solved.length > 0 ? Math.min(...solved) : undefined;
  const turns = best ? both(`${best} turns, `, `${best} turnos, `) : '';
  return aloud(
    `${verdicts.map(([square]) => square).join('')} ${best ?? '-'}/${par}`,
    phrase`${joined(
      verdicts.map(([, words]) => words),
      ', ',
    )}; ${turns}par ${par}`,
  );
}

/** How a daily game went, with nothing of its board. It fits on one row, so that it copies whole. */
function shareLine(entry: RecordEntry, { dailies, streak }: Day): Phrase {
  const { mode, date = '', result, score, seconds } = entry;
  const attempt = dailies.filter((one) => one.mode === mode).indexOf(entry) + 1;
  const caveat = entry.isPractice
    ? both('practice', 'práctica')
    : attempt > 1 && both(`try ${attempt}`, `intento ${attempt}`);
  const run = streak > 1 && both(`streak ${streak}`, `racha ${streak}`);
  if (mode.solving && entry.par) {
    const heading = phrase`${mode.solving.shareTitle} ${date}${aloud('', ':')} ${attemptsLine(entry)}`;
    return joined([heading, ...[caveat, run].filter((part) => part !== false)], ' · ');
  }
  const parts: (Words | false | undefined)[] = [
    // In a game that always ends in a loss, only the score is worth sharing.
    result && (result !== 'lost' || score === undefined) && RESULT_WORDS[result],
    score !== undefined && points(score),
    caveat,
    seconds !== undefined && clockTime(seconds),
    run,
  ];
  const whole = phrase`${fullTitleOf(mode)} ${date}: ${joined(
    parts.filter((part): part is Words => !!part),
    ', ',
  )}`;
  const fitted = (line: string): string =>
    line.length <= USUAL.width ? line : line.slice(0, line.lastIndexOf(', ', USUAL.width));
  return both(fitted(whole.en), fitted(whole.es));
}

/** For that day's games, or only the one with that id. */
export function shareLines(record: PlayerRecord, date?: string, id?: string): Phrase[] {
  const day = record.day(date);
  const wanted = day.dailies.filter((entry) => id === undefined || entry.id === id);
  return wanted.map((entry) => shareLine(entry, day));
}

/** To leave in the terminal after the program has ended. */
export function freshShareLines(record: PlayerRecord): Phrase[] {
  const games = new Map(record.freshDailies.map(({ id, date }) => [id, date]));
  return [...games].slice(-MOST_LINES).flatMap(([id, date]) => shareLines(record, date, id));
}

/** The lines with nothing beside them, so that they are easy to select. */
class ShareScreen implements Screen {
  readonly purpose = ADVICE;
  readonly freesMouse = true;
  private readonly scroller = new Scroller();

  constructor(
    private readonly screens: ScreenStack,
    private readonly lines: readonly Phrase[],
  ) {}

  actions(): Actions {
    return [
      { ...backFrom(this.screens, this, 'enter'), choice: { label: both('Back', 'Volver') } },
    ];
  }

  update(input: Input): void {
    this.scroller.update(input);
  }

  draw(frame: Frame): void {
    const lines = this.lines.slice(-MOST_LINES).map((line): Span => [line, Look.strong]);
    const blank: Span = ['', Look.text];
    const rows = textRows(frame, [...lines, blank, blank, [ADVICE, Look.quiet]], frame.width);
    drawHeader(frame, [SHARE, Look.accent]);
    this.scroller.draw(frame, below(bodyOf(frame), TOP), rows);
  }

  outline(): Outline {
    return { title: SHARE, lines: this.lines };
  }
}
