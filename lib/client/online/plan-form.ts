import type { Game } from '../../games/mode';
import type { Options } from '../../games/options';
import {
  allSeatCountsOf,
  canRace,
  canShareBoard,
  canTimeTurns,
  optionsFor,
  planOfLevel,
  titleOf,
  usualPlan,
  type Level,
  type RoomPlan,
} from '../../hub/rooms/plan';
import { affectsSeats, seatCountsOf } from '../../hub/rooms/seats';
import { aloud, both, type Words } from '../../text/phrase';
import { spokenTime } from '../../text/spoken-figures';
import { shorten } from '../../text/width';
import type { ClientContext } from '../context';
import { dialRow, optionRows, showForm, toggle, type Choices, type FormItem } from '../kit/form';
import { readLevels, releaseLevel, spoilsOwnGame } from './levels';
import { ROOM } from './room-text';

const LONGEST_FILE_NAME = 36;
const TURN_SECONDS = [10, 20, 30, 60];

const OPTIONS = aloud(
  both('Options', 'Opciones'),
  both('Options of the room', 'Opciones de la sala'),
);
const ON_ONE_BOARD = both('Everyone will play on one board.', 'Todos jugarán en el mismo tablero.');
const IN_A_RACE = both(
  'It will be a race: each plays their own copy of one board.',
  'Será una carrera: cada cual juega su propia copia del mismo tablero.',
);
const ABOUT_LEVELS = both(
  'A new board for each game, or always one of your saves or an example.',
  'Un tablero nuevo en cada partida, o siempre una de tus partidas guardadas o un ejemplo.',
);
const SPOILS = both(
  'If you use this save here, your own copy of it becomes a practice game.',
  'Si usas aquí esta partida, tu copia pasa a ser de práctica.',
);
const ONLY_FOR_OTHERS = both(
  'This game moves by itself. Others can play it in your room, but in plain mode you cannot.',
  'Este juego avanza solo. Los demás pueden jugarlo en tu sala, pero tú, en modo de texto, no.',
);

type Needs = Pick<ClientContext, 'screens' | 'messages' | 'catalog' | 'storage' | 'tasks'>;

interface Done {
  readonly label: Words;
  choose(plan: RoomPlan): void;
}

/** What a room plays: for opening one, and for its owner between games. */
export function showPlanForm(context: Needs, first: RoomPlan, done: Done): void {
  const { screens, messages, catalog } = context;
  let plan = first;
  let levels: readonly Level[] = [];
  const newLevel = (): Level | undefined => (plan.level === first.level ? undefined : plan.level);
  const spoils = (level = newLevel()): boolean => !!level && spoilsOwnGame(context, level);
  const kind = (): Words => (plan.isRace ? IN_A_RACE : ON_ONE_BOARD);
  const change = (changes: Partial<RoomPlan>): void => void (plan = { ...plan, ...changes });
  const restart = (other: RoomPlan): void => {
    plan = { ...other, isPrivate: plan.isPrivate, allowsPhrases: plan.allowsPhrases };
  };
  const finish = (level = newLevel()): void => {
    const fault = level && releaseLevel(context, level);
    if (fault) return void (messages.notice = { text: fault, tone: 'bad' });
    screens.remove(form);
    done.choose(plan);
  };
  const form = showForm(context, {
    title: () => [ROOM, catalog.uiOf(plan.mode).ink],
    get badges() {
      return [titleOf(plan)];
    },
    heading: OPTIONS,
    purpose: both(
      'What the room plays. You can change all of it between games.',
      'Lo que se juega en la sala. Puedes cambiarlo todo entre partidas.',
    ),
    get lines() {
      return [kind(), plan.mode.ticks ? ONLY_FOR_OTHERS : '', spoils() ? SPOILS : ''];
    },
    items() {
      const { mode, level } = plan;
      const games = catalog.games.map((game) => [game, game.title] as const);
      const modes = catalog.modesOf(mode.game).map((one) => [one, one.title] as const);
      return [
        { label: done.label, about: kind(), choose: () => finish() },
        ...dialRow([both('Game', 'Juego'), mode.game.tagline], games, mode.game, (game) =>
          restart(usualPlan(catalog.classicOf(game))),
        ),
        ...dialRow([both('Mode', 'Modo'), mode.about], modes, mode, (one) =>
          restart(usualPlan(one)),
        ),
        ...dialRow(
          [both('Board', 'Tablero'), spoils() ? SPOILS : ABOUT_LEVELS],
          boardChoices(mode.game, levels, first.level),
          level,
          (one) => restart(one ? planOfLevel(one) : usualPlan(mode)),
        ),
        ...[kindRow, fillRow, modeRows].flatMap((rows) => rows(plan, change)),
        ...turnRow(plan, change, first.turnSeconds),
        ...companyRows(plan, change),
      ];
    },
  });
  readLevels(context, (read) => (levels = read));
}

/** The level in use is not named, since a file's name is private to its owner. */
function boardChoices(
  game: Game,
  own: readonly Level[],
  inUse?: Level,
): Choices<Level | undefined> {
  const isOfGame = ({ save }: Level): boolean => save.mode.game === game;
  return [
    [undefined, both('a new one each time', 'uno nuevo cada vez')],
    ...(inUse && isOfGame(inUse)
      ? [[inUse, both('the level in use', 'el nivel actual')] as const]
      : []),
    ...own
      .filter(isOfGame)
      .map((level) => [level, shorten(level.name, LONGEST_FILE_NAME)] as const),
  ];
}

// Each of these gives no row where its choice does not apply.

type Change = (change: Partial<RoomPlan>) => void;

function kindRow({ mode, level, isRace }: RoomPlan, change: Change): FormItem[] {
  if (level || !canShareBoard(mode) || !canRace(mode)) return [];
  const about = both(
    'All on one board, or a race in which each plays their own copy against the computer.',
    'Todos en un tablero, o una carrera en la que cada cual juega su copia contra la computadora.',
  );
  const choices: Choices<boolean> = [
    [false, both('one board', 'un tablero')],
    [true, both('a race', 'una carrera')],
  ];
  return dialRow([both('Play as', 'Formato'), about], choices, isRace, (value) =>
    change({ isRace: value }),
  );
}

function fillRow({ mode, level, isRace, fillTo }: RoomPlan, change: Change): FormItem[] {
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
  const rows = dialRow([label, about], choices, fillTo, (value) => change({ fillTo: value }));
  return rows.map((item) => ({ ...item, shortLabel: both('Computer', 'Computadora') }));
}

/** The mode's own options, but for the choices that say who plays: the room settles those. */
function modeRows(plan: RoomPlan, change: Change): FormItem[] {
  const { mode, level, isRace, fillTo } = plan;
  const sample = optionsFor(plan, fillTo ? 1 : 2);
  if (level || !sample.ok) return [];
  const options = sample.value;
  const wanted = seatCountsOf(mode, options);
  // Hide an option such as the computer's skill when no computer plays.
  const isIdle = (name: string): boolean =>
    !isRace && !fillTo && affectsSeats(mode, usualPlan(mode).options, name);
  const keepsSeats = (changed: Options): boolean => {
    const { people, seats } = seatCountsOf(mode, changed);
    return people === wanted.people && (isRace || seats === wanted.seats);
  };
  return optionRows(
    mode,
    options,
    (changed) => change({ options: changed }),
    (changed, name) => !isIdle(name) && keepsSeats(changed),
  );
}

/** `inUse` is among the choices, since `--turn-seconds` can give any number. */
function turnRow(plan: RoomPlan, change: Change, inUse = TURN_SECONDS[0]): FormItem[] {
  if (!canTimeTurns(plan)) return [];
  const times = [...new Set([...TURN_SECONDS, inUse])].sort((one, other) => one - other);
  const choices: Choices<number | undefined> = [
    [undefined, both('no limit', 'sin límite')],
    ...times.map((seconds) => [seconds, spokenTime(seconds)] as const),
  ];
  const about = both(
    'The computer moves for whoever takes longer, or has dropped.',
    'La computadora mueve por quien tarde más o pierda la conexión.',
  );
  return dialRow(
    [both('Time for a move', 'Tiempo por jugada'), about],
    choices,
    plan.turnSeconds,
    (value) => change({ turnSeconds: value }),
  );
}

function companyRows({ isPrivate, allowsPhrases }: RoomPlan, change: Change): FormItem[] {
  return [
    toggle(
      both('Private', 'Privada'),
      both(
        'The lobby does not list a private room. People enter it by its code.',
        'Una sala privada no aparece en el patio. Se entra con su código.',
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
