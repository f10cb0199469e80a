import type { Race, Racer } from '../../hub/rooms/race';
import type { Owner } from '../../repository/server/server-folder';
import { both, phrase, type Phrase } from '../../text/phrase';
import { padEnd, shorten } from '../../text/width';
import { drawPanel } from '../../ui/chrome';
import { Frame, type Rect } from '../../ui/frame';
import { Look } from '../../ui/style';
import { STATUS_MARKS, withOwnRow } from './people';
import { STANDINGS } from './spoken';

const LEADERS_IN_CAPTION = 3;
const LEADER_NAME_WIDTH = 10;
const FIGURE_WIDTH = 4;

const HEADINGS = {
  withProgress: both('progress, points', 'avance, puntos'),
  points: both('points', 'puntos'),
};

interface LaidOut {
  readonly standings: readonly Racer[];
  readonly own?: Racer;
  readonly caption: Phrase;
  panel?: Frame;
}

/** A race's standings for one racer. The panel is cached: a ship draws ten frames for each change. */
export class OwnStandings {
  private latest?: LaidOut;

  constructor(
    private readonly race: Race,
    private readonly owner: Owner,
  ) {}

  get rank(): number {
    return this.laidOut.own?.rank ?? 0;
  }

  /** In a large race, the standings may hear of a finish a moment late. */
  get showsFinish(): boolean {
    return this.laidOut.own?.status !== 'playing';
  }

  get caption(): Phrase {
    return this.laidOut.caption;
  }

  /** `box` is at the top of the frame. */
  draw(frame: Frame, box: Rect): void {
    const { laidOut } = this;
    if (laidOut.panel?.height !== box.height || laidOut.panel.language !== frame.language) {
      laidOut.panel = new Frame(box.width, box.height, frame.ascii);
      laidOut.panel.language = frame.language;
      this.drawPanel(laidOut.panel, laidOut.standings);
    }
    frame.paste(laidOut.panel, box.x);
  }

  private drawPanel(panel: Frame, standings: readonly Racer[]): void {
    const box = { x: 0, y: 0, width: panel.width, height: panel.height };
    const area = drawPanel(panel, box, [STANDINGS, Look.strong]);
    const heading = standings[0].progress === undefined ? HEADINGS.points : HEADINGS.withProgress;
    panel.right(area.x + area.width, area.y, [[heading, Look.quiet]]);
    withOwnRow(standings, area.height - 1, this.isOwn).forEach((racer, row) => {
      const style = this.isOwn(racer) ? Look.selected : Look.text;
      panel.put(area.x, area.y + 1 + row, lineOf(racer, standings.length, area.width), style);
    });
  }

  private readonly isOwn = ({ owner }: Racer): boolean => owner === this.owner;

  private get laidOut(): LaidOut {
    const { standings } = this.race;
    if (this.latest?.standings === standings) return this.latest;
    const own = standings.find(this.isOwn);
    return (this.latest = { standings, own, caption: captionOf(standings, own?.rank ?? 0) });
  }
}

/** One's own place comes first, since a header may have no space for the rest. */
function captionOf(standings: readonly Racer[], rank: number): Phrase {
  const count = standings.length;
  const place = both(`place ${rank}/${count}`, `puesto ${rank}/${count}`);
  const isAllTied = standings[count - 1].rank === 1;
  const leaders = standings
    .slice(0, isAllTied ? 0 : LEADERS_IN_CAPTION)
    .map((racer) => ` · ${racer.rank} ${shorten(racer.name, LEADER_NAME_WIDTH)}`);
  return phrase`${place}${leaders.join('')}`;
}

function lineOf({ rank, name, status, progress, score }: Racer, of: number, width: number): string {
  const figures = [...(progress === undefined ? [] : [progress]), score]
    .map((figure) => ` ${figure}`.padStart(FIGURE_WIDTH))
    .join('');
  const lead = `${String(rank).padStart(String(of).length)} `;
  const room = width - lead.length - figures.length - 2;
  return `${lead}${padEnd(shorten(name, room), room)} ${STATUS_MARKS[status]}${figures}`;
}
