import type { Board } from '../../games/board';
import { both } from '../../text/phrase';
import type { Frame } from '../../ui/frame';
import type { Input } from '../../ui/input';
import type { Actions, Screen } from '../../ui/screen';
import { roomySize } from '../../ui/sizes';
import { backFrom } from '../kit/actions';
import type { ScreenStack } from '../screen-stack';

export const FINAL_BOARD_KEYS = ['v', '0'] as const;

/** A finished game's board with no result over it. */
export class FinalBoard implements Screen {
  readonly purpose = both('The board as the game ended.', 'El tablero al terminar la partida.');
  readonly sizeIn = roomySize;

  constructor(
    private readonly screens: ScreenStack,
    private readonly board: Board,
  ) {}

  actions(): Actions {
    return [backFrom(this.screens, this, 'enter', ...FINAL_BOARD_KEYS)];
  }

  update(input: Input): void {
    this.board.browse?.(input);
  }

  draw(frame: Frame): void {
    this.board.draw(frame);
  }
}
