import type { Result } from '../../core/result';
import { medalFor, MEDALS, silverLimit, type Medal } from '../../games/level';
import { costText, parText } from '../../games/level-text';
import type { Mode } from '../../games/mode';
import type { Save } from '../../games/save';
import type { Clearance } from '../../session/level-bests';
import { medalsIn, type PackLevel } from '../../session/levels';
import { both, joined, phrase, type Phrase, type Words } from '../../text/phrase';
import type { Span } from '../../ui/frame';
import { BOLD, Ink, Look } from '../../ui/style';

/** Each has a word, so that none is told by its colour alone. */
export const MEDAL_LOOKS: Readonly<Record<Medal, Span>> = {
  gold: [both('● gold', '● oro'), Ink.yellow | BOLD],
  silver: [both('● silver', '● plata'), Ink.plain | BOLD],
  bronze: [both('● bronze', '● bronce'), Ink.orange],
};

/** Who made a level, and what each medal takes. Empty if it says neither. */
export function briefOf({ mode, author, par }: Save): Phrase {
  const credit = author === undefined ? [] : [both(`By ${author}.`, `De ${author}.`)];
  if (par === undefined || !mode.levels) return joined(credit, ' ');
  const [gold, silver] = [par, silverLimit(par)].map((cost) => phrase`${costText(mode, cost)}`);
  const goal = both(
    `Win in ${gold.en} for gold, or ${silver.en} for silver.`,
    `Gana en ${gold.es} para el oro, o en ${silver.es} para la plata.`,
  );
  return joined([...credit, goal], ' ');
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
  const { cost, before } = result.value;
  const medal = medalFor(cost, par);
  const against = par === undefined ? '' : phrase` · ${parText(mode, par)}`;
  const best: Span =
    before !== undefined && before <= cost
      ? [yourBest(mode, before), Look.quiet]
      : [both('A new best!', '¡Nuevo récord!'), Look.good];
  return [
    [phrase`${costText(mode, cost)}${against}`, Look.strong],
    ...(medal ? [MEDAL_LOOKS[medal]] : []),
    ...(isTrial ? [] : [best]),
  ];
}

/** "3/24 cleared" */
export function clearedIn(levels: readonly PackLevel[], isTerse: boolean): Words {
  const share = `${levels.filter(({ best }) => best).length}/${levels.length}`;
  return isTerse ? share : phrase`${share} ${both('cleared', 'superados')}`;
}

/** How many of each medal have been won, if there is room to say, and how many levels cleared. */
export function progressIn(levels: readonly PackLevel[], hasRoom: boolean): Span[] {
  const count = medalsIn(levels);
  const medals = MEDALS.filter((medal) => hasRoom && count[medal] > 0).map((medal): Span => {
    const [name, look] = MEDAL_LOOKS[medal];
    return [phrase`${name} ${count[medal]}  `, look];
  });
  return [...medals, [clearedIn(levels, false), Look.quiet]];
}
