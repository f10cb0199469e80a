import { bestSolution, costText } from '../../games/level';
import { PAR } from '../../games/level-lines';
import { withKey } from '../../repository/syntax/edit-sheet';
import type { Problem } from '../../repository/syntax/problems';
import { parseSheet } from '../../repository/syntax/sheet';
import { both, capitalised, phrase, type Words } from '../../text/phrase';
import { Look } from '../../ui/style';
import { errorsAmong } from '../../session/level-check';
import type { ClientContext } from '../context';
import { ask, tell } from '../kit/dialog';
import { afterReading } from '../kit/waiting';
import type { ScreenStack } from '../screen-stack';
import { valueIn } from './details';
import type { Document } from './document';
import { MOST_PROBLEMS_TOLD, withLineNumber } from './outline';

// What an author is told before and after playing their own level.

export function tellWhyUnplayable(screens: ScreenStack, errors: readonly Problem[]): void {
  tell(
    screens,
    both('It cannot be played yet', 'Aún no se puede jugar'),
    errors.slice(0, MOST_PROBLEMS_TOLD).map((error) => [withLineNumber(error), Look.text]),
  );
}

export function offerPar(screens: ScreenStack, document: Document, cost: number): void {
  const par = valueIn(parseSheet(document.text), PAR);
  if (Math.max(1, cost) === par) return;
  const shown = (count: number): Words => costText(document.mode, count);
  const keep =
    par === undefined
      ? both('No par', 'Sin par')
      : phrase`${both('Keep it at', 'Dejarlo en')} ${shown(par)}`;
  ask(screens, {
    title: both('Set the par?', '¿Fijar el par?'),
    text: [
      [
        both(
          'Whoever does as well as the par wins a gold medal.',
          'Quien iguale el par gana una medalla de oro.',
        ),
        Look.text,
      ],
    ],
    answers: [
      {
        label: phrase`${both('Set it to', 'Fijarlo en')} ${shown(Math.max(1, cost))}`,
        choose: () => document.change(withKey(document.text, PAR, Math.max(1, cost))),
      },
      { label: keep },
    ],
    first: par !== undefined && par < cost ? 1 : 0,
  });
}

export const PROVE_PAR = {
  label: both('Prove the par', 'Demostrar el par'),
  about: both(
    'Finds the fewest turns that there can be, and makes that the par.',
    'Busca el mínimo de turnos posible y lo fija como par.',
  ),
};

export function provePar(
  context: Pick<ClientContext, 'screens' | 'tasks' | 'messages'>,
  document: Document,
): void {
  const { screens, messages } = context;
  document.whenChecked(({ value: level, problems }) => {
    if (!level) return tellWhyUnplayable(screens, errorsAmong(problems));
    afterReading(context, bestSolution, [level], (best) => {
      if (!best.ok)
        return tell(screens, PROVE_PAR.label, [
          [phrase`${capitalised(best.error)}.`, Look.warning],
        ]);
      const par = best.value.moves.length;
      document.change(withKey(document.text, PAR, par));
      const text = phrase`${both('The par is now', 'El par queda en')} ${costText(document.mode, par)}.`;
      messages.notice = { text, tone: 'good' };
    });
  });
}
