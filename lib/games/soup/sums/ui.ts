import { both } from '../../../text/phrase';
import { Look } from '../../../ui/style';
import { fullTitleOf } from '../../mode';
import type { ModeUi } from '../../mode-ui';
import { SoupBoard } from '../board';
import { drawPoster, guideTo } from '../guide';
import { narrators } from '../load-narrators';
import type { SoupEvent, SoupMove } from '../rules';
import { summary } from '../summary';
import { INK } from '../text';
import { CLASSIC_VARIANT, type Variant } from '../variant';
import type { ScoredView } from '../view';
import { sumsSoup } from './mode';
import { SUMS_HINTS } from './rules';

const VARIANT: Variant<ScoredView, SoupMove, SoupEvent> = {
  ...CLASSIC_VARIANT,
  title: fullTitleOf(sumsSoup),
  shortTitle: sumsSoup.title,
  goal: both(
    'Work out the seven operations. Each answer has 3 or 4 digits and hides in the board: across, down or diagonally, forwards or backwards. Find them all to win.',
    'Resuelve las siete operaciones. Cada resultado tiene 3 o 4 cifras y se esconde en el tablero: en horizontal, vertical o diagonal, al derecho o al revés. Encuéntralos todos para ganar.',
  ),
  task: both('Find the answer to an operation.', 'Busca el resultado de una operación.'),
  welcome: both(
    "Solve an operation. With Space, mark its answer's first digit, then its last.",
    'Resuelve una operación y marca con Espacio su primera cifra y luego la última.',
  ),
  mostHints: SUMS_HINTS,
};

export const sumsUi: ModeUi<ScoredView, SoupMove, SoupEvent> = {
  ink: INK,
  createBoard: (view) => new SoupBoard(view, VARIANT),
  createNarrator: (view, say) => narrators().narratorOfPoints(view, say, VARIANT),
  summary,
  guide(keys) {
    const page = guideTo(VARIANT, keys);
    const power = [
      ['5^3', Look.strong],
      both('a power: 5 × 5 × 5', 'una potencia: 5 × 5 × 5'),
    ] as const;
    return { ...page, legend: [...page.legend, power] };
  },
  drawPoster,
};
