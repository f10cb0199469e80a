import {
  blocksApart,
  columnOf,
  DIRECTIONS,
  neighbour,
  type Cell,
  type Size,
} from '../../../core/grid';
import type { Phrase } from '../../../text/phrase';
import { Camera, type Landmark } from '../../../ui/camera';
import { drawPanel } from '../../../ui/chrome';
import type { Effects } from '../../../ui/effects';
import type { Frame, Point, Rect, Span } from '../../../ui/frame';
import type { LegendEntry } from '../../../ui/page';
import { drawLargeCell, onGround } from '../../../ui/sprite';
import { Ink, INVERSE, Look, type Style } from '../../../ui/style';
import type { Sketch } from '../../coach';
import { cellsWith, NOWHERE, type MazeMap, type Tile } from '../rules/geometry';
import { EXIT_MARK, TILE_LOOKS } from '../ui/text';
import type { Layout } from './layout';

/** How each two-column look is drawn in a large cell, where there are no pixels. */
const PICTURES: Readonly<Record<string, readonly [top: string, bottom: string]>> = {
  '  ': ['    ', '    '],
  ' ·': ['  · ', '    '],
  ' •': [' •• ', '    '],
  '|►': [' ║█►', ' ║  '],
  '[]': ['╔══╗', '║  ║'],
  Zz: ['  zZ', 'Zz  '],
  '««': [' «« ', ' «« '],
  '»»': [' »» ', ' »» '],
  '@@': ['/@@\\', '\\@@/'],
  '()': ['╭  ╮', '╰  ╯'],
  '<>': [' /\\ ', ' \\/ '],
  xx: [' \\/ ', ' /\\ '],
  '↑↑': [' ▲▲ ', ' ││ '],
  '↓↓': [' ││ ', ' ▼▼ '],
  '←←': ['◄───', '◄───'],
  '→→': ['───►', '───►'],
  '><': [' \\/ ', ' /\\ '],
};

const WRONG_WAY: Span = ['xx', Look.bad];
const ARROWS = { up: '↑↑', down: '↓↓', left: '←←', right: '→→' };

const UNLIT: Span = ['░░', Ink.faint];

/** A look with no picture is a piece's label, and goes on a token. */
export function putLargeCell(frame: Frame, area: Rect, look: Span): void {
  drawLargeCell(frame, area, look, (glyphs) => PICTURES[glyphs] ?? [`╭${glyphs}╮`, '╰──╯']);
}

/** Adds style `flags` such as INVERSE. A sprite cannot show those, so it gets a `ground` colour. */
export function marked([glyphs, style, sprite]: Span, flags: Style, ground?: string): Span {
  return [glyphs, style | flags, sprite && ground ? onGround(sprite, ground) : sprite];
}

/** The cells kept in sight around the one that is followed: a hero's longest walk. */
const MARGIN = 5;
/** How many flags, and how many rivals, get an arrow. One for each would fill the edges. */
const NEAREST_POINTED_TO = 3;
const LEAST_ROWS_FOR_POINTERS = 5;

/** Where a maze's cells go in one frame. Those that are scrolled out of sight are not drawn. */
export class Canvas {
  private readonly cell: Size;
  /** What has been put over the tiles. */
  private readonly standing = new Map<Cell, Span>();
  private lookOf: (cell: Cell) => Span | undefined = () => undefined;

  /** The camera outlives the frame, so that the maze scrolls no more than it must. */
  constructor(
    readonly frame: Frame,
    private readonly camera: Camera,
    { map: area, cell }: Layout,
    private readonly map: MazeMap,
    private readonly follow: Cell,
    margin = MARGIN,
  ) {
    this.cell = cell;
    camera.aim({ area, map, cell, follow, margin });
  }

  get showsSprites(): boolean {
    return this.cell.height > 1 && this.frame.hasPixels;
  }

  put(cell: Cell, look: Span): void {
    this.standing.set(cell, look);
    const place = cell === NOWHERE ? undefined : this.camera.placeOf(cell);
    if (place) this.putAt(place, look);
  }

  putEffects({ marks }: Effects): void {
    for (const [cell, look] of marks) this.put(cell, look);
  }

  /** The coach's two moves, over all else. They tint what stands in their way, and never hide it. */
  putSketch(sketch: Sketch | undefined): void {
    const { map } = this;
    const { played = [], better = [], flag } = sketch ?? {};
    const things = new Map(this.standing);
    const mark = (cell: Cell, look: Span, tint: Style, ground: string): void => {
      const thing =
        things.get(cell) ?? (map.tiles[cell] === 'floor' ? undefined : this.lookOf(cell));
      const isBare = !thing || map.tiles[cell] === 'wall';
      this.put(
        cell,
        isBare ? look : marked(this.showsSprites && thing[2] ? thing : [thing[0], tint], 0, ground),
      );
    };
    for (const cell of played) mark(cell, WRONG_WAY, WRONG_WAY[1] | INVERSE, 'r');
    if (flag !== undefined) mark(flag, TILE_LOOKS.flag, Look.good | INVERSE, 'g');
    better.forEach((cell, index) => {
      const [from, to] =
        index + 1 < better.length ? [cell, better[index + 1]] : [better[index - 1], cell];
      const way = DIRECTIONS.find((one) => neighbour(map, from, one) === to);
      const look: Span = [way ? ARROWS[way] : '<>', Look.good];
      const isShared = index > 0 && played.at(-1) === cell && !things.has(cell);
      if (!isShared) mark(cell, look, Look.good | INVERSE, 'g');
    });
  }

  /** Every cell in sight for which there is a look. */
  fill(lookOf: (cell: Cell) => Span | undefined): void {
    const { area, sight } = this.camera;
    this.lookOf = lookOf;
    const [width, height] = [area.width / sight.width, area.height / sight.height];
    for (let row = 0; row < sight.height; row++) {
      const first = (sight.y + row) * this.map.width + sight.x;
      for (let column = 0; column < sight.width; column++) {
        const look = lookOf(first + column);
        if (look) this.putAt({ x: area.x + column * width, y: area.y + row * height }, look);
      }
    }
  }

  drawTiles(wall = TILE_LOOKS.wall, isDark?: (cell: Cell) => boolean): void {
    const { tiles } = this.map;
    this.fill((cell) => {
      const tile = tiles[cell];
      if (isDark?.(cell)) return UNLIT;
      return tile === 'floor' ? undefined : tile === 'wall' ? wall : TILE_LOOKS[tile];
    });
  }

  /** A thin line round the maze, open where the maze goes on out of sight. */
  drawOutline(): void {
    const { frame, map } = this;
    const { area, sight } = this.camera;
    const x = Math.max(0, area.x);
    const width = Math.min(frame.width, area.x + area.width) - x;
    if (area.height > 2) drawPanel(frame, { ...area, x, width });
    const open = (y: number): void => {
      frame.put(x, y, `│${' '.repeat(width - 2)}│`, Look.border);
    };
    if (sight.y > 0) open(area.y);
    if (sight.y + sight.height < map.height) open(area.y + area.height - 1);
  }

  /** Points to the flags, exits and `rivals` that are out of sight, and sets the focus. */
  drawPointers(rivals: readonly Landmark[]): void {
    const { frame, camera, map } = this;
    const place = camera.placeOf(this.follow);
    frame.focus = place && { x: Math.max(0, place.x) + (this.cell.height >> 1), y: place.y };
    if (!camera.scrolls || camera.sight.height < LEAST_ROWS_FOR_POINTERS) return;
    const tiles = (tile: Tile, mark?: string): Landmark[] =>
      cellsWith(map, tile).map((cell) => [cell, TILE_LOOKS[tile][1], mark]);
    camera.drawEdges(
      frame,
      [rivals, tiles('flag'), tiles('exit', EXIT_MARK)].flatMap((landmarks) =>
        this.nearestHidden(landmarks),
      ),
    );
    // An arrow may cover a wall or a floor, but never a flag, a trap or an exit.
    const { lookOf } = this;
    this.fill((cell) =>
      map.tiles[cell] === 'wall' || map.tiles[cell] === 'floor' ? undefined : lookOf(cell),
    );
  }

  private nearestHidden(landmarks: readonly Landmark[]): Landmark[] {
    const { camera, map, follow } = this;
    // The first column may hang over the edge of the frame.
    const inside = (cell: Cell): Cell => (columnOf(map, cell) === 0 ? cell + 1 : cell);
    return landmarks
      .filter(([cell]) => cell !== NOWHERE && !camera.placeOf(cell))
      .sort(([one], [other]) => blocksApart(map, follow, one) - blocksApart(map, follow, other))
      .slice(0, NEAREST_POINTED_TO)
      .map(([cell, style, mark]) => [inside(cell), style, mark]);
  }

  private putAt(place: Point, look: Span): void {
    const { frame } = this;
    const { x, y } = place;
    if (this.cell.height > 1) putLargeCell(frame, { ...place, ...this.cell }, look);
    else if (x < 0) frame.put(0, y, frame.say(look[0])[0], look[1]);
    else if (x === frame.width - 1) frame.put(x, y, frame.say(look[0])[1], look[1]);
    else frame.put(x, y, look[0], look[1]);
  }
}

/** How the classic board is drawn in daylight or in the dark. */
export interface Scenery<View> {
  readonly title: Phrase;
  /** For a narrow frame. */
  readonly shortTitle: Phrase;
  readonly legend: readonly LegendEntry[];
  /** All but the pieces. */
  draw(canvas: Canvas, state: View): void;
}
