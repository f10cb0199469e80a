import type { Mode } from './mode';
import { catalogEntry, type CatalogEntry, type ModeUi } from './mode-ui';

/** Like `catalogEntry`, for a mode whose screens need not be loaded by every launch. */
export function laterEntry<Options, State, Move, Event, View>(
  mode: Mode<Options, State, Move, Event, View>,
  loadUi: () => ModeUi<View, Move, Event>,
): CatalogEntry {
  let entry: CatalogEntry | undefined;
  return {
    mode: mode as unknown as Mode,
    get ui() {
      return (entry ??= catalogEntry(mode, loadUi())).ui;
    },
  };
}
