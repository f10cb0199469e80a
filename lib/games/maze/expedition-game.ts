import { range } from '../../core/lists';
import { fail, ok } from '../../core/result';
import { both, phrase, type Phrase } from '../../text/phrase';
import type { Career, Feats, Mode } from '../mode';
import { expeditionCoach } from './coach/heroes';
import { expeditionFormat, expeditionNotation, RELIC_NAMES, TIER } from './format/expedition';
import { HANDICAP_TEXTS, RELIC_TEXTS, RIVAL_TEXTS } from './format/expedition-text';
import { describeKind, HERO_NAMES } from './format/hero-names';
import { MAZE } from './game';
import { expeditionMark } from './format/marking';
import {
  expeditionRules,
  expeditionView,
  type ExpeditionEvent,
  type ExpeditionMove,
} from './rules/expedition';
import { chooseExpeditionMove } from './rules/expedition-bot';
import {
  handicapsAt,
  HIGHEST_TIER,
  livesAt,
  RIVALS,
  rivalsMet,
  STOPS,
  type ExpeditionOptions,
  type ExpeditionState,
  type ExpeditionView,
  type Journey,
  type Rival,
} from './rules/expedition-state';
import { HERO_KINDS, type HeroKind } from './rules/heroes-state';
import { RELICS } from './rules/perks';

export const EXPEDITION_TITLE = both('Expedition', 'Expedición');
export const TIER_WORD = both('Tier', 'Nivel');

const TIERS = range(HIGHEST_TIER).map((index) => index + 1);
/** A win at a higher tier always scores more, whatever the lives and flags. */
const POINTS = { aTier: 1000, aLife: 100, mostForLead: 99 };

export function stopReached({ tier, stop }: Journey): Phrase {
  return both(
    `tier ${tier}, stop ${stop + 1} of ${STOPS}`,
    `nivel ${tier}, etapa ${stop + 1} de ${STOPS}`,
  );
}

function highestWon(feats: Feats, hero: HeroKind): number {
  return TIERS.findLast((tier) => feats[`${hero}${tier}`]) ?? 0;
}

/** For the record: how many of `all` the player has met, and then a line for each of those. */
function describeMet<Name extends string>(
  feats: Feats,
  title: Phrase,
  all: readonly Name[],
  textsOf: (name: Name) => [name: Phrase, about: Phrase],
): ReturnType<Career<ExpeditionState>['describe']> {
  const met = all.filter((name) => feats[name]).map(textsOf);
  const value = both(`${met.length} of ${all.length}`, `${met.length} de ${all.length}`);
  return [
    { name: title, value, about: '' },
    ...met.map(([name, about]) => ({ name: phrase`  ${name}`, value: '', about })),
  ];
}

const career: Career<ExpeditionState> = {
  featsOf(state, isPractice) {
    const isWon = expeditionRules.outcome(state) === 'won' && !isPractice;
    return [
      ...(isWon ? [`${state.team[0]}${state.tier}`] : []),
      ...rivalsMet(state),
      ...state.relics,
    ];
  },
  ladder: 'tier',
  nextRung: (feats) =>
    Math.min(HIGHEST_TIER, Math.max(...HERO_KINDS.map((hero) => highestWon(feats, hero))) + 1),
  locked: both(
    'Win the tier before this one to open it. Until then it is practice.',
    'Para abrir este nivel, gana el anterior. Hasta entonces es de práctica.',
  ),
  standing(feats, state) {
    const tier = state.tier + 1;
    const isOpened = expeditionRules.outcome(state) === 'won' && tier === career.nextRung(feats);
    const handicap = isOpened ? handicapsAt({ tier }).at(-1) : undefined;
    const open = both(`Tier ${tier} is open`, `Se abre el nivel ${tier}`);
    return handicap && phrase`${open}: ${HANDICAP_TEXTS[handicap]}`;
  },
  describe: (feats) => [
    ...HERO_KINDS.map((hero) => {
      const tier = highestWon(feats, hero);
      const value = tier
        ? both(`won tier ${tier}`, `ganó el nivel ${tier}`)
        : both('no win yet', 'aún sin ganar');
      return { name: HERO_NAMES[hero], value, about: describeKind(hero) };
    }),
    ...describeMet(
      feats,
      both('Rivals met', 'Rivales conocidos'),
      Object.keys(RIVALS) as Rival[],
      (rival) => [RIVAL_TEXTS[rival].title, RIVAL_TEXTS[rival].habit],
    ),
    ...describeMet(feats, both('Relics held', 'Reliquias'), RELICS, (relic) => [
      RELIC_NAMES[relic],
      RELIC_TEXTS[relic],
    ]),
  ],
};

export function pointsOf(state: Journey): number {
  const { tier, defeats, lead } = state;
  const lives = livesAt(state) - defeats;
  return tier * POINTS.aTier + lives * POINTS.aLife + Math.min(lead, POINTS.mostForLead);
}

export const expeditionMaze: Mode<
  ExpeditionOptions,
  ExpeditionState,
  ExpeditionMove,
  ExpeditionEvent,
  ExpeditionView
> = {
  game: MAZE,
  keyword: both('expedition', 'expedicion'),
  title: EXPEDITION_TITLE,
  about: both(
    'Cross Tartaria to bring back the dawn. Beat its rivals, and gather heroes and relics on the way.',
    'Cruza Tartaria para recuperar el alba. Vence a sus rivales y reúne héroes y reliquias por el camino.',
  ),
  tableFile: 'Listado-laberinto-expedicion.txt',
  rules: expeditionRules,
  notation: expeditionNotation,
  format: expeditionFormat,
  options: {
    tier: {
      label: TIER_WORD,
      help: both(
        'A victory opens the next tier, which adds a handicap to those before.',
        'Cada victoria abre el nivel siguiente, que agrega una desventaja a las anteriores.',
      ),
      flag: { name: 'tier', shape: `1-${HIGHEST_TIER}`, type: TIER },
      choices: TIERS.map((tier) => {
        const handicap = handicapsAt({ tier }).at(-1);
        return [tier, handicap ? phrase`${tier}. ${HANDICAP_TEXTS[handicap]}` : String(tier)];
      }),
      usual: 1,
    },
  },
  dealRound: (options, seed) => expeditionRules.start(options, seed),
  asksNameFirst: false,
  isLong: true,
  invitation: both('Join the expedition', 'Sal de expedición'),
  undo: {},
  career,
  marking: { mark: expeditionMark },
  coach: expeditionCoach,
  seatCount: () => 2,
  humanSeats: () => [1],
  view: expeditionView,
  think: (view) => [chooseExpeditionMove(view, 'normal')],
  practiceReason: () => undefined,
  score: (state) =>
    expeditionRules.outcome(state) === 'won'
      ? ok(pointsOf(state))
      : fail(both('only a victory counts', 'solo cuenta una victoria')),
  tally: (state) => ({
    score: expeditionRules.outcome(state) === 'won' ? pointsOf(state) : state.lead,
    progress: state.stop,
    figures: [[both('stop', 'etapa'), state.stop + 1]],
  }),
  progress: stopReached,
  pace: ({ match, puzzle }) => (match || puzzle ? 600 : 1500),
};
