import type { Mode } from '../../games/mode';
import { dailySeed } from '../../games/save';
import { secretSeedOf } from '../../session/daily-games';
import type { WholeRecord } from '../../session/record/summary';
import { both, joined, phrase, type Words } from '../../text/phrase';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { showList } from '../kit/list';
import { attemptsLine } from '../play/share';
import { RECORD } from '../text/titles';
import { datesOf, monthTitle, turnedMonth } from './calendar';

/** Today's game is the daily one. Any other day's board is practice, and leaves the streak alone. */
function playDay(context: ClientContext, mode: Mode, date: string): void {
  const { navigator, storage, member, record, messages, tasks } = context;
  if (date === record.today) return navigator.startGame(mode, { daily: true });
  if (member && !storage.scores.days.isOver(date, tasks.date()))
    return messages.warn(
      both(
        'Some are still finishing that day. Try again later.',
        'Aún hay quien está terminando ese día. Prueba más tarde.',
      ),
    );
  const secret = member && secretSeedOf(mode, date, storage.scores, record.today);
  if (secret?.ok === false) return messages.warn(secret.error);
  const ofDay = mode.optionsOfDay?.(date) ?? {};
  const ladder = mode.career?.ladder ?? '';
  const seed = secret?.value ?? dailySeed(date);
  navigator.startGame(mode, { seed, options: { [ladder]: ofDay[ladder] }, isPractice: true });
}

/** A month of a mode's daily games, latest first, to play again or for the first time. */
export function showPastDays(
  context: ClientContext,
  mode: Mode,
  first: number,
  dailies: WholeRecord['dailies'],
): void {
  const { today } = context.record;
  const ladder = mode.career?.ladder ?? '';
  let month = first;
  const resultOn = (date: string): Words => {
    const entry = dailies.find((one) => one.mode === mode && one.date === date);
    return entry?.par ? attemptsLine(entry) : date === today ? both('today', 'hoy') : '';
  };
  const turn = (by: number) => (): void => {
    month = turnedMonth(month, by, today);
    list.reload(true);
  };
  const list = showList<string>(context, {
    title: [RECORD, Look.accent],
    get heading() {
      return joined([mode.title, monthTitle(month)], ', ');
    },
    purpose: both(
      'The daily game of each day, and how yours went. A past day is played as practice, with as many attempts as you like.',
      'La partida de cada día, y cómo te fue. Un día pasado se juega como práctica, con los intentos que quieras.',
    ),
    load: (show) =>
      show(
        datesOf(month)
          .filter((date) => date <= today)
          .reverse(),
      ),
    columns: [
      { text: (date) => date },
      {
        text: (date) =>
          phrase`${mode.options[ladder].label} ${Number(mode.optionsOfDay?.(date)[ladder])}`,
        width: 8,
      },
      { text: resultOn, width: 11 },
    ],
    choose: (date) => ({
      label: date === today ? both('play', 'jugar') : both('practise', 'practicar'),
      run: () => playDay(context, mode, date),
    }),
    actions: () => [
      ['sideways', both('month', 'mes')],
      {
        keys: ['left'],
        command: {
          name: both('earlier', 'anterior'),
          does: both('go to the month before', 'ir al mes anterior'),
        },
        run: turn(-1),
      },
      {
        keys: ['right'],
        command: {
          name: both('later', 'siguiente'),
          does: both('go to the month after', 'ir al mes siguiente'),
        },
        run: turn(1),
      },
    ],
  });
}
