import { centredIn } from '../../ui/chrome';
import type { Frame } from '../../ui/frame';
import type { Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import { Menu } from '../../ui/menu';
import type { Screen } from '../../ui/screen';
import { drawForm, FORM_HINTS, type FormItem } from '../menus/form';
import type { ScreenStack } from '../screen-stack';
import { EDITOR } from './text';

const WIDTH = 60;
const PADDING = 5;
/** The most that is shown of a value that the author has typed. */
const VALUE_WIDTH = { usual: 30, narrow: 16 };

/** All that the editor can do, over the level. */
export class EditorMenu implements Screen {
  readonly overlay = 'dialog';
  private readonly menu: Menu<FormItem>;
  private valueWidth = VALUE_WIDTH.usual;

  constructor(
    private readonly screens: ScreenStack,
    items: (valueWidth: number) => readonly FormItem[],
  ) {
    this.menu = new Menu(() => items(this.valueWidth));
  }

  update(input: Input): void {
    if (nameOf(input) === 'escape') this.screens.remove(this);
    else this.menu.update(input);
  }

  draw(frame: Frame): void {
    this.valueWidth = frame.width < WIDTH ? VALUE_WIDTH.narrow : VALUE_WIDTH.usual;
    const height = this.menu.items().length + PADDING;
    drawForm(frame, centredIn(frame, WIDTH, height), EDITOR, this.menu);
  }

  hints(): readonly Hint[] {
    return FORM_HINTS;
  }
}
