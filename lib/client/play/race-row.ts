import type { Mode } from '../../games/mode';
import type { ScoreRow } from '../../repository/scores/score-rows';
import { hasLiveSeed, noteSecretsShown, reasonToHide } from '../../session/fair-play';
import { ghostOfRow } from '../../session/ghosts';
import type { GameRequest } from '../../session/new-save';
import { both, type Phrase } from '../../text/phrase';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { tell } from '../kit/dialog';
import { afterReading } from '../kit/waiting';
import { GhostRace } from './ghost-race';
import { startRace } from './launch';

export const RACE = both('race', 'retar');

/** Flies the board of a table's row, with that row's flight as the ghost. */
export function raceRow(context: ClientContext, mode: Mode, row: ScoreRow): void {
  const { screens, storage, tasks } = context;
  const { ghosts } = mode;
  const refuse = (reason: Phrase): void => tell(screens, mode.game.title, [[reason, Look.warning]]);
  if (!ghosts) return;
  afterReading(context, ghostOfRow, [storage.scores.place, mode, row], (found) => {
    if (!found.ok) return refuse(found.error);
    const { options, seed, daily, course, mayGoOn } = found.value;
    // The id is left out, so that even the player's own row is hidden while their try is open.
    const secret = reasonToHide({ mode, daily }, storage, tasks.date());
    if (secret) return refuse(secret);
    const noted = mayGoOn ? noteSecretsShown(storage, found.value) : undefined;
    if (noted?.ok === false) return refuse(noted.error);
    // As a daily game, its seed stays out of the result, of files and of spectators' sight.
    const request: GameRequest = hasLiveSeed(storage, found.value, tasks.date())
      ? { options, daily: true, day: daily, secretSeed: seed, isPractice: true }
      : { options, seed };
    startRace(context, mode, request, new GhostRace(ghosts, { name: row.name, course }));
  });
}
