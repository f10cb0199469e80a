import { fail, ok } from '../../core/result';
import { both, phrase } from '../../text/phrase';
import type { View } from '../board';
import type { Game, Verdict } from '../game';
import { soupFormat, soupNotation } from './format';
import { NUMBER_COUNT } from './geometry';
import { drawPoster, manual } from './guide';
import { foundCount, soupRules, type SoupEvent, type SoupMove, type SoupState } from './rules';
import { SoupBoard } from './board';
import { INK, points, TITLE } from './text';

function verdict({ state }: View<SoupState>): Verdict {
  const [found, left] = [foundCount(state), NUMBER_COUNT - foundCount(state)];
  const score = both(`Score: ${state.score}`, `Puntaje: ${state.score}`);
  const tries = both(
    `Hits ${state.hits}, misses ${state.misses}`,
    `Aciertos ${state.hits}, fallos ${state.misses}`,
  );
  const notFound = both(`Not found: ${left}`, `No encontrados: ${left}`);
  switch (soupRules.outcome(state)) {
    case 'won':
      return { headline: both('YOU WIN!', '¡GANASTE!'), tone: 'good', details: [score, tries] };
    case 'lost':
      return {
        headline: both('YOU LOSE', 'PERDISTE'),
        tone: 'bad',
        details: [score, tries, notFound],
      };
    default: {
      const details = [score, both(`Found: ${found}`, `Encontrados: ${found}`), notFound];
      return { headline: TITLE, tone: 'strong', details };
    }
  }
}

export const soup: Game<SoupState, SoupMove, SoupEvent> = {
  keyword: both('soup', 'sopa'),
  title: TITLE,
  tagline: both('Seven numbers in a sea of digits.', 'Siete números en un mar de cifras.'),
  ink: INK,
  saveFile: 'Juego.txt',
  tableFile: 'Listado.txt',
  rules: soupRules,
  notation: soupNotation,
  format: soupFormat,
  options: [],
  asksNameFirst: true,
  humanSeats: () => [1],
  practiceReason: (state) =>
    state.numbers.some((number) => number.hints > 0) ? both('a hint', 'una pista') : undefined,
  score: (state) =>
    soupRules.outcome(state) === 'won'
      ? ok(state.score)
      : fail(both('only a win counts', 'solo cuenta ganar')),
  progress: (state) => phrase`${points(state.score)}, ${foundCount(state)}/${NUMBER_COUNT}`,
  verdict,
  createBoard: (view) => new SoupBoard(view),
  pace: () => 900,
  manual,
  drawPoster,
};
