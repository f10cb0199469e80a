import type { ModeSummary } from '../../session/record/summary';
import { both, joined } from '../../text/phrase';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { showList } from '../kit/list';
import { RECORD } from '../text/titles';

const FEATS = both('Feats', 'Logros');

/** What has carried over from game to game, in each mode that has a career. */
export function showFeats(
  context: Pick<ClientContext, 'screens' | 'messages'>,
  modes: readonly ModeSummary[],
): void {
  const rows = modes.flatMap(({ total: { mode, feats = {} } }) =>
    (mode.career?.describe(feats) ?? []).map((row) => ({ ...row, mode })),
  );
  showList<(typeof rows)[number]>(context, {
    title: [RECORD, Look.accent],
    heading: FEATS,
    purpose: both(
      'What your finished games add up to. Practice wins no tier and counts for no grade, and an edited game adds nothing.',
      'Lo que suman tus partidas terminadas. La práctica no gana niveles ni cuenta para un grado, y una partida editada no agrega nada.',
    ),
    load: (show) => show(rows),
    columns: [
      { text: ({ mode }) => mode.title, width: 12, only: 'wide', look: () => Look.quiet },
      { text: ({ name }) => name },
      { text: ({ value }) => value, width: 20, align: 'right' },
    ],
    about: ({ about }) => [[about, Look.quiet]],
    footRows: 3,
    choose: () => undefined,
    plain: {
      value: ({ value, about }) =>
        joined(
          [value, about].filter((part) => part !== ''),
          '. ',
        ),
    },
  });
}
