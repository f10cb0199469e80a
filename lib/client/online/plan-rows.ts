import {
  affectsSeats,
  allSeatCountsOf,
  canRace,
  canShareBoard,
  canTimeTurns,
  optionsFor,
  seatCountsOf,
  usualPlan,
  type RoomPlan,
} from '../../hub/rooms/plan';
import { both, type Words } from '../../text/phrase';
import { spokenTime } from '../../text/spoken-figures';
import { dial } from '../../ui/menu';
import { toggle, type FormItem } from '../menus/form';
import type { OptionItem } from './options-form';

// The rows of a room's options. Each function gives none where its choice does not apply.

type Change = (change: Partial<RoomPlan>) => void;
type Choices<Value> = readonly (readonly [Value, Words])[];

const TURN_SECONDS = [10, 20, 30, 60];

export function row<Value>(
  [label, about]: readonly [Words, Words],
  choices: Choices<Value>,
  current: Value,
  set: (value: Value) => void,
): FormItem[] {
  return choices.length > 1 ? [{ ...dial(label, choices, current, set), about }] : [];
}

export function kindRow({ mode, level, isRace }: RoomPlan, change: Change): FormItem[] {
  if (level || !canShareBoard(mode) || !canRace(mode)) return [];
  const about = both(
    'All on one board, or a race in which each plays their own copy against the computer.',
    'Todos en un tablero, o una carrera en la que cada cual juega su copia contra la computadora.',
  );
  const choices: Choices<boolean> = [
    [false, both('one board', 'un tablero')],
    [true, both('a race', 'una carrera')],
  ];
  return row([both('Play as', 'Formato'), about], choices, isRace, (value) =>
    change({ isRace: value }),
  );
}

export function fillRow({ mode, level, isRace, fillTo }: RoomPlan, change: Change): OptionItem[] {
  if (level || isRace) return [];
  const sizes = allSeatCountsOf(mode).flatMap(({ people, seats }) => (seats > people ? seats : []));
  const choices: Choices<number | undefined> = [
    [undefined, 'no'],
    ...[...new Set(sizes)]
      .sort((one, other) => one - other)
      .map((size) => [size, both(`up to ${size} players`, `hasta ${size} jugadores`)] as const),
  ];
  const label = both('Fill with the computer', 'Completar con la computadora');
  const about = both(
    'The computer takes the seats for which there are no people.',
    'La computadora ocupa los puestos para los que no haya gente.',
  );
  const rows = row([label, about], choices, fillTo, (value) => change({ fillTo: value }));
  return rows.map((item) => ({ ...item, shortLabel: both('Computer', 'Computadora') }));
}

/** The mode's own options, but for the choices that say who plays: the room settles those. */
export function optionRows(plan: RoomPlan, change: Change): FormItem[] {
  const { mode, level, isRace, fillTo } = plan;
  const sample = optionsFor(plan, fillTo ? 1 : 2);
  if (level || !sample.ok) return [];
  const options = sample.value;
  const wanted = seatCountsOf(mode, options);
  // With no computer in the game, an option such as its skill has nothing to say.
  const isIdle = (name: string): boolean =>
    !isRace && !fillTo && affectsSeats(mode, usualPlan(mode).options, name);
  return Object.entries(mode.options)
    .filter(([name, option]) => !isIdle(name) && (option.applies?.(options) ?? true))
    .flatMap(([name, { label, help, choices }]) => {
      const fitting = choices.filter(([value]) => {
        const { people, seats } = seatCountsOf(mode, { ...options, [name]: value });
        return people === wanted.people && (isRace || seats === wanted.seats);
      });
      return row([label, help], fitting, options[name], (value) =>
        change({ options: { ...options, [name]: value } }),
      );
    });
}

export function turnRow(plan: RoomPlan, change: Change): FormItem[] {
  if (!canTimeTurns(plan)) return [];
  const choices: Choices<number | undefined> = [
    [undefined, both('no limit', 'sin límite')],
    ...TURN_SECONDS.map((seconds) => [seconds, spokenTime(seconds)] as const),
  ];
  const about = both(
    'The computer moves for whoever takes longer, or has dropped.',
    'La computadora mueve por quien tarde más o pierda la conexión.',
  );
  return row(
    [both('Time for a move', 'Tiempo por jugada'), about],
    choices,
    plan.turnSeconds,
    (value) => change({ turnSeconds: value }),
  );
}

export function companyRows({ isPrivate, allowsPhrases }: RoomPlan, change: Change): FormItem[] {
  return [
    toggle(
      both('Private', 'Privada'),
      both(
        'The lobby does not list a private room. People enter it by its code.',
        'Una sala privada no aparece en el vestíbulo. Se entra con su código.',
      ),
      isPrivate,
      (value) => change({ isPrivate: value }),
    ),
    toggle(
      both('Phrases', 'Frases'),
      both(
        'People can say a few fixed phrases, such as "Good game!".',
        'Se pueden decir unas pocas frases fijas, como "¡Buena partida!".',
      ),
      allowsPhrases,
      (value) => change({ allowsPhrases: value }),
    ),
  ];
}
