import { fullTitleOf, type Mode } from '../../games/mode';
import { fold } from '../../text/keywords';
import { both, counted, joined, oneOf, phrase, type Words } from '../../text/phrase';
import { spokenTime } from '../../text/spoken-figures';
import type { Choice, PlainCommand, Outline, Say } from '../../ui/outline';
import { aboutAction } from '../menus/form';
import { MARK_LEGEND, SEED } from './columns';
import { EARLIER_DAYS, type ScoreItem, type ShownTable } from './shown-table';

const NO_SCORES = both('no scores yet', 'aún no hay puntajes');
const NO_EARLIER = both('There is no earlier table.', 'No hay ninguna tabla anterior.');

export function outlineScores(tables: ShownTable): Outline {
  const { mode, days, shown, table, seed, notice, modes } = tables;
  const items = tables.menu.items();
  const names = [both('the ten best', 'los diez mejores'), both('today', 'hoy')];
  const heading = phrase`${fullTitleOf(mode)}, ${names.at(shown) ?? days[shown] ?? ''}`;
  const lack = table?.ok === false ? table.error : NO_SCORES;
  const title = items.length > 0 ? heading : phrase`${heading}: ${lack}`;
  const commands = [
    ...dayCommands(tables, title),
    ...(modes.length > 1 ? [modeCommand(tables, title)] : []),
  ];
  const others = oneOf(commands.slice(1).map(({ name }) => name));
  return {
    title,
    lines: [
      ...(notice ? [notice.text] : []),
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

function dayCommands({ days, shown, show }: ShownTable, title: Words): PlainCommand[] {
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
      run: (_, say) => goTo(Math.max(EARLIER_DAYS, shown + 1), say),
    },
  ];
}

function modeCommand({ modes, mode, showMode }: ShownTable, title: Words): PlainCommand {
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
