import type { Board, Controls } from '../../games/board';
import type { Narrator } from '../../games/narrator';
import { both, type Words } from '../../text/phrase';
import type { Rect } from '../../ui/frame';
import type { Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';

const NO_NARRATOR = both(
  'This game needs a screen, and cannot be played in plain mode.',
  'Este juego necesita pantalla y no se puede jugar en modo de texto.',
);

export const SILENT: Narrator = {
  introduce: (): Words[] => [NO_NARRATOR],
  look: () => [NO_NARRATOR],
  status: () => [NO_NARRATOR],
  commands: () => [],
  observe: () => undefined,
};

/** Stands in the board's place in plain mode, so that the narrator hears every move. */
export class NarratedBoard implements Board {
  constructor(private readonly narrator: Narrator) {}

  update(input: Input, controls: Controls): void {
    if (nameOf(input) === 'escape') controls.askToLeave();
  }

  observe(events: readonly unknown[]): void {
    this.narrator.observe(events);
  }

  draw(): void {}

  hints(): Hint[] {
    return [];
  }

  resultArea(): Rect {
    return { x: 0, y: 0, width: 0, height: 0 };
  }
}
