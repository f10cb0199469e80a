import { centred } from '../../ui/chrome';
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
const TALLEST = 23;

/** All that the editor can do, over the level. */
export class EditorMenu implements Screen {
  readonly overlay = 'dialog';
  private readonly menu: Menu<FormItem>;

  constructor(
    private readonly screens: ScreenStack,
    items: () => readonly FormItem[],
  ) {
    this.menu = new Menu(items);
  }

  update(input: Input): void {
    if (nameOf(input) === 'escape') this.screens.remove(this);
    else this.menu.update(input);
  }

  draw(frame: Frame): void {
    const height = Math.min(TALLEST, this.menu.items().length + PADDING);
    drawForm(frame, centred(WIDTH, height), EDITOR, this.menu);
  }

  hints(): readonly Hint[] {
    return FORM_HINTS;
  }
}
