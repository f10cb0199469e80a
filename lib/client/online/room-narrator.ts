import type { Attendee } from '../../hub/rooms/attendance';
import { Race } from '../../hub/rooms/race';
import type { Round } from '../../hub/rooms/round';
import { both, joined, phrase, type Phrase, type Words } from '../../text/phrase';
import type { Choice, Outline } from '../../ui/outline';
import { talkCommands } from './room-actions';
import type { RoomContext } from './room-context';
import {
  adviceFor,
  badgesOf,
  headcount,
  roomTitle,
  tellSeed,
  WATCHING_THIS_ONE,
} from './room-text';
import { standingsCommand, tellCode, tellStandings } from './spoken';

/** In a larger room, a line for each person who comes or goes would drown all else. */
const MOST_NAMED = 8;

const NEEDS_SCREEN = both(
  'This game moves by itself, so it cannot be played in plain mode. You can stay and hear how it ends. Nobody will wait for you.',
  'Este juego avanza solo, así que no se puede jugar en modo de texto. Puedes quedarte y oír cómo acaba. Nadie tendrá que esperarte.',
);

/** A room in plain mode: its outline, and what happens in it. */
export class RoomNarrator {
  /** Who was here at the last change, and whether they were ready. Not kept for a large room. */
  private present?: Map<Attendee, boolean>;
  private isIntroduced = false;
  private roundEnded?: Round;

  constructor(private readonly context: RoomContext) {
    const { round } = context.room;
    this.present = this.rollCall();
    this.roundEnded = round?.isOver ? round : undefined;
  }

  outline(choices: readonly Choice[]): Outline {
    const { context } = this;
    const { room, self } = context;
    const { plan, round, countdown, isPlaying } = room;
    const isRacing = isPlaying && round instanceof Race;
    // Someone who arrives in a countdown has no time for more. Later arrivals are told one by one.
    const company = this.isIntroduced || countdown > 0 ? '' : this.describeCompany();
    this.isIntroduced ||= countdown === 0;
    const advice = isRacing ? both('The race is on.', 'Carrera en curso.') : adviceFor(context);
    return {
      title: roomTitle(room),
      lines: [
        joined(badgesOf(plan), ', '),
        room.canPlay(self) ? '' : NEEDS_SCREEN,
        this.isIntroduced ? tellCode(room.code) : '',
        company,
        countdown > 0 ? '' : advice,
      ],
      details: [this.describeCompany(), ...(round instanceof Race ? this.describeRace(round) : [])],
      choices: countdown > 0 ? [] : choices,
      commands: [
        ...(round instanceof Race
          ? [standingsCommand(self.owner, (use) => use(round.standings))]
          : []),
        ...talkCommands(context),
      ],
      isBusy: countdown > 0,
    };
  }

  tellCountdown(): void {
    const { room, self } = this.context;
    const start = both(
      `The game starts in ${room.countdown} seconds.`,
      `La partida empieza en ${room.countdown} segundos.`,
    );
    this.context.say(room.lineUp.includes(self) ? start : phrase`${start} ${WATCHING_THIS_ONE}`);
  }

  /** Comings and goings are told only to someone who is not busy with another screen. */
  tellChanges(isOnTop: boolean): void {
    const { room, self } = this.context;
    const { round } = room;
    const before = this.present;
    this.present = this.rollCall();
    if (isOnTop && before && this.present && room.attendance.size <= MOST_NAMED)
      this.context.say(...this.changesBetween(before, this.present));
    if (!(round instanceof Race) || !round.isOver || round === this.roundEnded) return;
    this.roundEnded = round;
    const over = both('The race is over.', 'Se acabó la carrera.');
    this.context.say(over, ...tellStandings(round.standings, self.owner));
  }

  private changesBetween(before: Map<Attendee, boolean>, now: Map<Attendee, boolean>): Phrase[] {
    const { room, self } = this.context;
    // After a game on one board, the room itself reports who wants another.
    const tellsReady = room.gamesPlayed === 0 || room.plan.isRace;
    const gone = [...before.keys()].filter((one) => !now.has(one));
    const others = [...now].filter(([one]) => one !== self);
    return [
      ...gone.map(({ name }) => both(`${name} has gone.`, `${name} se ha ido.`)),
      ...others.flatMap(([one, isReady]) => {
        const { name } = one;
        if (!before.has(one)) return both(`${name} has come in.`, `Ha entrado ${name}.`);
        const isNews = tellsReady && isReady && !before.get(one);
        return isNews ? both(`${name} is ready.`, `${name} quiere jugar.`) : [];
      }),
    ];
  }

  private rollCall(): Map<Attendee, boolean> | undefined {
    const { attendance } = this.context.room;
    // One more, to name the person whose leaving makes the room small.
    if (attendance.size > MOST_NAMED + 1) return undefined;
    return new Map(attendance.present.map((one) => [one, one.isReady]));
  }

  private describeCompany(): Words {
    const { room, self } = this.context;
    const others = room.attendance.present.filter((one) => one !== self);
    if (others.length === 0) return '';
    const names = others.map(({ name }) => name).join(', ');
    const who = others.length < MOST_NAMED ? names : headcount(others.length);
    return phrase`${both('Here with you:', 'Aquí contigo:')} ${who}.`;
  }

  private describeRace({ standings, seed }: Race): Words[] {
    const ofSeed = seed === undefined ? '' : tellSeed(seed);
    return [...tellStandings(standings, this.context.self.owner), ofSeed];
  }
}
