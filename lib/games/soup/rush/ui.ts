import { both } from '../../../text/phrase';
import type { BoardView } from '../../board';
import type { ModeUi, Summary } from '../../mode-ui';
import { SoupBoard } from '../board';
import { drawPoster, guideTo } from '../guide';
import { narrators } from '../load-narrators';
import { INK } from '../text';
import type { SoupView } from '../view';
import { rushSoup } from './mode';
import type { RushEvent, RushMove } from './rules';
import { RUSH_VARIANT } from './variant';

const TIME_IS_UP = both('TIME IS UP', 'SE ACABÓ EL TIEMPO');

function summary({ state }: BoardView<SoupView>): Summary {
  const details = [
    both(`Found: ${state.hits}`, `Encontrados: ${state.hits}`),
    both(`Misses: ${state.misses}`, `Fallos: ${state.misses}`),
  ];
  if (!state.isOver) return { headline: rushSoup.title, tone: 'strong', details };
  return { headline: TIME_IS_UP, tone: state.hits > 0 ? 'good' : 'bad', details };
}

export const rushUi: ModeUi<SoupView, RushMove, RushEvent> = {
  ink: INK,
  createBoard: (view) => new SoupBoard(view, RUSH_VARIANT),
  createNarrator: (view, say) => narrators().narratorOfRush(view, say),
  summary,
  guide: (keys) => guideTo(RUSH_VARIANT, keys),
  drawPoster,
};
