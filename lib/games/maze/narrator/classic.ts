import type { Cell } from '../../../core/grid';
import type { Seat } from '../../../core/rules';
import { both, joined, phrase, type Phrase, type Words } from '../../../text/phrase';
import type { PlainCommand, Say } from '../../../ui/outline';
import type { BoardView, Controls } from '../../board';
import type { Narrator } from '../../narrator';
import {
  activePiece,
  flagsToWin,
  mazeRules,
  otherSeat,
  SEATS,
  type MazeEvent,
  type MazeMove,
  type MazeState,
} from '../rules/classic';
import { NOWHERE, type MazeMap } from '../rules/geometry';
import { isShadowsView } from '../rules/shadows';
import { Lookout, ownSeatIn } from '../ui/advice';
import { notYourTurn, rowAndColumn, whoseTurn, YOUR_TURN } from '../ui/text';
import { Walker, type Walk } from '../ui/walker';
import { nameOf, Report, rivalPiece, scoresIn } from './classic-report';
import {
  describeFlags,
  findCommands,
  goCommand,
  IN_THE_DARK,
  numberIn,
  redealCommands,
  stepCommands,
} from './commands';
import {
  aimOf,
  asSentence,
  describeNearer,
  describeWhoseTurn,
  glance,
  lookAround,
  nearnessFrom,
  offsetOf,
  THINGS,
  WALL_THERE,
  type Standpoint,
} from './places';

// Plain mode has its own rules, since the help page speaks of keys and of what things look like.

const RULES: readonly Phrase[] = [
  both(
    'A turn is one step with one of your pieces, and changing piece is free. Step on a flag to take it.',
    'Un turno es un paso con una de tus fichas, y cambiar de ficha es gratis. Pisa una bandera para recogerla.',
  ),
  both(
    'A walk of several steps takes a turn for each. It stops when something happens, and before a harmful trap or an exit.',
    'Si pides varios pasos, cada uno gasta un turno. Te detienes cuando ocurre algo, y antes de una trampa dañina o de una salida.',
  ),
  both(
    'A trap fires once. It costs you a turn, sends you back two steps, teleports you or gives you a double move.',
    'Cada trampa actúa una vez: te quita un turno, te hace retroceder dos pasos, te teletransporta o te da un movimiento doble.',
  ),
  both(
    'An exit ends the game at once, and whoever has more flags wins.',
    'Una salida termina la partida al instante, y gana quien tenga más banderas.',
  ),
];

const DARKNESS = both(
  'It is dark. Flags glow, but you learn of the rest only along straight lines from your pieces, so a way may turn out to be blocked.',
  'Está oscuro. Las banderas brillan, pero el resto solo lo descubres en línea recta desde tus fichas, así que un camino puede resultar cortado.',
);

const MIRROR = both(
  'In a dealt maze the left half mirrors the right, except for the traps, and the exits are at the top and bottom centre.',
  'En un laberinto generado, cada mitad es el reflejo de la otra, salvo por las trampas, y las salidas están arriba y abajo, en el centro.',
);

const HOW_TO_START = both(
  'Type up, down, left or right, with a number for several steps. Type look for the open ways, and flags for the way to the flags.',
  'Escribe arriba, abajo, izquierda o derecha, con un número si quieres dar varios pasos. Escribe mirar para oír los caminos, y banderas para saber cómo llegar a ellas.',
);
const NO_WAY_ON = both(
  'This is a junction or a dead end, so choose a direction.',
  'Estás en un cruce o en un callejón sin salida, así que elige una dirección.',
);
const PIECE = both('piece', 'ficha');

/** Tells a classic or a shadows maze. */
export class MazeNarrator<View extends MazeState> implements Narrator<MazeMove, MazeEvent> {
  readonly lessons = [HOW_TO_START, DARKNESS];
  private readonly lookout: Lookout<View>;
  private readonly walker: Walker<View>;
  private readonly report: Report<View>;

  constructor(
    private readonly view: BoardView<View>,
    private readonly say: Say,
  ) {
    this.lookout = new Lookout(view);
    this.walker = new Walker(view, this.lookout, 0, (walk) => this.onStop(walk));
    this.report = new Report(view, this.lookout);
  }

  get isBusy(): boolean {
    return !this.isOver && this.walker.isWalking(this.view.state.turn);
  }

  /** Not asked against the computer, which always moves before the next line is read. */
  get question(): Words | undefined {
    const { state, seats } = this.view;
    if (this.isOver || state.opponent !== 'human' || !seats.includes(state.turn)) return undefined;
    if (this.isBusy) return undefined;
    if (seats.length === 1) return YOUR_TURN;
    return joined([whoseTurn(this.view), ...this.whereabouts()], ' ');
  }

  introduce(): Words[] {
    const { state, seats } = this.view;
    const from = this.standpoint;
    const opening = [
      aimOf(flagsToWin(state)),
      ...(state.sides[1].flags + state.sides[2].flags > 0 ? [scoresIn(this.view)] : []),
      ...this.report.threats,
    ];
    if (seats.length === 0 || !from) return [...opening, whoseTurn(this.view)];
    if (isShadowsView(this.view.state)) opening.push(DARKNESS);
    if (seats.length > 1) return [...opening, HOW_TO_START];
    const flag = describeFlags(from, 1);
    return [
      ...opening,
      HOW_TO_START,
      joined(this.whereabouts(), ' '),
      ...flag,
      ...describeNearerPiece(this.view, from),
    ];
  }

  look(): Words[] {
    const { state, seats, names } = this.view;
    const seat = ownSeatIn(this.view);
    return this.fromStandpoint((from) => {
      const place = phrase`${ownPiece(state.sides[seat].active)}, ${rowAndColumn(from.map, from.cell)}`;
      return [
        seats.length === 1 ? asSentence(place) : phrase`${names[seat - 1]}, ${place}.`,
        ...lookAround(from),
      ];
    });
  }

  status(): Words[] {
    const { view } = this;
    const owed = SEATS.filter((seat) => view.state.sides[seat].skips > 0).map(
      (seat) =>
        phrase`${both('Turns to sit out:', 'Turnos por perder:')} ${nameOf(view, seat)}, ${view.state.sides[seat].skips}.`,
    );
    const toMove = this.isOver ? [] : [describeWhoseTurn(view), ...owed, ...this.report.threats];
    return [scoresIn(view), aimOf(flagsToWin(view.state)), ...toMove];
  }

  rules(): Words[] {
    return [
      aimOf(flagsToWin(this.view.state)),
      ...RULES,
      ...(isShadowsView(this.view.state) ? [DARKNESS, MIRROR] : []),
    ];
  }

  commands(controls?: Controls<MazeMove>): PlainCommand[] {
    const { view } = this;
    const listing = (describe: typeof describeOwnPieces) => (): void =>
      this.say(...this.fromStandpoint((from) => describe(view, from)));
    return [
      ...(controls ? this.moveCommands(controls) : []),
      ...findCommands(
        () => this.standpoint,
        (from) => describeNearerPiece(view, from),
      ),
      {
        name: both('pieces', 'fichas'),
        does: both('hear where your pieces are', 'oír dónde están tus fichas'),
        run: listing(describeOwnPieces),
      },
      {
        name: both('rivals', 'rivales'),
        does: both("hear where your rival's pieces are", 'oír dónde están las fichas rivales'),
        run: listing(describeRivalPieces),
      },
      ...redealCommands(view.state.steps === 0 ? controls?.redeal : undefined),
    ];
  }

  observe(events: readonly MazeEvent[]): void {
    this.report.add(events);
    this.walker.observe(events);
    if (!this.hasMoreToCome) this.tell();
  }

  private get standpoint(): Standpoint | undefined {
    return standpointIn(this.view, this.lookout.certainMap);
  }

  private get isOver(): boolean {
    return mazeRules.outcome(this.view.state) !== undefined;
  }

  /** Whether the next move needs nothing from this keyboard, and belongs in the same report. */
  private get hasMoreToCome(): boolean {
    const { state, seats } = this.view;
    if (this.isOver || seats.length === 0) return false;
    if (seats.includes(state.turn)) return this.walker.isWalking(state.turn);
    return state.opponent !== 'human' || this.walker.isWalking(seats[0]);
  }

  private tell(): void {
    const { seats } = this.view;
    const hasMoved = seats.length === 1 && this.report.hasMoved(seats[0]) && !this.isOver;
    this.say(
      ...this.report.take(),
      ...(hasMoved ? this.fromStandpoint((from) => [glance(from)]) : []),
    );
  }

  private onStop({ isUnderWay, direction }: Walk): void {
    if (isUnderWay) this.tell();
    else this.say(direction ? WALL_THERE : NO_WAY_ON);
    this.view.redraw();
  }

  private moveCommands(controls: Controls<MazeMove>): PlainCommand[] {
    const { view } = this;
    const walk = (how: Walk): void => {
      const seat = ownSeatIn(view);
      if (seat !== view.state.turn) return this.say(notYourTurn(whoseTurn(this.view)).text);
      this.walker.start(seat, how, controls);
      if (view.state.opponent === 'human' && view.seats.length === 1 && this.walker.isWalking(seat))
        this.say(
          both('You set off, a step each turn.', 'Te pones en marcha, a un paso por turno.'),
        );
    };
    return [
      ...stepCommands((direction, steps) => walk({ direction, until: 'count', steps })),
      {
        name: both('onward', 'seguir'),
        does: both('follow the corridor to the next junction', 'seguir el pasillo hasta un cruce'),
        run: () => walk({ until: 'junction' }),
      },
      goCommand(
        () => this.standpoint,
        (route) => walk({ until: route[route.length - 1] }),
      ),
      {
        name: PIECE,
        argument: 'N',
        does: both('change to piece N, which is free', 'cambiar a la ficha N, que es gratis'),
        run: (text) => this.pick(text, controls),
      },
    ];
  }

  private pick(text: string, controls: Controls<MazeMove>): void {
    const { state, seats } = this.view;
    const seat = ownSeatIn(this.view);
    const { pieces, active } = state.sides[seat];
    const number = numberIn(text, PIECE, pieces.length, this.say);
    if (!number) return;
    this.walker.cancel(seat);
    const isChange = number - 1 !== active;
    if (isChange) controls.submit(seat, { kind: 'pick', seat, piece: number - 1 });
    // At a shared keyboard the next question already says where the piece is.
    if (seats.length === 1 || !isChange) this.say(joined(this.whereabouts(), ' '));
  }

  private whereabouts(): Words[] {
    const { active } = this.view.state.sides[ownSeatIn(this.view)];
    return this.fromStandpoint((from) => [asSentence(ownPiece(active)), glance(from)]);
  }

  private fromStandpoint(describe: (from: Standpoint) => Words[]): Words[] {
    const from = this.standpoint;
    return from ? describe(from) : [IN_THE_DARK];
  }
}

/** In shadows a view also has where the hidden pieces were last seen. */
type KnownMaze = BoardView<
  MazeState & { readonly lastSeen?: Readonly<Record<Seat, readonly Cell[]>> }
>;

function ownPiece(index: number): Phrase {
  return both(`piece ${index + 1}`, `ficha ${index + 1}`);
}

/** At the viewer's active piece, unless the dark hides it. */
function standpointIn(view: KnownMaze, certainMap: MazeMap): Standpoint | undefined {
  const { map, sides } = view.state;
  const own = ownSeatIn(view);
  if (sides[own].active === NOWHERE) return undefined;
  const nameOf = (seat: Seat, index: number): Phrase => {
    if (view.seats.length === 0)
      return phrase`${ownPiece(index)} ${both('of', 'de')} ${view.names[seat - 1]}`;
    return seat === own
      ? both(`your piece ${index + 1}`, `tu ficha ${index + 1}`)
      : rivalPiece(index);
  };
  const thingsAt = (cell: Cell): Words[] => {
    const thing = THINGS[map.tiles[cell]];
    const pieces = SEATS.flatMap((seat) =>
      sides[seat].pieces.flatMap((piece, index) =>
        piece.cell === cell ? nameOf(seat, index) : [],
      ),
    );
    return thing ? [thing, ...pieces] : pieces;
  };
  return { map, certainMap, cell: activePiece(view.state, own).cell, thingsAt };
}

function describeOwnPieces(view: KnownMaze, from: Standpoint): Phrase[] {
  const { map, sides } = view.state;
  const { pieces, active } = sides[ownSeatIn(view)];
  const nearnessOf = nearnessFrom(from);
  return pieces.map(({ cell }, index) => {
    const where = index === active ? both('in use', 'en uso') : offsetOf(map, from.cell, cell);
    return asSentence(phrase`${ownPiece(index)}: ${where}, ${nearnessOf(cell)}`);
  });
}

function describeRivalPieces(view: KnownMaze, from: Standpoint): Phrase[] {
  const { map, sides, lastSeen } = view.state;
  const seat = otherSeat(ownSeatIn(view));
  const nearnessOf = nearnessFrom(from);
  const lines = sides[seat].pieces.flatMap(({ cell }, index) => {
    const piece = rivalPiece(index);
    const last = lastSeen?.[seat].at(index) ?? NOWHERE;
    if (cell !== NOWHERE)
      return asSentence(phrase`${piece}: ${offsetOf(map, from.cell, cell)}, ${nearnessOf(cell)}`);
    if (last === NOWHERE) return [];
    return asSentence(
      phrase`${piece}: ${both('last seen', 'vista por última vez')} ${offsetOf(map, from.cell, last)}`,
    );
  });
  return lines.length > 0
    ? lines
    : [both('You have seen no rival piece.', 'No has visto ninguna ficha rival.')];
}

function describeNearerPiece(view: KnownMaze, from: Standpoint): Phrase[] {
  const { pieces } = view.state.sides[ownSeatIn(view)];
  const nameOf = (index: number): Phrase => both(`Piece ${index + 1}`, `La ficha ${index + 1}`);
  return describeNearer(
    from,
    pieces.map(({ cell }, index) => [nameOf(index), cell]),
  );
}
