import type { Board } from '../../games/board';
import { both } from '../../text/phrase';
import type { Frame } from '../../ui/frame';
import { BACK, type Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import type { KeyMap } from '../../ui/key-map';
import type { Screen } from '../../ui/screen';
import { boardSize } from '../../ui/sizes';
import type { ScreenStack } from '../screen-stack';

export function finalBoardKey(keys: KeyMap): string {
  return keys.choose('v', '0');
}

/** A finished game's board with no result over it. */
export class FinalBoard implements Screen {
  readonly purpose = both('The board as the game ended.', 'El tablero al terminar la partida.');
  readonly sizeIn = boardSize;

  constructor(
    private readonly screens: ScreenStack,
    private readonly board: Board,
  ) {}

  update(input: Input): void {
    if (['escape', 'enter', 'v', '0'].includes(nameOf(input) ?? '')) this.screens.remove(this);
    else this.board.browse?.(input);
  }

  draw(frame: Frame): void {
    this.board.draw(frame);
  }

  hints(): Hint[] {
    return [BACK];
  }
}
