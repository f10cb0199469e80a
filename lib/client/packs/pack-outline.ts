import { costText } from '../../games/level';
import type { Best } from '../../session/level-bests';
import { medalsIn, type Pack, type PackLevel } from '../../session/levels';
import { both, joined, phrase, type Phrase } from '../../text/phrase';
import { figuresAloud } from '../../text/spoken-figures';
import type { PlainCommand, Outline, Say } from '../../ui/outline';
import { aboutAction } from '../menus/form';
import {
  briefOf,
  clearedIn,
  describeMedals,
  headingOf,
  prizeName,
  REPLAY_BEST,
  yourBest,
} from './medals';

interface Actions {
  readonly play: (level: PackLevel) => void;
  readonly replay: (best: Best) => void;
}

/**
 * The levels are lines and not choices, which would all be said again after each level. This way
 * the player who comes back hears only what has changed.
 */
export function outlinePack(
  pack: Pack,
  next: PackLevel | undefined,
  { play, replay }: Actions,
): Outline {
  const { levels } = pack;
  const range = both(`a number from 1 to ${levels.length}`, `un número del 1 al ${levels.length}`);
  const numbered = (text: string): PackLevel | undefined =>
    /^\d+\.?$/.test(text) ? levels[parseInt(text) - 1] : undefined;
  const onLevel = (run: (level: PackLevel, say: Say) => void) => (number: string, say: Say) => {
    const level = numbered(number);
    if (level) run(level, say);
    else say(phrase`${both('That needs', 'Hace falta')} ${range}.`);
  };
  const commands: PlainCommand[] = [
    {
      name: both('next', 'siguiente'),
      does: both('play the next level', 'jugar el nivel siguiente'),
      run: () => next && play(next),
    },
    { ...aboutAction(), argument: 'N', run: onLevel(tellAbout) },
    {
      ...REPLAY_BEST,
      argument: 'N',
      run: onLevel(({ best }, say) =>
        best ? replay(best) : say(both('You have not cleared it yet.', 'Aún no lo has superado.')),
      ),
    },
  ];
  const place = next ? levels.indexOf(next) + 1 : 0;
  return {
    title: headingOf(pack),
    lines: [figuresAloud(clearedIn(levels)), ...levels.map(describeLevel)],
    details: [describeMedals(medalsIn(levels))],
    commands,
    question:
      next &&
      phrase`${both(`Type next for level ${place}, or`, `Escribe siguiente para el nivel ${place}, o`)} ${range}.`,
    answer(line) {
      const level = numbered(line);
      if (level) play(level);
      return level !== undefined;
    },
  };
}

function describeLevel({ title, save, best, medal }: PackLevel, index: number): Phrase {
  const won =
    save && best
      ? [phrase`${prizeName(medal)}, ${figuresAloud(costText(save.mode, best.cost))}`]
      : [];
  const state = save ? won : [both('has errors', 'tiene errores')];
  return phrase`${index + 1}. ${joined([title, ...state], ': ')}`;
}

function tellAbout({ title, save, best, tip }: PackLevel, say: Say): void {
  say(phrase`${title}.`, save ? briefOf(save) : '', tip);
  if (save && best) say(phrase`${figuresAloud(yourBest(save.mode, best.cost))}.`);
}
