import { fullTitleOf, type Mode } from '../../games/mode';
import { withDefaults, type Options } from '../../games/options';
import { both } from '../../text/phrase';
import { isNarrow } from '../../ui/sizes';
import type { ClientContext } from '../context';
import { dialRow, optionRows, showForm, toggle, type FormItem } from '../kit/form';
import { withFeats } from '../play/career';
import { howToPlay } from '../play/how-to-play';

const NEW_GAME = both('New game', 'Nueva partida');

/** A game's mode and options, before it starts. */
export function showSetUp(context: ClientContext, first: Mode): void {
  const { navigator, catalog, messages } = context;
  const modes = catalog.modesOf(first.game).map((one) => [one, one.title] as const);
  /** Each mode's own, so that looking at another mode undoes no choice. */
  const chosen = new Map<Mode, Options>();
  /** The rung that the record suggests, for each mode with a career that has been shown. */
  const rungs = new Map<Mode, number>();
  let mode = first;
  const show = (other: Mode): void => {
    mode = other;
    if (!rungs.has(other))
      withFeats(context, other, (feats, career) => rungs.set(other, career.nextRung(feats)));
  };
  show(first);
  const start = (options: Options): void => {
    const fault = mode.checkOptions?.(options);
    if (fault) messages.warn(fault);
    else navigator.startGame(mode, { options }, mode.seatCount(options) > 1 && !mode.isLong);
  };
  showForm(context, {
    title: (frame) => [
      isNarrow(frame) ? mode.game.title : fullTitleOf(mode),
      catalog.uiOf(mode).ink,
    ],
    heading: NEW_GAME,
    help: () => howToPlay(context, mode),
    drawPicture: (frame, area) => catalog.uiOf(mode).drawPoster(frame, area),
    items() {
      const { career } = mode;
      const next = rungs.get(mode) ?? 1;
      const suggested = career ? { [career.ladder]: next } : {};
      const options = chosen.get(mode) ?? withDefaults(mode.options, suggested, 'inSetUp');
      const isOpen = (changed: Options): boolean =>
        !career?.locked || Number(changed[career.ladder]) <= next;
      const takeTurns = mode.humanSeats(options).length === 2 && !mode.ticks;
      return [
        {
          label: both('Start', 'Empezar'),
          about: both('Play with the choices below.', 'Juega con las opciones de abajo.'),
          choose: () => start(options),
        },
        ...dialRow([both('Mode', 'Modo'), mode.about], modes, mode, show),
        ...optionRows(mode, options, (changed) => chosen.set(mode, changed), isOpen),
        ...(mode.optionsOfDay ? [dailyItem(context, mode)] : []),
        ...(takeTurns ? [splitKeysItem(context)] : []),
      ];
    },
  });
}

function dailyItem({ navigator }: ClientContext, mode: Mode): FormItem {
  return {
    label: both("Play today's", 'Jugar el de hoy'),
    about: both(
      'The same for everyone today, and harder as the week goes on. It gives a line to share.',
      'Hoy, el mismo para todos, y más difícil según avanza la semana. Da una línea para compartir.',
    ),
    choose: () => navigator.startGame(mode, { daily: true }),
  };
}

function splitKeysItem({ settings }: ClientContext): FormItem {
  const letters = settings.keys.movementLabel;
  const item = toggle(
    both('Split keys', 'Teclas separadas'),
    both(
      `${letters} for player 1 and arrows for player 2, so that a held key cannot spend the rival's turn.`,
      `${letters} para el jugador 1 y flechas para el 2: así una tecla mantenida no gasta el turno del rival.`,
    ),
    settings.values.splitKeys,
    (splitKeys) => settings.change({ splitKeys }),
  );
  return { ...item, needsScreen: true };
}
