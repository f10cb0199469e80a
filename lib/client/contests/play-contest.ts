import { FULL_MARK } from '../../games/marking';
import { reasonNotToPlay, rowsSeenBy, STRUCK } from '../../hub/contests/access';
import type { Contest } from '../../hub/contests/contest';
import { closeTry, openTry } from '../../hub/contests/enter';
import { STATUS_NAMES } from '../../hub/contests/results';
import type { Member } from '../../hub/member';
import type { Player } from '../../session/participant';
import type { Session } from '../../session/session';
import { aloud, both, phrase, type Phrase } from '../../text/phrase';
import type { Span } from '../../ui/frame';
import { Look } from '../../ui/style';
import { ask, CANCEL, confirm } from '../kit/dialog';
import { afterWaiting, holdKeys } from '../kit/waiting';
import { standingsCommand } from '../online/spoken';
import { PlayScreen, type PlayNeeds } from '../play/play-screen';
import { MARK } from '../text/titles';
import { contestTitle } from './contest-text';

const TASK = aloud(both('task', 'tarea'), both('This is a task.', 'Es una tarea.'));
const ONE_TRY = both(
  'This is your one try in this contest. Good luck!',
  'Es tu único intento en este concurso. ¡Suerte!',
);
const OWNERS_TRY = both(
  'You opened this contest, so your try is only practice.',
  'Tú abriste este concurso, así que tu intento es solo de práctica.',
);
const TRY_AGAIN = both(
  'Your try has been struck out. You may begin another.',
  'Tu intento ha sido anulado. Puedes empezar otro.',
);
const CLOCK_RUNS = both(
  'Its clock runs on while you are away.',
  'El reloj sigue corriendo mientras no estás.',
);
const CLOSED_ON_YOU = both(
  'The contest has closed. Your game counts as it stood.',
  'El concurso ha cerrado. Tu partida cuenta tal como quedó.',
);
const GIVE_UP = both(
  'Your try ends here, and you cannot start another.',
  'Tu intento termina aquí, y no podrás empezar otro.',
);
const ONLY_PRACTICE = both(
  'In plain mode this game goes turn by turn, so your try will be practice, and listed last. You have only one: you cannot play again on a screen.',
  'En modo de texto este juego va por turnos, así que tu intento será de práctica y aparecerá al final. Solo tienes uno: no podrás repetirlo con pantalla.',
);
const PRACTICE_TRY = both(
  'This try in the contest is practice.',
  'Este intento del concurso es de práctica.',
);
const KEPT = both(
  'Your try is kept. You can go on with it until the contest closes.',
  'Tu intento queda guardado. Puedes seguir con él hasta que cierre el concurso.',
);
const TASK_KEPT = both(
  'Your work is kept. You can go on with it from the main menu until the task closes.',
  'Tu trabajo queda guardado. Puedes seguir desde el menú principal hasta que cierre la tarea.',
);
const ONLY_HELD = both(
  'The server holds your try meanwhile, but loses it if it stops. Tell whoever runs it.',
  'Mientras tanto el servidor conserva tu intento, pero lo pierde si se detiene. Avisa a quien lo administra.',
);
const HAND_IN = both(
  'This try ends here, and is marked on what you have done.',
  'Este intento termina aquí, y se califica lo que has hecho.',
);
const WAY_BACK = both(
  'To go on with your try later, join the contest again before it closes.',
  'Para seguir más tarde con tu intento, vuelve a entrar al concurso antes de que cierre.',
);
const NEEDS_SCREEN = both(
  'This game cannot be played in plain mode. Your try has not been used.',
  'Este juego no se puede jugar en modo de texto. No has gastado tu intento.',
);

/** Opens a player's try. `showStandings` is where they go afterwards, or at once if they cannot play. */
export function playContest(
  context: PlayNeeds,
  member: Member,
  contest: Contest,
  showStandings: (note?: Phrase) => void,
): void {
  const { screens, catalog, isPlain } = context;
  const { mode } = contest.level;
  const play = (): void => playTry(context, member, contest, showStandings);
  if (!isPlain || reasonNotToPlay(contest, member.owner)) return play();
  if (!catalog.uiOf(mode).createNarrator) return showStandings(NEEDS_SCREEN);
  if (!mode.ticks || contest.isTask || contest.isPractice(member.owner)) return play();
  ask(screens, {
    title: contestTitle(contest),
    text: [[ONLY_PRACTICE, Look.warning]],
    answers: [
      {
        label: both('Keep my try for later', 'Guardar mi intento para más tarde'),
        choose: () => showStandings(),
      },
      { label: both('Play it as practice', 'Jugarlo como práctica'), choose: play },
    ],
  });
}

function playTry(
  context: PlayNeeds,
  member: Member,
  contest: Contest,
  showStandings: (note?: Phrase) => void,
): void {
  const { screens, tasks, storage } = context;
  const { owner } = member;
  const { code } = contest;
  const isNew = !contest.hasBegun(owner);
  const open = async (): Promise<void> => {
    const session = await openTry(contest, member, { storage, tasks });
    if (!session.ok) return tasks.guard(() => showStandings(session.error));
    let isShown = false;
    tasks.guard(() => {
      // While the try was being written, the contest may have closed or another game begun.
      isShown = session.value.isOpen && !member.playing;
      if (isShown) show(session.value);
    });
    if (!isShown) await closeTry(contest, owner, session.value);
  };
  const leave = (note?: Phrase): void => {
    screens.home();
    showStandings(note);
  };
  const tryAgain = (session: Session): void => {
    screens.home();
    afterWaiting(context, closeTry(contest, owner, session), () =>
      playTry(context, member, contest, showStandings),
    );
  };
  const show = (session: Session): void => {
    let standing: Span[] = [];
    const hasMore = contest.triesLeft(owner) > 0;
    const notePlace = async (): Promise<void> => {
      const rows = await contest.standings();
      const own = rows.find((row) => row.owner === owner);
      const mark = contest.triesOf(owner).at(-1)?.mark ?? 0;
      if (own)
        standing = [
          [
            contest.isTask ? describeMark(mark, own.mark) : placeAmong(own.rank, rows.length),
            Look.accent,
          ],
        ];
    };
    new PlayScreen(context, session, {
      seats: session.seating.humanSeats,
      mayRedeal: false,
      againLabel: hasMore ? both('try again', 'otro intento') : both('standings', 'clasificación'),
      playAgain: () => (hasMore ? tryAgain(session) : leave()),
      askToLeave: (player) =>
        askToLeave(
          context,
          player,
          contest,
          withClock(contest.isTask ? TASK_KEPT : KEPT, session),
          leave,
        ),
      wayBack: contest.isTask ? TASK_KEPT : withClock(WAY_BACK, session),
      caption: () =>
        contest.isTask
          ? (contest.ownTitle ?? TASK)
          : captionOf(code, session.match.header.practice),
      standing: () => standing,
      commands: () =>
        contest.isTask
          ? []
          : [
              standingsCommand(owner, (use) =>
                tasks.await(contest.standings(), (rows) =>
                  use(rowsSeenBy(contest, member, rows), rows.length),
                ),
              ),
            ],
      onUpdate(update) {
        if (update.kind === 'result') tasks.await(notePlace(), screens.redraw);
        if (update.kind === 'abandoned' && update.by.length === 0)
          leave(whyStopped(contest, owner));
      },
    }).open(isNew ? [session.match.header.practice ? OWNERS_TRY : whichTry(contest, owner)] : []);
  };
  const release = holdKeys(context);
  tasks.await(open(), release);
}

function whichTry(contest: Contest, player: string): Phrase {
  const { isTask, tries } = contest;
  const number = tries - contest.triesLeft(player);
  if (tries > 1)
    return both(
      `Try ${number} of ${tries}. The best one counts.`,
      `Intento ${number} de ${tries}. Cuenta el mejor.`,
    );
  return isTask
    ? both('You have one try. Take your time.', 'Tienes un intento. Tómate tu tiempo.')
    : ONE_TRY;
}

function describeMark(mark: number, best: number): Phrase {
  const kept = best > mark ? both(` Your best is ${best}.`, ` Tu mejor nota es ${best}.`) : '';
  return phrase`${MARK}: ${mark} ${both('of', 'de')} ${FULL_MARK}.${kept}`;
}

function whyStopped(contest: Contest, player: string): Phrase {
  if (!contest.isStruck(player)) return CLOSED_ON_YOU;
  return contest.hasEnded(player) ? STRUCK : TRY_AGAIN;
}

function withClock(text: Phrase, { match }: Session): Phrase {
  return match.header.firstSeen === undefined ? text : phrase`${text} ${CLOCK_RUNS}`;
}

function captionOf(code: string, isPractice: boolean | undefined): Phrase {
  return isPractice
    ? aloud(phrase`${code} · ${STATUS_NAMES.practice}`, PRACTICE_TRY)
    : aloud(
        both(`contest ${code}`, `concurso ${code}`),
        both('This is a contest.', 'Es un concurso.'),
      );
}

function placeAmong(rank: number, count: number): Phrase {
  return both(`Rank ${rank} of ${count} so far`, `Puesto ${rank} de ${count}, por ahora`);
}

/** Offers no save: a try among the player's own saves could be downloaded or rewound. */
function askToLeave(
  { screens, tasks }: PlayNeeds,
  player: Player,
  { isTask }: Contest,
  kept: Phrase,
  leave: () => void,
): void {
  const giveUp = isTask
    ? both('Hand it in as it is', 'Entregarla como está')
    : both('Give up', 'Abandonar');
  ask(screens, {
    title: isTask
      ? both('Leave the task?', '¿Salir de la tarea?')
      : both('Leave the contest?', '¿Salir del concurso?'),
    text: [
      player.autosaveFault
        ? [phrase`${player.autosaveFault} ${ONLY_HELD}`, Look.bad]
        : [kept, Look.quiet],
    ],
    answers: [
      { label: both('Leave for now', 'Salir por ahora'), choose: leave },
      {
        label: giveUp,
        choose: () =>
          confirm(screens, isTask ? HAND_IN : GIVE_UP, giveUp, () =>
            afterWaiting({ screens, tasks }, player.quit(), () => leave()),
          ),
      },
      { label: CANCEL },
    ],
  });
}
