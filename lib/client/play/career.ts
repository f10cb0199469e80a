import type { Career, Feats, Mode } from '../../games/mode';
import type { Options } from '../../games/options';
import type { GameRequest } from '../../session/new-save';
import type { Phrase } from '../../text/phrase';
import type { ClientContext } from '../context';
import { holdKeys } from '../kit/waiting';

// Where the player's record puts them on a mode's ladder of tiers or grades.

type Needs = Pick<ClientContext, 'screens' | 'record'>;

/** `then` is not called for a mode with no career. */
export function withFeats(
  context: Needs,
  mode: Mode,
  then: (feats: Feats, career: Career<unknown>) => void,
): void {
  const { career } = mode;
  if (!career) return;
  const release = holdKeys(context);
  context.record.read(({ modes }) => {
    release();
    then(modes.find(({ total }) => total.mode === mode)?.total.feats ?? {}, career);
  });
}

/** Fills in the next rung where none was asked for, and makes one that is still locked practice. */
export function placeOnLadder(
  context: Needs,
  mode: Mode,
  request: GameRequest,
  then: (request: GameRequest, rung: { isNext: boolean; notes: Phrase[] }) => void,
): void {
  if (!mode.career) return then(request, { isNext: false, notes: [] });
  const { ladder, locked } = mode.career;
  withFeats(context, mode, (feats, career) => {
    const next = career.nextRung(feats);
    // A seed must give everyone the same board, whatever their record.
    const isShared = request.seed !== undefined || request.daily;
    const rung = Number(
      request.options?.[ladder] ?? (isShared ? mode.options[ladder].usual : next),
    );
    const notes = locked && rung > next ? [locked] : [];
    const options = { ...request.options, [ladder]: rung };
    const isPractice = request.isPractice ?? notes.length > 0;
    then({ ...request, options, isPractice }, { isNext: rung === next, notes });
  });
}

/** The same options, but for those that the record or the date decided. */
export function optionsToPlayAgain(
  mode: Mode,
  options: Options,
  climbs: boolean,
  daily?: string,
): Options {
  const ofDay = (daily === undefined ? undefined : mode.optionsOfDay?.(daily)) ?? {};
  const isKept = (name: string): boolean =>
    !(name in ofDay) && !(climbs && name === mode.career?.ladder);
  return Object.fromEntries(Object.entries(options).filter(([name]) => isKept(name)));
}
