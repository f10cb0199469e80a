import type { Phrase } from '../../text/phrase';
import type { Canvas } from './canvas';
import type { MazeMap } from './geometry';

/** What differs between the modes that play by the classic rules. */
export interface Scenery<View> {
  readonly title: Phrase;
  /** For a narrow frame. */
  readonly shortTitle: Phrase;
  readonly isDark?: boolean;
  /** All but the pieces. */
  draw(canvas: Canvas, state: View): void;
  /** The map, with a wall wherever the viewer cannot be sure of a way through. */
  certainMap(state: View): MazeMap;
}
