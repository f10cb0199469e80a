import { both, type Words } from '../../../text/phrase';
import { pointerSample } from '../../../ui/camera';
import type { Hint } from '../../../ui/hints';
import type { KeyMap } from '../../../ui/key-map';
import type { LegendEntry, Page } from '../../../ui/page';
import { BOLD } from '../../../ui/style';
import { ABILITY_TEXTS, DISARMS, initialOf } from '../format/hero-names';
import { HERO_KINDS, LAST_ROUND } from '../rules/heroes-state';
import { HEROES_LEGEND, rosterOf } from '../ui/heroes-text';
import { EXIT_MARK, LEGEND, pieceGlyph, SIDE_INKS, TILE_LOOKS } from '../ui/text';
import { EXPEDITION_RULES } from '../ui/expedition-scene';
import { GIVE_UP, PUZZLE_RULES } from '../ui/puzzle-text';
import { HERO_SPRITES } from '../ui/sprites';
import { packKey } from './expedition';
import { abilityKey, PANELS_KEY } from './heroes';
import { giveUpKey } from './puzzle';
import { DARK } from './shadows';

const PHONE_KEYS: readonly Hint[] = [
  ['0', both('walk on to a junction', 'seguir hasta un cruce')],
  ['tap', both('on a piece of yours: pick it', 'en una ficha tuya: elegirla')],
];

const POINTERS: readonly LegendEntry[] = [
  [pointerSample(TILE_LOOKS.flag[1]), both('a flag out of sight', 'bandera fuera de la vista')],
  [
    pointerSample(TILE_LOOKS.exit[1], EXIT_MARK),
    both('an exit out of sight', 'salida fuera de la vista'),
  ],
  [
    pointerSample(SIDE_INKS[2], pieceGlyph(2, true, false)),
    both('a rival out of sight', 'rival fuera de la vista'),
  ],
];

const WALKING_KEYS: readonly Hint[] = [
  ['space', both('walk on to a junction', 'seguir hasta un cruce')],
  ['shift ←↑↓→', both('set off to a junction', 'ir hasta un cruce')],
  ['', both('or click where to go', 'o haz clic en el destino')],
];

export function classicGuide(keys: KeyMap): Omit<Page, 'title'> {
  return {
    paragraphs: [
      both(
        'Race through a maze of Tartaria: the first to take 4 of the 7 flags wins.',
        'Compite en un laberinto de Tartaria: gana quien reúna 4 de las 7 banderas.',
      ),
      both(
        'Each side has five numbered pieces, and a turn is one step with one of them. The highlighted piece is the one that will move. Changing piece is free, so pick the one nearest to a flag.',
        'Cada jugador tiene cinco fichas numeradas, y un turno es un paso con una de ellas. La ficha resaltada es la que se moverá. Cambiar de ficha es gratis: elige la que esté más cerca de una bandera.',
      ),
      both(
        'A trap fires once and is gone; () shows where a trap took a piece from. The exit ends the game at once, and whoever has more flags wins.',
        'Cada trampa actúa una vez y desaparece; () marca de dónde sacó a una ficha. La salida termina la partida al instante, y gana quien tenga más banderas.',
      ),
    ],
    legend: LEGEND,
    keys: duelKeys(keys),
    phoneKeys: PHONE_KEYS,
    pointers: POINTERS,
  };
}

function duelKeys(keys: KeyMap): Hint[] {
  return [
    [`←↑↓→ ${keys.movementLabel}`, both('take a step', 'dar un paso')],
    ...WALKING_KEYS,
    [
      `${keys.actionLabel(1)}, ${keys.actionLabel(2)}`,
      both('player 1, 2: next piece', 'jugador 1, 2: otra ficha'),
    ],
    ['tab, 1-5', both('pick one of your pieces', 'elegir una ficha tuya')],
    ['n', both('new maze, before a step', 'otro mapa, al empezar')],
    ['escape', both('save or leave', 'guardar o salir')],
  ];
}

export function shadowsGuide(keys: KeyMap): Omit<Page, 'title'> {
  return {
    paragraphs: [
      both(
        'Night has fallen on Tartaria. The first to take 10 of the 19 flags wins.',
        'Es de noche en Tartaria. Gana quien reúna 10 de las 19 banderas.',
      ),
      both(
        'A turn is one step with one of your five pieces. Flags glow, but walls, traps and your rival show only along straight lines from your pieces. What you have seen stays dimly drawn. Either exit ends the game, and whoever has more flags wins.',
        'Un turno es un paso con una de tus cinco fichas. Las banderas brillan, pero las paredes, las trampas y el rival solo se ven en línea recta desde tus fichas. Lo que ya has visto queda dibujado más tenue. Si alguien toma una de las dos salidas, gana quien tenga más banderas.',
      ),
      both(
        'The left half mirrors the right, except for the traps. So what you see on one side tells you the other, and each rival piece starts opposite one of yours. The exits are at the top and bottom centre.',
        'Salvo por las trampas, cada mitad es el reflejo de la otra: lo que ves en un lado te descubre el otro, y cada ficha rival empieza frente a una tuya. Las salidas están arriba y abajo, en el centro.',
      ),
    ],
    legend: DARK.legend,
    keys: duelKeys(keys),
    phoneKeys: PHONE_KEYS,
    pointers: POINTERS,
  };
}

export function heroesGuide(keys: KeyMap): Omit<Page, 'title'> {
  return {
    paragraphs: [
      both(
        'Lead three heroes of Tartaria. The first to hold 9 of the 17 flags wins.',
        'Guía a tres héroes de Tartaria. Gana quien reúna 9 de las 17 banderas.',
      ),
      both(
        `On your turn one hero walks up to its speed, and may then use its ability, which reaches through walls. A flag or a trap ends the walk. In round 1, whoever moves first walks less, to keep it fair. If the flags or the ${LAST_ROUND} rounds run out, the most flags win; in a tie, the hero who carries most.`,
        `En tu turno, un héroe avanza según su velocidad y luego puede usar su poder, que atraviesa paredes. Una bandera o una trampa lo detiene. En la ronda 1, quien mueve antes avanza menos, por justicia. Si se acaban las banderas o las ${LAST_ROUND} rondas, gana quien tenga más; desempata el héroe que lleve más.`,
      ),
      both(
        'In the panel, ✓ is an ability that is ready, and a number is the turns until it is. A hero in (brackets) was just frozen or robbed, so it is safe.',
        'En el panel, ✓ es un poder listo y un número, los turnos que le faltan. Un héroe (entre paréntesis) está a salvo porque acaban de congelarlo o robarle.',
      ),
    ],
    legend: [
      ...HERO_KINDS.map((kind): LegendEntry => [
        [initialOf(kind), SIDE_INKS[1] | BOLD, HERO_SPRITES[kind]],
        ABILITY_TEXTS[kind],
      ]),
      ...HEROES_LEGEND,
    ],
    longLegend: [...rosterOf((kind) => ABILITY_TEXTS[kind]), ...HEROES_LEGEND],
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

/** The heroes' page, with other rules, and `keys` in place of those for walking on and for a new maze. */
function guideOnHeroes(
  keyMap: KeyMap,
  paragraphs: readonly Words[],
  keys: Hint[],
): Omit<Page, 'title'> {
  const guide = heroesGuide(keyMap);
  const kept = guide.keys.filter((hint) => hint[0] !== 'n' && hint !== WALKING_KEYS[1]);
  return { ...guide, paragraphs, keys: kept.toSpliced(-1, 0, ...keys) };
}

export function puzzleGuide(keys: KeyMap): Omit<Page, 'title'> {
  const guide = guideOnHeroes(keys, PUZZLE_RULES, [
    ['n', both('another attempt', 'otro intento')],
    [giveUpKey(keys), GIVE_UP],
  ]);
  const legend = guide.legend.map(([sample, meaning]): LegendEntry => [
    sample,
    meaning === ABILITY_TEXTS.trapper ? DISARMS : meaning,
  ]);
  const roster = rosterOf((kind) => (kind === 'trapper' ? DISARMS : ABILITY_TEXTS[kind]));
  const rival: LegendEntry = [
    ['■►', SIDE_INKS[2] | BOLD],
    both('a rival with a flag', 'rival con bandera'),
  ];
  return { ...guide, legend: [...legend, rival], longLegend: [...roster, ...HEROES_LEGEND, rival] };
}

export function expeditionGuide(keys: KeyMap): Omit<Page, 'title'> {
  return guideOnHeroes(keys, EXPEDITION_RULES, [
    [packKey(keys), both('relics, habits and rules', 'reliquias y reglas')],
  ]);
}
