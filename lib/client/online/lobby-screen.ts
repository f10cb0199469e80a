import { GAMES } from '../../games/catalog';
import type { Cancel } from '../../core/clock';
import { both, counted, phrase, type Words } from '../../text/phrase';
import { drawHeader, drawMessage, drawPanel } from '../../ui/chrome';
import type { Frame } from '../../ui/frame';
import { BACK, MOVE, type Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import { Menu, type MenuItem } from '../../ui/menu';
import type { Screen } from '../../ui/screen';
import { Look } from '../../ui/style';
import type { Client } from '../client';
import { challenge } from '../../arcade/challenge';
import type { Member } from '../../arcade/member';
import { NO_SPECTATORS, WatchScreen } from './watch-screen';

export const LOBBY = both('Lobby', 'Sala');

const PANEL = { x: 4, y: 2, width: 72, height: 18 };

interface Presence extends MenuItem {
  readonly member: Member;
}

/** Who is here and what they play. Enter challenges a free player, and watches a busy one. */
export class LobbyScreen implements Screen {
  readonly purpose = both(
    'Everyone who is on this server now. Enter challenges a free player to the maze, or watches one who is playing.',
    'Quienes están ahora en este servidor. Intro reta al laberinto a quien esté libre, o te deja mirar a quien esté jugando.',
  );
  private readonly menu = new Menu<Presence>(() => this.others);
  private readonly stopListening: Cancel;
  private others: Presence[] = [];
  private isStale = true;

  constructor(
    private readonly visit: Client,
    private readonly self: Member,
  ) {
    this.stopListening = self.arcade.listen(() => {
      this.isStale = true;
      if (visit.screens.top === this) visit.redraw();
    });
  }

  update(input: Input): void {
    this.refresh();
    if (nameOf(input) === 'escape') this.visit.screens.remove(this);
    else this.menu.update(input);
  }

  draw(frame: Frame): void {
    this.refresh();
    drawHeader(frame, [LOBBY, Look.accent], [], [[this.self.name, Look.strong]]);
    const count = counted(
      this.others.length,
      both('other player', 'persona más'),
      both('other players', 'personas más'),
    );
    const title = this.others.length > 0 ? count : both('Only you', 'Solo tú');
    const area = drawPanel(frame, PANEL, [title, Look.strong]);
    this.menu.draw(frame, { ...area, y: area.y + 1, height: area.height - 2 });
    if (this.others.length === 0) {
      const alone = both(
        'Nobody else is here yet. Whoever comes will show up.',
        'Aún no hay nadie más. Quien llegue aparecerá aquí.',
      );
      frame.centre(area.y + 6, [[alone, Look.quiet]]);
    }
    const advice = both(
      'Challenge a free player, or watch one who is playing.',
      'Reta a quien esté libre, o mira a quien esté jugando.',
    );
    frame.put(area.x, PANEL.y + PANEL.height, advice, Look.quiet);
    drawMessage(frame, this.visit.notice);
  }

  hints(): Hint[] {
    const member = this.menu.highlighted?.member;
    if (!member) return [BACK];
    return [
      MOVE,
      ['enter', member.isBusy ? both('watch', 'mirar') : both('challenge', 'retar')],
      BACK,
    ];
  }

  close(): void {
    this.stopListening();
  }

  /** The highlight follows its player as others come and go. */
  private refresh(): void {
    if (!this.isStale) return;
    const highlighted = this.menu.highlighted?.member;
    this.isStale = false;
    this.others = [...this.self.arcade.members]
      .filter((member) => member !== this.self)
      .map((member) => ({
        member,
        label: member.name,
        value: activityOf(member),
        choose: () => this.approach(member),
      }));
    const index = this.others.findIndex(({ member }) => member === highlighted);
    if (index >= 0) this.menu.highlight(index);
  }

  private approach(member: Member): void {
    const { visit } = this;
    const game = GAMES.find((one) => one.duelOptions);
    if (!member.playing || !member.isBusy) {
      if (game) challenge(visit, this.self, member, game);
    } else if (member.arcade.admitsSpectators(member.playing)) {
      visit.screens.push(new WatchScreen(visit, member, member.playing));
    } else {
      visit.notice = { text: NO_SPECTATORS, tone: 'warning' };
    }
  }
}

function activityOf({ playing, isBusy, allowsSpectators }: Member): Words {
  if (!playing || !isBusy) return both('free', 'libre');
  const doing = allowsSpectators ? both('playing', 'juega a') : both('in private:', 'en privado:');
  return phrase`${doing} ${playing.game.title}`;
}
