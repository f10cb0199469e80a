import type { Standing } from '../../session/scorekeeper';
import { both, phrase } from '../../text/phrase';
import type { Span } from '../../ui/frame';
import { Look } from '../../ui/style';

/** The rank that a game reached, or why it has none. */
export function describeStanding(standing: Standing): Span[] {
  if (!standing.ok) {
    return [[phrase`${both('Not ranked:', 'No puntúa:')} ${standing.error}.`, Look.warning]];
  }
  const { place, isDaily, isVerified } = standing.value;
  const table = isDaily
    ? both('of the day', 'del día')
    : both('of the ten best', 'de los diez mejores');
  const mark: Span = isVerified
    ? [both('✓ verified', '✓ verificada'), Look.good]
    : [both('not verified', 'sin verificar'), Look.quiet];
  return [[phrase`${both('Rank', 'Puesto')} ${place} ${table}`, Look.accent], mark];
}
