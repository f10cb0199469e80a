import type { Race } from '../../hub/rooms/race';
import type { Session } from '../../session/session';
import { aloud, both, phrase, type Phrase } from '../../text/phrase';
import { Look } from '../../ui/style';
import { ask, CANCEL } from '../kit/dialog';
import { PlayScreen } from '../play/play-screen';
import { OwnStandings } from './race-standings';
import { showPeople } from './room-actions';
import type { RoomContext, RoomPlayOptions } from './room-context';
import { placeOf, STANDINGS, standingsCommand } from './spoken';

const GIVE_UP = both(
  'If you give up, you will be placed by how far you have got, and cannot go back in.',
  'Si abandonas, tu puesto dependerá de lo que llevas hecho, y no podrás volver a entrar.',
);
const IN_A_RACE = both(
  'This is a race. Type standings to hear your place.',
  'Es una carrera. Escribe clasificación para oír tu puesto.',
);

/** One's own copy of a race's board, with the standings in the header and beside it. */
export function playRace(
  context: RoomContext,
  race: Race,
  session: Session,
  options: RoomPlayOptions,
): void {
  const { screens, self } = context;
  const standings = new OwnStandings(race, self.owner);
  const place = (): Phrase => {
    const soFar = race.isOver ? '' : both(', so far', ', por ahora');
    return phrase`${placeOf(standings.rank, race.standings.length)}${soFar}`;
  };
  // A voice tells the place once, and not each time that someone overtakes.
  let placeTold: Phrase | undefined;
  // In a small window, this is also the way to the standings.
  const askToLeave = (): void =>
    void ask(screens, {
      title: place(),
      text: [[GIVE_UP, Look.text]],
      answers: [
        {
          label: both('Give up the race', 'Abandonar la carrera'),
          choose: () => race.dismiss(self.owner),
        },
        { label: CANCEL },
        { label: STANDINGS, choose: () => showPeople(context) },
      ],
      first: 1,
    });
  new PlayScreen(context, session, {
    ...options,
    againLabel: both('race again', 'otra carrera'),
    askToLeave,
    caption: () => aloud(standings.caption, IN_A_RACE),
    aside: (frame, area) => standings.draw(frame, area),
    commands: () => [
      standingsCommand(self.owner, (use) => use(race.standings)),
      ...(options.commands?.() ?? []),
    ],
    standing: () =>
      standings.showsFinish ? [[aloud(place(), (placeTold ??= place())), Look.accent]] : [],
  }).open([]);
}
