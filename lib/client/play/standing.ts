import type { RankResult } from '../../session/scorekeeper';
import { both, phrase } from '../../text/phrase';
import type { Span } from '../../ui/frame';
import { Look } from '../../ui/style';

/** The rank that a game reached, or why it has none. */
export function describeStanding(standing: RankResult): Span[] {
  if (!standing.ok) {
    return [[phrase`${both('Not ranked:', 'No puntúa:')} ${standing.error}.`, Look.warning]];
  }
  const { places, isVerified } = standing.value;
  const lines = places.map(({ table, place }): Span => {
    const text = table.isDaily
      ? both(`Rank ${place} of the day`, `Puesto ${place} del día`)
      : both(`Rank ${place} in the top ten`, `Puesto ${place} de la tabla`);
    return [text, Look.accent];
  });
  const mark: Span = isVerified
    ? [both('✓ verified', '✓ verificada'), Look.good]
    : [both('not verified', 'sin verificar'), Look.quiet];
  return [...lines, mark];
}
