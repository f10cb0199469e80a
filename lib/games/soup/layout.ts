import type { Size } from '../../core/grid';
import { compactLayout, type CompactLayout } from './compact-layout';
import { panelLayout, type PanelLayout } from './panel-layout';
import type { SoupView } from './view';

/** Where each part of the screen goes. At one size, it stays the same for a whole game. */
export type Layout = PanelLayout | CompactLayout;

/** `longest` is the most digits that a listed number may come to have. */
export function layoutOf(frame: Size, state: SoupView, longest: number): Layout {
  return panelLayout(frame, state) ?? compactLayout(frame, state, longest);
}
