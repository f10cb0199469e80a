import { both, joined, phrase, type Words } from '../../../text/phrase';
import type { PlainCommand, Say } from '../../../ui/outline';
import type { BoardView, Controls } from '../../board';
import type { Narrator } from '../../narrator';
import { Lookout, ownSeatIn } from '../lookout';
import { flagsToWin, mazeRules, type MazeEvent, type MazeMove, type MazeState } from '../rules';
import type { Scenery } from '../scenery';
import { SEATS } from '../seats';
import { notYourTurn, whoseTurn } from '../text';
import { Walker } from '../walker';
import type { Walk } from '../walks';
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
  describeNearerPiece,
  describeOwnPieces,
  describeRivalPieces,
  ownPiece,
  standpointIn,
} from './pieces';
import { nameOf, Report, scoresIn } from './report';
import { DARKNESS, MIRROR, RULES } from './spoken-rules';
import { glance, lookAround, type Standpoint } from './surroundings';
import { aimOf, rowAndColumn, asSentence, describeWhoseTurn, WALL_THERE, YOUR_TURN } from './words';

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
    private readonly scenery: Scenery<View>,
    private readonly say: Say,
  ) {
    this.lookout = new Lookout(view, scenery);
    this.walker = new Walker(view, this.lookout, 0, (walk) => this.onStop(walk));
    this.report = new Report(view, this.lookout);
  }

  get isBusy(): boolean {
    return !this.isOver && this.walker.isWalking(this.view.state.turn);
  }

  /** The computer has always answered by the time that a line is read, so it needs none. */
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
    if (this.scenery.isDark) opening.push(DARKNESS);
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
      ...(this.scenery.isDark ? [DARKNESS, MIRROR] : []),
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
    // At a shared keyboard the question says it.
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
