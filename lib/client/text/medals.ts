import type { Result } from '../../core/result';
import {
  byline,
  costText,
  medalFor,
  MEDALS,
  parText,
  silverLimit,
  type Medal,
} from '../../games/level';
import type { Mode } from '../../games/mode';
import type { Save } from '../../games/save';
import type { Best, Clearance } from '../../session/level-bests';
import { medalsIn, type MedalCount, type PackCover, type PackLevel } from '../../session/levels';
import type { Heading } from '../../session/save-summary';
import { aloud, both, composed, joined, phrase, type Phrase, type Words } from '../../text/phrase';
import type { Span } from '../../ui/frame';
import { BOLD, Ink, Look } from '../../ui/style';

const MEDAL_NAMES: Readonly<Record<Medal, Phrase>> = {
  gold: both('gold', 'oro'),
  silver: both('silver', 'plata'),
  bronze: both('bronze', 'bronce'),
};

/** Each has a word, so that none is told by its colour alone. */
export const MEDAL_LOOKS: Readonly<Record<Medal, Span>> = {
  gold: [phrase`● ${MEDAL_NAMES.gold}`, Ink.yellow | BOLD],
  silver: [phrase`● ${MEDAL_NAMES.silver}`, Ink.plain | BOLD],
  bronze: [phrase`● ${MEDAL_NAMES.bronze}`, Ink.orange],
};

/** "Medals: 2 gold, 0 silver, 1 bronze" */
export function describeMedals(count: MedalCount): Phrase {
  const each = MEDALS.map(
    (medal) => phrase`${count[medal]} ${both('', 'de ')}${MEDAL_NAMES[medal]}`,
  );
  return phrase`${both('Medals', 'Medallas')}: ${joined(each, ', ')}`;
}

/** For a voice: the medal, or that the level is cleared if it has no par. */
export function prizeName(medal: Medal | undefined): Phrase {
  return medal ? MEDAL_NAMES[medal] : both('cleared', 'superado');
}

export function headingOf({ title, author }: PackCover): Words {
  return author === undefined ? title : joined([title, byline(author)], ', ');
}

/** Who made a level, and what each medal takes. Empty if it says neither. */
export function briefOf({ mode, author, par }: Heading): Phrase {
  const credit = author === undefined ? [] : [both(`By ${author}.`, `De ${author}.`)];
  if (par === undefined || !mode.levels) return joined(credit, ' ');
  const costs = [par, silverLimit(par)].map((cost) => costText(mode, cost));
  const goal = composed(costs, ([gold, silver], language) =>
    language === 'en'
      ? `Win in ${gold} for gold, or ${silver} for silver.`
      : `Gana en ${gold} para el oro, o en ${silver} para la plata.`,
  );
  return joined([...credit, goal], ' ');
}

/** Follows a medal that was won after seeing the level's first move or its solution. */
export function helpMark(isHelped: boolean): Words {
  return isHelped ? both(', with help', ', con ayuda') : '';
}

/** Stands for `helpMark` in a column, which has no room for words. */
export const HELPED = '*';

export function medalInList(medal: Medal, { isHelped }: Best): Span {
  const [name, look] = MEDAL_LOOKS[medal];
  return [phrase`${name}${isHelped ? HELPED : ''}`, look];
}

function medalWon(medal: Medal, isHelped: boolean): Span {
  const [shown, look] = MEDAL_LOOKS[medal];
  const spoken = phrase`${both('You win', 'Medalla de')} ${MEDAL_NAMES[medal]}`;
  return [phrase`${aloud(shown, spoken)}${helpMark(isHelped)}`, look];
}

export function yourBest(mode: Mode, cost: number): Phrase {
  return phrase`${both('Your best:', 'Tu récord:')} ${costText(mode, cost)}`;
}

/** For the result of a try. A trial has no best to compare with. */
export function describeClearance(
  { mode, par }: Save,
  result: Result<Clearance, Phrase>,
  isTrial: boolean,
): Span[] {
  if (!result.ok)
    return [[phrase`${both('No medal:', 'Sin medalla:')} ${result.error}.`, Look.warning]];
  const { cost, before, isHelped } = result.value;
  const medal = medalFor(cost, par);
  const against = par === undefined ? '' : phrase` · ${parText(mode, par)}`;
  const best: Span =
    before !== undefined && before <= cost
      ? [yourBest(mode, before), Look.quiet]
      : [both('A new best!', '¡Nuevo récord!'), Look.good];
  return [
    [phrase`${costText(mode, cost)}${against}`, Look.strong],
    ...(medal ? [medalWon(medal, isHelped)] : []),
    ...(isTrial ? [] : [best]),
  ];
}

/** "3/24 cleared", or "…/24 cleared" while they are being counted. */
export function clearedOf(cleared: number | undefined, all: number): Words {
  return phrase`${cleared ?? '…'}/${all} ${both('cleared', 'superados')}`;
}

export function clearedIn(levels: readonly PackLevel[]): Words {
  return clearedOf(levels.filter(({ best }) => best).length, levels.length);
}

/** How many of each medal have been won, if there is room to say, and how many levels cleared. */
export function progressIn(levels: readonly PackLevel[], hasRoom: boolean): Span[] {
  const count = medalsIn(levels);
  const medals = MEDALS.filter((medal) => hasRoom && count[medal] > 0).map((medal): Span => {
    const [name, look] = MEDAL_LOOKS[medal];
    return [phrase`${name} ${count[medal]}  `, look];
  });
  return [...medals, [clearedIn(levels), Look.quiet]];
}
