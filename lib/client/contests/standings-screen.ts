import type { Contest, ContestRow } from '../../arcade/contests/contest';
import { noteLookedAhead, reasonNotToPlay, reasonNotToReplay } from '../../arcade/contests/enter';
import { describeClosing } from '../../arcade/contests/results';
import { headingOf, lineOf } from '../../arcade/contests/table';
import type { Member } from '../../arcade/member';
import { both, phrase, type Phrase } from '../../text/phrase';
import { padEnd } from '../../text/width';
import { below, drawHeader, drawMessage, drawPanel } from '../../ui/chrome';
import type { Frame } from '../../ui/frame';
import { BACK, type Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import { Menu, type MenuItem } from '../../ui/menu';
import type { Screen } from '../../ui/screen';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { confirm } from '../dialog';
import { LiveStandings } from './live-standings';
import { ProjectorScreen } from './projector-screen';

const PANEL = { x: 0, y: 2, width: 80, height: 19 };

const LOOKING_AHEAD = both(
  'You have not finished your own try. If you watch this one, yours will be practice.',
  'No has terminado tu propio intento. Si miras este, el tuyo será de práctica.',
);
const CLOSING = both(
  'Nobody will be able to play it any more, and games that are under way stop where they are.',
  'Nadie podrá jugarlo ya, y las partidas en curso se detienen donde estén.',
);

type Needs = Pick<ClientContext, 'screens' | 'navigator' | 'tasks' | 'messages' | 'storage'>;

interface RowItem extends MenuItem {
  readonly row: ContestRow;
}

/** Everyone who has begun a contest, and what this player may do in it. */
export class StandingsScreen implements Screen {
  readonly purpose: Phrase;
  private readonly standings: LiveStandings;
  private readonly menu = new Menu<RowItem>(() =>
    this.standings.rows.map((row) => ({ row, label: row.name, choose: () => this.replay(row) })),
  );

  constructor(
    private readonly context: Needs,
    private readonly member: Member,
    private readonly contest: Contest,
    private readonly play: () => void,
  ) {
    const command = `ssh HOST contest results ${contest.code} --csv`;
    this.standings = new LiveStandings(context, contest);
    this.purpose = both(
      `Everyone plays the same board, once, until the contest closes. Winners come first. For a spreadsheet: ${command}`,
      `Todos juegan el mismo tablero, una vez, hasta que cierra el concurso. Van primero quienes ganan. Para una hoja de cálculo: ${command}`,
    );
  }

  update(input: Input): void {
    const { screens } = this.context;
    const name = nameOf(input);
    if (name === 'escape') screens.remove(this);
    else if (name === 'c' && this.mayPlay) this.play();
    else if (name === 't')
      screens.push(new ProjectorScreen(this.context, this.member, this.contest));
    else if ((name === 'x' || name === 'delete') && this.mayClose) this.askToClose();
    else this.menu.update(input);
  }

  draw(frame: Frame): void {
    const { contest, standings, member } = this;
    const say = frame.say.bind(frame);
    const closing = describeClosing(contest, this.context.tasks.date());
    drawHeader(
      frame,
      [phrase`${both('Contest', 'Concurso')} ${contest.code}`, Look.accent],
      [closing],
      [[member.name, Look.strong]],
    );
    const area = drawPanel(frame, PANEL, [contest.title, Look.strong]);
    frame.put(area.x + 1, area.y, headingOf(contest, say), Look.quiet);
    frame.put(area.x, area.y + 1, '─'.repeat(area.width), Look.border);
    this.menu.layOut(frame, below(area, area.y + 2), ({ row }, { x, y, width, isHighlighted }) => {
      const style = isHighlighted
        ? Look.selected
        : row.owner === member.owner
          ? Look.strong
          : Look.text;
      frame.put(x, y, padEnd(`${isHighlighted ? '►' : ' '}${lineOf(row, say)}`, width), style);
    });
    if (standings.rows.length === 0) {
      const nobody = contest.isOpen
        ? both(
            `Nobody has begun yet. Tell them the code: ${contest.code}`,
            `Aún no ha empezado nadie. Diles el código: ${contest.code}`,
          )
        : both('Nobody played.', 'No jugó nadie.');
      frame.centre(area.y + 7, [[nobody, Look.text]]);
    }
    drawMessage(frame, this.context.messages.notice);
  }

  hints(): Hint[] {
    const hasBegun = this.contest.players.has(this.member.owner);
    const hints: (Hint | false)[] = [
      this.mayPlay && ['c', hasBegun ? both('go on', 'seguir') : both('compete', 'competir')],
      this.standings.rows.length > 0 && ['enter', both('replay', 'ver')],
      ['t', both('large', 'ampliar')],
      this.mayClose && ['x', both('close', 'cerrar')],
      BACK,
    ];
    return hints.filter((hint) => !!hint);
  }

  setActive(isActive: boolean): void {
    this.standings.follow(isActive);
  }

  private get mayPlay(): boolean {
    return reasonNotToPlay(this.contest, this.member.owner) === undefined;
  }

  private get mayClose(): boolean {
    return this.contest.isOpen && this.contest.owner === this.member.owner;
  }

  private replay({ owner: player }: ContestRow): void {
    const { contest } = this;
    const { screens, navigator, tasks, storage } = this.context;
    const { owner } = this.member;
    const show = (): void => {
      noteLookedAhead(contest, { owner, storage });
      tasks.await(contest.replayOf(player), (save) => {
        if (!save.ok) this.warn(save.error);
        else if (screens.top === this) navigator.showReplay(save.value);
      });
    };
    const reason = reasonNotToReplay(contest, owner, player);
    const isOwnTryOpen = contest.isOpen && contest.players.has(owner) && !contest.hasEnded(owner);
    if (reason) this.warn(reason);
    else if (isOwnTryOpen) confirm(screens, LOOKING_AHEAD, both('Watch it', 'Mirarlo'), show);
    else show();
  }

  private askToClose(): void {
    const { screens, tasks } = this.context;
    confirm(screens, CLOSING, both('Close the contest', 'Cerrar el concurso'), () =>
      tasks.await(this.contest.close(), (closed) => closed.ok || this.warn(closed.error)),
    );
  }

  private warn(text: Phrase): void {
    this.context.messages.notice = { text, tone: 'warning' };
    this.context.screens.redraw();
  }
}
