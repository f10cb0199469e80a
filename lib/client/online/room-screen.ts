import type { Cancel } from '../../core/clock';
import type { Size } from '../../core/grid';
import type { Member } from '../../hub/member';
import type { Playing } from '../../hub/presence';
import { RemoteMatch } from '../../hub/remote-match';
import type { ChatLine } from '../../hub/rooms/chat';
import { Race } from '../../hub/rooms/race';
import type { Round } from '../../hub/rooms/round';
import { both, type Phrase } from '../../text/phrase';
import type { Frame } from '../../ui/frame';
import { CHOOSE, LEAVE, MOVE } from '../../ui/hints';
import type { Input } from '../../ui/input';
import { Menu, type MenuItem } from '../../ui/menu';
import type { Outline } from '../../ui/outline';
import type { Page } from '../../ui/page';
import type { Actions, Screen } from '../../ui/screen';
import { sizeForList } from '../../ui/sizes';
import { back } from '../kit/actions';
import { confirm } from '../kit/dialog';
import { RedrawThrottle } from '../kit/live';
import { TALK, TALK_KEY } from '../news-line';
import { howToPlay } from '../play/how-to-play';
import type { PlayNeeds } from '../play/play-screen';
import { drawCountdown, drawRoom } from './draw-room';
import { MatchPlay } from './match-play';
import { playRace } from './race-play';
import {
  askToEndRace,
  askWhatToSay,
  editPlan,
  playNext,
  showInvitations,
  showPeople,
  talkCommands,
} from './room-actions';
import { isHost, type RoomContext, type RoomPlayOptions } from './room-context';
import { RoomNarrator } from './room-narrator';
import { linesHeard, textOf } from './room-text';
import { WAY_BACK } from './spoken';
import { watchGame } from './watch-screen';

const LEAVE_ROOM = both('Leave the room', 'Salir de la sala');
const OTHERS_STAY = both(
  'The room stays open for the others. Your wins in it are forgotten.',
  'La sala sigue abierta para los demás. Tus victorias en ella se borran.',
);

/** Shows the room that the player is in. */
export function showRoom(needs: PlayNeeds, member: Member): void {
  const { room } = member;
  const self = room?.attendance.get(member.owner);
  if (room && self) new RoomScreen({ ...needs, member, room, self }).open();
}

/** A room between its games. It stays under each game, and opens the next one when that begins. */
class RoomScreen implements Screen {
  private readonly menu = new Menu(() => this.items());
  private readonly narrator: RoomNarrator;
  private readonly redraws: RedrawThrottle;
  private readonly stopListening: Cancel;
  /** The game in progress when this player arrived, whose players are already seated. */
  private readonly roundOnArrival?: Round;
  /** The latest game that has been opened here, to play or to watch. */
  private opened?: Round;
  private latestLine?: ChatLine;
  private countdownShown = 0;

  constructor(private readonly context: RoomContext) {
    const { room, self, screens, tasks, isPlain } = context;
    room.setPlain(self, isPlain);
    this.narrator = new RoomNarrator(context);
    this.redraws = new RedrawThrottle(tasks, () => screens.top?.ticking || screens.redraw());
    this.roundOnArrival = room.round;
    this.latestLine = room.chat.lines.at(-1);
    this.stopListening = room.changes.listen(() => tasks.guard(() => this.refresh()));
    self.onEjected = (reason) => tasks.guard(() => this.eject(reason));
  }

  open(): void {
    this.context.screens.push(this);
    this.refresh();
  }

  sizeIn(window: Size): Size {
    return sizeForList(window, this.context.room.attendance.size);
  }

  actions(): Actions {
    const { context } = this;
    const { countdown, plan } = context.room;
    const leave = { ...back(() => this.askToLeave()), label: LEAVE[1] };
    if (countdown > 0) return [leave];
    return [
      MOVE,
      CHOOSE,
      { keys: ['n'], run: () => playNext(context) },
      {
        keys: [TALK_KEY],
        label: plan.allowsPhrases ? TALK : undefined,
        run: () => askWhatToSay(context),
      },
      leave,
    ];
  }

  update(input: Input): void {
    if (this.context.room.countdown === 0) this.menu.update(input);
  }

  draw(frame: Frame): void {
    const { context } = this;
    const { countdown } = context.room;
    drawRoom(frame, context, this.menu);
    if (countdown > 0) drawCountdown(frame, context);
  }

  outline(): Outline {
    return this.narrator.outline(this.items());
  }

  help(): Page {
    return howToPlay(this.context, this.context.room.plan.mode);
  }

  close(): void {
    const { room, self, member } = this.context;
    this.stopListening();
    this.redraws.cancel();
    if (self.presence === member) room.drop(self);
  }

  private items(): MenuItem[] {
    const { context } = this;
    const { room, self } = context;
    const role = self.onlyWatches
      ? both('Play too', 'Jugar también')
      : both('Only watch', 'Solo mirar');
    const items = [
      this.firstItem(),
      {
        label: both('Invite someone', 'Invitar a alguien'),
        choose: () => showInvitations(context),
      },
      room.canPlay(self) && {
        label: role,
        choose: () => room.setOnlyWatches(self, !self.onlyWatches),
      },
      { label: both('Everyone here', 'Ver a todos'), choose: () => showPeople(context) },
      isHost(context) && {
        label: both('Options', 'Opciones'),
        choose: () => editPlan(context),
      },
      { label: LEAVE_ROOM, choose: () => this.askToLeave() },
    ];
    return items.filter((item) => !!item);
  }

  private firstItem(): MenuItem | false {
    const { context } = this;
    const { round, isPlaying, gamesPlayed } = context.room;
    const choose = (): void => playNext(context);
    if (isPlaying && round instanceof RemoteMatch) {
      return { label: both('Watch the game', 'Mirar la partida'), choose: () => this.watch(round) };
    }
    if (!isHost(context))
      return (
        context.room.canPlay(context.self) && { label: both('I am ready', 'Quiero jugar'), choose }
      );
    if (isPlaying && round instanceof Race) {
      const label = both('End the race', 'Terminar la carrera');
      return { label, choose: () => askToEndRace(context, round) };
    }
    const label = gamesPlayed > 0 ? both('Play again', 'Jugar otra vez') : both('Start', 'Empezar');
    return { label, choose };
  }

  private refresh(): void {
    const { screens, room } = this.context;
    const { countdown, round, attendance } = room;
    this.narrator.tellChanges(screens.top === this);
    this.passOnChat();
    if (countdown > 0 && this.countdownShown === 0) {
      screens.uncover(this);
      this.menu.highlight(0);
      this.narrator.tellCountdown();
    }
    if (countdown !== this.countdownShown) screens.redraw();
    this.countdownShown = countdown;
    if (round) this.follow(round);
    // A ticking screen redraws on its next tick anyway.
    if (!screens.top?.ticking) this.redraws.request(attendance.size);
  }

  /** Opens a game once, to play or else to watch, and closes one that has been broken off. */
  private follow(round: Round): void {
    const { screens, room, self, member } = this.context;
    const own = room.canPlay(self) ? round.seatsOf(self.owner) : undefined;
    if (round === this.opened) {
      const isOutOfRace = round instanceof Race && !own && member.playing;
      if (isOutOfRace && !member.playing?.session.match.outcome) screens.uncover(this);
      if (member.isSpectator && round.isOver && !round.winners) screens.uncover(this);
    } else if (own) {
      if (!own.session.seating.isTaken(own.seats[0])) this.play(round, own);
    } else if (round instanceof RemoteMatch && !round.isOver) {
      if (round.session.seating.awaitedSeats.length === 0) this.watch(round);
    }
  }

  private play(round: Round, { session, seats }: Playing): void {
    const { context } = this;
    const options: RoomPlayOptions = {
      seats,
      mayRedeal: false,
      over: this,
      overLabel: both('room', 'sala'),
      talk: context.room.plan.allowsPhrases ? () => askWhatToSay(context) : undefined,
      commands: () => talkCommands(context),
      wayBack: WAY_BACK,
      playAgain: () => {
        context.screens.uncover(this);
        playNext(context);
      },
    };
    this.opened = round;
    context.screens.uncover(this);
    if (round instanceof Race) playRace(context, round, session, options);
    if (round instanceof RemoteMatch) {
      new MatchPlay(context, round, options).open(round !== this.roundOnArrival);
    }
  }

  private watch(match: RemoteMatch): void {
    const { context } = this;
    this.opened = match;
    context.screens.uncover(this);
    watchGame(context, context.member, { session: match.session, seats: [] });
  }

  /** Speaks new chat in plain mode, and flashes it over any screen but a race in progress. */
  private passOnChat(): void {
    const { screens, news, room, self, say } = this.context;
    const { lines } = room.chat;
    if (lines.at(-1) === this.latestLine) return;
    const fresh = lines.slice(lines.findIndex((line) => line === this.latestLine) + 1);
    const heard = linesHeard(this.context).filter((line) => fresh.includes(line));
    const isRacing = room.round instanceof Race && room.round.seatsOf(self.owner);
    this.latestLine = lines.at(-1);
    if (screens.top === this) say(...heard.map(textOf));
    else if (!isRacing) for (const line of heard) if (!line.isMinor) news.flash(textOf(line));
  }

  private askToLeave(): void {
    const { screens, room, self } = this.context;
    const leave = (): void => {
      room.leave(self);
      screens.remove(this);
    };
    if (room.attendance.size === 1) leave();
    else confirm(screens, OTHERS_STAY, LEAVE_ROOM, leave);
  }

  private eject(reason: Phrase): void {
    const { screens, messages } = this.context;
    screens.remove(this);
    messages.warn(reason);
  }
}
