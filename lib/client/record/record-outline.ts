import { sum } from '../../core/lists';
import { MEDALS } from '../../games/level';
import { fullTitleOf, type Game } from '../../games/mode';
import type { MedalCount } from '../../session/levels';
import type { PlayerRecord } from '../../session/record/player-record';
import type { ModeSummary, WholeRecord } from '../../session/record/summary';
import { both, counted, joined, phrase, type Phrase, type Words } from '../../text/phrase';
import type { Outline, PlainCommand } from '../../ui/outline';
import { SHARE_COMMAND, shareLines } from '../play/share';
import { days, describeStreak, describeToday } from '../text/dailies';
import { describeMedals } from '../text/medals';
import { ACCURACY, DAILY_GAMES, RECORD } from '../text/titles';
import { monthOf, monthTitle } from './calendar';

const RECENT_SCORES = 5;
const NO_GAMES = both('You have not finished a game yet.', 'Aún no has terminado ninguna partida.');
const NOTHING_TO_SHARE = both(
  "Finish one of today's daily games, and there will be a line to share.",
  'Termina una de las partidas de hoy y habrá una línea para compartir.',
);

interface RecordFacts {
  readonly today: string;
  readonly games: readonly Game[];
  readonly whole: WholeRecord;
  readonly medals?: MedalCount;
  readonly record: PlayerRecord;
}

/** The totals come first. Each mode's figures and the calendar are on request. */
export function outlineRecord(facts: RecordFacts): Outline {
  const { today, games, whole, medals, record } = facts;
  const { streak, longestStreak, modes } = whole;
  const played = modes.filter(({ total }) => total.games > 0);
  const byMode = (): Words[] => played.map(describeMode);
  const modesCommand: PlainCommand = {
    name: both('modes', 'modos'),
    does: both(
      'hear your games and scores in each mode',
      'oír tus partidas y puntajes de cada modo',
    ),
    run: (_, say) => say(...(played.length > 0 ? byMode() : [NO_GAMES])),
  };
  const share: PlainCommand = {
    ...SHARE_COMMAND,
    run(_, say) {
      const lines = shareLines(record, today);
      say(...(lines.length > 0 ? lines : [NOTHING_TO_SHARE]));
    },
  };
  const totals = [
    playedAndWon(
      sum(played.map(({ total }) => total.games)),
      sum(played.map(({ total }) => total.wins)),
    ),
    phrase`${describeStreak(streak)}. ${both('Longest', 'Mejor racha')}: ${days(longestStreak)}`,
    describeToday(
      games,
      whole.dailies.filter(({ date }) => date === today),
    ),
  ];
  const achieved = [
    ...(played.length > 0 ? totals : []),
    ...(medals && MEDALS.some((medal) => medals[medal] > 0) ? [describeMedals(medals)] : []),
  ];
  return {
    title: RECORD,
    lines: [
      ...(whole.problem ? [whole.problem] : []),
      ...(achieved.length > 0 ? achieved : [NO_GAMES]),
    ],
    details: byMode(),
    commands: [modesCommand, calendarCommand(facts), share],
    question: both(
      'Type modes, calendar, days, feats, share or back.',
      'Escribe modos, calendario, días, logros, compartir o volver.',
    ),
  };
}

function playedAndWon(games: number, wins: number): Phrase {
  const played = counted(games, both('game', 'partida'), both('games', 'partidas'));
  return phrase`${played}, ${counted(wins, both('won', 'ganada'), both('won', 'ganadas'))}`;
}

function describeMode({ total, scores, accuracies }: ModeSummary): Phrase {
  const recent = scores.slice(-RECENT_SCORES).reverse();
  const graded = accuracies.slice(-RECENT_SCORES).reverse().join('%, ');
  const sentences = [
    phrase`${fullTitleOf(total.mode)}: ${playedAndWon(total.games, total.wins)}.`,
    ...(total.score === undefined ? [] : [phrase`${both('Best', 'Récord')}: ${total.score}.`]),
    ...(recent.length > 1
      ? [phrase`${both('Latest first', 'Desde el último')}: ${recent.join(', ')}.`]
      : []),
    ...(graded
      ? [
          phrase`${ACCURACY}, ${both('latest first', 'de la última partida hacia atrás')}: ${graded}%.`,
        ]
      : []),
  ];
  return joined(sentences, ' ');
}

function calendarCommand({ today, games, whole }: RecordFacts): PlainCommand {
  return {
    name: both('calendar', 'calendario'),
    argument: 'N',
    does: both(
      'hear the days of your daily games, this month or N months ago',
      'oír los días de tus partidas del día, de este mes o de hace N meses',
    ),
    run(monthsAgo, say) {
      if (!/^\d{0,3}$/.test(monthsAgo))
        return say(
          both('For last month, type calendar 1.', 'Para el mes pasado, escribe calendario 1.'),
        );
      const month = monthOf(today) - Number(monthsAgo);
      const lines = games.flatMap((game) => {
        const dates = whole.dailies.flatMap(({ mode, date }) =>
          mode.game === game && date && monthOf(date) === month ? Number(date.slice(-2)) : [],
        );
        return dates.length > 0 ? phrase`${game.title}: ${inRuns(dates)}.` : [];
      });
      const none = lines.length > 0 ? '' : both(': none', ': ninguna');
      say(phrase`${DAILY_GAMES}, ${monthTitle(month)}${none}.`, ...lines);
    },
  };
}

/** "7 to 12, 23" */
function inRuns(dates: readonly number[]): Phrase {
  const played = new Set(dates.toSorted((one, other) => one - other));
  const firsts = [...played].filter((day) => !played.has(day - 1));
  const lasts = [...played].filter((day) => !played.has(day + 1));
  const runs = firsts.map((first, at) =>
    first === lasts[at]
      ? String(first)
      : both(`${first} to ${lasts[at]}`, `del ${first} al ${lasts[at]}`),
  );
  return joined(runs, ', ');
}
