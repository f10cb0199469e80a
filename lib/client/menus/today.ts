import type { Mode } from '../../games/mode';
import { dailyTryOf } from '../../session/fair-play';
import { findUnfinished, type GameFile } from '../../session/find-games';
import { RESULT_WORDS, type RecordEntry } from '../../session/record/lines';
import type { Day } from '../../session/record/player-record';
import { aloud, both, phrase, type Words } from '../../text/phrase';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { showList } from '../kit/list';
import { openFile } from '../play/open-file';
import { attemptsLine, SHARE_COMMAND, shareAction, shareLines } from '../play/share';
import { describeStreak } from '../text/dailies';
import { DAILY_GAMES, points, shortTitle } from '../text/titles';

export const TODAY = both('Today', 'Hoy');

function resultOf(entry: RecordEntry): Words {
  if (entry.par) return attemptsLine(entry);
  if (entry.score !== undefined) return points(entry.score);
  return entry.result ? RESULT_WORDS[entry.result] : both('played', 'jugada');
}

/** Every mode's daily game, and how the player's first try at each went. */
export function showToday(context: ClientContext): void {
  const { screens, navigator, catalog, storage, record } = context;
  let date = record.today;
  let day: Day = { dailies: [], streak: 0 };
  /** A try at a shared table has no file here, since starting it again offers it back. */
  let begun = new Map<Mode, GameFile | undefined>();
  const entryOf = (mode: Mode): RecordEntry | undefined =>
    day.dailies.find((one) => one.mode === mode);
  const stateOf = (mode: Mode): Words => {
    const entry = entryOf(mode);
    if (entry) return resultOf(entry);
    return begun.has(mode) ? both('begun', 'empezada') : aloud('', both('to play', 'por jugar'));
  };

  showList<Mode>(context, {
    title: [TODAY, Look.accent],
    get heading() {
      return phrase`${DAILY_GAMES}, ${date}`;
    },
    corner: () => [[describeStreak(day.streak), Look.text]],
    purpose: both(
      'Each mode has one board a day, the same for everyone. Finish any of them, won or lost, to keep your streak.',
      'Cada modo tiene un tablero al día, el mismo para todos. Termina cualquiera, ganes o pierdas, para mantener tu racha.',
    ),
    staysUnderGames: true,
    load(show) {
      date = record.today;
      day = record.day(date);
      if (storage.sharesScores) {
        const tried = catalog.modes.filter(
          (mode) => dailyTryOf(storage, mode, date)?.status !== 'unused',
        );
        begun = new Map(tried.map((mode) => [mode, undefined]));
        return show(catalog.modes);
      }
      return findUnfinished(context, date, (found) => {
        begun = new Map(found.toReversed().map((game) => [game.mode, game]));
        show(catalog.modes);
      });
    },
    columns: [
      { text: (mode) => (entryOf(mode) ? '✓' : ''), width: 1, look: () => Look.good },
      { text: (mode) => shortTitle(mode.game, mode) },
      { text: (mode) => mode.game.title, width: 24, only: 'wide', look: () => Look.quiet },
      { text: stateOf, width: 14, align: 'right' },
    ],
    about: (mode) => [[mode.about, Look.quiet]],
    choose(mode) {
      const game = entryOf(mode) ? undefined : begun.get(mode);
      return game
        ? { label: both('continue', 'continuar'), run: () => openFile(context, game.file, game) }
        : { label: both('play', 'jugar'), run: () => navigator.startGame(mode, { daily: true }) };
    },
    actions: () => [
      day.dailies.length > 0 && {
        ...shareAction(screens, () => shareLines(record, date)),
        command: SHARE_COMMAND,
      },
    ],
    plain: {
      value: stateOf,
      get lines() {
        return [describeStreak(day.streak)];
      },
    },
  });
}
