import type { Member } from '../../arcade/member';
import { isBusy, type Presence } from '../../arcade/presence';
import type { Cancel } from '../../core/clock';
import { fullTitleOf, type Mode } from '../../games/mode';
import { both, counted, phrase, type Words } from '../../text/phrase';
import { drawHeader, drawMessage, drawPanel } from '../../ui/chrome';
import type { Frame } from '../../ui/frame';
import { BACK, MOVE, type Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import { Menu, type MenuItem } from '../../ui/menu';
import type { Screen } from '../../ui/screen';
import { Look } from '../../ui/style';
import { ask } from '../dialog';
import { LOBBY } from '../menus/titles';
import { watchPlayer, type WatchNeeds } from './watch-screen';

const PANEL = { x: 4, y: 2, width: 72, height: 18 };

interface LobbyItem extends MenuItem {
  readonly member: Presence;
}

/** Who is here and what they play. Enter challenges a free player, and watches a busy one. */
export class LobbyScreen implements Screen {
  readonly purpose = both(
    'Everyone who is on this server now. Enter challenges a free player to a game, or watches one who is playing.',
    'Quienes están ahora en este servidor. Intro reta a quien esté libre, o te deja mirar a quien esté jugando.',
  );
  private readonly menu = new Menu<LobbyItem>(() => this.others);
  private readonly stopListening: Cancel;
  private others: LobbyItem[] = [];
  private isStale = true;

  constructor(
    private readonly context: WatchNeeds,
    private readonly self: Member,
  ) {
    this.stopListening = self.onLobbyChange(() => {
      this.isStale = true;
      if (context.screens.top === this) context.screens.redraw();
    });
  }

  update(input: Input): void {
    this.refresh();
    if (nameOf(input) === 'escape') this.context.screens.remove(this);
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
    drawMessage(frame, this.context.messages.notice);
  }

  hints(): Hint[] {
    const member = this.menu.highlighted?.member;
    if (!member) return [BACK];
    return [
      MOVE,
      ['enter', isBusy(member) ? both('watch', 'mirar') : both('challenge', 'retar')],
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
    this.others = this.self.others.map((member) => ({
      member,
      label: member.name,
      value: activityOf(member),
      choose: () => this.approach(member),
    }));
    const index = this.others.findIndex(({ member }) => member === highlighted);
    if (index >= 0) this.menu.highlight(index);
  }

  private approach(other: Presence): void {
    if (isBusy(other)) return watchPlayer(this.context, this.self, other);
    const modes = this.context.catalog.modes.filter((mode) => mode.remoteOptions);
    if (modes.length === 1) return this.challenge(other, modes[0]);
    ask(this.context.screens, {
      title: both(`Challenge ${other.name} to…`, `Retar a ${other.name} a…`),
      text: [],
      answers: modes.map((mode) => ({
        label: fullTitleOf(mode),
        choose: () => this.challenge(other, mode),
      })),
    });
  }

  private challenge(other: Presence, mode: Mode): void {
    const obstacle = this.self.sendChallenge(other, mode);
    if (obstacle) this.context.messages.notice = { text: obstacle, tone: 'warning' };
  }
}

function activityOf(other: Presence): Words {
  if (!other.playing || !isBusy(other)) return both('free', 'libre');
  const doing = other.allowsSpectators
    ? both('playing', 'juega a')
    : both('in private:', 'en privado:');
  return phrase`${doing} ${other.playing.session.match.mode.game.title}`;
}
