import { outcomeFor, type Mode } from '../../games/mode';
import { withDefaults } from '../../games/options';
import { dailyTryOf } from '../../session/fair-play';
import { findUnfinished } from '../../session/find-games';
import type { Player } from '../../session/participant';
import type { Medal } from '../../games/level';
import type { WholeRecord } from '../../session/record/summary';
import { both, phrase, type Words } from '../../text/phrase';
import type { KeyMap } from '../../ui/key-map';
import type { ClientContext } from '../context';
import { shortTitle } from '../text/titles';
import { optionsToPlayAgain } from './career';
import { nextStep, type GameEnding, type NextStep } from './next-step';

/** A next step, as the result shows it. */
export interface Suggestion {
  readonly label: Words;
  readonly take: () => void;
}

/** M for "more", unless it is one of the player's own six letters, and `+`. */
export function suggestionKeys(keys: KeyMap): string[] {
  const isActionKey = keys.actionKey(1) === 'm' || keys.actionKey(2) === 'm';
  return keys.isFree('m') && !isActionKey ? ['m', '+'] : ['+'];
}

interface LevelTry {
  readonly firstMedal?: Medal;
  readonly next?: { readonly title: Words; readonly play: () => void };
  readonly retry: () => void;
}

/** Reads the record, and gives what to do after the game that `player` has finished. */
export function suggest(
  context: ClientContext,
  player: Player,
  level: LevelTry | undefined,
  then: (offer: Suggestion) => void,
): void {
  const { record, storage } = context;
  const { mode, options, seats, finishedGame: game } = player;
  const isAlone = game && seats.length === 1;
  const ending: GameEnding = {
    mode,
    options,
    outcome: isAlone ? outcomeFor(mode, game.state, seats[0]) : undefined,
    isDaily: player.isDaily,
    level: level && { firstMedal: level.firstMedal, hasNext: level.next !== undefined },
  };
  const { met, today } = record;
  if (level) met.levelTries++;
  const stepAfter = ({ modes, dailies }: WholeRecord): NextStep =>
    nextStep(ending, {
      games: new Map(
        modes.map(({ total }) => [total.mode, total.games || Number(met.modes.has(total.mode))]),
      ),
      levels: Math.max(met.levelTries, storage.bests.names().size),
      isDailyDone: (one) =>
        dailies.some((daily) => daily.mode === one && daily.date === today) ||
        dailyTryOf(storage, one, today)?.status === 'over',
    });
  record.read((whole) => {
    const step = stepAfter(whole);
    if (step.kind !== 'mode' || !step.mode.isLong)
      return then(offerOf(context, player, level, step));
    // A long game is in the record only once it ends.
    findUnfinished(context, undefined, (found) => {
      for (const game of found) met.modes.add(game.mode);
      then(offerOf(context, player, level, stepAfter(whole)));
    });
  });
}

function offerOf(
  { navigator, record }: ClientContext,
  { mode, options, givenNames: names }: Player,
  level: LevelTry | undefined,
  step: NextStep,
): Suggestion {
  const nameOf = (one: Mode): Words => shortTitle(one.game, one);
  const retry = (): void => level?.retry();
  switch (step.kind) {
    case 'levels':
      return {
        label: both('Try the levels', 'Prueba los niveles'),
        take: () => navigator.playFirstLevel(mode.game),
      };
    case 'next level':
      return {
        label: phrase`${both('Next level', 'Siguiente')}: ${level?.next?.title ?? ''}`,
        take: () => level?.next?.play(),
      };
    case 'retry':
      return { label: both('Try it again', 'Vuelve a intentarlo'), take: retry };
    case 'better medal':
      return { label: both('Try for silver', 'Intenta ganar la plata'), take: retry };
    case 'harder':
    case 'easier': {
      const { option = '', levels = {} } = mode.rivals ?? {};
      const way =
        step.kind === 'harder'
          ? both('Harder rival', 'Rival más fuerte')
          : both('Easier rival', 'Rival más suave');
      return {
        label: phrase`${way}: ${levels[step.rival]}`,
        take: () =>
          navigator.startGame(mode, { options: { ...options, [option]: step.rival }, names }),
      };
    }
    case 'daily':
      return {
        label: phrase`${both("Today's", 'Partida de hoy:')} ${nameOf(step.mode)}`,
        take: () => navigator.startGame(step.mode, { daily: true }),
      };
    case 'mode':
      return {
        label: step.mode.invitation ?? phrase`${both('Play', 'Juega a')} ${nameOf(step.mode)}`,
        take() {
          const usual = withDefaults(step.mode.options, {}, 'inSetUp');
          record.met.modes.add(step.mode);
          navigator.startOrContinue(step.mode, {
            options: optionsToPlayAgain(step.mode, usual, true),
          });
        },
      };
  }
}
