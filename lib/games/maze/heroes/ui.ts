import { both } from '../../../text/phrase';
import type { KeyMap } from '../../../ui/key-map';
import type { LegendEntry, Page } from '../../../ui/page';
import { BOLD, INVERSE, Look } from '../../../ui/style';
import type { ModeUi } from '../../mode-ui';
import { PHONE_KEYS, POINTERS, posterOf, WALKING_KEYS } from '../guide';
import { INK, SIDE_INKS } from '../text';
import { HeroesBoard } from './board';
import { abilityKey, PANELS_KEY } from './keys';
import { HERO_KINDS } from './roster';
import { LAST_ROUND, type HeroesEvent, type HeroesMove, type HeroesState } from './state';
import { summary } from './summary';
import { ABILITY_TEXTS, LEGEND, letterOf, REACHABLE } from './text';

function guide(keys: KeyMap): Omit<Page, 'title'> {
  return {
    paragraphs: [
      both(
        'Lead three heroes of Tartaria. The first to hold 9 of the 17 flags wins.',
        'Guía a tres héroes de Tartaria. Gana quien reúna 9 de las 17 banderas.',
      ),
      both(
        `On your turn one hero walks up to its speed, and may then use its ability, which reaches through walls. A flag or a trap ends the walk. If the flags or the ${LAST_ROUND} rounds run out, the most flags win; in a tie, the hero who carries most.`,
        `En tu turno, un héroe avanza según su velocidad y luego puede usar su poder, que atraviesa paredes. Una bandera o una trampa lo detiene. Si se acaban las banderas o las ${LAST_ROUND} rondas, gana quien tenga más; desempata el héroe que lleve más.`,
      ),
      both(
        'In the panel, ✓ is an ability that is ready, and a number is the turns until it is. A hero in (brackets) was just frozen or robbed, so it is safe.',
        'En el panel, ✓ es un poder listo y un número, los turnos que le faltan. Un héroe (entre paréntesis) está a salvo porque acaban de congelarlo o robarle.',
      ),
    ],
    legend: [
      ...HERO_KINDS.map((kind): LegendEntry => [
        [letterOf(kind), Look.strong],
        ABILITY_TEXTS[kind],
      ]),
      ...LEGEND,
    ],
    keys: [
      [`←↑↓→ ${keys.movementLabel}`, both('walk, or aim', 'avanzar o apuntar')],
      ...WALKING_KEYS,
      [abilityKey(keys), both('aim the ability', 'apuntar con el poder')],
      ['enter', both('play the turn', 'jugar el turno')],
      ['tab, 1-3', both('another hero', 'otro héroe')],
      ['n', both('new maze, while picking', 'otro mapa, al elegir')],
      ['escape', both('cancel, save or leave', 'cancelar, guardar, salir')],
    ],
    phoneKeys: [...PHONE_KEYS, [PANELS_KEY, both('show the teams', 'ver los equipos')]],
    pointers: POINTERS,
  };
}

const POSTER = [
  '###############',
  '#G***#..F..#.Y#',
  '###*##.#.#.#.##',
  '#B.*F.s..#...F#',
  '###############',
];

export const heroesUi: ModeUi<HeroesState, HeroesMove, HeroesEvent> = {
  ink: INK,
  createBoard: (view) => new HeroesBoard(view),
  createNarrator(view, say) {
    const { HeroesNarrator } = require('./plain/narrator') as typeof import('./plain/narrator');
    return new HeroesNarrator(view, say);
  },
  summary,
  guide,
  drawPoster: posterOf(POSTER, {
    G: ['●G', SIDE_INKS[1] | BOLD | INVERSE],
    Y: ['■Y', SIDE_INKS[2] | BOLD],
    B: ['▲B', SIDE_INKS[3] | BOLD],
    '*': [REACHABLE[0], SIDE_INKS[1]],
  }),
};
