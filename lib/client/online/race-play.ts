import type { Race, Racer } from '../../arcade/rooms/race';
import type { Session } from '../../session/session';
import { both, phrase, type Phrase } from '../../text/phrase';
import { padEnd, shorten } from '../../text/width';
import { drawPanel } from '../../ui/chrome';
import type { Frame, Rect, Span } from '../../ui/frame';
import { Look } from '../../ui/style';
import { confirm } from '../dialog';
import { PlayScreen } from '../play/play-screen';
import { STATUS_MARKS, withOwnRow } from './people';
import type { RoomContext, RoomPlayOptions } from './room-context';

const LEADERS_IN_CAPTION = 3;
const LEADER_NAME_WIDTH = 10;
const FIGURE_WIDTH = 4;

const GIVE_UP = both(
  'You will be placed by how far you have got, and cannot go back in.',
  'Tu puesto dependerá de lo que llevas hecho, y no podrás volver a entrar.',
);

/** One's own copy of a race's board, with the standings in the header and beside it. */
export function playRace(
  context: RoomContext,
  race: Race,
  session: Session,
  options: RoomPlayOptions,
): void {
  const { screens, self } = context;
  const isOwn = ({ owner }: Racer): boolean => owner === self.owner;
  const rank = (): number => race.standings.find(isOwn)?.rank ?? 0;
  const standing = (): Span[] => {
    const count = race.standings.length;
    const place = both(`Place ${rank()} of ${count}`, `Puesto ${rank()} de ${count}`);
    const soFar = race.isOver ? '' : both(', so far', ', por ahora');
    return [[phrase`${place}${soFar}`, Look.accent]];
  };
  new PlayScreen(context, session, {
    ...options,
    againLabel: both('race again', 'otra carrera'),
    askToLeave: () =>
      confirm(screens, GIVE_UP, both('Give up the race', 'Abandonar la carrera'), () =>
        race.dismiss(self.owner),
      ),
    caption: () => captionOf(race.standings, rank()),
    aside: (frame, area) => drawStandings(frame, area, race.standings, isOwn),
    standing,
  }).open([]);
}

/** One's own place comes first, since a header may have no space for the rest. */
function captionOf(standings: readonly Racer[], rank: number): Phrase {
  const count = standings.length;
  const place = both(`place ${rank}/${count}`, `puesto ${rank}/${count}`);
  const isLevel = standings.every((racer) => racer.rank === 1);
  const leaders = standings
    .slice(0, isLevel ? 0 : LEADERS_IN_CAPTION)
    .map((racer) => ` · ${racer.rank} ${shorten(racer.name, LEADER_NAME_WIDTH)}`);
  return phrase`${place}${leaders.join('')}`;
}

function drawStandings(
  frame: Frame,
  box: Rect,
  standings: readonly Racer[],
  isOwn: (racer: Racer) => boolean,
): void {
  const area = drawPanel(frame, box, [both('Standings', 'Clasificación'), Look.strong]);
  const hasProgress = standings[0].progress !== undefined;
  const heading = hasProgress
    ? both('progress, points', 'avance, puntos')
    : both('points', 'puntos');
  frame.right(area.x + area.width, area.y, [[heading, Look.quiet]]);
  withOwnRow(standings, area.height - 1, isOwn).forEach((racer, row) => {
    const { rank, name, status, progress, score } = racer;
    const figures = [...(hasProgress ? [progress] : []), score]
      .map((figure) => ` ${figure}`.padStart(FIGURE_WIDTH))
      .join('');
    const lead = `${String(rank).padStart(String(standings.length).length)} `;
    const room = area.width - lead.length - figures.length - 2;
    const style = isOwn(racer) ? Look.selected : Look.text;
    const text = `${lead}${padEnd(shorten(name, room), room)} ${STATUS_MARKS[status]}${figures}`;
    frame.put(area.x, area.y + 1 + row, text, style);
  });
}
