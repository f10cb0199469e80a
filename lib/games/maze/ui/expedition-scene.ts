import { allOf, both, counted, phrase, type Phrase, type Words } from '../../../text/phrase';
import type { Span } from '../../../ui/frame';
import { Ink, Look } from '../../../ui/style';
import { RELIC_NAMES, RIVAL_NAMES } from '../format/expedition';
import {
  HANDICAP_TEXTS,
  PROLOGUE,
  REGION_TEXTS,
  RELIC_TEXTS,
  RIVAL_TEXTS,
} from '../format/expedition-text';
import { ABILITY_TEXTS, describeKind, HERO_NAMES } from '../format/hero-names';
import { isHero, isRelic, laneOf, type ExpeditionEvent } from '../rules/expedition';
import { forcesOf } from '../rules/expedition-deal';
import {
  handicapsAt,
  isChampionsStop,
  livesAt,
  phaseOf,
  placeIn,
  regionAt,
  rivalIn,
  STOPS_A_REGION,
  type Choice,
  type ExpeditionView,
  type Place,
} from '../rules/expedition-state';
import { SAFE_TURNS } from '../rules/heroes';
import { flagCounts, majorityOf, TEAM_SIZE } from '../rules/heroes-state';
import type { Relic } from '../rules/perks';

// What an expedition shows between its matches. The board draws it, and the narrator says it.

interface Offer {
  readonly choice: Choice;
  readonly label: Words;
  readonly about: Words;
  /** A few words beside the label. */
  readonly note?: Words;
}

export interface Scene {
  readonly heading: Words;
  readonly story: readonly Span[];
  readonly offers: readonly Offer[];
}

/** Relics that make each other better. */
const PARTNERS: Readonly<Partial<Record<Relic, readonly Relic[]>>> = {
  bell: ['mask', 'lasso', 'pole', 'drum', 'lodestone'],
  drum: ['mask', 'lasso', 'hourglass', 'hammer', 'icicle'],
  gong: ['lodestone', 'mask', 'lasso'],
  hourglass: ['mask', 'icicle', 'gloves'],
  spyglass: ['mask', 'lasso', 'icicle'],
};

const STORY = Ink.plain;
const SPEECH = Ink.orange;

const HARDER = both('harder', 'más difícil');
const CHAMPION = both('champion', 'campeón');
const PUZZLE = both('A puzzle', 'Un acertijo');
const CAMP = both('A camp', 'Un campamento');

/** The first tier is the tutorial: each idea is explained where it is first met. */
export function isTutorial({ tier }: ExpeditionView): boolean {
  return tier === 1;
}

export function livesLeft(view: ExpeditionView): Phrase {
  return counted(livesAt(view) - view.defeats, both('life', 'vida'), both('lives', 'vidas'));
}

function describeRelic(relic: Relic): Phrase {
  return phrase`${RELIC_NAMES[relic]}: ${RELIC_TEXTS[relic]}`;
}

export function nameOfPlace(place: Place, stop: number): Phrase {
  if (place.kind !== 'match') return place.kind === 'camp' ? CAMP : PUZZLE;
  const rank = isChampionsStop(stop) ? CHAMPION : place.isHard && HARDER;
  return phrase`${RIVAL_TEXTS[place.rival].title}${rank ? phrase` (${rank})` : ''}`;
}

function aboutPlace(view: ExpeditionView, place: Place): Phrase {
  if (place.kind === 'camp')
    return both(
      'Win back a life, or take on a hero. There is no relic.',
      'Recupera una vida o recluta a un héroe. No hay reliquia.',
    );
  if (place.kind === 'puzzle')
    return both(
      'Take every flag in par turns, for a prize. Failing costs no life.',
      'Recoge todas las banderas en el par y gana un premio. Fallar no cuesta vidas.',
    );
  const { team, relics } = forcesOf(view, view.stop, place);
  const forces = allOf([
    ...team.map((kind) => HERO_NAMES[kind]),
    ...relics.map((one) => RELIC_NAMES[one]),
  ]);
  const prize = place.isHard ? both(' A rarer prize.', ' Mejor premio.') : '';
  return phrase`${RIVAL_TEXTS[place.rival].habit} ${both('Brings:', 'Trae:')} ${forces}.${prize}`;
}

function offerOf(view: ExpeditionView, choice: Choice): Offer {
  const { team, defeats, roads, stop } = view;
  if (isRelic(choice)) {
    const partner = view.relics.find(
      (one) => PARTNERS[one]?.includes(choice) || PARTNERS[choice]?.includes(one),
    );
    const note = partner && phrase`${both('works with', 'combina con')} ${RELIC_NAMES[partner]}`;
    return { choice, label: RELIC_NAMES[choice], about: RELIC_TEXTS[choice], note };
  }
  if (isHero(choice)) {
    const name = HERO_NAMES[choice];
    const leaver = team.at(TEAM_SIZE - 1);
    const label = leaver
      ? phrase`${name} ${both('in place of', 'en vez de')} ${HERO_NAMES[leaver]}`
      : phrase`${team.length > 0 ? both('Recruit: ', 'Reclutar: ') : ''}${name}`;
    return {
      choice,
      label,
      about: describeKind(choice),
      note: leaver ? undefined : ABILITY_TEXTS[choice],
    };
  }
  if (choice === 'onward') return { choice, label: both('Go on', 'Seguir'), about: '' };
  if (choice === 'rest') {
    const about =
      defeats > 0
        ? both('Win back a life.', 'Recuperas una vida.')
        : both(
            'You have all your lives, so this only passes the stop.',
            'Tienes todas tus vidas, así que solo pasas la etapa.',
          );
    return { choice, label: both('Rest', 'Descansar'), about };
  }
  const place = roads[stop][laneOf(choice)];
  return { choice, label: nameOfPlace(place, stop), about: aboutPlace(view, place) };
}

function speech(view: ExpeditionView, line: 'before' | 'beaten' | 'winning'): Span[] {
  const rival = rivalIn(view);
  if (!rival) return [];
  const { en, es } = RIVAL_TEXTS[rival][line];
  return [[phrase`${RIVAL_NAMES[rival]}: ${both(`“${en}”`, `«${es}»`)}`, SPEECH]];
}

function storyOfRoad(view: ExpeditionView): Span[] {
  const { stop } = view;
  if (stop % STOPS_A_REGION === 0) return [[REGION_TEXTS[regionAt(stop).name].arrival, STORY]];
  if (isChampionsStop(stop))
    return [
      [
        both(
          'One road leads out of here, and a champion holds it.',
          'De aquí solo sale un camino, y lo guarda un campeón.',
        ),
        STORY,
      ],
    ];
  const tip = both(
    'The road forks. Look at each way before you choose one.',
    'El camino se bifurca. Mira cada ramal antes de elegir.',
  );
  return [[tip, STORY]];
}

function storyOfSetback(view: ExpeditionView): Span[] {
  if (!view.match)
    return [[both('The puzzle keeps its prize.', 'El acertijo se queda con su premio.'), STORY]];
  const next = isChampionsStop(view.stop)
    ? both('You must beat a champion to pass.', 'Para pasar hay que vencer al campeón.')
    : both('You go on with no prize.', 'Sigues sin premio.');
  return [
    ...speech(view, 'winning'),
    [phrase`${both('You lose a life.', 'Pierdes una vida.')} ${next}`, Look.warning],
  ];
}

/** Undefined during a match or a puzzle, and at the end. */
export function sceneOf(view: ExpeditionView): Scene | undefined {
  const offers = view.choices.map((choice) => offerOf(view, choice));
  const scene = (heading: Phrase, story: Span[]): Scene => ({ heading, story, offers });
  switch (phaseOf(view)) {
    case 'hero':
      return scene(both('Choose a hero', 'Elige un héroe'), [[PROLOGUE, STORY]]);
    case 'road':
      return scene(both('Choose your way', 'Elige tu camino'), storyOfRoad(view));
    case 'camp':
      return scene(CAMP, [
        [
          both(
            'A fire, some tea, and strangers who ask no questions.',
            'Una hoguera, té y desconocidos que no hacen preguntas.',
          ),
          STORY,
        ],
      ]);
    case 'prize': {
      const opened = both(
        'The last flag turns like a key, and a chest opens.',
        'La última bandera gira como una llave y se abre un cofre.',
      );
      return scene(
        both('Choose a prize to keep', 'Elige un premio'),
        view.match ? speech(view, 'beaten') : [[opened, STORY]],
      );
    }
    case 'setback':
      return scene(both('A setback', 'Un revés'), storyOfSetback(view));
    default:
      return undefined;
  }
}

function ruleOf({ stop }: ExpeditionView): Span {
  return [REGION_TEXTS[regionAt(stop).name].rule, Look.text];
}

/** Shown as a match begins. */
export function introductionOf(view: ExpeditionView): Omit<Scene, 'offers'> | undefined {
  const { match, stop } = view;
  const place = placeIn(view);
  if (!match || place?.kind !== 'match') return undefined;
  const flags = majorityOf(match);
  const aim = both(`The first to hold ${flags} flags wins.`, `Gana quien reúna ${flags} banderas.`);
  const isFirst = isTutorial(view) && stop === 0;
  return {
    heading: nameOfPlace(place, stop),
    story: [
      ...speech(view, 'before'),
      [RIVAL_TEXTS[place.rival].habit, Look.text],
      isFirst ? [aim, Look.text] : ruleOf(view),
    ],
  };
}

/** "You win, 4 to 2." */
export function verdictOfMatch(view: ExpeditionView): Phrase {
  const [own, rival] = view.match ? flagCounts(view.match) : [];
  const isWon = ['prize', 'won'].includes(phaseOf(view));
  const verdict = isWon ? both('You win', 'Ganas') : both('You lose', 'Pierdes');
  return phrase`${verdict}, ${own} ${both('to', 'a')} ${rival}.`;
}

/** What to say in place of "passes", when a rival lets a turn go by from habit. */
export function restIn(
  view: ExpeditionView,
  [event]: readonly ExpeditionEvent[],
): Phrase | undefined {
  const rival = rivalIn(view);
  // A hero with just `SAFE_TURNS` left has only now thawed, so its pass was forced.
  const isFree = view.match?.teams[1].some(
    ({ frozen, safe }) => frozen === 0 && safe !== SAFE_TURNS,
  );
  return event.kind === 'pass' && event.seat === 2 && rival && isFree
    ? RIVAL_TEXTS[rival].resting
    : undefined;
}

export function lastWordsOf(view: ExpeditionView): Words[] {
  return speech(view, phaseOf(view) === 'won' ? 'beaten' : 'winning').map(([words]) => words);
}

/** The pack's text: the relics, the rival, the region's rule, the heroes and the handicaps. */
export function packOf(view: ExpeditionView): Span[] {
  const place = placeIn(view);
  const section = (title: Words, lines: readonly Words[]): Span[] =>
    lines.length > 0 ? [[title, Look.accent], ...lines.map((line): Span => [line, Look.text])] : [];
  const { name, rule } = REGION_TEXTS[regionAt(view.stop).name];
  const rival =
    place?.kind === 'match'
      ? section(nameOfPlace(place, view.stop), [
          RIVAL_TEXTS[place.rival].habit,
          ...forcesOf(view, view.stop, place).relics.map(describeRelic),
        ])
      : [];
  return [
    ...section(both('Your relics', 'Tus reliquias'), view.relics.map(describeRelic)),
    ...rival,
    ...section(name, [rule]),
    ...section(
      both('Your heroes, before relics are counted', 'Tus héroes, sin contar las reliquias'),
      view.team.map((kind) => describeKind(kind)),
    ),
    ...section(
      both(`Tier ${view.tier}`, `Nivel ${view.tier}`),
      handicapsAt(view).map((one) => HANDICAP_TEXTS[one]),
    ),
  ];
}

export const EXPEDITION_RULES = [
  both(
    'Cross three regions, choosing a road at each stop. A win gives a hero or a relic. A lost match costs one of your three lives, and each region ends with a champion whom you must beat.',
    'Cruza tres regiones y elige un camino en cada etapa. Cada victoria da un héroe o una reliquia. Un duelo perdido cuesta una de tus tres vidas, y cada región acaba con un campeón al que debes vencer.',
  ),
  both(
    'In a match, hold most of the flags to win. On your turn one hero walks up to its speed, and may then use its ability, which reaches through walls. A flag or a trap ends the walk. Every rival has a habit that you can use against them.',
    'Gana el duelo quien reúna más de la mitad de las banderas. En tu turno, un héroe avanza según su velocidad y luego puede usar su poder, que atraviesa paredes. Una bandera o una trampa lo detiene. Cada rival tiene una manía que puedes aprovechar.',
  ),
];
