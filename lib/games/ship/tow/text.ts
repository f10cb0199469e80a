import { both, counted, phrase, type Phrase } from '../../../text/phrase';
import { pointerSample } from '../../../ui/camera';
import type { Notice } from '../../../ui/chrome';
import type { LegendEntry } from '../../../ui/page';
import { BOLD, Ink } from '../../../ui/style';
import { CRASHES, INK, LOOKS, POINTERS, type Sprite } from '../text';
import { towValue } from './rules';

export const STATION: Sprite = ['$$', Ink.green | BOLD];
export const OWN_TOW: Sprite = ['()', INK | BOLD];

export const TOW_LEGEND: readonly LegendEntry[] = [
  [OWN_TOW, both('your tow', 'tu remolque')],
  [LOOKS.debris, both('debris: collect it', 'desecho: recógelo')],
  [STATION, both('station: fly through it', 'estación: pasa por ella')],
  [LOOKS.hazard, both('hazard: keep clear', 'peligro: esquívalo')],
];

export const STATION_POINTER: LegendEntry = [
  pointerSample(...POINTERS.station),
  both('the station, out of sight', 'estación fuera de la vista'),
];

export const TOW_CRASHES = {
  ...CRASHES,
  tow: both('You hit your own tow.', 'Chocaste con tu propio remolque.'),
};

export const DELIVER: Notice = {
  text: both('Take your tow to the station, $$.', 'Lleva el remolque a la estación, $$.'),
  tone: 'text',
};

export function piecesOf(count: number): Phrase {
  return counted(count, both('piece', 'pieza'), both('pieces', 'piezas'));
}

export function delivery(pieces: number): Notice {
  return { text: phrase`${piecesOf(pieces)}: +${towValue(pieces)}`, tone: 'good' };
}
