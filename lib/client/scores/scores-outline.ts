import type { Result } from '../../core/result';
import { fullTitleOf, type Mode } from '../../games/mode';
import type { ScoreRow } from '../../repository/scores/score-rows';
import type { ScoreTable } from '../../repository/scores/score-table';
import { fold } from '../../text/keywords';
import { both, counted, joined, oneOf, phrase, type Phrase, type Words } from '../../text/phrase';
import { spokenTime } from '../../text/spoken-time';
import type { MenuItem } from '../../ui/menu';
import type { Choice, Command, Outline, Say } from '../../ui/outline';
import { aboutAction } from '../menus/form';
import { MARK_LEGEND, SEED } from './columns';

const NO_SCORES = both('no scores yet', 'aún no hay puntajes');
const NO_EARLIER = both('There is no earlier table.', 'No hay ninguna tabla anterior.');

export interface ScoreItem extends MenuItem {
  readonly row: ScoreRow;
  verified: boolean;
}

/** The table on show, and the ways to another. */
interface Tables {
  readonly modes: readonly Mode[];
  readonly mode: Mode;
  /** Undefined for the ten best, and then each day, latest first. */
  readonly days: readonly (string | undefined)[];
  readonly shown: number;
  readonly table: Result<ScoreTable, Phrase>;
  readonly items: readonly ScoreItem[];
  readonly seed?: number;
  readonly problem?: Words;
  readonly show: (index: number) => void;
  readonly showMode: (mode: Mode) => void;
}

export function outlineScores(tables: Tables): Outline {
  const { mode, days, shown, table, items, seed, problem, modes } = tables;
  const names = [both('the ten best', 'los diez mejores'), both('today', 'hoy')];
  const heading = phrase`${fullTitleOf(mode)}, ${names.at(shown) ?? days[shown] ?? ''}`;
  const lack = table.ok ? NO_SCORES : table.error;
  const title = items.length > 0 ? heading : phrase`${heading}: ${lack}`;
  const commands = [
    ...dayCommands(tables, title),
    ...(modes.length > 1 ? [modeCommand(tables, title)] : []),
  ];
  const others = oneOf(commands.slice(1).map(({ name }) => name));
  return {
    title,
    lines: [
      ...(problem ? [problem] : []),
      phrase`${both('For other tables, type', 'Para otras tablas, escribe')} ${others}`,
    ],
    details: [
      ...(items.length > 0
        ? [both("A row's number opens its replay", 'El número de una fila abre su repetición')]
        : []),
      ...(seed === undefined ? [] : [phrase`${SEED} ${seed}`]),
    ],
    choices: items.map(choiceOf),
    commands,
  };
}

function choiceOf(item: ScoreItem): Choice {
  const { score, seconds, date } = item.row;
  const points = counted(score, both('point', 'punto'), both('points', 'puntos'));
  const facts = [
    points,
    ...(seconds === undefined ? [] : [spokenTime(seconds)]),
    ...(date === undefined ? [] : [date]),
    item.verified ? MARK_LEGEND : both('not verified', 'sin verificar'),
  ];
  return {
    ...item,
    value: points,
    actions: [aboutAction(phrase`${item.label}, ${joined(facts, ', ')}.`)],
  };
}

function dayCommands({ days, shown, show }: Tables, title: Words): Command[] {
  const goTo = (index: number, say: Say): void => {
    if (index === shown) say(phrase`${title}.`);
    else if (index < days.length) show(index);
    else say(NO_EARLIER);
  };
  return [
    {
      name: both('best', 'mejores'),
      does: both('hear the ten best', 'oír los diez mejores'),
      run: (_, say) => goTo(0, say),
    },
    {
      name: both('today', 'hoy'),
      does: both("hear the table of today's game", 'oír la tabla de la partida de hoy'),
      run: (_, say) => goTo(1, say),
    },
    {
      name: both('earlier', 'anterior'),
      does: both('hear the table of an earlier day', 'oír la tabla de un día anterior'),
      run: (_, say) => goTo(Math.max(1, shown) + 1, say),
    },
  ];
}

function modeCommand({ modes, mode, showMode }: Tables, title: Words): Command {
  const titles = oneOf(modes.map((one) => one.title));
  return {
    name: both('mode', 'modo'),
    argument: both('NAME', 'NOMBRE'),
    does: phrase`${both('hear the tables of', 'oír las tablas de')} ${titles}`,
    run(name, say) {
      const isNamed = ({ title }: Mode): boolean =>
        [title.en, title.es].map(fold).includes(fold(name));
      const wanted =
        name === '' ? modes[(modes.indexOf(mode) + 1) % modes.length] : modes.find(isNamed);
      if (wanted === mode) say(phrase`${title}.`);
      else if (wanted) showMode(wanted);
      else say(phrase`${both('The mode can be', 'El modo puede ser')} ${titles}.`);
    },
  };
}
