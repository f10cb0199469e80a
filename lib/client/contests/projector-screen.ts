import type { Contest } from '../../hub/contests/contest';
import type { Member } from '../../hub/member';
import { Alarm } from '../../core/clock';
import type { Size } from '../../core/grid';
import { both } from '../../text/phrase';
import type { Frame } from '../../ui/frame';
import { BACK, type Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import type { Outline } from '../../ui/outline';
import type { Screen } from '../../ui/screen';
import type { ClientContext } from '../context';
import { standingsCommand, tellCode, tellStandings } from '../online/spoken';
import { closingLine, contestTitle } from './contest-text';
import { drawProjector } from './draw-projector';
import { LiveStandings } from './live-standings';

const PAGE_MS = 8000;
/** Three columns of twenty. */
const LARGEST: Size = { width: 240, height: 56 };

/** A contest's code and standings alone, large, for a projector. It shows nothing of the board. */
export class ProjectorScreen implements Screen {
  readonly purpose = both(
    "A contest's code and standings, to show to a class. If the players do not all fit, the pages turn by themselves.",
    'El código y la clasificación de un concurso, para mostrarlos en clase. Si no caben todos, las páginas pasan solas.',
  );
  private readonly standings: LiveStandings;
  private readonly nextPage: Alarm;
  private turns = 0;

  constructor(
    private readonly context: Pick<ClientContext, 'screens' | 'tasks' | 'storage'>,
    private readonly member: Member,
    private readonly contest: Contest,
  ) {
    this.standings = new LiveStandings(context, contest, member);
    this.nextPage = new Alarm(context.tasks);
  }

  sizeIn({ width, height }: Size): Size {
    return { width: Math.min(width, LARGEST.width), height: Math.min(height, LARGEST.height) };
  }

  update(input: Input): void {
    if (nameOf(input) === 'escape' || nameOf(input) === 'q') this.context.screens.remove(this);
  }

  draw(frame: Frame): void {
    const { contest, turns } = this;
    const now = this.context.tasks.date();
    const { rows } = this.standings;
    drawProjector(frame, {
      contest,
      turns,
      now,
      rows,
      closingLine: closingLine(contest, this.context.storage),
    });
  }

  outline(): Outline {
    const { contest, member } = this;
    const { rows } = this.standings;
    const state = contest.isOpen
      ? both('Type standings to hear how it is going.', 'Escribe clasificación para oír cómo va.')
      : both(
          'It has closed. Type standings to hear the result.',
          'Ha cerrado. Escribe clasificación para oír el resultado.',
        );
    return {
      title: contestTitle(contest),
      lines: [
        contest.title,
        closingLine(contest, this.context.storage),
        tellCode(contest.code),
        state,
      ],
      details: tellStandings(rows, member.owner, contest.players.size),
      commands: [standingsCommand(member.owner, (use) => use(rows, contest.players.size))],
    };
  }

  hints(): Hint[] {
    return [BACK];
  }

  setActive(isActive: boolean): void {
    this.member.isProjecting = isActive;
    this.member.hub.notifyLobby();
    this.standings.follow(isActive);
    if (isActive) this.turnPageLater();
    else this.nextPage.cancel();
  }

  private turnPageLater(): void {
    this.nextPage.after(PAGE_MS, () => {
      this.turns++;
      this.context.screens.redraw();
      this.turnPageLater();
    });
  }
}
