import { ok } from '../../core/result';
import type { Mode } from '../../games/mode';
import { isPractice, type Save } from '../../games/save';
import { secretSeedOf } from '../../session/daily-games';
import { dailyTryOf, isAtStake, isRewound, noteSecretsShown } from '../../session/fair-play';
import { findUnfinished, findGame } from '../../session/find-games';
import type { GameRequest } from '../../session/new-save';
import { both, phrase, type Phrase } from '../../text/phrase';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { ask, CANCEL, confirm, tell, type Answer } from '../kit/dialog';
import { holdKeys } from '../kit/waiting';
import { CONTINUE } from '../text/titles';
import { openFile } from './open-file';

// What a player is asked before a game that would spend, or spoil, a try at a shared table.

const DAILY = both("Today's game", 'La partida del día');
const ONE_TRY = both(
  'This is your one try today. Leaving without saving gives it up.',
  'Es tu único intento de hoy. Si sales sin guardar, lo pierdes.',
);
const BEGUN = both(
  "You have already begun today's game, and there is only one try.",
  'Ya empezaste la partida de hoy, y solo hay un intento.',
);
const SPENT = both(
  'You have had your try today. You can play the board again, but only as practice.',
  'Ya usaste tu intento de hoy. Puedes repetir el tablero, pero solo como práctica.',
);
const REWOUND = both(
  'You have played on since this save, so it is only practice.',
  'Seguiste jugando después de guardar esta partida, así que es de práctica.',
);
const SPOILS_LATEST = both(
  'This is an earlier copy of a game that you have not finished. If you open it, both become practice games.',
  'Es una copia anterior de una partida que no has terminado. Si la abres, las dos pasan a ser de práctica.',
);

/** Calls `start` once the player knows whether this daily game will count. */
export function askAboutDaily(
  context: ClientContext,
  mode: Mode,
  start: (
    request: Pick<GameRequest, 'day' | 'secretSeed' | 'isPractice'>,
    notes: readonly Phrase[],
  ) => void,
): void {
  const { screens, storage, member } = context;
  const today = storage.scores.days.today(context.tasks.date());
  const own = dailyTryOf(storage, mode, today);
  if (!own)
    return offerOwnDaily(context, mode, today, (isPractice) =>
      start({ day: today, isPractice }, []),
    );
  const deal = (notes: readonly Phrase[]): void => {
    const seed = member ? secretSeedOf(mode, today, storage.scores, today) : ok(undefined);
    if (seed.ok) return start({ day: today, secretSeed: seed.value }, notes);
    const cannot = both(
      "The server cannot deal today's game",
      'El servidor no puede preparar la partida de hoy',
    );
    tell(screens, DAILY, [[phrase`${cannot}: ${seed.error}.`, Look.bad]]);
  };
  if (own.status === 'unused') return deal([ONE_TRY]);
  const practise = (): void => showSecrets(context, own, () => deal([]));

  if (own.status === 'over')
    return offer(context, SPENT, [
      { label: both('Practise', 'Practicar'), choose: practise },
      { label: CANCEL },
    ]);
  const release = holdKeys(context);
  findGame(context, own.id, (found) => {
    release();
    offer(context, BEGUN, [
      ...(found ? [{ label: CONTINUE, choose: () => openFile(context, found.file, found) }] : []),
      { label: CANCEL },
      { label: both('Give it up, and practise', 'Abandonarla y practicar'), choose: practise },
    ]);
  });
}

/** At home a daily game may be begun again, but a journey or spent attempts are not dropped unasked. */
function offerOwnDaily(
  context: ClientContext,
  mode: Mode,
  daily: string,
  startAnew: (isPractice?: true) => void,
): void {
  if (!mode.isLong && !mode.solving) return startAnew();
  // A failure takes no row in the day's table, and then offers the solution.
  const hasFailed = context.record
    .day(daily)
    .dailies.some((one) => one.mode === mode && one.result === 'lost');
  if (mode.solving && hasFailed) return startAnew(true);
  const release = holdKeys(context);
  findUnfinished(context, daily, (found) => {
    release();
    const file = found.find((one) => one.mode === mode && one.isAutosave)?.file;
    if (!file) return startAnew();
    offer(
      context,
      both("You have already begun today's game.", 'Ya empezaste la partida de hoy.'),
      [
        { label: CONTINUE, choose: () => openFile(context, file, { isAutosave: true }) },
        { label: CANCEL },
        {
          label: both('Start again, as practice', 'Empezar de nuevo, como práctica'),
          choose: () => startAnew(true),
        },
      ],
    );
  });
}

function offer({ screens }: ClientContext, text: Phrase, answers: Answer[]): void {
  ask(screens, { title: DAILY, text: [[text, Look.text]], answers });
}

/** Asks before playing an earlier copy of a game, since its player has seen what comes next. */
export function askAboutRewinding(
  context: ClientContext,
  save: Save,
  play: (notes: readonly Phrase[]) => void,
): void {
  const { storage, screens } = context;
  if (!isRewound(storage, save)) return play([]);
  if (!isAtStake(storage, save)) return play(isPractice(save) || save.edited ? [] : [REWOUND]);
  confirm(screens, SPOILS_LATEST, both('Open it', 'Abrirla'), () =>
    showSecrets(context, save, () => play([])),
  );
}

function showSecrets(
  { storage, screens }: ClientContext,
  game: Pick<Save, 'id'>,
  show: () => void,
): void {
  const noted = noteSecretsShown(storage, game);
  if (noted.ok) show();
  else tell(screens, both('Practice', 'Práctica'), [[noted.error, Look.bad]]);
}
